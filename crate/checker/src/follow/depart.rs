//! Which of a program's walks to show, and how it departs from the rules.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::habits::Habits;
use super::route::{Laid, Look, Parting, Walk};
use super::site::{Site, SiteKind};
use super::trace::Trace;
use super::trail::DepartureKind;
use super::trail::DepartureKind::*;
use super::{FollowError, Subject};
use crate::hunt::judge::Ending;

type Found = Option<(DepartureKind, usize)>;

pub struct Choice<'a> {
    pub laid: Laid<'a>,
    pub departure: Found,
    /// The program does more of this game than the walk shows.
    pub is_cut: bool,
    /// How many of the case's launches it does not try, and how many leave their route.
    pub untried: u32,
    pub astray: u32,
}

/// One case of a run.
struct Inquest<'a> {
    trace: &'a Trace<'a>,
    habits: Habits,
    /// The walk in which the run crashed, hung or was cut.
    open: Option<&'a Walk>,
    printed: Option<i64>,
    right: i64,
}

pub fn choose<'a>(
    subject: Subject,
    trace: &Trace,
    walks: &'a [Walk],
    habits: Habits,
    sites: &[Site],
) -> Result<Choice<'a>, FollowError> {
    let last = walks.last().ok_or(FollowError::NoPath)?;
    let is_wrong = |&case: &usize| trace.printed.get(case).is_some_and(|&each| each != trace.right[case]);
    let case = subject.case.or((0..trace.input.len()).find(is_wrong)).unwrap_or(last.case);
    // A crash after the right answer, as in reading on past the input, is in no game.
    let is_answered = trace.printed.get(last.case) == Some(&trace.right[last.case]);
    let next = (last.case + 1).max(trace.printed.len());
    let is_next_wanted = subject.case.map_or(!is_wrong(&case), |wanted| wanted >= next);
    let crashes_later =
        trace.ending == Ending::Crashed && !trace.is_cut && (is_answered || has_left(trace, last, sites));
    if crashes_later && next < trace.input.len() && is_next_wanted {
        return Err(FollowError::CrashesBefore { case: next as u32 });
    }
    let is_over = trace.ending == Ending::Finished || trace.ending == Ending::Crashed && is_answered;
    let open = Some(last).filter(|_| trace.is_cut || !is_over);
    let inquest =
        Inquest { trace, habits, open, printed: trace.printed.get(case).copied(), right: trace.right[case] };
    let all: Vec<_> = walks.iter().filter(|walk| walk.case == case).map(|walk| trace.lay(walk)).collect();

    let launched = || all.iter().filter(|laid| laid.walk.launch.is_some() && !inquest.is_open(laid));
    let untried = launched().filter(|laid| laid.is_skipped()).count() as u32;
    let astray =
        launched().filter(|laid| laid.is_astray() && inquest.departure(laid).is_some()).count() as u32;
    let index = match subject.launch {
        Some(launch) => all.iter().position(|laid| laid.walk.launch == Some(launch)),
        None => inquest.telling(&all),
    };
    let laid = index.and_then(|index| all.into_iter().nth(index)).ok_or(FollowError::Cut)?;
    // A launch that is asked for is told to be skipped even if that does no harm.
    let skipped =
        Some((Skips, 1)).filter(|_| subject.launch.is_some() && laid.is_skipped() && !inquest.is_open(&laid));
    let departure = inquest.departure(&laid).or(skipped).or_else(|| inquest.in_the_score(&laid));
    let is_cut = inquest.is_open(&laid) && trace.is_cut
        || departure.is_none() && laid.alignment.parting == Parting::Stops;
    Ok(Choice { laid, departure, is_cut, untried, astray })
}

/// Whether a walk is played to its end, and the program then goes on to another loop. One that prints all its answers
/// last shows in no other way that it has finished a case.
fn has_left(trace: &Trace, walk: &Walk, sites: &[Site]) -> bool {
    let after = walk.looks.last().map_or(walk.notes.end, |look| look.note + 1);
    matches!(trace.lay(walk).alignment.parting, Parting::None | Parting::AtReversal)
        && trace.notes[after..].iter().any(|note| sites[note.site].kind == SiteKind::Loop)
}

impl Inquest<'_> {
    fn is_open(&self, laid: &Laid) -> bool {
        self.open.is_some_and(|open| std::ptr::eq(open, laid.walk))
    }

    /// The program's answer against the right one.
    fn answer(&self) -> Option<Ordering> {
        self.printed.map(|printed| printed.cmp(&self.right))
    }

    fn is_best(&self, laid: &Laid) -> bool {
        laid.route.as_ref().is_some_and(|route| i64::from(route.frames[route.last()].count) == self.right)
    }

    /// An answer that is too small comes from a best launch, and any other from one that goes astray.
    fn telling(&self, all: &[Laid]) -> Option<usize> {
        let is_too_small = self.answer() == Some(Less);
        let is_played = |laid: &Laid| self.departure(laid).is_none() && laid.has_moved();
        let has_best = all.iter().any(|laid| self.is_best(laid) && is_played(laid));
        let rank = |laid: &Laid| match self.departure(laid) {
            Some((Loops | Crashes, _)) => (0, 0),
            Some((Leaves | GoesOn | Miscounts, step)) if is_too_small && !self.is_best(laid) => (3, step + 2),
            Some((Skips | Stops, _)) if is_too_small && (has_best || !self.is_best(laid)) => (5, 0),
            Some((Leaves | GoesOn | Miscounts, step)) => (1, step),
            Some((Stops, step)) => (2, step),
            Some(_) => (3, usize::from(!self.is_best(laid))),
            // Without an answer, all that can be said is how far the program has been seen.
            None if self.printed.is_none() => (4, usize::from(!self.is_open(laid))),
            None if self.is_best(laid) => (4, laid.last() - laid.alignment.reached()),
            None => (6, usize::from(self.is_open(laid))),
        };
        (0..all.len()).min_by_key(|&index| rank(&all[index]))
    }

    fn departure(&self, laid: &Laid) -> Found {
        let strayed = match laid.alignment.parting {
            Parting::Leaves(step) => Some((Leaves, step)),
            Parting::GoesOn => Some((GoesOn, laid.last())),
            _ => None,
        };
        let strayed = self.miscount(laid).filter(|_| self.answer() != Some(Equal)).or(strayed);
        // Leaving launches out, adding some or cutting them short is a fault only if the answer shows it.
        match laid.alignment.parting {
            _ if self.is_open(laid) => self.at_the_end(laid, strayed),
            _ if laid.route.is_none() => {
                Some((Forbidden, 0)).filter(|_| laid.has_moved() && self.answer() == Some(Greater))
            }
            _ if strayed.is_some() => strayed,
            _ if laid.walk.launch.is_none() => self.by_the_clock(laid),
            _ if laid.is_skipped() => Some((Skips, 1)).filter(|_| matches!(self.answer(), Some(Less) | None)),
            Parting::None => None,
            Parting::AtReversal
                if laid.at_reversal().is_some_and(|at| self.habits.halves[usize::from(at.is_wall)]) =>
            {
                None
            }
            _ => Some((Stops, laid.alignment.reached())).filter(|_| self.answer() != Some(Equal)),
        }
    }

    /// A log has the count in each line, from before its cell has acted or from after.
    fn miscount(&self, laid: &Laid) -> Found {
        let route = laid.route.as_ref()?;
        let is_off = |&(look, &step): &(&Look, &usize)| {
            let [least, most] = [step.saturating_sub(1), route.next_needed(step) - 1]
                .map(|step| i64::from(route.frames[step].count));
            self.trace.counts.get(look.note).is_some_and(|&count| !(least..=most).contains(&count.into()))
        };
        laid.walk.looks.iter().zip(&laid.alignment.steps).find(is_off).map(|(_, &step)| (Miscounts, step))
    }

    fn at_the_end(&self, laid: &Laid, strayed: Found) -> Found {
        let step = strayed.map_or(laid.alignment.reached(), |(_, step)| step);
        match self.trace.ending {
            // A program that is only slow is stopped anywhere.
            Ending::TimedOut => (strayed.is_some() || laid.walk.notes.len() > self.trace.notes.len() / 2)
                .then_some((Loops, step)),
            _ if self.trace.is_cut => strayed,
            _ => Some((Crashes, step)),
        }
    }

    /// For a game whose answer is its last step. That tells of a step in which the program looked at no cell.
    fn by_the_clock(&self, laid: &Laid) -> Found {
        let (reached, last, is_short) =
            (laid.alignment.reached(), laid.last(), laid.alignment.parting != Parting::None);
        let end = self.printed.and_then(|answer| usize::try_from(answer - self.habits.surplus).ok());
        match end {
            _ if self.answer() == Some(Equal) || is_short && self.habits.ends_early => None,
            Some(end) if end == reached && reached < last => Some((Stops, reached)),
            None if self.printed.is_none() && self.habits.shows_the_end && reached < last => {
                Some((Stops, reached))
            }
            _ if is_short => Some((Vanishes, reached + 1)),
            Some(end) if end == last + 1 && reached == last => Some((GoesOn, last)),
            _ => self.printed.map(|_| (Counts, last)),
        }
    }

    /// For a best launch that shows no fault, though the answer is wrong. In a cut trace the fault may come later.
    fn in_the_score(&self, laid: &Laid) -> Found {
        let is_wrong = self.answer().is_some_and(Ordering::is_ne) && !self.trace.is_cut;
        let reached = laid.alignment.reached();
        let is_given_up = self.answer() == Some(Less) && self.habits.shows_the_end && reached < laid.last();
        match () {
            () if !is_wrong || laid.walk.launch.is_none() || !self.is_best(laid) => None,
            () if is_given_up && reached > 1 => Some((Stops, reached)),
            () if is_given_up => Some((Skips, 1)),
            () if reached <= 1 && reached < laid.last() && self.right <= 1 && self.answer() == Some(Less) => {
                Some((Vanishes, 1))
            }
            () => Some((Counts, laid.last())),
        }
    }
}
