//! What the reader skipped or assumed. Each kind is told once, with its first line and a count.

use std::mem::discriminant;

use serde::Serialize;

use super::place::line_at;
use crate::limits::JudgeLimit;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    pub remark: Remark,
    pub line: Option<u32>,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    SkippedLabel,
    SkippedRemark,
    ValuesAfterLabel,
    CommentMarks,
    Punctuation,
    /// A value was not spelled as the judge spells it.
    Spelling,
    RightAsR,
    SplitMinus,
    OneLine,
    MissingCount,
    MissingSize {
        size: u16,
    },
    WrongCount {
        announced: u32,
        found: u32,
    },
    WrongSize {
        announced: i32,
        size: u16,
    },
    AnotherInput,
    AnswerKept,
    AnswerWithoutCase,
    OutsideJudge {
        case: u32,
        limit: JudgeLimit,
    },
}

impl Remark {
    /// Whether the reader had to overrule or make up a number.
    pub fn is_repair(self) -> bool {
        use Remark::*;
        matches!(self, MissingCount | MissingSize { .. } | WrongCount { .. } | WrongSize { .. })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Notes(Vec<(Remark, Option<usize>, u32)>);

impl Notes {
    pub fn add(&mut self, offset: usize, remark: Remark) {
        self.count(remark, Some(offset), 1);
    }

    pub fn add_general(&mut self, remark: Remark) {
        self.count(remark, None, 1);
    }

    pub fn merge(&mut self, other: Self) {
        for (remark, offset, count) in other.0 {
            self.count(remark, offset, count);
        }
    }

    fn count(&mut self, remark: Remark, offset: Option<usize>, count: u32) {
        match self.0.iter_mut().find(|(known, ..)| discriminant(known) == discriminant(&remark)) {
            Some((.., known)) => *known += count,
            None => self.0.push((remark, offset, count)),
        }
    }

    pub fn repairs(&self) -> u32 {
        self.0.iter().filter(|(remark, ..)| remark.is_repair()).map(|(.., count)| count).sum()
    }

    pub fn locate(self, text: &str) -> Vec<Note> {
        let line = |offset| line_at(text, offset).0;
        self.0
            .into_iter()
            .map(|(remark, offset, count)| Note { remark, line: offset.map(line), count })
            .collect()
    }
}
