//! What to change after a compiler has refused a program that a judge's g++ may take.
//!
//! The judges offer several standards of C++, and Clang's library is not GCC's: its headers bring other names along.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use gridstep_core::Phrase;

use super::message_line;
use crate::program::tokens::{Kind, Tokens};

/// Ends a name of the author's that has been moved out of the library's way.
pub const RENAMED: &str = "_gridstep";
/// What GCC's headers bring along, so that programs get by without asking for it.
const IMPLIED_HEADERS: &str = "stdio.h stdlib.h string.h limits.h algorithm functional string tuple";
/// Names that Clang's `<iostream>` or `<queue>` declares, and the headers that it takes with GCC.
const EARLY_NAMES: &[(&str, &str)] = &[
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
    /// It has no `std::size` or `std::data` to clash with the author's, and still has `gets`.
    Cpp14,
}

/// How a build differs from the first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Retry {
    standard: Standard,
    /// A name was missing.
    has_more_headers: bool,
    /// A name of the author's was the library's too.
    has_fewer_names: bool,
    renamed: BTreeSet<&'static str>,
    /// The lines of arrays such as `int seen[n][n] = {0}`, which only GCC takes.
    array_lines: BTreeSet<u32>,
}

impl Retry {
    /// `compile_errors` has the compiler's messages for each build so far. Nothing if no other is worth trying.
    pub fn after(source: &str, compile_errors: &[String]) -> Option<Self> {
        compile_errors.iter().try_fold(Self::default(), |retry, messages| retry.next(source, messages))
    }

    fn next(self, source: &str, messages: &str) -> Option<Self> {
        let says = |signs: &[&str]| signs.iter().any(|sign| messages.contains(sign));
        let mut next = self.clone();
        // These are Clang's words. What GCC refuses for such a reason, the judge refuses too.
        next.has_more_headers |=
            says(&["undeclared identifier", "unknown type name", "no template named", "no member named"]);
        next.has_fewer_names |= says(&["candidate found by name lookup", "' as different kind of symbol"]);
        next.renamed.extend(early_names(source, messages));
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

    /// For the compiler. Older ones know C++20 only as `2a`.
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

    pub fn change(&self, tokens: &mut Tokens) {
        for at in 0..tokens.all.len() {
            let (name, before) = (tokens.text(at), tokens.text(at.wrapping_sub(1)));
            let is_librarys =
                matches!(before, "." | ">") && tokens.text(at + 1) == "(" && is_member(tokens, at)
                    || tokens.text(at.wrapping_sub(3)) == "std" && before == ":";
            if self.renamed.contains(name) && !is_librarys {
                tokens.append(at, RENAMED);
            }
        }
        for at in tokens.find("[").into_iter().filter_map(|open| open.checked_sub(1)) {
            if tokens.all[at].kind == Kind::Word && self.array_lines.contains(&tokens.line(at)) {
                self.fill_array(tokens, at);
            }
        }
    }

    /// Turns `seen[n][n] = {0}` into `seen[n][n]` and a pointer, whose initial value fills it. With several values
    /// that are not 0, the declaration is left for the compiler to refuse.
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

/// The names that Clang finds in its library too, though the program has no header in which GCC would.
fn early_names(source: &str, messages: &str) -> Vec<&'static str> {
    let code: String = Tokens::new(source, false).all.iter().map(|token| token.text).collect();
    let includes = |header: &str| code.contains(&format!("#include<{header}>"));
    let clashes = |name: &&str| {
        messages.contains(&format!("candidate found by name lookup is 'std::{name}'"))
            || *name == "index" && messages.contains("redefinition of 'index' as different kind")
    };
    let not_included = EARLY_NAMES
        .iter()
        .filter(|(_, headers)| !includes("bits/stdc++.h") && !headers.split(' ').any(includes));
    not_included.flat_map(|(names, _)| names.split(' ')).filter(clashes).collect()
}

/// The messages of the build that got furthest, since the others may stop at what is no fault.
pub fn most_informative(compile_errors: &[String]) -> &str {
    let progress = |messages: &&String| {
        let errors: Vec<_> = messages.lines().filter(|line| line.contains("error:")).collect();
        let is_linked = messages.contains("undefined symbol") || messages.contains("undefined reference");
        (is_linked, errors.iter().find_map(|error| message_line(error)), Reverse(errors.len()))
    };
    // Of equal ones, this takes the earliest build.
    compile_errors.iter().rev().max_by_key(progress).map_or("", |messages| messages)
}

/// Says so if the first error is about something that g++ has and the page's Clang lacks.
pub fn page_limit(messages: &str, is_cpp: bool) -> Option<Phrase> {
    let error = messages.lines().find(|line| line.contains("error:"))?;
    let says = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    // At the judge `size_t` is `unsigned long`, and here the latter has been widened.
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
        "The page’s compiler does not support {en}{place}. That limit is ours, so there is no verdict.",
        "이 페이지의 컴파일러가 지원하지 않는 기능입니다: {ko}{korean_place}. gridstep의 한계이므로 채점하지 않았습니다."
    ))
}
