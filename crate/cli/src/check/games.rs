//! Decides which game each source file is checked as.

use std::io;

use gridstep_checker::program::GameClue;
use gridstep_checker::program::identify::identify;
use gridstep_checker::program::report::Caution;
use gridstep_core::phrase;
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
    let find =
        |file| given.map_or_else(|| clue_after_running(file, tools), |game| Ok(GameClue::Certain(game)));
    let clues = files.iter().map(find).collect::<io::Result<Vec<_>>>().map_err(super::cannot_run)?;
    let count = |game: &GameId| clues.iter().filter(|clue| clue.game() == Some(*game)).count();
    let commonest = GameId::ALL.into_iter().filter(|game| count(game) > 0).max_by_key(count);
    let submission = |(file, clue): (&SourceFile, &GameClue)| {
        let path = file.path.clone();
        let game = clue.game().or(commonest).ok_or_else(|| {
            localized_error(
                &format!("cannot tell which game {path} is for: it mentions no problem's name or number, and solves no game's example; say which with --game"),
                &format!("{path}: 어느 게임의 코드인지 알 수 없습니다. 문제 번호나 제목이 없고, 어느 예제도 맞히지 못했습니다. --game으로 지정하세요"),
            )
        })?;
        Ok(Submission { path, program: file.program_for(game), is_guess: *clue != GameClue::Certain(game) })
    };
    files.iter().zip(&clues).map(submission).collect()
}

fn clue_after_running(file: &SourceFile, tools: &Tools) -> io::Result<GameClue> {
    let clue = GameClue::of(&file.path, &file.source, Some(file.language));
    if let GameClue::Certain(_) = clue {
        return Ok(clue);
    }
    let Ok(mut runner) = Runner::build(tools, &file.code())? else { return Ok(clue) };
    let found = identify(clue.game(), |trial| runner.run(trial))?;
    Ok(if found == GameClue::None { clue } else { found })
}

pub fn guess_caution(game: GameId) -> Caution {
    let title = game.title();
    let text = phrase!(
        "gridstep only guessed that this program is for {title}. If it is for another problem, ignore this result.",
        "{title} 문제의 코드라고 추측해서 검사했습니다. 다른 문제의 코드라면 이 결과는 의미가 없습니다.",
        title
    );
    Caution { text, line: None }
}
