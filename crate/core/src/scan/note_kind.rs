//! The kinds of note that the reader makes when it skips or assumes something, and their messages.

use serde::Serialize;

use crate::limits::JudgeLimit;
use crate::phrase::counted;
use crate::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum NoteKind {
    SkippedLabel,
    SkippedRemark,
    SkippedFence,
    ValuesAfterLabel,
    CommentMarks,
    Punctuation,
    /// A value was not spelled as the judge spells it.
    Spelling,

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
    #[serde(untagged)]
    Game(&'static GameNote),
}

/// A kind of note that only one game has.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameNote {
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub code: &'static str,
    #[serde(skip)]
    pub phrase: Phrase,
}

impl NoteKind {
    /// Whether the reader had to correct a number or supply a missing one.
    pub fn is_repair(self) -> bool {
        use NoteKind::*;
        matches!(self, MissingCount | MissingSize { .. } | WrongCount { .. } | WrongSize { .. })
    }

    /// Whether the result may not be what the writer meant.
    pub fn is_warning(self) -> bool {
        self.is_repair() || self == Self::SkippedFence
    }

    pub(super) fn phrase(self) -> Phrase {
        let fixed = Phrase::new;
        match self {
            Self::SkippedLabel => fixed("skipped a line of text", "설명 줄을 건너뛰었습니다."),
            Self::SkippedRemark => {
                fixed("skipped a remark after the values", "값 뒤의 설명을 건너뛰었습니다.")
            }
            Self::SkippedFence => {
                fixed("skipped a code block that is not an input", "입력이 아닌 코드 블록을 건너뛰었습니다.")
            }
            Self::ValuesAfterLabel => {
                fixed("read the numbers after a label as values", "레이블 뒤의 숫자를 값으로 읽었습니다.")
            }
            Self::CommentMarks => {
                fixed("read the values behind a comment mark", "주석 기호 뒤의 값을 읽었습니다.")
            }
            Self::Punctuation => fixed(
                "took commas, brackets or quotes as separators",
                "쉼표, 괄호, 따옴표를 구분자로 처리했습니다.",
            ),
            Self::Spelling => fixed(
                "read a value that the judge would spell differently",
                "채점 서버와 표기가 다른 값을 읽었습니다.",
            ),
            Self::Game(note) => note.phrase.clone(),
            Self::SplitMinus => fixed("read `- 1` as -1", "“- 1”을 -1로 읽었습니다."),
            Self::OneLine => {
                fixed("read a case whose values run on in one line", "한 줄에 이어 쓴 케이스를 읽었습니다.")
            }
            Self::MissingCount => fixed(
                "the number of cases T is missing; read the boards that are there",
                "케이스 개수 T가 없어서 입력에 있는 보드를 그대로 읽었습니다.",
            ),
            Self::MissingSize { size } => phrase!(
                "the size N is missing; took {size} from the rows",
                "N이 없어서 행을 세어 {size}×{size} 보드로 읽었습니다."
            ),
            Self::WrongCount { announced, found } => {
                let boards = counted(found, "board");
                phrase!("T is {announced}, but found {boards}", "T는 {announced}인데 보드는 {found}개입니다.")
            }
            Self::WrongSize { announced, size } => phrase!(
                "took the size {size} from the rows, although this line says {announced}",
                "이 줄의 값은 {announced}이지만, 행을 세어 {size}×{size} 보드로 읽었습니다."
            ),
            Self::AnotherInput => fixed(
                "another input starts here; its cases are numbered on",
                "새 입력이 시작됩니다. 케이스 번호는 이어서 매깁니다.",
            ),
            Self::AnswerKept => {
                fixed("kept an expected answer to compare with", "예상 정답으로 읽어서 결과와 비교합니다.")
            }
            Self::AnswerWithoutCase => fixed(
                "skipped an answer that has no case",
                "해당하는 케이스가 없는 예상 정답을 건너뛰었습니다.",
            ),
            Self::OutsideJudge { case, limit } => {
                let (number, outside) = (case + 1, limit.phrase());
                phrase!("case {number} is {outside}", "{number}번 케이스: {outside}", outside)
            }
        }
    }
}
