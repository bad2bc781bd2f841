//! The rules of Snake, one second at a time.
//!
//! The body is kept twice: in a deque, for its two ends, and in a set of cells, for the collision
//! test. A second then takes constant time however long the snake is.

use std::collections::VecDeque;

use gridstep_core::grid::PointSet;
use gridstep_core::play::{Events, Frame};
use gridstep_core::{Direction, Play, Point};

use super::{START, Setup, SnakeCause as Cause, SnakeEvent as Event, Turn};

#[derive(Clone, Debug)]
pub struct Snake {
    size: u16,
    head: Point,
    /// Head first.
    body: VecDeque<Point>,
    occupied: PointSet,
    apples: PointSet,
    /// The turns still to come.
    turns: VecDeque<Turn>,
    direction: Direction,
    second: u32,
    crash: Option<(Point, Cause)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver {
    /// The judge's answer.
    pub second: u32,
    pub cause: Cause,
    pub length: u32,
}

/// Plays the game to its end. It has one: after the last turn the snake runs straight at a wall.
pub fn solve(setup: &Setup) -> GameOver {
    let mut snake = Snake::new(setup);
    loop {
        snake.advance(|_| {});
        if let Some((_, cause)) = snake.crash {
            return GameOver { second: snake.second, cause, length: snake.body.len() as u32 };
        }
    }
}

impl Play for Snake {
    type Event = Event;

    // The planner ignores most events, and inlined it pays little for them.
    #[inline(always)]
    fn step(&mut self) -> Events<Event> {
        let mut events = Events::new();
        if !self.is_over() {
            self.advance(|event| events.push(event));
        }
        events
    }

    fn frame(&self) -> Frame {
        let entered = self.crash.map_or(self.head, |(at, _)| at);
        Frame { entered, at: self.head, direction: self.direction, count: self.body.len() as u32 }
    }

    fn changed_cell(&self, events: &[Event]) -> Option<(Point, i8)> {
        events.contains(&Event::Ate).then_some((self.head, -1))
    }
}

impl Snake {
    pub fn new(setup: &Setup) -> Self {
        Self {
            size: setup.size(),
            head: START,
            body: VecDeque::from([START]),
            occupied: PointSet::of(setup.size(), [START]),
            apples: PointSet::of(setup.size(), setup.apples().iter().copied()),
            turns: setup.turns().iter().copied().collect(),
            direction: Direction::Right,
            second: 0,
            crash: None,
        }
    }

    /// Plays one second, telling its events in order.
    #[inline(always)]
    fn advance(&mut self, mut tell: impl FnMut(Event)) {
        self.second += 1;
        let ahead = self.head.neighbour(self.direction);
        tell(Event::Moved { direction: self.direction });

        // The tail has not moved yet, so it counts.
        if let Some(cause) = self.obstacle_at(ahead) {
            self.crash = Some((ahead, cause));
            tell(Event::Ended { cause });
            return;
        }
        self.head = ahead;
        self.body.push_front(ahead);
        self.occupied.insert(ahead);

        if self.apples.remove(ahead) {
            tell(Event::Ate);
        } else if let Some(tail) = self.body.pop_back() {
            self.occupied.remove(tail);
            tell(Event::TailFreed);
        }

        if let Some(&Turn { second, side }) = self.turns.front()
            && second == self.second
        {
            self.turns.pop_front();
            self.direction = self.direction.turned(side);
            tell(Event::Turned { side, to: self.direction });
        }
    }

    /// What the head would crash into at a cell, if anything.
    #[inline]
    pub fn obstacle_at(&self, at: Point) -> Option<Cause> {
        if !at.is_on_board(self.size) {
            Some(Cause::Wall)
        } else if !self.occupied.contains(at) {
            None
        } else if self.body.back() == Some(&at) {
            Some(Cause::Tail)
        } else {
            Some(Cause::Body)
        }
    }

    /// The directions that the next move could take: ahead, and after the first second left and right.
    pub fn choices(&self) -> impl Iterator<Item = Direction> + use<> {
        let ahead = self.direction;
        let sides = [gridstep_core::Side::Left, gridstep_core::Side::Right].map(|side| ahead.turned(side));
        [ahead].into_iter().chain(sides).take(if self.second == 0 { 1 } else { 3 })
    }

    /// Faces one of the [`Snake::choices`], and returns the turn that has that effect, if one is needed.
    pub fn face(&mut self, direction: Direction) -> Option<Turn> {
        let side = self.direction.side_towards(direction)?;
        self.direction = direction;
        Some(Turn { second: self.second, side })
    }

    /// Puts an apple on a cell in the middle of a game, for generators that lay them in the snake's way.
    pub fn drop_apple(&mut self, at: Point) {
        self.apples.insert(at);
    }

    pub fn is_over(&self) -> bool {
        self.crash.is_some()
    }

    pub fn second(&self) -> u32 {
        self.second
    }

    pub fn head(&self) -> Point {
        self.head
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Head first.
    pub fn body(&self) -> &VecDeque<Point> {
        &self.body
    }

    pub fn has_apple_at(&self, at: Point) -> bool {
        self.apples.contains(at)
    }
}
