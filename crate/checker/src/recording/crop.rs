//! Measures the arrays of a trace, and finds the part of each that is in use.
//!
//! Programs often declare `int map[1001][1001]` and use a corner of it. They may also fill or copy all of it, so a site
//! that goes over nearly the whole array says nothing about the part in use, and is ignored.

use std::collections::HashMap;

use super::trace::{Event, Trace};
use super::{by_role, indices_at, offset};

/// Shorter lengths are shown whole.
const MIN_CROPPED_LENGTH: u32 = 11;
/// A length is fixed if it is at most this much above a number in the source, as in `MAX + 5`.
const MAX_PADDING: u32 = 10;
/// A site has gone over the whole array if it has touched this part of the cells, and come this near to each end.
const SWEPT_PART: f64 = 0.8;
/// The last of three dimensions counts the layers if it is no longer than this, and shorter than the first.
const MAX_LAST_LAYERS: u32 = 64;

/// One array of a trace.
#[derive(Default)]
pub struct Measured {
    /// The greatest lengths that it has had.
    pub lengths: Vec<u32>,
    /// The lengths of the part that is shown.
    pub shown: Vec<u32>,
    pub has_layers_last: bool,
    /// It is a built-in array of C, which has had these lengths from its start.
    is_block: bool,
}

/// The cells that one site has read, or to which it has written one value.
#[derive(Default)]
struct Touched {
    count: usize,
    lengths: [u32; 3],
}

/// Returns the measures of each array, by its number.
pub fn measure(trace: &Trace) -> Vec<Measured> {
    let mut arrays: Vec<Measured> = Vec::new();
    let mut touched: HashMap<(usize, usize, &str), Touched> = HashMap::new();
    for event in trace.events() {
        let Some(number) = event.array() else { continue };
        let is_next = number == arrays.len();
        match (event.letter, arrays.get_mut(number)) {
            (b'a', None) if is_next && (2..=3).contains(&event.path().len()) => {
                arrays.push(Measured {
                    lengths: event.path().iter().map(|&length| to_length(length)).collect(),
                    is_block: event.path()[0] > 0,
                    ..Measured::default()
                });
            }
            (b'w' | b'f' | b'r', Some(array)) if event.path().len() == array.lengths.len() => {
                let Some(reach) = array.reach_of(&event) else { continue };
                let value = if event.letter == b'r' { "" } else { event.text };
                let group = touched.entry((number, event.site(), value)).or_default();
                group.count += if event.letter == b'r' { 1 } else { event.run_length() };
                group.lengths.iter_mut().zip(reach).for_each(|(length, reach)| *length = reach.max(*length));
            }
            _ => {}
        }
    }
    let planes: Vec<Vec<u32>> =
        arrays.iter().filter(|array| array.lengths.len() == 2).map(|array| array.lengths.clone()).collect();
    arrays.iter_mut().for_each(|array| array.has_layers_last = has_layers_last(&array.lengths, &planes));

    let is_fixed = |length: u32| {
        let is_near = |&number: &u32| {
            number >= MIN_CROPPED_LENGTH - 1
                && (number..=number.saturating_add(MAX_PADDING)).contains(&length)
        };
        length >= MIN_CROPPED_LENGTH && trace.source_map.numbers.iter().any(is_near)
    };
    // Arrays of one size are cropped alike, so that `visited` is as large as `map`.
    let mut used: HashMap<(usize, u32), u32> = HashMap::new();
    for (&(number, ..), group) in &touched {
        let array = &arrays[number];
        if !array.is_swept_by(group) {
            for (axis, (&length, &reach)) in array.lengths.iter().zip(&group.lengths).enumerate() {
                let longest = used.entry((array.role_of(axis), length)).or_default();
                *longest = reach.max(*longest);
            }
        }
    }
    for array in &mut arrays {
        let shown = |(axis, &length): (usize, &u32)| {
            used.get(&(array.role_of(axis), length)).copied().filter(|_| is_fixed(length)).unwrap_or(length)
        };
        array.shown = array.lengths.iter().enumerate().map(shown).collect();
    }
    arrays
}

/// Lengths are capped, so that the product of three of them cannot overflow.
fn to_length(number: i64) -> u32 {
    number.clamp(0, 1 << 20) as u32
}

/// Programs put the layers first or last. The other two lengths are usually those of the board.
fn has_layers_last(lengths: &[u32], planes: &[Vec<u32>]) -> bool {
    let &[first, _, last] = lengths else { return false };
    let is_plane = |part: &[u32]| planes.iter().any(|plane| plane == part);
    match (is_plane(&lengths[..2]), is_plane(&lengths[1..])) {
        (true, false) => true,
        (false, true) => false,
        _ => last <= first && last < lengths[1] && last <= MAX_LAST_LAYERS,
    }
}

impl Measured {
    /// Returns the lengths that hold all cells of an event. A list that has grown makes the array larger.
    fn reach_of(&mut self, event: &Event) -> Option<Vec<u32>> {
        let (path, mut reach) =
            (event.path(), event.path().iter().map(|&index| to_length(index + 1)).collect::<Vec<_>>());
        if event.letter == b'r' {
            return offset(&self.lengths, path).map(|_| reach);
        }
        let (last, end) = (path.len() - 1, to_length(path[path.len() - 1] + event.run_length() as i64));
        // Only in a block can a run go on in the next row.
        let run_end = offset(&self.lengths, path).map(|start| start + event.run_length());
        match run_end.filter(|_| self.is_block && end > self.lengths[last]) {
            Some(run_end) => {
                let end_path = indices_at(&self.lengths, run_end - 1);
                let axis = (0..last).find(|&axis| end_path[axis] != path[axis]).unwrap_or(0);
                reach[axis] = to_length(end_path[axis] + 1);
                reach[axis + 1..].copy_from_slice(&self.lengths[axis + 1..]);
            }
            None => reach[last] = end,
        }
        self.lengths.iter_mut().zip(&reach).for_each(|(length, &reach)| *length = reach.max(*length));
        Some(reach)
    }

    fn is_swept_by(&self, group: &Touched) -> bool {
        let is_most = |part: f64, whole: f64| part >= SWEPT_PART * whole;
        // A site may fill one layer at a time.
        let [_, rows, columns] = by_role(&self.lengths, self.has_layers_last, 1).map(f64::from);
        let [_, reached_rows, reached_columns] =
            by_role(&group.lengths[..self.lengths.len()], self.has_layers_last, 1).map(f64::from);
        is_most(reached_rows, rows)
            && is_most(reached_columns, columns)
            && is_most(group.count as f64, rows * columns)
    }

    /// Returns 0 for the dimension that counts the layers, 1 for the rows and 2 for the columns.
    fn role_of(&self, axis: usize) -> usize {
        let axes = by_role(&[0, 1, 2][..self.lengths.len()], self.has_layers_last, usize::MAX);
        axes.iter().position(|&each| each == axis).unwrap_or(0)
    }
}
