//! Builds real programs for the tests to run. They need python3, g++ and a JDK.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const LISTINGS: [(&str, &str); 6] = [
    ("pinball", "solution.py"),
    ("pinball", "solution.cpp"),
    ("pinball", "Solution.java"),
    ("snake", "solution.py"),
    ("snake", "solution.cpp"),
    ("snake", "Main.java"),
];

pub fn listing(game: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../listings").join(game).join(name)
}

/// Compiles `source` into `folder` if its language needs that, and returns the command that runs it.
pub fn build(source: &Path, folder: &Path) -> Vec<String> {
    let text = |path: &Path| path.to_str().unwrap().to_string();
    let compile = |command: &mut Command| assert!(command.arg(source).status().unwrap().success());
    match source.extension().unwrap().to_str().unwrap() {
        "py" => vec!["python3".into(), text(source)],
        "cpp" => {
            compile(Command::new("g++").args(["-O2", "-std=c++17", "-o"]).arg(folder.join("program")));
            vec![text(&folder.join("program"))]
        }
        _ => {
            compile(Command::new("javac").arg("-d").arg(folder));
            vec!["java".into(), "-cp".into(), text(folder), text(source.file_stem().unwrap().as_ref())]
        }
    }
}
