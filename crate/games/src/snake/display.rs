//! How a game is shown: which lines of the listings each step runs, and the symbols of the text trace.

use std::ops::RangeInclusive;

use gridstep_core::Side;
use gridstep_core::frames::ListingLine;
use gridstep_core::frames::Recording;
use gridstep_core::frames::VariableSource::*;
use gridstep_core::grid::Grid;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Displaying, MovingPiece, Pictures, StepDescription, StepFacts, Workload};
use gridstep_core::{InputError, Launch};

use super::SnakeEvent::*;
use super::{Setup, Snake, SnakeEvent};

const LENGTH: &str = "len(body)";

impl Displaying for Setup {
    /// A cell with an apple is 1.
    fn cells(&self) -> Vec<i16> {
        let mut cells = vec![0; usize::from(self.size()).pow(2)];
        self.apples().iter().for_each(|apple| cells[apple.index(self.size())] = 1);
        cells
    }

    /// Lists the turns. A right turn is 1, and a left turn is 3, because it equals three right turns.
    fn schedule(&self) -> Vec<(u32, u8)> {
        self.turns().iter().map(|turn| (turn.second, if turn.side == Side::Right { 1 } else { 3 })).collect()
    }

    fn workload(&self) -> Workload {
        let (size, pairs) = (u32::from(self.size()), (self.apples().len() + self.turns().len()) as u32);
        let seconds = self.turns().last().map_or(0, |last| last.second).min(size * self.turns().len() as u32);
        Workload { values: 2 * pairs, steps: pairs + seconds + size }
    }

    fn record(
        &self,
        launch: Option<Launch>,
        last: usize,
    ) -> Result<Option<Recording<SnakeEvent>>, InputError> {
        Ok(self.timeline(launch, last)?.map(|timeline| self.recording_of(timeline)))
    }

    fn pictures(&self, launch: Option<Launch>) -> Result<Option<Pictures>, InputError> {
        Ok(self.timeline(launch, usize::MAX)?.map(|timeline| self.pictures_of(timeline)))
    }
}

impl MovingPiece for Setup {
    const STEP: &'static str = "second";
    const COUNT: &'static str = "length";
    const MAIN_LINES: &'static [&'static str] = &["start", "end", "turn", "pop", "push"];
    type Play = Snake;

    fn start(&self, _launch: Option<Launch>) -> Result<Option<Snake>, InputError> {
        Ok(Some(Snake::new(self)))
    }

    fn describe(events: &[SnakeEvent], facts: &StepFacts) -> StepDescription {
        super::describe::describe(events, facts)
    }

    fn is_plain(event: SnakeEvent) -> bool {
        matches!(event, Moved { .. } | TailFreed)
    }

    fn lines(events: &[SnakeEvent]) -> Vec<ListingLine> {
        let line = ListingLine::new;
        if events.is_empty() {
            return vec![line(
                "start",
                &[("time", Step), ("r", Row), ("c", Column), ("d", Direction), (LENGTH, Count)],
            )];
        }
        let lines_of = |event: &SnakeEvent| match event {
            Moved { .. } => vec![
                line("tick", &[("time", Step)]),
                line("move", &[("r", EnteredRow), ("c", EnteredColumn)]),
                line("if-end", &[]),
            ],
            Ended { .. } => vec![line("end", &[])],
            Ate => vec![
                line("push", &[(LENGTH, Count)]),
                line("if-apple", &[]),
                line("occupy", &[]),
                line("if-turn", &[]),
            ],
            TailFreed => vec![
                line("push", &[(LENGTH, CountPlusOne)]),
                line("if-apple", &[]),
                line("pop", &[(LENGTH, Count)]),
                line("free", &[]),
                line("occupy", &[]),
                line("if-turn", &[]),
            ],
            Turned { .. } => vec![line("turn", &[("d", Direction)])],
        };
        events.iter().flat_map(lines_of).collect()
    }

    /// The body is the latest cells of the head's path, so no step stores it. In a crash the head stays put.
    fn body(timeline: &Timeline<SnakeEvent>, step: usize) -> Option<RangeInclusive<usize>> {
        let has_moved = timeline.events(step).iter().any(|event| matches!(event, Ate | TailFreed));
        let head = if has_moved { step } else { step.saturating_sub(1) };
        // A mistaken snake may start longer than its path.
        Some((head + 1).saturating_sub(timeline.track.counts[step] as usize)..=head)
    }

    fn symbol(value: i16) -> &'static str {
        if value == 0 { "." } else { "@" }
    }

    fn draw_piece(picture: &mut Grid<&'static str>, timeline: &Timeline<SnakeEvent>, step: usize) {
        for part in Self::body(timeline, step).into_iter().flatten() {
            picture[timeline.track.at[part]] = "o";
        }
        let frame = timeline.frame(step);
        picture[frame.at] = frame.direction.arrow();
        if frame.entered != frame.at {
            picture[frame.entered] = "X";
        }
    }
}
