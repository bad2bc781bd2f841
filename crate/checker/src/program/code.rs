//! A source file as it is built and run, whatever problem it is for.

use gridstep_core::Phrase;
use gridstep_games::GameId;
use serde::{Deserialize, Serialize};

use super::ProgramLanguage::{self, *};
use super::c::retry::Retry;
use super::instrument::instrument;
use super::tokens::Tokens;
use super::{Build, Program, c, clean, java, python};
use crate::recording::{Limits, SourceMap};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Code {
    /// The file's name, if it has one.
    pub name: String,
    pub source: String,
    pub language: ProgramLanguage,
    /// With limits, the build is of a copy that records its arrays.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub recording: Option<Limits>,
}

impl Code {
    pub fn for_game(&self, game: GameId) -> Program {
        Program { name: self.name.clone(), source: self.source.clone(), language: self.language, game }
    }

    pub fn recorded(&self, limits: Limits) -> Self {
        Self { recording: Some(limits), ..self.clone() }
    }

    /// Returns the next build to try, or `None` if there is none left. `compile_errors` has the compiler's messages for
    /// each build that has failed so far.
    pub fn build_after(&self, compile_errors: &[String]) -> Option<Build> {
        let source = clean(&self.source);
        let retry = Retry::after(&source, compile_errors)
            .filter(|_| compile_errors.is_empty() || self.language == Cpp)?;
        Some(match self.language {
            Python => python::build(&source, self.recording),
            Java => java::build(&source, self.recording),
            Cpp | C => c::build(&source, self.language, &retry, self.recording),
        })
    }

    /// Returns what is needed to read the traces of a recorded copy.
    pub fn source_map(&self) -> SourceMap {
        let (source, follows_path) =
            (clean(&self.source), self.recording.is_some_and(|limits| limits.follows_path));
        let tokens = Tokens::new(&source, self.language == Python);
        SourceMap {
            sites: if self.language == Python {
                Vec::new()
            } else {
                instrument(&source, self.language, follows_path).sites
            },
            numbers: tokens
                .all
                .iter()
                .filter_map(|token| token.text.replace('_', "").parse::<f64>().ok())
                .map(|number| number as u32)
                .collect(),
        }
    }

    /// If the compile errors come from a limit of the page's compiler and not from the program, returns a message that
    /// says so.
    pub fn page_limit(&self, compile_errors: &[String]) -> Option<Phrase> {
        let messages = c::retry::most_informative(compile_errors);
        c::retry::page_limit(messages, self.language == Cpp).filter(|_| matches!(self.language, Cpp | C))
    }

    /// Searches the compiler's warnings for a non-void C++ function without a `return`, and returns its line. That is
    /// undefined behaviour, so an optimised build may do anything.
    pub fn missing_return(&self, warnings: &str) -> Option<u32> {
        let signs = ["no return statement in function", "non-void function does not return a value ["];
        let warning = warnings.lines().find(|line| signs.iter().any(|sign| line.contains(sign)))?;
        self.explain(warning).1.filter(|_| self.language == Cpp)
    }

    /// Rewrites compiler messages or a traceback to use the author's own names. Also returns the line that they blame.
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
