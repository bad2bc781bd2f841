//! The fast path: text laid out as the judge lays it out, read straight from its bytes.
//!
//! It reports nothing. At the first surprise it gives up, and the full reader starts over.

use crate::limits::{MAX_CASES, MAX_SIZE};
use crate::pinball::{Board, Cell, Layout};
use crate::snake::{Setup, Turn};
use crate::{Case, Document, GameId, Point, Side};

pub fn read(bytes: &[u8], game: Option<GameId>) -> Option<Document> {
    let mut games = GameId::ALL.into_iter().filter(|&tried| game.is_none_or(|game| game == tried));
    games.find_map(|game| {
        let mut bytes = Bytes(bytes);
        let cases = match game {
            GameId::Pinball => {
                let count = bytes.line_up_to(MAX_CASES as u32).filter(|&count| count > 0)?;
                (0..count).map(|_| bytes.layout().map(Case::Pinball)).collect::<Option<_>>()?
            }
            GameId::Snake => vec![Case::Snake(bytes.setup()?)],
        };
        bytes.0.iter().all(u8::is_ascii_whitespace).then(|| Document::new(game, cases))
    })
}

struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn skip(&mut self, byte: u8) -> Option<()> {
        self.0 = self.0.strip_prefix(&[byte])?;
        Some(())
    }

    fn end_line(&mut self) -> Option<()> {
        while self.skip(b' ').is_some() {}
        self.skip(b'\r');
        if self.0.is_empty() { Some(()) } else { self.skip(b'\n') }
    }

    fn up_to(&mut self, max: u32) -> Option<u32> {
        let length = self.0.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let number =
            self.0.split_off(..length)?.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
        (length > 0 && number <= max).then_some(number)
    }

    fn line_up_to(&mut self, max: u32) -> Option<u32> {
        self.up_to(max).filter(|_| self.end_line().is_some())
    }

    fn size(&mut self) -> Option<u16> {
        self.line_up_to(MAX_SIZE.into()).filter(|&size| size > 0).map(|size| size as u16)
    }

    fn layout(&mut self) -> Option<Layout> {
        let size = self.size()?;
        let width = usize::from(size);
        // Each cell takes at least a byte, so a size that the text cannot fill allocates nothing.
        let mut cells = vec![Cell::Empty; Some(width * width).filter(|&area| area <= self.0.len())?];
        for row in cells.chunks_mut(width) {
            let mut column = 0;
            while column < width {
                column += self.single_digits(&mut row[column..width - 1]);
                let sign = if self.skip(b'-').is_some() { -1 } else { 1 };
                row[column] = Cell::from_value(sign * self.up_to(10)? as i32)?;
                column += 1;
                if column < width { self.skip(b' ')? } else { self.end_line()? }
            }
        }
        Some(Layout::new(size, cells)).filter(|layout| Board::new(layout).is_ok())
    }

    /// Fills the start of `cells` for as long as the text is a digit and a space for each, and says how far.
    fn single_digits(&mut self, cells: &mut [Cell]) -> usize {
        // Anything but a digit and a space comes out as 10 or more.
        let value = |&pair: &[u8; 2]| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
        let pairs = self.0.as_chunks().0;
        let pairs = &pairs[..cells.len().min(pairs.len())];
        // Nearly every row is all single digits, and a test without an early exit vectorises.
        let is_plain = pairs.iter().fold(0, |highest, pair| value(pair).max(highest)) < 10;
        let count =
            if is_plain { pairs.len() } else { pairs.iter().take_while(|pair| value(pair) < 10).count() };
        for (cell, pair) in cells.iter_mut().zip(&pairs[..count]) {
            *cell = Cell::from_value(value(pair).min(9).into()).unwrap_or(Cell::Empty);
        }
        self.0 = &self.0[2 * count..];
        count
    }

    fn setup(&mut self) -> Option<Setup> {
        let size = self.size()?;
        let mut apples = Vec::new();
        for _ in 0..self.line_up_to(u32::from(size).pow(2))? {
            let row = self.up_to(size.into())?;
            self.skip(b' ')?;
            apples.push(Point::new(row as u16, self.line_up_to(size.into())? as u16));
        }
        let mut setup = Setup::with_apples(size, apples).ok()?;
        for _ in 0..self.line_up_to(u32::MAX)? {
            let second = self.up_to(u32::MAX)?;
            self.skip(b' ')?;
            let side = [Side::Left, Side::Right]
                .into_iter()
                .find(|side| self.skip(side.letter() as u8).is_some())?;
            self.end_line()?;
            setup.push_turn(Turn { second, side }).ok()?;
        }
        Some(setup)
    }
}
