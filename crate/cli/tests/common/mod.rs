//! Helpers for running the built command and real programs. They know nothing of the command's internals.

#![allow(dead_code, reason = "each test file uses some of these")]

pub mod checking;
pub mod programs;

use assert_cmd::Command;

/// The line ending that a checked program prints on this platform.
pub const NEWLINE: &str = if cfg!(windows) { "\r\n" } else { "\n" };

pub struct CommandOutput {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn gridstep(arguments: &[&str], input: impl AsRef<[u8]>) -> CommandOutput {
    gridstep_with(&[], arguments, input)
}

/// Runs the command with some environment variables set.
pub fn gridstep_with(
    variables: &[(&str, &str)],
    arguments: &[&str],
    input: impl AsRef<[u8]>,
) -> CommandOutput {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
    command.env("LC_ALL", "C").envs(variables.iter().copied());
    let output =
        command.env_remove("GRIDSTEP_URL").args(arguments).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    CommandOutput {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
