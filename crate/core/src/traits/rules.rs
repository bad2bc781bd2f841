//! How a case is played and solved.

use crate::limits::JudgeLimit;
use crate::scores::Scores;
use crate::{InputError, Launch, Phrase, Play, Point};

pub trait Rules: Clone + PartialEq + 'static {
    /// The name in links and on the command line, in lower-case letters.
    const NAME: &'static str;
    const TITLE: Phrase;
    /// The judge's range for N.
    const SIZES: JudgeLimit;
    /// The judge's range for T, if an input holds many cases, each answered with `#t answer`.
    const CASES: Option<JudgeLimit> = None;
    /// Whether the piece can start anywhere, so that a case has one game for each [`Launch`].
    const HAS_LAUNCHES: bool = false;

    /// Something that happens in a step. In JSON it is an object with a `type`. A game's last event is `ended`, with a
    /// `cause`.
    type Event: Copy + PartialEq + 'static;
    /// Why a game ended.
    type Cause;
    type Play: Play<Event = Self::Event> + 'static;

    fn empty(size: u16) -> Self;

    fn size(&self) -> u16;

    /// The first of the judge's limits that this case is outside.
    fn outside_judge(&self) -> Option<JudgeLimit>;

    /// The number that the judge wants, found the fastest way.
    fn answer(&self) -> Result<u32, InputError>;

    /// Finds the answer and the details that explain it.
    fn solve(&self) -> Result<Solved<Self::Cause>, InputError>;

    /// Starts the game from `launch` if that is valid, and otherwise from the best launch. Returns `None` if the board
    /// has no valid launch.
    fn start(&self, launch: Option<Launch>) -> Result<Option<Self::Play>, InputError>;

    fn can_launch_from(&self, _at: Point) -> bool {
        false
    }
}

pub struct Solved<Cause> {
    pub answer: u32,
    /// The score of every launch, in a game that has launches.
    pub scores: Option<Scores>,
    /// Why the game ended, in a game without launches.
    pub cause: Option<Cause>,
}
