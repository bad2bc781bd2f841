//! Hand-ins by student and question. Every reply is judged here, on the teacher's own lesson.

use std::cmp::Reverse;

use gridstep_games::view::Prediction;
use serde::Serialize;

use super::gather::{Found, Normalise, Stray, Why, gather};
use super::standing::{Choices, Standing, standings};
use super::{Asked, attempt, is_right, questions, truth};
use crate::document::{HandIn, Lesson, Reply};
use crate::{Document, link};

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
    /// By which the teacher's [`Choices`] know it.
    pub id: u32,
    /// Of the text, from 1.
    pub line: u32,
    pub standing: Standing,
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
pub fn mark(mut own: Vec<Lesson>, text: &str, choices: &Choices, normalise: Normalise) -> Marking {
    let mut found = gather(text, normalise);
    let owned = own.len();
    own.append(&mut found.lessons);
    let asked: Vec<_> = own.iter().map(Questions::of).collect();
    let mut sorted = vec![Vec::new(); own.len()];
    for each in found.hand_ins {
        let fit = |index: usize| {
            let replies = asked[index].replies(&each.hand_in);
            let is_named = own[index].title == each.hand_in.title;
            (
                replies.iter().flatten().count(),
                is_named,
                index < owned,
                Reverse(replies.len()),
                Reverse(index),
            )
        };
        match (0..own.len()).map(fit).max() {
            Some((1.., .., Reverse(index))) => sorted[index].push(each),
            _ => {
                let why = Why::OtherLesson { name: each.hand_in.name, title: each.hand_in.title };
                found.strays.push(Stray { line: each.line, why });
            }
        }
    }
    found.strays.sort_by_key(|stray| stray.line);
    let filled = own.into_iter().zip(asked).zip(sorted).filter(|(_, hand_ins)| !hand_ins.is_empty());
    let tables =
        filled.map(|((lesson, asked), hand_ins)| table(lesson, &asked, &hand_ins, choices)).collect();
    Marking { tables, strays: found.strays }
}

/// A lesson's questions, and the same as a student has them whose page is too old to know the ids of scenes.
struct Questions {
    with_ids: Vec<Asked>,
    without_ids: Vec<Asked>,
}

impl Questions {
    fn of(lesson: &Lesson) -> Self {
        let scenes = lesson.scenes.iter().map(|scene| Document { scene_id: None, ..scene.clone() }).collect();
        Self { with_ids: questions(lesson), without_ids: questions(&Lesson { scenes, ..Lesson::default() }) }
    }

    /// One for each question: nothing where the hand-in does not have it.
    fn replies<'a>(&self, hand_in: &'a HandIn) -> Vec<Option<&'a Reply>> {
        let reply_to = |asked: &Asked| {
            let mut answers = hand_in.answers.iter().filter(|answer| answer.print == asked.print);
            answers.nth(asked.repeat as usize).map(|answer| &answer.reply)
        };
        self.with_ids
            .iter()
            .zip(&self.without_ids)
            .map(|(new, old)| reply_to(new).or(reply_to(old)))
            .collect()
    }
}

fn table(lesson: Lesson, asked: &Questions, hand_ins: &[Found], choices: &Choices) -> Table {
    let scene = |asked: &Asked| &lesson.scenes[asked.scene as usize];
    let columns: Vec<_> =
        asked.with_ids.iter().map(|&asked| Column { truth: truth(scene(&asked)), asked }).collect();
    let judge = |(reply, Column { asked, truth }): (Option<&Reply>, &Column)| Mark {
        reply: reply.cloned(),
        is_right: reply.is_some_and(|reply| is_right(scene(asked), *truth, reply)),
        link: reply.and_then(|reply| attempt(scene(asked), reply)).as_ref().map(link::encode),
    };
    let row = |(Found { id, line, hand_in }, standing): (&Found, Standing)| Row {
        id: *id,
        line: *line,
        standing,
        name: hand_in.name.clone(),
        marks: asked.replies(hand_in).into_iter().zip(&columns).map(judge).collect(),
    };
    let rows = hand_ins.iter().zip(standings(hand_ins, choices)).map(row).collect();
    Table { lesson, columns, rows }
}
