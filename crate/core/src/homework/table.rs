//! Hand-ins by student and question. Every reply is judged here, on the teacher's own lesson.

use std::cmp::Reverse;

use serde::Serialize;

use super::gather::{Stray, Why, gather};
use super::{Asked, attempt, is_right, questions, truth};
use crate::document::{HandIn, Lesson, Reply};
use crate::link;
use crate::view::Prediction;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Marking {
    /// One for each lesson that has a hand-in.
    pub tables: Vec<Table>,
    pub strays: Vec<Stray>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Table {
    pub lesson: Lesson,
    pub columns: Vec<Column>,
    /// In the order of the text.
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Column {
    pub asked: Asked,
    pub truth: Option<Prediction>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    pub name: String,
    pub marks: Vec<Mark>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// Absent where the student's version of the lesson did not ask this.
    pub reply: Option<Reply>,
    pub is_right: bool,
    /// Opens an attempt at a puzzle.
    pub link: Option<String>,
}

/// Marks the hand-ins in `text`, each by the lesson that it fits best, of `own` and those whose links are there too.
pub fn mark(mut own: Vec<Lesson>, text: &str) -> Marking {
    let mut found = gather(text);
    let owned = own.len();
    own.append(&mut found.lessons);
    let asked: Vec<_> = own.iter().map(questions).collect();
    let mut sorted = vec![Vec::new(); own.len()];
    for (line, hand_in) in found.hand_ins {
        let fit = |index: usize| {
            let shared = asked[index].iter().filter(|asked| reply_to(&hand_in, asked).is_some()).count();
            let is_named = own[index].title == hand_in.title;
            (shared, is_named, index < owned, Reverse(asked[index].len()), Reverse(index))
        };
        match (0..own.len()).map(fit).max() {
            Some((1.., .., Reverse(index))) => sorted[index].push(hand_in),
            _ => {
                let why = Why::OtherLesson { name: hand_in.name, title: hand_in.title };
                found
                    .strays
                    .insert(found.strays.partition_point(|stray| stray.line <= line), Stray { line, why });
            }
        }
    }
    let filled = own.into_iter().zip(asked).zip(sorted).filter(|(_, hand_ins)| !hand_ins.is_empty());
    let tables = filled.map(|((lesson, asked), hand_ins)| table(lesson, asked, &hand_ins)).collect();
    Marking { tables, strays: found.strays }
}

fn reply_to<'a>(hand_in: &'a HandIn, asked: &Asked) -> Option<&'a Reply> {
    hand_in.answers.iter().find(|answer| answer.print == asked.print).map(|answer| &answer.reply)
}

fn table(lesson: Lesson, asked: Vec<Asked>, hand_ins: &[HandIn]) -> Table {
    let scene = |asked: &Asked| &lesson.scenes[asked.scene as usize];
    let columns: Vec<_> =
        asked.into_iter().map(|asked| Column { truth: truth(scene(&asked)), asked }).collect();
    let judge = |hand_in: &HandIn, Column { asked, truth }: &Column| {
        let reply = reply_to(hand_in, asked);
        Mark {
            reply: reply.cloned(),
            is_right: reply.is_some_and(|reply| is_right(scene(asked), *truth, reply)),
            link: reply.and_then(|reply| attempt(scene(asked), reply)).as_ref().map(link::encode),
        }
    };
    let row = |hand_in: &HandIn| Row {
        name: hand_in.name.clone(),
        marks: columns.iter().map(|column| judge(hand_in, column)).collect(),
    };
    let rows = hand_ins.iter().map(row).collect();
    Table { lesson, columns, rows }
}
