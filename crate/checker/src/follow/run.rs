//! What a program was seen to do on one input: the cells that it visited, the lines that it ran, and its answers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gridstep_core::Launch;
use gridstep_games::Case;

use super::path::RightPath;
use crate::hunt::judge::{Ending, RunResult, numbers_in};
use crate::hunt::record::{answers, runs_away};
use crate::recording::{SiteKind, Trace, shown};

/// The right path of each case and launch, or `None` for a launch that the rules do not allow.
type RightPaths = HashMap<(usize, Option<Launch>), Option<Rc<RightPath>>>;

/// The program reads, writes, tests or works out a cell, or it starts a round of a `for`.
#[derive(Clone, Copy, Default)]
pub struct Visit<'a> {
    pub site: usize,
    /// A round has none.
    pub indices: Option<[i32; 2]>,
    /// Empty if it is not known.
    pub value: &'a str,
    /// Its index among the trace's events.
    pub event: usize,
}

/// A statement or a round of a loop starts.
pub struct Statement<'a> {
    pub visits_before: usize,
    pub line: u32,
    pub kind: SiteKind,
    /// The Python variables that have changed since the last statement. One that has gone has an empty value.
    pub variables: Vec<(&'a str, &'a str)>,
}

#[derive(Default)]
pub struct Run<'a> {
    pub input: &'a [Case],
    pub visits: Vec<Visit<'a>>,
    pub statements: Vec<Statement<'a>>,
    /// For a log with launches, the score at each visit.
    pub scores: Vec<i32>,
    /// The program went on after the last visit.
    pub is_cut: bool,
    /// `TimedOut` stands for any way of never ending.
    pub ending: Ending,
    /// The answers that it printed, and the right ones.
    pub printed: Vec<i64>,
    pub right: Vec<i64>,
    expected_walls: [bool; 4],
    right_paths: RefCell<RightPaths>,
}

impl<'a> Run<'a> {
    pub fn without_visits(input: &'a [Case]) -> Self {
        Self { input, right: answers(input), ..Self::default() }
    }

    /// `result` says how the program itself ended, which a trace that is cut does not show.
    pub fn of(input: &'a [Case], trace: &Trace<'a>, result: &RunResult) -> Self {
        let (mut run, mut variables) = (Self::without_visits(input), Vec::new());
        for (index, event) in trace.events().enumerate() {
            let (site, visit) =
                (&trace.sites[event.site()], Visit { site: event.site(), event: index, ..Visit::default() });
            match (event.letter, event.path()) {
                (b'c' | b'd', _) => {
                    run.is_cut = true;
                    break;
                }
                (b'v', _) => variables.extend(event.text.split_once('\t')),
                (b'l', _) => {
                    run.visits.extend(Some(visit).filter(|_| site.kind == SiteKind::For));
                    let variables = std::mem::take(&mut variables);
                    run.statements.push(Statement {
                        visits_before: run.visits.len(),
                        line: site.line,
                        kind: site.kind,
                        variables,
                    });
                }
                (b'r' | b'w', &[row, column, ..]) if site.names_cell() => {
                    run.visits.push(Visit {
                        indices: Some([row as i32, column as i32]),
                        value: shown(event.text),
                        ..visit
                    });
                }
                _ => {}
            }
        }
        let is_endless = result.ending == Ending::Flooded || runs_away(input, result);
        run.ending = if is_endless { Ending::TimedOut } else { result.ending };
        run.printed = numbers_in(input[0].game(), &result.output, &run.right);
        run
    }

    pub fn is_right(&self) -> bool {
        self.printed == self.right
    }

    /// From now on, a path that leaves out the wall in one of these directions does not fit.
    pub fn expect_walls(&mut self, walls: [bool; 4]) {
        (self.expected_walls, self.right_paths) = (walls, RefCell::default());
    }

    /// Returns `None` for a launch that the rules do not allow.
    pub fn right_path(&self, case: usize, launch: Option<Launch>) -> Option<Rc<RightPath>> {
        let make = || RightPath::of(&self.input[case], launch, self.expected_walls).map(Rc::new);
        self.right_paths.borrow_mut().entry((case, launch)).or_insert_with(make).clone()
    }

    /// Returns the line of the test that makes the program first leave a loop or a function between two visits.
    pub fn leaving_test(&self, after: usize, before: usize) -> Option<u32> {
        let (start, end) =
            (self.statements.partition_point(|each| each.visits_before <= after), self.statements.len());
        let leaving = (start..end)
            .take_while(|&at| self.statements[at].visits_before <= before)
            .find(|&at| self.statements[at].kind == SiteKind::Leaving)?;
        // The test may be the statement that made the visit.
        self.statements[start.saturating_sub(1)..leaving]
            .iter()
            .rfind(|each| each.kind == SiteKind::Condition)
            .map(|test| test.line)
    }
}
