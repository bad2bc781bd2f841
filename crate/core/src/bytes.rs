//! Writes and reads the numbers and byte strings that links are made of.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::limits::{MAX_CASES, MAX_VALUES};
use crate::{Direction, InputError, Launch, Point};

/// The checksum of links and fingerprints. The variant without a look-up table keeps the download small.
pub static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Writes a number in LEB128: seven bits a byte, lowest first, the top bit meaning "more".
pub fn put(out: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Writes a number that may be negative. The sign goes into the lowest bit, so that small numbers stay short.
pub fn put_signed(out: &mut Vec<u8>, number: i32) {
    put(out, (number << 1 ^ number >> 31) as u32);
}

pub fn put_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    put(out, bytes.len() as u32);
    out.extend_from_slice(bytes);
}

pub fn put_point(out: &mut Vec<u8>, point: Point) {
    put(out, point.row.into());
    put(out, point.column.into());
}

pub fn put_launch(out: &mut Vec<u8>, launch: Launch) {
    put_point(out, launch.at);
    put(out, launch.direction as u32);
}

/// Reads bytes that nobody has checked. Anything malformed gives [`InputError::LinkDamaged`].
pub struct ByteReader<'a> {
    rest: &'a [u8],
    /// How many more values the content may unpack to. A few bytes can stand for a huge empty board.
    values_left: usize,
    /// How many more cases it may hold, over all scenes of a lesson.
    cases_left: usize,
}

impl<'a> ByteReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        // A puzzle stores its starting board beside the cases, so a link may hold more cases than an input.
        Self { rest: bytes, values_left: MAX_VALUES, cases_left: 2 * MAX_CASES }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Counts values against the limit. Call this before allocating room for them.
    pub fn reserve_values(&mut self, values: usize) -> Result<(), InputError> {
        self.values_left = self.values_left.checked_sub(values).ok_or(InputError::TOO_LARGE)?;
        Ok(())
    }

    pub fn count_case(&mut self) -> Result<(), InputError> {
        self.cases_left = self.cases_left.checked_sub(1).ok_or(InputError::TOO_LARGE)?;
        Ok(())
    }

    pub fn byte(&mut self) -> Result<u8, InputError> {
        self.rest.split_off_first().copied().ok_or(InputError::LinkDamaged)
    }

    pub fn number(&mut self) -> Result<u32, InputError> {
        let mut number = 0u64;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return u32::try_from(number).map_err(|_| InputError::LinkDamaged);
            }
        }
        Err(InputError::LinkDamaged)
    }

    /// Reads what [`put_signed`] wrote.
    pub fn signed(&mut self) -> Result<i32, InputError> {
        let number = self.number()?;
        Ok((number >> 1) as i32 ^ -((number & 1) as i32))
    }

    /// Reads a number that must be in `min..=max`.
    pub fn within(&mut self, min: u32, max: u32) -> Result<u32, InputError> {
        Some(self.number()?).filter(|number| (min..=max).contains(number)).ok_or(InputError::LinkDamaged)
    }

    /// Reads an index and returns that item. An index past the end means that a newer version made the link.
    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> Result<T, InputError> {
        items.get(self.number()? as usize).copied().ok_or(InputError::LinkNewer)
    }

    pub fn point(&mut self) -> Result<Point, InputError> {
        let max = u16::MAX.into();
        Ok(Point::new(self.within(0, max)? as u16, self.within(0, max)? as u16))
    }

    pub fn launch(&mut self) -> Result<Launch, InputError> {
        Ok(Launch { at: self.point()?, direction: self.one_of(&Direction::ALL)? })
    }

    pub fn text(&mut self) -> Result<String, InputError> {
        str::from_utf8(self.bytes()?).map(String::from).map_err(|_| InputError::LinkDamaged)
    }

    /// Calls `read` on the next byte string alone. Reading continues after that string, even if `read` left some of it.
    pub fn enclosed<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let inside = self.bytes()?;
        let after = std::mem::replace(&mut self.rest, inside);
        let result = read(self);
        self.rest = after;
        result
    }

    fn bytes(&mut self) -> Result<&'a [u8], InputError> {
        let length = self.number()? as usize;
        self.rest.split_off(..length).ok_or(InputError::LinkDamaged)
    }
}
