//! Decides which game a text belongs to, and which error to report if no game can read it.

use std::cmp::Reverse;

use gridstep_core::error::PossibleGames;
use gridstep_core::scan::{Cursor, FoundCases, NoteKind, Scan, ScanError};
use gridstep_core::traits::Notation;
use gridstep_core::{InputError, Phrase, phrase};

use super::Options;
use crate::{Case, GameId, with_game};

pub fn find_cases(text: &str, scan: &Scan, options: Options) -> Result<FoundCases<Case>, ScanError> {
    let cursor = Cursor::new(text, scan);
    let claimant = GameId::ALL.into_iter().find(|&game| with_game!(game, G => G::claims(cursor.rest())));
    let detect = |cursor| match claimant {
        Some(game) => {
            recognise(game, cursor, options).map_err(|error| disputed(game, error, cursor, options))
        }
        None => detect(cursor, options),
    };
    let read = |cursor| match options.game {
        Some(game) => recognise(game, cursor, options),
        None => without_name(cursor, options, detect),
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

/// Reads a text whose game is not named. The games that are never detected have formats that overlap, so only the open
/// one is chosen. If others would fit, the error names them.
fn without_name<'a>(
    cursor: Cursor<'a>,
    options: Options,
    detect: impl Fn(Cursor<'a>) -> Result<FoundCases<Case>, ScanError>,
) -> Result<FoundCases<Case>, ScanError> {
    let open_error =
        match options.open.filter(|game| !game.is_detected()).map(|game| recognise(game, cursor, options)) {
            Some(Ok(found)) => return Ok(found),
            failed => failed.and_then(Result::err),
        };
    let detected = detect(cursor);
    if detected.as_ref().is_ok_and(|found| found.notes.repairs() == 0) {
        return detected;
    }
    let fits = |game: &GameId| !game.is_detected() && recognise(*game, cursor, options).is_ok();
    let fitting: Vec<GameId> = GameId::ALL.into_iter().filter(fits).collect();
    let titles = fitting.iter().map(|game| game.title());
    if let Some(titles) =
        titles.reduce(|all, next| phrase!("{all} or {next}", "{all} 또는 {next}", all, next))
    {
        let games = fitting.into_iter().map(GameId::name).collect();
        return Err(cursor.error(InputError::ReadsAs { games, titles: titles.into() }));
    }
    // An error in the open game's input is more likely than another game's input that needs a repair.
    open_error.map_or(detected, Err)
}

fn recognise(game: GameId, cursor: Cursor, options: Options) -> Result<FoundCases<Case>, ScanError> {
    with_game!(game, G => Ok(G::recognise(cursor, options.bare_answers)?.map(Case::from)))
}

/// A game may claim a text for something that is really a typing error in another game's input. If that other game
/// reads at least as far, its error is reported.
fn disputed(claimant: GameId, error: ScanError, cursor: Cursor, options: Options) -> ScanError {
    let rivals_error = |game| {
        let other = recognise(game, cursor, options).err()?;
        (other.offset >= error.offset && with_game!(game, G => G::disputes(&other, cursor))).then_some(other)
    };
    GameId::ALL
        .into_iter()
        .filter(|&game| game != claimant && game.is_detected())
        .find_map(rivals_error)
        .unwrap_or(error)
}

/// Tries every game that is detected. One that reads the text without a repair is preferred to one that needs a repair.
fn detect(cursor: Cursor, options: Options) -> Result<FoundCases<Case>, ScanError> {
    let (mut exact, mut repaired, mut errors) = (None, None, Vec::new());
    for game in GameId::ALL.into_iter().filter(|game| game.is_detected()) {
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
    // Report the error of the most likely game. Among equally likely games, take the one that read furthest.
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

/// One game reads the text only with a doubtful repair, and another fails. If the other only ran out of text, its error
/// is reported. Otherwise the user must name the game.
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
