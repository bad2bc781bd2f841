//! One case as compact bytes. The page also keeps its cases in this form, which it never looks into.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::bytes::{Reader, put};
use crate::limits::{MAX_SECOND, MAX_SIZE, MAX_TURNS};
use crate::pinball::{Cell, Layout};
use crate::problem::Item;
use crate::snake::{Setup, Turn};
use crate::{Case, GameId, Point, Problem, Side};

// A pinball byte is `gap * KINDS + kind`: so many empty cells, then one cell that is not empty.
// That is one symbol a block, which deflate's Huffman stage brings close to the board's entropy.
const KINDS: u8 = 11;
const GAPS: u8 = 23;
const SKIP_GAPS: u8 = 253;
const REST_IS_EMPTY: u8 = 254;

pub fn write(case: &Case, out: &mut Vec<u8>) {
    put(out, case.size().into());
    match case {
        Case::Pinball(layout) => write_layout(layout, out),
        Case::Snake(setup) => write_setup(setup, out),
    }
}

pub fn read(game: GameId, reader: &mut Reader) -> Result<Case, Problem> {
    reader.count_case()?;
    let size = reader.number()?;
    if !(1..=MAX_SIZE.into()).contains(&size) {
        return Err(Problem::OutOfRange { item: Item::Size, min: 1, max: MAX_SIZE.into() });
    }
    match game {
        GameId::Pinball => read_layout(size as u16, reader).map(Case::Pinball),
        GameId::Snake => read_setup(size as u16, reader).map(Case::Snake),
    }
}

fn write_layout(layout: &Layout, out: &mut Vec<u8>) {
    // Each cell is written and kept only if it is not empty, since a branch on that cannot be predicted.
    let start = out.len();
    let (mut length, mut gap) = (start, 0);
    out.resize(length + layout.cells().len() + 1, 0);
    for &cell in layout.cells() {
        let is_piece = cell != Cell::Empty;
        let is_skip = !is_piece & (gap == GAPS - 1);
        // A black hole takes the kind that an empty cell has no use for.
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

fn read_layout(size: u16, reader: &mut Reader) -> Result<Layout, Problem> {
    let area = usize::from(size).pow(2);
    reader.spend(area)?;
    let mut cells = vec![Cell::Empty; area];
    let mut next = 0;
    loop {
        match reader.byte()? {
            REST_IS_EMPTY => return Ok(Layout::new(size, cells)),
            SKIP_GAPS => next += usize::from(GAPS),
            byte if byte < GAPS * KINDS => {
                next += usize::from(byte / KINDS);
                let cell = Cell::from_value((byte % KINDS).into()).filter(|&cell| cell != Cell::Empty);
                *cells.get_mut(next).ok_or(Problem::LinkDamaged)? = cell.unwrap_or(Cell::BlackHole);
                next += 1;
            }
            _ => return Err(Problem::LinkDamaged),
        }
    }
}

fn write_setup(setup: &Setup, out: &mut Vec<u8>) {
    // Each apple is stored as its distance on from the last, round the board: small when they are sorted.
    let area = usize::from(setup.size()).pow(2);
    put(out, setup.apples().len() as u32);
    let mut previous = 0;
    for index in setup.apples().iter().map(|apple| apple.index(setup.size())) {
        put(out, ((index + area - previous) % area) as u32);
        previous = index;
    }
    put(out, setup.turns().len() as u32);
    let mut previous = 0;
    for turn in setup.turns() {
        put(out, (turn.second - previous) * 2 + u32::from(turn.side == Side::Right));
        previous = turn.second;
    }
}

fn read_setup(size: u16, reader: &mut Reader) -> Result<Setup, Problem> {
    let area = u32::from(size).pow(2);
    let (mut apples, mut index) = (Vec::new(), 0);
    for _ in 0..reader.within(0, area)? {
        reader.spend(2)?;
        index = (index + reader.within(0, area)?) % area;
        apples.push(Point::from_index(index as usize, size));
    }
    let mut setup = Setup::with_apples(size, apples).map_err(|_| Problem::LinkDamaged)?;
    let mut second = 0;
    for _ in 0..reader.within(0, MAX_TURNS as u32)? {
        reader.spend(2)?;
        let code = reader.within(0, MAX_SECOND * 2 + 1)?;
        second += code / 2;
        setup.push_turn(Turn { second, side: if code % 2 == 1 { Side::Right } else { Side::Left } })?;
    }
    Ok(setup)
}

/// A case that says which game it is of.
pub fn pack_case(case: &Case) -> Vec<u8> {
    let mut out = vec![case.game() as u8];
    write(case, &mut out);
    out
}

pub fn unpack_case(bytes: &[u8]) -> Result<Case, Problem> {
    let mut reader = Reader::new(bytes);
    read(reader.one_of(&GameId::ALL)?, &mut reader)
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&pack_case(self))
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Packed;

        impl de::Visitor<'_> for Packed {
            type Value = Case;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a packed case")
            }

            fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Case, E> {
                unpack_case(bytes).map_err(|_| E::custom("not a packed case"))
            }
        }

        deserializer.deserialize_bytes(Packed)
    }
}
