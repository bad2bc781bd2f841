//! Prepares a Python program. It runs unchanged, inside a harness that provides the input and redirects any files that
//! the program opens.

use super::Build;
use super::probes::with_note_limit;
use super::tokens::Tokens;

pub fn build(source: &str) -> Build {
    let harness =
        with_note_limit(concat!(include_str!("runners/probes.py"), include_str!("runners/harness.py")));
    let files = [("harness.py", &harness[..]), ("main.py", source)];
    let files = files.map(|(name, text)| (name.into(), text.into())).into();
    Build { files, arguments: Vec::new(), input_file: None }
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
