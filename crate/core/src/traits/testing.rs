//! What the checker needs from a game: cases to run a program on, and smaller versions of a case that it fails on.

use std::ops::Range;

use super::Rules;
use crate::Point;
use crate::random::Random;

pub trait Generating: Rules {
    /// How many rounds of [`Self::test_input`] a check runs.
    const CHECKED_ROUNDS: usize;

    /// Makes a playable case for the editor, with pieces on about `density` percent of its cells.
    fn random(size: u16, density: u32, random: &mut Random) -> Self;

    /// The cases of a hunt's next input, within the judge's limits. `round` counts from 0.
    fn test_input(round: u32, random: &mut Random) -> Vec<Self>;

    /// Makes a small case within the judge's limits. Counterexamples are chosen among thousands of these.
    fn small_case(random: &mut Random) -> Self;

    /// A case at the judge's limits, for timing a program.
    fn largest() -> Self;

    /// Counts the steps that the plain solution takes. It may stop counting once it is past `most`.
    fn work(&self, most: u32) -> u32;
}

/// What solutions to the problem look like.
pub trait Programs {
    /// Our own solutions, which the page shows and which a student's program is timed against.
    const PYTHON: &'static str;
    const CPP: &'static str;
    const JAVA: &'static str;
    /// Clues to which problem a source solves, all in lower case. `LITERALS` are found in the code of nearly every
    /// solution, and `WORDS` may be in its names and comments.
    const LITERALS: &'static [&'static str];
    const WORDS: &'static [&'static str];
}

pub trait Shrinking: Rules {
    type Cut;

    /// Whether it is fair to test a program on this case. The judge's limits allow some cases that it never gives.
    fn judge_could_give(&self) -> bool {
        true
    }

    /// The case without `count` rows from `at.row` on, and as many columns from `at.column` on.
    fn without_lines(&self, at: Point, count: u16) -> Option<Self>;

    /// Lists the ways to remove something from the case without changing its size. The largest removals come first.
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
