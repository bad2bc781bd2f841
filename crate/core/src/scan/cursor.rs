//! A cursor over the tokens of a text, with which a game reads its cases, and the result of that reading.

use super::answers::FoundAnswer;
use super::notes::Notes;
use super::place::ScanError;
use super::tokens::{Scan, Token};
use super::words::{self, Word};
use crate::item::InputItem;
use crate::limits::MAX_CASES;
use crate::{InputError, Phrase};

/// The cases that one game found in a text.
pub struct FoundCases<Case> {
    pub cases: Vec<Case>,
    /// The index of each case's first token, and of the one after its last.
    pub starts: Vec<usize>,
    pub ends: Vec<usize>,
    /// The index of the first case of each input that follows a complete one.
    pub input_starts: Vec<usize>,
    /// Numbers without a label that turned out to be answers.
    pub answers: Vec<FoundAnswer>,
    pub notes: Notes,
    /// Set if a repair was so large that the text may not belong to this game at all. It says what the text was taken
    /// for.
    pub doubt: Option<Phrase>,
}

impl<Case> Default for FoundCases<Case> {
    fn default() -> Self {
        Self {
            cases: Vec::new(),
            starts: Vec::new(),
            ends: Vec::new(),
            input_starts: Vec::new(),
            answers: Vec::new(),
            notes: Notes::default(),
            doubt: None,
        }
    }
}

impl<Case> FoundCases<Case> {
    pub fn map<Other>(self, convert: impl Fn(Case) -> Other) -> FoundCases<Other> {
        let Self { cases, starts, ends, input_starts, answers, notes, doubt } = self;
        FoundCases {
            cases: cases.into_iter().map(convert).collect(),
            starts,
            ends,
            input_starts,
            answers,
            notes,
            doubt,
        }
    }

    pub fn push(&mut self, start: Cursor, end: Cursor, case: Case) -> Result<(), ScanError> {
        if self.cases.len() == MAX_CASES {
            return Err(start.error(InputError::OutOfRange {
                item: InputItem::CASE_COUNT,
                min: 1,
                max: MAX_CASES as i32,
            }));
        }
        self.cases.push(case);
        self.starts.push(start.index);
        self.ends.push(end.index);
        Ok(())
    }

    /// Takes the next `count` numbers as answers.
    pub fn take_answers(&mut self, cursor: &mut Cursor, count: usize) {
        let (before, is_output) = (cursor.index, cursor.peek().is_some_and(|first| first.after_heading));
        for token in cursor.take(count) {
            let (offset, value) = (token.offset as usize, token.value.into());
            self.answers.push(FoundAnswer { offset, before, number: None, value, is_output });
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    scan: &'a Scan,
    pub index: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, scan: &'a Scan) -> Self {
        Self { text, scan, index: 0 }
    }

    pub fn rest(&self) -> &'a [Token] {
        &self.scan.tokens[self.index..]
    }

    pub fn peek(&self) -> Option<&'a Token> {
        self.rest().first()
    }

    pub fn is_at_end(&self) -> bool {
        self.rest().is_empty()
    }

    pub fn take(&mut self, count: usize) -> &'a [Token] {
        let taken = &self.rest()[..count.min(self.rest().len())];
        self.index += taken.len();
        taken
    }

    pub fn skipping(mut self, count: usize) -> Self {
        self.take(count);
        self
    }

    /// Returns the rest of the current row. Its end is found by binary search, because one row may hold thousands of
    /// cases.
    pub fn row(&self) -> &'a [Token] {
        let Scan { tokens, rows, .. } = self.scan;
        let next = rows.get(rows.partition_point(|&start| start as usize <= self.index));
        &tokens[self.index..next.map_or(tokens.len(), |&start| start as usize)]
    }

    /// Whether the rest of the current row is exactly `length` tokens.
    pub fn row_is(&self, length: usize) -> bool {
        self.row().len() == length
    }

    /// Counts the numbers from here on that stand alone on their lines and so could be answers, up to `most`.
    pub fn bare_numbers(&self, most: usize) -> usize {
        let is_bare = |at: Self| {
            at.row_is(1) && at.peek().is_some_and(|token| token.letter.is_none() && token.value >= 0)
        };
        (0..most).take_while(|&count| is_bare(self.skipping(count))).count()
    }

    /// Returns the byte offset of the next token. At the end of the text it returns the end of the last token.
    pub fn offset(&self) -> usize {
        self.peek().map_or_else(|| self.end_of_previous(), |token| token.offset as usize)
    }

    pub fn end_of_previous(&self) -> usize {
        let start = self.scan.tokens[..self.index].last().map_or(0, |token| token.offset as usize);
        start + words::length(&self.text[start..])
    }

    pub fn error(&self, kind: InputError) -> ScanError {
        ScanError::at(self.offset(), kind)
    }

    /// Returns the offset of a word that follows the previous token on its line, unless that word starts a comment.
    pub fn stray_word(&self) -> Option<usize> {
        self.scan.tokens[..self.index].last().filter(|token| token.remark_follows)?;
        let end = self.end_of_previous();
        let (start, _) = words::split(&self.text[end..], self.scan.letters)
            .find(|(_, word)| !matches!(word, Word::Punctuation | Word::Bracket))?;
        Some(end + start).filter(|&at| !self.text[at..].starts_with(['#', '/']))
    }

    /// Returns the characters of a token as it is written, each with its offset. Full-width digits become ASCII.
    pub fn characters(&self, token: &Token) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let (start, text) = (token.offset as usize, self.text);
        let word = &text[start..start + words::length(&text[start..])];
        word.char_indices().map(move |(at, c)| (start + at, words::narrow(c)))
    }

    /// Takes a count in `min..=max`.
    pub fn count(&mut self, item: InputItem, min: i32, max: i32) -> Result<usize, ScanError> {
        let token = self.peek().ok_or_else(|| self.error(InputError::CutOff { item }))?;
        if token.letter.is_some() {
            return Err(self.error(InputError::Expected { item }));
        } else if !(min..=max).contains(&token.value) {
            return Err(self.error(InputError::OutOfRange { item, min, max }));
        }
        self.index += 1;
        Ok(token.value as usize)
    }

    /// Checks that the rest of this row is one `item` of `length` values.
    pub fn expect_row(&self, item: InputItem, length: usize) -> Result<(), ScanError> {
        if self.row_is(length) {
            return Ok(());
        }
        let found = self.row().len();
        let kind = InputError::LineLength { item, expected: length as u32, found: found as u32 };
        let after = self.skipping(found.min(length));
        Err(if found == 0 {
            self.error(InputError::CutOff { item })
        } else if found > length {
            after.error(kind)
        } else if let Some(offset) = after.stray_word() {
            ScanError::at(
                offset,
                InputError::Expected { item: if item == InputItem::ROW { InputItem::CELL } else { item } },
            )
        } else {
            ScanError::at(after.end_of_previous(), kind)
        })
    }
}
