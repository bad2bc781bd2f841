//! `gridstep hunt` searches for a failing input by running any command, several times in parallel.
//!
//! This module never sees the program's source or knows its language. The search itself is in `gridstep_checker`.

mod timer;
mod user_command;

use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use gridstep_checker::hunt::Hunt;
use gridstep_checker::program::report::CheckReport;
use gridstep_games::GameId;

use crate::driver::drive;
use crate::error::CommandError;
use crate::input::game_parser;
use crate::links::Base;
use crate::process;
use crate::report::{self, ReportStyle};
use timer::PhaseTimer;
use user_command::UserCommand;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser())]
    game: GameId,
    /// The random seed. The same seed gives the same test cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// How long to search for a failing input
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    search: Duration,
    /// How long to spend making the failing input smaller
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    shrink: Duration,
    /// The time limit for one run on a small input. Large inputs get more time
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = time_limit)]
    timeout: Duration,
    /// How many copies of the program to run at once [default: one per CPU core, at most 8]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    #[command(flatten)]
    base: Base,
    /// The program and its arguments, such as: python3 main.py
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..=86_400.0).contains(number));
    number.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0 to 86400")
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = seconds(text).ok().filter(|limit| limit.as_millis() > 0);
    limit.ok_or("expected a number of seconds from 0.001 to 86400: no program can finish in no time")
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), CommandError> {
    let program = UserCommand(&arguments.command);
    process::catch_interrupts();
    let jobs = arguments.jobs.map_or(process::cores(), usize::from);
    let mut hunt = Hunt::by_clock(arguments.game, arguments.seed, arguments.timeout.as_millis() as u32);

    let mut timer = PhaseTimer::new(arguments.search, arguments.shrink);
    drive(&mut hunt, jobs, |trials| program.run_all(trials), |hunt| timer.update(hunt))?;
    drop(timer);

    let report = CheckReport::new(&hunt.record, hunt.finding());
    let link = arguments.base.link_to_failure(&report);
    if arguments.json {
        writeln!(out, "{}", report::json(arguments.game, &report, &link))?;
    } else {
        report::print(arguments.game, &report, ReportStyle::Hunt { hunt: &hunt, link: &link }, out)?;
    }
    if report.finding.is_some() { Err(CommandError::BadResult) } else { Ok(()) }
}
