//! Plays the right game and a mistaken game side by side, and finds where they differ.

use gridstep_core::mistake_set::Mistake;

use gridstep_core::traits::CommonMistakes;
use gridstep_core::{InputError, Launch, Mistakes};

use super::{carried_state, first_wrong};
use crate::view::Recording;
use crate::{Case, GameId, ListedGame, with_case};

pub struct Comparison {
    /// The case as the mistaken program reads it.
    pub as_read: Case,
    pub recording: Recording,
    /// The first step after which the two games differ.
    pub difference: Option<usize>,
    /// The mistake that causes this difference.
    pub culprit: Option<Mistake>,
}

/// Compares the two games of `launch`, or of the best launch. Returns `None` for a board without a valid launch.
/// `earlier` holds the cases that come before this one in its input.
pub fn compare(
    earlier: &[Case],
    case: &Case,
    mistakes: &Mistakes,
    launch: Option<Launch>,
) -> Result<Option<Comparison>, InputError> {
    with_case!(case, typed => compare_typed(earlier, typed, mistakes, launch))
}

fn compare_typed<G: ListedGame>(
    earlier: &[Case],
    typed: &G,
    mistakes: &Mistakes,
    launch: Option<Launch>,
) -> Result<Option<Comparison>, InputError> {
    let Some(right) = typed.record(launch, usize::MAX)? else { return Ok(None) };
    let launch = Launch { at: right.frame(0).at, direction: right.frame(0).direction };
    let play = |set: &Mistakes| typed.record_mistaken(set, &carried_state(typed, earlier, set), launch);
    let recording = play(mistakes)?;
    let difference = G::first_difference(&right, &recording);
    // Prefer a mistake that causes the difference alone. If none does, take one without which the difference goes away.
    let differs_there = |set| {
        set == *mistakes || play(&set).is_ok_and(|other| G::first_difference(&right, &other) == difference)
    };
    let needed = || mistakes.iter().find(|&mistake| !differs_there(mistakes.without(mistake)));
    let culprit = difference
        .and_then(|_| mistakes.iter().find(|&mistake| differs_there(mistake.into())).or_else(needed));
    let (as_read, recording) = (typed.as_read(mistakes).into(), recording.map_events(G::any_event));
    Ok(Some(Comparison { as_read, recording, difference, culprit }))
}

/// Says what the page should open: an input, a step of its replay, and what to play beside the right game.
#[derive(Clone, Debug, PartialEq)]
pub struct ComparisonView {
    pub game: GameId,
    pub cases: Vec<Case>,
    pub selected: u32,
    pub launch: Option<Launch>,
    pub step: u32,
    pub mistakes: Mistakes,
    /// A program's recorded path as the checker packs it, or empty. It is shown in place of the mistaken game.
    pub trail: Vec<u8>,
}

impl ComparisonView {
    /// Shows the start of one case, with nothing beside it.
    pub fn of_case(game: GameId, input: &[Case], selected: u32) -> Self {
        Self {
            game,
            cases: input.to_vec(),
            selected,
            launch: None,
            step: 0,
            mistakes: Mistakes::NONE,
            trail: Vec::new(),
        }
    }

    /// Shows the first case that these mistakes get wrong, at the step in which the two games first differ.
    pub fn at_first_difference(input: &[Case], mistakes: &Mistakes) -> Result<Self, InputError> {
        let selected = if input.len() > 1 { first_wrong(input, mistakes).unwrap_or(0) } else { 0 };
        Self::at_difference_in(input, selected, mistakes)
    }

    /// Shows the step of the selected case in which the two games first differ.
    pub fn at_difference_in(
        input: &[Case],
        selected: usize,
        mistakes: &Mistakes,
    ) -> Result<Self, InputError> {
        let (earlier, case) = (&input[..selected], input.get(selected).ok_or(InputError::Empty)?);
        let launch = with_case!(case, typed => typed.revealing_launch(mistakes, &carried_state(typed, earlier, mistakes)))?;
        let difference =
            compare(earlier, case, mistakes, launch)?.and_then(|comparison| comparison.difference);
        let (step, mistakes) = (difference.unwrap_or(0) as u32, mistakes.clone());
        Ok(Self { launch, step, mistakes, ..Self::of_case(case.game(), input, selected as u32) })
    }
}
