//! The right and the mistaken game side by side.

use super::{first_wrong, leftovers};
use crate::document::{Activity, Study};
use crate::games::{Listed, with_case};
use crate::mistake_set::Mistake;
use crate::timeline::Timeline;
use crate::traits::Erring;
use crate::view::Recording;
use crate::{Case, Document, Launch, Mistakes, Problem};

pub struct Comparison {
    /// The case as the mistaken program takes it to be.
    pub as_read: Case,
    pub recording: Recording,
    /// The first step after which the two games differ.
    pub difference: Option<usize>,
    /// The mistake of the set that causes it.
    pub culprit: Option<Mistake>,
}

/// Compares the game of `launch`, or of the best launch; `None` for a board without one.
/// `earlier` are the cases before it in its input.
pub fn compare(
    earlier: &[Case],
    case: &Case,
    mistakes: &Mistakes,
    launch: Option<Launch>,
) -> Result<Option<Comparison>, Problem> {
    with_case!(case, own => compare_own(earlier, own, mistakes, launch))
}

fn compare_own<G: Listed>(
    earlier: &[Case],
    own: &G,
    mistakes: &Mistakes,
    launch: Option<Launch>,
) -> Result<Option<Comparison>, Problem> {
    let Some(right) = own.start(launch)?.map(|mut game| Timeline::record(&mut game)) else {
        return Ok(None);
    };
    let launch = Launch { at: right.frame(0).at, direction: right.frame(0).direction };
    let play = |set: &Mistakes| {
        own.start_mistaken(set, &leftovers(own, earlier, set), launch)
            .map(|mut game| Timeline::record(&mut game))
    };
    let timeline = play(mistakes)?;
    let difference = first_difference(&right, &timeline);
    // Where two mistakes each cause it, leaving either out changes nothing: take one that does it alone.
    let differs_there = |set| play(&set).is_ok_and(|other| first_difference(&right, &other) == difference);
    let needed = || mistakes.iter().find(|&mistake| !differs_there(mistakes.without(mistake)));
    let culprit = difference
        .and_then(|_| mistakes.iter().find(|&mistake| differs_there(mistake.into())).or_else(needed));
    let (as_read, recording) = (own.as_read(mistakes).into(), Recording::of::<G>(timeline));
    Ok(Some(Comparison { as_read, recording, difference, culprit }))
}

fn first_difference<Event: PartialEq>(right: &Timeline<Event>, other: &Timeline<Event>) -> Option<usize> {
    let common = right.last_step().min(other.last_step());
    let differs = (0..=common).find(|&step| right.frame(step) != other.frame(step));
    differs.or((right.last_step() != other.last_step()).then_some(common))
}

/// A document that opens the comparison at the first case that goes wrong, its most telling launch and its
/// first difference.
pub fn document(input: &[Case], mistakes: &Mistakes) -> Result<Document, Problem> {
    let selected = if input.len() > 1 { first_wrong(input, mistakes).unwrap_or(0) } else { 0 };
    document_at(input, selected, mistakes)
}

/// As [`document`], at a given case.
pub fn document_at(input: &[Case], selected: usize, mistakes: &Mistakes) -> Result<Document, Problem> {
    let (earlier, case) = (&input[..selected], input.get(selected).ok_or(Problem::Empty)?);
    let launch = with_case!(case, own => own.telling_launch(mistakes, &leftovers(own, earlier, mistakes)))?;
    let difference = compare(earlier, case, mistakes, launch)?.and_then(|comparison| comparison.difference);
    let activity = Activity::Simulating(Study { mistakes: mistakes.clone(), ..Study::default() });
    let plain = Document::new(case.game(), input.to_vec());
    Ok(Document {
        selected: selected as u32,
        launch,
        step: difference.unwrap_or(0) as u32,
        activity,
        ..plain
    })
}
