//! Splits one line into words: numbers and letters in any spelling, brackets, and other text.

use super::GameNote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A number, perhaps with a letter attached, as in `3D`.
    Number {
        value: i32,
        letter: Option<FoundLetter>,
        is_plain: bool,
    },
    Letter(FoundLetter),
    Minus,
    /// A bracket, which ends a row as a line break does.
    Bracket,
    /// A comma, semicolon, quote or bar.
    Punctuation,
    Text,
}

/// A letter that is a value in some game's input. It may also be written in lower case or in full width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    pub written: char,
    /// The letter that the judge writes for it.
    pub meaning: char,
    /// What to tell the user if this is not the judge's own letter.
    pub note: Option<&'static GameNote>,
}

/// A letter as it was found in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoundLetter {
    pub letter: &'static Letter,
    pub is_plain: bool,
}

fn find_letter(c: char, letters: &'static [Letter]) -> Option<FoundLetter> {
    let letter = letters.iter().find(|letter| letter.written == narrow(c).to_ascii_uppercase())?;
    Some(FoundLetter { letter, is_plain: c == letter.meaning })
}

/// The ASCII character that a full-width or typographic one stands for.
pub fn narrow(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '−' | '‐'..='—' | '﹣' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '、' => ',',
        _ => c,
    }
}

pub fn is_space(c: char) -> bool {
    // Besides white space: zero-width marks from web pages, a byte order mark, and DOS's end of file.
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

fn is_punctuation(c: char) -> bool {
    matches!(narrow(c), ',' | ';' | '|' | '"' | '\'' | '`')
}

/// The length in bytes of the word that `text` starts with; at least one character, if there is one.
pub fn length(text: &str) -> usize {
    let ends_word = |&(at, c): &(usize, char)| {
        let starts_comment = c == '#' || c == '/' && matches!(text.as_bytes().get(at + 1), Some(b'/' | b'*'));
        is_space(c)
            || is_punctuation(c)
            || starts_comment
            || matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '\\')
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
}

/// The words of a line, each with its offset in it.
pub fn split(line: &str, letters: &'static [Letter]) -> impl Iterator<Item = (usize, Word)> {
    let (mut next, mut in_parentheses, mut after_value) = (0, false, false);
    std::iter::from_fn(move || {
        // Most words of a large input are one digit between spaces.
        if let [b' ', digit @ b'0'..=b'9', b' ', ..] = line.as_bytes()[next..] {
            (next, after_value) = (next + 2, true);
            return Some((
                next - 1,
                Word::Number { value: (digit - b'0').into(), letter: None, is_plain: true },
            ));
        }
        let rest = line[next..].trim_start_matches(is_space);
        let start = line.len() - rest.len();
        let first = rest.chars().next()?;
        let mut end = first.len_utf8();
        let word = match first {
            '[' | ']' | '{' | '}' => Word::Bracket,
            // This is a line break as it is written inside a string in source code.
            '\\' if rest.starts_with("\\n") => {
                end = 2;
                Word::Bracket
            }
            '\\' if rest.starts_with("\\r") || rest.starts_with("\\t") => {
                end = 2;
                Word::Punctuation
            }
            // `(3, 4)` is a pair, but in `6 (size)` a remark begins.
            '(' if !after_value => Word::Bracket,
            ')' if in_parentheses => Word::Bracket,
            _ if is_punctuation(first) => Word::Punctuation,
            _ => {
                end = length(rest);
                let is_list_number = !in_parentheses && rest[end..].starts_with(')');
                if is_list_number { Word::Text } else { classify(&rest[..end], letters) }
            }
        };
        if word == Word::Bracket {
            (in_parentheses, after_value) = (first == '(', false);
        } else if word != Word::Punctuation {
            after_value = true;
        }
        next = start + end;
        Some((start, word))
    })
}

fn classify(word: &str, letters: &'static [Letter]) -> Word {
    let mut chars = word.chars().peekable();
    let sign = chars.next_if(|&c| matches!(narrow(c), '-' | '+')).map(narrow);
    let mut value: Option<i32> = None;
    while let Some(digit) = chars.next_if(|&c| narrow(c).is_ascii_digit()) {
        // A huge number stays huge, and is refused as out of range.
        value = Some(value.unwrap_or(0).saturating_mul(10).saturating_add(narrow(digit) as i32 - '0' as i32));
    }
    let mut is_plain = word.is_ascii() && sign != Some('+');
    if value.is_some() && chars.next_if_eq(&'.').is_some() {
        // Spreadsheets and numpy write whole numbers as `3.0`.
        if std::iter::from_fn(|| chars.next_if_eq(&'0')).count() == 0 {
            return Word::Text;
        }
        is_plain = false;
    }
    let letter = chars.next_if(|&c| find_letter(c, letters).is_some()).and_then(|c| find_letter(c, letters));
    match (sign, value, letter) {
        _ if chars.next().is_some() => Word::Text,
        (_, Some(value), _) => {
            let value = if sign == Some('-') { -value } else { value };
            Word::Number { value, letter, is_plain: is_plain && letter.is_none() }
        }
        (None, None, Some(letter)) => Word::Letter(letter),
        (Some('-'), None, None) => Word::Minus,
        _ => Word::Text,
    }
}
