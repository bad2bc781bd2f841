//! The lines that a Python program ran in one game, each with its variables.

use std::collections::HashSet;
use std::ops::Range;

use serde::Serialize;

use super::trace::Trace;

/// So many are kept before the departure, and so many after it.
const KEPT: (usize, usize) = (1_000, 400);
/// Reading the input is of no interest, but the last lines before the first move are.
const LEAD: usize = 6;

/// A line that is about to run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stop {
    pub line: u32,
    pub step: u32,
    /// Names and values. Those that change during the game come first.
    pub variables: Vec<(String, String)>,
}

/// `spans` are the notes of each step.
pub fn of(trace: &Trace, spans: &[Range<usize>], parting: usize) -> Vec<Stop> {
    let lines = &trace.lines;
    // The line during which a note is written.
    let writing = |note: usize| lines.partition_point(|line| line.notes <= note).saturating_sub(1);
    let from = writing(spans[0].end).saturating_sub(LEAD).max(writing(spans[0].start));
    let to = lines.partition_point(|line| line.notes <= spans[spans.len() - 1].end);
    let start = from.max(writing(spans[parting].start).saturating_sub(KEPT.0));
    let wanted = start..to.min(start + KEPT.0 + KEPT.1).max(start);
    let starts: Vec<_> = spans
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(_, span)| !span.is_empty())
        .map(|(step, span)| (writing(span.start), step))
        .collect();

    let changes = |index: usize| lines[index].changes.split('\t').filter_map(|change| change.split_once('='));
    let changing: HashSet<_> = wanted.clone().skip(LEAD).flat_map(changes).map(|(name, _)| name).collect();
    let (mut variables, mut stops) = (Vec::<(&str, &str)>::new(), Vec::new());
    for (index, line) in lines.iter().enumerate().take(wanted.end) {
        for (name, value) in changes(index) {
            match variables.iter_mut().find(|known| known.0 == name) {
                Some(known) => known.1 = value,
                None => variables.push((name, value)),
            }
        }
        if wanted.contains(&index) {
            variables.sort_by_key(|(name, value)| {
                (!changing.contains(name), value.starts_with(['[', '(', '{', 'd']))
            });
            let shown = variables.iter().filter(|(_, value)| !value.is_empty());
            stops.push(Stop {
                line: line.number,
                step: starts[..starts.partition_point(|start| start.0 <= index)]
                    .last()
                    .map_or(0, |start| start.1 as u32),
                variables: shown.map(|&(name, value)| (name.into(), value.into())).collect(),
            });
        }
    }
    stops
}
