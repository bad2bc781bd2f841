//! A whole game recorded so that any step can be looked up at once.
//!
//! No board is copied. A pinball board never changes, and the snake's body after a step is the last
//! `count` cells of its head's path. Events carry no positions, so a million steps share a few dozen
//! distinct [`Move`]s and each step stores only an index into them.

use serde::Serialize;

use crate::game::{Events, Frame};
use crate::{Direction, Game, Point};

/// What happened in a step, and the direction it left the piece in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Move {
    #[cfg_attr(feature = "typescript", tsify(type = "GameEvent[]"))]
    pub events: Events,
    pub direction: Direction,
}

/// One entry a step in each list; entry 0 is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub entered: Vec<Point>,
    pub at: Vec<Point>,
    pub counts: Vec<u32>,
    /// Indices into `moves`.
    pub kinds: Vec<u16>,
    pub moves: Vec<Move>,
}

impl Timeline {
    /// Plays `game` to its end.
    pub fn record(game: &mut dyn Game) -> Self {
        let mut timeline = Self::default();
        timeline.push(game.frame(), Events::new());
        loop {
            let events = game.step();
            if events.is_empty() {
                return timeline;
            }
            timeline.push(game.frame(), events);
        }
    }

    fn push(&mut self, frame: Frame, events: Events) {
        let made = Move { events, direction: frame.direction };
        let kind = self.moves.iter().position(|known| *known == made).unwrap_or_else(|| {
            self.moves.push(made);
            self.moves.len() - 1
        });
        self.entered.push(frame.entered);
        self.at.push(frame.at);
        self.counts.push(frame.count);
        self.kinds.push(kind as u16);
    }

    pub fn last_step(&self) -> usize {
        self.kinds.len() - 1
    }

    pub fn events(&self, step: usize) -> &Events {
        &self.moves[usize::from(self.kinds[step])].events
    }

    pub fn frame(&self, step: usize) -> Frame {
        let direction = self.moves[usize::from(self.kinds[step])].direction;
        Frame { entered: self.entered[step], at: self.at[step], direction, count: self.counts[step] }
    }
}
