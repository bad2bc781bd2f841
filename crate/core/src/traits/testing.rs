//! Cases to try on a program, and smaller versions of one that it fails on.

use std::ops::Range;

use super::Rules;
use crate::Point;
use crate::random::Random;

pub trait Generating: Rules {
    /// How many of [`Self::test_input`] a check runs.
    const CHECKED_ROUNDS: usize;

    /// For the editor: a playable case with pieces on about `density` percent of its cells.
    fn random(size: u16, density: u32, random: &mut Random) -> Self;

    /// The cases of a hunt's next input, within the judge's limits. `round` counts from 0.
    fn test_input(round: u32, random: &mut Random) -> Vec<Self>;

    /// A small case within the judge's limits. Traps are chosen among thousands of these.
    fn small_case(random: &mut Random) -> Self;

    /// A case at the judge's limits, for timing a program.
    fn largest() -> Self;

    /// The steps that the plain solution takes, counted no further than just past `most`.
    fn work(&self, most: u32) -> u32;
}

/// What solutions to the problem look like.
pub trait Programs {
    /// Ours, which a program is timed against.
    const PYTHON: &'static str;
    const CPP: &'static str;
    const JAVA: &'static str;
    /// What a solution's code can hardly do without, and what its names and comments may say. All in lower case.
    const LITERALS: &'static [&'static str];
    const WORDS: &'static [&'static str];
}

pub trait Shrinking: Rules {
    type Cut;

    /// Whether a program can be asked to expect the case. The judge's limits allow some that it never gives.
    fn is_fair(&self) -> bool {
        true
    }

    /// The case without `count` rows from `at.row` on, and as many columns from `at.column` on.
    fn without_lines(&self, at: Point, count: u16) -> Option<Self>;

    /// The ways to take something off a board of the same size, boldest first.
    fn cuts(&self) -> Vec<Self::Cut>;

    fn cut(&self, cut: &Self::Cut) -> Option<Self>;
}

/// `count`, half of it, and so on down to 1.
pub fn halvings(count: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(count).filter(|&count| count > 0), |&count| {
        (count > 1).then(|| count.div_ceil(2))
    })
}

/// The whole of `0..count`, then its halves, and so on down to single items.
pub fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(count)
        .flat_map(move |length| (0..count).step_by(length).map(move |start| start..count.min(start + length)))
}
