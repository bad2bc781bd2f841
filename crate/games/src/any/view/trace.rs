//! A game as text, with one picture for each step. This is what `gridstep trace` prints.

use gridstep_core::grid::Grid;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Game, Rules, StepFacts};
use gridstep_core::{InputError, Launch, Point};

use crate::{Case, with_case};

pub type Pictures = Box<dyn Iterator<Item = String>>;

/// Returns a line of description and a picture for each step, or `None` for a board without a valid launch.
pub fn trace(case: &Case, launch: Option<Launch>) -> Result<Option<Pictures>, InputError> {
    with_case!(case, typed => Ok(typed.start(launch)?.map(|mut game| pictures(typed, Timeline::record(&mut game)))))
}

fn pictures<G: Game>(typed: &G, timeline: Timeline<G::Event>) -> Pictures {
    let size = typed.size();
    let mut board = Grid::ringed(size, &typed.cells().into_iter().map(G::symbol).collect::<Vec<_>>(), "#");
    let (unit, mut changes) = (G::STEP.en.to_lowercase(), timeline.changes.clone().into_iter().peekable());
    Box::new((0..=timeline.last_step()).map(move |step| {
        let frame = timeline.frame(step);
        let movement = match step.checked_sub(1).map(|before| timeline.frame(before).direction) {
            None => format!("starts at {} facing {}", frame.at, frame.direction.phrase().en),
            Some(moving) => format!("moves {} to {}", moving.phrase().en, frame.entered),
        };
        let effects =
            G::describe(timeline.events(step), &StepFacts::new(step, frame, |at| at.to_string())).trace;
        let clauses = [vec![movement], effects].concat().join(", ");
        let mut text = format!("{unit} {step}: {clauses}; {} {}\n", G::COUNT, frame.count);

        while let Some(change) = changes.next_if(|change| change.step as usize == step) {
            board[change.at] = G::symbol(change.value);
        }
        let mut picture = board.clone();
        G::draw_piece(&mut picture, &timeline, step);
        for row in 0..=size + 1 {
            for symbol in (0..=size + 1).map(|column| picture[Point::new(row, column)]) {
                text.extend([&"   "[symbol.len()..], symbol]);
            }
            text.push('\n');
        }
        text
    }))
}
