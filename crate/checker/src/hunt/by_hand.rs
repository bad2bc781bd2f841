//! Checks a program in any language by asking its author to run inputs and paste the outputs.
//!
//! The check starts with the distinguishing inputs. A hang or a crash does not show which case caused it, so the check
//! then asks for halves of that input, one at a time. Last it asks for a few counterexamples, until there is enough
//! evidence to name a cause.

use gridstep_games::mistakes::{counterexamples, first_wrong};
use gridstep_games::text::{write_answers, write_like_judge};
use gridstep_games::{Case, GameId};
use serde::{Deserialize, Serialize};

use super::Finding;
use super::judge::{Ending, Fault, RunResult, numbers_in};
use super::record::{Failure, RunRecord, answers};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::{ids, single_suspects};

/// At most this many counterexamples are asked for after a failure, because the author runs each by hand.
const MAX_EXTRA_INPUTS: usize = 8;
/// The check stops sooner if only variants of one mistake are left, because the kind of mistake is then known.
const MAX_EXTRA_INPUTS_FOR_VARIANT: usize = 4;

/// What the author reports about running one input.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ManualRun {
    pub ending: Ending,
    pub output: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RequestedInputs {
    /// The initial inputs, then those asked for because of earlier results. Some may not have been run yet.
    pub inputs: Vec<String>,
    /// How many cases the initial inputs hold.
    pub cases: u32,
    /// How many of those cases have a reported outcome.
    pub read: u32,
}

pub struct ManualCheckResult {
    pub requested: RequestedInputs,
    pub record: RunRecord,
    pub finding: Option<Finding>,
}

/// Works out the state of the check from the runs so far. `runs` has an entry for each requested input, in order, which
/// is `None` if that input has not been run.
pub fn check(game: GameId, runs: &[Option<ManualRun>]) -> ManualCheckResult {
    let mut inputs = counterexamples::distinguishing_inputs(game);
    let mut check = ManualCheck { runs, record: RunRecord::new(game), asked: Vec::new() };
    let cases = inputs.iter().map(|input| input.len() as u32).sum();
    let failures: Vec<Failure> = inputs.drain(..).filter_map(|input| check.ask(input).flatten()).collect();
    let read = check.record.cases_tried;
    let failure = failures.into_iter().min_by_key(Failure::rank).map(|failure| check.locate(failure));
    if failure.is_some() && check.is_answered() {
        check.confirm_cause();
    }
    ManualCheckResult {
        requested: RequestedInputs {
            inputs: check.asked.iter().map(|cases| write_like_judge(cases)).collect(),
            cases,
            read,
        },
        finding: failure.map(|failure| Finding::new(&check.record, &failure)),
        record: check.record,
    }
}

struct ManualCheck<'a> {
    runs: &'a [Option<ManualRun>],
    record: RunRecord,
    asked: Vec<Vec<Case>>,
}

impl ManualCheck<'_> {
    fn is_answered(&self) -> bool {
        (0..self.asked.len()).all(|index| matches!(self.runs.get(index), Some(Some(_))))
    }

    /// Adds an input to the requested ones. Returns `None` if it has not been run yet, `Some(None)` if the program
    /// passed it, and otherwise the failure.
    fn ask(&mut self, mut cases: Vec<Case>) -> Option<Option<Failure>> {
        self.asked.push(cases.clone());
        let ManualRun { mut ending, output } = self.runs.get(self.asked.len() - 1)?.clone()?;
        let right = answers(&cases);
        let numbers = numbers_in(self.record.game, &output, &right);
        let (answered, is_right_so_far) = (numbers.len(), numbers.iter().zip(&right).all(|(a, &b)| *a == b));
        // Judge only the cases that have an answer. The paste may have been cut short, and a wrong number before a hang
        // or a crash is the more useful failure to show.
        if (1..cases.len()).contains(&answered) && (ending == Ending::Finished || !is_right_so_far) {
            cases.truncate(answered);
            ending = Ending::Finished;
        }
        self.record.cases_tried += cases.len() as u32;
        // Other text that is pasted with right answers, such as a shell prompt, does not count as a failure.
        let is_right = ending == Ending::Finished && answered >= answers(&cases).len() && is_right_so_far;
        let output = if is_right { write_answers(&cases) } else { output };
        Some(self.record.add(cases, &RunResult { ending, output, errors: String::new(), milliseconds: 0 }))
    }

    /// Narrows a hang or a crash down to one case by bisection, as far as the reported runs allow. The cases with a
    /// printed answer are not to blame. The next case need not be either, since the program may buffer its output.
    fn locate(&mut self, mut failure: Failure) -> Failure {
        if !matches!(failure.fault, Fault::Timeout | Fault::Crash) {
            return failure;
        }
        let right = answers(&failure.cases);
        let printed = numbers_in(self.record.game, &failure.got, &right).len().min(right.len() - 1);
        let mut suspects = failure.cases[printed..].to_vec();
        // If some answers were printed, the next case is the most likely one, so it is tried alone first.
        let mut half = if printed > 0 { 1 } else { suspects.len().div_ceil(2) };
        while failure.cases.len() > 1 && !suspects.is_empty() {
            let rest = suspects.split_off(half);
            match self.ask(suspects.clone()) {
                None => break,
                Some(None) => suspects = rest,
                Some(Some(smaller)) if smaller.fault.is_like(failure.fault) => failure = smaller,
                Some(Some(other)) => return other,
            }
            half = suspects.len().div_ceil(2);
        }
        failure
    }

    /// Asks for more inputs until the cause is certain. Each is the counterexample that comes closest to failing for
    /// half of the remaining suspects.
    fn confirm_cause(&mut self) {
        let game = self.record.game;
        for asked in 0..MAX_EXTRA_INPUTS {
            let evidence = Evidence::new(self.record.observations());
            let suspects: Vec<_> =
                single_suspects(game).into_iter().filter(|each| evidence.is_consistent(each)).collect();
            let is_few = suspects.len() == 1
                || asked >= MAX_EXTRA_INPUTS_FOR_VARIANT && ids(game, &suspects).len() == 1;
            if suspects.is_empty() || is_few && !self.record.diagnose().suspects.is_empty() {
                return;
            }
            let failing =
                |input: &[Case]| suspects.iter().filter(|each| first_wrong(input, each).is_some()).count();
            let smallest =
                suspects.iter().filter_map(|suspect| counterexamples::smallest_for_all(game, suspect));
            let fresh = smallest
                .chain(counterexamples::distinguishing(game))
                .filter(|input| !self.asked.contains(input) && failing(input) > 0);
            let halving = fresh.min_by_key(|input| (2 * failing(input)).abs_diff(suspects.len()));
            if halving.and_then(|input| self.ask(input)).is_none() {
                return;
            }
        }
    }
}
