//! Finds the hand-ins in a pasted chat, and any links to the lessons that they answer.

use std::collections::BTreeSet;

use gridstep_core::InputError;
use gridstep_core::bytes::CRC;
use percent_encoding::percent_decode_str;
use serde::Serialize;

use crate::document::{Activity, Course, HandIn, Lesson};
use crate::link::{self, Address};

/// A link or hand-in that could not be put into any table.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnmatchedHandIn {
    /// The line of the pasted text, counted from 1.
    pub line: u32,
    pub reason: UnmatchedReason,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum UnmatchedReason {
    Damaged,
    Newer,
    /// A link to something else, or one that was cut before its hand-in begins.
    NoHandIn,
    OtherLesson {
        name: String,
        title: String,
    },
}

/// Turns a text into Unicode's form NFC. The caller supplies this, because a browser has it built in, and its tables
/// would add 60 KB to the page's download.
pub type Normalise = fn(&str) -> String;

#[derive(Clone)]
pub(super) struct FoundHandIn {
    /// A checksum of the hand-in, so it stays the same when the teacher pastes more text.
    pub id: u32,
    pub line: u32,
    pub hand_in: HandIn,
}

#[derive(Default)]
pub(super) struct Gathered {
    /// A hand-in that was pasted twice is kept only at its last place.
    pub hand_ins: Vec<FoundHandIn>,
    pub lessons: Vec<Lesson>,
    pub unmatched: Vec<UnmatchedHandIn>,
}

pub(super) fn gather(text: &str, normalise: Normalise) -> Gathered {
    // The text is split at each `#`. A hand-in whose `#` got lost is given one first.
    let text = unescaped(text).replace("#hand-in/", "hand-in/").replace("hand-in/", "#hand-in/");
    let (mut found, mut line) = (Gathered::default(), 1);
    // If the previous piece ended in a web address, this is its line. That address belongs to the link in the next
    // piece.
    let mut address_line = None;
    for (index, piece) in text.split('#').enumerate() {
        let is_taken = index > 0 && found.take(&format!("#{piece}"), line, normalise);
        let mut other_links: Vec<u32> = address_line.take().filter(|_| !is_taken).into_iter().collect();
        for (row, words) in (line..).zip(piece.split('\n')) {
            other_links.extend(words.split_whitespace().filter(|word| word.contains("://")).map(|_| row));
            line = row;
        }
        if piece.rsplit(char::is_whitespace).next().is_some_and(|word| word.contains("://")) {
            address_line = other_links.pop();
        }
        found.unmatched.extend(
            other_links.into_iter().map(|line| UnmatchedHandIn { line, reason: UnmatchedReason::NoHandIn }),
        );
    }
    found
        .unmatched
        .extend(address_line.map(|line| UnmatchedHandIn { line, reason: UnmatchedReason::NoHandIn }));
    found.unmatched.dedup();
    let mut seen = BTreeSet::new();
    found.hand_ins.reverse();
    found.hand_ins.retain(|each| seen.insert(link::hand_in::encode(&each.hand_in)));
    found.hand_ins.reverse();
    found
}

/// Chat apps and mail filters escape a link, and escape it again to put it inside one of their own.
fn unescaped(text: &str) -> String {
    let once = |line: &str| percent_decode_str(line).decode_utf8_lossy().replace('\n', " ");
    text.lines().map(|line| once(&once(line)) + "\n").collect()
}

impl Gathered {
    /// Reads the hand-in or lesson that the text starts with. Returns whether there was one, even a damaged hand-in.
    fn take(&mut self, text: &str, line: u32, normalise: Normalise) -> bool {
        if !matches!(link::address(text), Some(Address::HandIn(_))) {
            return lesson_in(text).map(|lesson| self.lessons.push(lesson)).is_some();
        }
        match link::hand_in::decode(text) {
            Ok(mut hand_in) => {
                // A Mac may spell a Korean name letter by letter, where Windows spells it in syllables.
                hand_in.name = normalise(hand_in.name.trim());
                let id = CRC.checksum(link::hand_in::encode(&hand_in).as_bytes());
                self.hand_ins.push(FoundHandIn { id, line, hand_in });
            }
            Err(InputError::LinkNewer) => {
                self.unmatched.push(UnmatchedHandIn { line, reason: UnmatchedReason::Newer });
            }
            Err(_) => self.unmatched.push(UnmatchedHandIn { line, reason: UnmatchedReason::Damaged }),
        }
        true
    }
}

fn lesson_in(link: &str) -> Option<Lesson> {
    match link::decode(link).ok()?.activity {
        Activity::Scene { course: Course::Own(lesson), .. } => Some(lesson),
        _ => None,
    }
}
