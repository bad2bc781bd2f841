//! The lines that a Python program ran in one game, each with its variables.

use std::collections::HashSet;

use serde::Serialize;

use super::run::Run;
use super::steps::OwnStep;

/// This many lines are kept before the departure, and this many after it.
const LINES_BEFORE: usize = 1_000;
const LINES_AFTER: usize = 400;
/// Reading the input is of no interest, but this many lines before the first move are.
const LINES_BEFORE_GAME: usize = 6;

/// A line that is about to run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stop {
    pub line: u32,
    pub step: u32,
    /// Names and values. Those that change during the game come first.
    pub variables: Vec<(String, String)>,
}

pub fn of(run: &Run, steps: &[OwnStep]) -> Vec<Stop> {
    let (all, spans) = (&run.statements, steps.iter().map(|own| &own.visits).collect::<Vec<_>>());
    let departing_step = steps.iter().position(|own| own.departure.is_some()).unwrap_or(0);
    let statement_of =
        |visit: usize| all.partition_point(|each| each.visits_before <= visit).saturating_sub(1);
    let game_start =
        statement_of(spans[0].end).saturating_sub(LINES_BEFORE_GAME).max(statement_of(spans[0].start));
    let start = game_start.max(statement_of(spans[departing_step].start).saturating_sub(LINES_BEFORE));
    let end =
        (statement_of(spans[spans.len() - 1].end) + 1).min(start + LINES_BEFORE + LINES_AFTER).min(all.len());
    let step_starts: Vec<_> = (0..)
        .zip(spans)
        .skip(1)
        .filter(|(_, span)| !span.is_empty())
        .map(|(step, span)| (statement_of(span.start), step))
        .collect();
    let changing: HashSet<_> = all[..end]
        .iter()
        .skip(start + LINES_BEFORE_GAME)
        .flat_map(|each| &each.variables)
        .map(|each| each.0)
        .collect();

    let (mut variables, mut stops) = (Vec::<(&str, &str)>::new(), Vec::new());
    for (index, statement) in all[..end].iter().enumerate() {
        for &(name, value) in &statement.variables {
            match variables.iter_mut().find(|known| known.0 == name) {
                Some(known) => known.1 = value,
                None => variables.push((name, value)),
            }
        }
        // Only Python's recorder sees variables.
        if index >= start && !variables.is_empty() {
            variables
                .sort_by_key(|(name, value)| (!changing.contains(name), value.starts_with(['[', '(', '{'])));
            let shown = variables
                .iter()
                .filter(|(_, value)| !value.is_empty())
                .map(|&(name, value)| (name.into(), value.into()));
            let step = step_starts[..step_starts.partition_point(|each| each.0 <= index)]
                .last()
                .map_or(0, |each| each.1);
            stops.push(Stop { line: statement.line, step, variables: shown.collect() });
        }
    }
    stops
}
