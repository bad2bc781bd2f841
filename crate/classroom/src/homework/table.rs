//! Builds the table of marks, by student and question. Every reply is judged here, against the teacher's lesson.

use std::cmp::Reverse;

use gridstep_games::view::Prediction;
use serde::Serialize;

use super::gather::{FoundHandIn, Normalise, UnmatchedHandIn, UnmatchedReason, gather};
use super::status::{HandInStatus, TeacherChoices, statuses};
use super::{HomeworkQuestion, attempt, correct_answer, is_right, questions};
use crate::document::{HandIn, Lesson, Reply};
use crate::{Document, link};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Marking {
    /// There is one table for each lesson that has a hand-in.
    pub tables: Vec<Table>,
    pub unmatched: Vec<UnmatchedHandIn>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Table {
    pub lesson: Lesson,
    pub columns: Vec<Column>,
    /// The rows are in the order of the pasted text.
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub question: HomeworkQuestion,
    pub correct_answer: Option<Prediction>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    /// Identifies the hand-in in [`TeacherChoices`].
    pub id: u32,
    /// The line of the pasted text, counted from 1.
    pub line: u32,
    pub status: HandInStatus,
    pub name: String,
    pub marks: Vec<Mark>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// This is `None` if the student's version of the lesson did not have this question.
    pub reply: Option<Reply>,
    pub is_right: bool,
    /// For a puzzle, a link that opens the student's attempt.
    pub link: Option<String>,
}

/// How well a hand-in fits a lesson. The fields are compared in this order, and the greatest fits best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many of the lesson's questions the hand-in answers.
    answered: usize,
    has_same_title: bool,
    /// The teacher's saved lesson is preferred to a copy whose link came with the hand-ins.
    is_saved: bool,
    /// Of two lessons that hold the same answered questions, the shorter is the one that the student had.
    question_count: Reverse<usize>,
    lesson_index: Reverse<usize>,
}

/// Finds the hand-ins in `text` and marks each against the lesson that it fits best. The candidates are the teacher's
/// saved `lessons` and any lesson whose link is in the text.
pub fn mark(mut lessons: Vec<Lesson>, text: &str, choices: &TeacherChoices, normalise: Normalise) -> Marking {
    let mut found = gather(text, normalise);
    let saved_count = lessons.len();
    lessons.append(&mut found.lessons);
    let questions: Vec<_> = lessons.iter().map(Questions::of).collect();
    let mut hand_ins_by_lesson = vec![Vec::new(); lessons.len()];
    for each in found.hand_ins {
        let fit = |index: usize| {
            let replies = questions[index].replies(&each.hand_in);
            Fit {
                answered: replies.iter().flatten().count(),
                has_same_title: lessons[index].title == each.hand_in.title,
                is_saved: index < saved_count,
                question_count: Reverse(replies.len()),
                lesson_index: Reverse(index),
            }
        };
        match (0..lessons.len()).map(fit).max().filter(|best| best.answered > 0) {
            Some(best) => hand_ins_by_lesson[best.lesson_index.0].push(each),
            None => {
                let reason =
                    UnmatchedReason::OtherLesson { name: each.hand_in.name, title: each.hand_in.title };
                found.unmatched.push(UnmatchedHandIn { line: each.line, reason });
            }
        }
    }
    found.unmatched.sort_by_key(|hand_in| hand_in.line);
    let tables = (lessons.into_iter().zip(questions).zip(hand_ins_by_lesson))
        .filter(|(_, hand_ins)| !hand_ins.is_empty())
        .map(|((lesson, questions), hand_ins)| table(lesson, &questions, &hand_ins, choices))
        .collect();
    Marking { tables, unmatched: found.unmatched }
}

/// A lesson's questions with two sets of fingerprints. An older page ignores the ids of scenes, so the hand-ins that it
/// makes have fingerprints without them.
struct Questions {
    with_ids: Vec<HomeworkQuestion>,
    without_ids: Vec<HomeworkQuestion>,
}

impl Questions {
    fn of(lesson: &Lesson) -> Self {
        let scenes = lesson.scenes.iter().map(|scene| Document { scene_id: None, ..scene.clone() }).collect();
        Self { with_ids: questions(lesson), without_ids: questions(&Lesson { scenes, ..Lesson::default() }) }
    }

    /// Returns the reply to each question, or `None` where the hand-in does not have that question.
    fn replies<'a>(&self, hand_in: &'a HandIn) -> Vec<Option<&'a Reply>> {
        let reply_to = |question: &HomeworkQuestion| {
            let mut answers =
                hand_in.answers.iter().filter(|answer| answer.fingerprint == question.fingerprint);
            answers.nth(question.repeat as usize).map(|answer| &answer.reply)
        };
        self.with_ids
            .iter()
            .zip(&self.without_ids)
            .map(|(new, old)| reply_to(new).or(reply_to(old)))
            .collect()
    }
}

fn table(lesson: Lesson, questions: &Questions, hand_ins: &[FoundHandIn], choices: &TeacherChoices) -> Table {
    let scene = |question: &HomeworkQuestion| &lesson.scenes[question.scene as usize];
    let columns: Vec<_> = questions
        .with_ids
        .iter()
        .map(|&question| Column { correct_answer: correct_answer(scene(&question)), question })
        .collect();
    let judge = |(reply, Column { question, correct_answer }): (Option<&Reply>, &Column)| Mark {
        reply: reply.cloned(),
        is_right: reply.is_some_and(|reply| is_right(scene(question), *correct_answer, reply)),
        link: reply.and_then(|reply| attempt(scene(question), reply)).as_ref().map(link::encode),
    };
    let row = |(FoundHandIn { id, line, hand_in }, status): (&FoundHandIn, HandInStatus)| Row {
        id: *id,
        line: *line,
        status,
        name: hand_in.name.clone(),
        marks: questions.replies(hand_in).into_iter().zip(&columns).map(judge).collect(),
    };
    let rows = hand_ins.iter().zip(statuses(hand_ins, choices)).map(row).collect();
    Table { lesson, columns, rows }
}
