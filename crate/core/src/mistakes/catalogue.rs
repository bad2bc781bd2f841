//! The mistakes by name, and sets of them.

use serde::{Deserialize, Serialize};

use crate::GameId;
use crate::pinball::Cell;

/// Links store a mistake by its position here, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    TailFirst,
    AppleStays,
    ZeroBasedApples,
    SwappedApples,
    EarlyTurn,
    IntervalTurns,
    StopsAtLastTurn,
    NoBodyCheck,
    LastRowIsWall,
    SwappedTurns,
    RightWrap,
    LeftWrap,
    TurnKills,
    GivesUpAt30,
    SkipsWallLaunch,
    SkipsEdgeCell,
    WallNoScore,
    WormholeScores,
    IgnoresWormholes,
    HalfTeleport,
    NeedsStartDirection,
    EndsOnlyAfterScoring,
    BlackHoleZeroes,
    OneLaunchPerRun,
    Swapped1And2,
    Swapped1And3,
    Swapped1And4,
    Swapped2And3,
    Swapped2And4,
    Swapped3And4,
}

use GameId::{Pinball, Snake};
use Mistake::*;

/// In the order of the enum.
const CATALOGUE: [(Mistake, GameId, &str); 30] = [
    (TailFirst, Snake, "tail-first"),
    (AppleStays, Snake, "apple-stays"),
    (ZeroBasedApples, Snake, "zero-based-apples"),
    (SwappedApples, Snake, "swapped-apples"),
    (EarlyTurn, Snake, "early-turn"),
    (IntervalTurns, Snake, "interval-turns"),
    (StopsAtLastTurn, Snake, "stops-at-last-turn"),
    (NoBodyCheck, Snake, "no-body-check"),
    (LastRowIsWall, Snake, "last-row-is-wall"),
    (SwappedTurns, Snake, "swapped-turns"),
    (RightWrap, Snake, "right-wrap"),
    (LeftWrap, Snake, "left-wrap"),
    (TurnKills, Snake, "turn-kills"),
    (GivesUpAt30, Snake, "gives-up-at-30"),
    (SkipsWallLaunch, Pinball, "skips-wall-launch"),
    (SkipsEdgeCell, Pinball, "skips-edge-cell"),
    (WallNoScore, Pinball, "wall-no-score"),
    (WormholeScores, Pinball, "wormhole-scores"),
    (IgnoresWormholes, Pinball, "ignores-wormholes"),
    (HalfTeleport, Pinball, "half-teleport"),
    (NeedsStartDirection, Pinball, "needs-start-direction"),
    (EndsOnlyAfterScoring, Pinball, "ends-only-after-scoring"),
    (BlackHoleZeroes, Pinball, "black-hole-zeroes"),
    (OneLaunchPerRun, Pinball, "one-launch-per-run"),
    (Swapped1And2, Pinball, "swapped-triangles"),
    (Swapped1And3, Pinball, "swapped-triangles"),
    (Swapped1And4, Pinball, "swapped-triangles"),
    (Swapped2And3, Pinball, "swapped-triangles"),
    (Swapped2And4, Pinball, "swapped-triangles"),
    (Swapped3And4, Pinball, "swapped-triangles"),
];

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUE.iter().map(|&(mistake, ..)| mistake)
    }

    pub fn of(game: GameId) -> impl Iterator<Item = Self> {
        Self::all().filter(move |mistake| mistake.game() == game)
    }

    pub fn game(self) -> GameId {
        CATALOGUE[self as usize].1
    }

    /// The public name. The six ways to mix up two triangles share one.
    pub fn id(self) -> &'static str {
        CATALOGUE[self as usize].2
    }

    /// The two triangles that this mistake mixes up, if it is of that kind.
    pub fn triangles(self) -> Option<[Cell; 2]> {
        let pairs = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
        let pair = pairs.get((self as usize).checked_sub(Swapped1And2 as usize)?)?;
        Some(pair.map(|index| Cell::BLOCKS[index]))
    }
}

/// A set of mistakes, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Mistakes(u32);

impl Mistakes {
    pub const NONE: Self = Self(0);

    /// The snake program of a published write-up, which passes the judge's samples with six mistakes.
    pub const WRITE_UP: Self =
        Self::of(&[TurnKills, NoBodyCheck, ZeroBasedApples, AppleStays, RightWrap, GivesUpAt30]);

    pub const fn of(mistakes: &[Mistake]) -> Self {
        match mistakes {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    /// `None` if a bit stands for no known mistake.
    pub fn from_bits(bits: u32) -> Option<Self> {
        (bits >> CATALOGUE.len() == 0).then_some(Self(bits))
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn has(self, mistake: Mistake) -> bool {
        self.0 >> mistake as u32 & 1 == 1
    }

    pub fn toggled(self, mistake: Mistake) -> Self {
        Self(self.0 ^ 1 << mistake as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::all().filter(move |&mistake| self.has(mistake))
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self::of(&[mistake])
    }
}
