//! Why a hand-in cannot be checked.

use gridstep_checker::program::{MAX_SOURCE_BYTES, ProgramLanguage};
use gridstep_core::{Phrase, phrase};

use crate::limits::*;

/// If none of a student's files can be checked, the reason that comes first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    SourceTooLarge,
    ZipTooLarge,
    UnpacksTooLarge,
    TooManyEntries,
    NestedTooDeep,
    HasPassword,
    Unreadable,
    OtherArchive,
    OtherLanguage(&'static str),
    SeveralCFiles,
    SeveralCodeBlocks,
    Empty,
    TextTooLarge,
    NoProgram,
    OtherFormat,
    NothingHandedIn,
    NoCompiler(ProgramLanguage),
    UnknownProblem,
    NotCheckedYet,
}

use Reason::*;

impl Reason {
    /// Whether the file is no source that gridstep could ever check, so that it may not be a hand-in at all.
    pub fn is_about_other_file(self) -> bool {
        matches!(
            self,
            OtherArchive
                | OtherLanguage(_)
                | SeveralCodeBlocks
                | TextTooLarge
                | NoProgram
                | OtherFormat
                | NothingHandedIn
        )
    }

    pub fn sentence(self, name: &str) -> Phrase {
        let [zip, unpacked] = [MAX_ZIP_BYTES, MAX_UNPACKED_BYTES].map(|bytes| bytes / 1_000_000);
        let source = MAX_SOURCE_BYTES / 1_000;
        match self {
            SourceTooLarge | TextTooLarge => phrase!(
                "{name} is too large. A program may have {source} KB.",
                "{name} 파일이 너무 큽니다. 코드는 {source} KB까지 검사합니다."
            ),
            ZipTooLarge => phrase!(
                "{name} is too large. A zip file may have {zip} MB.",
                "{name} 파일이 너무 큽니다. zip 파일은 {zip} MB까지 열 수 있습니다."
            ),
            UnpacksTooLarge => phrase!(
                "{name} is too large when it is unpacked. All files together may have {unpacked} MB.",
                "{name} 파일은 압축을 풀면 너무 큽니다. 모두 합해 {unpacked} MB까지 열 수 있습니다."
            ),
            TooManyEntries => phrase!(
                "{name} holds too many files. All zip files together may have {MAX_ENTRIES} entries.",
                "{name} 안에 파일이 너무 많습니다. 모두 합해 {MAX_ENTRIES}개까지 열 수 있습니다."
            ),
            NestedTooDeep => phrase!(
                "{name} is nested too deep. Zip files are opened {MAX_NESTING} levels deep.",
                "{name} 파일은 여러 겹으로 압축되어 있습니다. zip 파일은 {MAX_NESTING}겹까지 열 수 있습니다."
            ),
            HasPassword => {
                phrase!("{name} is protected by a password.", "{name} 파일에 암호가 걸려 있습니다.")
            }
            Unreadable => phrase!(
                "{name} cannot be read. It may be damaged or incomplete.",
                "{name} 파일을 읽을 수 없습니다. 손상되었거나 일부만 받았을 수 있습니다."
            ),
            OtherArchive => phrase!(
                "{name} is not a zip file. Unpack it first.",
                "{name} 파일은 zip 형식이 아닙니다. 먼저 압축을 풀어 주세요."
            ),
            OtherLanguage(language) => phrase!(
                "{name} is in another language, {language}. Only Java, Python, C and C++ are checked.",
                "{name} 파일은 {language} 코드입니다. Java, Python, C, C++만 검사합니다."
            ),
            SeveralCFiles => phrase!(
                "{name} includes another of the student’s files. A C or C++ program must be one file.",
                "{name} 파일이 다른 파일을 include합니다. C, C++ 코드는 파일 하나여야 합니다."
            ),
            SeveralCodeBlocks => phrase!(
                "{name} seems to have several programs, and does not say which one counts.",
                "{name} 파일에 코드가 여러 개 있는 것 같아, 어느 것을 검사할지 알 수 없습니다."
            ),
            Empty => phrase!("{name} is empty.", "{name} 파일이 비어 있습니다."),
            NoProgram => phrase!(
                "No Java, Python, C or C++ program was found in {name}.",
                "{name} 파일에서 Java, Python, C, C++ 코드를 찾지 못했습니다."
            ),
            OtherFormat => phrase!(
                "{name} was not opened. Programs are read from source files, and from .txt, .md and .ipynb files.",
                "{name} 파일은 열지 않았습니다. 소스 파일과 .txt, .md, .ipynb 파일에서만 코드를 읽습니다."
            ),
            NothingHandedIn => Phrase::new(
                "The folder is empty, or has only files that tools leave behind.",
                "폴더가 비어 있거나, 도구가 만든 파일만 있습니다.",
            ),
            NoCompiler(language) => {
                let language = language.title();
                phrase!(
                    "There is no compiler for {language} on this computer.",
                    "이 컴퓨터에 {language} 컴파일러가 없습니다."
                )
            }
            NotCheckedYet => Phrase::new("It has not been checked yet.", "아직 검사하지 않았습니다."),
            UnknownProblem => phrase!(
                "gridstep cannot tell which problem {name} is for. It mentions no problem’s name or number, and solves no problem’s example.",
                "{name} 파일이 어느 문제의 코드인지 알 수 없습니다. 문제 번호나 제목이 없고, 어느 예제도 맞히지 못했습니다."
            ),
        }
    }
}
