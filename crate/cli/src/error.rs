//! The ways a command can fail, and the exit status of each.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridstep_core::InputError;
use gridstep_core::scan::ReadError;

use crate::messages;

pub enum CommandError {
    /// Bad usage, or something that cannot be read, written or started. The message is printed as it is.
    Message(String),
    /// The input has an error. The string is the name of its file.
    Input(String, Box<ReadError>),
    Output(io::Error),
    /// The command worked and has already printed a bad result, such as a failing input or that there is no route.
    BadResult,
    Interrupted,
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<InputError> for CommandError {
    fn from(kind: InputError) -> Self {
        Self::Message(messages::describe_error(&kind, ""))
    }
}

impl CommandError {
    /// Prints the error, if there is anything to print, and returns the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::BadResult => return ExitCode::from(1),
            Self::Interrupted => return ExitCode::from(130),
            // The reader has closed the pipe, as in `gridstep trace | head`. That is not an error.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => print_to_stderr(&format!("error: cannot write the output: {error}")),
            Self::Message(message) => print_to_stderr(&format!("error: {message}")),
            Self::Input(name, error) => print_to_stderr(&snippet(&name, &error)),
        }
        ExitCode::from(2)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print_to_stderr(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Formats an input error as a compiler would, with the line quoted and the error marked.
fn snippet(name: &str, error: &ReadError) -> String {
    let Some(place) = &error.place else {
        return format!("error: {name}: {}", messages::describe_error(&error.kind, ""));
    };
    let message = messages::describe_error(&error.kind, &place.text);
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
