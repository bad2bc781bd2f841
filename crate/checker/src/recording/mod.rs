//! What a program's arrays held while it ran, for any program and any problem.
//!
//! A copy of the program writes a [`trace`] of events. [`build`] turns those into a [`Recording`], and [`printed`] makes
//! one from boards that a program has printed. A [`Replay`] shows a recording frame by frame.
//!
//! This module knows no game, reads no source code and runs nothing.

mod build;
mod crop;
mod limits;
mod pack;
pub mod printed;
pub mod replay;
mod shades;
mod stride;
pub mod trace;
mod words;

use std::collections::HashMap;

use gridstep_core::frames::PerStep;
use serde::Serialize;

pub use build::Built;
pub use limits::Limits;
pub use replay::Replay;
pub use stride::Stride;
pub use trace::{Site, SiteKind, SourceMap, Trace};
pub use words::{RecordingError, code};

/// A recording shows at most this many cells, over all its arrays.
const MAX_CELLS: usize = 6_000_000;
/// It holds at most this many changes of single cells. One event of a trace can fill a whole array.
const MAX_CELL_CHANGES: usize = 3_000_000;

/// The index of a text in [`Recording::texts`].
pub type TextId = u32;
/// The value of a cell that does not exist, or not yet.
pub const NO_CELL: TextId = 0;

/// A cell's layer, row and column, counted from 0.
pub type Place = [u32; 3];

#[derive(Debug, Default, PartialEq)]
pub struct Recording {
    pub arrays: Vec<Array>,
    /// Every value and every variable's name, once. A character or a string starts with `'`.
    pub texts: Vec<String>,
    pub steps: Vec<Step>,
    pub changes: PerStep<Change>,
    /// The cells that each step reads.
    pub reads: PerStep<u32>,
    /// The name and the new value of each variable that a step changes. One that has gone has the value [`NO_CELL`].
    pub variables: PerStep<(TextId, TextId)>,
    pub output: String,
    /// How many bytes of the output had been printed, for each step that prints.
    pub printed: PerStep<u32>,
    /// For printed boards, the text above each. There is one step for each board.
    pub labels: Vec<String>,
    pub end: End,
    /// From this step on, only changes and the rounds of loops that made them were recorded.
    pub details_end: Option<u32>,
}

/// An array, or all the arrays that one name stands for in turn. The cells of all arrays are numbered one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub name: String,
    /// Its two or three lengths, as far as they are in use.
    pub lengths: Vec<u32>,
    /// It has three dimensions, and the last counts the layers, as in `visited[r][c][2]`.
    pub has_layers_last: bool,
    pub is_cropped: bool,
    pub first_cell: u32,
}

/// One run of a line. A line that calls a function goes on in a further step when the function has returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Counted from 1, or 0 if it is not known.
    pub line: u32,
    pub kind: StepKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepKind {
    Statement,
    /// A round of a loop starts.
    Round,
    /// The line started in an earlier step, or its start was not recorded.
    Continued,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub cell: u32,
    pub before: TextId,
    pub after: TextId,
    /// The line that wrote the value, or 0 if the array was made with it. It is not the step's line if the step only
    /// gives the array's name to another array.
    pub line: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Finished,
    Crashed,
    /// The program never ended, or not within its time limit.
    Endless,
    /// The program went on after the recording was full.
    Cut,
}

impl Array {
    pub fn cell_count(&self) -> usize {
        self.lengths.iter().map(|&length| length as usize).product()
    }

    pub fn cells(&self) -> std::ops::Range<u32> {
        self.first_cell..self.first_cell + self.cell_count() as u32
    }

    /// Returns the cell with these indices, if the array has it.
    pub fn cell(&self, indices: &[i64]) -> Option<u32> {
        offset(&self.lengths, indices).map(|offset| self.first_cell + offset as u32)
    }

    pub fn indices(&self, cell: u32) -> Vec<i64> {
        indices_at(&self.lengths, (cell - self.first_cell) as usize)
    }

    pub fn place_of(&self, cell: u32) -> Place {
        by_role(&self.indices(cell), self.has_layers_last, 0).map(|index| index as u32)
    }

    /// The inverse of [`Array::place_of`].
    pub fn cell_at(&self, place: Place) -> Option<u32> {
        let [layer, row, column] = place.map(i64::from);
        match self.lengths.len() {
            2 => self.cell(&[row, column]),
            _ if self.has_layers_last => self.cell(&[row, column, layer]),
            _ => self.cell(&[layer, row, column]),
        }
    }

    /// Returns a cell's name in the program, such as `map[2][3]`.
    pub fn element(&self, cell: u32) -> String {
        self.indices(cell).iter().fold(self.name.clone(), |name, index| format!("{name}[{index}]"))
    }

    /// Returns a layer's name, such as `box[1]` or `visited[·][·][1]`.
    pub fn layer_name(&self, layer: u32) -> String {
        match self.lengths.len() {
            2 => self.name.clone(),
            _ if self.has_layers_last => format!("{}[·][·][{layer}]", self.name),
            _ => format!("{}[{layer}]", self.name),
        }
    }

    /// Returns the numbers of layers, rows and columns.
    pub fn shape(&self) -> [u32; 3] {
        by_role(&self.lengths, self.has_layers_last, 1)
    }
}

/// Puts lengths or indices in the order layer, row, column. Two dimensions get `single_layer` as the first.
fn by_role<T: Copy>(values: &[T], has_layers_last: bool, single_layer: T) -> [T; 3] {
    match *values {
        [row, column, layer] if has_layers_last => [layer, row, column],
        [layer, row, column] => [layer, row, column],
        [row, column] => [single_layer, row, column],
        _ => [single_layer; 3],
    }
}

/// Returns how many cells come before the one with these indices, if there is such a cell.
fn offset(lengths: &[u32], indices: &[i64]) -> Option<usize> {
    let add = |offset: usize, (&length, &index): (&u32, &i64)| {
        (0..i64::from(length)).contains(&index).then(|| offset * length as usize + index as usize)
    };
    lengths.iter().zip(indices).try_fold(0, add).filter(|_| lengths.len() == indices.len())
}

/// The inverse of [`offset`].
fn indices_at(lengths: &[u32], mut offset: usize) -> Vec<i64> {
    let mut indices = vec![0; lengths.len()];
    for (index, &length) in indices.iter_mut().zip(lengths).rev() {
        (*index, offset) = ((offset % length.max(1) as usize) as i64, offset / length.max(1) as usize);
    }
    indices
}

impl Recording {
    pub fn cell_count(&self) -> usize {
        self.arrays.last().map_or(0, |array| array.cells().end as usize)
    }

    pub fn array_of(&self, cell: u32) -> &Array {
        &self.arrays[self.arrays.partition_point(|array| array.cells().end <= cell)]
    }

    /// Returns a value as it is shown in a cell.
    pub fn shown(&self, value: TextId) -> &str {
        shown(&self.texts[value as usize])
    }

    /// Returns the line that wrote a change's value, or else that of its step, which has made the cell.
    pub fn line_of(&self, step: usize, change: &Change) -> u32 {
        if change.line > 0 { change.line } else { self.steps[step].line }
    }

    /// Lists the changes of a cell, each with its step.
    pub fn history(&self, cell: u32) -> impl DoubleEndedIterator<Item = (usize, Change)> {
        let changes = self.changes.items.iter().enumerate().filter(move |(_, change)| change.cell == cell);
        changes.map(|(index, &change)| (self.changes.step_of(index), change))
    }
}

/// Returns a value without the mark that tells a character from a number.
pub fn shown(text: &str) -> &str {
    text.strip_prefix('\'').unwrap_or(text)
}

/// Gives each text of a recording its id.
struct Texts<'a>(HashMap<&'a str, TextId>, Vec<String>);

impl<'a> Texts<'a> {
    fn new() -> Self {
        Self(HashMap::from([("", NO_CELL)]), vec![String::new()])
    }

    fn id(&mut self, text: &'a str) -> TextId {
        *self.0.entry(text).or_insert_with(|| {
            self.1.push(text.into());
            self.1.len() as TextId - 1
        })
    }
}
