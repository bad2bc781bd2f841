//! Common mistakes, each modelled as a change to the rules.
//!
//! A game has a second implementation of its rules that plays with any set of mistakes, so that the true rules stay
//! short and fast. Tests check that the two agree when the set is empty.

use std::ops::Range;

use serde::Serialize;

use super::Rules;
use crate::mistake_set::Mistake;
use crate::{InputError, Launch, Mistakes, Phrase, Play};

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

    type MistakenPlay: Play<Event = Self::Event>;
    /// The state that a mistaken program forgets to reset between the cases of an input.
    type CarriedState: Default;

    /// What a program with these mistakes does with the case.
    fn outcome(&self, mistakes: &Mistakes, carried: &Self::CarriedState) -> Result<CaseOutcome, InputError>;

    /// Updates that state after this case.
    fn carry_over(&self, _mistakes: &Mistakes, _carried: &mut Self::CarriedState) {}

    /// Starts the game as a program with these mistakes plays it. An endless loop is detected and ends the game.
    fn start_mistaken(
        &self,
        mistakes: &Mistakes,
        carried: &Self::CarriedState,
        launch: Launch,
    ) -> Result<Self::MistakenPlay, InputError>;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaseOutcome {
    Answer(u32),
    NoAnswer,
    NeverEnds,
}

impl CaseOutcome {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Answer(answer) => crate::phrase!("{answer}", "{answer}"),
            Self::NoAnswer => Phrase::new("no answer", "출력 없음"),
            Self::NeverEnds => Phrase::new("never ends", "무한 루프"),
        }
    }
}
