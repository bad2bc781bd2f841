//! A whole game recorded so that any step can be looked up at once.
//!
//! No board is copied. Events carry no positions, so a million steps share a few dozen distinct
//! [`StepKind`]s and each step stores only an index into them.

use crate::play::{Events, Frame};
use crate::{Direction, Play, Point};

/// What happened in a step, and the direction it left the piece in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepKind<Event> {
    pub events: Events<Event>,
    pub direction: Direction,
}

/// The frames of a game, as one list for each field. Every list has an entry for each step, and entry 0 is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    pub entered: Vec<Point>,
    pub at: Vec<Point>,
    pub counts: Vec<u32>,
    /// Indices into the timeline's moves.
    pub kinds: Vec<u16>,
}

/// In this step, the value of a cell of the board changes by `difference`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellChange {
    pub step: u32,
    pub at: Point,
    pub difference: i8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline<Event> {
    pub track: Track,
    pub moves: Vec<StepKind<Event>>,
    /// In the order of their steps.
    pub changes: Vec<CellChange>,
}

impl<Event: PartialEq> Timeline<Event> {
    /// Plays `game` to its end.
    pub fn record(game: &mut dyn Play<Event = Event>) -> Self {
        Self::record_until(game, usize::MAX)
    }

    /// Plays `game` to its end, but no further than step `last`.
    pub fn record_until(game: &mut dyn Play<Event = Event>, last: usize) -> Self {
        let mut timeline = Self { track: Track::default(), moves: Vec::new(), changes: Vec::new() };
        let mut events = Events::new();
        loop {
            let step = timeline.track.kinds.len() as u32;
            timeline.changes.extend(game.changed_cell(&events).map(|(at, difference)| CellChange {
                step,
                at,
                difference,
            }));
            timeline.push(game.frame(), events);
            events = if timeline.last_step() < last { game.step() } else { Events::new() };
            if events.is_empty() {
                return timeline;
            }
        }
    }

    fn push(&mut self, frame: Frame, events: Events<Event>) {
        let made = StepKind { events, direction: frame.direction };
        let kind = self.moves.iter().position(|known| *known == made).unwrap_or_else(|| {
            self.moves.push(made);
            self.moves.len() - 1
        });
        self.track.entered.push(frame.entered);
        self.track.at.push(frame.at);
        self.track.counts.push(frame.count);
        self.track.kinds.push(kind as u16);
    }

    pub fn last_step(&self) -> usize {
        self.track.kinds.len() - 1
    }

    pub fn events(&self, step: usize) -> &Events<Event> {
        &self.moves[usize::from(self.track.kinds[step])].events
    }

    pub fn frame(&self, step: usize) -> Frame {
        let Track { entered, at, counts, kinds } = &self.track;
        let direction = self.moves[usize::from(kinds[step])].direction;
        Frame { entered: entered[step], at: at[step], direction, count: counts[step] }
    }
}
