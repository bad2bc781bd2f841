//! A puzzle in words.

use gridstep_core::phrase::quality;
use gridstep_core::traits::{Aim, Goal};
use gridstep_core::{Phrase, phrase};
use gridstep_games::mistakes::titles;
use gridstep_games::{Listed, with_case};
use serde::Serialize;

use super::posed;
use crate::document::Puzzle;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Brief {
    pub goal: &'static Goal,
    pub task: Phrase,
    /// Where one can do better or worse.
    pub par: Option<Phrase>,
}

/// `None` for a goal that the game does not have.
pub fn brief(puzzle: &Puzzle) -> Option<Brief> {
    let goal = puzzle.goal()?;
    if goal.aim != Aim::Expose {
        return with_case!(&puzzle.start, start => own_brief(puzzle, goal, start));
    }
    let titles = titles(puzzle.start.game(), &puzzle.terms.mistakes);
    let task = phrase!(
        "Build a board on which a program with this mistake goes wrong: “{titles}”.",
        "다음 실수를 한 코드의 반례를 만드세요: “{titles}”",
        titles
    );
    Some(Brief { goal, task, par: None })
}

fn own_brief<G: Listed>(puzzle: &Puzzle, goal: &'static Goal, start: &G) -> Option<Brief> {
    let (own, terms) = (posed(puzzle, start)?.goal, &puzzle.terms);
    let (par, quality) = (G::amount(own, terms.par), quality(terms.is_par_optimal));
    let par = phrase!("Par: {par} ({quality})", "기준 기록: {par} ({quality})", par, quality);
    Some(Brief { goal, task: G::task(own, terms), par: (goal.aim == Aim::Target).then_some(par) })
}
