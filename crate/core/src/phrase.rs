//! A text in English and Korean. The command and the page share these texts.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Phrase {
    pub en: Cow<'static, str>,
    pub ko: Cow<'static, str>,
}

/// Builds a [`Phrase`] from two format strings. Variables that are phrases themselves are listed after the strings, so
/// that each string gets them in its own language.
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

    /// Adds further sentences, leaving out any that is empty.
    pub fn followed_by(self, more: impl IntoIterator<Item = Self>) -> Self {
        let all: Vec<_> = std::iter::once(self).chain(more).filter(|each| !each.en.is_empty()).collect();
        let joined = |text: fn(&Self) -> &str| all.iter().map(text).collect::<Vec<_>>().join(" ").into();
        Self { en: joined(|each| &each.en), ko: joined(|each| &each.ko) }
    }

    /// Turns the command's style of message into the page's: a capital letter, curly quotes and a full stop.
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

/// Returns "1 case", "2 cases" and so on.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says whether a search proved that nothing is better than what it found.
pub fn quality(is_optimal: bool) -> Phrase {
    if is_optimal {
        Phrase::new("optimal", "최적")
    } else {
        Phrase::new("may not be optimal", "최적이 아닐 수 있음")
    }
}
