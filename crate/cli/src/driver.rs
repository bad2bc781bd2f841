//! The loop that feeds a hunt with runs of a real program. `gridstep hunt` and `gridstep check` both use it.

use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::hunt::{Hunt, Phase, Trial};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Runs a hunt to its end. `run` gets up to `jobs` trials at a time, and returns their results in the same order.
/// `after_runs` is called after each such batch, and may end the hunt's phase.
pub fn drive<Error>(
    hunt: &mut Hunt,
    jobs: usize,
    mut run: impl FnMut(&[Trial]) -> Result<Vec<RunResult>, Error>,
    mut after_runs: impl FnMut(&mut Hunt),
) -> Result<(), Error> {
    while hunt.phase() != Phase::Done {
        let trials = hunt.trials(jobs);
        let results = run(&trials)?;
        hunt.report(trials.into_iter().zip(results));
        after_runs(hunt);
    }
    Ok(())
}

/// Creates a progress bar. It is drawn on standard error, and only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
