//! Shows one array of a recording, frame by frame. The page and the command both use it.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use gridstep_core::Phrase;
use serde::Serialize;

use super::{Array, NO_CELL, Place, Recording, Stride, TextId};

/// A frame marks at most this many cells of each kind. More could not be told apart.
const MAX_MARKS: usize = 2_000;
/// A frame has at most this many bytes from the end of the output.
const MAX_OUTPUT_SHOWN: usize = 4_000;

pub struct Replay {
    pub recording: Recording,
    array: usize,
    stride: Stride,
    /// The step of each frame.
    frames: Vec<u32>,
    /// The value of each cell after the first `applied` changes. A seek goes forwards or backwards from there.
    values: Vec<TextId>,
    applied: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecordedFrame {
    pub step: u32,
    /// The line that has just run, or 0.
    pub line: u32,
    pub sentence: Phrase,
    /// The cells of the shown array that have changed since the frame before.
    pub changed: Vec<[u32; 3]>,
    /// Those that this step reads.
    pub read: Vec<[u32; 3]>,
    /// The indices of all arrays that have changed since the frame before.
    pub changed_arrays: Vec<usize>,
    pub variables: Vec<RecordedVariable>,
    /// The name of a variable that holds a queue of cells, and those cells.
    pub queue: Option<(String, Vec<[u32; 3]>)>,
    /// The end of what the program has printed so far.
    pub output: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecordedVariable {
    pub name: String,
    pub value: String,
    pub has_changed: bool,
}

impl Replay {
    /// The recording must have an array and a step.
    pub fn new(recording: Recording) -> Self {
        let (array, values) = (recording.main_array(), vec![NO_CELL; recording.cell_count()]);
        let stride = recording.main_stride(array);
        Self { frames: recording.frames(stride, array), recording, array, stride, values, applied: 0 }
    }

    pub fn array_index(&self) -> usize {
        self.array
    }

    pub fn array(&self) -> &Array {
        &self.recording.arrays[self.array]
    }

    pub fn stride(&self) -> Stride {
        self.stride
    }

    /// The step of each frame.
    pub fn frames(&self) -> &[u32] {
        &self.frames
    }

    /// `extra_step` gets a frame even if the stride gives it none.
    pub fn show(&mut self, array: usize, stride: Stride, extra_step: Option<u32>) {
        (self.array, self.stride) = (array.min(self.recording.arrays.len() - 1), stride);
        self.frames = self.recording.frames(stride, self.array);
        if let Some(step) = extra_step.filter(|&step| (step as usize) < self.recording.steps.len())
            && let Err(index) = self.frames.binary_search(&step)
        {
            self.frames.insert(index, step);
        }
    }

    /// Returns the value of every cell of every array in a frame.
    pub fn values(&mut self, frame: usize) -> &[TextId] {
        let wanted = self.recording.changes.count_before(self.steps_of(frame).end);
        let changes = &self.recording.changes.items[wanted.min(self.applied)..wanted.max(self.applied)];
        if wanted > self.applied {
            changes.iter().for_each(|change| self.values[change.cell as usize] = change.after);
        } else {
            changes.iter().rev().for_each(|change| self.values[change.cell as usize] = change.before);
        }
        self.applied = wanted;
        &self.values
    }

    /// Returns the values of one layer of the shown array in a frame, row by row.
    pub fn layer(&mut self, frame: usize, layer: u32) -> impl Iterator<Item = TextId> {
        let array = self.array().clone();
        let [layers, rows, columns] = array.shape().map(|length| length as usize);
        let (first, gap) = if array.has_layers_last {
            (layer as usize, layers)
        } else {
            (layer as usize * rows * columns, 1)
        };
        let values = &self.values(frame)[array.first_cell as usize..][..array.cell_count()];
        values.iter().skip(first).step_by(gap.max(1)).take(rows * columns).copied()
    }

    /// The steps since the frame before, ending with the frame's own.
    pub(super) fn steps_of(&self, frame: usize) -> Range<usize> {
        let frame = frame.min(self.frames.len() - 1);
        frame.checked_sub(1).map_or(0, |before| self.frames[before] as usize + 1)
            ..self.frames[frame] as usize + 1
    }

    pub fn frame(&mut self, frame: usize) -> RecordedFrame {
        self.values(frame);
        let (steps, recording, cells) = (self.steps_of(frame), &self.recording, self.array().cells());
        let (step, changes) = (steps.end - 1, &recording.changes);
        let changes = &changes.items[changes.count_before(steps.start)..changes.count_before(steps.end)];
        // A cell that has changed and changed back is not marked, and neither is a new one.
        let mut earlier = HashMap::new();
        for change in
            changes.iter().rev().filter(|change| cells.contains(&change.cell) && change.before != NO_CELL)
        {
            earlier.insert(change.cell, change.before);
        }
        let differing = earlier.into_iter().filter(|&(cell, before)| before != self.values[cell as usize]);
        let changed: BTreeSet<u32> = differing.map(|(cell, _)| cell).collect();
        let read = recording.reads.of_step(step).iter().filter(|cell| cells.contains(cell));
        let has_changed = |&index: &usize| {
            changes.iter().any(|change| recording.arrays[index].cells().contains(&change.cell))
        };
        let variables = self.variables(steps);
        RecordedFrame {
            step: step as u32,
            line: recording.steps[step].line,
            sentence: self.sentence(frame, changed.len(), &self.values),
            changed: changed.iter().take(MAX_MARKS).map(|&cell| self.array().place_of(cell)).collect(),
            read: read.take(MAX_MARKS).map(|&cell| self.array().place_of(cell)).collect(),
            changed_arrays: (0..recording.arrays.len()).filter(has_changed).collect(),
            queue: variables
                .iter()
                .rev()
                .find_map(|each| Some((each.name.clone(), self.cells_in(&each.value)?))),
            variables,
            output: self.output_after(step).into(),
        }
    }

    fn variables(&self, steps: Range<usize>) -> Vec<RecordedVariable> {
        let Recording { variables, texts, .. } = &self.recording;
        let first_new = variables.count_before(steps.start);
        let mut latest: Vec<(TextId, TextId, bool)> = Vec::new();
        for (index, &(name, value)) in variables.items[..variables.count_before(steps.end)].iter().enumerate()
        {
            match latest.iter_mut().find(|known| known.0 == name) {
                Some(known) => *known = (name, value, index >= first_new),
                None => latest.push((name, value, index >= first_new)),
            }
        }
        let variable = |(name, value, has_changed): (TextId, TextId, bool)| RecordedVariable {
            name: texts[name as usize].clone(),
            value: texts[value as usize].clone(),
            has_changed,
        };
        latest.into_iter().filter(|each| each.1 != NO_CELL).map(variable).collect()
    }

    /// Reads a value such as `[(1, 2), (3, 4)]` as cells of the shown array. An entry may have more numbers after its
    /// row and column. Returns `None` if any entry is no such cell.
    fn cells_in(&self, value: &str) -> Option<Vec<Place>> {
        let [_, rows, columns] = self.array().shape();
        let cell = |entry: &str| {
            let mut numbers = entry.split([',', ')', ']']).map(|word| word.trim().parse::<u32>().ok());
            Some([
                0,
                numbers.next()?.filter(|&row| row < rows)?,
                numbers.next()?.filter(|&column| column < columns)?,
            ])
        };
        let entries =
            value.strip_prefix('[').filter(|_| self.array().lengths.len() == 2)?.split(['(', '[']).skip(1);
        entries.map(cell).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
    }

    fn output_after(&self, step: usize) -> &str {
        let Recording { output, printed, steps, .. } = &self.recording;
        let marked =
            printed.items[..printed.count_before(step + 1)].last().map_or(0, |&length| length as usize);
        let text = if step + 1 == steps.len() { output } else { output.get(..marked).unwrap_or_default() };
        (text.len().saturating_sub(MAX_OUTPUT_SHOWN)..)
            .find_map(|start| text.get(start..))
            .unwrap_or_default()
    }
}
