//! Turns a whole text into a list of values, and sets labels, remarks and answers aside.

use std::num::NonZeroU8;

use super::answers::FoundAnswer;
use super::labels::{self, Label};
use super::place::{ScanError, lines};
use super::words::{self, FoundLetter, Letter, Word, is_space};
use super::{NoteKind, Notes};
use crate::InputError;
use crate::limits::{MAX_CASES, MAX_VALUES};

/// One or two numbers after a colon are usually part of the label, as in `case: 2`. With this many they are data.
const MIN_VALUES_AFTER_LABEL: usize = 3;
/// A longer first word is taken for a label, not for a number with a typing error.
const MAX_MISTYPED_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub offset: u32,
    /// The number, or 0 for a letter.
    pub value: i32,
    /// The letter as the judge writes it. This type takes one byte, which keeps a token at twelve.
    pub letter: Option<NonZeroU8>,
    /// This token is the first on its line, or the first after a bracket.
    pub starts_row: bool,
    /// This token is the first after a heading such as "Output".
    pub after_heading: bool,
    pub remark_follows: bool,
}

#[derive(Default)]
pub struct Scan {
    pub tokens: Vec<Token>,
    /// The index of each token that starts a row.
    pub rows: Vec<u32>,
    pub answers: Vec<FoundAnswer>,
    /// The letters that count as values.
    pub(super) letters: &'static [Letter],
    notes: Notes,
    heading_is_open: bool,
    /// If set, even a single number after a label, as in `N = 6`, counts as data.
    is_eager: bool,
    /// The offset of a skipped line that looks like values with a typing error in the first one.
    pub mistyped: Option<usize>,
}

pub fn tokenise(
    text: &str,
    letters: &'static [Letter],
    is_eager: bool,
    notes: &mut Notes,
) -> Result<Scan, ScanError> {
    if let Some(offset) = text.bytes().position(|byte| matches!(byte, 0..=8 | 0x0e..=0x19)) {
        return Err(ScanError::at(offset, InputError::Binary));
    }
    let mut scan = Scan::of(text, letters, is_eager, |_| 0)?;
    if scan.tokens.is_empty() {
        // No values were found, so try again inside the comments. Among lines like `# 5`, `#1 9` is still an answer.
        let is_spaced =
            |line: &str| line.trim_start_matches(is_space).strip_prefix("# ").is_some_and(starts_with_digit);
        let spaced = lines(text).any(|(_, line)| is_spaced(line));
        scan = Scan::of(text, letters, is_eager, |line| comment_mark(line, spaced))?;
    }
    if scan.tokens.is_empty() {
        return Err(ScanError::at(0, InputError::Empty));
    }
    notes.merge(std::mem::take(&mut scan.notes));
    Ok(scan)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The length of the comment or quotation mark that a line starts with.
fn comment_mark(line: &str, marks_are_spaced: bool) -> usize {
    let trimmed = line.trim_start_matches(is_space);
    let rest =
        ["///", "//", "/*", "#", "*", ">", "--", "%"].iter().find_map(|mark| trimmed.strip_prefix(mark));
    match rest {
        Some(rest) if !(marks_are_spaced && starts_with_digit(rest)) => line.len() - rest.len(),
        _ => 0,
    }
}

impl Scan {
    fn of(
        text: &str,
        letters: &'static [Letter],
        is_eager: bool,
        mark_length: impl Fn(&str) -> usize,
    ) -> Result<Self, ScanError> {
        let mut scan = Self { letters, is_eager, ..Self::default() };
        for (offset, line) in lines(text).filter(|(_, line)| !line.is_empty()) {
            let mark = mark_length(line);
            if mark > 0 {
                scan.notes.add(offset, NoteKind::CommentMarks);
            }
            scan.line(offset + mark, &line[mark..])?;
        }
        Ok(scan)
    }

    fn line(&mut self, offset: usize, line: &str) -> Result<(), ScanError> {
        let mut content = words::split(line, self.letters)
            .filter(|(_, word)| !matches!(word, Word::Bracket | Word::Punctuation));
        let start = match (content.next(), content.next()) {
            (None, _) => return Ok(()),
            // "2D board" is a title, not a number and a letter.
            (Some((at, Word::Number { letter: Some(_), .. })), Some((_, Word::Text)))
                if self.tokens.is_empty() =>
            {
                at
            }
            (Some((_, Word::Number { .. })), _)
            | (Some((_, Word::Minus)), Some((_, Word::Number { value: 1, .. }))) => {
                return self.values(offset, line);
            }
            (Some((at, _)), _) => at,
        };
        if let Some((start, values)) = string_literal(line, self.letters) {
            self.notes.add(offset, NoteKind::SkippedLabel);
            self.notes.add(offset, NoteKind::ValuesAfterLabel);
            return self.values(offset + start, values);
        }
        let is_plain_label = self.label(offset + start, &line[start..], NoteKind::SkippedLabel)?;
        if is_plain_label && !self.tokens.is_empty() && is_mistyped(line, self.letters) {
            self.mistyped.get_or_insert(offset + start);
        }
        match values_after_label(line, self.letters, if self.is_eager { 1 } else { MIN_VALUES_AFTER_LABEL }) {
            Some(start) if is_plain_label => {
                self.notes.add(offset, NoteKind::ValuesAfterLabel);
                self.values(offset + start, &line[start..])
            }
            _ => Ok(()),
        }
    }

    /// Takes the values that a line starts with. The first other word begins a remark.
    fn values(&mut self, offset: usize, line: &str) -> Result<(), ScanError> {
        let (mut starts_row, mut after_number, mut is_punctuated) = (true, false, false);
        let mut words = words::split(line, self.letters).peekable();
        while let Some((start, word)) = words.next() {
            let at = offset + start;
            match word {
                Word::Punctuation | Word::Bracket => {
                    is_punctuated = true;
                    starts_row |= word == Word::Bracket;
                    continue;
                }
                Word::Number { value, letter, is_plain } => {
                    if !is_plain {
                        self.notes.add(at, NoteKind::Spelling);
                    }
                    self.push(at, value, None, starts_row)?;
                    letter.map_or(Ok(()), |letter| self.push_letter(at, letter))?;
                }
                Word::Letter(letter) if after_number => self.push_letter(at, letter)?,
                Word::Minus
                    if words
                        .next_if(|(_, next)| matches!(next, Word::Number { value: 1, letter: None, .. }))
                        .is_some() =>
                {
                    self.notes.add(at, NoteKind::SplitMinus);
                    self.push(at, -1, None, starts_row)?;
                }
                _ => {
                    if let Some(last) = self.tokens.last_mut() {
                        last.remark_follows = true;
                    }
                    self.label(at, &line[start..], NoteKind::SkippedRemark)?;
                    self.heading_is_open = false;
                    break;
                }
            }
            starts_row = false;
            after_number = self.tokens.last().is_some_and(|last| last.letter.is_none());
        }
        if is_punctuated {
            self.notes.add(offset, NoteKind::Punctuation);
        }
        Ok(())
    }

    fn push_letter(
        &mut self,
        offset: usize,
        FoundLetter { letter, is_plain }: FoundLetter,
    ) -> Result<(), ScanError> {
        if !is_plain {
            self.notes.add(offset, letter.note.map_or(NoteKind::Spelling, NoteKind::Game));
        }
        self.push(offset, 0, NonZeroU8::new(letter.meaning as u8), false)
    }

    fn push(
        &mut self,
        offset: usize,
        value: i32,
        letter: Option<NonZeroU8>,
        starts_row: bool,
    ) -> Result<(), ScanError> {
        if self.tokens.len() == MAX_VALUES {
            return Err(ScanError::at(offset, InputError::TOO_LARGE));
        }
        if starts_row {
            self.rows.push(self.tokens.len() as u32);
        }
        let after_heading = std::mem::take(&mut self.heading_is_open);
        self.tokens.push(Token {
            offset: offset as u32,
            value,
            letter,
            starts_row,
            after_heading,
            remark_follows: false,
        });
        Ok(())
    }

    /// Handles text that is not values. Returns true if it is neither an answer nor a heading above answers.
    fn label(&mut self, offset: usize, text: &str, skipped: NoteKind) -> Result<bool, ScanError> {
        let label = labels::classify(text, skipped == NoteKind::SkippedRemark);
        self.heading_is_open = matches!(label, Label::Heading);
        let is_output = matches!(label, Label::Outputs(_));
        match label {
            Label::Code if skipped == NoteKind::SkippedLabel => {
                return Err(ScanError::at(offset, InputError::SourceCode));
            }
            Label::Answers(answers) | Label::Outputs(answers) => {
                let before = self.tokens.len();
                let room = MAX_CASES.saturating_sub(self.answers.len());
                if answers.len() > room {
                    self.notes.add(offset, NoteKind::AnswerWithoutCase);
                }
                let kept = answers.into_iter().take(room);
                self.answers.extend(kept.map(|(number, value)| FoundAnswer {
                    offset,
                    before,
                    number,
                    value,
                    is_output,
                }));
                return Ok(false);
            }
            _ => self.notes.add(offset, skipped),
        }
        Ok(!self.heading_is_open)
    }
}

/// Finds where the data starts in a line like `board = [[0, 1], [2, 0]]` or `input: 6 3 3 4 …`. Fewer than `least`
/// numbers after a label count as part of the label, and a comment holds no data.
fn values_after_label(line: &str, letters: &'static [Letter], least: usize) -> Option<usize> {
    let start = line.find([':', '=']).filter(|_| !is_comment(line))? + 1;
    let words =
        || words::split(&line[start..], letters).map(|(_, word)| word).take_while(|&word| word != Word::Text);
    let numbers = words().filter(|word| matches!(word, Word::Number { .. })).take(least).count();
    (numbers == least || numbers > 0 && words().next() == Some(Word::Bracket)).then_some(start)
}

/// The start and text of the string in a line like `run("3\n0\n0")`, if it holds lines of values and nothing else.
fn string_literal<'a>(line: &'a str, letters: &'static [Letter]) -> Option<(usize, &'a str)> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let start = line.find(QUOTES).filter(|_| !is_comment(line))?;
    let inside = line[start..].trim_start_matches(QUOTES);
    let (content, after) = inside.split_at(inside.find(QUOTES)?);
    let is_values = content.contains("\\n")
        && content.contains(|c: char| c.is_ascii_digit())
        && words::split(content, letters).all(|(_, word)| word != Word::Text);
    is_values.then(|| (start, &line[start..line.len() - after.len()]))
}

fn is_comment(line: &str) -> bool {
    ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark))
}

fn is_mistyped(line: &str, letters: &'static [Letter]) -> bool {
    let rest: Vec<Word> = words::split(line, letters).skip(1).take(3).map(|(_, word)| word).collect();
    let is_short = words::length(line.trim_start()) <= MAX_MISTYPED_LENGTH;
    is_short && matches!(rest[..], [Word::Letter(_)] | [Word::Number { .. }, Word::Number { .. }, ..])
}
