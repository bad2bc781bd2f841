//! Adapts C and C++ programs, including those written for Visual Studio, so that both GCC and Clang compile them.
//!
//! This module edits tokens and reads compiler messages. It does not run the compiler, and knows nothing of the games.

mod long;
pub mod retry;

use std::ops::Range;

use super::instrument::{Instrumented, instrument};
use super::tokens::{Kind, Tokens};
use super::{Build, INPUT_FILE, ProgramLanguage};
use crate::recording::Limits;
use retry::Retry;

const PRELUDE: &str = include_str!("../runners/prelude.h");

/// Only GCC has `bits/stdc++.h`, so we supply our own. It includes these headers, which are all that most programs use.
const HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque \
    fstream functional iomanip iostream limits list map numeric queue set sstream stack string tuple unordered_map \
    unordered_set utility vector";
/// These headers are slow to compile, so they are added only after a build has failed on a missing name.
const RARER_HEADERS: &str = "any bit cfloat charconv chrono cinttypes compare complex concepts cstdarg forward_list \
    iterator memory numbers optional random ranges regex span string_view type_traits valarray variant";

pub fn build(source: &str, language: ProgramLanguage, retry: &Retry, recording: Option<Limits>) -> Build {
    let (recorder, source) =
        recording.map_or((String::new(), source.into()), |limits| with_recorder(source, language, limits));
    let mut tokens = Tokens::new(&source, false);
    let names = file_names(&tokens);
    for name in &names {
        tokens.replace(name.clone(), format!("\"{INPUT_FILE}\""));
    }
    for name in reopenings(&tokens).into_iter().chain(calls(&tokens, &["__gcd", "__lg"])) {
        let ours = format!("gridstep_{}", tokens.text(name.end - 1).trim_start_matches('_'));
        tokens.replace(name, ours);
    }
    for name in calls(&tokens, &["system"]) {
        if ["\"pause\"", "\"cls\""].contains(&&*tokens.text(name.end + 1).to_lowercase()) {
            tokens.replace(name.start..name.end + 3, "0");
        }
    }
    if let Some(main) = untyped_main(&tokens) {
        // This uses `signed` because such programs often define `int` as `long long`.
        tokens.replace(main..main, "signed ");
    }
    if long::IS_NARROW {
        long::widen(&mut tokens);
    }
    retry.change(&mut tokens);
    // A native linker reports a missing `main` obscurely, and the page's linker does not report it at all.
    let ending =
        if tokens.find("main").is_empty() { "\n#error there is no function named main\n" } else { "" };
    // Newer compilers reject some code that the judges' compilers only warn about.
    let dialect = match language {
        ProgramLanguage::C => vec![
            "-std=gnu11",
            "-Wno-implicit-function-declaration",
            "-Wno-implicit-int",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
        ],
        _ => [retry.arguments(), vec!["-Wno-narrowing", "-Wno-register"]].concat(),
    };
    let common = ["-Wreturn-type", "-Wno-error=parentheses", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "."];
    Build {
        files: vec![
            (language.built_name().into(), format!("{recorder}{PRELUDE}{}{ending}", tokens.edited())),
            ("bits/stdc++.h".into(), all_headers()),
        ],
        arguments: dialect.iter().chain(&common).map(|&argument| argument.into()).collect(),
        input_file: (!names.is_empty()).then(|| INPUT_FILE.into()),
    }
}

/// Returns the recorder's source, and the program's with the calls to it.
fn with_recorder(source: &str, language: ProgramLanguage, limits: Limits) -> (String, String) {
    let Instrumented { source, sites, has_pointers } = instrument(source, language, limits.follows_path);
    let recorder = limits
        .fill(include_str!("../runners/recorder.h"))
        .replace("GRIDSTEP_SITE_COUNT", &sites.len().to_string());
    (recorder.replace("GRIDSTEP_HAS_POINTERS", if has_pointers { "1" } else { "0" }), source)
}

fn all_headers() -> String {
    let includes = |names: &str| -> String {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        names.split(' ').map(include).collect()
    };
    format!("{}#ifdef GRIDSTEP_ALL_HEADERS\n{}#endif\n", includes(HEADERS), includes(RARER_HEADERS))
}

/// Finds a `main() {` without a return type. GCC accepts that in C++, but Clang does not.
fn untyped_main(tokens: &Tokens) -> Option<usize> {
    tokens.find("main (").into_iter().find(|&at| {
        let before = tokens.text(at.wrapping_sub(1));
        let starts_line = at == 0 || tokens.gap_before(at).contains('\n');
        let is_defined = tokens.closing(at + 1).is_some_and(|close| tokens.text(close + 1) == "{");
        is_defined
            && (starts_line && !matches!(before, "int" | "signed" | "void" | "int32_t") || before == ";")
    })
}

/// Returns the source line that a line of compiler output refers to.
fn message_line(message: &str) -> Option<u32> {
    message.strip_prefix("main.")?.split(':').nth(1)?.parse().ok()
}

/// Rewrites compiler messages to quote the author's own line, in place of the compiler's excerpt of the rewritten one.
pub fn explain(messages: &str, source: &str) -> String {
    let is_excerpt = |line: &str| {
        line.split_once('|').is_some_and(|(margin, _)| margin.chars().all(|c| " +0123456789".contains(c)))
    };
    let quoted = |line: &str| source.lines().nth((message_line(line)? as usize).checked_sub(1)?);
    let messages = messages.replace(retry::RENAMED, "");
    let kept = messages.lines().filter(|line| !is_excerpt(line));
    kept.flat_map(|line| [Some(line), quoted(line)]).flatten().collect::<Vec<_>>().join("\n")
}

/// Finds the function name in each call to one of these functions, including any `std::` before it.
fn calls(tokens: &Tokens, functions: &[&str]) -> Vec<Range<usize>> {
    let name = |at: usize| {
        let is_qualified = at >= 3 && tokens.text(at - 3) == "std" && tokens.text(at - 1) == ":";
        (if is_qualified { at - 3 } else { at })..at + 1
    };
    functions.iter().flat_map(|function| tokens.find(&format!("{function} ("))).map(name).collect()
}

/// Finds the calls that redirect a standard stream to a file.
fn reopenings(tokens: &Tokens) -> Vec<Range<usize>> {
    calls(tokens, &["freopen", "freopen_s"])
}

/// Finds the arguments that name a file to read.
fn file_names(tokens: &Tokens) -> Vec<Range<usize>> {
    let is_streams = |&at: &usize| {
        let before = |back: usize| tokens.text(at.wrapping_sub(back));
        tokens.all[at].kind == Kind::Literal
            && matches!(before(1), "(" | "{")
            && (before(3) == "ifstream" || before(2) == "open")
    };
    let next_comma = |start: usize| tokens.end_from(start, |at| tokens.text(at) == ",");
    let in_fopen = tokens.find("fopen (").into_iter().map(|at| at + 2);
    let in_fopen_s = tokens.find("fopen_s (").into_iter().map(|at| next_comma(at + 2) + 1);
    let opened = in_fopen.chain(in_fopen_s).map(|start| start..next_comma(start));
    let read = opened.filter(|name| tokens.text(name.end + 1).starts_with("\"r"));
    (0..tokens.all.len()).filter(is_streams).map(|at| at..at + 1).chain(read).collect()
}

/// Returns the first line that opens a local file. Code inside an `#if` is assumed to be switched off at the judge.
pub fn local_file_line(source: &str) -> Option<u32> {
    let tokens = Tokens::new(source, false);
    let count = |patterns: &[&str], end| {
        patterns.iter().flat_map(|each| tokens.find(each)).filter(|&at| at < end).count()
    };
    let is_open = |&at: &usize| count(&["# if", "# ifdef", "# ifndef"], at) == count(&["# endif"], at);
    let places = reopenings(&tokens).into_iter().chain(file_names(&tokens)).map(|range| range.start);
    places.filter(is_open).min().map(|at| tokens.line(at))
}
