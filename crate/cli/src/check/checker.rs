//! Checks many files in parallel. A run that confirms a failure has the computer to itself, so that load from the other
//! files cannot cause it.

use std::sync::{Mutex, PoisonError, RwLock};
use std::{io, thread};

use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::hunt::{Hunt, Trial};
use gridstep_checker::program::report::{CheckReport, Timing, timed_trial};
use gridstep_checker::program::{Program, TIME_LIMIT};
use indicatif::ProgressBar;

use super::files::Submission;
use super::listings::Listings;
use super::runner::Runner;
use super::tools::Tools;
use crate::driver::{drive, progress_bar};
use crate::messages::printable;
use crate::process;

/// Checks every submission, and returns the reports in the same order.
pub fn check_all(submissions: &[Submission], tools: Tools, seed: u64) -> io::Result<Vec<CheckReport>> {
    BatchCheck {
        tools,
        listings: Listings::default(),
        seed,
        run_lock: RwLock::new(()),
        bar: progress_bar(submissions.len() as u64),
    }
    .check_all(submissions)
}

struct BatchCheck {
    tools: Tools,
    listings: Listings,
    seed: u64,
    /// Ordinary runs hold this lock for reading. A run that must be alone holds it for writing.
    run_lock: RwLock<()>,
    bar: ProgressBar,
}

impl BatchCheck {
    /// Each core checks one file at a time. If there are fewer files than cores, the spare cores build our listings,
    /// which passing programs will be timed against.
    fn check_all(&self, submissions: &[Submission]) -> io::Result<Vec<CheckReport>> {
        let waiting = Mutex::new(submissions.iter().enumerate());
        let next = || waiting.lock().ok()?.next();
        let work = || -> Vec<_> {
            std::iter::from_fn(next).map(|(index, each)| (index, self.check(each))).collect()
        };
        let mut reports: Vec<_> = thread::scope(|scope| {
            for each in submissions.iter().take(process::cores().saturating_sub(submissions.len())) {
                scope.spawn(|| {
                    self.shared(|| self.listings.runner(&self.tools, &each.program.listing()).ok())
                });
            }
            let workers: Vec<_> = (0..process::cores()).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        reports.sort_by_key(|(index, _)| *index);
        reports.into_iter().map(|(_, report)| report).collect()
    }

    fn check(&self, Submission { path, program, .. }: &Submission) -> io::Result<CheckReport> {
        self.bar.set_message(format!(
            "{}/{} {}",
            self.bar.position(),
            self.bar.length().unwrap_or(0),
            printable(path)
        ));
        let report = match self.shared(|| Runner::build(&self.tools, &program.code()))? {
            Ok(mut runner) => self.hunt(program, &mut runner)?,
            Err(compile_errors) => CheckReport::not_compiled(&program.code(), &compile_errors),
        };
        self.bar.inc(1);
        // Where no bar can be drawn, as in a log file or an IDE, print a line for each file instead.
        if let Some(count) = self.bar.length().filter(|&count| count > 1 && self.bar.is_hidden()) {
            crate::error::print_to_stderr(&format!("{}/{count} {}", self.bar.position(), printable(path)));
        }
        Ok(report)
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
