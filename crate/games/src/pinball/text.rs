//! Writes a board as the judge does, and reads that layout quickly.

use std::fmt::{self, Write};

use gridstep_core::scan::{CleanText, Cursor, FoundCases, ScanError};
use gridstep_core::traits::{Meaning, Notation};
use gridstep_core::{InputError, Phrase, Point, phrase};

use super::{Board, Cell, Layout, recognise};

/// Smaller boards look too much like any short lines of numbers for a count to be repaired with confidence.
const SMALLEST_REPAIRED: u16 = 3;

impl Notation for Layout {
    const IS_DETECTED: bool = true;

    /// The judge's own files end each row with a space.
    fn write(&self, like_judge: bool, out: &mut String) -> fmt::Result {
        writeln!(out, "{}", self.size())?;
        for row in self.cells().chunks(self.size().into()) {
            for cell in row {
                match cell.value() {
                    digit @ 0..=9 => out.push(char::from(b'0' + digit as u8)),
                    value => write!(out, "{value}")?,
                }
                out.push(' ');
            }
            out.pop();
            out.push_str(if like_judge { " \n" } else { "\n" });
        }
        Ok(())
    }

    fn shape(&self) -> Vec<(u32, u32)> {
        vec![(1, 1), (self.size().into(), self.size().into())]
    }

    fn explain(&self, line: usize) -> Meaning {
        let row = line as u16;
        if row == 0 {
            return Phrase::new("board size N", "보드 크기 N").into();
        }
        let cells = Some((Point::new(row, 1), Point::new(row, self.size())));
        Meaning { cells, ..phrase!("row {row}", "{row}행").into() }
    }

    fn read_clean(bytes: &mut CleanText) -> Option<Self> {
        let size = bytes.size()?;
        let width = usize::from(size);
        // Each cell takes at least a byte, so a size that the text cannot fill allocates nothing.
        let mut cells = vec![Cell::Empty; Some(width * width).filter(|&area| area <= bytes.0.len())?];
        for row in cells.chunks_mut(width) {
            let mut column = 0;
            while column < width {
                column += single_digits(bytes, &mut row[column..width - 1]);
                let sign = if bytes.skip(b'-').is_some() { -1 } else { 1 };
                row[column] = Cell::from_value(sign * bytes.up_to(10)? as i32)?;
                column += 1;
                if column < width { bytes.skip(b' ')? } else { bytes.end_line()? }
            }
        }
        Some(Layout::new(size, cells)).filter(|layout| Board::new(layout).is_ok())
    }

    fn recognise(cursor: Cursor, bare_answers: bool) -> Result<FoundCases<Self>, ScanError> {
        let mut found = recognise::read(cursor, bare_answers)?;
        if found.notes.repairs() > 0 && found.cases.iter().all(|layout| layout.size() < SMALLEST_REPAIRED) {
            found.doubt = Some(Phrase::new(
                "a tiny Pinball board whose T or N is missing or wrong",
                "T나 N이 맞지 않는 작은 핀볼 보드",
            ));
        }
        Ok(found)
    }

    /// This holds if the error is in one cell of a board that otherwise has the right shape, or if a row has one value
    /// too many. Rows of two values could be Snake's, unless T and N are there and the error is the only letter.
    fn disputes(error: &ScanError, start: Cursor) -> bool {
        let is_in_cell = match error.kind {
            InputError::LineLength { expected, found, .. } => expected >= 3 && found == expected + 1,
            _ => error.cell.is_some(),
        };
        let mut letters = start.rest().iter().filter(|token| token.letter.is_some());
        let is_slip = start.bare_numbers(2) == 2
            && letters.next().map(|letter| letter.offset as usize) == error.offset
            && letters.next().is_none();
        is_in_cell && (is_slip || (0..3).any(|skipped| start.skipping(skipped).row().len() >= 3))
    }
}

/// Reads cells for as long as each is one digit followed by a space. Returns how many it read.
fn single_digits(bytes: &mut CleanText, cells: &mut [Cell]) -> usize {
    // Anything but a digit and a space comes out as 10 or more.
    let value = |&pair: &[u8; 2]| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
    let pairs = bytes.0.as_chunks().0;
    let pairs = &pairs[..cells.len().min(pairs.len())];
    // Nearly every row is all single digits, and a test without an early exit vectorises.
    let is_plain = pairs.iter().fold(0, |highest, pair| value(pair).max(highest)) < 10;
    let count = if is_plain { pairs.len() } else { pairs.iter().take_while(|pair| value(pair) < 10).count() };
    for (cell, pair) in cells.iter_mut().zip(&pairs[..count]) {
        *cell = Cell::from_value(value(pair).min(9).into()).unwrap_or(Cell::Empty);
    }
    bytes.0 = &bytes.0[2 * count..];
    count
}
