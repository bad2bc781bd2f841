//! Checks one program from start to end. Several threads may do so at once. A run that confirms a failure has the
//! computer to itself, so that load from the other programs cannot cause it.

use std::io;
use std::sync::{PoisonError, RwLock};

use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::hunt::{Hunt, Trial};
use gridstep_checker::program::identify::settle;
use gridstep_checker::program::report::{CheckReport, Timing, timed_trial};
use gridstep_checker::program::{Code, GameClue, Program, TIME_LIMIT};
use gridstep_games::GameId;

use super::listings::Listings;
use super::runner::Runner;
use super::tools::Tools;
use crate::driver::drive;

/// A program that is ready to run, or the compiler's messages for each attempt to build it.
pub type Built = Result<Runner, Vec<String>>;

pub struct Checker {
    pub tools: Tools,
    listings: Listings,
    seed: u64,
    /// Ordinary runs hold this lock for reading. A run that must be alone holds it for writing.
    run_lock: RwLock<()>,
}

impl Checker {
    pub fn new(tools: Tools, seed: u64) -> Self {
        Self { tools, listings: Listings::default(), seed, run_lock: RwLock::new(()) }
    }

    pub fn build(&self, code: &Code) -> io::Result<Built> {
        self.shared(|| Runner::build(&self.tools, code))
    }

    /// Builds the listing that a program will be timed against if it passes.
    pub fn prepare_listing(&self, program: &Program) {
        self.shared(|| self.listings.runner(&self.tools, &program.listing()).ok());
    }

    pub fn identify(&self, clue: GameClue, usual: Option<GameId>, built: &mut Built) -> io::Result<GameClue> {
        built.as_mut().map_or(Ok(clue), |runner| settle(clue, usual, |trial| self.run(runner, trial)))
    }

    pub fn check(&self, program: &Program, built: Built) -> io::Result<CheckReport> {
        match built {
            Ok(mut runner) => self.hunt(program, &mut runner),
            Err(compile_errors) => Ok(CheckReport::not_compiled(&program.code(), &compile_errors)),
        }
    }

    fn hunt(&self, program: &Program, runner: &mut Runner) -> io::Result<CheckReport> {
        let mut hunt = Hunt::by_count(program.game, self.seed, TIME_LIMIT);
        let run_one = |trials: &[Trial]| trials.iter().map(|trial| self.run(runner, trial)).collect();
        drive(&mut hunt, 1, run_one, |_| {})?;
        let finding = hunt.finding();
        let timing = if finding.is_none() { self.shared(|| self.time(program, runner))? } else { None };
        let mut report =
            CheckReport::of(program, &hunt.record, finding, timing).with_warnings(program, &runner.warnings);
        let trials = report.trials_to_record();
        if !trials.is_empty() {
            report.add_recordings(program, &self.shared(|| self.run_recorded(program, &trials))?);
        }
        Ok(report)
    }

    fn run(&self, runner: &mut Runner, trial: &Trial) -> io::Result<RunResult> {
        if !trial.is_alone {
            return self.shared(|| runner.run(trial));
        }
        let _alone = self.run_lock.write();
        runner.run(trial)
    }

    /// Runs the recorded copy of the program. Returns an empty list if that copy does not compile.
    fn run_recorded(&self, program: &Program, trials: &[Trial]) -> io::Result<Vec<RunResult>> {
        let Ok(mut runner) = Runner::build(&self.tools, &program.recorded())? else { return Ok(Vec::new()) };
        trials.iter().map(|trial| runner.run(trial)).collect()
    }

    /// Times the program and our listing one right after the other, so that the computer is equally busy for both.
    fn time(&self, program: &Program, runner: &mut Runner) -> io::Result<Option<Timing>> {
        let (trial, listing) = (timed_trial(program.game), program.listing());
        let Some(ours) = self.listings.runner(&self.tools, &listing)? else { return Ok(None) };
        let mut ours = ours.lock().unwrap_or_else(PoisonError::into_inner);
        // The program has warmed up during its hunt, so the listing gets one run to warm up too.
        ours.run(&trial)?;
        Ok(Timing::of(&trial, &runner.run(&trial)?, &ours.run(&trial)?))
    }

    /// Does `work` alongside other runs, but never during one that must be alone.
    fn shared<T>(&self, work: impl FnOnce() -> T) -> T {
        let _shared = self.run_lock.read();
        work()
    }
}
