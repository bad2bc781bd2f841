//! The rules of Pinball, one move at a time.
//!
//! The wall is a ring of square blocks that the ball really enters. It therefore needs no rule of
//! its own, and a ball that comes back from it enters the edge cell again, as the rules require.

use gridstep_core::grid::Grid;
use gridstep_core::play::{Events, Frame};
use gridstep_core::{Direction, InputError, Launch, Play, Point};

use super::{Cell, Face, Layout, PinballCause as Cause, PinballEvent as Event, wormholes};

/// A layout that can be played: every wormhole has exactly one partner.
#[derive(Clone, Debug)]
pub struct Board {
    cells: Grid<Cell>,
    /// The two ends of wormholes 6 to 10.
    wormholes: [Option<[Point; 2]>; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub launched_at: Point,
    pub entered: Point,
    pub at: Point,
    pub direction: Direction,
    pub score: u32,
    pub is_over: bool,
}

impl Ball {
    pub fn new(Launch { at, direction }: Launch) -> Self {
        Self { launched_at: at, entered: at, at, direction, score: 0, is_over: false }
    }

    pub fn frame(&self) -> Frame {
        Frame { entered: self.entered, at: self.at, direction: self.direction, count: self.score }
    }
}

impl Board {
    pub fn new(layout: &Layout) -> Result<Self, InputError> {
        let wormholes = wormholes::pair(layout)?;
        Ok(Self { cells: Grid::ringed(layout.size(), layout.cells(), Cell::Square), wormholes })
    }

    /// Moves the ball one cell, then applies that cell.
    #[inline]
    pub fn step(&self, ball: &mut Ball) -> Events<Event> {
        let mut events = Events::new();
        if ball.is_over {
            return events;
        }
        ball.at = ball.at.neighbour(ball.direction);
        ball.entered = ball.at;
        events.push(Event::Moved { direction: ball.direction });

        let cell = self.cell(ball.at);
        if cell == Cell::BlackHole || ball.at == ball.launched_at {
            let cause = if cell == Cell::BlackHole { Cause::BlackHole } else { Cause::LaunchCell };
            ball.is_over = true;
            events.push(Event::Ended { cause });
        } else if cell.is_block() {
            let to = cell.deflect(ball.direction);
            let face = self.face(ball.at, ball.direction, to);
            ball.direction = to;
            ball.score += 1;
            events.push(Event::Bounced { block: cell.value() as u8, face, to });
        } else if cell.is_wormhole() {
            ball.at = self.exit(ball.at);
            events.push(Event::Teleported { wormhole: cell.value() as u8 });
        }
        events
    }

    /// Which face turned a ball at `at` from one direction to the other.
    pub fn face(&self, at: Point, from: Direction, to: Direction) -> Face {
        if !at.is_on_board(self.size()) {
            Face::Wall
        } else if to == from.reversed() {
            Face::Flat
        } else {
            Face::Slope
        }
    }

    /// Where a ball that enters `at` comes out: at the partner of a wormhole, else in the same cell.
    #[inline]
    pub fn exit(&self, at: Point) -> Point {
        let cell = self.cell(at);
        if !cell.is_wormhole() {
            return at;
        }
        self.wormholes[wormholes::slot(cell)]
            .map_or(at, |[first, second]| if at == first { second } else { first })
    }

    pub fn size(&self) -> u16 {
        self.cells.size().rows
    }

    /// The cell at a point of the board or its ring.
    #[inline]
    pub fn cell(&self, at: Point) -> Cell {
        self.cells[at]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.rows()
    }

    /// The first cell ahead of a state that is not empty. The ring makes sure that there is one.
    #[inline]
    pub fn next_piece(&self, Launch { at, direction }: Launch) -> (Point, Cell) {
        self.cells.first_ahead(at, direction, |cell| cell != Cell::Empty)
    }

    pub fn can_launch_from(&self, at: Point) -> bool {
        at.is_on_board(self.size()) && self.cell(at) == Cell::Empty
    }

    /// Lists each cell that holds `cell` with each of the four directions, row by row. For empty cells these are the
    /// launches.
    pub fn states_on(&self, cell: Cell) -> impl Iterator<Item = Launch> {
        Point::all(self.size()).filter(move |&at| self.cell(at) == cell).flat_map(Launch::all_from)
    }
}

/// One ball on its board.
pub struct Flight {
    pub board: Board,
    pub ball: Ball,
}

impl Play for Flight {
    type Event = Event;

    fn step(&mut self) -> Events<Event> {
        self.board.step(&mut self.ball)
    }

    fn frame(&self) -> Frame {
        self.ball.frame()
    }
}
