//! Compares a program's own log with the true game.
//!
//! The program prints `@` and the game's [`logged`] variables after each move. It may count from 0 or from 1.

use crate::games::{with_case, with_game};
use crate::traits::{LogCheck, Logging};
use crate::{Case, GameId, Problem};

pub fn logged(game: GameId) -> &'static [&'static str] {
    with_game!(game, G => G::LOGGED)
}

pub fn check(case: &Case, log: &str) -> Result<LogCheck, Problem> {
    let width = logged(case.game()).len();
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok()).collect()
    };
    let marked = log.lines().filter_map(|line| line.split_once('@')).map(|(_, line)| numbers(line));
    let lines: Vec<Vec<i32>> = marked.filter(|line: &Vec<i32>| line.len() == width).collect();
    if lines.is_empty() {
        return Err(Problem::Empty);
    }
    let mut shifted = lines.clone();
    for value in shifted.iter_mut().flat_map(|line| line.as_chunks_mut::<2>().0).flatten() {
        *value = value.saturating_add(1);
    }
    let follow = |lines: &[Vec<i32>]| with_case!(case, own => own.follow_log(lines));
    let (from_one, from_zero) = (follow(&lines)?, follow(&shifted)?);
    Ok(if from_zero.agreed > from_one.agreed { from_zero } else { from_one })
}
