//! An input as bytes in a link: its header's numbers, and then its cells row by row.

use super::GridInput;
use super::input::next_range;
use crate::InputError;
use crate::bytes::{ByteReader, put, put_signed};
use crate::declaration::{Declaration, Format};

pub fn pack(format: &Format, input: &GridInput, out: &mut Vec<u8>) {
    input.header(format).into_iter().for_each(|(_, value)| put(out, value as u32));
    input.board.rows().flatten().for_each(|&value| put_signed(out, value.into()));
}

pub fn unpack(
    declaration @ Declaration { format, look, .. }: &Declaration,
    reader: &mut ByteReader,
) -> Result<GridInput, InputError> {
    let mut header = Vec::new();
    for number in format.numbers() {
        let [min, max] = next_range(format, number, &header);
        header.push(reader.within(min as u32, max as u32)? as i32);
    }
    let mut input = GridInput::with_header(declaration, &header);
    reader.reserve_values(input.size().area())?;
    // Nearly all cells repeat the value before them, which then needs no check.
    let mut checked = look.blank().into();
    for cell in input.board.rows_mut().flatten() {
        let value = reader.signed()?;
        if value != checked && !look.allows(value) {
            return Err(InputError::LinkDamaged);
        }
        (*cell, checked) = (value as i16, value);
    }
    Ok(input)
}
