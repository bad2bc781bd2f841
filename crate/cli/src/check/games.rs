//! Decides which game each source file is checked as.

use std::io;

use gridstep_checker::program::GameClue;
use gridstep_checker::program::identify::identify;
use gridstep_games::GameId;

use super::files::{SourceFile, Submission};
use super::runner::Runner;
use super::tools::Tools;
use crate::error::CommandError;
use crate::locale::localized_error;

/// A file whose game cannot be found is taken to be for the most common game among the rest, as in a class's folder.
pub fn submissions(
    files: Vec<SourceFile>,
    given: Option<GameId>,
    tools: &Tools,
) -> Result<Vec<Submission>, CommandError> {
    let find = |file| if given.is_some() { Ok(given) } else { game_of(file, tools) };
    let games = files.iter().map(find).collect::<io::Result<Vec<_>>>().map_err(super::cannot_run)?;
    let count = |game: &GameId| games.iter().filter(|&&each| each == Some(*game)).count();
    let commonest = GameId::ALL.into_iter().filter(|game| count(game) > 0).max_by_key(count);
    let submission = |(file, game): (&SourceFile, &Option<GameId>)| {
        let path = file.path.clone();
        let game = game.or(commonest).ok_or_else(|| {
            localized_error(
                &format!("cannot tell which game {path} is for: it names none, and gets no game's example right; say which with --game"),
                &format!("{path}: 어느 게임의 코드인지 알 수 없습니다. 문제 번호나 제목이 없고, 어느 예제도 맞히지 못했습니다. --game으로 지정하세요"),
            )
        })?;
        Ok(Submission { path, program: file.program_for(game) })
    };
    files.iter().zip(&games).map(submission).collect()
}

fn game_of(file: &SourceFile, tools: &Tools) -> io::Result<Option<GameId>> {
    let clue = GameClue::of(&file.path, &file.source, Some(file.language));
    if let GameClue::Certain(game) = clue {
        return Ok(Some(game));
    }
    // The build is the same for every game.
    let Ok(mut runner) = Runner::build(tools, &file.program_for(GameId::ALL[0]))? else {
        return Ok(clue.game());
    };
    Ok(identify(clue.game(), |trial| runner.run(trial))?.or(clue.game()))
}
