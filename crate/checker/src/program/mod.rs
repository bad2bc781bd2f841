//! Takes a student's source file as it is, detects its language and game, and prepares the files that a driver needs to
//! build and run it. It also writes the report of the check.
//!
//! Every change to a source keeps the line numbers, so that error messages point at the author's own lines. This module
//! only produces text: it starts no compiler, and does not know whether a driver's is GCC or Clang.

mod c;
mod code;
mod detect;
pub mod helper;
pub mod identify;
mod instrument;
mod java;
pub mod kit;
mod kit_result;
pub mod project;
mod python;
pub mod report;
mod tokens;
pub mod watch_kit;

use gridstep_core::traits::{Paths, Programs};
use gridstep_games::{GameId, with_game};
use serde::{Deserialize, Serialize};

pub use crate::hunt::TIME_LIMIT;
use crate::recording::Limits;
pub use code::Code;
pub use detect::{GameClue, game_of, language_of};
pub use java::{JAVA_ARGUMENTS, JAVAC_ARGUMENTS};

/// Longer sources are rejected. No real solution comes near this size.
pub const MAX_SOURCE_BYTES: usize = 200_000;
/// The file in which a driver puts the input, for our runners and for programs that open a file of their own.
pub const INPUT_FILE: &str = "gridstep.in";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ProgramLanguage {
    Python,
    Java,
    Cpp,
    C,
}

use ProgramLanguage::*;

impl ProgramLanguage {
    pub fn title(self) -> &'static str {
        ["Python", "Java", "C++", "C"][self as usize]
    }

    /// Returns the language that a file's extension stands for.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "py" | "pyw" => Some(Python),
            "java" => Some(Java),
            "cpp" | "cc" | "cxx" | "c++" => Some(Cpp),
            "c" => Some(C),
            _ => None,
        }
    }

    /// The name of the source file during the build, which is the name that appears in error messages.
    fn built_name(self) -> &'static str {
        ["main.py", "GridstepCheck.java", "main.cpp", "main.c"][self as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Program {
    /// The file's name, if it has one.
    pub name: String,
    pub source: String,
    pub language: ProgramLanguage,
    pub game: GameId,
}

/// What a driver needs to compile and run a program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Build {
    /// The name and contents of each file. The first is the one to compile, or in Python the one to run.
    pub files: Vec<(String, String)>,
    /// Arguments for the C or C++ compiler, which suit both GCC and Clang, or for Python's harness.
    pub arguments: Vec<String>,
    /// The file that the program reads in place of standard input.
    pub input_file: Option<String>,
}

/// Removes a byte order mark and other invisible characters, and normalises line ends and spaces. Code that is copied
/// from a blog often has no-break spaces.
pub fn clean(source: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\0' | '\u{1a}' => None,
        '\r' => Some('\n'),
        _ if !letter.is_ascii() && letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    source.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

impl Program {
    pub fn code(&self) -> Code {
        Code {
            name: self.name.clone(),
            source: self.source.clone(),
            language: self.language,
            recording: None,
        }
    }

    /// Returns the copy that a check records after a failure.
    pub fn recorded(&self) -> Code {
        self.code().recorded(Limits::to_check(self.game.paths() != Paths::None))
    }

    /// Returns our own solution to the game in the same language. For C it returns the C++ one.
    pub fn listing(&self) -> Self {
        let (source, language) = with_game!(self.game, G => match self.language {
            Python => (G::PYTHON, Python),
            Java => (G::JAVA, Java),
            Cpp | C => (G::CPP, Cpp),
        });
        Self { name: String::new(), source: source.into(), language, game: self.game }
    }

    /// Returns the number of a line that opens a local file, which would fail at the judge.
    pub fn local_file_line(&self) -> Option<u32> {
        let source = clean(&self.source);
        match self.language {
            Python => python::local_file_line(&source),
            Java => java::local_file_line(&source),
            Cpp | C => c::local_file_line(&source),
        }
    }
}
