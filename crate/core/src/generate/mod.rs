//! Seeded test inputs that reach the corners, all within the judges' limits.
//!
//! Uniformly random cases are poor tests: such a snake dies in seconds, and such a board has short
//! paths. These are built towards the situations in which programs go wrong.

mod pinball;
mod snake;

use crate::mistakes::traps;
use crate::pinball::{Board, Cell, every_launch};
use crate::random::Random;
use crate::{Case, GameId};

pub use pinball::small_board;
pub use snake::steered;

/// An endless supply of inputs: one case each for Snake, many for Pinball.
pub struct Generator {
    game: GameId,
    random: Random,
    round: u32,
}

impl Generator {
    pub fn new(game: GameId, seed: u64) -> Self {
        Self { game, random: Random::new(seed), round: 0 }
    }
}

impl Iterator for Generator {
    type Item = Vec<Case>;

    fn next(&mut self) -> Option<Vec<Case>> {
        let round = self.round;
        self.round += 1;
        Some(match self.game {
            GameId::Pinball => pinball::input(round, &mut self.random),
            GameId::Snake => vec![Case::Snake(snake::case(round, &mut self.random))],
        })
    }
}

/// The inputs of a test pack: generated ones, with the telling traps mixed in from the start.
pub fn pack(game: GameId, seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let telling = traps::telling_set(game);
    let mut traps = telling
        .chunks(if game == GameId::Pinball { telling.len() } else { 1 })
        .map(<[Case]>::to_vec)
        .collect::<Vec<_>>()
        .into_iter();
    Generator::new(game, seed).flat_map(move |input| [Some(input), traps.next()].into_iter().flatten())
}

/// The steps that the plain solution takes on a case, counted no further than just past `most`.
pub fn work(case: &Case, most: u32) -> u32 {
    let Case::Pinball(layout) = case else {
        return case.answer().unwrap_or(0);
    };
    let Ok(board) = Board::new(layout) else {
        return 0;
    };
    let mut steps = u32::from(layout.size()).pow(2);
    for launch in board.states_on(Cell::Empty) {
        steps += every_launch::play(&board, launch).steps;
        if steps > most {
            break;
        }
    }
    steps
}
