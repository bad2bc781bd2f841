//! A step in words. The page, the text trace and the checker all take their words from here.

use super::Rules;
use crate::play::Frame;
use crate::{Direction, Phrase, Point};

pub trait Describing: Rules {
    /// What a step is called at the start of a sentence. In Korean it is the word that follows the step's number.
    const STEP: Phrase;
    /// What [`Frame::count`] is called.
    const COUNT: &'static str;

    /// Describes a step with these events. The start of a game has no events.
    fn describe(events: &[Self::Event], facts: &StepFacts) -> StepDescription;
}

/// The numbers and cells of a step, already as text, because readers number the cells in different ways.
pub struct StepFacts {
    pub step: String,
    pub count: String,
    pub entered: String,
    pub at: String,
    /// The direction of the piece after the step.
    pub facing: Direction,
}

impl StepFacts {
    pub fn new(step: usize, frame: Frame, name_cell: impl Fn(Point) -> String) -> Self {
        let (entered, at) = (name_cell(frame.entered), name_cell(frame.at));
        Self { step: step.to_string(), count: frame.count.to_string(), entered, at, facing: frame.direction }
    }

    /// With these, one sentence serves all steps of the same kind. The page fills them in for the step that it shows.
    pub fn placeholders(facing: Direction) -> Self {
        let [step, count, entered, at] = ["{step}", "{count}", "{entered}", "{at}"].map(String::from);
        Self { step, count, entered, at, facing }
    }
}

pub struct StepDescription {
    /// Words between asterisks are shown in bold.
    pub sentence: Phrase,
    /// What `gridstep trace` prints after "moves right to (1, 2)". Scripts read this, so it must not change.
    pub trace: Vec<String>,
}
