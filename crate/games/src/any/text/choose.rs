//! Decides which game a text is of, and which error to report when it is of none.

use std::cmp::Reverse;

use gridstep_core::error::PossibleGames;
use gridstep_core::scan::{Cursor, FoundCases, NoteKind, Scan, ScanError};
use gridstep_core::traits::Notation;
use gridstep_core::{InputError, Phrase, phrase};

use super::Options;
use crate::{Case, GameId, with_game};

pub fn reading(text: &str, scan: &Scan, options: Options) -> Result<FoundCases<Case>, ScanError> {
    let cursor = Cursor::new(text, scan);
    let claimant = GameId::ALL.into_iter().find(|&game| with_game!(game, G => G::claims(cursor.rest())));
    let read = |cursor| match (options.game, claimant) {
        (Some(game), _) => recognise(game, cursor, options),
        (None, Some(game)) => {
            recognise(game, cursor, options).map_err(|error| disputed(game, error, cursor, options))
        }
        (None, None) => detect(cursor, options),
    };
    read(cursor).or_else(|error| {
        // A first line like "3190 problem" or "[1]" is a title if all the rest is then in order.
        let after_title = cursor.skipping(1);
        let may_be_title = (after_title.stray_word().is_some()
            || text[..cursor.offset()].ends_with(['[', '(']))
            && cursor.row_is(1)
            && !after_title.is_at_end();
        let retried = may_be_title.then(|| read(after_title).ok()).flatten();
        let mut found = retried.filter(|found| found.notes.repairs() == 0).ok_or(error)?;
        found.notes.add(cursor.offset(), NoteKind::SkippedLabel);
        Ok(found)
    })
}

fn recognise(game: GameId, cursor: Cursor, options: Options) -> Result<FoundCases<Case>, ScanError> {
    with_game!(game, G => Ok(G::recognise(cursor, options.bare_answers)?.map(Case::from)))
}

/// What a game claims a text for may be a typing error in another's, whose reading then gets further.
fn disputed(claimant: GameId, error: ScanError, cursor: Cursor, options: Options) -> ScanError {
    let rivals_error = |game| {
        let typed = recognise(game, cursor, options).err()?;
        (typed.offset >= error.offset && with_game!(game, G => G::disputes(&typed, cursor))).then_some(typed)
    };
    GameId::ALL.into_iter().filter(|&game| game != claimant).find_map(rivals_error).unwrap_or(error)
}

/// A reading that needs no repair wins over one that does, and that over none.
fn detect(cursor: Cursor, options: Options) -> Result<FoundCases<Case>, ScanError> {
    let (mut exact, mut repaired, mut errors) = (None, None, Vec::new());
    for game in GameId::ALL {
        match (recognise(game, cursor, options), &exact) {
            (Err(error), _) => errors.push((game, error)),
            (Ok(found), _) if found.notes.repairs() > 0 => repaired = repaired.or(Some((game, found))),
            (Ok(found), None) => exact = Some((game, found)),
            (Ok(_), Some((first, _))) => {
                let (one, other) = (first.title(), game.title());
                let titles = phrase!("{one} and {other}", "{one}, {other}", one, other);
                return Err(
                    cursor.error(InputError::EitherGame { games: possible_games([*first, game], titles) })
                );
            }
        }
    }
    // Of equally likely games, the one whose reading got further.
    let likeliest = errors.into_iter().min_by_key(|(game, error)| {
        Reverse((with_game!(game, G => G::likelihood(error, cursor)), error.offset))
    });
    match (exact, repaired, likeliest) {
        (None, Some((game, FoundCases { doubt: Some(doubt), .. })), Some(rival)) => {
            Err(doubted((game, &doubt), rival, cursor))
        }
        (Some((_, found)), ..) | (_, Some((_, found)), _) => Ok(found),
        (.., likeliest) => Err(likeliest.map_or(cursor.error(InputError::Empty), |(_, error)| error)),
    }
}

/// A doubtful reading yields to a game that the text fits to its very end. Otherwise the user must say.
fn doubted(
    (game, doubt): (GameId, &Phrase),
    (rival, error): (GameId, ScanError),
    cursor: Cursor,
) -> ScanError {
    if matches!(error.kind, InputError::CutOff { .. } | InputError::TooFew { .. }) {
        return error;
    }
    let (games, rival) = ([game, rival], rival.title());
    let readings =
        phrase!("{doubt}, or a broken {rival} case", "{doubt}이거나, 잘못된 {rival} 입력", doubt, rival);
    cursor.error(InputError::NeedsGame { games: possible_games(games, readings) })
}

fn possible_games(games: [GameId; 2], phrase: Phrase) -> Box<PossibleGames> {
    Box::new(PossibleGames { names: games.map(GameId::name), phrase })
}
