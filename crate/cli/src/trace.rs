//! `gridstep trace`: a game as text, one picture a step.

use std::io::Write;

use gridstep_core::game::Frame;
use gridstep_core::grid::Grid;
use gridstep_core::pinball::Cell;
use gridstep_core::timeline::Timeline;
use gridstep_core::{Case, Event, Point};

use crate::failure::Failure;
use crate::input::Source;
use crate::words;

pub fn run(source: &Source, out: &mut dyn Write) -> Result<(), Failure> {
    let document = source.read(false)?.document;
    for (index, case) in document.cases.iter().enumerate() {
        writeln!(out, "case {}", index + 1)?;
        let launch = document.launch.filter(|_| index == document.selected as usize);
        match case.start(launch)? {
            Some(mut game) => trace(case, &Timeline::record(game.as_mut()), out)?,
            None => writeln!(out, "no cell is empty, so there is no launch")?,
        }
        writeln!(out, "answer {}\n", case.answer()?)?;
    }
    Ok(())
}

fn trace(case: &Case, timeline: &Timeline, out: &mut dyn Write) -> std::io::Result<()> {
    let (unit, count) = if let Case::Pinball(_) = case { ("step", "score") } else { ("second", "length") };
    let mut board = scenery(case);
    for step in 0..=timeline.last_step() {
        let (frame, events) = (timeline.frame(step), timeline.events(step));
        let told: Vec<String> = events.iter().map(|&event| words::event(event, frame)).collect();
        let start =
            format!("starts at {} facing {}", words::point(frame.at), words::direction(frame.direction));
        let told = if step == 0 { start } else { told.join(", ") };
        writeln!(out, "{unit} {step}: {told}; {count} {}", frame.count)?;

        if events.contains(&Event::Ate) {
            board[frame.at] = ".";
        }
        let mut picture = board.clone();
        if let Case::Snake(_) = case {
            draw_snake(&mut picture, timeline, step);
        } else {
            picture[frame.at] = arrow(frame);
        }
        for row in 0..=case.size() + 1 {
            (0..=case.size() + 1)
                .try_for_each(|column| write!(out, "{:>3}", picture[Point::new(row, column)]))?;
            writeln!(out)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The board before anything moves, in ASCII, which every console shows at an even width.
fn scenery(case: &Case) -> Grid<&'static str> {
    const VALUES: [&str; 12] = ["-1", ".", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    let mut board = Grid::new(case.size(), "#");
    for at in Point::all(case.size()) {
        let cell = if let Case::Pinball(layout) = case { layout[at] } else { Cell::Empty };
        board[at] = VALUES[(cell.value() + 1) as usize];
    }
    if let Case::Snake(setup) = case {
        setup.apples().iter().for_each(|&apple| board[apple] = "@");
    }
    board
}

fn draw_snake(picture: &mut Grid<&str>, timeline: &Timeline, step: usize) {
    let frame = timeline.frame(step);
    let has_crashed = frame.entered != frame.at;
    let head = step - usize::from(has_crashed);
    timeline.at[head + 1 - frame.count as usize..head].iter().for_each(|&part| picture[part] = "o");
    picture[frame.at] = arrow(frame);
    if has_crashed {
        picture[frame.entered] = "X";
    }
}

fn arrow(frame: Frame) -> &'static str {
    [">", "v", "<", "^"][frame.direction as usize]
}
