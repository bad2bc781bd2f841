//! What the checker needs in order to follow a student's program through a game, by the cells that the program reads.

use super::Rules;
use crate::timeline::Timeline;
use crate::{Launch, Phrase, Point};

pub trait Following: Rules {
    const PATHS: Paths = Paths::None;
    /// Whether a right program writes to its array of the board while it plays.
    const CHANGES_BOARD: bool = true;
    /// What a step is called at the start of a sentence. In Korean it is the word that follows the step's number.
    const STEP_NAME: Phrase = Phrase::new("Step", "번째 이동");
    /// What moves on the board, as in "your piece". The Korean word must end in a consonant, because 이 or 을 follows it.
    const PIECE_NAME: Phrase = Phrase::new("piece", "말");
    /// The variables that a program prints in each line of its log. A game with launches lists the launch cell, the
    /// current cell and the count.
    const LOGGED: &'static [&'static str] = &["r", "c"];
    /// Small inputs with known paths. The checker runs a program on them to learn how it stores the board. A slash
    /// stands for a line break.
    const CALIBRATION_INPUTS: &'static [&'static str] = &[];

    /// Returns the right path, up to the step `last`.
    fn right_path(&self, _launch: Option<Launch>, _last: usize) -> Option<Timeline<Self::Event>> {
        None
    }

    /// Says what a right program may leave out in a step with these events.
    fn stride(_events: &[Self::Event]) -> Stride {
        Stride::default()
    }

    /// Where a piece that enters a cell comes out.
    fn exit(&self, at: Point) -> Point {
        at
    }
}

/// How many paths a program takes through one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paths {
    /// The game's programs cannot be followed.
    None,
    One,
    OnePerLaunch,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    /// A right program need not look at the cell.
    pub is_optional: bool,
    /// The piece goes back the way it came, so a right program may stop here and work the rest out.
    pub reverses: bool,
}
