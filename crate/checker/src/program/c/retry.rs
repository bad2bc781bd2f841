//! Decides what to change when a compiler rejects a program that the judge's g++ may accept.
//!
//! The judges offer several C++ standards. Also, Clang's standard library is not GCC's, so the same headers declare
//! different names.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use gridstep_core::Phrase;

use super::message_line;
use crate::program::tokens::{Kind, Tokens};

/// This suffix is added to a name of the author's that clashes with one in the library.
pub const RENAMED: &str = "_gridstep";
/// GCC's headers include these indirectly, so programs compile there without including them.
const IMPLIED_HEADERS: &str = "stdio.h stdlib.h string.h limits.h algorithm functional string tuple";
/// Names that Clang declares with just `<iostream>` or `<queue>`, each with the headers that GCC needs to declare them.
const CLANG_ONLY_NAMES: &[(&str, &str)] = &[
    ("count find merge remove reverse rotate search sort unique", "algorithm"),
    ("array", "array functional"),
    ("apply", "tuple functional map"),
    ("bitset", "bitset"),
    ("ratio", "ratio chrono"),
    ("index", "cstring string.h"),
];
const INITIALISED_ARRAY: &str = "variable-sized object may not be initialized";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Standard {
    #[default]
    Cpp17,
    Cpp20,
    /// C++14 has no `std::size` or `std::data` to clash with the author's names, and it still has `gets`.
    Cpp14,
}

/// How a build differs from the first attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Retry {
    standard: Standard,
    /// More headers are included, because a name was missing.
    has_more_headers: bool,
    /// Clang's indirect includes are switched off, because a name of the author's clashed with the library.
    has_fewer_names: bool,
    renamed: BTreeSet<&'static str>,
    /// The lines that declare arrays such as `int seen[n][n] = {0}`, which only GCC accepts.
    array_lines: BTreeSet<u32>,
}

impl Retry {
    /// `compile_errors` has the compiler's messages for each build so far. Returns `None` if no other build is worth
    /// trying.
    pub fn after(source: &str, compile_errors: &[String]) -> Option<Self> {
        compile_errors.iter().try_fold(Self::default(), |retry, messages| retry.next(source, messages))
    }

    fn next(self, source: &str, messages: &str) -> Option<Self> {
        let says = |signs: &[&str]| signs.iter().any(|sign| messages.contains(sign));
        let mut next = self.clone();
        // These match only Clang's wording. If GCC rejects a program for such a reason, the judge rejects it too.
        next.has_more_headers |=
            says(&["undeclared identifier", "unknown type name", "no template named", "no member named"]);
        next.has_fewer_names |= says(&["candidate found by name lookup", "' as different kind of symbol"]);
        next.renamed.extend(clang_only_clashes(source, messages));
        next.array_lines.extend(
            messages.lines().filter(|line| line.contains(INITIALISED_ARRAY)).filter_map(message_line),
        );

        let has_clash = says(&["is ambiguous", "different kind of"]);
        if says(&["random_shuffle", "'gets'", "‘gets’"]) || has_clash && next == self {
            next.standard = Standard::Cpp14;
        } else if !has_clash && next.standard == Standard::Cpp17 {
            next.standard = Standard::Cpp20;
        }
        (next != self).then_some(next)
    }

    /// Returns the compiler arguments for this build. Older compilers know C++20 only as `2a`.
    pub fn arguments(&self) -> Vec<&'static str> {
        let mut arguments = vec![match self.standard {
            Standard::Cpp14 => "-std=gnu++14",
            Standard::Cpp17 => "-std=gnu++17",
            Standard::Cpp20 => "-std=gnu++2a",
        }];
        if self.has_fewer_names {
            arguments.push("-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES");
        }
        if self.has_more_headers {
            arguments.push("-DGRIDSTEP_ALL_HEADERS");
            arguments.extend(IMPLIED_HEADERS.split(' ').flat_map(|header| ["-include", header]));
        }
        arguments
    }

    /// Applies this build's changes to the source.
    pub fn change(&self, tokens: &mut Tokens) {
        for at in 0..tokens.all.len() {
            let (name, before) = (tokens.text(at), tokens.text(at.wrapping_sub(1)));
            let is_library_name =
                matches!(before, "." | ">") && tokens.text(at + 1) == "(" && is_member(tokens, at)
                    || tokens.text(at.wrapping_sub(3)) == "std" && before == ":";
            if self.renamed.contains(name) && !is_library_name {
                tokens.append(at, RENAMED);
            }
        }
        for at in tokens.find("[").into_iter().filter_map(|open| open.checked_sub(1)) {
            if tokens.all[at].kind == Kind::Word && self.array_lines.contains(&tokens.line(at)) {
                self.fill_array(tokens, at);
            }
        }
    }

    /// Rewrites `seen[n][n] = {0}` as `seen[n][n]` and a dummy pointer whose initialiser fills the array. If any value
    /// after the first is not zero, the declaration is left for the compiler to reject.
    fn fill_array(&self, tokens: &mut Tokens, name: usize) -> Option<()> {
        let mut end = name + 1;
        while tokens.text(end) == "[" {
            end = tokens.closing(end)? + 1;
        }
        let before = tokens.all.get(name.checked_sub(1)?)?;
        let is_declared =
            before.kind == Kind::Word && before.text != "else" || matches!(before.text, "," | ">");
        let open = end + usize::from(tokens.text(end) == "=");
        let close = tokens.closing(open).filter(|_| is_declared && tokens.text(open) == "{")?;
        let list: String = (open..close).map(|at| tokens.text(at)).collect();
        let list = list.replace(['{', '}'], "");
        let mut values = list.split(',');
        let first = values.next()?;
        if values.all(|value| matches!(value, "" | "0" | "false")) {
            let ending = if self.renamed.contains(tokens.text(name)) { RENAMED } else { "" };
            let (array, pointer) =
                (format!("{}{ending}", tokens.text(name)), format!("gridstep_array_{name}"));
            let value = if matches!(first, "" | "0") { String::new() } else { format!(", {first}") };
            let call = format!("gridstep_fill((decltype({pointer})){array}, sizeof {array}{value})");
            tokens.replace(end..close + 1, format!(", *{pointer} = {call}"));
        }
        Some(())
    }
}

/// Whether a name follows `.` or `->`.
fn is_member(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at.wrapping_sub(1)) == "." || tokens.text(at.wrapping_sub(2)) == "-"
}

/// Returns the author's names that clash with Clang's library, but would not clash with GCC's given the program's
/// headers.
fn clang_only_clashes(source: &str, messages: &str) -> Vec<&'static str> {
    let code: String = Tokens::new(source, false).all.iter().map(|token| token.text).collect();
    let includes = |header: &str| code.contains(&format!("#include<{header}>"));
    let clashes = |name: &&str| {
        messages.contains(&format!("candidate found by name lookup is 'std::{name}'"))
            || *name == "index" && messages.contains("redefinition of 'index' as different kind")
    };
    let not_included = CLANG_ONLY_NAMES
        .iter()
        .filter(|(_, headers)| !includes("bits/stdc++.h") && !headers.split(' ').any(includes));
    not_included.flat_map(|(names, _)| names.split(' ')).filter(clashes).collect()
}

/// How far a failed build got. The fields are compared in order, and greater is further.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BuildProgress {
    reached_linker: bool,
    first_error_line: Option<u32>,
    error_count: Reverse<usize>,
}

/// Returns the messages of the build that got furthest. The other builds may have stopped at code that is valid in
/// another standard.
pub fn most_informative(compile_errors: &[String]) -> &str {
    let progress = |messages: &&String| {
        let errors: Vec<_> = messages.lines().filter(|line| line.contains("error:")).collect();
        BuildProgress {
            reached_linker: messages.contains("undefined symbol") || messages.contains("undefined reference"),
            first_error_line: errors.iter().find_map(|error| message_line(error)),
            error_count: Reverse(errors.len()),
        }
    };
    // `max_by_key` takes the last of equal items, so reversing makes the earliest build win a tie.
    compile_errors.iter().rev().max_by_key(progress).map_or("", |messages| messages)
}

/// Returns an explanation if the first error is about a feature that g++ has and the page's Clang lacks.
pub fn page_limit(messages: &str, is_cpp: bool) -> Option<Phrase> {
    let error = messages.lines().find(|line| line.contains("error:"))?;
    let says = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    // At the judge `size_t` is the same type as `unsigned long`. Here they differ, because we widened `long`.
    let mixes_sizes = ["conflicting types for parameter", "'unsigned long long'", "'unsigned long'"]
        .iter()
        .all(|sign| messages.contains(sign));
    let (en, ko) = if says(&["with exceptions disabled", "undefined symbol: __cxa_"]) {
        ("try and throw", "try와 throw")
    } else if is_cpp && says(&[INITIALISED_ARRAY]) {
        ("initial values for an array whose size is a variable", "크기가 변수인 배열의 초깃값 지정")
    } else if says(&["no matching function"]) && mixes_sizes {
        ("a size_t of 64 bits", "64비트 size_t")
    } else if says(&["'ext/", "'bits/", "'tr1/", "intrin.h", "'_Find_", "identifier '__", "named '__"]) {
        ("GCC’s own headers and functions", "GCC 전용 헤더와 함수")
    } else if says(&["WASI", "wasm lacks", "Setjmp", "rlimit", "RLIMIT", "thread", "symbol: system"]) {
        ("threads and calls to the operating system", "스레드와 운영체제 호출")
    } else {
        return None;
    };
    let line = message_line(error);
    let [place, korean_place] =
        line.map(|line| [format!(" (line {line})"), format!("({line}번째 줄)")]).unwrap_or_default();
    Some(gridstep_core::phrase!(
        "The page’s compiler does not support {en}{place}. This is a limit of gridstep, so your program was not checked.",
        "이 페이지의 컴파일러가 지원하지 않는 기능입니다: {ko}{korean_place}. gridstep의 한계이므로 채점하지 않았습니다."
    ))
}
