//! Words in both languages, for what the command line and the page both say.

use std::borrow::Cow;

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Phrase {
    pub en: Cow<'static, str>,
    pub ko: Cow<'static, str>,
}

/// A [`Phrase`] from two format strings. Each name after them is a phrase, taken in that string's language.
#[macro_export]
macro_rules! phrase {
    ($en:literal, $ko:literal $(, $inner:ident)*) => {
        $crate::Phrase {
            en: { $(let $inner = &$inner.en;)* format!($en).into() },
            ko: { $(let $inner = &$inner.ko;)* format!($ko).into() },
        }
    };
}

impl Phrase {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// An English clause, as a terminal prints it after `error:`, as a sentence for the page.
    pub fn into_sentence(self) -> Self {
        let mut en = String::new();
        let mut quotes = ['“', '”'];
        for (at, letter) in self.en.char_indices() {
            en.push(match letter {
                '`' => {
                    quotes.reverse();
                    quotes[1]
                }
                '\'' => '’',
                _ if at == 0 => letter.to_ascii_uppercase(),
                _ => letter,
            });
        }
        en.push('.');
        Self { en: en.into(), ..self }
    }
}

/// "1 case", "2 cases".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a search showed that nothing is better than what it found.
pub fn quality(is_optimal: bool) -> Phrase {
    if is_optimal {
        Phrase::new("optimal", "최적")
    } else {
        Phrase::new("best found", "최적이 아닐 수 있음")
    }
}
