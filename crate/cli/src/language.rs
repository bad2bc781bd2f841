//! A check speaks the user's language.

use std::sync::LazyLock;

use gridstep_core::Phrase;

use crate::error::CommandError;
use crate::words::printable;

/// In Korean where that is the user's language. The variables of Unix are heeded on Windows too.
pub fn in_user_language<'a>(en: &'a str, ko: &'a str) -> &'a str {
    static IS_KOREAN: LazyLock<bool> = LazyLock::new(|| {
        let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        set.or_else(sys_locale::get_locale)
            .is_some_and(|locale| locale.split(['_', '-', '.']).next() == Some("ko"))
    });
    if *IS_KOREAN { ko } else { en }
}

pub fn localize(phrase: &Phrase) -> &str {
    in_user_language(&phrase.en, &phrase.ko)
}

pub fn refused(en: &str, ko: &str) -> CommandError {
    CommandError::Refused(printable(in_user_language(en, ko)))
}
