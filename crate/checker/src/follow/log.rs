//! A program's own log as another source of paths.
//!
//! The program prints `@` and the game's [`logged`] variables after each move. Its answer is taken from the other lines.

use gridstep_core::traits::Following;
use gridstep_core::traits::Paths;
use gridstep_core::{Direction, Launch, Point};
use gridstep_games::{Case, GameId, with_game};

use super::explain::Explainer;
use super::launches::add_missing;
use super::path::{Fit, Path, PathCell};
use super::run::{Run, Visit};
use super::style::Style;
use super::trail::Numbering;
use super::{DepartureKind, FollowError, FollowedRun, Subject, departure};
use crate::hunt::judge::numbers_in;

/// How likely a direction is for a launch. The fields are compared in order, and greater is more likely.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    starts_at_first_step: bool,
    has_cells: bool,
    is_new: bool,
    cell_count: usize,
}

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
    let mut run = Run::without_visits(alone);
    let cell = if game.paths() == Paths::OnePerLaunch { 2 } else { 0 };
    run.visits.extend(
        lines.iter().map(|line| Visit { indices: Some([line[cell], line[cell + 1]]), ..Visit::default() }),
    );
    run.scores.extend(lines.iter().filter_map(|line| line.get(4)));
    // Only an answer after the last move shows that nothing is missing.
    run.printed = numbers_in(
        game,
        log.rsplit('@').next().and_then(|rest| rest.split_once('\n')).unwrap_or_default().1,
        &run.right,
    );
    run.is_cut = run.printed.is_empty();

    let read = Numbering::ALL.into_iter().rev().map(|numbering| (numbering, paths(&run, &lines, numbering)));
    let (numbering, mut paths) =
        read.max_by_key(|(_, paths)| agreement(&run, paths)).ok_or(FollowError::NoLog)?;
    let style = Style {
        answer_offset: 0,
        works_out_end: false,
        ..Style::of(&[(&run, paths.clone())], false).unwrap_or_default()
    };
    // A console keeps only the last lines of a long output.
    let is_late = |Path { launch, cells, .. }: &Path| match launch {
        Some(launch) => launch.at.distance(cells[0].at) > 1 || run.scores[cells[0].visit] > 0,
        None => run.right_path(0, None).is_none_or(|right| right.frames[0].at.distance(cells[0].at) > 2),
    };
    let is_headless = paths.first().is_none_or(is_late);
    let cells: Vec<_> = paths.iter().filter_map(|path| Some(path.launch?.at)).collect();
    if let Some((&first, &last)) = cells.first().zip(cells.last()) {
        paths.drain(..usize::from(is_headless));
        let is_past = |at| !run.is_cut || at < last && cells.is_sorted();
        add_missing(&run, 0, &mut paths, |at| is_past(at) && (!is_headless || at > first));
    } else if is_headless {
        return Err(FollowError::Headless);
    }
    let subject = Subject { input: alone, case: Some(0), launch: None, crash_line: None };
    let shown = departure::choose(subject, &run, &paths, style).map_err(|_| FollowError::Headless)?;
    let miscounted =
        shown.departure.filter(|each| each.0 == DepartureKind::Miscounts).and_then(|(_, step)| {
            shown
                .game
                .path
                .cells
                .iter()
                .zip(&shown.game.steps)
                .rfind(|(_, each)| **each == step)
                .map(|(cell, _)| cell.visit)
        });
    let mut followed = Explainer { run: &run, trace: None, numbering, crash_line: None }.explain(shown);
    followed.trail.case = input.len() as u32 - 1;
    followed.trail.found = miscounted.map(|visit| run.scores[visit].to_string()).unwrap_or_default();
    Ok(FollowedRun { sentence: followed.trail.sentence(&alone[0]), ..followed })
}

fn agreement(run: &Run, paths: &[Path]) -> usize {
    paths.iter().filter_map(|path| Some(run.right_path(0, path.launch)?.align(&path.cells).0.len())).sum()
}

fn paths(run: &Run, lines: &[Vec<i32>], numbering: Numbering) -> Vec<Path> {
    let case = &run.input[0];
    let cell_of = |pair: &[i32]| numbering.cell([pair[0], pair[1]], case.size());
    let path_cell =
        |(visit, each): (usize, &Visit)| PathCell { at: cell_of(&each.indices.unwrap_or_default()), visit };
    let cells: Vec<_> = run.visits.iter().enumerate().map(path_cell).collect();
    if case.game().paths() != Paths::OnePerLaunch {
        return vec![Path { case: 0, launch: None, visits: 0..cells.len(), cells }];
    }
    let (mut paths, mut start) = (Vec::new(), 0);
    // Another launch cell or a lower count is sure to start another launch.
    for group in lines.chunk_by(|before, line| before[..2] == line[..2] && before[4] <= line[4]) {
        let (at, end) = (cell_of(&group[0]), start + group.len());
        // A ball that is launched at the wall may be logged only as it is back, which shows no direction.
        while let Some(first) = (start..end).find(|&index| cells[index].at != at) {
            let path = next_path(run, at, &cells[first..end], lines, &paths);
            start = path.visits.end;
            paths.push(path);
        }
        start = end;
    }
    paths
}

/// The launch from `at` that these cells start with. A line has no direction, so the one that fits best is taken;
/// and it ends before a line that is off the right path, or far along it, but is the first step of another.
fn next_path(run: &Run, at: Point, cells: &[PathCell], lines: &[Vec<i32>], earlier: &[Path]) -> Path {
    let along = |direction| Some(run.right_path(0, Some(Launch { at, direction }))?.align(cells));
    let likelihood = |&direction: &Direction| {
        let is_new = !earlier.iter().rev().take(3).any(|path| path.launch == Some(Launch { at, direction }));
        let steps = along(direction).map(|each| each.0).unwrap_or_default();
        Likelihood {
            starts_at_first_step: steps.first() == Some(&1),
            has_cells: !steps.is_empty(),
            is_new,
            cell_count: steps.len(),
        }
    };
    let direction = Direction::ALL.into_iter().max_by_key(likelihood).unwrap_or(Direction::Right);
    let (steps, fit) = along(direction).unwrap_or((Vec::new(), Fit::Complete));
    let has_left = |index: usize| steps.get(index).is_none_or(|&step| step > steps[index - 1] + 1);
    let starts_another = |&index: &usize| match (cells[index].at.distance(at), lines[cells[index].visit][4]) {
        (0, count) => fit == Fit::GoesOn && index == steps.len() && count <= 1,
        (distance, count) => distance == 1 && count == 0 && has_left(index),
    };
    let length = (1..cells.len().min(steps.len().max(1) + 1)).find(starts_another).unwrap_or(cells.len());
    let visits = cells[0].visit..cells[0].visit + length;
    Path { case: 0, launch: Some(Launch { at, direction }), cells: cells[..length].to_vec(), visits }
}
