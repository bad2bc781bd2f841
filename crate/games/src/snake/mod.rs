//! Snake (Baekjoon 3190): follow a list of turns until the snake crashes.
//!
//! A [`Setup`] is the judge's input, and a [`Snake`] plays it in constant time a second. Start at its `advance`.

mod catalogue;
mod describe;
mod display;
mod edit;
mod errors;
mod event;
mod following;
mod generate;
mod judge;
mod mistakes;
mod packing;
mod play;
mod programs;
mod puzzles;
mod recognise;
pub mod route;
mod setup;
mod shrink;
mod text;

use gridstep_core::limits::JudgeLimit;
use gridstep_core::traits::{Game, Rules, Solved};
use gridstep_core::{InputError, Phrase, Size};

pub use catalogue::Mistake;
pub use edit::SnakeEdit;
pub use event::{SnakeCause, SnakeEvent};
pub use play::{GameOver, Snake, solve};
pub use setup::{MAX_TURNS, START, Setup, Turn};

impl Game for Setup {}

impl Rules for Setup {
    const NAME: &'static str = "snake";
    const NUMBER: u32 = 3190;
    const TITLE: &'static Phrase = &Phrase::new("Snake", "뱀");
    const SIZES: JudgeLimit = judge::SIZES;

    type Event = SnakeEvent;
    type Cause = SnakeCause;

    fn empty(size: Size) -> Self {
        Self::empty(size.rows)
    }

    fn dimensions(&self) -> Size {
        self.size().into()
    }

    fn outside_judge(&self) -> Option<JudgeLimit> {
        judge::SIZES
            .broken_by(self.size().into())
            .or(judge::APPLES.broken_by(self.apples().len()))
            .or(judge::TURNS.broken_by(self.turns().len()))
            .or(self.turns().last().and_then(|last| judge::SECONDS.broken_by(last.second as usize)))
    }

    fn answer(&self) -> Result<i64, InputError> {
        Ok(solve(self).second.into())
    }

    fn solve(&self) -> Result<Solved<SnakeCause>, InputError> {
        let GameOver { second, cause, .. } = solve(self);
        Ok(Solved { output: vec![second.into()], scores: None, cause: Some(cause) })
    }
}
