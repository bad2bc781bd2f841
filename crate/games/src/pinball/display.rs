//! How a game is shown: which lines of the listings each step runs, and the symbols of the text trace.

use gridstep_core::traits::VariableSource::*;
use gridstep_core::traits::{Displaying, ListingLine, Workload};

use super::PinballEvent::*;
use super::{Cell, Layout, PinballCause, PinballEvent};

impl Displaying for Layout {
    const MAIN_LINES: &'static [&'static str] = &["start", "end", "turn", "teleport", "move"];

    fn cells(&self) -> Vec<i8> {
        self.cells().iter().map(|cell| cell.value()).collect()
    }

    fn workload(&self) -> Workload {
        let area = u32::from(self.size()).pow(2);
        Workload { values: area, steps: 4 * area }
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

    fn symbol(value: i8) -> &'static str {
        ["-1", ".", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"][(value + 1) as usize]
    }
}
