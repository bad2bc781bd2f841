//! Writes an input as the judge does, and explains its lines.

use std::fmt::{self, Write};

use super::GridInput;
use crate::declaration::{Format, NumberRole};
use crate::traits::Meaning;
use crate::{Phrase, Point, phrase};

pub fn write(format: &Format, input: &GridInput, out: &mut String) -> fmt::Result {
    let mut values = input.header(format).into_iter().map(|(_, value)| value.to_string());
    for line in format.header {
        writeln!(out, "{}", values.by_ref().take(line.len()).collect::<Vec<_>>().join(" "))?;
    }
    for row in input.board.rows() {
        for (column, &value) in row.iter().enumerate() {
            if column > 0 && !format.has_digit_rows {
                out.push(' ');
            }
            match value {
                0..=9 => out.push(char::from(b'0' + value as u8)),
                _ => write!(out, "{value}")?,
            }
        }
        out.push('\n');
    }
    Ok(())
}

/// See [`Notation::shape`](crate::traits::Notation::shape). A row of digits counts as one value.
pub fn shape(format: &Format, input: &GridInput) -> Vec<(u32, u32)> {
    let row_length = if format.has_digit_rows { 1 } else { input.size().columns.into() };
    let header = format.header.iter().map(|line| (1, line.len() as u32));
    header.chain([(input.size().rows.into(), row_length)]).collect()
}

pub fn explain(format: &Format, input: &GridInput, line: usize) -> Meaning {
    let Some(numbers) = format.header.get(line) else {
        let row = (line + 1 - format.header.len()) as u16;
        let cells = Some((Point::new(row, 1), Point::new(row, input.size().columns)));
        return Meaning { cells, ..phrase!("row {row}", "{row}행").into() };
    };
    if numbers[0].role == NumberRole::PieceRow {
        let (at, facing) = (input.piece.at, input.piece.direction.phrase());
        let label = phrase!("starts at {at}, facing {facing}", "{at}에서 {facing}을 보고 시작", facing);
        return Meaning { cells: Some((at, at)), ..label.into() };
    }
    let (mut en, mut ko) = (Vec::new(), Vec::new());
    for number in *numbers {
        let short_name = number.name.en.trim_start_matches("the ").trim_start_matches("number of ");
        en.push(format!("{short_name} {}", number.letter));
        ko.push(format!("{} {}", number.name.ko, number.letter));
    }
    Phrase { en: en.join(", ").into(), ko: ko.join(", ").into() }.into()
}
