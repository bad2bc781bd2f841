//! Compares the outcomes that a program gave with those that a suspect (a set of mistakes) predicts.

use std::cmp::Reverse;

use gridstep_core::Mistakes;
use gridstep_core::traits::CaseOutcome;
use gridstep_games::Case;
use gridstep_games::mistakes::{outcomes, suits_diagnosis};

/// Thousands of suspects are searched, so the search uses a sample: about this many outcomes from inputs that failed,
/// and as many from inputs that passed.
const SAMPLE_SIZE: usize = 150;
/// Each mistake needs this many failures before it is named, because matching one failure could be chance.
pub(super) const FAILURES_NEEDED: usize = 2;
/// [`Evidence::matches_first_outcomes`] looks at only this many outcomes, so that it is cheap enough for every pair.
const SCREENED_OUTCOMES: usize = 12;
/// It allows this many of them to differ, because it screens for a close fit and not for an exact one.
const MAX_SCREENING_MISMATCHES: usize = 2;

// The thresholds below decide when a suspect is close enough to be offered as a guess. Raising one gives fewer wrong
// guesses, but also leaves more programs with no guess at all.

/// No fit is close with fewer shared failures, because so few could be chance.
const MIN_SHARED_FAILURES: usize = 3;
/// No fit is close if a smaller part of the failures is shared, because the suspect would leave most unexplained.
const MIN_SHARED_PART: Fraction = Fraction { numerator: 1, denominator: 3 };

struct Fraction {
    numerator: usize,
    denominator: usize,
}

impl Fraction {
    /// Whether `count` is at least this fraction of `total`.
    fn is_reached(&self, count: usize, total: usize) -> bool {
        count * self.denominator >= total * self.numerator
    }
}

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    pub cases: Vec<Case>,
    /// The outcome of each case, as far as the run got. A final `NeverEnds` means that the program hung on one of the
    /// remaining cases, but not which one.
    pub seen: Vec<CaseOutcome>,
}

impl Observation {
    /// Whether the boards are small enough to play every suspect on them.
    pub fn is_usable(&self) -> bool {
        self.cases.iter().all(suits_diagnosis)
    }

    pub fn hangs(&self) -> bool {
        self.seen.last() == Some(&CaseOutcome::NeverEnds)
    }

    /// Converts the outcome of each case to the form of `seen`, where a hang on any later case shows as a final
    /// `NeverEnds`, and a run that is too slow as a hang or as the right outcome.
    fn as_seen(&self, mut outcomes: impl Iterator<Item = CaseOutcome>) -> impl Iterator<Item = CaseOutcome> {
        self.seen.iter().zip(&self.cases).filter_map(move |(seen, case)| {
            let next = outcomes.next()?;
            let hangs = *seen == CaseOutcome::NeverEnds;
            Some(match next {
                CaseOutcome::TooSlow if hangs || *seen == case.right_outcome() => seen.clone(),
                _ if hangs && outcomes.any(|later| later == *seen) => CaseOutcome::NeverEnds,
                _ => next,
            })
        })
    }
}

/// The usable observations of a program. Those that failed come first, because they rule out most suspects at once.
pub struct Evidence<'a>(Vec<Entry<'a>>);

/// An observation, and the outcomes that a right program gives on its input.
#[derive(Clone)]
struct Entry<'a> {
    observation: &'a Observation,
    right: Vec<CaseOutcome>,
}

impl Entry<'_> {
    fn has_passed(&self) -> bool {
        self.observation.seen == self.right
    }
}

/// The outcomes of one case for a suspect, for the program and for a right program.
struct Outcomes {
    predicted: CaseOutcome,
    seen: CaseOutcome,
    right: CaseOutcome,
}

impl Outcomes {
    fn is_mismatch(&self) -> bool {
        self.predicted != self.seen
    }
}

/// Counts the cases by whether the program and a suspect get them right.
#[derive(Clone, Default)]
pub(super) struct Fit {
    /// Both are wrong, with the same outcome.
    pub same_wrong: usize,
    /// Both are wrong, with different outcomes.
    differently_wrong: usize,
    pub only_program_wrong: usize,
    only_suspect_wrong: usize,
    both_right: usize,
}

impl<'a> Evidence<'a> {
    pub fn new(observations: &'a [Observation]) -> Self {
        let usable = observations.iter().filter(|observation| observation.is_usable());
        let mut all: Vec<_> = usable
            .map(|observation| Entry {
                observation,
                right: observation.as_seen(observation.cases.iter().map(Case::right_outcome)).collect(),
            })
            .collect();
        let case_count = |entry: &Entry| entry.observation.cases.len();
        all.sort_by(|a, b| a.has_passed().cmp(&b.has_passed()).then(case_count(a).cmp(&case_count(b))));
        Self(all)
    }

    /// The number of outcomes that can be compared.
    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|entry| entry.right.len()).sum()
    }

    /// Returns the first few failing and the first few passing observations. See [`SAMPLE_SIZE`].
    pub(super) fn sample(&self) -> Self {
        let (mut failing, mut passing) = (0, 0);
        let has_room = |entry: &&Entry| {
            let taken = if entry.has_passed() { &mut passing } else { &mut failing };
            let has_room = *taken < SAMPLE_SIZE;
            *taken += entry.right.len();
            has_room
        };
        Self(self.0.iter().filter(has_room).cloned().collect())
    }

    fn observations(&self) -> impl Iterator<Item = &Observation> {
        self.0.iter().map(|entry| entry.observation)
    }

    /// Plays the suspect on each case in turn. It is lazy, so a caller that stops early saves the rest of the work.
    fn compare<'b>(&'b self, suspect: &'b Mistakes) -> impl Iterator<Item = Outcomes> + use<'a, 'b> {
        self.0.iter().flat_map(move |Entry { observation, right }| {
            let predicted = observation.as_seen(outcomes(&observation.cases, suspect));
            predicted.zip(&observation.seen).zip(right).map(|((predicted, seen), right)| Outcomes {
                predicted,
                seen: seen.clone(),
                right: right.clone(),
            })
        })
    }

    /// Whether the suspect predicts every outcome that was seen.
    pub fn is_consistent(&self, suspect: &Mistakes) -> bool {
        self.observations()
            .all(|each| each.as_seen(outcomes(&each.cases, suspect)).eq(each.seen.iter().cloned()))
    }

    /// Counts the hanging inputs that contain all the cases of a shorter hanging input. They may all hang on the same
    /// case, so they are not separate failures.
    pub(super) fn repeated_hangs(&self) -> usize {
        let hanging: Vec<_> =
            self.observations().filter(|each| each.hangs()).map(|each| &each.cases).collect();
        let contains = |long: &[Case], short: &[Case]| {
            short.len() < long.len() && short.iter().all(|case| long.contains(case))
        };
        hanging.iter().filter(|long| hanging.iter().any(|short| contains(long, short))).count()
    }

    /// A quick test of whether the suspect predicts most of the first outcomes, which come from failing inputs.
    pub(super) fn matches_first_outcomes(&self, suspect: &Mistakes) -> bool {
        let mut mismatches = self.compare(suspect).take(SCREENED_OUTCOMES).filter(Outcomes::is_mismatch);
        mismatches.nth(MAX_SCREENING_MISMATCHES).is_none()
    }

    /// Whether every mistake of the set is needed: without it, more outcomes are missed than chance would explain. Two
    /// mistakes out of three may cancel each other, so each mistake alone must also miss that many.
    pub(super) fn needs_each(&self, set: &Mistakes) -> bool {
        let missed = |subset: Mistakes| self.compare(&subset).filter(Outcomes::is_mismatch).count();
        set.iter()
            .flat_map(|each| [set.without(each), each.into()])
            .all(|subset| missed(subset) > FAILURES_NEEDED)
    }

    /// Returns each suspect with its fit. Those that explain the most outcomes come first.
    pub(super) fn ranked(&self, suspects: Vec<Mistakes>) -> Vec<(Mistakes, Fit)> {
        let mut fits: Vec<_> = suspects.into_iter().map(|set| (set.clone(), self.fit(&set))).collect();
        fits.sort_by_key(|(_, fit)| Reverse(fit.explained()));
        fits
    }

    pub(super) fn fit(&self, suspect: &Mistakes) -> Fit {
        self.compare(suspect).fold(Fit::default(), Fit::with)
    }

    fn failures(&self) -> usize {
        let outcomes = self.0.iter().flat_map(|entry| entry.observation.seen.iter().zip(&entry.right));
        outcomes.filter(|(seen, right)| seen != right).count()
    }

    /// Returns the suspect's fit, or `None` if it is not close. It stops as soon as a close fit is impossible, which is
    /// early for most suspects because the program's failures come first.
    pub(super) fn close_fit(&self, suspect: &Mistakes) -> Option<Fit> {
        let failures = self.failures();
        let step = |fit: Fit, outcomes| Some(fit.with(outcomes)).filter(|fit| fit.may_get_close(failures));
        self.compare(suspect).try_fold(Fit::default(), step).filter(Fit::is_close)
    }
}

impl Fit {
    /// Counts one more case.
    fn with(mut self, Outcomes { predicted, seen, right }: Outcomes) -> Self {
        *match (predicted == right, seen == right) {
            (true, true) => &mut self.both_right,
            (true, false) => &mut self.only_program_wrong,
            (false, true) => &mut self.only_suspect_wrong,
            (false, false) if predicted == seen => &mut self.same_wrong,
            (false, false) => &mut self.differently_wrong,
        } += 1;
        self
    }

    /// Whether a fit that is still being counted can end up close. `failures` is the program's total.
    fn may_get_close(&self, failures: usize) -> bool {
        let most_shared = failures - self.only_program_wrong;
        most_shared >= MIN_SHARED_FAILURES
            && MIN_SHARED_PART.is_reached(most_shared, failures + self.only_suspect_wrong)
    }

    /// The number of outcomes that the suspect predicts exactly.
    pub(super) fn explained(&self) -> usize {
        self.same_wrong + self.both_right
    }

    fn both_wrong(&self) -> usize {
        self.same_wrong + self.differently_wrong
    }

    fn either_wrong(&self) -> usize {
        self.both_wrong() + self.only_program_wrong + self.only_suspect_wrong
    }

    /// Whether the suspect is good enough for a guess. A real program may differ from our model of its mistake in a
    /// detail, or have a second mistake that is not in the catalogue, so an exact match is not required.
    pub(super) fn is_close(&self) -> bool {
        self.fails_on_same_cases()
            || self.gives_same_wrong_answers()
            || self.shares_rare_failures()
            || self.is_nearly_same()
    }

    /// Whether the two give the same wrong outcome on nearly every case that either gets wrong. This is the only test
    /// that a program can meet if it is hardly ever right. The others need cases that both get right, because many
    /// different mistakes end a game early with the same answer.
    pub(super) fn is_nearly_same(&self) -> bool {
        /// This test does not look at right answers, so it needs many more wrong ones than the others.
        const MIN_SAME: usize = 20;
        /// For the same reason it allows only one mismatch in twenty.
        const MIN_PART: Fraction = Fraction { numerator: 19, denominator: 20 };
        self.same_wrong >= MIN_SAME && MIN_PART.is_reached(self.same_wrong, self.either_wrong())
    }

    /// Whether the two fail on nearly the same cases, whatever their wrong answers are.
    fn fails_on_same_cases(&self) -> bool {
        /// A shared failure says less than a shared wrong answer, so this is above [`MIN_SHARED_FAILURES`].
        const MIN_BOTH_WRONG: usize = 4;
        /// The answers are not compared, so the cases have to agree almost fully.
        const MIN_PART: Fraction = Fraction { numerator: 9, denominator: 10 };
        /// Failures must be the minority, because any two programs that nearly always fail share their failing cases.
        const RIGHT_PER_FAILURE: usize = 2;
        self.both_wrong() >= MIN_BOTH_WRONG
            && MIN_PART.is_reached(self.both_wrong(), self.either_wrong())
            && self.both_right >= RIGHT_PER_FAILURE * self.both_wrong()
    }

    /// Whether the two give the same wrong outcome on most of the cases that either gets wrong.
    fn gives_same_wrong_answers(&self) -> bool {
        /// Answers are small numbers, so a few can match by chance.
        const MIN_SAME: usize = 6;
        /// This leaves room for failures that come from a second mistake.
        const MIN_PART: Fraction = Fraction { numerator: 2, denominator: 3 };
        /// Both must get some cases right. See [`Fit::is_nearly_same`] for why.
        const MIN_BOTH_RIGHT: usize = 4;
        /// With many failures, the number of right cases has to grow in proportion.
        const MAX_FAILURES_PER_RIGHT: usize = 8;
        self.same_wrong >= MIN_SAME
            && MIN_PART.is_reached(self.same_wrong, self.either_wrong())
            && self.both_right >= MIN_BOTH_RIGHT.max(self.either_wrong() / MAX_FAILURES_PER_RIGHT)
    }

    /// Whether both fail rarely, and the failing cases of one are a large subset of the other's.
    fn shares_rare_failures(&self) -> bool {
        /// The overlap may be small, so most of the shared failures must also have the same outcome.
        const MIN_SAME_PART: Fraction = Fraction { numerator: 4, denominator: 5 };
        /// A partial overlap is unlikely to be chance only if failures are this rare.
        const RIGHT_PER_FAILURE: usize = 10;
        let is_subset = self.only_program_wrong == 0 || self.only_suspect_wrong == 0;
        is_subset
            && self.same_wrong >= MIN_SHARED_FAILURES
            && MIN_SAME_PART.is_reached(self.same_wrong, self.both_wrong())
            && MIN_SHARED_PART.is_reached(self.same_wrong, self.either_wrong())
            && self.both_right >= RIGHT_PER_FAILURE * self.either_wrong()
    }
}
