//! `gridstep check`: builds source files with this computer's compilers, and gives each the same hunt.

mod files;
mod runner;
mod server;
mod table;
mod tools;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError, RwLock};
use std::{fs, thread};

use gridstep_core::hunt::judge::Ran;
use gridstep_core::hunt::{Hunt, Phase, Trial};
use gridstep_core::program::report::{CheckReport, Timing, timed_trial};
use gridstep_core::program::{Program, TIME_LIMIT};
use gridstep_core::{GameId, Phrase};
use indicatif::ProgressBar;
use serde_json::json;

use crate::failure::Failure;
use crate::hunt::{progress_bar, report};
use crate::input::game_parser;
use crate::links::Base;
use crate::process;
use crate::words::{printable, shown};
use files::Submission;
use runner::Runner;
use tools::Tools;

#[derive(clap::Args)]
#[command(
    after_help = "The programs run with your own rights. This is no sandbox: check only code that you trust."
)]
pub struct Arguments {
    /// The game; detected from each file if left out
    #[arg(long, value_parser = game_parser())]
    game: Option<GameId>,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print a JSON array, with an object for each file
    #[arg(long)]
    json: bool,
    /// Also write the table to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    base: Base,
    /// Source files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

struct Checked {
    submission: Submission,
    report: CheckReport,
    link: String,
}

/// In Korean where that is the user's language. The variables of Unix are heeded on Windows too.
fn say<'a>(en: &'a str, ko: &'a str) -> &'a str {
    static IS_KOREAN: LazyLock<bool> = LazyLock::new(|| {
        let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        set.or_else(sys_locale::get_locale)
            .is_some_and(|locale| locale.split(['_', '-', '.']).next() == Some("ko"))
    });
    if *IS_KOREAN { ko } else { en }
}

fn said(phrase: &Phrase) -> &str {
    say(&phrase.en, &phrase.ko)
}

fn refused(en: &str, ko: &str) -> Failure {
    Failure::Refused(printable(say(en, ko)))
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let submissions = files::gather(&arguments.paths, arguments.game)?;
    let tools = Tools::find(submissions.iter().map(|submission| submission.program.language))?;
    let cannot_write = |path: &PathBuf, error: io::Error| {
        let path = shown(path);
        refused(&format!("cannot write {path}: {error}"), &format!("{path} 파일을 쓸 수 없습니다: {error}"))
    };
    // A table that cannot be written is better known of now than after the whole class.
    if let Some(path) = &arguments.csv {
        files::refuse_source(path)?;
        fs::File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| cannot_write(path, error))?;
    }
    process::catch_interrupts();
    let class = Class {
        tools,
        seed: arguments.seed,
        turn: RwLock::new(()),
        bar: progress_bar(submissions.len() as u64),
    };
    let reports = class.check_all(&submissions).map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => Failure::Interrupted,
        _ => refused(
            &format!("cannot run the programs: {error}"),
            &format!("코드를 실행할 수 없습니다: {error}"),
        ),
    })?;
    drop(class);

    let link = |report: &CheckReport| {
        report.finding.as_ref().map(|finding| arguments.base.link_to(&finding.document))
    };
    let checked =
        |(submission, report)| Checked { submission, link: link(&report).unwrap_or_default(), report };
    let all: Vec<Checked> = submissions.into_iter().zip(reports).map(checked).collect();
    if arguments.json {
        writeln!(out, "{}", all.iter().map(object).collect::<serde_json::Value>())?;
    } else {
        table::print(&all, out)?;
    }
    if let Some(path) = &arguments.csv {
        fs::write(path, table::csv(&all)).map_err(|error| cannot_write(path, error))?;
    }
    if all.iter().all(|each| each.report.is_pass()) { Ok(()) } else { Err(Failure::Negative) }
}

fn object(Checked { submission: Submission { path, program }, report, link }: &Checked) -> serde_json::Value {
    let mut object = report::json(program.game, report, link);
    object["file"] = json!(path);
    object["language"] = json!(program.language);
    object["game"] = json!(program.game);
    if let Some((trail, departure)) =
        report.pursuit.as_ref().and_then(|each| Some((&each.trail, each.trail.departure?)))
    {
        object["departure"] = json!(departure);
        if let Some(launch) = trail.launch {
            object["departure"]["launch"] = json!(launch);
        }
    }
    object
}

struct Class {
    tools: Tools,
    seed: u64,
    /// Every run shares this. One that must be alone takes it for itself.
    turn: RwLock<()>,
    bar: ProgressBar,
}

impl Class {
    /// A file a core. A core to spare builds the listing that a pass will be timed beside.
    fn check_all(&self, submissions: &[Submission]) -> io::Result<Vec<CheckReport>> {
        let waiting = Mutex::new(submissions.iter().enumerate());
        let next = || waiting.lock().ok()?.next();
        let work = || -> Vec<_> {
            std::iter::from_fn(next).map(|(index, each)| (index, self.check(each))).collect()
        };
        let mut reports: Vec<_> = thread::scope(|scope| {
            for each in submissions.iter().take(process::cores().saturating_sub(submissions.len())) {
                scope.spawn(|| self.shared(|| self.tools.listing(&each.program.listing()).ok()));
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

    fn check(&self, Submission { path, program }: &Submission) -> io::Result<CheckReport> {
        self.bar.set_message(format!(
            "{}/{} {}",
            self.bar.position(),
            self.bar.length().unwrap_or(0),
            printable(path)
        ));
        let report = match self.shared(|| Runner::build(&self.tools, program))? {
            Ok(mut runner) => self.hunt(program, &mut runner)?,
            Err(messages) => CheckReport::not_compiled(program, &messages),
        };
        self.bar.inc(1);
        // Where no bar can be drawn, as in a log or an IDE, a long wait still shows its progress.
        if let Some(count) = self.bar.length().filter(|&count| count > 1 && self.bar.is_hidden()) {
            crate::failure::tell(&format!("{}/{count} {}", self.bar.position(), printable(path)));
        }
        Ok(report)
    }

    fn hunt(&self, program: &Program, runner: &mut Runner) -> io::Result<CheckReport> {
        let mut hunt = Hunt::by_count(program.game, self.seed, TIME_LIMIT);
        while hunt.phase() != Phase::Done {
            let Some(trial) = hunt.trials(1).pop() else { continue };
            let ran = if trial.is_alone {
                let _turn = self.turn.write();
                runner.run(&trial)
            } else {
                self.shared(|| runner.run(&trial))
            };
            hunt.report([(trial, ran?)]);
        }
        let finding = hunt.finding();
        let timing = if finding.is_none() { self.shared(|| self.time(program, runner))? } else { None };
        let mut report =
            CheckReport::of(program, &hunt.record, finding, timing).heed(program, &runner.warnings);
        let trials = report.trials_to_follow();
        if !trials.is_empty() {
            report.follow(program, &self.shared(|| self.run_probed(program, &trials))?);
        }
        Ok(report)
    }

    fn run_probed(&self, program: &Program, trials: &[Trial]) -> io::Result<Vec<Ran>> {
        let Ok(mut runner) = Runner::build(&self.tools, &program.probed().0)? else { return Ok(Vec::new()) };
        trials.iter().map(|trial| runner.run(trial)).collect()
    }

    /// One after the other, so that both meet the same load.
    fn time(&self, program: &Program, runner: &mut Runner) -> io::Result<Option<Timing>> {
        let (trial, listing) = (timed_trial(program.game), program.listing());
        let Some(ours) = self.tools.listing(&listing)? else { return Ok(None) };
        let mut ours = ours.lock().unwrap_or_else(PoisonError::into_inner);
        // The program is warm from its hunt, so the listing gets a run to warm up.
        ours.run(&trial)?;
        Ok(Timing::of(&trial, &runner.run(&trial)?, &ours.run(&trial)?))
    }

    fn shared<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.turn.read();
        work()
    }
}
