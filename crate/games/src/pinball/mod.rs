//! Pinball (SWEA 5650): launch a ball from an empty cell and count its bounces.
//!
//! A [`Layout`] is any square of cells, perhaps in the middle of an edit. A [`Board`] is a layout
//! whose wormholes come in pairs, and only a board can be played or solved. Start at [`Board::step`].

pub mod best;
mod board;
mod catalogue;
mod cell;
mod describe;
mod display;
mod edit;
mod event;
pub mod every_launch;
mod following;
mod generate;
mod judge;
mod layout;
mod memory;
mod mistakes;
pub mod orbits;
mod packing;
mod placing;
mod programs;
mod puzzles;
mod recognise;
pub mod scatter;
mod search;
mod shrink;
mod text;
mod wormholes;

use gridstep_core::limits::JudgeLimit;
use gridstep_core::traits::{Game, Rules, Solved};
use gridstep_core::{InputError, Phrase, Point, Size};

pub use board::{Ball, Board, Flight};
pub use catalogue::Mistake;
pub use cell::Cell;
pub use edit::PinballEdit;
pub use event::{Face, PinballCause, PinballEvent};
pub use layout::Layout;

impl Game for Layout {}

impl Rules for Layout {
    const NAME: &'static str = "pinball";
    const NUMBER: u32 = 5650;
    const TITLE: &'static Phrase = &Phrase::new("Pinball", "핀볼");
    const SIZES: JudgeLimit = judge::SIZES;
    const CASES: Option<JudgeLimit> = Some(judge::CASES);

    type Event = PinballEvent;
    type Cause = PinballCause;

    fn empty(size: Size) -> Self {
        Self::empty(size.rows)
    }

    fn dimensions(&self) -> Size {
        self.size().into()
    }

    fn outside_judge(&self) -> Option<JudgeLimit> {
        let black_holes = self.cells().iter().map(|&cell| u32::from(cell == Cell::BlackHole)).sum::<u32>();
        judge::SIZES.broken_by(self.size().into()).or(judge::BLACK_HOLES.broken_by(black_holes as usize))
    }

    fn answer(&self) -> Result<i64, InputError> {
        Ok(best::score(&Board::new(self)?).into())
    }

    fn solve(&self) -> Result<Solved<PinballCause>, InputError> {
        let scores = orbits::solve(&Board::new(self)?);
        Ok(Solved { output: vec![scores.answer().into()], scores: Some(scores), cause: None })
    }

    fn can_launch_from(&self, at: Point) -> bool {
        at.is_on_board(self.size()) && self[at] == Cell::Empty
    }
}
