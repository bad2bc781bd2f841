//! Finds out which problem a program solves by running it, for a source that does not say.

use gridstep_games::{GameId, generate};

use crate::hunt::Trial;
use crate::hunt::judge::{Fault, RunResult, judge};
use crate::hunt::record::answers;

/// The inputs are tiny, and a program that hangs on another problem's input should not hold up the check for long.
const TIME_LIMIT: u32 = 1_000;

/// Returns the first game of which the program gets an identifying input right. `likely` is tried before the others.
/// An answer among other output can be chance, so that counts only if it is so for every input of the game.
pub fn identify<Error>(
    likely: Option<GameId>,
    mut run: impl FnMut(&Trial) -> Result<RunResult, Error>,
) -> Result<Option<GameId>, Error> {
    for game in likely.into_iter().chain(GameId::ALL.into_iter().filter(|&game| Some(game) != likely)) {
        let mut is_always_among_other_output = true;
        for cases in generate::identifying_inputs(game) {
            let (right, trial) = (answers(&cases), Trial::new(cases, TIME_LIMIT));
            let fault = judge(game, &right, &run(&trial)?).0;
            is_always_among_other_output &= matches!(fault, Some(Fault::DebugPrints | Fault::WrongFormat));
            match fault {
                None => return Ok(Some(game)),
                // It cannot read this game's input, so the next one would go the same way.
                Some(Fault::Timeout | Fault::Crash) => break,
                Some(_) => {}
            }
        }
        if is_always_among_other_output {
            return Ok(Some(game));
        }
    }
    Ok(None)
}
