//! A program's own log, in which it prints a line after each move.

use serde::Serialize;

use super::Rules;
use crate::{Launch, Play, Problem};

pub trait Logging: Rules {
    /// The variables in a line. Rows and columns come first, in pairs.
    const LOGGED: &'static [&'static str] = &["r", "c"];

    /// Compares lines, their cells counted from 1, with the true game.
    fn follow_log(&self, lines: &[Vec<i32>]) -> Result<LogCheck, Problem> {
        let Some(mut game) = self.start(None)? else {
            return Ok(LogCheck::default());
        };
        let mut agreed = 0;
        loop {
            let right = (!game.step().is_empty()).then(|| game.frame().entered.values().to_vec());
            let theirs = lines.get(agreed as usize).cloned();
            if right != theirs || right.is_none() {
                let step = agreed + u32::from(right.is_some());
                let difference =
                    (right != theirs).then_some(LogDifference { launch: None, step, theirs, right });
                return Ok(LogCheck { agreed, difference });
            }
            agreed += 1;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogCheck {
    /// How many lines agree.
    pub agreed: u32,
    pub difference: Option<LogDifference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogDifference {
    pub launch: Option<Launch>,
    pub step: u32,
    /// Row and column, counted from 1, and the score if it is logged; absent where that game is over.
    pub theirs: Option<Vec<i32>>,
    pub right: Option<Vec<i32>>,
}
