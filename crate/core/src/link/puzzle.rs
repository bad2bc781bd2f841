//! A puzzle as bytes.

use super::bytes::{Reader, put, put_point};
use super::cases;
use crate::mistakes::Mistakes;
use crate::puzzle::{Goal, Puzzle};
use crate::{Case, Problem};

const MOST_BLOCKS: u32 = 1_000;

const PAR_IS_OPTIMAL: u32 = 1;
const IS_HANDED_IN: u32 = 2;
/// The attempt has not changed the board, which is then not stored twice.
const STARTS_AS_ATTEMPT: u32 = 4;

pub fn write(puzzle: &Puzzle, attempt: &Case, out: &mut Vec<u8>) {
    let is_unchanged = puzzle.start == *attempt;
    let flags = u32::from(puzzle.is_par_optimal) * PAR_IS_OPTIMAL
        + u32::from(puzzle.is_handed_in) * IS_HANDED_IN
        + u32::from(is_unchanged) * STARTS_AS_ATTEMPT;
    let numbers =
        [puzzle.goal as u32, flags, puzzle.target, puzzle.par, puzzle.guess, puzzle.mistakes.bits()];
    let blocks = puzzle.blocks.iter().map(|&block| block.into());
    numbers.into_iter().chain([blocks.len() as u32]).chain(blocks).for_each(|number| put(out, number));
    if !is_unchanged {
        cases::write(&puzzle.start, out);
    }
    puzzle.locked.iter().for_each(|&at| put_point(out, at));
}

pub fn read(attempt: &Case, part: &mut Reader) -> Result<Puzzle, Problem> {
    let (goal, flags) = (part.one_of(&Goal::ALL)?, part.number()?);
    let (target, par, guess) = (part.number()?, part.number()?, part.number()?);
    let mistakes = Mistakes::from_bits(part.number()?).ok_or(Problem::LinkNewer)?;
    let blocks =
        (0..part.within(0, MOST_BLOCKS)?).map(|_| Ok(part.within(1, 5)? as u8)).collect::<Result<_, _>>()?;
    part.spend(usize::from(attempt.size()).pow(2))?;
    let start =
        if flags & STARTS_AS_ATTEMPT == 0 { cases::read(attempt.game(), part)? } else { attempt.clone() };
    let mut locked = Vec::new();
    while !part.is_empty() && locked.len() < usize::from(start.size()).pow(2) {
        locked.push(part.point()?);
    }
    let (is_par_optimal, is_handed_in) = (flags & PAR_IS_OPTIMAL != 0, flags & IS_HANDED_IN != 0);
    let puzzle =
        Puzzle { goal, start, target, blocks, locked, mistakes, par, is_par_optimal, guess, is_handed_in };
    if goal.suits(attempt.game()) { Ok(puzzle) } else { Err(Problem::LinkDamaged) }
}
