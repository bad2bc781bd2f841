//! Records a Python program on one input and on its game's calibration inputs, for the tests in `tests/traces.rs`. Run it with
//! `cargo run -p gridstep-checker --example record_trace GAME tests/traces/NAME.py 'INPUT/WITH/SLASHES'`.
//!
//! It writes `NAME.trace` beside the program. That holds each run's ending, output and trace, with a zero byte after each, compressed with raw deflate.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use gridstep_checker::program::report::recorded_trials;
use gridstep_checker::program::{INPUT_FILE, Program, ProgramLanguage};
use gridstep_games::{GameId, text};

fn main() -> Result<(), Box<dyn Error>> {
    let [game, path, input] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("name a game, a program and an input".into());
    };
    let game = GameId::from_name(game).ok_or("there is no such game")?;
    let program = Program {
        name: String::new(),
        source: fs::read_to_string(path)?,
        language: ProgramLanguage::Python,
        game,
    };
    let (build, folder) =
        (program.recorded().build_after(&[]).ok_or("there is no build")?, tempfile::tempdir()?);
    let file = |name: &str| folder.path().join(name);
    build.files.iter().try_for_each(|(name, text)| fs::write(file(name), text))?;

    let mut runs = String::new();
    for trial in recorded_trials(game, &text::read_line(game, input).ok_or("the input cannot be read")?) {
        fs::write(file(INPUT_FILE), trial.input)?;
        let mut command = Command::new("python3");
        command.arg(&build.files[0].0).args(&build.arguments).current_dir(&folder);
        let mut harness = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        harness.stdin.take().ok_or("there is no pipe")?.write_all(b"\n")?;
        // The harness's last reply is `gridstep ENDING MILLISECONDS`.
        let replies = String::from_utf8(harness.wait_with_output()?.stdout)?;
        let ending = replies.split_whitespace().nth_back(1).ok_or("there is no reply")?;
        runs += &format!(
            "{ending}\0{}\0{}\0",
            fs::read_to_string(file("gridstep.out"))?,
            fs::read_to_string(file("gridstep.err"))?
        );
    }
    Ok(fs::write(
        Path::new(path).with_extension("trace"),
        miniz_oxide::deflate::compress_to_vec(runs.as_bytes(), 9),
    )?)
}
