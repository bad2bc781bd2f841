//! A puzzle as bytes.

use gridstep_core::InputError;
use gridstep_core::bytes::{ByteReader, put, put_point, put_signed};
use gridstep_core::traits::{GoalKind, PuzzleTerms};
use gridstep_games::Case;

use super::mistakes;
use crate::document::{Puzzle, goals};

/// No real puzzle has this many blocks. The limit keeps a damaged link from listing millions.
const MAX_BLOCKS: u32 = 1_000;

const PAR_IS_OPTIMAL: u32 = 1;
const IS_HANDED_IN: u32 = 2;
/// The attempt has not changed the board, which is then not stored twice.
const STARTS_AS_ATTEMPT: u32 = 4;

pub fn write(puzzle: &Puzzle, attempt: &Case, out: &mut Vec<u8>) {
    let (Some(goal), terms) = (puzzle.goal(), &puzzle.terms) else { return };
    let is_unchanged = puzzle.start == *attempt;
    let flags = u32::from(terms.is_par_optimal) * PAR_IS_OPTIMAL
        + u32::from(puzzle.is_handed_in) * IS_HANDED_IN
        + u32::from(is_unchanged) * STARTS_AS_ATTEMPT;
    [goal.code, flags, terms.target, terms.par, puzzle.guess].into_iter().for_each(|number| put(out, number));
    if goal.kind == GoalKind::Change {
        put_signed(out, terms.answer.unwrap_or(0));
    }
    mistakes::write(attempt.game(), &terms.mistakes, out);
    put(out, terms.blocks.len() as u32);
    terms.blocks.iter().for_each(|&block| put(out, block.into()));
    if !is_unchanged {
        puzzle.start.write_bytes(out);
    }
    terms.locked.iter().for_each(|&at| put_point(out, at));
}

pub fn read(attempt: &Case, part: &mut ByteReader) -> Result<Puzzle, InputError> {
    let (game, code, flags) = (attempt.game(), part.number()?, part.number()?);
    let goal = goals(game).into_iter().find(|goal| goal.code == code).ok_or(InputError::LinkNewer)?;
    let (target, par, guess) = (part.number()?, part.number()?, part.number()?);
    let answer = (goal.kind == GoalKind::Change).then(|| part.signed()).transpose()?;
    let mistakes = mistakes::read(game, part)?;
    let blocks = (0..part.within(0, MAX_BLOCKS)?).map(|_| Ok(part.within(1, u8::MAX.into())? as u8));
    let blocks = blocks.collect::<Result<_, InputError>>()?;
    part.reserve_values(attempt.dimensions().area())?;
    let start = if flags & STARTS_AS_ATTEMPT == 0 { Case::read_bytes(game, part)? } else { attempt.clone() };
    let mut locked = Vec::new();
    while !part.is_empty() && locked.len() < start.dimensions().area() {
        locked.push(part.point()?);
    }
    let terms = PuzzleTerms {
        target,
        answer,
        blocks,
        locked,
        mistakes,
        par,
        is_par_optimal: flags & PAR_IS_OPTIMAL != 0,
    };
    Ok(Puzzle { guess, is_handed_in: flags & IS_HANDED_IN != 0, ..Puzzle::new(goal.id, start, terms) })
}
