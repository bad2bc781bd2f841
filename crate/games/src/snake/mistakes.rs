//! Snake as a mistaken program plays it.

use std::collections::VecDeque;
use std::ops::Range;

use gridstep_core::frames::Recording;
use gridstep_core::grid::{Grid, PointSet};
use gridstep_core::play::{Events, Frame};
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{CaseOutcome, CommonMistakes, MistakeEntry, MovingPiece, Preset};
use gridstep_core::{Direction, InputError, Launch, Mistakes, Phrase, Play, Point, Side};

use super::Mistake::*;
use super::{Mistake, START, Setup, SnakeCause as Cause, SnakeEvent as Event, Turn, catalogue};

/// The second after which a program with the mistake `GivesUpAt30` stops.
const GIVE_UP_SECOND: u32 = 30;
/// A table of turns that is sized by N or by the number of turns has about 100 entries, so later turns overrun it.
const LATE_TURN_SECOND: u32 = 100;
/// A game counts as long above this. A lower value gives the clue about long games more often, and wrongly more often.
const LONG_GAME_SECONDS: u32 = 100;
/// A coding style: the apples and the body share one array, so a snake that starts on an apple overwrites it.
const ONE_ARRAY: u16 = u16::MAX;

impl CommonMistakes for Setup {
    const CATALOGUE: &'static [MistakeEntry] = catalogue::CATALOGUE;
    const COUNTEREXAMPLES: &'static str = include_str!("counterexamples.txt");
    const LINK_BITS: Range<u32> = 0..14;
    const PRESET: Option<&'static Preset> = Some(catalogue::WRITE_UP);
    const CODING_STYLES: &'static [u16] = &[ONE_ARRAY];

    type CarriedState = ();

    fn outcome(&self, mistakes: &Mistakes, _carried: &()) -> Result<CaseOutcome, InputError> {
        Ok(MistakenPlay::new(self, mistakes).outcome())
    }

    fn record_mistaken(
        &self,
        mistakes: &Mistakes,
        _carried: &(),
        _launch: Launch,
    ) -> Result<Recording<Event>, InputError> {
        Ok(self.recording_of(Timeline::record(&mut MistakenPlay::new(self, mistakes))))
    }

    fn is_long_game(&self) -> bool {
        super::solve(self).second > LONG_GAME_SECONDS
    }

    /// The apples are where the program believes them to be.
    fn as_read(&self, mistakes: &Mistakes) -> Self {
        let shift = u16::from(mistakes.has(ZeroBasedApples as u16));
        let apples = self.apples().iter().map(|&Point { row, column }| {
            let (row, column) =
                if mistakes.has(SwappedApples as u16) { (column, row) } else { (row, column) };
            Point::new(row + shift, column + shift)
        });
        Setup::fitting(self.size(), apples, self.turns().iter().copied())
    }

    /// The board may differ long before that shows, and it is the piece that the viewer follows.
    fn first_difference(right: &Recording<Event>, mistaken: &Recording<Event>) -> Option<usize> {
        right.first_difference_of_piece(mistaken)
    }

    fn name_variant(entry: &MistakeEntry) -> Option<Phrase> {
        catalogue::name_variant(entry)
    }

    fn index_clue(failing: &[&Self]) -> Option<Phrase> {
        let last_turn = |setup: &Self| setup.turns().last().map_or(0, |turn| turn.second);
        let outlasts = |setup: &&Self| last_turn(setup) < super::solve(setup).second;
        let (en, ko) = if failing.iter().all(|setup| last_turn(setup) >= LATE_TURN_SECOND) {
            (
                "Your program fails only when a turn comes late in the game. X can be up to 10,000, so an array of turns indexed by time needs 10,001 entries.",
                "방향 전환 시각이 클 때만 실패합니다. X는 10,000까지이므로 시각을 인덱스로 쓰는 배열은 10,001칸이 필요합니다.",
            )
        } else if failing.iter().all(outlasts) && failing.iter().any(|setup| setup.apples().is_empty()) {
            (
                "Your program fails only when the game continues after the last turn. Does it read past the end of the list of turns, or skip a check after that turn?",
                "마지막 방향 전환 뒤에도 게임이 계속될 때만 실패합니다. 목록의 범위를 벗어나거나, 그 부분에서 빠뜨린 검사가 있지 않나요?",
            )
        } else {
            return None;
        };
        Some(Phrase::new(en, ko))
    }

    /// A program that counts from 0 would crash on an apple in the last row or column.
    fn is_safe_counterexample(&self) -> bool {
        self.apples().iter().all(|apple| apple.is_on_board(self.size() - 1))
    }
}

struct MistakenPlay {
    mistakes: Mistakes,
    /// The last row and column that the program lets the head enter.
    reach: u16,
    /// The program's array of directions, which it believes to be in clockwise order.
    order: [Direction; 4],
    body: VecDeque<Point>,
    /// How many parts of the body are on each cell. A snake that is never tested for a crash may lie across itself.
    parts: Grid<u32>,
    apples: PointSet,
    turns: VecDeque<Turn>,
    frame: Frame,
    second: u32,
    /// Whether the latest move took an apple off the board.
    has_taken_apple: bool,
    end: Option<CaseOutcome>,
}

impl MistakenPlay {
    fn new(setup: &Setup, mistakes: &Mistakes) -> Self {
        let size = setup.size();
        let turns = setup.turns().iter().scan(0u32, |clock, &Turn { second, side }| {
            *clock = if mistakes.has(IntervalTurns as u16) { clock.saturating_add(second) } else { second };
            Some(Turn {
                second: clock.saturating_add(mistakes.has(LateTurn as u16).into()),
                side: match side {
                    _ if mistakes.has(AlwaysRight as u16) => Side::Right,
                    _ if mistakes.has(FirstTurnKills as u16) => Side::Left,
                    _ if mistakes.has(SwappedTurns as u16) => side.opposite(),
                    _ => side,
                },
            })
        });
        let limits = [(NeverTurns, 0), (FirstTurnOnly, 1)];
        let made = limits
            .iter()
            .find(|&&(mistake, _)| mistakes.has(mistake as u16))
            .map_or(usize::MAX, |limit| limit.1);
        let is_ahead = mistakes.has(StartsAhead as u16) && size > 1;
        let head = if is_ahead { START.neighbour(Direction::Right) } else { START };
        let body: VecDeque<Point> = [head].into_iter().chain(is_ahead.then_some(START)).collect();
        let mut parts = Grid::new(size, 0);
        body.iter().for_each(|&part| parts[part] = 1);
        let is_kept = |apple: &Point| *apple != head || !mistakes.has(ONE_ARRAY);
        let variant =
            |mistake| <[u8; 4]>::try_from(catalogue::CATALOGUE.get(usize::from(mistake))?.variant).ok();
        let order =
            mistakes.iter().find_map(variant).map(|order| order.map(|way| Direction::ALL[usize::from(way)]));
        let direction = if mistakes.has(StartsDown as u16) { Direction::Down } else { Direction::Right };
        Self {
            mistakes: mistakes.clone(),
            reach: size - u16::from(mistakes.has(LastRowIsWall as u16)),
            order: order.unwrap_or(Direction::ALL),
            parts,
            apples: PointSet::of(size, setup.as_read(mistakes).apples().iter().copied().filter(is_kept)),
            turns: turns.take(made).collect(),
            frame: Frame { entered: head, at: head, direction, count: body.len() as u32 },
            body,
            second: 0,
            has_taken_apple: false,
            end: None,
        }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.has(mistake as u16)
    }

    fn outcome(mut self) -> CaseOutcome {
        loop {
            self.step();
            if let Some(outcome) = self.end.take() {
                return outcome;
            }
        }
    }

    /// Plays one second. Returns the cause as an error if the game ends in it.
    fn play(&mut self, events: &mut Events<Event>) -> Result<(), Cause> {
        self.second += 1;
        if self.has(EarlyTurn) {
            self.turn(events)?;
        }
        self.advance(events)?;
        if !self.has(EarlyTurn) {
            self.turn(events)?;
        }
        let is_late = self.has(LastRunCutShort) && self.second >= u32::from(self.reach).pow(2);
        if (is_late || self.has(StopsAtLastTurn)) && self.turns.is_empty() {
            return Err(Cause::Stopped);
        }
        if self.has(GivesUpAt30) && self.second == GIVE_UP_SECOND {
            self.end = Some(CaseOutcome::NoAnswer);
            return Err(Cause::Stopped);
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Events<Event>) -> Result<(), Cause> {
        let ahead = self.frame.at.neighbour(self.frame.direction);
        self.frame.entered = ahead;
        events.push(Event::Moved { direction: self.frame.direction });
        if !ahead.is_on_board(self.reach) {
            return Err(Cause::Wall);
        }
        let eats = self.apples.contains(ahead) || self.has(TailStays);
        let is_tail = self.body.back() == Some(&ahead);
        let has_left = self.has(TailFirst) && is_tail && !eats;
        let is_tested = !(self.has(NoBodyCheck) || self.has(UntestedLastRun) && self.turns.is_empty());
        // The part that the snake began with stays until the tail first moves.
        let is_unmarked = self.has(StartNotMarked) && is_tail && self.body.len() as u32 == self.second;
        if self.parts[ahead] > u32::from(has_left || is_unmarked) && is_tested {
            return Err(if is_tail { Cause::Tail } else { Cause::Body });
        }
        self.parts[ahead] += 1;
        if self.has(StaysOnApple) && self.apples.remove(ahead) {
            return Ok(());
        }
        self.body.push_front(ahead);
        self.has_taken_apple = !self.has(AppleStays) && self.apples.remove(ahead);
        if !eats && let Some(tail) = self.body.pop_back() {
            self.parts[tail] -= 1;
        }
        events.push(if eats { Event::Ate } else { Event::TailFreed });
        (self.frame.at, self.frame.count) = (ahead, self.body.len() as u32);
        Ok(())
    }

    fn turn(&mut self, events: &mut Events<Event>) -> Result<(), Cause> {
        let Some(&Turn { side, .. }) = self.turns.front().filter(|turn| turn.second == self.second) else {
            return Ok(());
        };
        self.turns.pop_front();
        if self.has(TurnKills) && self.body.len() >= 2 {
            return Err(Cause::Stopped);
        }
        self.frame.direction = match (self.frame.direction, side) {
            (Direction::Up, Side::Right) if self.has(RightWrap) => Direction::Down,
            (Direction::Right, Side::Left) if self.has(LeftWrap) => Direction::Right,
            (direction, side) => {
                let place = self.order.iter().position(|&way| way == direction).unwrap_or(0);
                self.order[(place + if side == Side::Right { 1 } else { 3 }) % 4]
            }
        };
        events.push(Event::Turned { side, to: self.frame.direction });
        Ok(())
    }
}

impl Play for MistakenPlay {
    type Event = Event;

    fn step(&mut self) -> Events<Event> {
        let mut events = Events::new();
        if self.end.is_none()
            && let Err(cause) = self.play(&mut events)
        {
            let is_short = self.has(TimeOneShort) && cause != Cause::Stopped;
            self.end.get_or_insert(CaseOutcome::Answer(
                i64::from(self.second) + i64::from(self.has(TimeOneLong)) - i64::from(is_short),
            ));
            events.push(Event::Ended { cause });
        }
        events
    }

    fn frame(&self) -> Frame {
        self.frame
    }

    fn changed_cell(&self, events: &[Event]) -> Option<(Point, i8)> {
        (events.contains(&Event::Ate) && self.has_taken_apple).then_some((self.frame.at, -1))
    }
}
