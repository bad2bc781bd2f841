//! Rewrites `long` as `long long`. At the judges `long` has 64 bits, but in WebAssembly and on Windows it has 32.

use crate::program::tokens::{Kind, Tokens};

/// Whether `long` has fewer than 64 bits. Programs are compiled for the platform that this code itself runs on, both in
/// the page and at the command line.
pub const IS_NARROW: bool = size_of::<std::ffi::c_long>() < 8;

pub fn widen(tokens: &mut Tokens) {
    // If the program has none of these types, a `%ld` must be for a `size_t`, which is not widened.
    let has_wide_type = ["long", "int64_t", "uint64_t"].iter().any(|name| !tokens.find(name).is_empty());
    for at in 0..tokens.all.len() {
        let (before, text, after) = (tokens.text(at.wrapping_sub(1)), tokens.text(at), tokens.text(at + 1));
        let wide = match text {
            "long" if before != "long" && !matches!(after, "long" | "double") => "long long".into(),
            "LONG_MAX" | "LONG_MIN" | "ULONG_MAX" => text.replace("LONG", "LLONG"),
            "labs" => "llabs".into(),
            "atol" | "stol" | "stoul" | "strtol" | "strtoul" => format!("{text}l"),
            "__builtin_popcountl" | "__builtin_clzl" | "__builtin_ctzl" => format!("{text}l"),
            _ if is_long_integer(text) && before != "." => text.replace(['l', 'L'], "LL"),
            _ if tokens.all[at].kind == Kind::Literal && has_wide_type => with_wide_formats(text),
            _ => continue,
        };
        if wide != text {
            tokens.replace(at..at + 1, wide);
        }
    }
}

/// Whether a word is a `long` literal, such as `1L` or `0xffUL`.
fn is_long_integer(word: &str) -> bool {
    let number = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let is_integer = number.starts_with("0x") || number.parse::<u64>().is_ok();
    is_integer && word.matches(['l', 'L']).count() == 1
}

/// Rewrites formats such as `%ld` as `%lld`.
fn with_wide_formats(literal: &str) -> String {
    let widened = |piece: &str| {
        let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit() || "+-*".contains(letter));
        let is_long = ["ld", "li", "lu", "lx"].iter().any(|format| rest.starts_with(format));
        if is_long { piece.replacen('l', "ll", 1) } else { piece.into() }
    };
    let Some((start, formats)) = literal.split_once('%') else { return literal.into() };
    formats.split('%').fold(start.into(), |text, piece| format!("{text}%{}", widened(piece)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_long_is_widened() {
        let mut tokens = Tokens::new(
            r#"unsigned long a = 1UL << 40; long long b = 2LL + LONG_MAX; long double c = 1.5L; f("ld %3ld %lld %lf");"#,
            false,
        );
        widen(&mut tokens);
        assert_eq!(
            tokens.edited(),
            r#"unsigned long long a = 1ULL << 40; long long b = 2LL + LLONG_MAX; long double c = 1.5L; f("ld %3lld %lld %lf");"#
        );
    }
}
