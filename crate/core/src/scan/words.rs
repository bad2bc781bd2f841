//! Splits one line into words: numbers and turn letters in any spelling, brackets, and other text.

use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A number, perhaps with a turn letter attached, as in `3D`.
    Number {
        value: i32,
        letter: Option<Letter>,
        is_plain: bool,
    },
    Letter(Letter),
    Minus,
    /// A bracket, which ends a row as a line break does.
    Bracket,
    /// A comma, semicolon, quote or bar.
    Punctuation,
    Text,
}

/// A turn letter as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(pub char);

impl Letter {
    fn of(c: char) -> Option<Self> {
        matches!(narrow(c), 'D' | 'd' | 'L' | 'l' | 'R' | 'r').then_some(Self(c))
    }

    pub fn side(self) -> Side {
        if narrow(self.0).eq_ignore_ascii_case(&'L') { Side::Left } else { Side::Right }
    }

    pub fn is_r(self) -> bool {
        narrow(self.0).eq_ignore_ascii_case(&'R')
    }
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
pub fn split(line: &str) -> impl Iterator<Item = (usize, Word)> {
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
                if is_list_number { Word::Text } else { classify(&rest[..end]) }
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

fn classify(word: &str) -> Word {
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
    let letter = chars.next_if(|&c| Letter::of(c).is_some()).map(Letter);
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
