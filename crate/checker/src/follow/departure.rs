//! Picks the one of a program's games to show, and says how it departs from the rules.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::path::{Aligned, Fit, Path, PathCell};
use super::run::Run;
use super::style::Style;
use super::trail::DepartureKind::{self, *};
use super::{FollowError, Subject};
use crate::hunt::judge::Ending;

/// A kind of departure, and its step.
type Found = Option<(DepartureKind, usize)>;

pub struct ShownGame<'a> {
    pub game: Aligned<'a>,
    pub departure: Found,
    /// The program does more of this game than its path shows.
    pub is_cut: bool,
    /// How many of the case's launches it does not try, and on how many its path is wrong.
    pub untried: u32,
    pub astray: u32,
}

/// How well a launch explains a wrong result. The first is the best, and of two alike, the one with the lower number.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    NeverFinishes,
    WrongCellAt(usize),
    StopsAt(usize),
    SkippedBestLaunch,
    SkippedLaunch,
    /// It is wrong, but the answer is too small, and this is not a best launch.
    HarmlessWrongCellAt(usize),
    /// It shows no fault. The number counts the steps that were not seen.
    BestLaunch(usize),
    HarmlessStop,
    Other {
        is_unfinished: bool,
    },
}

/// The games of one case.
struct CaseGames<'a> {
    run: &'a Run<'a>,
    games: Vec<Aligned<'a>>,
    style: Style,
    /// The path in which the run crashed, hung or was cut.
    unfinished: Option<&'a Path>,
    printed: Option<i64>,
    right: i64,
}

pub fn choose<'a>(
    subject: Subject,
    run: &'a Run,
    paths: &'a [Path],
    style: Style,
) -> Result<ShownGame<'a>, FollowError> {
    let last = paths.last().ok_or(FollowError::NoPath)?;
    let is_wrong = |&case: &usize| run.printed.get(case).is_some_and(|&answer| answer != run.right[case]);
    let case = subject.case.or((0..run.input.len()).find(is_wrong)).unwrap_or(last.case);
    // A crash after the right answer, as in reading on past the input, is in no game.
    let is_answered = run.printed.get(last.case) == Some(&run.right[last.case]);
    let next_case = (last.case + 1).max(run.printed.len());
    let is_next_wanted =
        next_case < run.input.len() && subject.case.map_or(!is_wrong(&case), |wanted| wanted >= next_case);
    if run.ending == Ending::Crashed
        && !run.is_cut
        && is_next_wanted
        && (is_answered || has_finished(run, last))
    {
        return Err(FollowError::CrashesBefore { case: next_case as u32 });
    }
    let is_over =
        !run.is_cut && (run.ending == Ending::Finished || run.ending == Ending::Crashed && is_answered);
    let games = paths.iter().filter(|path| path.case == case).map(|path| Aligned::new(run, path)).collect();
    let (printed, right) = (run.printed.get(case).copied(), run.right[case]);
    CaseGames { run, games, style, unfinished: Some(last).filter(|_| !is_over), printed, right }
        .choose(subject)
}

/// Whether a game is played to its end, and the program then goes on to another loop. A program that prints all its
/// answers last shows in no other way that it has finished a case.
fn has_finished(run: &Run, path: &Path) -> bool {
    let after = path.cells.last().map_or(path.visits.end, |cell| cell.visit + 1);
    matches!(Aligned::new(run, path).fit, Fit::Complete | Fit::EndsAtReversal)
        && run.visits[after..].iter().any(|visit| visit.indices.is_none())
}

impl<'a> CaseGames<'a> {
    fn choose(mut self, subject: Subject) -> Result<ShownGame<'a>, FollowError> {
        let launches =
            || self.games.iter().filter(|game| game.path.launch.is_some() && !self.is_unfinished(game));
        let untried = launches().filter(|game| game.is_skipped()).count() as u32;
        let astray =
            launches().filter(|game| game.is_wrong() && self.departure(game).is_some()).count() as u32;
        let plays_best = self
            .games
            .iter()
            .any(|game| self.is_best(game) && game.has_moved() && self.departure(game).is_none());
        let index = match subject.launch {
            Some(launch) => self.games.iter().position(|game| game.path.launch == Some(launch)),
            None => (0..self.games.len()).min_by_key(|&index| self.priority(&self.games[index], plays_best)),
        };
        let game = &self.games[index.ok_or(FollowError::Cut)?];
        // If a launch is asked for, we say that it is skipped even if that does no harm.
        let skipped = Some((Skips, 1))
            .filter(|_| subject.launch.is_some() && game.is_skipped() && !self.is_unfinished(game));
        let departure = self.departure(game).or(skipped).or_else(|| self.departure_of_score(game));
        let hangs_after_game = self.run.ending == Ending::TimedOut && game.reached() == game.last();
        let is_cut = self.is_unfinished(game) && self.run.is_cut && !hangs_after_game
            || departure.is_none() && game.fit == Fit::EndsEarly;
        Ok(ShownGame { game: self.games.swap_remove(index.unwrap_or(0)), departure, is_cut, untried, astray })
    }

    fn is_unfinished(&self, game: &Aligned) -> bool {
        self.unfinished.is_some_and(|path| std::ptr::eq(path, game.path))
    }

    /// The program's answer against the right one.
    fn answer(&self) -> Option<Ordering> {
        self.printed.map(|printed| printed.cmp(&self.right))
    }

    fn is_best(&self, game: &Aligned) -> bool {
        game.right.as_ref().is_some_and(|right| i64::from(right.frames[right.last()].count) == self.right)
    }

    /// An answer that is too small comes from a best launch, and any other from a launch that goes wrong.
    fn priority(&self, game: &Aligned, plays_best: bool) -> Priority {
        let (is_too_small, is_best) = (self.answer() == Some(Less), self.is_best(game));
        match self.departure(game) {
            Some((Loops | Crashes, _)) => Priority::NeverFinishes,
            Some((Leaves | GoesOn | Miscounts, step)) if is_too_small && !is_best => {
                Priority::HarmlessWrongCellAt(step)
            }
            Some((Leaves | GoesOn | Miscounts, step)) => Priority::WrongCellAt(step),
            Some((Skips | Stops, _)) if is_too_small && (plays_best || !is_best) => Priority::HarmlessStop,
            Some((Stops, step)) => Priority::StopsAt(step),
            Some(_) if is_best => Priority::SkippedBestLaunch,
            Some(_) => Priority::SkippedLaunch,
            // Without an answer, all that can be said is how far the program has been seen.
            None if self.printed.is_none() => Priority::BestLaunch(usize::from(!self.is_unfinished(game))),
            None if is_best => Priority::BestLaunch(game.last() - game.reached()),
            None => Priority::Other { is_unfinished: self.is_unfinished(game) },
        }
    }

    fn departure(&self, game: &Aligned) -> Found {
        let wrong_cell = match game.fit {
            Fit::LeavesAt(step) => Some((Leaves, step)),
            Fit::GoesOn => Some((GoesOn, game.last())),
            _ => None,
        };
        let wrong_step =
            self.wrong_score_in_log(game).filter(|_| self.answer() != Some(Equal)).or(wrong_cell);
        let means_to_stop = |(_, wall): (usize, Option<usize>)| {
            if wall.is_some() { self.style.stops_at_wall } else { self.style.stops_at_block }
        };
        // Leaving launches out, adding some or cutting them short is a fault only if the answer shows it.
        match game.fit {
            _ if self.is_unfinished(game) => self.departure_of_unfinished(game, wrong_step),
            _ if game.right.is_none() => {
                Some((Forbidden, 0)).filter(|_| game.has_moved() && self.answer() == Some(Greater))
            }
            _ if wrong_step.is_some() => wrong_step,
            _ if game.path.launch.is_none() => self.departure_of_step_count(game),
            _ if game.is_skipped() => Some((Skips, 1)).filter(|_| matches!(self.answer(), Some(Less) | None)),
            Fit::Complete => None,
            Fit::EndsAtReversal if game.first_reversal().is_some_and(means_to_stop) => None,
            _ => Some((Stops, game.reached())).filter(|_| self.answer() != Some(Equal)),
        }
    }

    /// Each line of a log has the score, from before its cell has acted or from after.
    fn wrong_score_in_log(&self, game: &Aligned) -> Found {
        let right = game.right.as_ref()?;
        let is_wrong = |&(cell, &step): &(&PathCell, &usize)| {
            let [least, most] = [step.saturating_sub(1), right.next_needed(step) - 1]
                .map(|step| i64::from(right.frames[step].count));
            self.run.scores.get(cell.visit).is_some_and(|&score| !(least..=most).contains(&score.into()))
        };
        game.path.cells.iter().zip(&game.steps).find(is_wrong).map(|(_, &step)| (Miscounts, step))
    }

    fn departure_of_unfinished(&self, game: &Aligned, wrong_step: Found) -> Found {
        let step = wrong_step.map_or(game.reached(), |(_, step)| step);
        // A program that is only slow is stopped in any game. One that hangs after a game has played it rightly.
        let hangs_in_game = game.path.visits.len() > self.run.visits.len() / 2
            && (game.fit != Fit::Complete || game.ending_test(self.run).is_none());
        match self.run.ending {
            Ending::TimedOut => (wrong_step.is_some() || hangs_in_game).then_some((Loops, step)),
            _ if self.run.is_cut => wrong_step,
            _ => Some((Crashes, step)),
        }
    }

    /// For a game whose answer is its last step. That answer tells of a step in which the program visited no cell.
    fn departure_of_step_count(&self, game: &Aligned) -> Found {
        let (reached, last, is_short) = (game.reached(), game.last(), game.fit != Fit::Complete);
        match self.printed.and_then(|answer| usize::try_from(answer - self.style.answer_offset).ok()) {
            _ if self.answer() == Some(Equal) || is_short && self.style.works_out_end => None,
            Some(end) if end == reached && reached < last => Some((Stops, reached)),
            None if self.printed.is_none() && self.style.visits_last_cell && reached < last => {
                Some((Stops, reached))
            }
            _ if is_short => Some((Vanishes, reached + 1)),
            Some(end) if end == last + 1 && reached == last => Some((GoesOn, last)),
            _ => self.printed.map(|_| (Counts, last)),
        }
    }

    /// For a best launch whose cells are right, though the answer is wrong. In a run that is cut, the fault may come later.
    fn departure_of_score(&self, game: &Aligned) -> Found {
        if self.answer().is_none_or(Ordering::is_eq)
            || self.run.is_cut
            || game.path.launch.is_none()
            || !self.is_best(game)
        {
            return None;
        }
        let (reached, loses_points) =
            (game.reached(), self.answer() == Some(Less) && game.reached() < game.last());
        let ends_at_wall = |game: &Aligned| {
            game.fit != Fit::EndsEarly
                && game.first_reversal().is_some_and(|(step, wall)| wall.is_some() && game.reached() == step)
        };
        // A program that stops at every wall on purpose does so by one test. Another test drops the ball.
        let other_test = |other: &Aligned| {
            ends_at_wall(other) && other.ending_test(self.run) != game.ending_test(self.run)
        };
        Some(match reached {
            _ if !loses_points => (Counts, game.last()),
            _ if ends_at_wall(game) && self.games.iter().any(other_test) => (Stops, reached),
            2.. if self.style.visits_last_cell => (Stops, reached),
            _ if self.style.visits_last_cell => (Skips, 1),
            // The best launch goes straight into a wall, where a program need not visit any cell.
            ..=1 if self.right <= 1 => (Vanishes, 1),
            _ => (Counts, game.last()),
        })
    }
}
