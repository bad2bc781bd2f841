//! Which steps of a recording get a frame, and which array and stride a replay starts with.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{Array, Recording, Step, StepKind};

/// A loop is one of the main ones if it covers at least this part of the steps that the longest covers.
const MAIN_LOOP_PART: f64 = 0.6;
/// With fewer rounds that change the array, a loop would show too little.
const MIN_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Stride {
    /// A frame for each step that changes the array.
    Changes,
    EveryLine,
    /// A frame each time that this line is reached.
    Line {
        line: u32,
    },
}

/// The rounds of one loop.
#[derive(Default)]
struct Rounds {
    first: usize,
    last: usize,
    count: usize,
    /// How many of them change the array, and how many steps had changed it when the last began.
    changing: usize,
    changes_before: usize,
}

/// Counts the rounds of the loop on each line.
fn round_counts(steps: &[Step]) -> BTreeMap<u32, usize> {
    let mut counts = BTreeMap::new();
    steps
        .iter()
        .filter(|step| step.kind == StepKind::Round)
        .for_each(|step| *counts.entry(step.line).or_default() += 1);
    counts
}

impl Recording {
    pub(super) fn changes_array(&self, step: usize, array: &Array) -> bool {
        self.changes.of_step(step).iter().any(|change| array.cells().contains(&change.cell))
    }

    /// Returns the steps that get a frame. The last step always does.
    pub fn frames(&self, stride: Stride, array: usize) -> Vec<u32> {
        let has_frame = |&step: &usize| match stride {
            _ if step + 1 == self.steps.len() => true,
            Stride::Changes => self.changes_array(step, &self.arrays[array]),
            Stride::EveryLine => true,
            Stride::Line { line } => self.is_start_of(step, line),
        };
        (0..self.steps.len()).filter(has_frame).map(|step| step as u32).collect()
    }

    /// Whether a line is reached in this step. A loop and its body on one line count once for each round.
    pub fn is_start_of(&self, step: usize, line: u32) -> bool {
        let (own, before) = (self.steps[step], step.checked_sub(1).map(|before| self.steps[before]));
        let has_details = self.details_end.is_none_or(|end| step <= end as usize);
        own.line == line
            && match own.kind {
                StepKind::Round => true,
                StepKind::Statement => before.is_none_or(|before| before.line != line),
                StepKind::Continued => !has_details,
            }
    }

    /// Lists the lines of the loops that go round more than once.
    pub fn loop_lines(&self) -> Vec<u32> {
        round_counts(&self.steps).into_iter().filter(|&(_, count)| count > 1).map(|(line, _)| line).collect()
    }

    /// Returns the line of the outermost loop that goes on in the last half of the recording.
    pub fn endless_loop(&self) -> Option<u32> {
        let late = &self.steps[self.steps.len() / 2..];
        let counts = round_counts(late).into_iter().filter(|&(_, count)| count >= MIN_ROUNDS);
        counts.min_by_key(|&(_, count)| count).map(|(line, _)| line)
    }

    /// Returns the array to show first: a large one that still changes when the program is half done, if there is one.
    pub fn main_array(&self) -> usize {
        let area = |array: &Array| array.shape()[1] * array.shape()[2];
        let largest = self.arrays.iter().map(area).max().unwrap_or(0);
        let late_changes = &self.changes.items[self.changes.count_before(self.steps.len() / 2)..];
        let changes_late =
            |array: &Array| late_changes.iter().any(|change| array.cells().contains(&change.cell));
        let large = || (0..self.arrays.len()).filter(|&index| 3 * area(&self.arrays[index]) >= largest);
        large().find(|&index| changes_late(&self.arrays[index])).or(large().next()).unwrap_or(0)
    }

    /// Returns the stride to start with: the outermost of the loops that do most of the work and change the array.
    pub fn main_stride(&self, array: usize) -> Stride {
        if !self.labels.is_empty() {
            return Stride::EveryLine;
        }
        let (mut loops, mut changes) = (HashMap::<u32, Rounds>::new(), 0);
        for (index, step) in self.steps.iter().enumerate() {
            if step.kind == StepKind::Round {
                let rounds = loops.entry(step.line).or_insert(Rounds {
                    first: index,
                    changes_before: changes,
                    ..Rounds::default()
                });
                rounds.changing += usize::from(changes > rounds.changes_before);
                (rounds.last, rounds.count, rounds.changes_before) = (index, rounds.count + 1, changes);
            }
            changes += usize::from(self.changes_array(index, &self.arrays[array]));
        }
        // The end of a loop is not recorded, so its last round is taken to be as long as the others.
        loops.retain(|_, rounds| rounds.changing + 1 >= MIN_ROUNDS);
        let covered = |rounds: &Rounds| {
            (rounds.last - rounds.first) as f64 * rounds.count as f64 / (rounds.count - 1) as f64
        };
        let longest = loops.values().map(covered).fold(0.0, f64::max);
        let main_loops = loops.iter().filter(|(_, rounds)| covered(rounds) >= MAIN_LOOP_PART * longest);
        main_loops
            .min_by_key(|(_, rounds)| (rounds.count, rounds.first))
            .map_or(Stride::Changes, |(&line, _)| Stride::Line { line })
    }
}
