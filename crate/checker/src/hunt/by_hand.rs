//! A check of a program that its author runs, in any language.
//!
//! It starts with the telling inputs. An input that hangs or crashes does not show which case is to blame, so
//! halves of it follow, one at a time; then a few traps, until a cause rests on enough.

use gridstep_games::mistakes::{counterexamples, first_wrong};
use gridstep_games::text::{write_answers, write_like_judge};
use gridstep_games::{Case, GameId};
use serde::{Deserialize, Serialize};

use super::Finding;
use super::judge::{Ending, Fault, RunResult, numbers_in};
use super::record::{Failure, RunRecord, answers};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::{ids, single_suspects};

/// How many traps may be asked for once the failure is found. Half will do, if only variants of one mistake are left.
const MAX_EXTRA_INPUTS: usize = 8;

/// What the program did with an input.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ManualRun {
    pub ending: Ending,
    pub output: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RequestedInputs {
    /// The first inputs, and those that follow from what was told. The last may be still to be run.
    pub inputs: Vec<String>,
    /// How many cases the first inputs hold, and for how many there is an outcome.
    pub cases: u32,
    pub read: u32,
}

pub struct ManualCheckResult {
    pub requested: RequestedInputs,
    pub record: RunRecord,
    pub finding: Option<Finding>,
}

/// `runs` goes with the inputs, and has a gap for one that has not been run.
pub fn follow(game: GameId, runs: &[Option<ManualRun>]) -> ManualCheckResult {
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

    /// Nothing if the input is still to be run; else its failure, if any.
    fn ask(&mut self, mut cases: Vec<Case>) -> Option<Option<Failure>> {
        self.asked.push(cases.clone());
        let ManualRun { mut ending, output } = self.runs.get(self.asked.len() - 1)?.clone()?;
        let right = answers(&cases);
        let numbers = numbers_in(self.record.game, &output, &right);
        let (answered, is_right_so_far) =
            (numbers.len(), numbers.iter().zip(&right).all(|(a, &b)| *a == b.into()));
        // A paste may be cut short, and a wrong number before a hang is the better failure to look at.
        if (1..cases.len()).contains(&answered) && (ending == Ending::Finished || !is_right_so_far) {
            cases.truncate(answered);
            ending = Ending::Finished;
        }
        self.record.cases_tried += cases.len() as u32;
        // What else is pasted with the answers, such as a prompt, is not held against the program.
        let is_right = ending == Ending::Finished && answered > 0 && is_right_so_far;
        let output = if is_right { write_answers(&cases) } else { output };
        Some(self.record.add(cases, &RunResult { ending, output, errors: String::new(), milliseconds: 0 }))
    }

    /// Narrows a hang or a crash down to one case, as far as the answers go. Its printed answers are not to
    /// blame, but neither need the next case be: the program may keep its output until the end.
    fn locate(&mut self, mut failure: Failure) -> Failure {
        if !matches!(failure.fault, Fault::Timeout | Fault::Crash) {
            return failure;
        }
        let right = answers(&failure.cases);
        let printed = numbers_in(self.record.game, &failure.got, &right).len().min(right.len() - 1);
        let mut suspects = failure.cases[printed..].to_vec();
        // After a printed answer, the next case is the likeliest.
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

    /// Asks for traps that the remaining suspects disagree on, or that all of them fail on.
    fn confirm_cause(&mut self) {
        let game = self.record.game;
        for asked in 0..MAX_EXTRA_INPUTS {
            let evidence = Evidence::new(self.record.observations());
            let suspects: Vec<_> =
                single_suspects(game).into_iter().filter(|each| evidence.is_consistent(each)).collect();
            let is_few =
                suspects.len() == 1 || asked >= MAX_EXTRA_INPUTS / 2 && ids(game, &suspects).len() == 1;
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
