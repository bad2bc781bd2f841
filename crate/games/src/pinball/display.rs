//! How a game is shown: which lines of the listings each step runs, and the symbols of the text trace.

use gridstep_core::frames::ListingLine;
use gridstep_core::frames::Recording;
use gridstep_core::frames::VariableSource::*;
use gridstep_core::traits::{Displaying, MovingPiece, Pictures, StepDescription, StepFacts, Workload};
use gridstep_core::{InputError, Launch};

use super::PinballEvent::*;
use super::{Ball, Board, Cell, Flight, Layout, PinballCause, PinballEvent, orbits};

impl Displaying for Layout {
    const START_REVEALS_ANSWER: bool = true;

    fn cells(&self) -> Vec<i16> {
        self.cells().iter().map(|cell| cell.value().into()).collect()
    }

    fn workload(&self) -> Workload {
        let area = u32::from(self.size()).pow(2);
        Workload { values: area, steps: 4 * area }
    }

    fn record(
        &self,
        launch: Option<Launch>,
        last: usize,
    ) -> Result<Option<Recording<PinballEvent>>, InputError> {
        Ok(self.timeline(launch, last)?.map(|timeline| self.recording_of(timeline)))
    }

    fn pictures(&self, launch: Option<Launch>) -> Result<Option<Pictures>, InputError> {
        Ok(self.timeline(launch, usize::MAX)?.map(|timeline| self.pictures_of(timeline)))
    }
}

impl MovingPiece for Layout {
    const STEP: &'static str = "step";
    const COUNT: &'static str = "score";
    const MAIN_LINES: &'static [&'static str] = &["start", "end", "turn", "teleport", "move"];
    type Play = Flight;

    fn start(&self, launch: Option<Launch>) -> Result<Option<Flight>, InputError> {
        let board = Board::new(self)?;
        let chosen = launch.filter(|launch| board.can_launch_from(launch.at));
        let launch = chosen.or_else(|| orbits::solve(&board).best().map(|(launch, _)| launch));
        Ok(launch.map(|launch| Flight { board, ball: Ball::new(launch) }))
    }

    fn describe(events: &[PinballEvent], facts: &StepFacts) -> StepDescription {
        super::describe::describe(events, facts)
    }

    fn is_plain(event: PinballEvent) -> bool {
        matches!(event, Moved { .. })
    }

    fn lines(events: &[PinballEvent]) -> Vec<ListingLine> {
        let line = ListingLine::new;
        let (cell, effect) = match events.last() {
            None => {
                let all = [("r", Row), ("c", Column), ("d", Direction), ("cell", Unset), ("score", Count)];
                return vec![line("start", &all)];
            }
            Some(Ended { cause: PinballCause::BlackHole }) => {
                (Cell::BlackHole.value(), vec![line("end", &[])])
            }
            Some(Ended { .. }) => (0, vec![line("end", &[])]),
            Some(&Bounced { block, .. }) => (
                block as i8,
                vec![
                    line("if-block", &[]),
                    line("turn", &[("d", Direction)]),
                    line("score", &[("score", Count)]),
                ],
            ),
            Some(&Teleported { wormhole }) => (
                wormhole as i8,
                vec![
                    line("if-block", &[]),
                    line("if-wormhole", &[]),
                    line("teleport", &[("r", Row), ("c", Column)]),
                ],
            ),
            Some(Moved { .. }) => (0, vec![line("if-block", &[]), line("if-wormhole", &[])]),
        };
        let mut lines = vec![
            line("move", &[("r", EnteredRow), ("c", EnteredColumn)]),
            line("read", &[("cell", Fixed(cell))]),
            line("if-end", &[]),
        ];
        lines.extend(effect);
        lines
    }

    fn symbol(value: i16) -> &'static str {
        ["-1", ".", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"][(value + 1) as usize]
    }
}
