//! Makes a [`Problem`] a [`Game`]. Each function here only connects the problem to the shared code in this folder.

use std::convert::Infallible;
use std::fmt;
use std::marker::PhantomData;

use super::generate::{self, Reach};
use super::{GridInput, Problem, ProblemEdit, edit, packing, read, shrink, trace, write};
use crate::budget::Budget;
use crate::bytes::ByteReader;
use crate::declaration::{CellStyle, Declaration, Format};
use crate::frames::{FrameRecorder, Grids, Recording, StepCounter, StepEvent, Stopped};
use crate::limits::JudgeLimit;
use crate::random::Random;
use crate::scan::{CleanText, Cursor, FoundCases, ScanError};
use crate::traits::*;
use crate::{InputError, Launch, Mistakes, Phrase, Point, Size};

/// A mistaken solution is in an endless loop once it has taken this many times the steps of the right one, and this
/// many more for each cell. No mistake in a catalogue makes a solution that ends nearly that much longer.
const ENDLESS_FACTOR: u32 = 20;
/// A mistake that only wastes time counts as too slow once it has taken this many times the steps of the right solution.
const SLOW_FACTOR: u32 = 5;
/// The most work in a small case, which is that of a 100×100 search. A diagnosis leaves out inputs with more.
const MAX_SMALL_WORK: u32 = 40_000;
/// The most work in a generated input, so that a plain Python program finishes each in about a second.
const MAX_TEST_WORK: u32 = 1_000_000;
/// A small case is at most this much larger than the judge's smallest, so that its replay can be followed by eye.
const SMALL: Reach = Reach::Above(5);

/// One test case of the problem `P`.
pub struct ProblemCase<P> {
    pub input: GridInput,
    problem: PhantomData<P>,
}

impl<P: Problem> ProblemCase<P> {
    const FORMAT: &'static Format = &P::DECLARATION.format;

    fn of(input: GridInput) -> Self {
        Self { input, problem: PhantomData }
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        input.check_border(Self::FORMAT).and_then(|()| P::check(input))
    }

    fn completed(mut input: GridInput, random: &mut Random) -> Self {
        if P::check(&input).is_err() {
            P::complete(&mut input, random);
        }
        Self::of(input)
    }

    fn improved_and_completed(mut input: GridInput, random: &mut Random) -> Self {
        P::improve_random(&mut input, random);
        Self::completed(input, random)
    }

    /// Whether it meets the judge's conditions, and is light enough to test a program on.
    fn is_fit(&self, most_work: u32) -> bool {
        P::work(&self.input) <= most_work && self.answer().is_ok()
    }

    fn generated(reaches: [Reach; 3], most_work: u32, random: &mut Random) -> Self {
        loop {
            let case =
                Self::improved_and_completed(generate::within_judge(P::DECLARATION, reaches, random), random);
            if case.is_fit(most_work) {
                return case;
            }
        }
    }

    /// Returns the right output, and the number of steps that it took.
    fn solve_counting(&self) -> Result<(Vec<i64>, u32), InputError> {
        Self::check(&self.input)?;
        let mut counter = StepCounter { steps_left: P::MAX_STEPS };
        let output = P::solve(&self.input, &P::RULES, &mut counter);
        Ok((output.map_err(|Stopped| P::why_stopped())?, P::MAX_STEPS - counter.steps_left))
    }

    fn entries(mistakes: &Mistakes) -> impl Iterator<Item = &'static MistakeEntry> {
        mistakes.iter().filter_map(|mistake| P::MISTAKES.get(usize::from(mistake)))
    }

    fn rules_with(mistakes: &Mistakes) -> P::Rules {
        let mut rules = P::RULES;
        Self::entries(mistakes).for_each(|entry| P::make_mistake(entry, &mut rules));
        rules
    }

    /// Returns a counter that stops a solution with these mistakes in time, and its outcome if it has to.
    fn limit_for(&self, mistakes: &Mistakes) -> Result<(StepCounter, CaseOutcome), InputError> {
        let steps = self.solve_counting()?.1;
        let (steps_left, outcome) = if Self::entries(mistakes).any(|entry| entry.is_only_slow) {
            (SLOW_FACTOR.saturating_mul(steps), CaseOutcome::TooSlow)
        } else {
            (ENDLESS_FACTOR.saturating_mul(steps + self.input.size().area() as u32), CaseOutcome::NeverEnds)
        };
        Ok((StepCounter { steps_left }, outcome))
    }

    fn grids(&self) -> Grids {
        Grids::new(self.input.size(), &self.cells(), P::DECLARATION.look.layers.len())
    }

    fn recorder(&self, last: usize, counter: StepCounter) -> FrameRecorder {
        FrameRecorder::new(self.grids(), P::DECLARATION.about.variables, last, counter)
    }
}

// Deriving these would ask the same of `P`, which is only a name.
impl<P> Clone for ProblemCase<P> {
    fn clone(&self) -> Self {
        Self { input: self.input.clone(), problem: PhantomData }
    }
}

impl<P> PartialEq for ProblemCase<P> {
    fn eq(&self, other: &Self) -> bool {
        self.input == other.input
    }
}

impl<P> Eq for ProblemCase<P> {}

impl<P> fmt::Debug for ProblemCase<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.input.fmt(formatter)
    }
}

impl<P: Problem> Game for ProblemCase<P> {}
impl<P: Problem> Following for ProblemCase<P> {}
impl<P: Problem> Extras for ProblemCase<P> {}

impl<P: Problem> Rules for ProblemCase<P> {
    const NAME: &'static str = P::DECLARATION.about.name;
    const NUMBER: u32 = P::DECLARATION.about.number;
    const TITLE: &'static Phrase = &P::DECLARATION.about.title;
    const SIZES: JudgeLimit = Self::FORMAT.header[0][0].judge_limit();
    const HAS_NEGATIVE_ANSWERS: bool = true;
    type Event = StepEvent;
    type Cause = NoCause;

    fn empty(size: Size) -> Self {
        Self::completed(
            GridInput::empty(P::DECLARATION, Self::FORMAT.nearest_size(size)),
            &mut Random::new(0),
        )
    }

    fn dimensions(&self) -> Size {
        self.input.size()
    }

    fn outside_judge(&self) -> Option<JudgeLimit> {
        let mut header = self.input.header(Self::FORMAT).into_iter();
        header.find_map(|(number, value)| number.judge_limit().broken_by(value as usize))
    }

    fn answer(&self) -> Result<i64, InputError> {
        Ok(self.output()?[0])
    }

    fn output(&self) -> Result<Vec<i64>, InputError> {
        Ok(self.solve_counting()?.0)
    }
}

impl<P: Problem> Notation for ProblemCase<P> {
    fn write(&self, _like_judge: bool, out: &mut String) -> fmt::Result {
        write::write(Self::FORMAT, &self.input, out)
    }

    fn shape(&self) -> Vec<(u32, u32)> {
        write::shape(Self::FORMAT, &self.input)
    }

    fn explain(&self, line: usize) -> Meaning {
        write::explain(Self::FORMAT, &self.input, line)
    }

    fn read_clean(bytes: &mut CleanText) -> Option<Self> {
        read::read_clean(P::DECLARATION, bytes).filter(|input| Self::check(input).is_ok()).map(Self::of)
    }

    fn recognise(cursor: Cursor, _bare_answers: bool) -> Result<FoundCases<Self>, ScanError> {
        Ok(read::recognise(P::DECLARATION, Self::check, cursor)?.map(Self::of))
    }
}

impl<P: Problem> Packing for ProblemCase<P> {
    fn pack(&self, out: &mut Vec<u8>) {
        packing::pack(Self::FORMAT, &self.input, out);
    }

    fn unpack(rows: u16, reader: &mut ByteReader) -> Result<Self, InputError> {
        let input = packing::unpack(P::DECLARATION, reader)?;
        if input.size().rows == rows { Ok(Self::of(input)) } else { Err(InputError::LinkDamaged) }
    }
}

impl<P: Problem> Editing for ProblemCase<P> {
    type Edit = ProblemEdit;

    fn paint_values() -> Vec<i16> {
        P::DECLARATION.look.input_styles().flat_map(CellStyle::all_values).collect()
    }

    fn painted(&self, from: Point, to: Point, value: i16) -> Option<Self> {
        let mut input = P::DECLARATION.look.allows(value.into()).then(|| self.input.clone())?;
        let is_free =
            |at: &Point| at.is_on_board(self.input.size()) && !self.input.is_border(Self::FORMAT, *at);
        from.line_to(to).filter(is_free).for_each(|at| P::paint(&mut input, at, value));
        Some(Self::of(input))
    }

    fn paint_remark(&self, at: Point, value: i16) -> Option<Phrase> {
        (self.input.is_border(Self::FORMAT, at) && self.input.board[at] != value).then_some(Phrase::new(
            "The cells on the edge cannot be changed, because the problem says that they are walls.",
            "문제에서 가장자리 칸은 항상 벽이라고 정했으므로 바꿀 수 없습니다.",
        ))
    }

    fn resized(&self, size: Size) -> Self {
        let resized = edit::resized(P::DECLARATION, &self.input, size);
        // A board that was unfinished before stays as its author left it.
        if P::check(&self.input).is_ok() {
            Self::completed(resized, &mut Random::new(0))
        } else {
            Self::of(resized)
        }
    }

    fn edited(&self, action: ProblemEdit) -> Option<Self> {
        edit::edited(Self::FORMAT, &self.input, action).map(Self::of)
    }
}

impl<P: Problem> Displaying for ProblemCase<P> {
    const DECLARATION: Option<&'static Declaration> = Some(P::DECLARATION);

    fn cells(&self) -> Vec<i16> {
        self.input.board.rows().collect::<Vec<_>>().concat()
    }

    fn numbers(&self) -> Vec<i32> {
        self.input.numbers.clone()
    }

    fn piece(&self) -> Option<Launch> {
        Self::FORMAT.has_piece().then_some(self.input.piece)
    }

    fn workload(&self) -> Workload {
        Workload { values: self.input.size().area() as u32, steps: P::work(&self.input) }
    }

    fn record(
        &self,
        _launch: Option<Launch>,
        last: usize,
    ) -> Result<Option<Recording<StepEvent>>, InputError> {
        Self::check(&self.input)?;
        let mut recorder = self.recorder(last, StepCounter { steps_left: P::MAX_STEPS });
        // A solution that is stopped leaves the frames so far, which are all that is wanted.
        P::solve(&self.input, &P::RULES, &mut recorder).ok();
        Ok(Some(recorder.finish()))
    }

    fn pictures(&self, _launch: Option<Launch>) -> Result<Option<Pictures>, InputError> {
        self.answer()?;
        Ok(self
            .record(None, usize::MAX)?
            .map(|recording| trace::pictures(P::DECLARATION, self.grids(), recording)))
    }
}

impl<P: Problem> Generating for ProblemCase<P> {
    const CHECKED_ROUNDS: usize = P::CHECKED_ROUNDS;
    /// Many programs for these problems set up arrays of the judge's largest size for each case, so a run is not cheap.
    const CHECKED_SMALL_CASES: usize = 5 * P::CHECKED_ROUNDS;

    fn random(size: Size, density: u32, random: &mut Random) -> Self {
        Self::improved_and_completed(
            generate::scattered(P::DECLARATION, size, density, SMALL, random),
            random,
        )
    }

    fn small_case(random: &mut Random) -> Self {
        Self::generated([SMALL; 3], MAX_SMALL_WORK, random)
    }

    /// Each number is at its largest in some round, which finds arrays that are too small.
    fn test_input(round: u32, random: &mut Random) -> Vec<Self> {
        let reaches = match round % 10 {
            1 => [Reach::Largest, SMALL, SMALL],
            2 => [SMALL, Reach::Largest, SMALL],
            3 => [SMALL, SMALL, Reach::Largest],
            4 => [Reach::Above(50), Reach::Above(50), SMALL],
            _ => [Reach::Above(12); 3],
        };
        vec![Self::generated(reaches, MAX_TEST_WORK, random)]
    }

    /// The largest board on which a program can still be timed in a few seconds.
    fn largest() -> Self {
        let random = &mut Random::new(0);
        let sides = halvings(Self::SIZES.max as usize).map(|side| Size::from(side as u16));
        let mut cases = sides.map(|size| {
            Self::improved_and_completed(
                generate::scattered(P::DECLARATION, size, 20, Reach::Above(100), random),
                random,
            )
        });
        cases.find(|case| case.is_fit(MAX_TEST_WORK)).unwrap_or_else(|| Self::small_case(&mut Random::new(0)))
    }

    fn work(&self, _most: u32) -> u32 {
        P::work(&self.input)
    }
}

impl<P: Problem> Shrinking for ProblemCase<P> {
    type Cut = shrink::Cut;

    fn judge_could_give(&self) -> bool {
        self.answer().is_ok()
    }

    fn cuts(&self) -> Vec<shrink::Cut> {
        shrink::cuts(P::DECLARATION, &self.input)
    }

    fn cut(&self, cut: &shrink::Cut) -> Option<Self> {
        shrink::cut(P::DECLARATION, &self.input, cut).map(Self::of)
    }
}

impl<P: Problem> Programs for ProblemCase<P> {
    const PYTHON: &'static str = P::TEXTS.python;
    const CPP: &'static str = P::TEXTS.cpp;
    const JAVA: &'static str = P::TEXTS.java;
    const TITLES: &'static [&'static str] = P::TEXTS.titles;
    const IDENTIFYING_INPUTS: &'static [&'static str] = P::TEXTS.identifying_inputs;
}

impl<P: Problem> CommonMistakes for ProblemCase<P> {
    const CATALOGUE: &'static [MistakeEntry] = P::MISTAKES;
    const COUNTEREXAMPLES: &'static str = P::TEXTS.counterexamples;
    type CarriedState = ();

    fn outcome(&self, mistakes: &Mistakes, (): &()) -> Result<CaseOutcome, InputError> {
        let (rules, (mut counter, if_stopped)) = (Self::rules_with(mistakes), self.limit_for(mistakes)?);
        let output = P::solve_with_mistakes(&P::as_read(&self.input, &rules), &rules, &mut counter);
        Ok(output.map_or(if_stopped, CaseOutcome::of))
    }

    fn record_mistaken(
        &self,
        mistakes: &Mistakes,
        (): &(),
        _launch: Launch,
    ) -> Result<Recording<StepEvent>, InputError> {
        let read = self.as_read(mistakes);
        let mut recorder = read.recorder(usize::MAX, self.limit_for(mistakes)?.0);
        P::solve_with_mistakes(&read.input, &Self::rules_with(mistakes), &mut recorder).ok();
        Ok(recorder.finish())
    }

    fn as_read(&self, mistakes: &Mistakes) -> Self {
        Self::of(P::as_read(&self.input, &Self::rules_with(mistakes)))
    }

    fn name_variant(entry: &MistakeEntry) -> Option<Phrase> {
        P::name_variant(entry)
    }

    fn suits_diagnosis(&self) -> bool {
        P::work(&self.input) <= MAX_SMALL_WORK
    }
}

/// A problem has no puzzles of its own. Its goal is a type without values, so none of these can be called.
impl<P: Problem> Puzzles for ProblemCase<P> {
    type Goal = Infallible;
    const GOALS: &'static [(Infallible, Goal)] = &[];

    fn task(goal: Infallible, _: &PuzzleTerms) -> Phrase {
        match goal {}
    }

    fn amount(goal: Infallible, _: u32) -> Phrase {
        match goal {}
    }

    fn objection(puzzle: &TypedPuzzle<Self>, _: &Self) -> Option<PuzzleVerdict> {
        match puzzle.goal {}
    }

    fn judge(puzzle: &TypedPuzzle<Self>, _: &Attempt<Self>, _: u32) -> Result<u32, PuzzleVerdict> {
        match puzzle.goal {}
    }

    fn best_attempt(puzzle: &TypedPuzzle<Self>, _: u32, _: Budget) -> Option<BestAttempt<Self>> {
        match puzzle.goal {}
    }

    fn draft(goal: Infallible, _: u16, _: &mut Random) -> PuzzleDraft<Self> {
        match goal {}
    }
}
