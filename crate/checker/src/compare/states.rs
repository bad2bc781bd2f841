//! The states that the rules' grids and a program's array go through on one input.

use std::collections::HashMap;

use gridstep_core::frames::Grids;
use gridstep_core::{Point, Size};
use gridstep_games::Case;
use gridstep_games::view::{self, CaseView};

use crate::recording::{End, Recording, shown};

/// Runs whose states would have more cells than this in all are not compared. Failing inputs are far smaller.
const MAX_STATE_CELLS: usize = 4_000_000;

/// A board's cells row by row. A cell that does not exist, or holds no number, is `None`.
pub type State = Vec<Option<i32>>;

/// One input as the rules and the program went through it.
pub struct Run<'a> {
    pub size: Size,
    pub rules: view::Recording,
    /// The values of the rules' board and layers after each step.
    pub grids: Vec<Vec<i32>>,
    pub recording: &'a Recording,
}

/// A part of a program's array that is as large as the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    pub name: String,
    pub layer: u32,
    /// The index of the board's first row and column: 0, or 1 if the array has a border.
    pub first: u32,
}

/// What a window holds during a run.
pub struct WindowStates {
    /// The recording's cell for each cell of the board.
    pub cells: Vec<Option<u32>>,
    /// Each state, with the first step that starts in it.
    pub states: Vec<(usize, State)>,
}

impl<'a> Run<'a> {
    pub fn new(case: &Case, recording: &'a Recording) -> Option<Self> {
        let (size, layer_count) = (case.dimensions(), case.game().declaration()?.look.layers.len());
        let most_steps = MAX_STATE_CELLS / (size.area() * (1 + layer_count));
        let rules = case.record(None, most_steps).ok()?.filter(|rules| rules.last_step() < most_steps)?;
        let mut grids = Grids::new(size, &CaseView::of(case).cells, layer_count);
        let after = |step| {
            grids.apply(rules.changes.of_step(step));
            grids.values.clone()
        };
        let grids = (0..=rules.last_step()).map(after).collect();
        (recording.changes.ends.len().min(recording.changes.items.len()) * size.area() <= MAX_STATE_CELLS)
            .then_some(Self { size, rules, grids, recording })
    }

    pub fn is_finished(&self) -> bool {
        self.recording.end == End::Finished
    }

    /// Returns the latest step of the rules, up to this one, that has changed the board or a layer.
    pub fn last_change_by(&self, step: usize) -> usize {
        (1..=step).rfind(|&each| self.grids[each] != self.grids[each - 1]).unwrap_or(step)
    }

    pub fn windows(&self) -> impl Iterator<Item = Window> {
        // No game has more layers than this.
        const MAX_LAYERS: u32 = 2;
        self.recording.arrays.iter().flat_map(|array| {
            let layers = 0..array.shape()[0].min(MAX_LAYERS);
            layers
                .flat_map(move |layer| [0, 1].map(|first| Window { name: array.name.clone(), layer, first }))
        })
    }

    pub fn states_of(&self, window: &Window) -> Option<WindowStates> {
        let recording = self.recording;
        let array = recording.arrays.iter().find(|array| array.name == window.name)?;
        let cell_at = |at: Point| {
            array.cell_at([
                window.layer,
                u32::from(at.row) - 1 + window.first,
                u32::from(at.column) - 1 + window.first,
            ])
        };
        let cells: Vec<_> = Point::all(self.size).map(cell_at).collect();
        let positions: HashMap<_, _> =
            cells.iter().enumerate().filter_map(|(position, &cell)| Some((cell?, position))).collect();
        let (mut state, mut states) = (vec![None; cells.len()], vec![(0, vec![None; cells.len()])]);
        for step in 0..recording.steps.len() {
            let mut has_changed = false;
            for change in recording.changes.of_step(step) {
                if let Some(&position) = positions.get(&change.cell) {
                    (state[position], has_changed) =
                        (number_in(&recording.texts[change.after as usize]), true);
                }
            }
            states.extend(has_changed.then(|| (step + 1, state.clone())));
        }
        Some(WindowStates { cells, states })
    }
}

impl WindowStates {
    /// Returns the state at the start of a step. After the last step it is the final state.
    pub fn before(&self, step: usize) -> &State {
        &self.states[self.states.partition_point(|state| state.0 <= step) - 1].1
    }

    pub fn last(&self) -> &State {
        self.before(usize::MAX)
    }
}

/// Booleans count as 0 and 1, and a digit that is stored as a character as its number.
fn number_in(text: &str) -> Option<i32> {
    match text {
        "true" | "True" => Some(1),
        "false" | "False" => Some(0),
        _ => shown(text).parse().ok(),
    }
}
