//! The fast path of the reader. It takes text in exactly the judge's layout straight from its bytes.
//!
//! It reports no errors. At the first unexpected byte it gives up, and the full reader starts from the beginning.

use crate::limits::MAX_SIZE;

/// The bytes that have not been read yet.
pub struct CleanText<'a>(pub &'a [u8]);

impl CleanText<'_> {
    #[inline]
    pub fn skip(&mut self, byte: u8) -> Option<()> {
        self.0 = self.0.strip_prefix(&[byte])?;
        Some(())
    }

    pub fn end_line(&mut self) -> Option<()> {
        while self.skip(b' ').is_some() {}
        self.skip(b'\r');
        if self.0.is_empty() { Some(()) } else { self.skip(b'\n') }
    }

    pub fn up_to(&mut self, max: u32) -> Option<u32> {
        // Nine digits always fit in a `u32`.
        let length = self.0.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let number =
            self.0.split_off(..length)?.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
        (length > 0 && number <= max).then_some(number)
    }

    /// Takes a number that may be negative. Most cells have one digit, which is read without a loop.
    #[inline]
    pub fn signed(&mut self) -> Option<i32> {
        let is_negative = self.0.first() == Some(&b'-');
        self.0 = &self.0[usize::from(is_negative)..];
        let magnitude = match *self.0 {
            [digit @ b'0'..=b'9', b' ', ..] => self.0.split_off_first().map(|_| u32::from(digit - b'0')),
            _ => self.up_to(u32::MAX),
        };
        Some(magnitude? as i32 * (1 - 2 * i32::from(is_negative)))
    }

    pub fn line_up_to(&mut self, max: u32) -> Option<u32> {
        self.up_to(max).filter(|_| self.end_line().is_some())
    }

    pub fn size(&mut self) -> Option<u16> {
        self.line_up_to(MAX_SIZE.into()).filter(|&size| size > 0).map(|size| size as u16)
    }
}
