//! Reads and writes the judges' text formats. Reading forgives the ways in which people paste and save an input, which
//! `docs/input.md` lists. It gets a string, and knows nothing of files or encodings.
//!
//! Clean judge input is read straight from its bytes. Anything else is tokenised, each game tries to
//! recognise its cases, `choose` picks a reading, and the answers found are matched with their cases.

mod choose;
mod fences;
mod outline;
mod strict;
mod write;

use std::sync::LazyLock;

use gridstep_core::InputError;
use gridstep_core::limits::{MAX_BYTES, MAX_CASES};
use gridstep_core::scan::{
    self, CleanText, FoundCases, Letter, Note, NoteKind, Notes, ReadError, Scan, ScanError,
};
use gridstep_core::traits::Notation;
use serde::{Deserialize, Serialize};

use crate::{Case, GameId, with_game};
pub use outline::{Outline, Passage, Role, explain};
use strict::outside_judge;
pub use write::{write_answer, write_answers, write_cases, write_like_judge, write_with_answers};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ReadOptions"))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The game to read the text as. If this is `None`, the game is detected.
    #[serde(default)]
    pub game: Option<GameId>,
    /// The game that the user has open. It is tried first if it is one that is never detected.
    #[serde(default)]
    pub open: Option<GameId>,
    /// Accept only what the judge could give.
    #[serde(default)]
    pub strict: bool,
    /// Read a number that would give [`InputError::AnswerOrSize`] as an answer.
    #[serde(default)]
    pub bare_answers: bool,
}

/// The cases of one input, and any answers that were written beside them.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub game: GameId,
    /// There is at least one case, and all belong to `game`.
    pub cases: Vec<Case>,
    /// The expected answers, in the order of the cases.
    pub expected: Vec<Expected>,
}

impl Input {
    pub fn new(game: GameId, cases: Vec<Case>) -> Self {
        Self { game, cases, expected: Vec::new() }
    }
}

/// The answer that an input gave for one of its cases, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Expected {
    pub case: u32,
    pub answer: i64,
}

/// What the reader made of a text: the input, what it skipped or assumed, and which lines stand for what.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedText {
    pub input: Input,
    pub notes: Vec<Note>,
    pub outline: Outline,
}

/// A [`ParsedText`] before the lines of its notes are known.
struct ScannedInput {
    input: Input,
    notes: Notes,
    outline: Outline,
}

/// A text of this many bytes takes a noticeable time to scan.
const HUGE_TEXT_BYTES: usize = 4 << 20;

/// The letters that are values in any game's input. All count in every text, since its game may not be known yet.
static LETTERS: LazyLock<Vec<Letter>> = LazyLock::new(|| {
    GameId::ALL.iter().flat_map(|&game| with_game!(game, G => G::LETTERS)).copied().collect()
});

pub fn read(text: &str, options: Options) -> Result<ParsedText, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(InputError::TOO_LARGE.into());
    }
    let found = recognise(text, options).or_else(|error| fences::read(text, options).ok_or(error));
    let found = found.map_err(|error| error.locate(text))?;
    if options.strict {
        strict::check(text, &found.input).map_err(|error| error.locate(text))?;
    }
    Ok(found.into_parsed_text(text))
}

/// Whether a text seems to be meant as an input, even if it has errors. That is so if the numbers at the starts of its
/// lines are at least three in total.
pub fn is_meant_as_input(text: &str) -> bool {
    let values_at_start = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || "\u{feff},[]{}>#|".contains(c));
        words.filter(|word| !word.is_empty()).take_while(|word| word.parse::<i64>().is_ok()).count()
    };
    text.lines().flat_map(|line| 0..values_at_start(line)).nth(2).is_some()
}

impl ScannedInput {
    fn into_parsed_text(mut self, text: &str) -> ParsedText {
        for (case, limit) in outside_judge(&self.input.cases) {
            self.notes.add_general(NoteKind::OutsideJudge { case: case as u32, limit });
        }
        ParsedText { input: self.input, notes: self.notes.locate(text), outline: self.outline }
    }
}

fn recognise(text: &str, options: Options) -> Result<ScannedInput, ScanError> {
    if let Some(clean) = recognise_clean(text, options) {
        return Ok(clean);
    }
    refuse_early(text, options)?;
    let mut notes = Notes::default();
    let (scan, found) = attempt(text, options, false, &mut notes).or_else(|error| {
        // Perhaps the number in a label such as `N = 6` was data after all.
        notes = Notes::default();
        let eager =
            (text.len() < HUGE_TEXT_BYTES).then(|| attempt(text, options, true, &mut notes).ok()).flatten();
        eager.filter(|(_, found)| found.notes.repairs() == 0).ok_or(error)
    })?;
    let outline = Outline::of_scan(text, &scan, &found);
    notes.merge(found.notes);
    let mut input = Input::new(found.cases[0].game(), found.cases);
    let answers = scan::assign(scan.answers, found.answers, &found.starts, &found.input_starts, &mut notes);
    input.expected =
        (0..).zip(answers).filter_map(|(case, answer)| Some(Expected { case, answer: answer? })).collect();
    Ok(ScannedInput { input, notes, outline })
}

fn recognise_clean(text: &str, Options { game, open, .. }: Options) -> Option<ScannedInput> {
    let detected = GameId::ALL.into_iter().filter(|game| game.is_detected());
    let unnamed =
        open.filter(|game| !game.is_detected()).into_iter().chain(detected).filter(|_| game.is_none());
    let input = game.into_iter().chain(unnamed).find_map(|game| clean_input(game, text))?;
    Some(ScannedInput { outline: Outline::of_clean(&input.cases), input, notes: Notes::default() })
}

fn clean_input(game: GameId, text: &str) -> Option<Input> {
    let bytes = &mut CleanText(text.as_bytes());
    let count = if game.cases().is_some() {
        bytes.line_up_to(MAX_CASES as u32).filter(|&count| count > 0)?
    } else {
        1
    };
    let cases = (0..count)
        .map(|_| with_game!(game, G => G::read_clean(bytes).map(Case::from)))
        .collect::<Option<_>>()?;
    bytes.0.iter().all(u8::is_ascii_whitespace).then(|| Input::new(game, cases))
}

fn attempt(
    text: &str,
    options: Options,
    is_eager: bool,
    notes: &mut Notes,
) -> Result<(Scan, FoundCases<Case>), ScanError> {
    let scan = scan::tokenise(text, &LETTERS, is_eager, notes)?;
    match (choose::find_cases(text, &scan, options), scan.mistyped) {
        (Err(ScanError { kind: InputError::TooFew { item, .. }, case, .. }), Some(offset)) => {
            Err(ScanError { case, ..ScanError::at(offset, InputError::Expected { item }) })
        }
        (found, _) => Ok((scan, found?)),
    }
}

/// Reads only the start of a huge text, so that a count past the limits is refused at once.
fn refuse_early(text: &str, options: Options) -> Result<(), ScanError> {
    const START: usize = HUGE_TEXT_BYTES / 2;
    let end = text.as_bytes().get(..START).and_then(|start| start.iter().rposition(u8::is_ascii_whitespace));
    let Some(start) = end.filter(|_| text.len() > HUGE_TEXT_BYTES).map(|end| &text[..end]) else {
        return Ok(());
    };
    match attempt(start, options, false, &mut Notes::default()) {
        Err(error)
            if matches!(error.kind, InputError::OutOfRange { .. }) && error.offset < Some(START / 2) =>
        {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// Reads one of the project's built-in inputs, which are written on one line with a slash for each line break.
pub fn read_line(game: GameId, line: &str) -> Option<Vec<Case>> {
    let options = Options { game: Some(game), ..Options::default() };
    Some(read(&line.replace('/', "\n"), options).ok()?.input.cases)
}
