//! Common mistakes as changes to the rules.
//!
//! A game has one interpreter that plays with any set of mistakes, so that its true step stays short
//! and fast. Tests hold the two equal when the set is empty.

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
    /// The bits of a link's mistake word that stand for the catalogue's first mistakes. All 30 are given out.
    const LINK_BITS: Range<u32> = 0..0;
    const PRESET: Option<&'static Preset> = None;
    /// The mistakes that show only after another case of the same input.
    const CROSS_CASE_MISTAKES: &'static [Mistake] = &[];
    /// The mistakes by which some launches are never made.
    const LAUNCH_SKIPPING_MISTAKES: &'static [Mistake] = &[];
    /// Right ways to write a program that change what a mistake does to the answer. A diagnosis tries each as if it
    /// were one more mistake, but they are not in the catalogue, and are never named or stored.
    const CODING_STYLES: &'static [Mistake] = &[];

    type MistakenPlay: Play<Event = Self::Event>;
    /// What a program with those mistakes keeps from the cases before.
    type CarriedState: Default;

    /// What a program with these mistakes does with the case.
    fn outcome(&self, mistakes: &Mistakes, carried: &Self::CarriedState) -> Result<CaseOutcome, InputError>;

    /// Adds what that program keeps of this case.
    fn carry_over(&self, _mistakes: &Mistakes, _carried: &mut Self::CarriedState) {}

    /// The game as that program plays it, from where the right game starts. It always comes to an end.
    fn start_mistaken(
        &self,
        mistakes: &Mistakes,
        carried: &Self::CarriedState,
        launch: Launch,
    ) -> Result<Self::MistakenPlay, InputError>;

    /// The case as that program takes it to be.
    fn as_read(&self, _mistakes: &Mistakes) -> Self {
        self.clone()
    }

    /// The launch that shows why that program's outcome is wrong.
    fn revealing_launch(
        &self,
        _mistakes: &Mistakes,
        _carried: &Self::CarriedState,
    ) -> Result<Option<Launch>, InputError> {
        Ok(None)
    }

    /// What tells an entry from the others with its id.
    fn name_variant(_entry: &MistakeEntry) -> Option<Phrase> {
        None
    }

    /// What it suggests that a program's index is out of range on all of these cases, and on no others.
    fn index_clue(_failing: &[&Self]) -> Option<Phrase> {
        None
    }

    /// Whether a program with any one mistake gets through the case without a crash.
    fn is_safe_counterexample(&self) -> bool {
        true
    }
}

/// A mistake in words.
#[derive(Debug)]
pub struct MistakeEntry {
    /// The public name. Mistakes of one kind share it.
    pub id: &'static str,
    /// The numbers that tell those apart.
    pub variant: &'static [u8],
    pub title: Phrase,
    /// For those who would rather find the fault themselves.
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
