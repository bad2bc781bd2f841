//! Builds real programs for the tests to run. They need python3, g++ and a JDK.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use gridstep_games::GameId;

/// Returns the game's name and the file name of every listing.
pub fn listings() -> Vec<(&'static str, String)> {
    let of = |game: &'static str| {
        let files = std::fs::read_dir(listing(game, "")).unwrap().map(|entry| entry.unwrap());
        let names = files
            .filter(|entry| entry.path().is_file() && entry.file_name() != "wrong.json")
            .map(|entry| entry.file_name().into_string().unwrap());
        let found: Vec<_> = names.map(|name| (game, name)).collect();
        assert_eq!(found.len(), 3, "{game}");
        found
    };
    GameId::ALL.map(GameId::name).into_iter().flat_map(of).collect()
}

/// The path of the real Python executable, because version managers put a slow wrapper script in front of it.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.unwrap().stdout).unwrap().trim().into()
});

pub fn listing(game: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../games/src").join(game).join("listings").join(name)
}

/// Pairs of a text that must be in the source, and what replaces its first occurrence.
pub type Changes<'a> = &'a [(&'a str, &'a str)];

fn read_changed(path: &Path, changes: Changes) -> String {
    changes.iter().fold(std::fs::read_to_string(path).unwrap(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replacen(from, to, 1)
    })
}

pub fn changed(game: &str, name: &str, changes: Changes) -> String {
    read_changed(&listing(game, name), changes)
}

/// Returns the changed text of a program under `tests/programs`. Those are written in students' coding styles.
pub fn student_program(path: &str, changes: Changes) -> String {
    read_changed(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/programs").join(path), changes)
}

/// Compiles `source` into `folder` if its language needs that, and returns the command that runs it.
pub fn build(source: &Path, folder: &Path) -> Vec<String> {
    let text = |path: &Path| path.to_str().unwrap().to_string();
    let compile = |command: &mut Command| assert!(command.arg(source).status().unwrap().success());
    match source.extension().unwrap().to_str().unwrap() {
        "py" => vec![PYTHON.clone(), text(source)],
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
