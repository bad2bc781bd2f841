//! The Java helper: one file that the user starts once, and through which the page then builds and runs Java programs.

use super::{INPUT_FILE, JAVA_ARGUMENTS, JAVAC_ARGUMENTS};
use crate::hunt::judge::{MAX_ERRORS, MAX_OUTPUT};

const HELPER: &str = include_str!("runners/GridstepHelper.java");

/// Returns the text of `GridstepHelper.java`, for the page at `origin`.
pub fn source(origin: &str, port: u16, secret: &str) -> String {
    // Nothing else can be in an origin, and so nothing can end the string or the comment that it is put into.
    let plain = |text: &str| {
        text.replace(|letter: char| !letter.is_ascii_alphanumeric() && !":/.-_[]".contains(letter), "")
    };
    [
        ("GRIDSTEP_ORIGIN", plain(origin)),
        ("GRIDSTEP_PORT", port.to_string()),
        ("GRIDSTEP_SECRET", plain(secret)),
        ("GRIDSTEP_JAVAC_ARGUMENTS", JAVAC_ARGUMENTS.join(" ")),
        ("GRIDSTEP_JAVA_ARGUMENTS", JAVA_ARGUMENTS.join(" ")),
        ("GRIDSTEP_INPUT_FILE", INPUT_FILE.into()),
        ("GRIDSTEP_MAX_OUTPUT", MAX_OUTPUT.to_string()),
        ("GRIDSTEP_MAX_ERRORS", MAX_ERRORS.to_string()),
    ]
    .iter()
    .fold(HELPER.into(), |text: String, (name, value)| text.replace(name, value))
}
