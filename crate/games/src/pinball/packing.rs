//! A board as bytes in a link.

use gridstep_core::InputError;
use gridstep_core::bytes::ByteReader;
use gridstep_core::traits::Packing;

use super::{Cell, Layout};

// Each byte is `gap * KINDS + kind`. It stands for `gap` empty cells, followed by one cell that is not empty. With one
// symbol for each block, deflate's Huffman coding gets close to the smallest possible size.
const KINDS: u8 = 11;
const GAPS: u8 = 23;
const SKIP_GAPS: u8 = 253;
const REST_IS_EMPTY: u8 = 254;

impl Packing for Layout {
    fn pack(&self, out: &mut Vec<u8>) {
        // Every cell is written, but `length` only advances if it is not empty. An `if` here would often be
        // mispredicted.
        let start = out.len();
        let (mut length, mut gap) = (start, 0);
        out.resize(length + self.cells().len() + 1, 0);
        for &cell in self.cells() {
            let is_piece = cell != Cell::Empty;
            let is_skip = !is_piece & (gap == GAPS - 1);
            // A black hole is stored as kind 0, which is free because empty cells are not stored.
            out[length] = if is_skip { SKIP_GAPS } else { gap * KINDS + cell.value().max(0) as u8 };
            length += usize::from(is_piece | is_skip);
            gap = (gap + 1) * u8::from(!(is_piece | is_skip));
        }
        while length > start && out[length - 1] == SKIP_GAPS {
            length -= 1;
        }
        out.truncate(length);
        out.push(REST_IS_EMPTY);
    }

    fn unpack(size: u16, reader: &mut ByteReader) -> Result<Self, InputError> {
        let area = usize::from(size).pow(2);
        reader.reserve_values(area)?;
        let mut cells = vec![Cell::Empty; area];
        let mut next = 0;
        loop {
            match reader.byte()? {
                REST_IS_EMPTY => return Ok(Layout::new(size, cells)),
                SKIP_GAPS => next += usize::from(GAPS),
                byte if byte < GAPS * KINDS => {
                    next += usize::from(byte / KINDS);
                    let cell = Cell::from_value((byte % KINDS).into()).filter(|&cell| cell != Cell::Empty);
                    *cells.get_mut(next).ok_or(InputError::LinkDamaged)? = cell.unwrap_or(Cell::BlackHole);
                    next += 1;
                }
                _ => return Err(InputError::LinkDamaged),
            }
        }
    }
}
