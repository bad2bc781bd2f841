//! Snake (Baekjoon 3190): follow a list of turns until the snake crashes.
//!
//! A [`Setup`] is the judge's input, and a [`Snake`] plays it in constant time a second. Start at its `advance`.

mod catalogue;
mod describe;
mod edit;
mod event;
mod following;
mod generate;
mod judge;
mod mistakes;
mod packing;
mod play;
mod problems;
mod programs;
mod puzzles;
mod recognise;
pub mod route;
mod setup;
mod showing;
mod shrink;
mod text;

use gridstep_core::limits::JudgeLimit;
use gridstep_core::traits::{Game, Rules, Solved};
use gridstep_core::{Launch, Phrase, Problem};

pub use catalogue::Mistake;
pub use edit::SnakeEdit;
pub use event::{SnakeCause, SnakeEvent};
pub use play::{Outcome, Snake, solve};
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

    fn answer(&self) -> Result<u32, Problem> {
        Ok(solve(self).second)
    }

    fn solve(&self) -> Result<Solved<SnakeCause>, Problem> {
        let Outcome { second, cause, .. } = solve(self);
        Ok(Solved { answer: second, scores: None, cause: Some(cause) })
    }

    fn start(&self, _launch: Option<Launch>) -> Result<Option<Snake>, Problem> {
        Ok(Some(Snake::new(self)))
    }
}
