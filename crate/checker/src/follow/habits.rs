//! What all of a program's walks show together: whether they are to be trusted, and how it ends a game.

use std::collections::HashSet;

use gridstep_core::Direction;
use gridstep_core::traits::Paths;

use super::route::{Laid, Parting, Reversal, Walk};
use super::trace::Trace;
use crate::hunt::judge::Ending;

#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// By how much its answer is more than the steps that it makes, where an answer counts steps.
    pub surplus: i64,
    /// Even with the right answer its path ends early: it works the rest out.
    pub ends_early: bool,
    /// Whether it means to end a walk at the first reversal: at a block, and at a wall.
    pub halves: [bool; 2],
    /// It looks even at the last cell of a game, which it need not.
    pub shows_the_end: bool,
}

/// The walks in which the piece has moved.
struct Moved<'a>(Vec<(&'a Trace<'a>, Laid<'a>)>);

impl Moved<'_> {
    fn count(&self, holds: impl Fn(&Trace, &Laid) -> bool) -> usize {
        self.0.iter().filter(|(trace, laid)| holds(trace, laid)).count()
    }

    fn of_launches(&self, must_agree: bool) -> Option<Habits> {
        let (all, astray) = (self.0.len(), self.count(|_, laid| laid.is_astray()));
        let started = self.count(|_, laid| laid.alignment.reached() > 0);
        let reversals: Vec<_> = self.0.iter().filter_map(|(_, laid)| laid.at_reversal()).collect();
        let mostly_stops = |is_of_kind: &dyn Fn(&Reversal) -> bool| {
            reversals
                .iter()
                .filter(|each| is_of_kind(each))
                .map(|each| if each.stops { 1 } else { -1 })
                .sum::<i32>()
                >= 0
        };
        // A program that means to stop at a wall does so at all four.
        let at_walls =
            Direction::ALL.into_iter().all(|way| mostly_stops(&|each| each.is_wall && each.going == way));
        let whole = |is_shown: bool| {
            self.count(|_, laid| {
                laid.alignment.parting == Parting::None
                    && laid.last() > 2
                    && (laid.alignment.reached() == laid.last()) == is_shown
            })
        };
        let halves = [mostly_stops(&|each| !each.is_wall), at_walls];
        let habits = Habits {
            halves,
            shows_the_end: halves == [false; 2] && whole(true) > 2 * whole(false),
            ..Habits::default()
        };
        // A table's indices can pass for one cell of a path, but not for several. An endless first launch has few.
        let long = self.count(|trace, laid| {
            laid.cells_agreed() > 2 || trace.ending == Ending::TimedOut && laid.cells_seen() > 3
        });
        (10 * started >= 8 * all && 5 * long >= all.min(25) && (!must_agree || 4 * astray <= all))
            .then_some(habits)
    }

    fn of_single_games(&self) -> Option<Habits> {
        let whole = self.0.iter().filter(|(_, laid)| laid.alignment.parting == Parting::None);
        let surpluses: Vec<_> =
            whole.filter_map(|(trace, _)| Some(trace.printed.first()? - trace.right[0])).collect();
        let surplus = surpluses
            .first()
            .filter(|&first| surpluses.len() > 1 && surpluses.iter().all(|each| each == first));
        let right_but = |holds: fn(Parting) -> bool| {
            self.count(|trace, laid| trace.is_right() && holds(laid.alignment.parting))
        };
        let is_refuted = right_but(Parting::unmatched) > 1;
        let has_turned = |laid: &Laid| {
            let frames = laid.route.iter().flat_map(|route| &route.frames[..laid.alignment.reached()]);
            frames.map(|frame| frame.direction).collect::<HashSet<_>>().len() > 1
        };
        // A path that goes wrong before it has turned is known by being as long as the answer says.
        let is_like = |trace: &Trace, laid: &Laid| {
            trace.is_as_long(&laid.walk.looks) && trace.jumps(0, &laid.walk.looks) == 0
        };
        let is_plausible = self.0.len() > 1 && self.count(is_like) == self.0.len();
        let at_walls = |is_shown: bool| {
            self.count(|trace, laid| {
                let is_optional = laid.route.as_ref().is_some_and(|route| !route.is_needed(route.last()));
                trace.is_right() && is_optional && (laid.alignment.reached() == laid.last()) == is_shown
            })
        };
        let habits = Habits {
            shows_the_end: at_walls(true) > 0 && at_walls(false) == 0,
            surplus: surplus.copied().unwrap_or(0),
            ends_early: right_but(|parting| parting == Parting::Stops) > 0,
            halves: [false; 2],
        };
        (is_plausible || !is_refuted && self.count(|_, laid| has_turned(laid)) > 0).then_some(habits)
    }
}

impl Habits {
    /// Nothing if these walks are not to be trusted: a loop over an array can look like a path for a while.
    /// Launches that have been guessed from their cells, like those of a right program, must mostly agree.
    pub fn of(runs: &[(&Trace, Vec<Walk>)], is_guessed: bool) -> Option<Self> {
        let laid = runs.iter().flat_map(|(trace, walks)| walks.iter().map(|walk| (*trace, trace.lay(walk))));
        let moved = Moved(laid.filter(|(_, laid)| laid.route.is_some() && laid.has_moved()).collect());
        let (trace, _) = moved.0.first()?;
        // A piece goes from one cell to the next, unless it is put through a wormhole.
        let jumpy = moved.count(|trace, laid| trace.jumps(laid.walk.case, &laid.walk.looks) > 1);
        // In a run that never ends, the path should be what goes on.
        let is_still = |(trace, walks): &(&Trace, Vec<Walk>)| {
            trace.ending == Ending::TimedOut && walks.last().is_none_or(|walk| walk.looks.len() < 50)
        };
        let is_always_right = runs.iter().all(|(trace, _)| trace.is_right());
        let last = runs.last()?.0;
        match trace.input[0].game().paths() == Paths::OnePerLaunch {
            _ if 2 * jumpy > moved.0.len() => None,
            // A program that may be right is accused only by a reading that has not failed on the calibration inputs.
            true if is_always_right
                && moved.count(|trace, laid| {
                    !std::ptr::eq(trace, last) && laid.alignment.parting.unmatched()
                }) > 0 =>
            {
                None
            }
            true => moved.of_launches(is_guessed || is_always_right || runs.iter().any(is_still)),
            false => moved.of_single_games(),
        }
    }
}
