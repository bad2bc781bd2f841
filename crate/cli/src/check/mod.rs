//! `gridstep check` builds source files with this computer's compilers, and tests each one on the same cases.
//!
//! This module only compiles, runs and prints. It does not know how sources are rewritten, which cases are tried or how
//! a verdict is reached: that is all in `gridstep_checker`. Which file is whose is in `gridstep_grading`.

mod checker;
mod class;
pub mod files;
mod listings;
mod result;
pub mod runner;
mod server;
mod table;
pub mod tools;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridstep_checker::program::GameClue;
use gridstep_games::GameId;
use gridstep_grading::{Row, Verdict, feedback};

use crate::error::{CommandError, print_to_stderr};
use crate::input::game_parser;
use crate::links::Base;
use crate::locale::{in_user_language, localize, localized_error};
use crate::messages::printable_path;
use crate::process;
use checker::Checker;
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
    /// Print a JSON array, with an object for each row
    #[arg(long)]
    json: bool,
    /// Also write the table to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a feedback sheet for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    base: Base,
    /// Source files, or a class's folder or zip file
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), CommandError> {
    let mut hand_ins = files::gather(&arguments.paths)?;
    for program in hand_ins.iter_mut().flat_map(|hand_in| &mut hand_in.programs) {
        program.clue = arguments.game.map_or(program.clue, GameClue::Certain);
    }
    let languages =
        || hand_ins.iter().flat_map(|hand_in| &hand_in.programs).map(|program| program.code.language);
    let (checker, count) = (Checker::new(Tools::find(languages()), arguments.seed), hand_ins.len());
    // The paths in an export are long, and say less than the students' names.
    let is_export = hand_ins.iter().any(|hand_in| hand_in.is_from_platform)
        || arguments.paths.iter().any(|path| files::is_zip(path));
    prepare_outputs(arguments)?;
    if count > 1 {
        print_to_stderr(in_user_language(
            "The programs run with your own rights and without a sandbox. Ctrl-C stops, and keeps the finished rows.",
            "코드는 샌드박스 없이 내 권한으로 실행됩니다. Ctrl-C로 멈춰도 끝난 결과는 남습니다.",
        ));
    }
    process::catch_interrupts();
    let (students, ending) = class::check_class(hand_ins, &checker, &arguments.base);
    let unchecked = students.iter().filter(|student| student.rows.is_none()).count();
    let (rows, details): (Vec<_>, Vec<_>) =
        students.into_iter().flat_map(|student| student.rows.unwrap_or_default()).unzip();
    let is_all_skipped = rows.iter().all(|row| row.outcome.verdict == Verdict::Skipped);
    let is_one_file = matches!(&arguments.paths[..], [path] if !path.is_dir() && !files::is_zip(path));
    // For a single program that cannot be checked, the error says all.
    let is_one_program = is_one_file || matches!(&rows[..], [row] if row.code.is_some());
    if !(rows.is_empty() || is_all_skipped && is_one_program) {
        // The files are written first, because printing stops the command if the reader closes the pipe.
        write_outputs(arguments, &rows)?;
        match arguments.json {
            true => {
                writeln!(
                    out,
                    "{}",
                    details.into_iter().map(|each| each.json).collect::<serde_json::Value>()
                )?;
            }
            false => table::print(&rows, &details, is_export, &arguments.base.with_fragment(""), out)?,
        }
    }
    if let Err(error) = ending {
        let en = format!("Stopped. {unchecked} of {count} hand-ins were not checked.");
        print_to_stderr(in_user_language(
            &en,
            &format!("멈췄습니다. 제출 {count}건 중 {unchecked}건은 검사하지 않았습니다."),
        ));
        return Err(cannot_run(error));
    }
    match rows.first().filter(|_| is_all_skipped) {
        Some(row) => Err(why_skipped(row, &checker.tools)),
        None if rows.iter().all(|row| row.outcome.verdict == Verdict::Pass || row.outcome.is_other_file) => {
            Ok(())
        }
        None => Err(CommandError::BadResult),
    }
}

fn why_skipped(Row { file, code, game, outcome, .. }: &Row, tools: &Tools) -> CommandError {
    let Some(code) = code else { return localized_error(&outcome.cause.en, &outcome.cause.ko) };
    tools.require(code.language).err().unwrap_or_else(|| match game {
        None => localized_error(
            &format!("cannot tell which game {file} is for: it mentions no problem's name or number, and solves no game's example; say which with --game"),
            &format!("{file}: 어느 게임의 코드인지 알 수 없습니다. 문제 번호나 제목이 없고, 어느 예제도 맞히지 못했습니다. --game으로 지정하세요"),
        ),
        Some(_) => localized_error(&outcome.cause.en, &outcome.cause.ko),
    })
}

/// Finds out now if the results cannot be written, and not after checking a whole class.
fn prepare_outputs(Arguments { csv, feedback, .. }: &Arguments) -> Result<(), CommandError> {
    if let Some(path) = csv {
        files::ensure_not_source(path)?;
        fs::File::options().append(true).create(true).open(path).map_err(cannot_write(path))?;
    }
    feedback.iter().try_for_each(|folder| fs::create_dir_all(folder).map_err(cannot_write(folder)))
}

fn write_outputs(arguments: &Arguments, rows: &[Row]) -> Result<(), CommandError> {
    let page = arguments.base.with_fragment("");
    if let Some(path) = &arguments.csv {
        fs::write(path, table::csv(rows, &page)).map_err(cannot_write(path))?;
    }
    if let Some(folder) = &arguments.feedback {
        for (name, text) in feedback::sheets(rows, &page, localize) {
            fs::write(folder.join(name), text).map_err(cannot_write(folder))?;
        }
    }
    Ok(())
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> CommandError {
    let path = printable_path(path);
    move |error| {
        localized_error(
            &format!("cannot write {path}: {error}"),
            &format!("{path} 파일을 쓸 수 없습니다: {error}"),
        )
    }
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
