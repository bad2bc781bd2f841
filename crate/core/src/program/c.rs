//! C and C++ as they are written in Visual Studio, for GCC and Clang.

use std::ops::Range;

use super::probes::with_limit;
use super::tokens::{Kind, Tokens};
use super::{Build, INPUT_FILE, ProgramLanguage};

/// Visual Studio's own functions. The sizes that they take after a `%c` are passed over.
/// MinGW declares them itself, which it must do before their names are taken.
const PRELUDE: &str = "\
#ifdef _WIN32
#include <stdio.h>
#else
#define __int64 long long
#endif
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#line 1
";

/// Only GCC has `bits/stdc++.h`. This has the part of it that such programs use.
const HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque \
    fstream functional iomanip iostream limits list map numeric queue set sstream stack string tuple unordered_map \
    unordered_set utility vector";

pub fn build(source: &str, language: ProgramLanguage) -> Build {
    let mut tokens = Tokens::new(source, false);
    let names = file_names(&tokens);
    for name in &names {
        tokens.replace(name.clone(), format!("\"{INPUT_FILE}\""));
    }
    for call in reopenings(&tokens) {
        tokens.replace(call, "(stdin ? 0 : 0)");
    }
    for pause in tokens.find("system ( \"pause\" )") {
        tokens.replace(pause..pause + 4, "0");
    }
    // A linker says this obscurely, and the page's not at all.
    let ending =
        if tokens.find("main").is_empty() { "\n#error there is no function named main\n" } else { "" };
    let is_probed = !tokens.find("gridstep_round").is_empty() || source.contains("GRIDSTEP_");
    let probes = if is_probed { with_limit(include_str!("runners/probes.h")) } else { String::new() };
    let all_headers = HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).collect();
    let dialect: &[&str] = match language {
        ProgramLanguage::C => &["-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int"],
        _ => &["-std=gnu++17", "-Wno-narrowing", "-Wno-register"],
    };
    let common = ["-Wreturn-type", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "."];
    Build {
        files: vec![
            (language.built_name().into(), format!("{probes}{PRELUDE}{}{ending}", tokens.changed())),
            ("bits/stdc++.h".into(), all_headers),
        ],
        arguments: dialect.iter().chain(&common).map(|&argument| argument.into()).collect(),
        input_file: (!names.is_empty()).then(|| INPUT_FILE.into()),
    }
}

/// Messages with the author's own line under each, in place of the compiler's picture of the changed one.
pub fn explain(messages: &str, source: &str) -> String {
    let is_picture = |line: &str| {
        line.split_once('|').is_some_and(|(margin, _)| margin.chars().all(|c| " +0123456789".contains(c)))
    };
    let quoted = |line: &str| {
        let number: usize = line.strip_prefix("main.")?.split(':').nth(1)?.parse().ok()?;
        source.lines().nth(number.checked_sub(1)?)
    };
    let kept = messages.lines().filter(|line| !is_picture(line));
    kept.flat_map(|line| [Some(line), quoted(line)]).flatten().collect::<Vec<_>>().join("\n")
}

/// Whole calls that point a standard stream at a file.
fn reopenings(tokens: &Tokens) -> Vec<Range<usize>> {
    let call = |at: usize| {
        let is_qualified = at >= 3 && tokens.text(at - 3) == "std" && tokens.text(at - 1) == ":";
        Some(if is_qualified { at - 3 } else { at }..tokens.closing(at + 1)? + 1)
    };
    ["freopen (", "freopen_s ("].iter().flat_map(|pattern| tokens.find(pattern)).filter_map(call).collect()
}

/// The literals that name a file to read.
fn file_names(tokens: &Tokens) -> Vec<Range<usize>> {
    let is_name = |&at: &usize| {
        let before = |back: usize| tokens.text(at.wrapping_sub(back));
        let is_stream = matches!(before(1), "(" | "{") && (before(3) == "ifstream" || before(2) == "open");
        let is_read = tokens.text(at + 1) == "," && tokens.text(at + 2).starts_with("\"r");
        tokens.all[at].kind == Kind::Literal
            && (is_stream || is_read && (before(2) == "fopen" || before(5) == "fopen_s"))
    };
    (0..tokens.all.len()).filter(is_name).map(|at| at..at + 1).collect()
}

/// One under an `#if` is taken to be off at the judge.
pub fn local_file_line(source: &str) -> Option<u32> {
    let tokens = Tokens::new(source, false);
    let count = |patterns: &[&str], end| {
        patterns.iter().flat_map(|each| tokens.find(each)).filter(|&at| at < end).count()
    };
    let is_open = |&at: &usize| count(&["# if", "# ifdef", "# ifndef"], at) == count(&["# endif"], at);
    let places = reopenings(&tokens).into_iter().chain(file_names(&tokens)).map(|range| range.start);
    places.filter(is_open).min().map(|at| tokens.line(at))
}
