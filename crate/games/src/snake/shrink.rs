//! Smaller versions of a case.

use std::ops::Range;

use gridstep_core::traits::{Shrinking, chunks, halvings};
use gridstep_core::{Play, Point};

use super::{Setup, Snake, Turn};

pub enum Cut {
    Apples(Range<usize>),
    /// Removes these turns. With `closes_gap`, the later turns move earlier by the time that these took.
    Turns {
        range: Range<usize>,
        closes_gap: bool,
    },
    /// Makes a turn and all after it earlier.
    Time {
        turn: usize,
        by: u32,
    },
}

impl Shrinking for Setup {
    type Cut = Cut;

    /// Keeps the shape of the snake's path. Moves inside the removed rows and columns are dropped, so later turns come
    /// earlier.
    fn without_lines(&self, start: Point, count: u16) -> Option<Self> {
        let moved = |at: Point| {
            Point::new(closed_up(at.row, start.row, count), closed_up(at.column, start.column, count))
        };
        let mut snake = Snake::new(self);
        let (mut turns, mut saved) = (self.turns().to_vec(), 0);
        for turn in &mut turns {
            while snake.second() < turn.second && !snake.is_over() {
                let from = snake.head();
                snake.step();
                saved += u32::from(!snake.is_over() && moved(from) == moved(snake.head()));
            }
            turn.second = turn.second.checked_sub(saved)?;
        }
        Some(Setup::fitting(self.size() - count, self.apples().iter().map(|&apple| moved(apple)), turns))
    }

    fn cuts(&self) -> Vec<Cut> {
        let turns = self.turns();
        let removals = chunks(turns.len()).flat_map(|range| {
            [true, false].map(|closes_gap| Cut::Turns { range: range.clone(), closes_gap })
        });
        let times = (0..turns.len()).flat_map(|turn| {
            let gap = turns[turn].second - second_before(turns, turn);
            halvings(gap as usize - 1).map(move |by| Cut::Time { turn, by: by as u32 })
        });
        chunks(self.apples().len()).map(Cut::Apples).chain(removals).chain(times).collect()
    }

    fn cut(&self, cut: &Cut) -> Option<Self> {
        let (mut apples, mut turns) = (self.apples().to_vec(), self.turns().to_vec());
        match cut {
            Cut::Apples(range) => drop(apples.drain(range.clone())),
            Cut::Turns { range, closes_gap } => {
                let gap = second_before(&turns, range.end) - second_before(&turns, range.start);
                turns[range.end..]
                    .iter_mut()
                    .for_each(|turn| turn.second -= if *closes_gap { gap } else { 0 });
                turns.drain(range.clone());
            }
            &Cut::Time { turn, by } => turns[turn..].iter_mut().for_each(|turn| turn.second -= by),
        }
        Some(Setup::fitting(self.size(), apples, turns))
    }
}

fn second_before(turns: &[Turn], index: usize) -> u32 {
    turns[..index].last().map_or(0, |turn| turn.second)
}

/// Returns where a row or column ends up when `count` lines from `start` on are removed. A removed line maps to the
/// line before the gap.
fn closed_up(line: u16, start: u16, count: u16) -> u16 {
    if line < start { line } else { line.saturating_sub(count).max(start - 1).max(1) }
}
