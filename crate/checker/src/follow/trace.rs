//! What the probes wrote in one run.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gridstep_core::Launch;
use gridstep_core::traits::Following;
use gridstep_games::{Case, with_case};

use super::route::{Laid, Look, Route, Walk};
use super::site::Site;
use crate::hunt::judge::{Ending, RunResult, numbers_in};
use crate::hunt::record::{answers, runs_away};

/// More say nothing new.
const MAX_JUMPS: usize = 20;

type Routes = HashMap<(usize, Option<Launch>), Option<Rc<Route>>>;

#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub site: usize,
    /// A loop has none.
    pub indices: Option<[i32; 2]>,
    /// Empty if it is not known, or no plain value.
    pub value: &'a str,
}

/// A line of Python that is about to run.
pub struct TracedLine<'a> {
    /// How many notes come before it.
    pub notes: usize,
    pub number: u32,
    /// `name=value` for each variable that has changed, parted by tabs. One that has gone has no value.
    pub changes: &'a str,
}

pub struct Trace<'a> {
    pub input: &'a [Case],
    pub notes: Vec<Note<'a>>,
    pub lines: Vec<TracedLine<'a>>,
    /// For a log with launches, the count at each note.
    pub counts: Vec<i32>,
    /// The program went on after the last note.
    pub is_cut: bool,
    /// `TimedOut` stands for any way of never ending.
    pub ending: Ending,
    /// The answers that it printed, and the right ones.
    pub printed: Vec<i64>,
    pub right: Vec<i64>,
    routes: RefCell<Routes>,
}

impl<'a> Trace<'a> {
    pub fn empty(input: &'a [Case]) -> Self {
        let (notes, lines, counts, printed, routes) = Default::default();
        Self {
            input,
            notes,
            lines,
            counts,
            is_cut: false,
            ending: Ending::Finished,
            printed,
            right: answers(input),
            routes,
        }
    }

    pub fn of(input: &'a [Case], ran: &'a RunResult, sites: &[Site]) -> Self {
        let mut trace = Self::empty(input);
        for text in ran.errors.split("@@").skip(1).filter_map(|text| text.lines().next()) {
            trace.is_cut |= text == "cut";
            if let Some(line) = text.strip_prefix('=') {
                let (number, changes) = line.split_once('\t').unwrap_or((line, ""));
                let notes = trace.notes.len();
                trace.lines.extend(number.parse().map(|number| TracedLine { notes, number, changes }));
            } else {
                trace.notes.extend(note(text).filter(|note| note.site < sites.len()));
            }
        }
        trace.take_outcome(ran);
        if trace.is_cut && trace.printed.is_empty() {
            trace.ending = Ending::TimedOut;
        }
        trace
    }

    pub fn take_outcome(&mut self, ran: &RunResult) {
        let is_endless = ran.ending == Ending::Flooded || runs_away(self.input, ran);
        self.ending = if is_endless { Ending::TimedOut } else { ran.ending };
        self.printed = numbers_in(self.input[0].game(), &ran.output, &self.right);
    }

    pub fn is_right(&self) -> bool {
        self.printed == self.right
    }

    /// Whether a path has about as many moves as the answer says, where that counts steps.
    pub fn is_as_long(&self, looks: &[Look]) -> bool {
        let moves = looks.chunk_by(|a, b| a.at == b.at).count() as i64;
        self.printed.first().is_none_or(|answer| answer.abs_diff(moves) <= 2)
    }

    /// How often a path goes further than a piece can in a step.
    pub fn jumps(&self, case: usize, looks: &[Look]) -> usize {
        let is_fixed = |look: Look| with_case!(&self.input[case], own => own.exit(look.at)) == look.at;
        let is_far = |pair: &&[Look]| pair[0].at.distance(pair[1].at) > 2;
        looks
            .windows(2)
            .filter(is_far)
            .take(MAX_JUMPS)
            .filter(|pair| is_fixed(pair[0]) && is_fixed(pair[1]))
            .count()
    }

    pub fn lay<'b>(&self, walk: &'b Walk) -> Laid<'b> {
        Laid::along(self.route(walk.case, walk.launch), walk)
    }

    /// The true game of a case; nothing for a launch that the rules do not allow.
    pub fn route(&self, case: usize, launch: Option<Launch>) -> Option<Rc<Route>> {
        let make = || Route::of(&self.input[case], launch).map(Rc::new);
        self.routes.borrow_mut().entry((case, launch)).or_insert_with(make).clone()
    }
}

fn note(text: &str) -> Option<Note<'_>> {
    let mut words = text.splitn(4, ' ');
    let site = words.next()?.parse().ok()?;
    let mut index = || words.next()?.parse().ok();
    let indices = index().zip(index()).map(<[i32; 2]>::from);
    Some(Note { site, indices, value: words.next().unwrap_or_default().trim() })
}
