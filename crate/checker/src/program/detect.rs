//! Detects the language of a source file, and the game that it solves.

use gridstep_core::traits::Programs;
use gridstep_games::{GameId, with_game};
use serde::{Deserialize, Serialize};

use super::ProgramLanguage::*;
use super::tokens::{Kind, Tokens};
use super::{ProgramLanguage, clean};

/// One of a game's string or character literals counts as this many of its words, because a solution can hardly do
/// without the literal, while names and comments are the author's choice.
const LITERAL_SCORE: usize = 2;

/// Detects the language from the file's extension, or else from the code. Returns `None` if it is not one that we can
/// run.
pub fn language_of(name: &str, source: &str) -> Option<ProgramLanguage> {
    let source = clean(source);
    let tokens = Tokens::new(&source, false);
    let has = |patterns: &[&str]| patterns.iter().any(|pattern| !tokens.find(pattern).is_empty());
    let is_cpp = has(&["namespace std", "std : :", "< iostream >", "< cstdio >"]);
    match ProgramLanguage::of_file(name) {
        Some(C) if is_cpp => Some(Cpp),
        Some(named) => Some(named),
        // Most C is valid C++ too, so C is chosen only for code that needs it.
        None if has(&["# include <", "using namespace std"]) => {
            Some(if !is_cpp && has(&["= malloc (", "= calloc (", "stdbool . h", "_Bool"]) { C } else { Cpp })
        }
        None if has(&[
            "fun main",
            "func main",
            "fn main",
            "console . log",
            "using System",
            "import Foundation",
        ]) =>
        {
            None
        }
        None if has(&["void main ( String", "void main ( final String", "import java .", "System . out"]) => {
            Some(Java)
        }
        None if has(&["input ( )", "sys . stdin", "print (", "def", "range ("]) => Some(Python),
        None => None,
    }
}

/// What a source says about its problem, before it is run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum GameClue {
    /// Its path or its text has the problem's number or title, or several words and literals of that problem.
    Certain(GameId),
    /// It has a word or a literal that solutions to other problems can have too.
    Possible(GameId),
    None,
}

impl GameClue {
    pub fn of(path: &str, source: &str, language: Option<ProgramLanguage>) -> Self {
        // The file's own name and text say more than its folders, and a near folder more than a far one.
        let mut parts = path.rsplit(['/', '\\']);
        let name = parts.next().unwrap_or_default();
        // Several problems share a title, so a title says nothing in a file that is named after another problem.
        let trusts_titles = !has_problem_number(name) && !has_sequel_title(name);
        if let Some(game) =
            [name, source].into_iter().chain(parts).find_map(|text| named_in(text, trusts_titles))
        {
            return Self::Certain(game);
        }
        match best_scoring_game(name, source, language) {
            Some((game, score)) if score > LITERAL_SCORE => Self::Certain(game),
            Some((game, _)) if !has_judges_number(name) => Self::Possible(game),
            _ => GameId::ALL
                .into_iter()
                .find(|game| trusts_titles && has_word(name, game.name()))
                .map_or(Self::None, Self::Possible),
        }
    }

    pub fn game(self) -> Option<GameId> {
        if let Self::Certain(game) | Self::Possible(game) = self { Some(game) } else { None }
    }
}

/// Returns the game that a source seems to be for, without running it.
pub fn game_of(path: &str, source: &str, language: Option<ProgramLanguage>) -> Option<GameId> {
    GameClue::of(path, source, language).game()
}

/// Whether a file's name has a judge's name and then a number, as in `SWEA_4008.java`.
fn has_judges_number(name: &str) -> bool {
    let joined = name.to_lowercase().replace([' ', '_', '-'], "");
    let mut rests =
        ["swea", "boj", "baekjoon", "백준"].into_iter().filter_map(|judge| joined.split_once(judge));
    rests.any(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count() >= 4)
}

/// Whether a text has a number with as many digits as a problem's. One that could be a year does not count.
fn has_problem_number(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    numbers.filter(|number| !(2000..2100).contains(number)).any(|number| (1_000..40_000).contains(&number))
}

/// Returns the game whose number, or else whose title, is in a text. Returns `None` if that is true of several.
fn named_in(text: &str, trusts_titles: bool) -> Option<GameId> {
    let only = |is_named: &dyn Fn(GameId) -> bool| match GameId::ALL
        .into_iter()
        .filter(|&game| is_named(game))
        .collect::<Vec<_>>()[..]
    {
        [game] => Some(game),
        _ => None,
    };
    let titled_lines = || text.lines().filter(|line| trusts_titles && !has_problem_number(line));
    let has_any_title = |game| {
        titled_lines().any(|line| with_game!(game, G => G::TITLES).iter().any(|title| has_title(line, title)))
    };
    only(&|game| has_word(text, &game.number().to_string())).or_else(|| only(&has_any_title))
}

fn has_title(line: &str, title: &str) -> bool {
    if title.is_ascii() && !title.contains(' ') {
        return has_word(line, title);
    }
    digit_after_each(line, title).contains(&false)
}

/// A digit after a title makes it the title of a sequel.
fn has_sequel_title(name: &str) -> bool {
    let titles = GameId::ALL.into_iter().flat_map(|game| with_game!(game, G => G::TITLES));
    titles.filter(|title| !title.is_ascii()).any(|title| digit_after_each(name, title).contains(&true))
}

/// For each place where a text has this title, returns whether a digit follows. People leave out a title's spaces.
fn digit_after_each(text: &str, title: &str) -> Vec<bool> {
    let joined = text.to_lowercase().replace([' ', '_', '-'], "");
    joined
        .split(&title.replace(' ', ""))
        .skip(1)
        .map(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        .collect()
}

/// Returns the game whose typical words and literals appear most in the source and the file's name, and its score.
/// Returns `None` if there are none, or if two games tie.
fn best_scoring_game(name: &str, source: &str, language: Option<ProgramLanguage>) -> Option<(GameId, usize)> {
    let source = clean(source);
    let lowered = source.to_lowercase();
    let tokens = Tokens::new(&lowered, language == Some(Python));
    let score = |game| {
        let (literals, words) = with_game!(game, G => (G::LITERALS, G::WORDS));
        let mut written = tokens.all.iter().filter(|token| token.kind == Kind::Literal);
        let has_literal = written.any(|token| literals.iter().any(|start| token.text.starts_with(start)));
        LITERAL_SCORE * usize::from(has_literal)
            + words.iter().filter(|word| has_word(&source, word) || has_word(name, word)).count()
    };
    let scores = GameId::ALL.map(score);
    let best = scores
        .into_iter()
        .max()
        .filter(|&best| best > 0 && scores.iter().filter(|&&each| each == best).count() == 1)?;
    GameId::ALL.into_iter().zip(scores).find(|&(_, score)| score == best)
}

/// Whether a word or its plural appears alone or as part of a name: `oldTail` has "tail", but "details" does not.
/// Korean attaches endings to its words, so a Korean word counts anywhere.
fn has_word(text: &str, word: &str) -> bool {
    let bytes = text.as_bytes();
    let is_boundary = |at: usize| {
        let (Some(before), Some(after)) = (bytes[..at].last(), bytes.get(at)) else { return true };
        let are_letters = before.is_ascii_alphabetic() && after.is_ascii_alphabetic();
        let starts_part = after.is_ascii_uppercase()
            && (before.is_ascii_lowercase() || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase));
        (!are_letters || starts_part) && !(before.is_ascii_digit() && after.is_ascii_digit())
    };
    let lowered = text.to_ascii_lowercase();
    lowered.match_indices(word).any(|(start, _)| {
        let end = start + word.len();
        is_boundary(start) && (is_boundary(end) || lowered[end..].starts_with('s') && is_boundary(end + 1))
    })
}
