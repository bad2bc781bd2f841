//! What the checker needs from a game: cases to run a program on, and smaller versions of a case that it fails on.

use std::ops::Range;

use super::Rules;
use crate::random::Random;
use crate::{Point, Size};

pub trait Generating: Rules {
    /// How many rounds of [`Self::test_input`] a check runs.
    const CHECKED_ROUNDS: usize;
    /// How many of [`Self::small_case`] it runs first. They are quick, and a failure on one needs little shrinking.
    const CHECKED_SMALL_CASES: usize = 1_000;

    /// Makes a playable case for the editor, with pieces on about `density` percent of its cells.
    fn random(size: Size, density: u32, random: &mut Random) -> Self;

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
    const LITERALS: &'static [&'static str] = &[];
    const WORDS: &'static [&'static str] = &[];
    /// The problem's titles at its judge and in gridstep, in lower case. One in a path or a comment names the problem.
    const TITLES: &'static [&'static str];
    /// Inputs that a program for another problem hardly ever gets right. A slash stands for a line break.
    const IDENTIFYING_INPUTS: &'static [&'static str];
}

pub trait Shrinking: Rules {
    type Cut;

    /// Whether it is fair to test a program on this case. The judge's limits allow some cases that it never gives.
    fn judge_could_give(&self) -> bool {
        true
    }

    /// Returns a square board without `count` rows from `at.row` on, and as many columns from `at.column` on. A game
    /// whose rows and columns can be removed one without the other does that in [`Shrinking::cuts`] instead.
    fn without_lines(&self, _at: Point, _count: u16) -> Option<Self> {
        None
    }

    /// Lists the ways to remove something from the case. The largest removals come first.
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
