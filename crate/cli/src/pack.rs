//! `gridstep gen` writes a test pack: numbered input files and their answers.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use gridstep_core::phrase::counted;
use gridstep_games::GameId;
use gridstep_games::mistakes::counterexamples;
use gridstep_games::text::{write_answers, write_like_judge};

use crate::error::CommandError;
use crate::input::game_parser;
use crate::messages::printable_path;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser())]
    game: GameId,
    /// The random seed. The same seed gives the same files
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many pairs of .in and .out files to write
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Made if missing; no file in it is overwritten
    dir: PathBuf,
}

pub fn run(
    &Arguments { game, seed, count, ref dir }: &Arguments,
    out: &mut dyn Write,
) -> Result<(), CommandError> {
    let width = count.to_string().len().max(2);
    let files = || {
        (1..=count).zip(counterexamples::pack(game, seed)).flat_map(|(number, cases)| {
            let path = dir.join(format!("{number:0width$}.in"));
            [(path.with_extension("out"), write_answers(&cases)), (path, write_like_judge(&cases))]
        })
    };
    let is_in_the_way =
        |(path, text): &(PathBuf, String)| fs::read(path).is_ok_and(|old| old != text.as_bytes());
    if let Some((path, _)) = dir.exists().then(|| files().find(is_in_the_way)).flatten() {
        return Err(CommandError::Message(format!(
            "{} already exists with different content; choose another folder",
            printable_path(&path)
        )));
    }
    let written =
        fs::create_dir_all(dir).and_then(|()| files().try_for_each(|(path, text)| fs::write(path, text)));
    written.map_err(|error| {
        CommandError::Message(format!("cannot write to {}: {error}", printable_path(dir)))
    })?;
    Ok(writeln!(out, "wrote {} with answers to {}", counted(count, "input"), printable_path(dir))?)
}
