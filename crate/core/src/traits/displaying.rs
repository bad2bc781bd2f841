//! What the page and the text trace need to show a game without knowing its rules.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Rules;
use crate::grid::Grid;
use crate::timeline::Timeline;

pub trait Displaying: Rules {
    /// The marks of [`Displaying::lines`] by how much they say about a whole step, most first.
    const MAIN_LINES: &'static [&'static str];

    /// A value for each cell, row by row; 0 for an empty one.
    fn cells(&self) -> Vec<i8>;

    /// What the input orders for later: a step and a value each, earliest first.
    fn schedule(&self) -> Vec<(u32, u8)> {
        Vec::new()
    }

    fn workload(&self) -> Workload;

    /// Whether an event is too ordinary to stop at when skipping ahead.
    fn is_plain(event: Self::Event) -> bool;

    /// The lines that the game's listings run for a step. Without events: the one that sets every variable.
    fn lines(events: &[Self::Event]) -> Vec<ListingLine>;

    /// For a piece longer than a cell: the steps whose cells it covers after `step`, tail first.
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

/// Rough sizes, for telling work that fits in a frame from work that does not.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Workload {
    /// Of the case as text.
    pub values: u32,
    /// That solving it can take.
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

/// Where in a step's frame a variable's value is found, so that all steps of a kind can share their lines.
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
