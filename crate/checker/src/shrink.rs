//! Makes smaller versions of a failing input, all within the judge's limits.
//!
//! The shrinker cycles through a list of reductions, starting with those that remove the most. It stops after a full
//! cycle in which none was accepted. At that point no single case, row and column, or piece can be removed.

use std::ops::Range;

use gridstep_core::Point;
use gridstep_core::random::Random;
use gridstep_core::traits::{Shrinking, chunks, halvings};
use gridstep_games::text::write_cases;
use gridstep_games::{Case, with_case};

/// After a reduction that keeps the board sizes, the shrinker moves back this far in its list instead of starting over,
/// because the large reductions at the start of the list have only just been rejected.
const STEPS_BACK: usize = 2;
/// [`Shrinker::at_random`] keeps the smallest of this many random reductions. More draws shrink faster, but give less
/// varied inputs.
const RANDOM_DRAWS: usize = 12;
/// Up to this board size, rows and columns are removed at every position. Larger boards have too many positions, so
/// only the start, the middle and the end are tried.
const MAX_SIZE_FOR_ALL_POSITIONS: u16 = 8;

/// One way to make an input smaller.
#[derive(Clone, Debug)]
enum Reduction {
    KeepCase(usize),
    DropCases(Range<usize>),
    /// Removes `count` rows starting at `at.row`, and `count` columns starting at `at.column`.
    Lines {
        case: usize,
        at: Point,
        count: u16,
    },
    /// Removes something from a board without changing its size. `cut` is an index into [`Shrinking::cuts`].
    Cut {
        case: usize,
        cut: usize,
    },
}

/// An iterator over smaller versions of an input. The caller tests each one, and calls [`Shrinker::accept`] if it still
/// fails.
#[derive(Default)]
pub struct Shrinker {
    input: Vec<Case>,
    reductions: Vec<Reduction>,
    next: usize,
    /// How many reductions are left to try in this cycle.
    untried: usize,
}

impl Shrinker {
    /// `suspect` is the index of the case most likely to cause the failure. That case is tried alone first.
    pub fn new(input: Vec<Case>, suspect: usize) -> Self {
        let mut reductions = reductions(&input);
        if input.len() > 1 {
            reductions
                .splice(0..0, [Reduction::KeepCase(suspect), Reduction::DropCases(suspect + 1..input.len())]);
        }
        Self { input, untried: reductions.len(), reductions, next: 0 }
    }

    /// Continues from a smaller input that still fails.
    pub fn accept(&mut self, input: Vec<Case>) {
        let sizes = |input: &[Case]| input.iter().map(Case::dimensions).collect::<Vec<_>>();
        let next = if sizes(&input) == sizes(&self.input) { self.next.saturating_sub(STEPS_BACK) } else { 0 };
        let reductions = reductions(&input);
        *self = Self { input, untried: reductions.len(), reductions, next };
    }

    /// Returns a random smaller input, or `None` if no draw gives one. This is for callers such as the Java kit, which
    /// cannot test after each step whether the input still fails. With `keeps_sizes`, no board gets smaller.
    pub fn at_random(&self, keeps_sizes: bool, random: &mut Random) -> Option<Vec<Case>> {
        let is_allowed =
            |reduction: &&Reduction| !(keeps_sizes && matches!(reduction, Reduction::Lines { .. }));
        let allowed: Vec<_> = self.reductions.iter().filter(is_allowed).collect();
        let count = u32::try_from(allowed.len()).ok().filter(|&count| count > 0)?;
        let drawn = (0..RANDOM_DRAWS).filter_map(|_| {
            // The large reductions are few and come first in the list, so half of the draws favour its start.
            let bound = if random.chance(50) { count >> random.below(count.ilog2() + 1) } else { count };
            self.apply(allowed[random.below(bound) as usize])
        });
        drawn.min_by_key(|input| write_cases(input).len())
    }

    /// Returns `None` if the reduction changes nothing, or gives an input that the judge would never use.
    fn apply(&self, reduction: &Reduction) -> Option<Vec<Case>> {
        let mut input = self.input.clone();
        match reduction {
            Reduction::KeepCase(index) => input = vec![input.swap_remove(*index)],
            Reduction::DropCases(range) => drop(input.drain(range.clone())),
            &Reduction::Lines { case, at, count } => {
                input[case] = with_case!(&input[case], typed => typed.without_lines(at, count)?.into());
            }
            &Reduction::Cut { case, cut } => {
                input[case] = with_case!(&input[case], typed => typed.cut(&typed.cuts()[cut])?.into());
            }
        }
        let is_allowed = !input.is_empty() && input.iter().all(judge_could_give);
        (is_allowed && input != self.input).then_some(input)
    }
}

impl Iterator for Shrinker {
    type Item = Vec<Case>;

    fn next(&mut self) -> Option<Vec<Case>> {
        loop {
            self.untried = self.untried.checked_sub(1)?;
            self.next = self.next % self.reductions.len() + 1;
            if let Some(input) = self.apply(&self.reductions[self.next - 1]) {
                return Some(input);
            }
        }
    }
}

/// Whether the judge could give this case. Its stated limits allow some cases that it never gives.
pub fn judge_could_give(case: &Case) -> bool {
    case.outside_judge().is_none() && with_case!(case, typed => typed.judge_could_give())
}

fn reductions(input: &[Case]) -> Vec<Reduction> {
    let mut all: Vec<Reduction> = chunks(input.len()).skip(1).map(Reduction::DropCases).collect();
    for (case, board) in input.iter().enumerate() {
        all.extend(lines(board).into_iter().map(|(at, count)| Reduction::Lines { case, at, count }));
    }
    for (case, board) in input.iter().enumerate() {
        all.extend(
            (0..with_case!(board, typed => typed.cuts().len())).map(|cut| Reduction::Cut { case, cut }),
        );
    }
    all
}

/// Lists where rows and columns can be removed and how many, with the largest counts first.
fn lines(case: &Case) -> Vec<(Point, u16)> {
    // A declared input removes its rows and columns in its own cuts.
    let size = if case.game().declaration().is_some() { 0 } else { case.size() };
    let smallest = case.game().sizes();
    let mut cuts = Vec::new();
    for count in halvings(usize::from(size).saturating_sub(smallest.min as usize)).map(|count| count as u16) {
        let last = size + 1 - count;
        let mut starts = if size <= MAX_SIZE_FOR_ALL_POSITIONS {
            (1..=last).rev().collect()
        } else {
            vec![last, last.div_ceil(2), 1]
        };
        starts.dedup();
        let places = starts.iter().flat_map(|&row| starts.iter().map(move |&column| Point::new(row, column)));
        cuts.extend(places.filter(|at| count == 1 || at.row == at.column).map(|at| (at, count)));
    }
    cuts
}
