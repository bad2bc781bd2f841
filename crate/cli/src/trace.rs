//! `gridstep trace` prints the board after each step of a game.

use std::io::Write;

use gridstep_games::view::trace;

use crate::error::CommandError;
use crate::input::Source;

pub fn run(source: &Source, out: &mut dyn Write) -> Result<(), CommandError> {
    let (document, _) = source.read(false)?;
    for (index, case) in document.cases.iter().enumerate() {
        writeln!(out, "case {}", index + 1)?;
        let launch = document.launch.filter(|_| index == document.selected as usize);
        match trace(case, launch)? {
            Some(mut pictures) => pictures.try_for_each(|picture| writeln!(out, "{picture}"))?,
            None => writeln!(out, "no cell is empty, so there is no launch")?,
        }
        writeln!(out, "answer {}\n", case.answer()?)?;
    }
    Ok(())
}
