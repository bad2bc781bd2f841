//! The messages for errors. The page and the command each add their own advice on what to do next.

use super::InputError;
use crate::phrase::counted;
use crate::{Phrase, phrase};

impl InputError {
    /// The message as the command prints it after `error:`. `text` is the part of the input that is wrong, or empty.
    pub fn clause(&self, text: &str) -> Phrase {
        self.phrase(text, "found")
    }

    /// The message as a whole sentence, for the page.
    pub fn sentence(&self, text: &str) -> Phrase {
        match self {
            // The page shows the text box, which may be full of words, so "the input is empty" would confuse.
            Self::Empty => Phrase::new("There are no numbers to read.", "읽을 숫자가 없습니다."),
            _ => self.phrase(text, "but found").into_sentence(),
        }
    }

    fn phrase(&self, text: &str, lead: &str) -> Phrase {
        let found = match text {
            "" => Phrase::default(),
            _ => phrase!(", {lead} `{text}`", " (입력된 값: “{text}”)"),
        };
        match self {
            Self::Empty => {
                Phrase::new("the input is empty: it holds no numbers to read", "읽을 숫자가 없습니다.")
            }
            Self::Binary => Phrase::new(
                "this is a binary file, not text; save the input as plain text (UTF-8)",
                "텍스트가 아닌 바이너리 파일입니다. 입력을 일반 텍스트로 저장해 주세요.",
            ),
            Self::SourceCode => Phrase::new(
                "this looks like source code; give the program's input instead",
                "소스 코드로 보입니다. 프로그램에 넣을 입력을 붙여넣어 주세요.",
            ),
            Self::TooLarge { mebibytes } => phrase!(
                "the content is larger than the limit of {mebibytes} MiB",
                "크기 제한인 {mebibytes} MiB를 넘습니다."
            ),
            Self::Expected { item } => {
                let item = item.phrase();
                phrase!("expected {item}{found}", "{item} 자리에 올 수 없는 값입니다{found}.", item, found)
            }
            Self::CutOff { item } => {
                let item = item.phrase();
                phrase!(
                    "the case is cut off: expected {item}",
                    "케이스가 중간에 끊겼습니다. {item}부터 빠져 있습니다.",
                    item
                )
            }
            &Self::LineLength { item, expected, found } => {
                let (item, values) = (item.phrase(), counted(expected, "value"));
                phrase!(
                    "expected {item} ({values}), but this line has {found}",
                    "{item}에는 값이 {expected}개 필요한데, 이 줄에는 {found}개 있습니다.",
                    item
                )
            }
            &Self::TooFew { item, announced, found } => {
                let (lines, item) = (item.lines(announced), item.0.ko);
                phrase!(
                    "expected {lines}, but the list is cut off after {found}",
                    "{item} {announced}줄이 필요한데 {found}줄뿐입니다."
                )
            }
            &Self::TooMany { item, announced } => {
                let (lines, item) = (item.lines(announced), item.0.ko);
                phrase!(
                    "expected {lines}, but here is one more",
                    "{item} {announced}줄이 끝났는데 한 줄이 더 있습니다."
                )
            }
            Self::OutOfRange { item, min, max } => {
                let item = item.phrase();
                phrase!(
                    "{item} must be within the limit of {min} to {max}{found}",
                    "{item}의 범위는 {min} 이상 {max} 이하입니다{found}.",
                    item,
                    found
                )
            }
            Self::EitherGame { games } => {
                let games = &games.phrase;
                phrase!("this input could be for both {games}", "{games} 모두로 읽을 수 있습니다.", games)
            }
            Self::NeedsGame { games } => {
                let readings = &games.phrase;
                phrase!("this is either {readings}", "{readings}입니다.", readings)
            }
            Self::ReadsAs { titles, .. } => {
                phrase!("this looks like an input for {titles}", "{titles} 문제의 입력으로 보입니다.", titles)
            }
            Self::NeverEnds { steps } => phrase!(
                "the game has not ended after {steps} steps, so it will never end",
                "이 입력은 {steps}번 이동해도 끝나지 않습니다."
            ),
            Self::AnswerOrSize => phrase!(
                "`{text}` is either an answer or the size N of a next case that is cut off",
                "마지막 숫자 “{text}”: 예상 정답인가요, 아니면 중간에 끊긴 케이스의 크기 N인가요?"
            ),
            Self::NotJudgeLayout { expected } if expected.is_empty() => Phrase::new(
                "the judge's input would have ended before this line",
                "채점 서버의 입력이라면 이 줄 앞에서 끝납니다.",
            ),
            Self::NotJudgeLayout { expected } => phrase!(
                "the judge would write this line as `{expected}`, in plain ASCII",
                "채점 서버라면 이 줄을 이렇게 씁니다: “{expected}”"
            ),
            Self::OutsideJudge { limit } => {
                let outside = limit.phrase();
                phrase!("this is {outside}", "{outside}", outside)
            }
            Self::NotALink => Phrase::new("this is not a gridstep link", "gridstep 링크가 아닙니다."),
            Self::LinkDamaged => Phrase::new(
                "this link is cut off or damaged; ask for it again, as a file if it is long",
                "링크가 잘렸거나 손상되었습니다. 다시 받아 보세요. 긴 링크는 파일로 받는 편이 안전합니다.",
            ),
            Self::LinkNewer => Phrase::new(
                "this link was made by a newer version of gridstep",
                "더 최신 버전의 gridstep에서 만든 링크입니다.",
            ),
            Self::RuleError(rule) => Phrase {
                en: rule.phrase.en.replace("{found}", &found.en).into(),
                ko: rule.phrase.ko.replace("{found}", &found.ko).into(),
            },
        }
    }
}
