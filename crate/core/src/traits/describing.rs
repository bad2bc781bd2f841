//! A step of a moving piece in words. The page, the text trace and the checker all take their words from here.

use crate::play::Frame;
use crate::{Direction, Phrase};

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
    pub fn new(step: usize, frame: Frame) -> Self {
        let (entered, at) = (frame.entered.to_string(), frame.at.to_string());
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
