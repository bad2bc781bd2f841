//! Common mistakes, each modelled as a change to the rules.
//!
//! A problem makes a mistake by replacing one of its rules. A game with its own step function has a second copy of it
//! that plays with any set of mistakes. Either way the true rules stay short and fast.

use std::ops::Range;

use serde::Serialize;

use super::Rules;
use crate::frames::Recording;
use crate::mistake_set::Mistake;
use crate::{InputError, Launch, Mistakes, Phrase};

pub trait CommonMistakes: Rules {
    /// Links store a mistake by its position here, so new ones go at the end.
    const CATALOGUE: &'static [MistakeEntry];
    /// The game's `counterexamples.txt`, as the `find_counterexamples` example prints it.
    const COUNTEREXAMPLES: &'static str;
    /// A link stores the first mistakes of the catalogue as these bits of one number. All 30 bits are taken, so a new
    /// game leaves this empty, and its mistakes are stored as a list.
    const LINK_BITS: Range<u32> = 0..0;
    const PRESET: Option<&'static Preset> = None;
    /// The mistakes that show only after another case of the same input.
    const CROSS_CASE_MISTAKES: &'static [Mistake] = &[];
    /// The mistakes that make a program skip some launches.
    const LAUNCH_SKIPPING_MISTAKES: &'static [Mistake] = &[];
    /// Correct ways to write a program that change the effect of a mistake. A diagnosis tries each like one more
    /// mistake, but they are not in the catalogue, and are never shown or stored.
    const CODING_STYLES: &'static [Mistake] = &[];

    /// The state that a mistaken program forgets to reset between the cases of an input.
    type CarriedState: Default;

    /// What a program with these mistakes does with the case.
    fn outcome(&self, mistakes: &Mistakes, carried: &Self::CarriedState) -> Result<CaseOutcome, InputError>;

    /// Updates that state after this case.
    fn carry_over(&self, _mistakes: &Mistakes, _carried: &mut Self::CarriedState) {}

    /// Records the game as a program with these mistakes plays it. An endless loop is detected and ends the recording.
    fn record_mistaken(
        &self,
        mistakes: &Mistakes,
        carried: &Self::CarriedState,
        launch: Launch,
    ) -> Result<Recording<Self::Event>, InputError>;

    /// Returns the step at which a comparison says that the two games first differ.
    fn first_difference(right: &Recording<Self::Event>, mistaken: &Recording<Self::Event>) -> Option<usize> {
        right.first_difference(mistaken)
    }

    /// Whether [`CommonMistakes::outcome`] takes no more than a moment.
    fn is_quick(&self) -> bool {
        true
    }

    /// Whether it is quick enough for a diagnosis, which works it out for thousands of sets of mistakes.
    fn suits_diagnosis(&self) -> bool {
        true
    }

    /// Returns the case as a program with these mistakes reads it, for example with rows and columns swapped.
    fn as_read(&self, _mistakes: &Mistakes) -> Self {
        self.clone()
    }

    /// Returns a launch that shows why a program with these mistakes is wrong.
    fn revealing_launch(
        &self,
        _mistakes: &Mistakes,
        _carried: &Self::CarriedState,
    ) -> Result<Option<Launch>, InputError> {
        Ok(None)
    }

    /// Names what sets this entry apart from the others with the same id.
    fn name_variant(_entry: &MistakeEntry) -> Option<Phrase> {
        None
    }

    /// Guesses the cause of an index error that a program has on all of these cases and on no others.
    fn index_clue(_failing: &[&Self]) -> Option<Phrase> {
        None
    }

    /// Whether the piece moves so often that a small array for its path, or a fixed time limit, would not be enough.
    fn is_long_game(&self) -> bool {
        false
    }

    /// Whether a program with any one of the mistakes can run this case without a crash.
    fn is_safe_counterexample(&self) -> bool {
        true
    }
}

/// One entry of a game's catalogue of mistakes.
#[derive(Debug)]
pub struct MistakeEntry {
    /// The public name. Variants of the same mistake share it.
    pub id: &'static str,
    /// The numbers that tell variants apart, such as which two triangles are swapped.
    pub variant: &'static [u8],
    pub title: Phrase,
    /// A question that leads a student to the mistake without giving it away.
    pub hint: Phrase,
    pub explanation: Phrase,
    /// Only one input within the judge's limits exposes it, so a diagnosis cannot wait for a second failure.
    pub has_one_counterexample: bool,
    /// It gives the right answers, but takes far too many steps on some inputs.
    pub is_only_slow: bool,
}

impl MistakeEntry {
    /// An entry without variants. Each text is given in English and then in Korean.
    pub const fn new(
        id: &'static str,
        title: [&'static str; 2],
        hint: [&'static str; 2],
        explanation: [&'static str; 2],
    ) -> Self {
        Self {
            id,
            variant: &[],
            title: Phrase::new(title[0], title[1]),
            hint: Phrase::new(hint[0], hint[1]),
            explanation: Phrase::new(explanation[0], explanation[1]),
            has_one_counterexample: false,
            is_only_slow: false,
        }
    }

    pub const fn with_variant(mut self, variant: &'static [u8]) -> Self {
        self.variant = variant;
        self
    }

    pub const fn only_slow(mut self) -> Self {
        self.is_only_slow = true;
        self
    }

    pub const fn with_one_counterexample(mut self) -> Self {
        self.has_one_counterexample = true;
        self
    }
}

/// A published program with more mistakes than a diagnosis would name.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Preset {
    #[cfg_attr(feature = "typescript", tsify(type = "Mistakes"))]
    pub mistakes: &'static [Mistake],
    pub about: Phrase,
}

impl Preset {
    pub fn set(&self) -> Mistakes {
        self.mistakes.iter().copied().collect()
    }
}

/// What a program does with one case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum CaseOutcome {
    Answer(i64),
    /// An output of more than one number.
    Numbers(Vec<i64>),
    NoAnswer,
    NeverEnds,
    /// It takes many times the steps that are needed. A real program then either gives the right answer or is stopped.
    TooSlow,
}

impl CaseOutcome {
    pub fn of(output: Vec<i64>) -> Self {
        match output[..] {
            [] => Self::NoAnswer,
            [answer] => Self::Answer(answer),
            _ => Self::Numbers(output),
        }
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Numbers(numbers) => {
                let numbers = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
                crate::phrase!("{numbers}", "{numbers}")
            }
            Self::Answer(answer) => crate::phrase!("{answer}", "{answer}"),
            Self::NoAnswer => Phrase::new("no answer", "출력 없음"),
            Self::TooSlow => Phrase::new("takes far too many steps", "불필요한 탐색이 너무 많음"),
            Self::NeverEnds => Phrase::new("never ends", "무한 루프"),
        }
    }
}
