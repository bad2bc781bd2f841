//! A program's own log as one more source of walks.
//!
//! The program prints `@` and the game's [`logged`] variables after each move. Its answer is taken from the other lines.

use gridstep_core::traits::Following;
use gridstep_core::traits::Paths;
use gridstep_core::{Direction, Launch, Point};
use gridstep_games::{Case, GameId, with_game};

use super::habits::Habits;
use super::launching::add_missing;
use super::route::{Alignment, Look, Parting, Walk};
use super::site::{Site, SiteKind};
use super::trace::{Note, Trace};
use super::trail::Numbering;
use super::witness::Witness;
use super::{DepartureKind, FollowError, FollowedRun, Subject, depart};
use crate::hunt::judge::numbers_in;

pub fn logged(game: GameId) -> &'static [&'static str] {
    with_game!(game, G => G::LOGGED)
}

/// The log is of the last case of `input`, run alone.
pub fn follow(input: &[Case], log: &str) -> Result<FollowedRun, FollowError> {
    let alone = &input[input.len().checked_sub(1).ok_or(FollowError::NoLog)?..];
    let game = alone[0].game();
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok()).collect()
    };
    let marked = log.lines().filter_map(|line| line.split_once('@')).map(|(_, line)| numbers(line));
    let lines: Vec<Vec<i32>> = marked.filter(|line: &Vec<i32>| line.len() == logged(game).len()).collect();
    if lines.is_empty() {
        return Err(FollowError::NoLog);
    }
    let mut trace = Trace::empty(alone);
    let cell = if game.paths() == Paths::OnePerLaunch { 2 } else { 0 };
    trace.notes.extend(lines.iter().map(|line| Note {
        site: 0,
        indices: Some([line[cell], line[cell + 1]]),
        value: "",
    }));
    trace.counts.extend(lines.iter().filter_map(|line| line.get(4)));
    // Only an answer after the last move shows that nothing is missing.
    trace.printed = numbers_in(
        game,
        log.rsplit('@').next().and_then(|rest| rest.split_once('\n')).unwrap_or_default().1,
        &trace.right,
    );
    trace.is_cut = trace.printed.is_empty();

    let read =
        Numbering::ALL.into_iter().rev().map(|numbering| (numbering, walks(&trace, &lines, numbering)));
    let (numbering, mut walks) =
        read.max_by_key(|(_, walks)| agreement(&trace, walks)).ok_or(FollowError::NoLog)?;
    let habits = Habits {
        surplus: 0,
        ends_early: false,
        ..Habits::of(&[(&trace, walks.clone())], false).unwrap_or_default()
    };
    // A console keeps only the last lines of a long output.
    let is_late = |Walk { launch, looks, .. }: &Walk| match launch {
        Some(launch) => launch.at.distance(looks[0].at) > 1 || trace.counts[looks[0].note] > 0,
        None => trace.route(0, None).is_none_or(|route| route.frames[0].at.distance(looks[0].at) > 2),
    };
    let is_headless = walks.first().is_none_or(is_late);
    let cells: Vec<_> = walks.iter().filter_map(|walk| Some(walk.launch?.at)).collect();
    if let Some((&first, &last)) = cells.first().zip(cells.last()) {
        walks.drain(..usize::from(is_headless));
        let is_past = |at| !trace.is_cut || at < last && cells.is_sorted();
        add_missing(&trace, 0, &mut walks, |at| is_past(at) && (!is_headless || at > first));
    } else if is_headless {
        return Err(FollowError::Headless);
    }
    let subject = Subject { input: alone, case: Some(0), launch: None, crash_line: None };
    let sites = &[Site {
        kind: SiteKind::Read,
        line: 0,
        array: String::new(),
        indices: String::new(),
        may_end: false,
    }];
    let choice = depart::choose(subject, &trace, &walks, habits, sites).map_err(|_| FollowError::Headless)?;
    let mut followed =
        Witness { trace: &trace, sites, numbering, path_site: 0, crash_line: None }.tell(&choice);
    followed.trail.case = input.len() as u32 - 1;
    if let Some((DepartureKind::Miscounts, step)) = choice.departure {
        let look =
            choice.laid.walk.looks.iter().zip(&choice.laid.alignment.steps).rfind(|(_, each)| **each == step);
        followed.trail.found = look.map(|(look, _)| trace.counts[look.note].to_string()).unwrap_or_default();
    }
    Ok(FollowedRun { sentence: followed.trail.sentence(&alone[0]), ..followed })
}

fn agreement(trace: &Trace, walks: &[Walk]) -> usize {
    walks.iter().filter_map(|walk| Some(trace.route(0, walk.launch)?.align(&walk.looks).steps.len())).sum()
}

fn walks(trace: &Trace, lines: &[Vec<i32>], numbering: Numbering) -> Vec<Walk> {
    let case = &trace.input[0];
    let cell = |pair: &[i32]| numbering.cell([pair[0], pair[1]], case.size());
    let look = |(note, each): (usize, &Note)| Look { at: cell(&each.indices.unwrap_or_default()), note };
    let looks: Vec<_> = trace.notes.iter().enumerate().map(look).collect();
    if case.game().paths() != Paths::OnePerLaunch {
        return vec![Walk { case: 0, launch: None, notes: 0..looks.len(), looks }];
    }
    let (mut walks, mut start) = (Vec::new(), 0);
    // Another launch cell or a lower count is sure to start another launch.
    for run in lines.chunk_by(|before, line| before[..2] == line[..2] && before[4] <= line[4]) {
        let (at, end) = (cell(&run[0]), start + run.len());
        // A ball that is launched at the wall may be logged only as it is back, which shows no direction.
        while let Some(first) = (start..end).find(|&index| looks[index].at != at) {
            let walk = next_walk(trace, at, &looks[first..end], lines, &walks);
            start = walk.notes.end;
            walks.push(walk);
        }
        start = end;
    }
    walks
}

/// The launch from `at` that these looks start with. A line has no direction, so the one that fits best is taken;
/// and it ends before a line that is off its route, or far along it, but is the first step of another.
fn next_walk(trace: &Trace, at: Point, looks: &[Look], lines: &[Vec<i32>], earlier: &[Walk]) -> Walk {
    let along = |direction| Some(trace.route(0, Some(Launch { at, direction }))?.align(looks));
    let fit = |&direction: &Direction| {
        let is_new = !earlier.iter().rev().take(3).any(|walk| walk.launch == Some(Launch { at, direction }));
        let steps = along(direction).map(|each| each.steps).unwrap_or_default();
        (steps.first() == Some(&1), !steps.is_empty(), is_new, steps.len())
    };
    let direction = Direction::ALL.into_iter().max_by_key(fit).unwrap_or(Direction::Right);
    let Alignment { steps, parting } =
        along(direction).unwrap_or(Alignment { steps: Vec::new(), parting: Parting::None });
    let has_left = |index: usize| steps.get(index).is_none_or(|&step| step > steps[index - 1] + 1);
    let starts_another = |&index: &usize| match (looks[index].at.distance(at), lines[looks[index].note][4]) {
        (0, count) => parting == Parting::GoesOn && index == steps.len() && count <= 1,
        (distance, count) => distance == 1 && count == 0 && has_left(index),
    };
    let length = (1..looks.len().min(steps.len().max(1) + 1)).find(starts_another).unwrap_or(looks.len());
    let notes = looks[0].note..looks[0].note + length;
    Walk { case: 0, launch: Some(Launch { at, direction }), looks: looks[..length].to_vec(), notes }
}
