//! A second way to make frames, for a game in which one piece moves for up to millions of steps. Such a game returns
//! the events of each step, which a [`Timeline`] stores far more compactly than a recorder could.

use std::ops::RangeInclusive;

use super::{Displaying, Pictures, StepDescription, StepFacts};
use crate::frames::{Change, ListingLine, Move, Recording};
use crate::grid::Grid;
use crate::timeline::{StepKind, Timeline};
use crate::{InputError, Launch, Play, Point};

pub trait MovingPiece: Displaying {
    /// What the trace calls a step, and what it calls the frame's count.
    const STEP: &'static str;
    const COUNT: &'static str;
    /// The marks of [`MovingPiece::lines`], most important first. The page highlights the first that a step runs.
    const MAIN_LINES: &'static [&'static str];

    type Play: Play<Event = Self::Event>;

    /// Starts the game as [`Displaying::record`] describes.
    fn start(&self, launch: Option<Launch>) -> Result<Option<Self::Play>, InputError>;

    /// Describes a step with these events. The start of a game has no events.
    fn describe(events: &[Self::Event], facts: &StepFacts) -> StepDescription;

    /// Whether an event is too ordinary to stop at when skipping ahead.
    fn is_plain(event: Self::Event) -> bool;

    /// Returns the lines that the game's listings run in a step. At the start there are no events, and one line sets
    /// every variable.
    fn lines(events: &[Self::Event]) -> Vec<ListingLine>;

    /// For a piece longer than one cell, returns the steps whose cells it covers after `step`, tail first.
    fn body(_timeline: &Timeline<Self::Event>, _step: usize) -> Option<RangeInclusive<usize>> {
        None
    }

    /// How `gridstep trace` draws a cell's value. It is ASCII, which every console shows at an even width.
    fn symbol(value: i16) -> &'static str;

    /// Draws the moving piece on the trace's picture of the board, as it is after a step.
    fn draw_piece(picture: &mut Grid<&'static str>, timeline: &Timeline<Self::Event>, step: usize) {
        let frame = timeline.frame(step);
        picture[frame.at] = frame.direction.arrow();
    }

    fn timeline(
        &self,
        launch: Option<Launch>,
        last: usize,
    ) -> Result<Option<Timeline<Self::Event>>, InputError> {
        Ok(self.start(launch)?.map(|mut game| Timeline::record_until(&mut game, last)))
    }

    /// Turns a timeline of this case into frames.
    fn recording_of(&self, timeline: Timeline<Self::Event>) -> Recording<Self::Event> {
        let bodies = (0..=timeline.last_step()).map_while(|step| Self::body(&timeline, step));
        let bodies = bodies.map(|body| [*body.start() as u32, *body.end() as u32]).collect();
        let describe = |StepKind { events, direction }: StepKind<Self::Event>| {
            let lines = Self::lines(&events);
            Move {
                is_plain: events.iter().all(|&event| Self::is_plain(event)),
                main_line: Self::MAIN_LINES
                    .iter()
                    .copied()
                    .find(|&mark| lines.iter().any(|line| line.mark == mark)),
                sentence: Self::describe(&events, &StepFacts::placeholders(direction)).sentence,
                events: events.to_vec(),
                direction,
                layer: 0,
                lines,
            }
        };
        let moves = timeline.moves.into_iter().map(describe).collect();
        let mut recording = Recording { bodies, ..Recording::new(timeline.track, moves) };
        for change in timeline.changes {
            let index = change.at.index(self.dimensions()) as u32;
            recording
                .changes
                .push(change.step as usize, Change { index, difference: change.difference.into() });
        }
        recording
    }

    /// Turns a timeline of this case into the text of `gridstep trace`.
    fn pictures_of(&self, timeline: Timeline<Self::Event>) -> Pictures {
        let (size, mut cells) = (self.dimensions(), self.cells());
        let mut changes = timeline.changes.clone().into_iter().peekable();
        Box::new((0..=timeline.last_step()).map(move |step| {
            let frame = timeline.frame(step);
            let movement = match step.checked_sub(1).map(|before| timeline.frame(before).direction) {
                None => format!("starts at {} facing {}", frame.at, frame.direction.phrase().en),
                Some(moving) => format!("moves {} to {}", moving.phrase().en, frame.entered),
            };
            let effects = Self::describe(timeline.events(step), &StepFacts::new(step, frame)).trace;
            let clauses = [vec![movement], effects].concat().join(", ");
            let mut text = format!("{} {step}: {clauses}; {} {}\n", Self::STEP, Self::COUNT, frame.count);
            while let Some(change) = changes.next_if(|change| change.step as usize == step) {
                cells[change.at.index(size)] += i16::from(change.difference);
            }
            let mut picture =
                Grid::ringed(size, &cells.iter().copied().map(Self::symbol).collect::<Vec<_>>(), "#");
            Self::draw_piece(&mut picture, &timeline, step);
            for row in 0..=size.rows + 1 {
                for symbol in (0..=size.columns + 1).map(|column| picture[Point::new(row, column)]) {
                    text.extend([&"   "[symbol.len()..], symbol]);
                }
                text.push('\n');
            }
            text
        }))
    }
}
