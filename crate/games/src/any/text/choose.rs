//! Decides which game a text is of, and which error to report when it is of none.

use std::cmp::Reverse;

use gridstep_core::problem::Rivals;
use gridstep_core::scan::{Cursor, Fault, Found, Remark, Scan};
use gridstep_core::traits::Notation;
use gridstep_core::{Phrase, Problem, phrase};

use super::Options;
use crate::{Case, GameId, with_game};

pub fn reading(text: &str, scan: &Scan, options: Options) -> Result<Found<Case>, Fault> {
    let cursor = Cursor::new(text, scan);
    let claimant = GameId::ALL.into_iter().find(|&game| with_game!(game, G => G::claims(cursor.rest())));
    let read = |cursor| match (options.game, claimant) {
        (Some(game), _) => recognise(game, cursor, options),
        (None, Some(game)) => {
            recognise(game, cursor, options).map_err(|fault| disputed(game, fault, cursor, options))
        }
        (None, None) => detect(cursor, options),
    };
    read(cursor).or_else(|fault| {
        // A first line like "3190 problem" or "[1]" is a title if all the rest is then in order.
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

fn recognise(game: GameId, cursor: Cursor, options: Options) -> Result<Found<Case>, Fault> {
    with_game!(game, G => Ok(G::recognise(cursor, options.bare_answers)?.map(Case::from)))
}

/// What a game claims a text for may be a typing error in another's, whose reading then gets further.
fn disputed(claimant: GameId, fault: Fault, cursor: Cursor, options: Options) -> Fault {
    let rivals_fault = |game| {
        let own = recognise(game, cursor, options).err()?;
        (own.offset >= fault.offset && with_game!(game, G => G::disputes(&own, cursor))).then_some(own)
    };
    GameId::ALL.into_iter().filter(|&game| game != claimant).find_map(rivals_fault).unwrap_or(fault)
}

/// A reading that needs no repair wins over one that does, and that over none.
fn detect(cursor: Cursor, options: Options) -> Result<Found<Case>, Fault> {
    let (mut exact, mut repaired, mut faults) = (None, None, Vec::new());
    for game in GameId::ALL {
        match (recognise(game, cursor, options), &exact) {
            (Err(fault), _) => faults.push((game, fault)),
            (Ok(found), _) if found.notes.repairs() > 0 => repaired = repaired.or(Some((game, found))),
            (Ok(found), None) => exact = Some((game, found)),
            (Ok(_), Some((first, _))) => {
                let (one, other) = (first.title(), game.title());
                let titles = phrase!("{one} and {other}", "{one}, {other}", one, other);
                return Err(cursor.fault(Problem::EitherGame { rivals: rivals([*first, game], titles) }));
            }
        }
    }
    // Of equally likely games, the one whose reading got further.
    let likeliest = faults.into_iter().min_by_key(|(game, fault)| {
        Reverse((with_game!(game, G => G::likelihood(fault, cursor)), fault.offset))
    });
    match (exact, repaired, likeliest) {
        (None, Some((game, Found { doubt: Some(doubt), .. })), Some(rival)) => {
            Err(doubted((game, &doubt), rival, cursor))
        }
        (Some((_, found)), ..) | (_, Some((_, found)), _) => Ok(found),
        (.., likeliest) => Err(likeliest.map_or(cursor.fault(Problem::Empty), |(_, fault)| fault)),
    }
}

/// A doubtful reading yields to a game that the text fits to its very end. Otherwise the user must say.
fn doubted((game, doubt): (GameId, &Phrase), (rival, fault): (GameId, Fault), cursor: Cursor) -> Fault {
    if matches!(fault.problem, Problem::CutOff { .. } | Problem::TooFew { .. }) {
        return fault;
    }
    let (games, rival) = ([game, rival], rival.title());
    let readings =
        phrase!("{doubt}, or a broken {rival} case", "{doubt}이거나, 잘못된 {rival} 입력", doubt, rival);
    cursor.fault(Problem::NeedsGame { rivals: rivals(games, readings) })
}

fn rivals(games: [GameId; 2], phrase: Phrase) -> Box<Rivals> {
    Box::new(Rivals { names: games.map(GameId::name), phrase })
}
