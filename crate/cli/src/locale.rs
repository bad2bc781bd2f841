//! Chooses between English and Korean for the output of `gridstep check`.

use std::sync::LazyLock;

use gridstep_core::Phrase;

use crate::error::CommandError;
use crate::messages::printable;

/// Returns `ko` if the user's locale is Korean, and otherwise `en`. The Unix locale variables also apply on Windows.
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

pub fn localized_error(en: &str, ko: &str) -> CommandError {
    CommandError::Message(printable(in_user_language(en, ko)))
}
