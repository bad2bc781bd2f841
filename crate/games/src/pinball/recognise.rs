//! Recognises pinball boards: `T`, then `N` and N rows for each, where the counts may be missing or wrong.

use gridstep_core::item::InputItem;
use gridstep_core::limits::{MAX_CASES, MAX_SIZE};
use gridstep_core::scan::{Cursor, FoundCases, NoteKind, ScanError, Token};
use gridstep_core::{InputError, Point};

use super::{Cell, Layout, wormholes};

pub fn read(cursor: Cursor, bare_answers: bool) -> Result<FoundCases<Layout>, ScanError> {
    let counted = Recogniser::new(cursor, bare_answers).run(true);
    // If everything is on one line, the first number may be T or N. Only trying both can tell.
    if cursor.row_is(1) || counted.as_ref().is_ok_and(|found| found.notes.repairs() == 0) {
        return counted;
    }
    Recogniser::new(cursor, bare_answers).run(false).or(counted)
}

struct Recogniser<'a> {
    cursor: Cursor<'a>,
    bare_answers: bool,
    found: FoundCases<Layout>,
    /// The `T` of the input that is being read.
    count: Option<Count>,
}

struct Count {
    offset: usize,
    announced: usize,
    /// The index of the first case that it counts.
    first: usize,
}

impl<'a> Recogniser<'a> {
    fn new(cursor: Cursor<'a>, bare_answers: bool) -> Self {
        Self { cursor, bare_answers, found: FoundCases::default(), count: None }
    }

    fn run(mut self, may_start_with_count: bool) -> Result<FoundCases<Layout>, ScanError> {
        while !self.cursor.is_at_end() {
            let index = self.found.cases.len();
            if index > 0 && self.take_answers()? {
                continue;
            }
            if (index > 0 || may_start_with_count) && self.is_at_count() {
                self.take_count()?;
            } else if index == 0 {
                self.found.notes.add(self.cursor.offset(), NoteKind::MissingCount);
            }
            let start = self.cursor;
            let layout = self.board().map_err(|error| {
                // A row too many belongs to the board before.
                let is_surplus = matches!(error.kind, InputError::TooMany { .. });
                error.in_case(index - usize::from(is_surplus))
            })?;
            self.found.push(start, self.cursor, layout)?;
        }
        self.close_count();
        Ok(self.found)
    }

    fn awaits_board(&self) -> bool {
        self.count.as_ref().is_some_and(|count| self.found.cases.len() < count.first + count.announced)
    }

    /// Reads numbers as answers if they are under a heading or at the very end. Returns whether there were any.
    fn take_answers(&mut self) -> Result<bool, ScanError> {
        let cursor = self.cursor;
        let is_headed = cursor.peek().is_some_and(|token| token.after_heading);
        let bare = cursor.bare_numbers(if is_headed { self.found.cases.len() + 2 } else { 1 });
        let is_last = cursor.skipping(bare).is_at_end();
        // Before another board, the last two bare numbers are its T and N, or the last one its N.
        let count = match (is_headed, is_last) {
            (true, true) => bare,
            (true, false) => {
                bare.saturating_sub(if self.count.is_some() && !self.awaits_board() { 2 } else { 1 })
            }
            (false, true) if self.awaits_board() => 0,
            (false, true) if self.bare_answers || cursor.peek().is_some_and(|token| token.value == 0) => bare,
            (false, true) => return Err(cursor.error(InputError::AnswerOrSize)),
            (false, false) => 0,
        };
        self.found.take_answers(&mut self.cursor, count);
        Ok(count > 0)
    }

    fn is_at_count(&self) -> bool {
        let (here, next) = (self.cursor, self.cursor.skipping(1));
        if !here.row_is(1) {
            // T may share its line with N and the cells. If that is the only line, the cells may be cut off.
            let is_only_line = here.index == 0 && here.skipping(here.row().len()).is_at_end();
            let precedes_size = is_run_on(next) || is_only_line && size_at(next).is_some();
            return !self.awaits_board() && precedes_size && square_at(here).is_none();
        }
        // A lone 1 before a lone number is either a 1×1 board, or T = 1 and a size.
        let next_is_larger_board = next.peek().is_some_and(|size| size.value > 1) && is_sized_board(next);
        if self.awaits_board() && is_sized_board(here) && !next_is_larger_board {
            return false;
        }
        if next.row_is(1) {
            let is_tiny_board =
                is_sized_board(here) && !is_sized_board(next) && next.skipping(1).row().len() < 2;
            return !is_tiny_board;
        }
        // A lone number over a longer line is N, unless that line starts with its own N or the number is 1.
        let is_one = !self.awaits_board() && here.peek().is_some_and(|count| count.value == 1);
        !is_sized_board(here) && (is_one || is_run_on(next) && square_at(next).is_none())
    }

    fn take_count(&mut self) -> Result<(), ScanError> {
        let (offset, first) = (self.cursor.offset(), self.found.cases.len());
        // Where boards are still missing, the whole may be meant as one input, with answers numbered straight through.
        if !self.awaits_board() {
            self.found.input_starts.push(first);
        }
        self.close_count();
        if first > 0 {
            self.found.notes.add(offset, NoteKind::AnotherInput);
        }
        // T = 0 above some boards is repaired like any other wrong count, although it is outside the limits.
        let least = if self.cursor.peek().is_some_and(|count| count.value == 0) { 0 } else { 1 };
        let announced = self.cursor.count(InputItem::CASE_COUNT, least, MAX_CASES as i32)?;
        self.count = Some(Count { offset, announced, first });
        Ok(())
    }

    fn close_count(&mut self) {
        if let Some(Count { offset, announced, first }) = self.count.take() {
            let (announced, found) = (announced as u32, (self.found.cases.len() - first) as u32);
            if announced != found {
                self.found.notes.add(offset, NoteKind::WrongCount { announced, found });
            }
        }
    }

    fn board(&mut self) -> Result<Layout, ScanError> {
        let (size, is_one_line) = self.size()?;
        let first = self.cursor;
        if is_one_line || size > 1 && first.row_is(size * size) {
            self.found.notes.add(first.offset(), NoteKind::OneLine);
            let found = self.cursor.take(first.row().len().min(size * size)).len();
            if found < size * size {
                let stray = self
                    .cursor
                    .stray_word()
                    .map(|at| ScanError::at(at, InputError::Expected { item: InputItem::CELL }));
                return Err(stray.unwrap_or(self.cursor.error(InputError::CutOff { item: InputItem::CELL })));
            }
        } else {
            for row in 0..size {
                if self.cursor.is_at_end() || size > 2 && self.cursor.row_is(1) && is_sized_board(self.cursor)
                {
                    let (announced, found) = (size as u32, row as u32);
                    return Err(self.cursor.error(InputError::TooFew {
                        item: InputItem::ROW,
                        announced,
                        found,
                    }));
                }
                let column = size.min(self.cursor.row().len() + 1);
                let cell = Point::new(row as u16 + 1, column as u16);
                self.cursor.expect_row(InputItem::ROW, size).map_err(|error| error.in_cell(cell))?;
                self.cursor.take(size);
            }
        }
        layout(size as u16, { first }.take(size * size))
    }

    /// Reads `N`, or infers it from the rows. Also returns whether the cells follow on the same line.
    fn size(&mut self) -> Result<(usize, bool), ScanError> {
        let here = self.cursor;
        if here.is_at_end() || here.row_is(1) {
            let announced = here.peek().map_or(0, |token| token.value);
            let rows = here.skipping(1);
            let square = square_at(rows).filter(|&size| !rows.skipping(size * size).row_is(size));
            if let Some(size) =
                square.filter(|&size| size >= 3 && size as i32 != announced && announced <= MAX_SIZE.into())
            {
                self.found.notes.add(here.offset(), NoteKind::WrongSize { announced, size: size as u16 });
                self.cursor = rows;
                return Ok((size, false));
            }
            return Ok((self.cursor.count(InputItem::SIZE, 1, MAX_SIZE.into())?, false));
        }
        let size = here.row().len();
        let starts_row = here.peek().is_some_and(|token| token.starts_row);
        if !starts_row || square_at(here).is_none() {
            if starts_row && self.found.cases.last().is_some_and(|last| usize::from(last.size()) == size) {
                return Err(here.error(InputError::TooMany { item: InputItem::ROW, announced: size as u32 }));
            }
            let after = here.skipping(size);
            if !starts_row || !after.row_is(size) && (is_run_on(here) || after.is_at_end()) {
                return Ok((self.cursor.count(InputItem::SIZE, 1, MAX_SIZE.into())?, true));
            }
        }
        if size > MAX_SIZE.into() {
            return Err(here.error(InputError::OutOfRange {
                item: InputItem::SIZE,
                min: 1,
                max: MAX_SIZE.into(),
            }));
        }
        self.found.notes.add(here.offset(), NoteKind::MissingSize { size: size as u16 });
        Ok((size, false))
    }
}

fn size_at(cursor: Cursor) -> Option<usize> {
    cursor.peek().map(|token| token.value as usize).filter(|size| (1..=MAX_SIZE.into()).contains(size))
}

/// Whether this line holds only a size, and the next line is a row or a whole board of that size.
fn is_sized_board(cursor: Cursor) -> bool {
    let rows = cursor.skipping(1);
    cursor.row_is(1) && size_at(cursor).is_some_and(|size| rows.row_is(size) || rows.row_is(size * size))
}

/// Whether a size stands here with all its cells after it in the same line.
fn is_run_on(cursor: Cursor) -> bool {
    size_at(cursor).is_some_and(|size| cursor.row().len() > size * size)
}

/// The size of the square of rows that starts here, if one of 2×2 or more does.
fn square_at(cursor: Cursor) -> Option<usize> {
    let size = cursor.row().len();
    let is_square = || (0..size).all(|row| cursor.skipping(row * size).row_is(size));
    ((2..=MAX_SIZE.into()).contains(&size) && is_square()).then_some(size)
}

fn layout(size: u16, tokens: &[Token]) -> Result<Layout, ScanError> {
    let error = |index: usize, kind| {
        ScanError::at(tokens[index].offset as usize, kind).in_cell(Point::from_index(index, size))
    };
    let cell = |(index, token): (usize, &Token)| match token.letter {
        Some(_) => Err(error(index, InputError::Expected { item: InputItem::CELL })),
        None => Cell::from_value(token.value)
            .ok_or_else(|| error(index, InputError::OutOfRange { item: InputItem::CELL, min: -1, max: 10 })),
    };
    let layout = Layout::new(size, tokens.iter().enumerate().map(cell).collect::<Result<_, _>>()?);
    match wormholes::pair(&layout) {
        Ok(_) => Ok(layout),
        Err(unpaired) => Err(error(unpaired.odd_one_out().index(size), unpaired.into())),
    }
}
