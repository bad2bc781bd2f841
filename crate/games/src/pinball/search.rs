//! Lists the runs of the ball that each of the two solvers simulates, so that the page can replay and compare them.

use gridstep_core::frames::Recording;
use gridstep_core::play::{Events, Frame};
use gridstep_core::random::Random;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Displaying, Extras, MovingPiece, SolverMethod, SolverRun};
use gridstep_core::{Direction, InputError, Launch, Play, Point};

use super::{Ball, Board, Cell, Layout, PinballEvent as Event, every_launch, orbits, scatter};

impl Extras for Layout {
    /// For blocks 1 to 5 in turn, the index of the direction that each direction becomes.
    fn table() -> Vec<u8> {
        Cell::BLOCKS
            .iter()
            .flat_map(|block| Direction::ALL.map(|moving| block.deflect(moving) as u8))
            .collect()
    }

    fn solver_runs(&self, method: SolverMethod) -> Result<Vec<SolverRun>, InputError> {
        let board = Board::new(self)?;
        Ok(if method == SolverMethod::Plain { by_launch(&board) } else { by_orbit(&board) })
    }

    fn record_solver_run(
        &self,
        method: SolverMethod,
        start: Launch,
    ) -> Result<Option<Recording<Event>>, InputError> {
        Ok(match method {
            SolverMethod::Plain => self.record(Some(start), usize::MAX)?,
            SolverMethod::Fast => {
                Some(self.recording_of(Timeline::record(&mut Lap::new(Board::new(self)?, start))))
            }
        })
    }

    fn benchmark_case(size: u16, is_worst: bool) -> Self {
        let random = &mut Random::new(size.into());
        if is_worst { scatter::serpentine(size) } else { scatter::blocks(size, 30, &Cell::BLOCKS, random) }
    }
}

fn by_launch(board: &Board) -> Vec<SolverRun> {
    let run =
        |start| SolverRun { start, steps: every_launch::play(board, start).steps, launches: vec![start] };
    board.states_on(Cell::Empty).map(run).collect()
}

fn by_orbit(board: &Board) -> Vec<SolverRun> {
    let mut solver_runs = Vec::new();
    orbits::solve_watched(board, |orbit| {
        let launches = orbit.visits.iter().map(|&(launch, _)| launch).collect();
        solver_runs.push(SolverRun { start: orbit.start, steps: orbit.steps, launches });
    });
    solver_runs
}

/// A whole orbit as a game: the ball does not stop on its first cell until it has its first direction too.
struct Lap {
    board: Board,
    start: Launch,
    ball: Ball,
}

impl Lap {
    fn new(board: Board, start: Launch) -> Self {
        // A corner of the ring stands in for the launch cell. No ball reaches it, so only `start` ends the lap.
        Self { board, start, ball: Ball { launched_at: Point::new(0, 0), ..Ball::new(start) } }
    }
}

impl Play for Lap {
    type Event = Event;

    fn step(&mut self) -> Events<Event> {
        let events = self.board.step(&mut self.ball);
        self.ball.is_over |= self.start == Launch { at: self.ball.at, direction: self.ball.direction };
        events
    }

    fn frame(&self) -> Frame {
        self.ball.frame()
    }
}
