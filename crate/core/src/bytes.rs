//! The numbers and byte strings that links are made of.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::limits::{MAX_CASES, MAX_VALUES};
use crate::{Direction, Launch, Point, Problem};

/// Without a table it adds next to nothing to the download.
pub static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Writes a number in LEB128: seven bits a byte, lowest first, the top bit meaning "more".
pub fn put(out: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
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

/// Reads untrusted bytes: whatever does not fit is [`Problem::LinkDamaged`].
pub struct Reader<'a> {
    rest: &'a [u8],
    /// How many more values the content may unpack to. A few bytes can stand for a huge empty board.
    allowance: usize,
    /// How many more cases it may hold, over all scenes of a lesson.
    cases: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, allowance: MAX_VALUES, cases: 2 * MAX_CASES }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// To be called before making room for so many values.
    pub fn spend(&mut self, values: usize) -> Result<(), Problem> {
        self.allowance = self.allowance.checked_sub(values).ok_or(Problem::TOO_LARGE)?;
        Ok(())
    }

    pub fn count_case(&mut self) -> Result<(), Problem> {
        self.cases = self.cases.checked_sub(1).ok_or(Problem::TOO_LARGE)?;
        Ok(())
    }

    pub fn byte(&mut self) -> Result<u8, Problem> {
        self.rest.split_off_first().copied().ok_or(Problem::LinkDamaged)
    }

    pub fn number(&mut self) -> Result<u32, Problem> {
        let mut number = 0u64;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return u32::try_from(number).map_err(|_| Problem::LinkDamaged);
            }
        }
        Err(Problem::LinkDamaged)
    }

    /// A number in `min..=max`.
    pub fn within(&mut self, min: u32, max: u32) -> Result<u32, Problem> {
        Some(self.number()?).filter(|number| (min..=max).contains(number)).ok_or(Problem::LinkDamaged)
    }

    /// An index into `items`. One past their end is taken for something a later version added.
    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> Result<T, Problem> {
        items.get(self.number()? as usize).copied().ok_or(Problem::LinkNewer)
    }

    pub fn point(&mut self) -> Result<Point, Problem> {
        let max = u16::MAX.into();
        Ok(Point::new(self.within(0, max)? as u16, self.within(0, max)? as u16))
    }

    pub fn launch(&mut self) -> Result<Launch, Problem> {
        Ok(Launch { at: self.point()?, direction: self.one_of(&Direction::ALL)? })
    }

    pub fn text(&mut self) -> Result<String, Problem> {
        str::from_utf8(self.bytes()?).map(String::from).map_err(|_| Problem::LinkDamaged)
    }

    /// Lets `read` see just the next byte string, and goes on after it whatever was left unread.
    pub fn enclosed<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Problem>) -> Result<T, Problem> {
        let inside = self.bytes()?;
        let after = std::mem::replace(&mut self.rest, inside);
        let result = read(self);
        self.rest = after;
        result
    }

    fn bytes(&mut self) -> Result<&'a [u8], Problem> {
        let length = self.number()? as usize;
        self.rest.split_off(..length).ok_or(Problem::LinkDamaged)
    }
}
