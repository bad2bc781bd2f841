//! The class's table as CSV, and its commonest causes.

use std::cmp::Reverse;

use gridstep_classroom::csv;
use gridstep_core::Phrase;
use serde::Serialize;

use crate::{Localize, Row};

/// More causes than this would not fit above or below the table.
const MAX_COMMON_CAUSES: usize = 5;

#[derive(Clone, Copy)]
pub enum Column {
    Student,
    Problem,
    Verdict,
    Cause,
    Link,
    File,
    Language,
    /// The problem's name, as `--game` takes it.
    Game,
    Notes,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CommonCause {
    pub cause: Phrase,
    pub problem: Phrase,
    pub count: u32,
    /// The link of one failure with this cause, or an empty string if none has one.
    pub link: String,
}

impl Column {
    pub fn title(self) -> Phrase {
        match self {
            Self::Student => Phrase::new("student", "학생"),
            Self::Problem => Phrase::new("problem", "문제"),
            Self::Verdict => Phrase::new("verdict", "결과"),
            Self::Cause => Phrase::new("cause", "원인"),
            Self::Link => Phrase::new("link", "링크"),
            Self::File => Phrase::new("file", "파일"),
            Self::Language => Phrase::new("language", "언어"),
            Self::Game => Phrase::new("game", "게임"),
            Self::Notes => Phrase::new("notes", "참고"),
        }
    }

    pub fn cell(self, row: &Row, page: &str, localize: Localize) -> String {
        match self {
            Self::Student => row.student.clone(),
            Self::Problem => localize(&row.problem()).into(),
            Self::Verdict => localize(&row.outcome.verdict_name).into(),
            Self::Cause => localize(&row.outcome.cause).into(),
            Self::Link if row.outcome.link.is_empty() => String::new(),
            Self::Link => format!("{page}{}", row.outcome.link),
            Self::File => row.file.clone(),
            Self::Language => row.language().map_or("", |language| language.title()).into(),
            Self::Game => row.game.map_or("", |game| game.name()).into(),
            Self::Notes => row.remarks().map(localize).collect::<Vec<_>>().join(" "),
        }
    }
}

/// Returns the titles, and then the cells of each row. `page` is the address that the links start with.
pub fn cells(rows: &[Row], columns: &[Column], page: &str, localize: Localize) -> Vec<Vec<String>> {
    let titles = columns.iter().map(|column| localize(&column.title()).into()).collect();
    let cells_of = |row| columns.iter().map(|column| column.cell(row, page, localize)).collect();
    std::iter::once(titles).chain(rows.iter().map(cells_of)).collect()
}

pub fn csv(rows: &[Row], columns: &[Column], page: &str, localize: Localize) -> String {
    csv::write(&cells(rows, columns, page, localize))
}

pub fn common_causes(rows: &[Row]) -> Vec<CommonCause> {
    // The best example of a cause is a program that has no other, and then the one with the shortest link.
    let mut examples: Vec<_> = rows.iter().collect();
    examples.sort_by_key(|row| (row.outcome.counted_causes.len(), row.outcome.link.len()));
    let mut causes: Vec<CommonCause> = Vec::new();
    for (row, cause) in
        examples.iter().flat_map(|row| row.outcome.counted_causes.iter().map(move |cause| (row, cause)))
    {
        let (problem, link) = (
            if row.outcome.link.is_empty() { Phrase::default() } else { row.problem() },
            row.outcome.link.clone(),
        );
        match causes.iter_mut().find(|known| known.cause == *cause && known.problem == problem) {
            Some(known) => known.count += 1,
            None => causes.push(CommonCause { cause: cause.clone(), problem, count: 1, link }),
        }
    }
    causes.sort_by_key(|each| (Reverse(each.count), each.link.is_empty()));
    causes.truncate(MAX_COMMON_CAUSES);
    causes
}
