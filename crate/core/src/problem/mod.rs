//! The short way to add a game. A [`Problem`] declares its input and its look, and gives its rules as one plain
//! solution. Reading, writing, links, editing, generating, shrinking, the replay and the trace all follow from that.
//!
//! This folder knows no problem by name.

mod edit;
mod game;
mod generate;
mod input;
mod packing;
mod read;
mod shrink;
mod trace;
mod write;

use crate::declaration::Declaration;
use crate::frames::{Recorder, Stopped};
use crate::random::Random;
use crate::traits::MistakeEntry;
use crate::{InputError, Phrase, Point};

pub use edit::ProblemEdit;
pub use game::ProblemCase;
pub use input::{GridInput, OUTSIDE};

/// Everything that a problem's folder needs to import.
pub mod prelude {
    pub use super::{GridInput, OUTSIDE, Problem, Texts};
    pub use crate::declaration::{
        About, CellStyle, Colour, Declaration, ExampleInput, Format, HeaderNumber, Layer, Look, MarkKind,
        MarkStyle, PieceStyle, Scale,
    };
    pub use crate::frames::{Recorder, Silent, Step, Stopped};
    pub use crate::grid::Grid;
    pub use crate::random::Random;
    pub use crate::traits::MistakeEntry;
    pub use crate::{Direction, InputError, Launch, Phrase, Point, Side, Size, problem_texts};
}

pub trait Problem: 'static {
    const DECLARATION: &'static Declaration;
    const TEXTS: Texts;
    /// A solution that takes more steps than this would never end, and its input is refused.
    const MAX_STEPS: u32 = u32::MAX;
    /// How many larger inputs a check runs, after five times as many small ones. There are ten kinds of larger input. A
    /// problem whose solutions are slow on every input has fewer.
    const CHECKED_ROUNDS: usize = 60;

    /// The parts of the solution that people get wrong. A problem without mistakes can use `()`.
    type Rules;
    const RULES: Self::Rules;
    /// Links store a mistake by its position here, so new ones go at the end.
    const MISTAKES: &'static [MistakeEntry] = &[];

    /// Solves an input that has passed [`Problem::check`], and tells `show` what it does. Its first step is the start.
    /// Returns the numbers that the judge wants.
    fn solve(input: &GridInput, rules: &Self::Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped>;

    /// The error for an input whose solution is stopped.
    fn why_stopped() -> InputError {
        InputError::NeverEnds { steps: Self::MAX_STEPS }
    }

    /// Changes the rules as this mistake does.
    fn make_mistake(_mistake: &MistakeEntry, _rules: &mut Self::Rules) {}

    /// A problem replaces this if one of its mistakes is another method altogether, such as depth-first search.
    fn solve_with_mistakes(
        input: &GridInput,
        rules: &Self::Rules,
        show: &mut impl Recorder,
    ) -> Result<Vec<i64>, Stopped> {
        Self::solve(input, rules, show)
    }

    /// Returns the board as a program with these rules reads it.
    fn as_read(input: &GridInput, _rules: &Self::Rules) -> GridInput {
        input.clone()
    }

    /// Names what sets a mistake apart from the others with the same id.
    fn name_variant(_mistake: &MistakeEntry) -> Option<Phrase> {
        None
    }

    /// Checks the judge's conditions that the format cannot express. The error says what is missing, because a board
    /// that is still being drawn is kept and shown with it.
    fn check(_input: &GridInput) -> Result<(), InputError> {
        Ok(())
    }

    /// Changes a board of evenly scattered cells into one that is more likely to show a mistake.
    fn improve_random(_input: &mut GridInput, _random: &mut Random) {}

    /// Makes a new, resized or random board that fails [`Problem::check`] pass it.
    fn complete(_input: &mut GridInput, _random: &mut Random) {}

    /// What painting a cell in the editor does.
    fn paint(input: &mut GridInput, at: Point, value: i16) {
        input.board[at] = value;
    }

    /// Roughly how many cells a plain solution looks at. Time limits and the choice of a worker depend on it.
    fn work(input: &GridInput) -> u32 {
        4 * input.size().area() as u32
    }
}

/// What only the checker needs of a problem. [`problem_texts!`](crate::problem_texts) fills it in.
pub struct Texts {
    pub titles: &'static [&'static str],
    pub identifying_inputs: &'static [&'static str],
    pub counterexamples: &'static str,
    pub python: &'static str,
    pub cpp: &'static str,
    pub java: &'static str,
}

/// Makes a problem's [`Texts`] from the files in its folder. `titles` are the lower-case titles by which a path or a
/// comment names the problem. A program that gets one of the `identifying_inputs` right is taken to be for it.
#[macro_export]
macro_rules! problem_texts {
    (titles: $titles:expr, identifying_inputs: $inputs:expr $(,)?) => {
        $crate::problem::Texts {
            titles: &$titles,
            identifying_inputs: &$inputs,
            counterexamples: include_str!("counterexamples.txt"),
            python: include_str!("listings/solution.py"),
            cpp: include_str!("listings/solution.cpp"),
            java: include_str!("listings/Main.java"),
        }
    };
}
