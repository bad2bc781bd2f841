//! Pinball as a mistaken program plays it. Such a ball may never stop.

use std::ops::Range;

use gridstep_core::frames::Recording;
use gridstep_core::grid::Grid;
use gridstep_core::limits::MAX_MISTAKEN_SIZE;
use gridstep_core::play::{Events, Frame};
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{CaseOutcome, CommonMistakes, MistakeEntry, MovingPiece};
use gridstep_core::{Direction, InputError, Launch, Mistakes, Phrase, Play, Point};

use super::Mistake::*;
use super::catalogue::{self, CATALOGUE, block};
use super::memory::Memory;
use super::{
    Ball, Board, Cell, Face, Layout, Mistake, PinballCause as Cause, PinballEvent as Event, orbits, wormholes,
};

/// A diagnosis leaves out larger boards, because playing every launch for every suspect would be too slow.
const MAX_DIAGNOSIS_SIZE: u16 = 12;

// These are the coding styles. They count down from `u16::MAX`, so that they never collide with a mistake. A reversed
// ball goes home the way it came, so a program may stop at that point with twice its score plus 1.
const DOUBLES_AT_WALL: u16 = u16::MAX;
const DOUBLES_AT_WALL_OR_SQUARE: u16 = u16::MAX - 1;
const DOUBLES_WHEN_TURNED_ROUND: u16 = u16::MAX - 2;
/// The test for the launch cell comes before the jump through a wormhole, not after it.
const TESTS_BEFORE_JUMP: u16 = u16::MAX - 3;

impl CommonMistakes for Layout {
    const CATALOGUE: &'static [MistakeEntry] = CATALOGUE;
    const COUNTEREXAMPLES: &'static str = include_str!("counterexamples.txt");
    const LINK_BITS: Range<u32> = 14..30;
    const CROSS_CASE_MISTAKES: &'static [u16] =
        &[BestNotReset as u16, WormholesNotCleared as u16, ReadsPastBoard as u16];
    const LAUNCH_SKIPPING_MISTAKES: &'static [u16] = &[SkipsWallLaunch as u16, OneLaunchPerRun as u16];
    const CODING_STYLES: &'static [u16] =
        &[DOUBLES_AT_WALL, DOUBLES_AT_WALL_OR_SQUARE, DOUBLES_WHEN_TURNED_ROUND, TESTS_BEFORE_JUMP];

    type CarriedState = CarriedState;

    fn outcome(&self, mistakes: &Mistakes, carried: &CarriedState) -> Result<CaseOutcome, InputError> {
        Ok(MistakenProgram::new(self, mistakes, carried)?.outcome().0)
    }

    fn carry_over(&self, mistakes: &Mistakes, carried: &mut CarriedState) {
        if mistakes.has(BestNotReset as u16)
            && self.size() <= MAX_MISTAKEN_SIZE
            && let Ok(CaseOutcome::Answer(best)) = self.outcome(mistakes, carried)
        {
            carried.best = best as u32;
        }
        if mistakes.has(WormholesNotCleared as u16) {
            for (kept, ends) in carried.wormholes.iter_mut().zip(wormholes::pair(self).unwrap_or_default()) {
                *kept = kept.or(ends);
            }
        }
        if mistakes.has(ReadsPastBoard as u16) {
            carried.black_holes.retain(|at| !at.is_on_board(self.size()));
            carried.black_holes.extend(self.find(Cell::BlackHole));
        }
    }

    fn record_mistaken(
        &self,
        mistakes: &Mistakes,
        carried: &CarriedState,
        launch: Launch,
    ) -> Result<Recording<Event>, InputError> {
        let program = MistakenProgram::new(self, mistakes, carried)?;
        // If the program gets its answer from a cell that is not empty, show that launch. The right game has no such
        // launch, so it is shown beside whichever was asked for.
        let is_searched = [LaunchesAnywhere, LaunchesFromPieces, LaunchesFromBlackHoles]
            .into_iter()
            .any(|each| program.has(each))
            && self.size() <= MAX_MISTAKEN_SIZE;
        let decisive = if is_searched { program.outcome().1 } else { None };
        let launch = decisive.filter(|launch| !program.board.can_launch_from(launch.at)).unwrap_or(launch);
        let mut memory = program.memory();
        if memory.is_some() && self.size() <= MAX_MISTAKEN_SIZE {
            for earlier in program.launches().take_while(|&earlier| earlier != launch) {
                program.play(earlier, &mut memory);
            }
        }
        let is_tried = program.tries(launch) && !is_known(launch, &mut memory);
        let (seen, ball) = (Grid::new(self.size(), 0), program.ball_for(launch));
        Ok(self.recording_of(Timeline::record(&mut MistakenPlay {
            program,
            launch,
            is_tried,
            ball,
            memory,
            seen,
        })))
    }

    fn is_quick(&self) -> bool {
        self.size() <= MAX_MISTAKEN_SIZE
    }

    fn suits_diagnosis(&self) -> bool {
        self.size() <= MAX_DIAGNOSIS_SIZE
    }

    /// Mixed-up triangles are played as a board on which they have changed places.
    fn as_read(&self, mistakes: &Mistakes) -> Self {
        let pairs: Vec<[Cell; 2]> = variants(mistakes).map(|numbers| numbers.map(block)).collect();
        let swap = |cell, &[a, b]: &[Cell; 2]| match cell {
            _ if cell == a => b,
            _ if cell == b => a,
            _ => cell,
        };
        Self::new(self.size(), self.cells().iter().map(|&cell| pairs.iter().fold(cell, swap)).collect())
    }

    /// Returns a launch that loops or scores too much. If there is none, it returns the best launch.
    fn revealing_launch(
        &self,
        mistakes: &Mistakes,
        carried: &CarriedState,
    ) -> Result<Option<Launch>, InputError> {
        let board = Board::new(self)?;
        let (best, answer) = orbits::solve(&board).best().unzip();
        Ok(match MistakenProgram::new(self, mistakes, carried)?.outcome() {
            (CaseOutcome::Answer(theirs), _) if Some(theirs as u32) <= answer => best,
            (_, decisive) => decisive.filter(|launch| board.can_launch_from(launch.at)).or(best),
        })
    }

    /// The board may differ long before that shows, and it is the piece that the viewer follows.
    fn first_difference(right: &Recording<Event>, mistaken: &Recording<Event>) -> Option<usize> {
        right.first_difference_of_piece(mistaken)
    }

    fn name_variant(entry: &MistakeEntry) -> Option<Phrase> {
        catalogue::name_variant(entry)
    }
}

/// Returns the variants of these mistakes that have `NUMBERS` numbers. Swapped triangles have two, a wrong table entry
/// has three, and an order of launches has four.
fn variants<const NUMBERS: usize>(mistakes: &Mistakes) -> impl Iterator<Item = [u8; NUMBERS]> {
    mistakes.iter().filter_map(|mistake| CATALOGUE.get(usize::from(mistake))?.variant.try_into().ok())
}

#[derive(Clone, Default)]
pub struct CarriedState {
    best: u32,
    /// The ends of each wormhole, from the first case that had it.
    wormholes: [Option<[Point; 2]>; 5],
    /// The black holes of earlier cases that no later board has overwritten.
    black_holes: Vec<Point>,
}

struct MistakenProgram {
    board: Board,
    /// One bit for each [`Mistake`] that the program has. A diagnosis tests these bits about a hundred million times.
    mistakes: u128,
    /// For each direction, whether the program launches that way.
    is_tried: [bool; 4],
    /// The wrong entries of its table: a block, how the ball comes, and how it leaves.
    typos: Vec<(Cell, Direction, Direction)>,
    /// The order of a cell's launches, if the ball is not put back between them.
    order: Option<[Direction; 4]>,
    style: Option<u16>,
    carried: CarriedState,
}

/// Returns everything that the ball's future depends on. If a state comes twice, the ball is in an endless loop.
fn state(ball: &Ball) -> (Point, Direction, bool) {
    (ball.at, ball.direction, ball.score > 0)
}

/// Starts a launch in the program's "visited" table. Returns whether the program skips that launch.
fn is_known(launch: Launch, memory: &mut Option<Memory>) -> bool {
    memory.as_mut().is_some_and(|memory| {
        memory.is_on_way_back = false;
        memory.visit(launch.at, launch.direction, 0)
    })
}

impl MistakenProgram {
    fn new(layout: &Layout, mistakes: &Mistakes, carried: &CarriedState) -> Result<Self, InputError> {
        let way = |index: u8| Direction::ALL[usize::from(index)];
        let typos =
            variants(mistakes).map(|[number, moving, leaving]| (block(number), way(moving), way(leaving)));
        let only = || [OnlyRight, OnlyDown, OnlyLeft, OnlyUp].into_iter().zip(Direction::ALL);
        let is_tried =
            |direction| only().all(|(mistake, way)| way == direction || !mistakes.has(mistake as u16));
        Ok(Self {
            is_tried: Direction::ALL.map(is_tried),
            board: Board::new(&layout.as_read(mistakes))?,
            mistakes: mistakes.iter().filter_map(|mistake| 1u128.checked_shl(mistake.into())).sum(),
            typos: typos.collect(),
            order: variants(mistakes).next().map(|order| order.map(way)),
            style: mistakes.iter().find(|each| Layout::CODING_STYLES.contains(each)),
            carried: carried.clone(),
        })
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes >> mistake as u16 & 1 == 1
    }

    fn tries(&self, launch: Launch) -> bool {
        let ahead = launch.at.neighbour(launch.direction);
        let skips_wall = self.has(SkipsWallLaunch) && !ahead.is_on_board(self.board.size());
        let skips_way = !self.is_tried[launch.direction as usize];
        let is_allowed = match self.board.cell(launch.at) {
            Cell::Empty => true,
            Cell::BlackHole => self.has(LaunchesAnywhere) || self.has(LaunchesFromBlackHoles),
            _ => self.has(LaunchesAnywhere) || self.has(LaunchesFromPieces),
        };
        let skips_run = self.has(OneLaunchPerRun) && self.board.cell(ahead) == Cell::Empty;
        is_allowed && !(skips_wall || skips_run || skips_way)
    }

    fn launches(&self) -> impl Iterator<Item = Launch> {
        let cells = Point::all(self.board.size());
        let all = cells.flat_map(Launch::all_from);
        all.filter(|&launch| self.tries(launch))
    }

    fn memory(&self) -> Option<Memory> {
        let remembers = self.has(RemembersStates) || self.has(RemembersScores);
        remembers.then(|| Memory::new(self.board.size(), !self.has(RemembersStates)))
    }

    /// Returns the score of a launch, or `None` for an endless loop.
    fn play(&self, launch: Launch, memory: &mut Option<Memory>) -> Option<u32> {
        if is_known(launch, memory) {
            return Some(0);
        }
        self.finish(launch, self.ball_for(launch), memory).map(|ball| ball.score)
    }

    /// The program's outcome, and the launch that decides it.
    fn outcome(&self) -> (CaseOutcome, Option<Launch>) {
        let (mut best, mut decisive, mut memory) = (self.carried.best, None, self.memory());
        for launch in self.launches() {
            match self.play(launch, &mut memory) {
                None => return (CaseOutcome::NeverEnds, Some(launch)),
                Some(score) if score > best => (best, decisive) = (score, Some(launch)),
                Some(_) => {}
            }
        }
        (CaseOutcome::Answer(best.into()), decisive)
    }

    /// The ball as the program starts a launch with it.
    fn ball_for(&self, launch: Launch) -> Ball {
        let earlier = self.order.iter().flatten().take_while(|&&way| way != launch.direction);
        let at = earlier.fold(launch.at, |at, &direction| {
            let ball =
                self.finish(Launch { direction, ..launch }, Ball::new(Launch { at, direction }), &mut None);
            ball.map(|ball| ball.at).filter(|at| at.is_on_board(self.board.size())).unwrap_or(launch.at)
        });
        Ball::new(Launch { at, ..launch })
    }

    /// Plays the ball to its end, or returns `None` for an endless loop. Loops are found with Brent's algorithm, which
    /// compares each state with one saved at the last power of two.
    fn finish(&self, launch: Launch, mut ball: Ball, memory: &mut Option<Memory>) -> Option<Ball> {
        let mut saved = None;
        for steps in 1u32.. {
            // Skip over empty cells. Nothing happens on them unless the program has a "visited" table or it is the
            // launch cell.
            while let ahead = ball.at.neighbour(ball.direction)
                && memory.is_none()
                && ahead != launch.at
                && self.board.cell(ahead) == Cell::Empty
            {
                ball.at = ahead;
            }
            self.step(launch, &mut ball, memory);
            if ball.is_over || saved == Some(state(&ball)) {
                break;
            } else if steps.is_power_of_two() {
                saved = Some(state(&ball));
            }
        }
        ball.is_over.then_some(ball)
    }

    fn step(&self, launch: Launch, ball: &mut Ball, memory: &mut Option<Memory>) -> Events<Event> {
        let (from, moving) = (ball.at, ball.direction);
        let mut events = Events::new();
        events.push(Event::Moved { direction: moving });
        ball.entered = from.neighbour(moving);
        ball.at = ball.entered;
        let cell = self.seen_at(ball.at, launch);
        let give_up = |ball: &mut Ball, drops_score: bool| {
            (ball.score, ball.is_over) = (if drops_score { 0 } else { ball.score }, true);
            Events::from_iter([Event::Moved { direction: moving }, Event::Ended { cause: Cause::Stopped }])
        };
        if let Some(memory) = memory
            && ball.at.is_on_board(self.board.size())
            && ball.at != launch.at
            && cell != Cell::BlackHole
            && memory.visit(ball.at, moving, ball.score)
        {
            return give_up(ball, false);
        } else if ball.at.row.max(ball.at.column) > self.board.size()
            && (self.has(FarWallEnds) || self.has(FarWallDrops))
        {
            return give_up(ball, self.has(FarWallDrops));
        } else if cell.is_block() {
            let is_wall = !ball.at.is_on_board(self.board.size());
            let typo = self.typos.iter().find(|typo| (typo.0, typo.1) == (cell, moving) && !is_wall);
            ball.direction = typo.map_or(cell.deflect(moving), |typo| typo.2);
            let doubles = match self.style {
                Some(DOUBLES_AT_WALL) => is_wall,
                Some(DOUBLES_AT_WALL_OR_SQUARE) => cell == Cell::Square,
                Some(DOUBLES_WHEN_TURNED_ROUND) => ball.direction == moving.reversed(),
                _ => false,
            };
            if doubles {
                ball.score = 2 * ball.score + 1;
                return give_up(ball, false);
            }
            let face = self.board.face(ball.at, moving, ball.direction);
            ball.score += u32::from(face != Face::Wall || !self.has(WallNoScore));
            events.push(Event::Bounced { block: cell.value() as u8, face, to: ball.direction });
            if face == Face::Wall && self.has(SkipsEdgeCell) {
                ball.at = from;
            }
            if let Some(memory) = memory {
                memory.is_on_way_back |= face != Face::Slope;
            }
        } else if cell.is_wormhole() && self.has(TwinNeedsBothDrops) && self.is_in_line(ball.at) {
            return give_up(ball, true);
        } else if cell.is_wormhole() {
            ball.score += u32::from(self.has(WormholeScores));
            ball.at = self.exit(ball.at, cell);
            events.push(Event::Teleported { wormhole: cell.value() as u8 });
        }
        let is_home = ball.at == launch.at
            && !(cell.is_wormhole()
                && (self.board.can_launch_from(launch.at) || self.style == Some(TESTS_BEFORE_JUMP)))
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

    /// Returns the kind of cell that the program believes is there.
    fn seen_at(&self, at: Point, launch: Launch) -> Cell {
        match self.board.cell(at) {
            _ if at == launch.at => Cell::Empty,
            Cell::Square if !at.is_on_board(self.board.size()) => {
                if self.carried.black_holes.contains(&at) {
                    Cell::BlackHole
                } else {
                    Cell::Square
                }
            }
            Cell::Square if self.has(IgnoresSquares) => Cell::Empty,
            Cell::Wormhole10 if self.has(IgnoresWormhole10) => Cell::Empty,
            cell if cell.is_wormhole() && self.has(IgnoresWormholes) => Cell::Empty,
            cell => cell,
        }
    }

    /// Whether a wormhole's ends share a row or a column.
    fn is_in_line(&self, end: Point) -> bool {
        let twin = self.board.exit(end);
        twin.row == end.row || twin.column == end.column
    }

    fn exit(&self, at: Point, wormhole: Cell) -> Point {
        let twin = self.board.exit(at);
        let shares_row = twin.row == at.row;
        if let Some([first, second]) = self.carried.wormholes[wormholes::slot(wormhole)] {
            // An end that was on a larger board is now out of range. What a real program does then is unknown, so the
            // ball stays.
            Some(if at == first { second } else { first })
                .filter(|end| end.is_on_board(self.board.size()))
                .unwrap_or(at)
        } else if self.has(TwinNeedsBoth) && self.is_in_line(at)
            || self.has(TwinByRowStays) && shares_row
            || self.has(TwinByRowTakesSecond) && shares_row && twin.column < at.column
            || self.has(if at < twin { AlwaysFirstEnd } else { AlwaysSecondEnd })
        {
            at
        } else if self.has(HalfTeleport) {
            Point::new(twin.row, self.board.exit(Point::new(twin.row, at.column)).column)
        } else {
            twin
        }
    }
}

/// One launch as a mistaken program plays it. It ends as soon as the ball repeats a state.
struct MistakenPlay {
    program: MistakenProgram,
    launch: Launch,
    is_tried: bool,
    ball: Ball,
    memory: Option<Memory>,
    /// A bit for each state seen in a cell.
    seen: Grid<u8>,
}

impl Play for MistakenPlay {
    type Event = Event;

    fn step(&mut self) -> Events<Event> {
        if self.ball.is_over {
            return Events::new();
        } else if !self.is_tried {
            self.ball.is_over = true;
            return Events::from_iter([Event::Ended { cause: Cause::Stopped }]);
        }
        let mut events = self.program.step(self.launch, &mut self.ball, &mut self.memory);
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
