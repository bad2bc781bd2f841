//! Pinball as a mistaken program plays it. Such a ball may never stop.

use std::ops::Range;

use super::Mistake::{self, *};
use super::catalogue::CATALOGUE;
use super::{
    Ball, Board, Cell, Face, Layout, PinballCause as Cause, PinballEvent as Event, generate, orbits,
};
use crate::grid::Grid;
use crate::play::{Events, Frame};
use crate::random::Random;
use crate::traits::{Entry, Erring, Outcome};
use crate::{Direction, Launch, Mistakes, Play, Point, Problem};

impl Erring for Layout {
    const CATALOGUE: &'static [Entry] = CATALOGUE;
    const TRAPS: &'static str = include_str!("traps.txt");
    const LINK_BITS: Range<u32> = 14..30;

    type Interpreter = Interpreter;

    fn outcome(&self, mistakes: &Mistakes) -> Result<Outcome, Problem> {
        Ok(Program::new(self, mistakes)?.outcome().0)
    }

    fn start_mistaken(&self, mistakes: &Mistakes, launch: Launch) -> Result<Interpreter, Problem> {
        let program = Program::new(self, mistakes)?;
        Ok(Interpreter { seen: Grid::new(self.size(), 0), program, launch, ball: Ball::new(launch) })
    }

    /// Mixed-up triangles are played as a board on which they have changed places.
    fn as_read(&self, mistakes: &Mistakes) -> Self {
        let entries = mistakes.iter().filter_map(|mistake| CATALOGUE.get(usize::from(mistake)));
        let triangle = |number: u8| Cell::BLOCKS[usize::from(number) - 1];
        let pairs: Vec<[Cell; 2]> = entries
            .filter_map(|entry| Some(<[u8; 2]>::try_from(entry.variant).ok()?.map(triangle)))
            .collect();
        let swap = |cell, &[a, b]: &[Cell; 2]| match cell {
            _ if cell == a => b,
            _ if cell == b => a,
            _ => cell,
        };
        Self::new(self.size(), self.cells().iter().map(|&cell| pairs.iter().fold(cell, swap)).collect())
    }

    /// One that loops or scores too much, else the best.
    fn telling_launch(&self, mistakes: &Mistakes) -> Result<Option<Launch>, Problem> {
        let (best, answer) = orbits::solve(&Board::new(self)?).best().unzip();
        Ok(match Program::new(self, mistakes)?.outcome() {
            (Outcome::Answer(theirs), _) if Some(theirs) <= answer => best,
            (_, decisive) => decisive,
        })
    }

    fn trap_candidate(random: &mut Random) -> Self {
        generate::small_board(5, random)
    }
}

struct Program {
    board: Board,
    mistakes: Mistakes,
}

/// All that a ball's future depends on: a state that comes twice is a loop.
fn state(ball: &Ball) -> (Point, Direction, bool) {
    (ball.at, ball.direction, ball.score > 0)
}

impl Program {
    fn new(layout: &Layout, mistakes: &Mistakes) -> Result<Self, Problem> {
        Ok(Self { board: Board::new(&layout.as_read(mistakes))?, mistakes: mistakes.clone() })
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.has(mistake as u16)
    }

    fn tries(&self, launch: Launch) -> bool {
        let ahead = launch.at.neighbour(launch.direction);
        let skips_wall = self.has(SkipsWallLaunch) && !ahead.is_on_board(self.board.size());
        let skips_run = self.has(OneLaunchPerRun) && self.board.cell(ahead) == Cell::Empty;
        !(skips_wall || skips_run)
    }

    /// The program's outcome, and the launch that decides it.
    fn outcome(&self) -> (Outcome, Option<Launch>) {
        let (mut best, mut decisive) = (0, None);
        for launch in self.board.states_on(Cell::Empty).filter(|&launch| self.tries(launch)) {
            match self.score(launch) {
                None => return (Outcome::NeverEnds, Some(launch)),
                Some(score) if score > best => (best, decisive) = (score, Some(launch)),
                Some(_) => {}
            }
        }
        (Outcome::Answer(best), decisive)
    }

    /// `None` for a loop, found in Brent's way: by comparing with a state saved at each power of two.
    fn score(&self, launch: Launch) -> Option<u32> {
        let mut ball = Ball::new(launch);
        let mut saved = None;
        for steps in 1u32.. {
            self.step(launch, &mut ball);
            if ball.is_over || saved == Some(state(&ball)) {
                break;
            } else if steps.is_power_of_two() {
                saved = Some(state(&ball));
            }
        }
        ball.is_over.then_some(ball.score)
    }

    fn step(&self, launch: Launch, ball: &mut Ball) -> Events<Event> {
        let (from, moving) = (ball.at, ball.direction);
        let mut events = Events::from_iter([Event::Moved { direction: moving }]);
        ball.entered = from.neighbour(moving);
        ball.at = ball.entered;
        let cell = self.board.cell(ball.at);
        if cell.is_block() {
            ball.direction = cell.deflect(moving);
            let face = self.board.face(ball.at, moving, ball.direction);
            ball.score += u32::from(face != Face::Wall || !self.has(WallNoScore));
            events.push(Event::Bounced { block: cell.value() as u8, face, to: ball.direction });
            if face == Face::Wall && self.has(SkipsEdgeCell) {
                ball.at = from;
            }
        } else if cell.is_wormhole() && !self.has(IgnoresWormholes) {
            ball.score += u32::from(self.has(WormholeScores));
            ball.at = self.exit(ball.at);
            events.push(Event::Teleported { wormhole: cell.value() as u8 });
        }
        let is_home = ball.at == launch.at
            && !cell.is_wormhole()
            && (ball.direction == launch.direction || !self.has(NeedsStartDirection))
            && (ball.score > 0 || !self.has(EndsOnlyAfterScoring));
        if cell == Cell::BlackHole && self.has(BlackHoleZeroes) {
            ball.score = 0;
        }
        ball.is_over = is_home || cell == Cell::BlackHole;
        if ball.is_over {
            events.push(Event::Ended { cause: if is_home { Cause::LaunchCell } else { Cause::BlackHole } });
        }
        events
    }

    fn exit(&self, at: Point) -> Point {
        let exit = self.board.exit(at);
        if !self.has(HalfTeleport) {
            return exit;
        }
        Point::new(exit.row, self.board.exit(Point::new(exit.row, at.column)).column)
    }
}

/// One launch, which ends as soon as it has closed a loop.
pub struct Interpreter {
    program: Program,
    launch: Launch,
    ball: Ball,
    /// A bit for each state seen in a cell.
    seen: Grid<u8>,
}

impl Play for Interpreter {
    type Event = Event;

    fn step(&mut self) -> Events<Event> {
        if self.ball.is_over {
            return Events::new();
        } else if !self.program.tries(self.launch) {
            self.ball.is_over = true;
            return Events::from_iter([Event::Ended { cause: Cause::Stopped }]);
        }
        let mut events = self.program.step(self.launch, &mut self.ball);
        let (at, direction, has_scored) = state(&self.ball);
        let bit = 1 << (2 * direction as u8 + u8::from(has_scored));
        if !self.ball.is_over && self.seen[at] & bit != 0 {
            self.ball.is_over = true;
            events.push(Event::Ended { cause: Cause::Loop });
        }
        self.seen[at] |= bit;
        events
    }

    fn frame(&self) -> Frame {
        self.ball.frame()
    }
}
