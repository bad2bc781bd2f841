//! Smaller versions of a failing input, all within the judges' limits.
//!
//! The shrinker goes round a list of reductions, boldest first, and ends after a whole round in which
//! none was accepted. Then no single case, line or piece can be removed.

use std::ops::Range;

use gridstep_core::Point;
use gridstep_core::random::Random;
use gridstep_core::traits::{Shrinking, chunks, halvings};
use gridstep_games::text::write_cases;
use gridstep_games::{Case, with_case};

#[derive(Clone, Debug)]
enum Reduction {
    KeepCase(usize),
    DropCases(Range<usize>),
    /// Takes out so many rows from `at.row` on, and as many columns from `at.column` on.
    Lines {
        case: usize,
        at: Point,
        count: u16,
    },
    /// Makes this one of the cuts that the case's game offers.
    Cut {
        case: usize,
        cut: usize,
    },
}

#[derive(Default)]
pub struct Shrinker {
    input: Vec<Case>,
    reductions: Vec<Reduction>,
    next: usize,
    /// How many reductions are left in this round.
    untried: usize,
}

impl Shrinker {
    /// `suspect` is the case to try alone first.
    pub fn new(input: Vec<Case>, suspect: usize) -> Self {
        let mut reductions = reductions(&input);
        if input.len() > 1 {
            reductions
                .splice(0..0, [Reduction::KeepCase(suspect), Reduction::DropCases(suspect + 1..input.len())]);
        }
        Self { input, untried: reductions.len(), reductions, next: 0 }
    }

    /// Goes on from a smaller input that still fails.
    pub fn accept(&mut self, input: Vec<Case>) {
        let sizes = |input: &[Case]| input.iter().map(Case::size).collect::<Vec<_>>();
        // After a small cut, stay near it: the bold ones have only just failed.
        let next = if sizes(&input) == sizes(&self.input) { self.next.saturating_sub(2) } else { 0 };
        let reductions = reductions(&input);
        *self = Self { input, untried: reductions.len(), reductions, next };
    }

    /// A smaller input, for those who cannot ask after each step whether it still fails: the boldest of a few.
    pub fn at_random(&self, keeps_sizes: bool, random: &mut Random) -> Option<Vec<Case>> {
        let is_allowed =
            |reduction: &&Reduction| !(keeps_sizes && matches!(reduction, Reduction::Lines { .. }));
        let allowed: Vec<_> = self.reductions.iter().filter(is_allowed).collect();
        let count = u32::try_from(allowed.len()).ok().filter(|&count| count > 0)?;
        let drawn = (0..12).filter_map(|_| {
            // The bold ones come first, and are few.
            let bound = if random.chance(50) { count >> random.below(count.ilog2() + 1) } else { count };
            self.apply(allowed[random.below(bound) as usize])
        });
        drawn.min_by_key(|input| write_cases(input).len())
    }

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
        let is_allowed = !input.is_empty() && input.iter().all(is_fair);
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

/// Within the judge's limits, and such as it gives.
pub fn is_fair(case: &Case) -> bool {
    case.outside_judge().is_none() && with_case!(case, typed => typed.is_fair())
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

/// Where to take out how many lines, most first.
fn lines(case: &Case) -> Vec<(Point, u16)> {
    let (size, smallest) = (case.size(), case.game().sizes());
    let mut cuts = Vec::new();
    for count in halvings(usize::from(size).saturating_sub(smallest.min as usize)).map(|count| count as u16) {
        let last = size + 1 - count;
        let mut starts = if size <= 8 { (1..=last).rev().collect() } else { vec![last, last.div_ceil(2), 1] };
        starts.dedup();
        let places = starts.iter().flat_map(|&row| starts.iter().map(move |&column| Point::new(row, column)));
        cuts.extend(places.filter(|at| count == 1 || at.row == at.column).map(|at| (at, count)));
    }
    cuts
}
