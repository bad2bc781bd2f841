//! Turns a trace into a recording.
//!
//! A trace follows each array that the program makes, and a recording follows each name. When a name gets another
//! array, as in `map = rotate(map)`, the cells that differ count as changes.

use std::collections::HashMap;

use super::crop::{Measured, measure};
use super::trace::{Event, Trace};
use super::words::RecordingError;
use super::{
    Array, Change, End, MAX_CELL_CHANGES, MAX_CELLS, NO_CELL, Recording, Step, StepKind, TextId, Texts,
    indices_at, offset,
};
use crate::hunt::judge::{Ending, RunResult};

/// Building stops after looking at this many cells, which takes a few seconds.
const MAX_WORK: usize = 200_000_000;

/// A cell's value, and the line that last changed it, or 0 if none has since the cell was made.
type Written = (TextId, u32);

/// A recording, with what each cell holds at its end.
pub struct Built {
    pub recording: Recording,
    pub last_values: Vec<Written>,
}

impl Trace<'_> {
    /// Makes the recording, if the copy did what the program did in its `original` run.
    pub fn record(&self, original: &RunResult) -> Result<Built, RecordingError> {
        if !self.agrees_with(original) {
            return Err(RecordingError::Differs);
        }
        let mut built = self.record_until(usize::MAX);
        let recording = &mut built.recording;
        recording.end = match original.ending {
            Ending::TimedOut | Ending::Flooded => End::Endless,
            _ if self.is_cut() || recording.end == End::Cut => End::Cut,
            Ending::Crashed | Ending::TooDeep => End::Crashed,
            Ending::Finished => End::Finished,
        };
        if original.output.starts_with(&recording.output) {
            recording.output.clone_from(&original.output);
        }
        if recording.arrays.is_empty() { Err(RecordingError::NoArray) } else { Ok(built) }
    }

    /// Makes a recording of the first `count` events.
    pub fn record_until(&self, count: usize) -> Built {
        let measured = measure(self);
        let (arrays, names) = named_arrays(self, &measured);
        let recording = Recording { arrays, output: self.output_parts().collect(), ..Recording::default() };
        let mut builder = Builder {
            cells: vec![(NO_CELL, 0); recording.cell_count()],
            bound: vec![None; recording.arrays.len()],
            instances: HashMap::new(),
            printed_lengths: Box::new(self.output_parts().scan(0, |length, part| {
                *length += part.len() as u32;
                Some(*length)
            })),
            texts: Texts::new(),
            work: 0,
            recording,
            measured: &measured,
            names,
        };
        for event in self.events().take(count) {
            let site = &self.sites[event.site()];
            builder.add(&event, site.line, site.is_loop());
            if builder.work > MAX_WORK || builder.recording.changes.items.len() > MAX_CELL_CHANGES {
                builder.recording.end = End::Cut;
                break;
            }
        }
        builder.current_step(0);
        Built {
            recording: Recording { texts: builder.texts.1, ..builder.recording },
            last_values: builder.cells,
        }
    }
}

/// Lists the names that stand for an array with cells, in the order in which they first do. Also returns each one's
/// index, by its name and its number of dimensions.
fn named_arrays<'a>(
    trace: &Trace<'a>,
    measured: &[Measured],
) -> (Vec<Array>, HashMap<(&'a str, usize), usize>) {
    let (mut arrays, mut names) = (Vec::<Array>::new(), HashMap::new());
    for event in trace.events().filter(|event| event.letter == b'n') {
        let Some(own) =
            event.array().and_then(|number| measured.get(number)).filter(|own| !own.shown.contains(&0))
        else {
            continue;
        };
        let index = *names.entry((event.text, own.shown.len())).or_insert(arrays.len());
        if index == arrays.len() {
            let (name, lengths) = (event.text.into(), own.shown.clone());
            arrays.push(Array {
                name,
                lengths,
                has_layers_last: own.has_layers_last,
                is_cropped: false,
                first_cell: 0,
            });
        }
        arrays[index]
            .lengths
            .iter_mut()
            .zip(&own.shown)
            .for_each(|(length, &other)| *length = other.max(*length));
        arrays[index].is_cropped |= own.shown != own.lengths;
    }
    let mut count = 0;
    for array in &mut arrays {
        // An array that does not fit loses its last rows or layers.
        let per_index = array.lengths[1..].iter().map(|&length| u64::from(length)).product::<u64>();
        let room = ((MAX_CELLS - count) as u64 / per_index) as u32;
        (array.is_cropped, array.first_cell) = (array.is_cropped || room < array.lengths[0], count as u32);
        array.lengths[0] = array.lengths[0].min(room);
        count += array.cell_count();
    }
    (arrays, names)
}

struct Builder<'a> {
    recording: Recording,
    texts: Texts<'a>,
    measured: &'a [Measured],
    names: HashMap<(&'a str, usize), usize>,
    /// The cells of each of the program's arrays that still exists, by its number.
    instances: HashMap<usize, Vec<Written>>,
    /// For each of the recording's arrays, the number of the program's array that its name stands for.
    bound: Vec<Option<usize>>,
    cells: Vec<Written>,
    printed_lengths: Box<dyn Iterator<Item = u32> + 'a>,
    work: usize,
}

impl<'a> Builder<'a> {
    fn add(&mut self, event: &Event<'a>, line: u32, is_loop: bool) {
        let number = event.array().filter(|&number| number < self.measured.len());
        match (event.letter, number) {
            (b'l', _) => self
                .recording
                .steps
                .push(Step { line, kind: if is_loop { StepKind::Round } else { StepKind::Statement } }),
            (b'r', Some(number)) => {
                for cell in self.cells_showing(number, event.path()) {
                    let step = self.current_step(line);
                    self.recording.reads.push(step, cell);
                }
            }
            (b'a', Some(number)) => {
                let count =
                    self.measured[number].shown.iter().map(|&length| u64::from(length)).product::<u64>();
                let count = count.min(MAX_CELLS as u64) as usize;
                self.work += count;
                self.instances.insert(number, vec![(NO_CELL, 0); count]);
            }
            (b'w' | b'f', Some(number)) => self.write_run(number, event, line),
            (b's', Some(number)) => self.shorten(number, event.path(), line),
            (b'n', _) => self.bind(event.text, number, line),
            (b'x', Some(number)) => drop(self.instances.remove(&number)),
            (b'v', _) => {
                let (name, text) = event.text.split_once('\t').unwrap_or((event.text, ""));
                let (step, variable) = (self.current_step(0), (self.texts.id(name), self.texts.id(text)));
                self.recording.variables.push(step, variable);
            }
            (b'o', _) => {
                let (step, length) = (self.current_step(line), self.printed_lengths.next());
                length.into_iter().for_each(|length| self.recording.printed.push(step, length));
            }
            (b'd', _) => self.recording.details_end = Some(self.current_step(0) as u32),
            _ => {}
        }
    }

    /// Returns the step that an event of this line belongs to, and adds one if the last step is another line's. With
    /// the line 0 it returns the last step.
    fn current_step(&mut self, line: u32) -> usize {
        let steps = &mut self.recording.steps;
        if steps.last().is_none_or(|last| last.line != line && line > 0) {
            steps.push(Step { line, kind: StepKind::Continued });
        }
        steps.len() - 1
    }

    /// Returns the recording's cells that show a cell of one of the program's arrays, which can have several names.
    fn cells_showing(&self, number: usize, indices: &[i64]) -> Vec<u32> {
        let arrays =
            self.recording.arrays.iter().zip(&self.bound).filter(|(_, bound)| **bound == Some(number));
        arrays.filter_map(|(array, _)| array.cell(indices)).collect()
    }

    fn write_run(&mut self, number: usize, event: &Event<'a>, line: u32) {
        let Measured { lengths, shown, .. } = &self.measured[number];
        let Some(start) = offset(lengths, event.path()) else { return };
        let (run, value) = (start..start + event.run_length(), self.texts.id(event.text));
        let written = (value, if event.letter == b'w' { line } else { 0 });
        // A run can be far longer than the part that is shown.
        let shown_count = self.instances.get(&number).map_or(0, Vec::len);
        if run.len() <= shown_count {
            run.for_each(|at| self.write(number, &indices_at(lengths, at), written, line));
            return;
        }
        for indices in (0..shown_count).map(|at| indices_at(shown, at)) {
            if offset(lengths, &indices).is_some_and(|at| run.contains(&at)) {
                self.write(number, &indices, written, line);
            }
        }
    }

    /// Removes the cells of a list from a new length on. `path` leads to the list, and ends with that length.
    fn shorten(&mut self, number: usize, path: &[i64], line: u32) {
        let shown = &self.measured[number].shown;
        let first: Vec<i64> = path.iter().copied().chain([0; 3]).take(shown.len()).collect();
        let (Some(start), Some((_, list))) = (offset(shown, &first), path.split_last()) else { return };
        let rest = (start..self.instances.get(&number).map_or(0, Vec::len)).map(|at| indices_at(shown, at));
        for indices in rest.take_while(|indices| indices.starts_with(list)) {
            self.write(number, &indices, (NO_CELL, 0), line);
        }
    }

    fn write(&mut self, number: usize, indices: &[i64], written: Written, line: u32) {
        self.work += 1;
        let at = offset(&self.measured[number].shown, indices);
        let own = self.instances.get_mut(&number).zip(at).and_then(|(cells, at)| cells.get_mut(at));
        let Some(own) = own.filter(|own| own.0 != written.0) else { return };
        *own = written;
        for cell in self.cells_showing(number, indices) {
            self.show(cell, written, line);
        }
    }

    fn show(&mut self, cell: u32, (after, written_by): Written, line: u32) {
        let before = std::mem::replace(&mut self.cells[cell as usize], (after, written_by)).0;
        if before != after {
            // A change whose line is not known must not be put down to the line that ran last.
            if line == 0 && self.recording.steps.last().is_some_and(|last| last.line != 0) {
                self.recording.steps.push(Step { line, kind: StepKind::Continued });
            }
            let step = self.current_step(line);
            self.recording.changes.push(step, Change { cell, before, after, line: written_by });
        }
    }

    /// A name that no longer stands for any array keeps its last values.
    fn bind(&mut self, name: &'a str, number: Option<usize>, line: u32) {
        for depth in [2, 3] {
            let Some(&index) = self.names.get(&(name, depth)) else { continue };
            self.bound[index] = number.filter(|&number| self.measured[number].shown.len() == depth);
            let Some(number) = self.bound[index] else { continue };
            let (array, shown) = (self.recording.arrays[index].clone(), &self.measured[number].shown);
            let own = self.instances.remove(&number).unwrap_or_default();
            self.work += array.cell_count();
            for (at, cell) in array.cells().enumerate() {
                let at = if *shown == array.lengths { Some(at) } else { offset(shown, &array.indices(cell)) };
                self.show(cell, at.and_then(|at| own.get(at).copied()).unwrap_or((NO_CELL, 0)), line);
            }
            self.instances.insert(number, own);
        }
    }
}
