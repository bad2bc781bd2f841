//! Finds out which problem a program solves by running it, for a source that does not say.

use gridstep_games::{GameId, generate};

use super::detect::GameClue;
use crate::hunt::Trial;
use crate::hunt::judge::{Fault, RunResult, judge};
use crate::hunt::record::answers;

/// The inputs are tiny, and a program that hangs on another problem's input should not hold up the check for long.
const TIME_LIMIT: u32 = 1_000;

/// Improves on what a source says of its game, by running the program if that is not certain. `usual` is the game that
/// the rest of its class has solved.
pub fn settle<Error>(
    clue: GameClue,
    usual: Option<GameId>,
    run: impl FnMut(&Trial) -> Result<RunResult, Error>,
) -> Result<GameClue, Error> {
    if let GameClue::Certain(_) = clue {
        return Ok(clue);
    }
    identify(clue.game().or(usual), run).map(|found| if found == GameClue::None { clue } else { found })
}

/// Returns the game of which the program gets all identifying inputs right. A program for another problem can get one
/// right by chance, so that is only a clue, unless the game is the `likely` one, which is tried first.
fn identify<Error>(
    likely: Option<GameId>,
    mut run: impl FnMut(&Trial) -> Result<RunResult, Error>,
) -> Result<GameClue, Error> {
    let mut clue = GameClue::None;
    for game in likely.into_iter().chain(GameId::ALL.into_iter().filter(|&game| Some(game) != likely)) {
        let (mut has_one_right, mut has_all_answers) = (false, true);
        for cases in generate::identifying_inputs(game) {
            let (right, trial) = (answers(&cases), Trial::new(cases, TIME_LIMIT));
            let fault = judge(game, &right, &run(&trial)?).0;
            has_one_right |= fault.is_none();
            // An answer among other output counts too, but only if all of them are there.
            has_all_answers &= matches!(fault, None | Some(Fault::DebugPrints | Fault::WrongFormat));
            // If it cannot read this game's input, the next one would go the same way.
            if matches!(fault, Some(Fault::Timeout | Fault::Crash)) || has_one_right && Some(game) == likely {
                break;
            }
        }
        if has_all_answers || has_one_right && Some(game) == likely {
            return Ok(GameClue::Certain(game));
        } else if has_one_right && clue == GameClue::None {
            clue = GameClue::Possible(game);
        }
    }
    Ok(clue)
}
