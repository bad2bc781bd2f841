//! One test case of either game: what documents, links and files hold.

use serde::{Deserialize, Serialize};

use crate::limits::JudgeLimit;
use crate::pinball::{Ball, Board, Flight, Launch, Layout, best, orbits};
use crate::snake::{self, Setup, Snake};
use crate::{Game, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum GameId {
    Pinball,
    Snake,
}

impl GameId {
    pub const ALL: [Self; 2] = [Self::Pinball, Self::Snake];

    /// The name in links and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pinball => "pinball",
            Self::Snake => "snake",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    Pinball(Layout),
    Snake(Setup),
}

impl Case {
    pub fn empty(game: GameId, size: u16) -> Self {
        match game {
            GameId::Pinball => Self::Pinball(Layout::empty(size)),
            GameId::Snake => Self::Snake(Setup::empty(size)),
        }
    }

    pub fn game(&self) -> GameId {
        match self {
            Self::Pinball(_) => GameId::Pinball,
            Self::Snake(_) => GameId::Snake,
        }
    }

    pub fn size(&self) -> u16 {
        match self {
            Self::Pinball(layout) => layout.size(),
            Self::Snake(setup) => setup.size(),
        }
    }

    /// The number that the judge wants for this case.
    pub fn answer(&self) -> Result<u32, Problem> {
        Ok(match self {
            Self::Pinball(layout) => best::score(&Board::new(layout)?),
            Self::Snake(setup) => snake::solve(setup).second,
        })
    }

    /// The game at its start. Pinball takes `launch` if it is one of this board's, else the best
    /// launch, and has no game where no cell is empty.
    pub fn start(&self, launch: Option<Launch>) -> Result<Option<Box<dyn Game>>, Problem> {
        Ok(match self {
            Self::Pinball(layout) => {
                let board = Board::new(layout)?;
                let chosen = launch.filter(|launch| board.can_launch_from(launch.at));
                let launch = chosen.or_else(|| orbits::solve(&board).best().map(|(launch, _)| launch));
                launch.map(|launch| Box::new(Flight { board, ball: Ball::new(launch) }) as Box<dyn Game>)
            }
            Self::Snake(setup) => Some(Box::new(Snake::new(setup))),
        })
    }

    pub fn outside_judge(&self) -> Option<JudgeLimit> {
        match self {
            Self::Pinball(layout) => layout.outside_judge(),
            Self::Snake(setup) => setup.outside_judge(),
        }
    }
}
