//! `gridstep watch` runs a source file on standard input, and shows its arrays as they change.
//!
//! This module only builds, runs and prints. Recording is in `gridstep_checker`.

mod json;
mod text;

use std::io::Write;
use std::path::PathBuf;

use gridstep_checker::hunt::Trial;
use gridstep_checker::hunt::judge::{Ending, RunResult};
use gridstep_checker::program::report::CheckReport;
use gridstep_checker::program::{Code, ProgramLanguage};
use gridstep_checker::recording::{Built, Limits, Recording, RecordingError, Replay, Trace};
use gridstep_classroom::link;

use crate::check::cannot_run;
use crate::check::files::read_code;
use crate::check::runner::Runner;
use crate::check::tools::Tools;
use crate::error::{CommandError, print_to_stderr};
use crate::input::read_text;
use crate::links::Base;
use crate::locale::{in_user_language, localize, localized_error};
use crate::messages::{printable, printable_path};
use crate::process;

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with your own permissions and without a sandbox. Watch only code that you trust."
)]
pub struct Arguments {
    /// Print one JSON object, with the output and the last values of each array
    #[arg(long)]
    json: bool,
    /// Write the link to this file, which the page can open. A long link is written to a new file even without this
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    base: Base,
    /// The source file
    file: PathBuf,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), CommandError> {
    let code = read_code(&arguments.file)?;
    let tools = Tools::find([code.language].into_iter());
    tools.require(code.language)?;
    let input = read_text(None)?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    process::catch_interrupts();
    let original =
        build_and_run(&tools, &code, &input, Limits::WATCHED_MILLISECONDS)?.map_err(|compile_errors| {
            print_lines(&CheckReport::not_compiled(&code, &compile_errors).messages);
            localized_error("the program does not compile", "컴파일 에러가 났습니다")
        })?;
    let copy = code.recorded(Limits::to_watch(original.ending, code.language == ProgramLanguage::Python));
    let recorded = build_and_run(&tools, &copy, &input, Limits::COPY_MILLISECONDS)?
        .map_err(|_| RecordingError::NotBuilt);
    let built = recorded.and_then(|run| Trace::new(&copy.source_map(), &run).record(&original));

    print_lines(&code.explain(&original.errors).0);
    let cautions =
        built.as_ref().map_or_else(|error| vec![error.sentence()], |built| built.recording.cautions());
    cautions.iter().for_each(|caution| print_to_stderr(localize(caution)));
    let is_shown = built.as_ref().err().is_none_or(|&error| error == RecordingError::NoArray);
    match built {
        _ if arguments.json => writeln!(out, "{}", json::object(&original, built.as_ref().ok()))?,
        Ok(Built { recording, .. }) => show(arguments, recording, out)?,
        Err(_) => text::output(&original.output, out)?,
    }
    if is_shown && original.ending == Ending::Finished { Ok(()) } else { Err(CommandError::BadResult) }
}

/// The inner error has the compiler's messages for each attempt.
fn build_and_run(
    tools: &Tools,
    code: &Code,
    input: &str,
    milliseconds: u32,
) -> Result<Result<RunResult, Vec<String>>, CommandError> {
    match Runner::build(tools, code).map_err(cannot_run)? {
        Ok(mut runner) => runner.run(&Trial::of_text(input, milliseconds)).map(Ok).map_err(cannot_run),
        Err(compile_errors) => Ok(Err(compile_errors)),
    }
}

fn print_lines(messages: &str) {
    messages.lines().for_each(|line| print_to_stderr(&printable(line)));
}

fn show(arguments: &Arguments, recording: Recording, out: &mut dyn Write) -> Result<(), CommandError> {
    let link = arguments.base.with_fragment(&link::encode_recording(&recording.pack()));
    let saved = (arguments.save.is_some() || link.len() > link::SAFE_LENGTH)
        .then(|| save(arguments, &link))
        .transpose()?;
    let mut replay = Replay::new(recording);
    text::frames(&mut replay, out)?;
    text::output(&replay.recording.output, out)?;
    match saved {
        Some(path) => writeln!(
            out,
            "\n{}\n{}",
            in_user_language(
                "To see it step by step, drop this file on the page:",
                "한 줄씩 보려면 이 파일을 페이지에 끌어다 놓으세요:"
            ),
            printable_path(&path)
        )?,
        None => writeln!(out, "\n{}\n{link}", in_user_language("See it step by step:", "한 줄씩 보기:"))?,
    }
    Ok(())
}

/// Without `--save` the file gets a new name in the temporary folder, so that nothing of the user's is overwritten.
fn save(arguments: &Arguments, link: &str) -> Result<PathBuf, CommandError> {
    let new_file =
        || Ok(tempfile::Builder::new().prefix("recording-").suffix(".gridstep.txt").tempfile()?.keep()?.1);
    let path = match arguments.save.clone() {
        Some(path) if ProgramLanguage::of_file(&path.to_string_lossy()).is_some() => {
            return Err(localized_error(
                "--save would overwrite a source file; give it a name such as run.gridstep.txt",
                "--save가 소스 파일을 덮어쓰게 됩니다. run.gridstep.txt 같은 이름을 지정하세요",
            ));
        }
        path => path.map_or_else(new_file, Ok),
    };
    let written = path.and_then(|path: PathBuf| std::fs::write(&path, format!("{link}\n")).map(|()| path));
    written.map_err(|error: std::io::Error| {
        localized_error(
            &format!("cannot save the recording: {error}"),
            &format!("기록을 저장할 수 없습니다: {error}"),
        )
    })
}
