//! Somebody's source file as it is: its language and game, and what a driver needs to build and run it.
//!
//! Every change to a source keeps each line on its number, so that any message points at the author's own line.

mod c;
mod detect;
mod java;
pub mod kit;
mod kit_result;
pub mod probes;
mod python;
pub mod report;
mod tokens;

use gridstep_core::Phrase;
use gridstep_core::traits::Programs;
use gridstep_games::{GameId, with_game};
use serde::{Deserialize, Serialize};

pub use crate::hunt::TIME_LIMIT;
use c::retry::Retry;
pub use detect::{game_of, language_of};

/// No solution comes near this many bytes.
pub const MAX_SOURCE_BYTES: usize = 200_000;
/// Where a driver puts the input for a runner, or for a program that reads a file of its author's.
pub const INPUT_FILE: &str = "gridstep.in";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    /// The language that a file's name stands for.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "py" | "pyw" => Some(Python),
            "java" => Some(Java),
            "cpp" | "cc" | "cxx" | "c++" => Some(Cpp),
            "c" => Some(C),
            _ => None,
        }
    }

    /// What the source is called while it is built, and so in messages.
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Build {
    /// Names and contents. The first is the one to compile, or for Python to run.
    pub files: Vec<(String, String)>,
    /// For the compiler, whichever it is.
    pub arguments: Vec<String>,
    /// The file that the program reads in place of standard input.
    pub input_file: Option<String>,
}

/// Without a byte order mark, and with plain line ends and spaces in place of those that a blog hands out.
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
    pub fn build(&self) -> Build {
        let source = clean(&self.source);
        match self.language {
            Python => python::build(&source),
            Java => java::build(&source),
            Cpp | C => c::build(&source, self.language, &Retry::default()),
        }
    }

    /// The build to try after those whose compiler said `compile_errors`. Nothing if there is no other.
    pub fn build_after(&self, compile_errors: &[String]) -> Option<Build> {
        if compile_errors.is_empty() {
            return Some(self.build());
        }
        let source = clean(&self.source);
        let retry = Retry::after(&source, compile_errors).filter(|_| self.language == Cpp)?;
        Some(c::build(&source, Cpp, &retry))
    }

    /// Why the page can give no verdict, if these refusals are its compiler's own limit.
    pub fn page_limit(&self, compile_errors: &[String]) -> Option<Phrase> {
        let messages = c::retry::most_informative(compile_errors);
        c::retry::page_limit(messages, self.language == Cpp).filter(|_| matches!(self.language, Cpp | C))
    }

    /// Our solution in the same language; for C, in C++.
    pub fn listing(&self) -> Self {
        let (source, language) = with_game!(self.game, G => match self.language {
            Python => (G::PYTHON, Python),
            Java => (G::JAVA, Java),
            Cpp | C => (G::CPP, Cpp),
        });
        Self { name: String::new(), source: source.into(), language, game: self.game }
    }

    /// The line, from 1, that opens a file of the author's. It would fail at the judge.
    pub fn local_file_line(&self) -> Option<u32> {
        let source = clean(&self.source);
        match self.language {
            Python => python::local_file_line(&source),
            Java => java::local_file_line(&source),
            Cpp | C => c::local_file_line(&source),
        }
    }

    /// The line of a C++ function that promises a value and has no `return`, as the compiler's warnings tell it.
    /// An optimising compiler may make anything of that.
    pub fn missing_return(&self, warnings: &str) -> Option<u32> {
        let signs = ["no return statement in function", "non-void function does not return a value ["];
        let warning = warnings.lines().find(|line| signs.iter().any(|sign| line.contains(sign)))?;
        self.explain(warning).1.filter(|_| self.language == Cpp)
    }

    /// A compiler's or a traceback's messages in the author's own names, and the line that they blame.
    pub fn explain(&self, messages: &str) -> (String, Option<u32>) {
        let (built, source) = (self.language.built_name(), clean(&self.source));
        let messages = match self.language {
            Python => messages.into(),
            Java => java::explain(messages, &source),
            Cpp | C => c::explain(messages, &source),
        };
        let line_in = |text: &str| {
            let after = text.split_once(built)?.1;
            let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
            let line: u32 = number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            Some(line.min(source.lines().count() as u32).max(1))
        };
        // Python names the innermost call last. A compiler may mention other lines before that of its error.
        let line = if self.language == Python {
            messages.lines().rev().find_map(line_in)
        } else {
            let errors = messages.lines().filter(|line| line.contains("error"));
            errors.chain(messages.lines()).find_map(line_in)
        };
        let unnamed = if self.language == Java { "Main.java" } else { built };
        (messages.replace(built, if self.name.is_empty() { unnamed } else { &self.name }), line)
    }
}
