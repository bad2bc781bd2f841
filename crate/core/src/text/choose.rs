//! Decides which game a text is of, and which error to report when it is of neither.

use super::cursor::{Cursor, Found};
use super::notes::Remark;
use super::place::Fault;
use super::tokens::Token;
use super::{Options, pinball, snake};
use crate::{GameId, Problem};

/// Smaller pinball boards look too much like the lines of a snake case for a count to be repaired.
const SMALLEST_REPAIRED: u16 = 3;

pub fn reading(text: &str, tokens: &[Token], options: Options) -> Result<Found, Fault> {
    let cursor = Cursor::new(text, tokens);
    let has_turn = tokens.iter().any(|token| token.turn.is_some());
    let read = |cursor| match options.game {
        Some(GameId::Pinball) => pinball::read(cursor, options),
        None if !has_turn => detect(cursor, options),
        _ => snake::read(cursor, options),
    };
    read(cursor).or_else(|fault| {
        // A first line like "3190 Snake" or "[1]" is a title if all the rest is then in order.
        let after_title = cursor.skipping(1);
        let may_be_title = (after_title.stray_word().is_some()
            || text[..cursor.offset()].ends_with(['[', '(']))
            && cursor.row_is(1)
            && !after_title.is_at_end();
        let retried = may_be_title.then(|| read(after_title).ok()).flatten();
        let mut found = retried.filter(|found| found.notes.repairs() == 0).ok_or(fault)?;
        found.notes.add(cursor.offset(), Remark::SkippedLabel);
        Ok(found)
    })
}

fn detect(cursor: Cursor, options: Options) -> Result<Found, Fault> {
    let is_repaired = |found: &Found| found.notes.repairs() > 0;
    let is_small = |found: &Found| found.cases.iter().all(|case| case.size() < SMALLEST_REPAIRED);
    match (pinball::read(cursor, options), snake::read(cursor, options)) {
        (Ok(pinball), Ok(_)) if !is_repaired(&pinball) => Err(cursor.fault(Problem::EitherGame)),
        (_, Ok(snake)) => Ok(snake),
        (Ok(pinball), Err(snake)) if is_repaired(&pinball) && is_small(&pinball) => {
            let fits_snake_to_the_end =
                matches!(snake.problem, Problem::CutOff { .. } | Problem::TooFew { .. });
            Err(if fits_snake_to_the_end { snake } else { cursor.fault(Problem::NeedsGame) })
        }
        (Ok(pinball), Err(_)) => Ok(pinball),
        (Err(pinball), Err(snake)) => {
            Err(if is_likelier_snake(&pinball, &snake, cursor) { snake } else { pinball })
        }
    }
}

/// The reading that got further is the likelier, but a snake case has no line of three values
/// unless it is all on one line.
fn is_likelier_snake(pinball: &Fault, snake: &Fault, cursor: Cursor) -> bool {
    let has_wide_row = cursor.row_is(1) && (1..=3).any(|skipped| cursor.skipping(skipped).row(3).len() == 3);
    !has_wide_row && (snake.offset > pinball.offset || snake.problem == Problem::UnknownTurn)
}
