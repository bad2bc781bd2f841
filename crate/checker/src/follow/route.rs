//! A true game, and how a program's cells lie along it.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use gridstep_core::play::Frame;

use gridstep_core::traits::{Following, Stride};
use gridstep_core::{Direction, Launch, Point};
use gridstep_games::{Case, with_case};

use super::trail::MAX_STEPS;

/// Entry 0 of each list is the start.
pub struct Route {
    pub frames: Vec<Frame>,
    strides: Vec<Stride>,
}

/// A cell that a program looked at, and the index of the note that says so.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub at: Point,
    pub note: usize,
}

/// One game as a program played it.
#[derive(Clone, Debug)]
pub struct Walk {
    pub case: usize,
    pub launch: Option<Launch>,
    pub looks: Vec<Look>,
    /// All that were written meanwhile.
    pub notes: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// It has all the cells that it must.
    None,
    /// Its next cell is not that of this step.
    Leaves(usize),
    GoesOn,
    /// It ends at the first reversal, which is all right if the score is worked out from there.
    AtReversal,
    Stops,
}

impl Parting {
    /// Whether a cell is looked at that the route does not have there.
    pub fn unmatched(self) -> bool {
        matches!(self, Self::Leaves(_) | Self::GoesOn)
    }
}

pub struct Alignment {
    /// The step of each of the looks that lie on the route, which are the first.
    pub steps: Vec<usize>,
    pub parting: Parting,
}

impl Alignment {
    pub fn reached(&self) -> usize {
        self.steps.last().copied().unwrap_or(0)
    }
}

pub struct Reversal {
    pub is_wall: bool,
    pub going: Direction,
    pub stops: bool,
}

/// A walk along its route. A launch that the rules do not allow has none.
pub struct Laid<'a> {
    pub walk: &'a Walk,
    pub route: Option<Rc<Route>>,
    pub alignment: Alignment,
}

impl<'a> Laid<'a> {
    pub fn along(route: Option<Rc<Route>>, walk: &'a Walk) -> Self {
        let nowhere = Alignment { steps: Vec::new(), parting: Parting::None };
        let mut alignment = route.as_ref().map_or(nowhere, |route| route.align(&walk.looks));
        // A program may work out one more move before it sees that the ball is home.
        let rest = &walk.looks[alignment.steps.len()..];
        let is_home =
            route.as_ref().is_some_and(|route| !route.is_needed(route.last()) && walk.launch.is_some());
        if is_home && alignment.parting == Parting::GoesOn && rest.iter().all(|look| look.at == rest[0].at) {
            alignment.parting = Parting::None;
        }
        Self { walk, alignment, route }
    }

    pub fn last(&self) -> usize {
        self.route.as_ref().map_or(0, |route| route.last())
    }

    pub fn has_moved(&self) -> bool {
        self.walk.looks.iter().any(|look| self.walk.launch.is_none_or(|launch| launch.at != look.at))
    }

    pub fn cells_agreed(&self) -> usize {
        self.alignment.steps.chunk_by(|a, b| a == b).count()
    }

    pub fn cells_seen(&self) -> usize {
        self.walk.looks.iter().map(|look| look.at).collect::<HashSet<_>>().len()
    }

    pub fn is_skipped(&self) -> bool {
        !self.has_moved() && self.alignment.parting != Parting::None
    }

    pub fn is_astray(&self) -> bool {
        self.has_moved() && (self.alignment.parting.unmatched() || self.alignment.parting == Parting::Stops)
    }

    /// Whether the piece turns round somewhere that the program does not look at.
    pub fn hides_a_reversal(&self) -> bool {
        let strides = self.route.iter().flat_map(|route| route.strides.iter().enumerate());
        strides
            .filter(|(_, stride)| stride.reverses)
            .any(|(step, _)| self.alignment.steps.binary_search(&step).is_err())
    }

    /// What the walk does at its first reversal, if that shows.
    pub fn at_reversal(&self) -> Option<Reversal> {
        let route = self.route.as_ref()?;
        let (step, stops) = (route.reversal()?, self.alignment.parting == Parting::AtReversal);
        let reversal =
            Reversal { is_wall: !route.is_needed(step), going: route.frames[step - 1].direction, stops };
        (stops || self.alignment.reached() > step + 1).then_some(reversal)
    }
}

impl Route {
    pub fn of(case: &Case, launch: Option<Launch>) -> Option<Self> {
        with_case!(case, own => Self::of_own(own, launch))
    }

    fn of_own<G: Following>(own: &G, launch: Option<Launch>) -> Option<Self> {
        if launch.is_some_and(|launch| !own.can_launch_from(launch.at)) {
            return None;
        }
        let timeline = own.right_path(launch, MAX_STEPS)?;
        let steps = 0..=timeline.last_step();
        let mut strides: Vec<_> = steps.clone().map(|step| G::stride(timeline.events(step))).collect();
        // Who turns round without leaving a cell need not look at it again.
        for step in 1..strides.len() {
            strides[step].is_optional |= strides[step - 1].reverses;
        }
        Some(Self { frames: steps.map(|step| timeline.frame(step)).collect(), strides })
    }

    pub fn last(&self) -> usize {
        self.frames.len() - 1
    }

    /// The step after `step` that a program must show; past the last if there is none.
    pub fn next_needed(&self, step: usize) -> usize {
        (step + 1..=self.last()).find(|&next| !self.strides[next].is_optional).unwrap_or(self.last() + 1)
    }

    fn reversal(&self) -> Option<usize> {
        self.strides.iter().position(|stride| stride.reverses)
    }

    pub fn is_needed(&self, step: usize) -> bool {
        step > 0 && !self.strides[step].is_optional
    }

    pub fn align(&self, looks: &[Look]) -> Alignment {
        let (mut steps, mut step) = (Vec::with_capacity(looks.len()), 0);
        for look in looks {
            let is_there =
                |&step: &usize| look.at == self.frames[step].entered || look.at == self.frames[step].at;
            let Some(next) = (step..=self.next_needed(step).min(self.last())).find(is_there) else {
                return Alignment { steps, parting: self.parting_at(step, look.at) };
            };
            step = next;
            steps.push(step);
        }
        let is_at_reversal = |reversal: usize| step <= reversal + 1 && self.next_needed(step) > reversal;
        let parting = match () {
            () if self.next_needed(step) > self.last() => Parting::None,
            () if self.reversal().is_some_and(is_at_reversal) => Parting::AtReversal,
            () => Parting::Stops,
        };
        Alignment { steps, parting }
    }

    /// For a program that is as far as `step`, and next looks at a cell that is not on the route.
    fn parting_at(&self, step: usize, cell: Point) -> Parting {
        let (Frame { at, direction, .. }, needed) = (self.frames[step], self.next_needed(step));
        // A wall that it need not show may be behind it: then it has come back, and has not heeded the cell again.
        let has_bounced = step < self.last()
            && self.strides[step + 1].is_optional
            && self.strides[step + 1].reverses
            && cell == at.neighbour(direction.reversed());
        match if has_bounced { needed } else { step + 1 } {
            next if next > self.last() => Parting::GoesOn,
            next => Parting::Leaves(next),
        }
    }
}
