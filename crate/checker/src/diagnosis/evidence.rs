//! What a program was seen to do, and how well a suspected set of mistakes gives the same.

use std::cmp::Reverse;

use gridstep_core::Mistakes;
use gridstep_core::traits::CaseOutcome;
use gridstep_games::Case;
use gridstep_games::mistakes::outcomes;

/// Every suspect is played on every case, so larger boards with launches are left out.
const MAX_BOARD_SIZE: u16 = 12;
/// Thousands of suspects are played on a sample, which has this many right outcomes and as many wrong ones.
const SAMPLE_SIZE: usize = 150;
/// Failures that it takes to name each mistake of a set. One could be chance.
pub(super) const FAILURES_NEEDED: usize = 2;

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    pub cases: Vec<Case>,
    /// The outcomes of the first cases. A last `NeverEnds` stands for one of all the rest: which is not known.
    pub seen: Vec<CaseOutcome>,
}

impl Observation {
    pub fn is_usable(&self) -> bool {
        self.cases.iter().all(|case| !case.game().has_launches() || case.size() <= MAX_BOARD_SIZE)
    }

    pub fn hangs(&self) -> bool {
        self.seen.last() == Some(&CaseOutcome::NeverEnds)
    }

    /// What would have been seen of a program whose cases have these outcomes.
    fn as_seen(&self, mut outcomes: impl Iterator<Item = CaseOutcome>) -> impl Iterator<Item = CaseOutcome> {
        self.seen.iter().filter_map(move |&seen| {
            let next = outcomes.next()?;
            let hangs_later = seen == CaseOutcome::NeverEnds && outcomes.any(|later| later == seen);
            Some(if hangs_later { seen } else { next })
        })
    }
}

/// Observations with the right outcomes. Failures come first, since they rule most suspects out at once.
pub struct Evidence<'a>(Vec<(&'a Observation, Vec<CaseOutcome>)>);

/// How a suspect's outcomes compare with a program's.
#[derive(Clone, Default)]
pub(super) struct Fit {
    /// Both are wrong, in the same way or in two.
    pub same: usize,
    other: usize,
    /// Only the program is wrong; only the suspect is.
    pub unexplained: usize,
    unseen: usize,
    both_right: usize,
}

impl<'a> Evidence<'a> {
    pub fn new(observations: &'a [Observation]) -> Self {
        let right = |case: &Case| case.answer().map_or(CaseOutcome::NoAnswer, CaseOutcome::Answer);
        let usable = observations.iter().filter(|observation| observation.is_usable());
        let mut all: Vec<_> = usable
            .map(|each| (each, each.as_seen(each.cases.iter().map(right)).collect::<Vec<_>>()))
            .collect();
        all.sort_by_key(|(observation, right)| (observation.seen == *right, observation.cases.len()));
        Self(all)
    }

    /// How many outcomes there are to go by.
    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|(_, right)| right.len()).sum()
    }

    /// Enough of the failing and of the right inputs to look for suspects in.
    pub(super) fn sample(&self) -> Self {
        let mut taken = [0; 2];
        let has_room = |(observation, right): &&(&Observation, Vec<CaseOutcome>)| {
            let taken = &mut taken[usize::from(observation.seen == *right)];
            *taken += right.len();
            *taken - right.len() < SAMPLE_SIZE
        };
        Self(self.0.iter().filter(has_room).cloned().collect())
    }

    fn rows<'b>(&'b self, suspect: &'b Mistakes) -> impl Iterator<Item = [CaseOutcome; 3]> + use<'a, 'b> {
        self.0.iter().flat_map(move |(observation, right)| {
            let predicted = observation.as_seen(outcomes(&observation.cases, suspect));
            predicted
                .zip(&observation.seen)
                .zip(right)
                .map(|((predicted, &seen), &right)| [predicted, seen, right])
        })
    }

    pub fn is_consistent(&self, suspect: &Mistakes) -> bool {
        self.0
            .iter()
            .all(|(each, _)| each.as_seen(outcomes(&each.cases, suspect)).eq(each.seen.iter().copied()))
    }

    /// How many inputs hang that hold a shorter one that hangs. They may all be the same case.
    pub(super) fn repeated_hangs(&self) -> usize {
        let hanging: Vec<_> =
            self.0.iter().filter(|(each, _)| each.hangs()).map(|(each, _)| &each.cases).collect();
        let holds = |long: &[Case], short: &[Case]| {
            short.len() < long.len() && short.iter().all(|case| long.contains(case))
        };
        hanging.iter().filter(|long| hanging.iter().any(|short| holds(long, short))).count()
    }

    /// Whether a suspect gives all but two of the first dozen outcomes, which are failures.
    pub(super) fn starts_well(&self, suspect: &Mistakes) -> bool {
        self.rows(suspect).take(12).filter(|[predicted, seen, _]| predicted != seen).nth(2).is_none()
    }

    /// Whether each mistake of a set explains more than chance would, on top of the others. Two of three
    /// may undo each other, so one alone must not do nearly as well either.
    pub(super) fn needs_each(&self, set: &Mistakes) -> bool {
        let missed =
            |rest: Mistakes| self.rows(&rest).filter(|[predicted, seen, _]| predicted != seen).count();
        set.iter()
            .flat_map(|each| [set.without(each), each.into()])
            .all(|part| missed(part) > FAILURES_NEEDED)
    }

    /// Those that explain most come first.
    pub(super) fn ranked(&self, suspects: Vec<Mistakes>) -> Vec<(Mistakes, Fit)> {
        let mut fits: Vec<_> = suspects.into_iter().map(|set| (set.clone(), self.fit(&set))).collect();
        fits.sort_by_key(|(_, fit)| Reverse(fit.explained()));
        fits
    }

    pub(super) fn fit(&self, suspect: &Mistakes) -> Fit {
        self.rows(suspect).fold(Fit::default(), Fit::with)
    }

    fn failures(&self) -> usize {
        let outcomes = self.0.iter().flat_map(|(each, right)| each.seen.iter().zip(right));
        outcomes.filter(|(seen, right)| seen != right).count()
    }

    /// The fit if it is close. Most suspects are given up after the program's failures, which come first.
    pub(super) fn close_fit(&self, suspect: &Mistakes) -> Option<Fit> {
        let failures = self.failures();
        let step = |fit: Fit, row| Some(fit.with(row)).filter(|fit| fit.may_get_close(failures));
        self.rows(suspect).try_fold(Fit::default(), step).filter(Fit::is_close)
    }
}

impl Fit {
    fn with(mut self, [predicted, seen, right]: [CaseOutcome; 3]) -> Self {
        *match (predicted == right, seen == right) {
            (true, true) => &mut self.both_right,
            (true, false) => &mut self.unexplained,
            (false, true) => &mut self.unseen,
            (false, false) if predicted == seen => &mut self.same,
            (false, false) => &mut self.other,
        } += 1;
        self
    }

    /// In every close fit, both fail on at least three cases, and on a third of those on which either does.
    fn may_get_close(&self, failures: usize) -> bool {
        let both = failures - self.unexplained;
        both >= 3 && 3 * both >= failures + self.unseen
    }

    pub(super) fn explained(&self) -> usize {
        self.same + self.both_right
    }

    pub(super) fn is_nearly_same(&self) -> bool {
        self.same >= 20.max(19 * (self.other + self.unexplained + self.unseen))
    }

    /// A real program may differ from our model of its mistake in a detail, or have a second that is in no
    /// catalogue. The model still fits if it fails on nearly the same cases, or mostly in the very same way.
    pub(super) fn is_close(&self) -> bool {
        let (both, either) =
            (self.same + self.other, self.same + self.other + self.unexplained + self.unseen);
        // Of a program that fails on nearly all, only nearly all the same answers say much: many faults give
        // the same short games.
        let has_same_cases = both >= 4 && 10 * both >= 9 * either && self.both_right >= 2 * both;
        let has_same_answers =
            self.same >= 6 && 3 * self.same >= 2 * either && self.both_right >= 4.max(either / 8);
        // Where both are rare, one's failures may be a good part of the other's.
        let is_part = self.same >= 3
            && 4 * self.other <= self.same
            && self.unexplained.min(self.unseen) == 0
            && 3 * self.same >= either
            && self.both_right >= 10 * either;
        has_same_cases || has_same_answers || is_part || self.is_nearly_same()
    }
}
