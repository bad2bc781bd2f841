//! A set of mistakes as bytes.
//!
//! It starts with a number whose low 30 bits stand for the first mistakes of the two oldest games. Any other mistakes
//! follow as a list, and then bit 30 is set. A version that does not know the list reports the link as newer.

use std::ops::Range;

use gridstep_core::bytes::{ByteReader, put};
use gridstep_core::mistake_set::Mistake;
use gridstep_core::traits::CommonMistakes;
use gridstep_core::{InputError, Mistakes};
use gridstep_games::{GameId, with_game};

const LIST_FOLLOWS: u32 = 1 << 30;

pub fn write(game: GameId, mistakes: &Mistakes, out: &mut Vec<u8>) {
    write_with(with_game!(game, G => G::LINK_BITS), mistakes, out);
}

pub fn read(game: GameId, reader: &mut ByteReader) -> Result<Mistakes, InputError> {
    let (bits, known) = with_game!(game, G => (G::LINK_BITS, G::CATALOGUE.len()));
    read_with(bits, known, reader)
}

fn write_with(bits: Range<u32>, mistakes: &Mistakes, out: &mut Vec<u8>) {
    let (mut word, mut listed) = (0, Vec::new());
    for mistake in mistakes.iter() {
        match bits.clone().nth(mistake.into()) {
            Some(bit) => word |= 1 << bit,
            None => listed.push(u32::from(mistake)),
        }
    }
    if listed.is_empty() {
        return put(out, word);
    }
    [word | LIST_FOLLOWS, listed.len() as u32].into_iter().chain(listed).for_each(|number| put(out, number));
}

/// Bits that belong to another game never had an effect, so they are ignored.
fn read_with(bits: Range<u32>, known: usize, reader: &mut ByteReader) -> Result<Mistakes, InputError> {
    let word = reader.number()?;
    let mut mistakes: Vec<Mistake> =
        (0..).zip(bits).filter(|(_, bit)| word >> bit & 1 == 1).map(|(mistake, _)| mistake).collect();
    let listed = if word & LIST_FOLLOWS == 0 { 0 } else { reader.number()? };
    if word >= 2 * LIST_FOLLOWS || listed as usize > known {
        return Err(InputError::LinkNewer);
    }
    for _ in 0..listed {
        let mistake = Some(reader.number()?).filter(|&mistake| (mistake as usize) < known);
        mistakes.push(mistake.ok_or(InputError::LinkNewer)? as Mistake);
    }
    Ok(mistakes.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_catalogue_may_outgrow_its_bits() {
        let mistakes = Mistakes::from(vec![0, 15, 16, 64, 999]);
        let mut bytes = Vec::new();
        write_with(14..30, &mistakes, &mut bytes);
        let read = |known| read_with(14..30, known, &mut ByteReader::new(&bytes));
        assert_eq!(read(1_000), Ok(mistakes));
        assert_eq!(read(999), Err(InputError::LinkNewer));
        assert_eq!(ByteReader::new(&bytes).number(), Ok(1 << 14 | 1 << 29 | 1 << 30));
    }
}
