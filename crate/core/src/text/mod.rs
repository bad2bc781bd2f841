//! The judges' text formats, read as people bring them. `docs/input.md` lists the forms.
//!
//! Clean judge input takes the byte-level path in [`clean`]. Anything else goes down a pipeline:
//!
//! 1. [`words`] splits a line into numbers, turn letters and other text,
//! 2. [`tokens`] keeps the values and sets labels, remarks and answers aside,
//! 3. [`pinball`] and [`snake`] each try to recognise cases, and [`choose`] picks a reading,
//! 4. [`answers`] matches the answers that were found with their cases.
//!
//! Whatever is skipped or assumed on the way becomes a [`Note`].

mod answers;
mod choose;
mod clean;
mod cursor;
mod labels;
mod notes;
mod pinball;
mod place;
mod snake;
mod strict;
mod tokens;
mod words;
mod write;

use serde::{Deserialize, Serialize};

pub use notes::{Note, Remark};
pub use place::{Place, ReadError, lines};
pub use write::{write_answer, write_answers, write_cases, write_like_judge};

use crate::limits::{JudgeLimit, MAX_BYTES};
use crate::{Case, Document, GameId, Problem};
use notes::Notes;
use place::Fault;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ReadOptions"))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// Without it the game is detected.
    #[serde(default)]
    pub game: Option<GameId>,
    /// Accept only what the judge could give.
    #[serde(default)]
    pub strict: bool,
    /// Settles [`Problem::AnswerOrSize`] for the answer.
    #[serde(default)]
    pub bare_answers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub document: Document,
    pub notes: Vec<Note>,
}

/// A text of this many bytes takes a noticeable time to scan.
const HUGE: usize = 4 << 20;

pub fn read(text: &str, options: Options) -> Result<Reading, ReadError> {
    let mut notes = Notes::default();
    let document = recognise(text, options, &mut notes).map_err(|fault| fault.locate(text))?;
    if options.strict {
        strict::check(text, &document).map_err(|fault| fault.locate(text))?;
    }
    for (case, limit) in outside_judge(&document.cases) {
        notes.add_general(Remark::OutsideJudge { case: case as u32, limit });
    }
    Ok(Reading { document, notes: notes.locate(text) })
}

fn recognise(text: &str, options: Options, notes: &mut Notes) -> Result<Document, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::general(Problem::TOO_LARGE));
    }
    if let Some(document) = clean::read(text.as_bytes(), options.game) {
        return Ok(document);
    }
    refuse_early(text, options)?;
    let (scan, found) = attempt(text, options, false, notes).or_else(|fault| {
        // Perhaps the number in a label such as `N = 6` was data after all.
        let mut eager_notes = Notes::default();
        let eager =
            (text.len() < HUGE).then(|| attempt(text, options, true, &mut eager_notes).ok()).flatten();
        *notes = eager_notes;
        eager.filter(|(_, found)| found.notes.repairs() == 0).ok_or(fault)
    })?;
    notes.merge(found.notes);
    let mut document = Document::new(found.game, found.cases);
    document.expected = answers::assign(scan.answers, found.answers, &found.starts, notes);
    Ok(document)
}

fn attempt(
    text: &str,
    options: Options,
    is_eager: bool,
    notes: &mut Notes,
) -> Result<(tokens::Scan, cursor::Found), Fault> {
    let scan = tokens::scan(text, is_eager, notes)?;
    match (choose::reading(text, &scan.tokens, options), scan.mistyped) {
        (Err(Fault { problem: Problem::TooFew { item, .. }, case, .. }), Some(offset)) => {
            Err(Fault { case, ..Fault::at(offset, Problem::Expected { item }) })
        }
        (found, _) => Ok((scan, found?)),
    }
}

/// Reads only the start of a huge text, so that a count past the limits is refused at once.
fn refuse_early(text: &str, options: Options) -> Result<(), Fault> {
    const START: usize = HUGE / 2;
    let end = text.as_bytes().get(..START).and_then(|start| start.iter().rposition(u8::is_ascii_whitespace));
    let Some(start) = end.filter(|_| text.len() > HUGE).map(|end| &text[..end]) else {
        return Ok(());
    };
    match attempt(start, options, false, &mut Notes::default()) {
        Err(fault)
            if matches!(fault.problem, Problem::OutOfRange { .. }) && fault.offset < Some(START / 2) =>
        {
            Err(fault)
        }
        _ => Ok(()),
    }
}

/// The cases that are outside the judge's limits, each with its index and the first limit it breaks.
fn outside_judge(cases: &[Case]) -> impl Iterator<Item = (usize, JudgeLimit)> {
    cases.iter().enumerate().filter_map(|(index, case)| {
        let too_many =
            JudgeLimit::PINBALL_CASES.broken_by(index + 1).filter(|_| case.game() == GameId::Pinball);
        Some((index, too_many.or_else(|| case.outside_judge())?))
    })
}
