//! `gridstep solve` prints the answer to each case, and warns if the input expects a different one.

use std::io::Write;

use gridstep_games::solution::Report;
use gridstep_games::text::write_answer;

use crate::error::{CommandError, print_to_stderr};
use crate::input::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Reject input that is not exactly in the judge's format and within its limits
    #[arg(long)]
    strict: bool,
    /// Print one JSON object with each case's answer and details of how it was reached
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), CommandError> {
    let (document, notes) = arguments.source.read(arguments.strict)?;
    let input = document.into_input();
    let answers: Vec<i64> = if arguments.json {
        let report = Report::new(&input, notes)?;
        serde_json::to_writer(&mut *out, &report).map_err(std::io::Error::from)?;
        writeln!(out)?;
        report.cases.iter().map(|case| case.answer).collect()
    } else {
        let outputs: Vec<Vec<i64>> =
            input.cases.iter().map(|case| case.output()).collect::<Result<_, _>>()?;
        for (index, output) in outputs.iter().enumerate() {
            out.write_all(write_answer(input.game, index, output).as_bytes())?;
        }
        outputs.iter().map(|output| output[0]).collect()
    };
    for expected in &input.expected {
        let (case, answer) = (expected.case + 1, answers[expected.case as usize]);
        if answer != expected.answer {
            let theirs = expected.answer;
            print_to_stderr(&format!(
                "warning: case {case}: mismatch: the input expects {theirs}, but the answer is {answer}"
            ));
        }
    }
    Ok(())
}
