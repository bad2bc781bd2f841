//! Prepares a Python program. It runs unchanged, inside a harness that provides the input and redirects any files that
//! the program opens.

use super::Build;
use super::project::MODULE_MARK;
use super::tokens::Tokens;
use crate::recording::Limits;

const HARNESS: &str = concat!(
    include_str!("runners/rewrite.py"),
    include_str!("runners/recorder.py"),
    include_str!("runners/harness.py")
);

pub fn build(source: &str, recording: Option<Limits>) -> Build {
    let harness = HARNESS.replace("GRIDSTEP_MODULE_MARK", MODULE_MARK);
    let files = [("harness.py", &harness[..]), ("main.py", source)]
        .map(|(name, text)| (name.into(), text.into()))
        .into();
    let settings = recording
        .into_iter()
        .flat_map(|each| [each.follows_path.into(), each.details, each.changes, each.idle, each.work]);
    Build { files, arguments: settings.map(|number: u32| number.to_string()).collect(), input_file: None }
}

pub fn local_file_line(source: &str) -> Option<u32> {
    let tokens = Tokens::new(source, true);
    let is_standard =
        |name: &str| ["0", "1", "2", "sys", "stdin", "stdout"].contains(&name) || name.contains("/dev/std");
    let opens = tokens
        .find("open (")
        .into_iter()
        .find(|&at| !is_standard(tokens.text(at + 2)) && tokens.text(at.wrapping_sub(1)) != "def");
    opens.map(|at| tokens.line(at))
}
