//! The judges' text formats, read as people bring them. `docs/input.md` lists the forms.
//!
//! Clean judge input is read straight from its bytes. Anything else is tokenised, each game tries to
//! recognise its cases, `choose` picks a reading, and the answers found are matched with their cases.

mod choose;
mod strict;
mod write;

use serde::Deserialize;

pub use write::{write_answer, write_answers, write_cases, write_like_judge};

use crate::document::Expected;
use crate::games::with_game;
use crate::limits::{MAX_BYTES, MAX_CASES};
use crate::scan::{self, Bytes, Fault, Found, Note, Notes, ReadError, Remark, Scan};
use crate::traits::Notation;
use crate::{Case, Document, GameId, Problem};
use strict::outside_judge;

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

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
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
    let mut games = GameId::ALL.into_iter().filter(|&tried| options.game.is_none_or(|game| game == tried));
    if let Some(document) = games.find_map(|game| read_clean(game, text)) {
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
    let mut document = Document::new(found.cases[0].game(), found.cases);
    let answers = (0..).zip(scan::assign(scan.answers, found.answers, &found.starts, notes));
    document.expected =
        answers.filter_map(|(case, answer)| Some(Expected { case, answer: answer? })).collect();
    Ok(document)
}

fn read_clean(game: GameId, text: &str) -> Option<Document> {
    let bytes = &mut Bytes(text.as_bytes());
    let count = if game.cases().is_some() {
        bytes.line_up_to(MAX_CASES as u32).filter(|&count| count > 0)?
    } else {
        1
    };
    let cases = (0..count)
        .map(|_| with_game!(game, G => G::read_clean(bytes).map(Case::from)))
        .collect::<Option<_>>()?;
    bytes.0.iter().all(u8::is_ascii_whitespace).then(|| Document::new(game, cases))
}

fn attempt(
    text: &str,
    options: Options,
    is_eager: bool,
    notes: &mut Notes,
) -> Result<(Scan, Found<Case>), Fault> {
    let scan = scan::tokenise(text, is_eager, notes)?;
    match (choose::reading(text, &scan, options), scan.mistyped) {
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
