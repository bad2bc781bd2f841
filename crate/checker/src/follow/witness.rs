//! The chosen walk step by step: the lines that stand for them, and what its array held.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use gridstep_core::traits::Following;
use gridstep_core::{Launch, Point};
use gridstep_games::view::CaseView;
use gridstep_games::with_game;
use serde::Serialize;

use super::depart::Choice;
use super::path::{self, OwnMove};
use super::route::Walk;
use super::site::{Site, SiteKind};
use super::trace::Trace;
use super::trail::DepartureKind::*;
use super::trail::{Departure, DepartureKind, Numbering, Trail, TrailStep};
use super::{FollowedRun, stops};

const LONGEST_VALUE: usize = 6;
/// So many notes after the last look at a cell may still be of that step.
const MAX_TRAILING: usize = 50;

/// The line that stands for a step, and what it found: `map[0][0]` and `0`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    /// 0 if there is none.
    pub line: u32,
    pub text: String,
}

pub struct Witness<'a> {
    pub trace: &'a Trace<'a>,
    pub sites: &'a [Site],
    pub numbering: Numbering,
    /// Stands for the path where a walk has no note of its own.
    pub path_site: usize,
    pub crash_line: Option<u32>,
}

impl Witness<'_> {
    pub fn tell(&self, choice: &Choice) -> FollowedRun {
        let (walk, case) = (choice.laid.walk, &self.trace.input[choice.laid.walk.case]);
        let moves = path::of(case, choice);
        let mut spans = self.spans(walk, &moves);
        let parting = choice.departure.map(|(kind, step)| (kind, step.min(moves.len() - 1)));
        let telling_of = |(step, own): (usize, &OwnMove)| {
            let kind = parting.filter(|each| each.1 == step).map(|each| each.0);
            self.telling(walk, own, spans[step].clone(), kind).filter(|_| step > 0)
        };
        let telling: Vec<_> = moves.iter().enumerate().map(telling_of).collect();
        let departing =
            parting.and_then(|(kind, step)| Some((step, telling[step].filter(|_| kind != Counts)?)));
        let stops = stops::of(self.trace, &spans, parting.map_or(0, |each| each.1));
        // The board at the departure is as the program read it, before it wrote on it.
        if let Some((step, note)) = departing {
            spans[step].end = note + 1;
            spans.iter_mut().skip(step + 1).take(1).for_each(|next| next.start = note + 1);
        }
        let array = self.array(departing.map(|each| each.1), &telling, walk.notes.clone());
        let steps = moves.iter().zip(self.values(&array, walk.case, &spans));

        let departure = choice.departure.map(|(kind, step)| {
            let latest = telling.iter().take(step + 1).rev().find_map(|&note| note);
            let note =
                latest.or(walk.launch.map(|_| walk.notes.start)).filter(|note| walk.notes.contains(note));
            let line = note.map_or(&self.sites[self.path_site], |note| self.site(note)).line;
            Departure {
                kind,
                step: step as u32,
                line: self.crash_line.filter(|_| kind == Crashes).unwrap_or(line),
            }
        });
        let found = departure.and_then(|Departure { step, line, .. }| {
            (*telling.get(step as usize)?)
                .filter(|&note| self.site(note).kind == SiteKind::Read && self.site(note).line == line)
        });
        let trail = Trail {
            case: walk.case as u32,
            launch: self.shown_launch(walk),
            numbering: self.numbering,
            steps: steps
                .map(|(own, values)| TrailStep { entered: own.entered, at: own.at, values })
                .collect(),
            departure,
            found: found.map_or("", |note| self.value(note)).into(),
            printed: self.trace.printed.get(walk.case).and_then(|&answer| answer.try_into().ok()),
            is_cut: choice.is_cut,
            hides_walls: choice.laid.hides_a_reversal(),
            untried: choice.untried,
            astray: choice.astray,
        };
        let mut remarks: Vec<_> =
            telling.iter().map(|note| note.map(|note| self.remark(note)).unwrap_or_default()).collect();
        if let Some(Departure { step, line, .. }) = departure {
            remarks.resize(remarks.len().max(step as usize + 1), Remark::default());
            if remarks[step as usize].line != line {
                remarks[step as usize] = Remark { line, text: String::new() };
            }
        }
        let element = found.and_then(|note| {
            let [row, column] = self.trace.notes[note].indices?;
            Some(format!("{}[{row}][{column}]", self.site(note).array))
        });
        let sentence = trail.sentence_with_element(case, element.as_deref());
        FollowedRun { sentence, trail, array, remarks, stops }
    }

    /// The notes of each step. They start with the first about its cell, and go up to those of the next.
    fn spans(&self, walk: &Walk, moves: &[OwnMove]) -> Vec<Range<usize>> {
        let mut starts = vec![Some(walk.notes.start)];
        for own in &moves[1..] {
            let after = starts.iter().rev().find_map(|&start| start).unwrap_or(0) + 1;
            let is_about = |&note: &usize| self.cell(note, walk.case) == Some(own.entered);
            starts.push(
                own.note.map(|first| (after..first).rev().take_while(is_about).last().unwrap_or(first)),
            );
        }
        // After a launch come the notes of the search for the next.
        let last = moves.iter().rev().find_map(|own| own.note).unwrap_or(walk.notes.start);
        let is_over = |&note: &usize| {
            note > last + MAX_TRAILING || walk.launch.is_some() && self.site(note).kind == SiteKind::Loop
        };
        let end = (last + 1..walk.notes.end).find(is_over).unwrap_or(walk.notes.end);
        let backwards = starts.iter().rev().scan(end, |end, start| {
            let start = start.unwrap_or(*end).min(*end);
            Some(start..std::mem::replace(end, start))
        });
        backwards.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// The note that stands for a step: its first read of its cell, or at a departure the read that decides it.
    fn telling(
        &self,
        walk: &Walk,
        own: &OwnMove,
        span: Range<usize>,
        kind: Option<DepartureKind>,
    ) -> Option<usize> {
        let is_read = |&note: &usize| matches!(self.site(note).kind, SiteKind::Read | SiteKind::Test);
        let mut reads = span.filter(is_read).filter(|&note| self.cell(note, walk.case) == Some(own.entered));
        let read = match kind {
            Some(Stops | Crashes) => reads.next_back(),
            Some(GoesOn) => reads.clone().find(|&note| self.site(note).may_end).or_else(|| reads.next()),
            _ => reads.next(),
        };
        read.or(own.note)
    }

    /// The launch that the right game is shown with: the walk's own, unless the rules do not allow that.
    fn shown_launch(&self, walk: &Walk) -> Option<Launch> {
        let start = self.trace.input[walk.case].record(Some(walk.launch?), 0).ok()??.frame(0);
        Some(Launch { at: start.at, direction: start.direction })
    }

    fn site(&self, note: usize) -> &Site {
        &self.sites[self.trace.notes[note].site]
    }

    fn cell(&self, note: usize, case: usize) -> Option<Point> {
        Some(self.numbering.cell(self.trace.notes[note].indices?, self.trace.input[case].size()))
    }

    fn value(&self, note: usize) -> &str {
        Some(self.trace.notes[note].value)
            .filter(|value| value.chars().count() <= LONGEST_VALUE)
            .unwrap_or_default()
    }

    fn remark(&self, note: usize) -> Remark {
        let (Site { kind, line, array, indices, .. }, value) = (self.site(note), self.value(note));
        let [row, column] = self.trace.notes[note].indices.unwrap_or_default();
        let text = match kind {
            SiteKind::Move => format!("{} = {row}, {column}", indices.replace(',', ", ")),
            _ if value.is_empty() => String::new(),
            SiteKind::Test => format!("({row}, {column}) in {array}: {value}"),
            _ => format!("{array}[{row}][{column}]: {value}"),
        };
        Remark { line: *line, text }
    }

    /// The array that the departure reads, or else the one that most steps do.
    fn array(&self, departing: Option<usize>, telling: &[Option<usize>], notes: Range<usize>) -> String {
        let is_array = |&note: &usize| {
            matches!(self.site(note).kind, SiteKind::Read | SiteKind::Write) && !self.value(note).is_empty()
        };
        let own: HashSet<_> = telling.iter().flatten().map(|&note| &self.site(note).indices).collect();
        let along = notes.filter(is_array).filter(|&note| own.contains(&self.site(note).indices));
        let mut counts: HashMap<&str, usize> = HashMap::new();
        along.for_each(|note| *counts.entry(&self.site(note).array).or_default() += 1);
        let commonest = counts.into_iter().max_by_key(|&(name, count)| (count, name)).map(|(name, _)| name);
        departing
            .filter(is_array)
            .map(|note| &self.site(note).array[..])
            .or(commonest)
            .unwrap_or_default()
            .into()
    }

    /// For each step, the cells whose value is new. A board that never changes shows its own, so those are left out.
    fn values(&self, array: &str, case: usize, spans: &[Range<usize>]) -> Vec<Vec<(Point, String)>> {
        let board = &self.trace.input[case];
        let (size, cells) = (board.size(), CaseView::of(board).cells);
        let mut known: HashMap<Point, &str> = HashMap::new();
        let mut of_step = |span: &Range<usize>| {
            let own =
                span.clone().filter(|&note| self.site(note).array == array && !self.value(note).is_empty());
            let seen = own.filter_map(|note| {
                Some((self.cell(note, case).filter(|at| at.is_on_board(size))?, self.value(note)))
            });
            let is_shown = |&(at, value): &(Point, &str)| {
                !with_game!(board.game(), G => G::CHANGES_BOARD) && cells[at.index(size)].to_string() == value
            };
            let changed = seen
                .filter(|each| !is_shown(each))
                .filter(|&(at, value)| known.insert(at, value) != Some(value));
            changed.map(|(at, value)| (at, value.to_string())).collect()
        };
        spans.iter().map(&mut of_step).collect()
    }
}
