//! The ways a command can fail, and the exit status of each.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridstep_core::InputError;
use gridstep_core::scan::ReadError;

use crate::words;

pub enum CommandError {
    /// Bad usage, or something that cannot be read, written or started.
    Refused(String),
    /// Bad input, in the source with this name.
    Input(String, Box<ReadError>),
    Output(io::Error),
    /// The command did its job and has said that the result is bad: a failing input, or no route.
    Negative,
    Interrupted,
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<InputError> for CommandError {
    fn from(kind: InputError) -> Self {
        Self::Refused(words::describe_error(&kind, ""))
    }
}

impl CommandError {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Negative => return ExitCode::from(1),
            Self::Interrupted => return ExitCode::from(130),
            // As with `gridstep trace | head`: the reader has seen enough.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => print_to_stderr(&format!("error: cannot write the output: {error}")),
            Self::Refused(message) => print_to_stderr(&format!("error: {message}")),
            Self::Input(name, error) => print_to_stderr(&snippet(&name, &error)),
        }
        ExitCode::from(2)
    }
}

/// Writes a line to standard error, which may be closed.
pub fn print_to_stderr(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

fn snippet(name: &str, error: &ReadError) -> String {
    let Some(place) = &error.place else {
        return format!("error: {name}: {}", words::describe_error(&error.kind, ""));
    };
    let message = words::describe_error(&error.kind, &place.text);
    let title = format!("{name}, line {}, column {}: {message}", place.line, place.column);
    let line = [place.before.as_str(), &place.text, &place.after].concat();
    let case = error.case.map(|case| format!("case {}", case + 1));
    let cell = error.cell.filter(|cell| cell.row > 0 && cell.column > 0).map(|cell| format!("cell {cell}"));
    let label = case.into_iter().chain(cell).collect::<Vec<_>>().join(", ");
    let caret =
        AnnotationKind::Primary.span(place.before.len()..place.before.len() + place.text.len()).label(label);
    let source = Snippet::source(&line).line_start(place.line as usize).annotation(caret);
    let is_coloured = cfg!(unix) && io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[Level::ERROR.primary_title(title).element(source)])
}
