//! Smaller versions of a failing input, all within the judges' limits.
//!
//! The shrinker goes round a list of reductions, boldest first, and ends after a whole round in which
//! none was accepted. Then no single case, apple, turn or block can be removed.

use crate::limits::JudgeLimit;
use std::ops::Range;

use crate::edit::{self, Edit};
use crate::pinball::{Cell, Layout};
use crate::snake::{Setup, Snake, Turn};
use crate::{Case, Game, Point};

#[derive(Clone, Debug)]
enum Reduction {
    KeepCase(usize),
    DropCases(Range<usize>),
    Within(usize, Cut),
}

#[derive(Clone, Debug)]
enum Cut {
    /// Takes out so many rows from `at.row` on, and as many columns from `at.column` on.
    Lines { at: Point, count: u16 },
    /// Empties these cells, counting only those that are not empty; or removes these apples.
    Pieces(Range<usize>),
    /// Removes these turns, and perhaps the time they took.
    Turns { range: Range<usize>, closes_gap: bool },
    /// Makes a turn and all after it earlier.
    Time { turn: usize, by: u32 },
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

    fn apply(&self, reduction: &Reduction) -> Option<Vec<Case>> {
        let mut input = self.input.clone();
        match reduction {
            Reduction::KeepCase(index) => input = vec![input.swap_remove(*index)],
            Reduction::DropCases(range) => drop(input.drain(range.clone())),
            Reduction::Within(index, cut) => {
                input[*index] = match &input[*index] {
                    Case::Pinball(layout) => cut_layout(layout, cut)?,
                    Case::Snake(setup) => Case::Snake(cut_setup(setup, cut)?),
                };
            }
        }
        let is_allowed = !input.is_empty() && input.iter().all(|case| case.outside_judge().is_none());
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

/// `count`, half of it, and so on down to 1.
fn halvings(count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(count).filter(|&count| count > 0), |&count| {
        (count > 1).then(|| count.div_ceil(2))
    })
}

/// The whole of `0..count`, then its halves, and so on down to single items.
fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(count)
        .flat_map(move |length| (0..count).step_by(length).map(move |start| start..count.min(start + length)))
}

fn reductions(input: &[Case]) -> Vec<Reduction> {
    let mut all: Vec<Reduction> = chunks(input.len()).skip(1).map(Reduction::DropCases).collect();
    for stage in [size_cuts, content_cuts] {
        for (index, case) in input.iter().enumerate() {
            all.extend(stage(case).into_iter().map(|cut| Reduction::Within(index, cut)));
        }
    }
    all
}

fn size_cuts(case: &Case) -> Vec<Cut> {
    let size = case.size();
    let smallest =
        if let Case::Pinball(_) = case { JudgeLimit::PINBALL_SIZE } else { JudgeLimit::SNAKE_SIZE };
    let mut cuts = Vec::new();
    for count in halvings(usize::from(size).saturating_sub(smallest.min as usize)).map(|count| count as u16) {
        let last = size + 1 - count;
        let mut starts = if size <= 8 { (1..=last).rev().collect() } else { vec![last, last.div_ceil(2), 1] };
        starts.dedup();
        let places = starts.iter().flat_map(|&row| starts.iter().map(move |&column| Point::new(row, column)));
        cuts.extend(places.filter(|at| count == 1 || at.row == at.column).map(|at| Cut::Lines { at, count }));
    }
    cuts
}

fn content_cuts(case: &Case) -> Vec<Cut> {
    match case {
        Case::Pinball(layout) => chunks(pieces(layout).count()).map(Cut::Pieces).collect(),
        Case::Snake(setup) => {
            let turns = setup.turns();
            let removals = chunks(turns.len()).flat_map(|range| {
                [true, false].map(|closes_gap| Cut::Turns { range: range.clone(), closes_gap })
            });
            let times = (0..turns.len()).flat_map(|turn| {
                let gap = turns[turn].second - second_before(turns, turn);
                halvings(gap as usize - 1).map(move |by| Cut::Time { turn, by: by as u32 })
            });
            chunks(setup.apples().len()).map(Cut::Pieces).chain(removals).chain(times).collect()
        }
    }
}

fn pieces(layout: &Layout) -> impl Iterator<Item = Point> {
    Point::all(layout.size()).filter(|&at| layout[at] != Cell::Empty)
}

fn second_before(turns: &[Turn], index: usize) -> u32 {
    turns[..index].last().map_or(0, |turn| turn.second)
}

/// Where a row or column ends up when `count` lines from `start` on are taken out; those close up on the line before.
fn closed_up(line: u16, start: u16, count: u16) -> u16 {
    if line < start { line } else { line.saturating_sub(count).max(start - 1).max(1) }
}

fn cut_layout(layout: &Layout, cut: &Cut) -> Option<Case> {
    let size = layout.size();
    let erase = |case: Case, at| edit::apply(&case, Edit::Paint { from: at, to: at, value: 0 });
    match cut {
        &Cut::Lines { at: start, count } => {
            let is_kept = |at: &Point| {
                !(start.row..start.row + count).contains(&at.row)
                    && !(start.column..start.column + count).contains(&at.column)
            };
            let mut lost_ends = Point::all(size).filter(|at| !is_kept(at) && layout[*at].is_wormhole());
            let Case::Pinball(whole) = lost_ends.try_fold(Case::Pinball(layout.clone()), erase)? else {
                return None;
            };
            Some(Case::Pinball(Layout::new(
                size - count,
                Point::all(size).filter(is_kept).map(|at| whole[at]).collect(),
            )))
        }
        Cut::Pieces(range) => {
            pieces(layout).take(range.end).skip(range.start).try_fold(Case::Pinball(layout.clone()), erase)
        }
        Cut::Turns { .. } | Cut::Time { .. } => None,
    }
}

fn cut_setup(setup: &Setup, cut: &Cut) -> Option<Setup> {
    let (mut apples, mut turns) = (setup.apples().to_vec(), setup.turns().to_vec());
    match cut {
        &Cut::Lines { at, count } => return squeeze(setup, at, count),
        Cut::Pieces(range) => drop(apples.drain(range.clone())),
        Cut::Turns { range, closes_gap } => {
            let gap = second_before(&turns, range.end) - second_before(&turns, range.start);
            turns[range.end..].iter_mut().for_each(|turn| turn.second -= if *closes_gap { gap } else { 0 });
            turns.drain(range.clone());
        }
        &Cut::Time { turn, by } => turns[turn..].iter_mut().for_each(|turn| turn.second -= by),
    }
    Some(Setup::fitting(setup.size(), apples, turns))
}

/// The same way on a smaller board: moves within the removed lines take no time.
fn squeeze(setup: &Setup, start: Point, count: u16) -> Option<Setup> {
    let moved = |at: Point| {
        Point::new(closed_up(at.row, start.row, count), closed_up(at.column, start.column, count))
    };
    let mut snake = Snake::new(setup);
    let (mut turns, mut saved) = (setup.turns().to_vec(), 0);
    for turn in &mut turns {
        while snake.second() < turn.second && !snake.is_over() {
            let from = snake.head();
            snake.step();
            saved += u32::from(!snake.is_over() && moved(from) == moved(snake.head()));
        }
        turn.second = turn.second.checked_sub(saved)?;
    }
    Some(Setup::fitting(setup.size() - count, setup.apples().iter().map(|&apple| moved(apple)), turns))
}
