//! A game as text, one picture a step.

use gridstep_core::grid::Grid;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Game, Rules};
use gridstep_core::{Launch, Point, Problem};

use crate::{Case, with_case};

pub type Pictures = Box<dyn Iterator<Item = String>>;

/// For each step a line that tells it, and the board under that; `None` for a board without a launch.
pub fn trace(case: &Case, launch: Option<Launch>) -> Result<Option<Pictures>, Problem> {
    with_case!(case, own => Ok(own.start(launch)?.map(|mut game| pictures(own, Timeline::record(&mut game)))))
}

fn pictures<G: Game>(own: &G, timeline: Timeline<G::Event>) -> Pictures {
    let size = own.size();
    let mut scenery = Grid::ringed(size, &own.cells().into_iter().map(G::symbol).collect::<Vec<_>>(), "#");
    Box::new((0..=timeline.last_step()).map(move |step| {
        let frame = timeline.frame(step);
        let told = match step {
            0 => format!("starts at {} facing {}", frame.at, frame.direction.name()),
            _ => timeline
                .events(step)
                .iter()
                .map(|&event| G::tell(event, frame))
                .collect::<Vec<_>>()
                .join(", "),
        };
        let mut text = format!("{} {step}: {told}; {} {}\n", G::UNIT, G::COUNT, frame.count);
        let picture = G::draw(&mut scenery, &timeline, step);
        for row in 0..=size + 1 {
            for symbol in (0..=size + 1).map(|column| picture[Point::new(row, column)]) {
                text.extend([&"   "[symbol.len()..], symbol]);
            }
            text.push('\n');
        }
        text
    }))
}
