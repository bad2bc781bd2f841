//! A program's path through one game, and how its cells lie along the right path.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use gridstep_core::play::Frame;
use gridstep_core::traits::{Following, Stride};
use gridstep_core::{Launch, Point};
use gridstep_games::{Case, with_case};

use super::run::Run;
use super::trail::MAX_STEPS;

/// A piece goes one cell in a step, and a program need not show each. Cells further apart than this are a jump.
const MAX_GAP: u32 = 2;
/// Counting stops at this many jumps, which is enough to rule a path out.
const MAX_JUMPS: usize = 20;

/// A cell of a program's path, and the index of the visit that shows it.
#[derive(Clone, Copy, Debug)]
pub struct PathCell {
    pub at: Point,
    pub visit: usize,
}

/// One game as a program played it.
#[derive(Clone, Debug)]
pub struct Path {
    pub case: usize,
    pub launch: Option<Launch>,
    pub cells: Vec<PathCell>,
    /// All visits during the game, also those that are not the piece's.
    pub visits: Range<usize>,
}

/// The game by the rules. Entry 0 of each list is the start.
pub struct RightPath {
    pub frames: Vec<Frame>,
    strides: Vec<Stride>,
    size: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The path has all the cells that it must have.
    Complete,
    /// Its next cell is not the one of this step.
    LeavesAt(usize),
    /// It has more cells after the game's end.
    GoesOn,
    /// It ends where the piece first turns round, which is right if the program works out the rest.
    EndsAtReversal,
    EndsEarly,
}

/// A program's path, laid along the right one.
pub struct Aligned<'a> {
    pub path: &'a Path,
    /// A launch that the rules do not allow has none.
    pub right: Option<Rc<RightPath>>,
    /// The step of each of the path's first cells, as far as they are on the right path.
    pub steps: Vec<usize>,
    pub fit: Fit,
}

impl Fit {
    pub fn has_wrong_cell(self) -> bool {
        matches!(self, Self::LeavesAt(_) | Self::GoesOn)
    }
}

/// Counts how often a path goes further than a piece can in a step, other than through a wormhole.
pub fn jumps(case: &Case, cells: &[PathCell]) -> usize {
    let is_plain = |cell: &PathCell| with_case!(case, own => own.exit(cell.at)) == cell.at;
    let far = cells.windows(2).filter(|pair| pair[0].at.distance(pair[1].at) > MAX_GAP);
    far.take(MAX_JUMPS).filter(|pair| pair.iter().all(is_plain)).count()
}

impl RightPath {
    /// `expected_walls` says for each direction whether the program visits the wall that a piece going that way hits.
    pub fn of(case: &Case, launch: Option<Launch>, expected_walls: [bool; 4]) -> Option<Self> {
        let is_allowed = launch.is_none_or(|launch| case.can_launch_from(launch.at));
        let mut right =
            with_case!(case, own => Self::of_own(own, launch, case.size()).filter(|_| is_allowed))?;
        for step in 1..right.strides.len() {
            // A piece that turns round without leaving its cell need not visit that cell again.
            right.strides[step].is_optional |= right.strides[step - 1].reverses;
            right.strides[step].is_optional &=
                !right.wall_at(step).is_some_and(|direction| expected_walls[direction]);
        }
        Some(right)
    }

    fn of_own<G: Following>(own: &G, launch: Option<Launch>, size: u16) -> Option<Self> {
        let timeline = own.right_path(launch, MAX_STEPS)?;
        let step = |step| (timeline.frame(step), G::stride(timeline.events(step)));
        let (frames, strides) = (0..=timeline.last_step()).map(step).unzip();
        Some(Self { frames, strides, size })
    }

    pub fn last(&self) -> usize {
        self.frames.len() - 1
    }

    /// Whether every program that plays this step visits its cell.
    pub fn is_needed(&self, step: usize) -> bool {
        step > 0 && !self.strides[step].is_optional
    }

    /// Returns the first such step after this one, or the step after the last if there is none.
    pub fn next_needed(&self, step: usize) -> usize {
        (step + 1..=self.last()).find(|&next| self.is_needed(next)).unwrap_or(self.last() + 1)
    }

    pub fn reversals(&self) -> impl Iterator<Item = usize> {
        (1..=self.last()).filter(|&step| self.strides[step].reverses)
    }

    /// If the piece bounces off a wall in this step, returns the index of the direction in which it came.
    pub fn wall_at(&self, step: usize) -> Option<usize> {
        let is_wall = self.strides[step].reverses && !self.frames[step].entered.is_on_board(self.size);
        is_wall.then(|| self.frames[step - 1].direction as usize)
    }

    /// Returns the step of each cell as far as they are on this path, and how the rest fits.
    pub fn align(&self, cells: &[PathCell]) -> (Vec<usize>, Fit) {
        let (mut steps, mut step) = (Vec::with_capacity(cells.len()), 0);
        for cell in cells {
            let is_there =
                |&step: &usize| cell.at == self.frames[step].entered || cell.at == self.frames[step].at;
            let Some(next) = (step..=self.next_needed(step).min(self.last())).find(is_there) else {
                return (steps, self.fit_of_wrong_cell(step, cell.at));
            };
            step = next;
            steps.push(step);
        }
        let is_at = |reversal: usize| step <= reversal + 1 && self.next_needed(step) > reversal;
        let early =
            if self.reversals().next().is_some_and(is_at) { Fit::EndsAtReversal } else { Fit::EndsEarly };
        (steps, if self.next_needed(step) > self.last() { Fit::Complete } else { early })
    }

    /// For a program that is as far as `step`, and next visits a cell that is not on this path.
    fn fit_of_wrong_cell(&self, step: usize, cell: Point) -> Fit {
        let Frame { at, direction, .. } = self.frames[step];
        // It may have come back from a wall that it need not show. Then its mistake is in the step after that.
        let may_hide_wall =
            step < self.last() && !self.is_needed(step + 1) && self.strides[step + 1].reverses;
        let next = if may_hide_wall && cell == at.neighbour(direction.reversed()) {
            self.next_needed(step)
        } else {
            step + 1
        };
        if next > self.last() { Fit::GoesOn } else { Fit::LeavesAt(next) }
    }
}

impl<'a> Aligned<'a> {
    pub fn new(run: &Run, path: &'a Path) -> Self {
        let right = run.right_path(path.case, path.launch);
        let (steps, mut fit) =
            right.as_ref().map_or((Vec::new(), Fit::Complete), |right| right.align(&path.cells));
        // A program may work out one more move before it sees that the ball is back at its start.
        let rest = &path.cells[steps.len()..];
        let ends_at_start =
            path.launch.is_some() && right.as_ref().is_some_and(|right| !right.is_needed(right.last()));
        if fit == Fit::GoesOn && ends_at_start && rest.iter().all(|cell| cell.at == rest[0].at) {
            fit = Fit::Complete;
        }
        Self { path, right, steps, fit }
    }

    /// The last step of the right game.
    pub fn last(&self) -> usize {
        self.right.as_ref().map_or(0, |right| right.last())
    }

    /// The last step of the right game whose cell the program has visited.
    pub fn reached(&self) -> usize {
        self.steps.last().copied().unwrap_or(0)
    }

    pub fn has_visited(&self, step: usize) -> bool {
        self.steps.binary_search(&step).is_ok()
    }

    pub fn has_moved(&self) -> bool {
        self.path.cells.iter().any(|cell| self.path.launch.is_none_or(|launch| launch.at != cell.at))
    }

    pub fn is_skipped(&self) -> bool {
        !self.has_moved() && self.fit != Fit::Complete
    }

    pub fn is_wrong(&self) -> bool {
        self.has_moved() && (self.fit.has_wrong_cell() || self.fit == Fit::EndsEarly)
    }

    pub fn cell_count(&self) -> usize {
        self.path.cells.iter().map(|cell| cell.at).collect::<HashSet<_>>().len()
    }

    /// Returns the step in which the piece first turns round, and the direction of the wall if that is at one.
    pub fn first_reversal(&self) -> Option<(usize, Option<usize>)> {
        let right = self.right.as_ref()?;
        right.reversals().next().map(|step| (step, right.wall_at(step)))
    }

    /// Returns the line of the test that ends the game after the path's last cell, if the program has one there.
    pub fn ending_test(&self, run: &Run) -> Option<u32> {
        let last = self.path.cells.last().map_or(self.path.visits.start, |cell| cell.visit);
        run.leaving_test(last, self.path.visits.end)
    }
}
