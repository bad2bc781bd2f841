//! What the page and the text trace need to show a game without knowing its rules.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Rules;
use crate::grid::Grid;
use crate::timeline::Timeline;

pub trait Displaying: Rules {
    /// The marks of [`Displaying::lines`], most important first. The page highlights the first of them that a step
    /// runs.
    const MAIN_LINES: &'static [&'static str];

    /// Returns a value for each cell, row by row. An empty cell is 0.
    fn cells(&self) -> Vec<i8>;

    /// Returns what the input schedules for later steps, such as turns, as pairs of a step and a value in
    /// order.
    fn schedule(&self) -> Vec<(u32, u8)> {
        Vec::new()
    }

    fn workload(&self) -> Workload;

    /// Whether an event is too ordinary to stop at when skipping ahead.
    fn is_plain(event: Self::Event) -> bool;

    /// Returns the lines that the game's listings run in a step. At the start there are no events, and one line sets
    /// every variable.
    fn lines(events: &[Self::Event]) -> Vec<ListingLine>;

    /// For a piece longer than one cell, returns the steps whose cells it covers after `step`, tail first.
    fn body(_timeline: &Timeline<Self::Event>, _step: usize) -> Option<RangeInclusive<usize>> {
        None
    }

    /// How `gridstep trace` draws one of [`Displaying::cells`]. It is ASCII, which every console shows at an even width.
    fn symbol(value: i8) -> &'static str;

    /// Draws the moving piece on the trace's picture of the board, as it is after a step.
    fn draw_piece(picture: &mut Grid<&'static str>, timeline: &Timeline<Self::Event>, step: usize) {
        let frame = timeline.frame(step);
        picture[frame.at] = frame.direction.arrow();
    }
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

/// A line of a listing, named by its `@mark`, and the variables that it sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListingLine {
    pub mark: &'static str,
    pub sets: Vec<(&'static str, VariableSource)>,
}

impl ListingLine {
    pub fn new(mark: &'static str, sets: &[(&'static str, VariableSource)]) -> Self {
        Self { mark, sets: sets.to_vec() }
    }
}

/// Says where in a step's frame a variable's value is found, so that all steps of one kind can share their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum VariableSource {
    Unset,
    Fixed(i8),
    Step,
    Row,
    Column,
    EnteredRow,
    EnteredColumn,
    Direction,
    Count,
    CountPlusOne,
}
