//! Finding hand-ins, and the lessons that they answer, in a chat's text.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::Problem;
use crate::document::{Activity, Course, HandIn, Lesson};
use crate::link::{self, Address};

/// A hand-in that is in no table.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stray {
    /// Of the text, from 1.
    pub line: u32,
    pub why: Why,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Damaged,
    Newer,
    OtherLesson { name: String, title: String },
}

#[derive(Default)]
pub(super) struct Gathered {
    /// Each once, with its line.
    pub hand_ins: Vec<(u32, HandIn)>,
    pub lessons: Vec<Lesson>,
    pub strays: Vec<Stray>,
}

pub(super) fn gather(text: &str) -> Gathered {
    let (mut found, mut seen, mut line) = (Gathered::default(), BTreeSet::new(), 1);
    for (index, piece) in text.split('#').enumerate() {
        // What stands before the first `#` may be a link that has lost it, but is more likely words.
        let candidate = if index == 0 { String::new() } else { format!("#{piece}") };
        match link::address(&candidate) {
            Some(Address::HandIn(_)) => match link::hand_in::decode(&candidate) {
                Ok(hand_in) if seen.insert(link::hand_in::encode(&hand_in)) => {
                    found.hand_ins.push((line, hand_in));
                }
                Ok(_) => {}
                Err(Problem::LinkNewer) => found.strays.push(Stray { line, why: Why::Newer }),
                Err(_) => found.strays.push(Stray { line, why: Why::Damaged }),
            },
            Some(Address::Document(..)) => found.lessons.extend(lesson_in(&candidate)),
            _ => {}
        }
        line += piece.matches('\n').count() as u32;
    }
    found
}

fn lesson_in(link: &str) -> Option<Lesson> {
    match link::decode(link).ok()?.activity {
        Activity::Scene { course: Course::Own(lesson), .. } => Some(lesson),
        _ => None,
    }
}
