//! Snake as a mistaken program plays it.

use std::collections::VecDeque;

use super::Mistake::*;
use super::{Mistakes, Outcome};
use crate::game::{Cause, Events, Frame};
use crate::grid::{Grid, PointSet};
use crate::snake::{START, Setup, Turn};
use crate::{Direction, Event, Game, Point, Side};

const PATIENCE: u32 = 30;

pub struct Interpreter {
    mistakes: Mistakes,
    /// The last row and column that the program lets the head enter.
    reach: u16,
    body: VecDeque<Point>,
    /// Counts, since a snake that is never tested may lie across itself.
    parts: Grid<u32>,
    apples: PointSet,
    turns: VecDeque<Turn>,
    frame: Frame,
    second: u32,
    end: Option<Outcome>,
}

/// The case with its apples where the program believes them to be.
pub fn as_read(setup: &Setup, mistakes: Mistakes) -> Setup {
    let shift = u16::from(mistakes.has(ZeroBasedApples));
    let apples = setup.apples().iter().map(|&Point { row, column }| {
        let (row, column) = if mistakes.has(SwappedApples) { (column, row) } else { (row, column) };
        Point::new(row + shift, column + shift)
    });
    Setup::fitting(setup.size(), apples, setup.turns().iter().copied())
}

impl Interpreter {
    pub fn new(setup: &Setup, mistakes: Mistakes) -> Self {
        let size = setup.size();
        let turns = setup.turns().iter().scan(0u32, |clock, &Turn { second, side }| {
            *clock = if mistakes.has(IntervalTurns) { clock.saturating_add(second) } else { second };
            Some(Turn {
                second: *clock,
                side: if mistakes.has(SwappedTurns) { side.opposite() } else { side },
            })
        });
        let mut parts = Grid::new(size, 0);
        parts[START] = 1;
        Self {
            mistakes,
            reach: size - u16::from(mistakes.has(LastRowIsWall)),
            body: VecDeque::from([START]),
            parts,
            apples: PointSet::of(size, as_read(setup, mistakes).apples().iter().copied()),
            turns: turns.collect(),
            frame: Frame { entered: START, at: START, direction: Direction::Right, count: 1 },
            second: 0,
            end: None,
        }
    }

    pub fn outcome(mut self) -> Outcome {
        loop {
            self.step();
            if let Some(outcome) = self.end {
                return outcome;
            }
        }
    }

    /// Plays one second; an error is the end of the game.
    fn play(&mut self, events: &mut Events) -> Result<(), Cause> {
        self.second += 1;
        if self.mistakes.has(EarlyTurn) {
            self.turn(events)?;
        }
        self.advance(events)?;
        if !self.mistakes.has(EarlyTurn) {
            self.turn(events)?;
        }
        if self.mistakes.has(StopsAtLastTurn) && self.turns.is_empty() {
            return Err(Cause::Stopped);
        }
        if self.mistakes.has(GivesUpAt30) && self.second == PATIENCE {
            self.end = Some(Outcome::NoAnswer);
            return Err(Cause::Stopped);
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Events) -> Result<(), Cause> {
        let ahead = self.frame.at.neighbour(self.frame.direction);
        self.frame.entered = ahead;
        events.push(Event::Moved { direction: self.frame.direction });
        if !ahead.is_on_board(self.reach) {
            return Err(Cause::Wall);
        }
        let eats = self.apples.contains(ahead);
        let is_tail = self.body.back() == Some(&ahead);
        let has_left = self.mistakes.has(TailFirst) && is_tail && !eats;
        if self.parts[ahead] > u32::from(has_left) && !self.mistakes.has(NoBodyCheck) {
            return Err(if is_tail { Cause::Tail } else { Cause::Body });
        }
        self.body.push_front(ahead);
        self.parts[ahead] += 1;
        if !self.mistakes.has(AppleStays) {
            self.apples.remove(ahead);
        }
        if !eats && let Some(tail) = self.body.pop_back() {
            self.parts[tail] -= 1;
        }
        events.push(if eats { Event::Ate } else { Event::TailFreed });
        (self.frame.at, self.frame.count) = (ahead, self.body.len() as u32);
        Ok(())
    }

    fn turn(&mut self, events: &mut Events) -> Result<(), Cause> {
        let Some(&Turn { side, .. }) = self.turns.front().filter(|turn| turn.second == self.second) else {
            return Ok(());
        };
        self.turns.pop_front();
        if self.mistakes.has(TurnKills) && self.body.len() >= 2 {
            return Err(Cause::Stopped);
        }
        self.frame.direction = match (self.frame.direction, side) {
            (Direction::Up, Side::Right) if self.mistakes.has(RightWrap) => Direction::Down,
            (Direction::Right, Side::Left) if self.mistakes.has(LeftWrap) => Direction::Right,
            (direction, side) => direction.turned(side),
        };
        events.push(Event::Turned { side, to: self.frame.direction });
        Ok(())
    }
}

impl Game for Interpreter {
    fn step(&mut self) -> Events {
        let mut events = Events::new();
        if self.end.is_none()
            && let Err(cause) = self.play(&mut events)
        {
            self.end.get_or_insert(Outcome::Answer(self.second));
            events.push(Event::Ended { cause });
        }
        events
    }

    fn frame(&self) -> Frame {
        self.frame
    }
}
