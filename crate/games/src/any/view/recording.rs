//! A timeline with all that the page needs to know about its steps.

use gridstep_core::timeline::{self, CellChange, Timeline, Track};
use gridstep_core::traits::{ListingLine, StepFacts};
use gridstep_core::{Direction, Phrase};
use serde::Serialize;

use crate::{GameEvent, ListedGame};

#[derive(Debug, PartialEq)]
pub struct Recording {
    pub track: Track,
    pub moves: Vec<Move>,
    pub changes: Vec<CellChange>,
    /// For each step, the first and the last step whose cell the piece covers. It is empty if the piece is one cell
    /// long.
    pub bodies: Vec<[u32; 2]>,
    /// The game has more steps, but an open question hides them.
    pub is_cut: bool,
}

/// One kind of step.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Move {
    pub events: Vec<GameEvent>,
    /// The direction that it leaves the piece in.
    pub direction: Direction,
    /// Nothing happens that is worth stopping at.
    pub is_plain: bool,
    /// Describes the step, with the placeholders of [`StepFacts::placeholders`].
    pub sentence: Phrase,
    pub lines: Vec<ListingLine>,
    /// The mark of the listing's line that the page highlights for this step.
    pub main_line: Option<&'static str>,
}

impl Recording {
    pub fn of<G: ListedGame>(timeline: Timeline<G::Event>) -> Self {
        let bodies = (0..=timeline.last_step()).map_while(|step| G::body(&timeline, step));
        let bodies = bodies.map(|body| [*body.start() as u32, *body.end() as u32]).collect();
        let describe = |timeline::StepKind { events, direction }: timeline::StepKind<G::Event>| {
            let lines = G::lines(&events);
            Move {
                is_plain: events.iter().all(|&event| G::is_plain(event)),
                main_line: G::MAIN_LINES
                    .iter()
                    .copied()
                    .find(|&mark| lines.iter().any(|line| line.mark == mark)),
                sentence: G::describe(&events, &StepFacts::placeholders(direction)).sentence,
                events: events.into_iter().map(G::any_event).collect(),
                direction,
                lines,
            }
        };
        Self {
            track: timeline.track,
            moves: timeline.moves.into_iter().map(describe).collect(),
            changes: timeline.changes,
            bodies,
            is_cut: false,
        }
    }
}
