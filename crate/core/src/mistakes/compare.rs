//! The right and the mistaken game side by side.

use super::{Mistake, Mistakes, Outcome, pinball, snake};
use crate::pinball::{Board, Launch, orbits};
use crate::timeline::Timeline;
use crate::{Case, Document, Game, Problem};

pub struct Comparison {
    /// The case as the mistaken program takes it to be.
    pub as_read: Case,
    pub timeline: Timeline,
    /// The first step after which the two games differ.
    pub difference: Option<usize>,
    /// The mistake of the set that causes it.
    pub culprit: Option<Mistake>,
}

/// Compares the game of `launch`, or of the best launch; `None` for a board without one.
pub fn compare(
    case: &Case,
    mistakes: Mistakes,
    launch: Option<Launch>,
) -> Result<Option<Comparison>, Problem> {
    let Some(mut game) = case.start(launch)? else {
        return Ok(None);
    };
    let launch = Launch { at: game.frame().at, direction: game.frame().direction };
    let right = Timeline::record(game.as_mut());
    let play = |mistakes| -> Result<Timeline, Problem> {
        let mut game: Box<dyn Game> = match case {
            Case::Pinball(layout) => {
                Box::new(pinball::Interpreter::new(pinball::Rules::new(layout, mistakes)?, launch))
            }
            Case::Snake(setup) => Box::new(snake::Interpreter::new(setup, mistakes)),
        };
        Ok(Timeline::record(game.as_mut()))
    };
    let timeline = play(mistakes)?;
    let difference = first_difference(&right, &timeline);
    // Where two mistakes each cause it, leaving either out changes nothing: take one that does it alone.
    let differs_there = |set| play(set).is_ok_and(|other| first_difference(&right, &other) == difference);
    let needed = || mistakes.iter().find(|&mistake| !differs_there(mistakes.toggled(mistake)));
    let culprit = difference
        .and_then(|_| mistakes.iter().find(|&mistake| differs_there(mistake.into())).or_else(needed));
    let as_read = match case {
        Case::Pinball(layout) => Case::Pinball(pinball::as_read(layout, mistakes)),
        Case::Snake(setup) => Case::Snake(snake::as_read(setup, mistakes)),
    };
    Ok(Some(Comparison { as_read, timeline, difference, culprit }))
}

fn first_difference(right: &Timeline, other: &Timeline) -> Option<usize> {
    let common = right.last_step().min(other.last_step());
    let differs = (0..=common).find(|&step| right.frame(step) != other.frame(step));
    differs.or((right.last_step() != other.last_step()).then_some(common))
}

/// The launch that shows why the mistaken answer is wrong: one that loops or scores too much, else the best.
fn telling_launch(case: &Case, mistakes: Mistakes) -> Result<Option<Launch>, Problem> {
    let Case::Pinball(layout) = case else {
        return Ok(None);
    };
    let (best, answer) = orbits::solve(&Board::new(layout)?).best().unzip();
    Ok(match pinball::Rules::new(layout, mistakes)?.outcome() {
        (Outcome::Answer(theirs), _) if Some(theirs) <= answer => best,
        (_, decisive) => decisive,
    })
}

/// A document that opens the comparison at its first difference.
pub fn document(case: &Case, mistakes: Mistakes) -> Result<Document, Problem> {
    let launch = telling_launch(case, mistakes)?;
    let step = compare(case, mistakes, launch)?.and_then(|comparison| comparison.difference).unwrap_or(0);
    Ok(Document { launch, step: step as u32, mistakes, ..Document::of(case.clone()) })
}
