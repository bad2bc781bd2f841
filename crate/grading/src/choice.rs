//! Picks one of a student's programs for each problem.

use std::cmp::Reverse;
use std::collections::HashSet;

use gridstep_checker::program::GameClue;
use gridstep_core::{Phrase, phrase};
use gridstep_games::GameId;
use serde::{Deserialize, Serialize};

use crate::{HandIn, ProgramFile};

/// A program that gets a row.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// Its index in the hand-in.
    pub program: usize,
    /// There is none if nothing shows which problem it is for.
    pub game: Option<GameId>,
    pub is_guess: bool,
    /// These name the student's other files that are not checked.
    pub notes: Vec<Phrase>,
}

/// Whether the problems of a student's programs are known. If not, the student has to wait for the rest of the class.
pub fn is_settled(hand_in: &HandIn) -> bool {
    hand_in.programs.iter().all(|program| matches!(program.clue, GameClue::Certain(_)))
}

/// Returns the problems that the class seems to have been set, the commonest first. Guesses count only if nothing is
/// certain.
pub fn class_games(clues: &[GameClue]) -> Vec<GameId> {
    let is_any_certain = clues.iter().any(|clue| matches!(clue, GameClue::Certain(_)));
    let count = |game: GameId| {
        let wanted = if is_any_certain { GameClue::Certain(game) } else { GameClue::Possible(game) };
        clues.iter().filter(|&&clue| clue == wanted).count()
    };
    let most = GameId::ALL.map(count).into_iter().max().unwrap_or(0);
    let mut games: Vec<_> =
        GameId::ALL.into_iter().filter(|&game| most > 0 && 2 * count(game) >= most).collect();
    games.sort_by_key(|&game| Reverse(count(game)));
    games
}

/// A program whose problem is not known is taken to be for one of `class_games`, if possible one that the student lacks.
pub fn choose(hand_in: &HandIn, class_games: &[GameId]) -> Vec<Choice> {
    let clues: Vec<_> =
        hand_in.programs.iter().map(|program| clue_among(program, &hand_in.programs)).collect();
    let is_guess = |index: &usize| !matches!(clues[*index], GameClue::Certain(_));
    let mut order: Vec<_> = (0..hand_in.programs.len()).rev().collect();
    order.sort_by_key(is_guess);
    let mut choices: Vec<Choice> = Vec::new();
    for index in order {
        let program = &hand_in.programs[index];
        let is_lacking = |game: &&GameId| choices.iter().all(|choice| choice.game != Some(**game));
        let suits_class =
            |game: &GameId| !is_guess(&index) || choices.is_empty() || class_games.contains(game);
        let of_class = class_games.iter().find(is_lacking).or(class_games.first()).copied();
        let game = clues[index].game().filter(suits_class).or(of_class);
        match choices.iter_mut().find(|choice| choice.game == game || game.is_none()) {
            Some(chosen) => {
                let (checked, other) = distinct_ends(&hand_in.programs[chosen.program].file, &program.file);
                chosen.notes.push(phrase!(
                    "{checked} counts, so {other} was not checked.",
                    "{checked} 파일을 제출물로 보고, {other} 파일은 검사하지 않았습니다."
                ));
            }
            None => choices.push(Choice {
                program: index,
                game,
                is_guess: is_guess(&index),
                notes: hand_in.notes.clone(),
            }),
        }
    }
    choices
        .sort_by(|one, other| hand_in.programs[one.program].file.cmp(&hand_in.programs[other.program].file));
    choices
}

/// A wrong program may solve no example. If it shares most of its lines with one whose problem is certain, it is another
/// version of that.
fn clue_among(program: &ProgramFile, all: &[ProgramFile]) -> GameClue {
    fn lines(program: &ProgramFile) -> HashSet<&str> {
        program.code.source.lines().map(str::trim).collect()
    }
    let own = lines(program);
    let is_certain_version = |other: &&ProgramFile| {
        matches!(other.clue, GameClue::Certain(_))
            && 4 * own.intersection(&lines(other)).count() > 3 * own.len()
    };
    [program].into_iter().chain(all).find(is_certain_version).unwrap_or(program).clue
}

/// Returns two paths without the folders that they share.
fn distinct_ends<'a>(one: &'a str, other: &'a str) -> (&'a str, &'a str) {
    let folders = one.match_indices(['/', '\\']).map(|(at, _)| &one[..=at]);
    let shared = folders.rev().find(|folder| other.starts_with(folder)).map_or(0, str::len);
    (&one[shared..], &other[shared..])
}
