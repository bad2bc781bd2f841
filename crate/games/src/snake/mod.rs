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
use gridstep_core::{InputError, Launch, Phrase};

pub use catalogue::Mistake;
pub use edit::SnakeEdit;
pub use event::{SnakeCause, SnakeEvent};
pub use play::{GameOver, Snake, solve};
pub use setup::{MAX_TURNS, START, Setup, Turn};

impl Game for Setup {}

impl Rules for Setup {
    const NAME: &'static str = "snake";
    const TITLE: Phrase = Phrase::new("Snake", "뱀");
    const SIZES: JudgeLimit = judge::SIZES;

    type Event = SnakeEvent;
    type Cause = SnakeCause;
    type Play = Snake;

    fn empty(size: u16) -> Self {
        Self::empty(size)
    }

    fn size(&self) -> u16 {
        self.size()
    }

    fn outside_judge(&self) -> Option<JudgeLimit> {
        judge::SIZES
            .broken_by(self.size().into())
            .or(judge::APPLES.broken_by(self.apples().len()))
            .or(judge::TURNS.broken_by(self.turns().len()))
            .or(self.turns().last().and_then(|last| judge::SECONDS.broken_by(last.second as usize)))
    }

    fn answer(&self) -> Result<u32, InputError> {
        Ok(solve(self).second)
    }

    fn solve(&self) -> Result<Solved<SnakeCause>, InputError> {
        let GameOver { second, cause, .. } = solve(self);
        Ok(Solved { answer: second, scores: None, cause: Some(cause) })
    }

    fn start(&self, _launch: Option<Launch>) -> Result<Option<Snake>, InputError> {
        Ok(Some(Snake::new(self)))
    }
}
