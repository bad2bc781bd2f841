//! What the page and the text trace need to show a game without knowing its rules.

use serde::Serialize;

use super::Rules;
use crate::declaration::Declaration;
use crate::frames::Recording;
use crate::{InputError, Launch};

/// The text of `gridstep trace` for each step: a line of description, and the board under it.
pub type Pictures = Box<dyn Iterator<Item = String>>;

pub trait Displaying: Rules {
    /// The input, look and words from which the page builds the game's screen. A game without them draws itself.
    const DECLARATION: Option<&'static Declaration> = None;
    /// Whether the replay's default start is part of the answer, and so must be hidden while that is asked for.
    const START_REVEALS_ANSWER: bool = false;

    /// Returns a value for each cell, row by row. An empty cell is 0.
    fn cells(&self) -> Vec<i16>;

    /// Returns the numbers of the input that the user can set beside the board, such as a time.
    fn numbers(&self) -> Vec<i32> {
        Vec::new()
    }

    /// Returns the piece that the input places, if it places one.
    fn piece(&self) -> Option<Launch> {
        None
    }

    /// Returns what the input schedules for later steps, such as turns, as pairs of a step and a value in order.
    fn schedule(&self) -> Vec<(u32, u8)> {
        Vec::new()
    }

    fn workload(&self) -> Workload;

    /// Records the game up to the step `last`. It starts from `launch` if that is valid, and otherwise from the best
    /// launch. Returns `None` if the board has no valid launch.
    fn record(
        &self,
        launch: Option<Launch>,
        last: usize,
    ) -> Result<Option<Recording<Self::Event>>, InputError>;

    /// Returns the same game as text.
    fn pictures(&self, launch: Option<Launch>) -> Result<Option<Pictures>, InputError>;
}

/// A rough size of a case. The page uses it to decide whether to solve the case at once or in a worker.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Workload {
    /// How many values the case has as text.
    pub values: u32,
    /// How many steps solving it can take.
    pub steps: u32,
}
