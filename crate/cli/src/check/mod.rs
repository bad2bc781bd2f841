//! `gridstep check` builds source files with this computer's compilers, and tests each one on the same cases.
//!
//! This module only compiles, runs and prints. It does not know how sources are rewritten, which cases are tried or how
//! a verdict is reached: that is all in `gridstep_checker`.

mod batch;
pub mod files;
mod games;
mod listings;
pub mod runner;
mod server;
mod table;
pub mod tools;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use gridstep_checker::compare::Difference;
use gridstep_checker::program::report::CheckReport;
use gridstep_games::GameId;
use serde_json::json;

use crate::error::CommandError;
use crate::input::game_parser;
use crate::links::Base;
use crate::locale::localized_error;
use crate::messages::printable_path;
use crate::{process, report};
use files::Submission;
use tools::Tools;

#[derive(clap::Args)]
#[command(
    after_help = "The programs run with your own permissions and without a sandbox. Check only code that you trust."
)]
pub struct Arguments {
    /// The problem's name or number. If you leave it out, it is detected from each file
    #[arg(long, value_parser = game_parser())]
    game: Option<GameId>,
    /// The random seed. The same seed gives the same test cases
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

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), CommandError> {
    let sources = files::gather(&arguments.paths)?;
    let tools = Tools::find(sources.iter().map(|file| file.language))?;
    let cannot_write = |path: &PathBuf, error: io::Error| {
        let path = printable_path(path);
        localized_error(
            &format!("cannot write {path}: {error}"),
            &format!("{path} 파일을 쓸 수 없습니다: {error}"),
        )
    };
    // Find out now if the table cannot be written, and not after checking a whole class's files.
    if let Some(path) = &arguments.csv {
        files::ensure_not_source(path)?;
        fs::File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| cannot_write(path, error))?;
    }
    process::catch_interrupts();
    let submissions = games::submissions(sources, arguments.game, &tools)?;
    let reports = batch::check_all(&submissions, tools, arguments.seed).map_err(cannot_run)?;
    let checked = |(submission, mut report): (Submission, CheckReport)| {
        if submission.is_guess && report.finding.is_some() {
            report.cautions.push(games::guess_caution(submission.program.game));
        }
        Checked { submission, link: arguments.base.link_to_failure(&report), report }
    };
    let all: Vec<Checked> = submissions.into_iter().zip(reports).map(checked).collect();
    // The file is written first, because printing stops the command if the reader closes the pipe.
    if let Some(path) = &arguments.csv {
        fs::write(path, table::csv(&all)).map_err(|error| cannot_write(path, error))?;
    }
    if arguments.json {
        writeln!(out, "{}", all.iter().map(object).collect::<serde_json::Value>())?;
    } else {
        table::print(&all, out)?;
    }
    if all.iter().all(|each| each.report.is_pass()) { Ok(()) } else { Err(CommandError::BadResult) }
}

pub fn cannot_run(error: io::Error) -> CommandError {
    match error.kind() {
        io::ErrorKind::Interrupted => CommandError::Interrupted,
        _ => localized_error(
            &format!("cannot run the programs: {error}"),
            &format!("코드를 실행할 수 없습니다: {error}"),
        ),
    }
}

fn object(
    Checked { submission: Submission { path, program, .. }, report, link }: &Checked,
) -> serde_json::Value {
    let mut object = report::json(program.game, report, link);
    object["file"] = json!(path);
    object["language"] = json!(program.language);
    object["game"] = json!(program.game);
    if let Some((trail, departure)) =
        report.followed.as_ref().and_then(|each| Some((&each.trail, each.trail.departure?)))
    {
        object["departure"] = json!(departure);
        if let Some(launch) = trail.launch {
            object["departure"]["launch"] = json!(launch);
        }
    }
    if let Some(Difference { step, cell, line, array, .. }) =
        report.compared.as_ref().and_then(|each| each.difference.as_ref())
    {
        object["departure"] =
            json!({ "kind": "value", "step": step, "cell": cell, "line": line, "array": array });
    }
    object
}
