//! A case as bytes in a link.

use gridstep_core::bytes::{ByteReader, put};
use gridstep_core::limits::MAX_STEP;
use gridstep_core::traits::Packing;
use gridstep_core::{InputError, Point, Side};

use super::{MAX_TURNS, Setup, Turn};

impl Packing for Setup {
    fn pack(&self, out: &mut Vec<u8>) {
        // Each apple is stored as the number of cells since the previous apple, row by row and wrapping round at the
        // end. These numbers are small if the apples are sorted.
        let area = usize::from(self.size()).pow(2);
        put(out, self.apples().len() as u32);
        let mut previous = 0;
        for index in self.apples().iter().map(|apple| apple.index(self.size())) {
            put(out, ((index + area - previous) % area) as u32);
            previous = index;
        }
        put(out, self.turns().len() as u32);
        let mut previous = 0;
        for turn in self.turns() {
            put(out, (turn.second - previous) * 2 + u32::from(turn.side == Side::Right));
            previous = turn.second;
        }
    }

    fn unpack(size: u16, reader: &mut ByteReader) -> Result<Self, InputError> {
        let area = u32::from(size).pow(2);
        let (mut apples, mut index) = (Vec::new(), 0);
        for _ in 0..reader.within(0, area)? {
            reader.reserve_values(2)?;
            index = (index + reader.within(0, area)?) % area;
            apples.push(Point::from_index(index as usize, size));
        }
        let mut setup = Setup::with_apples(size, apples).map_err(|_| InputError::LinkDamaged)?;
        let mut second = 0;
        for _ in 0..reader.within(0, MAX_TURNS as u32)? {
            reader.reserve_values(2)?;
            let code = reader.within(0, MAX_STEP * 2 + 1)?;
            second += code / 2;
            setup.push_turn(Turn { second, side: if code % 2 == 1 { Side::Right } else { Side::Left } })?;
        }
        Ok(setup)
    }
}
