//! Formats input errors and parser notes for a terminal.

use std::path::Path;

use gridstep_core::InputError;
use gridstep_core::scan::{Note, visible};
use gridstep_games::GameId;

/// Describes an error, with advice that suits the command line. `text` is the offending text, if there is any.
pub fn describe_error(kind: &InputError, text: &str) -> String {
    let advice = match kind {
        InputError::EitherGame { games } | InputError::NeedsGame { games } => {
            format!("; say which with {}", games.names.map(|name| format!("--game {name}")).join(" or "))
        }
        InputError::ReadsAs { games, .. } => {
            format!(
                "; say so with {}",
                games.iter().map(|name| format!("--game {name}")).collect::<Vec<_>>().join(" or ")
            )
        }
        InputError::AnswerOrSize => format!("; write `ans: {text}`, or remove it"),
        InputError::NotALink => {
            // Two examples are enough to show the form of a link, however many games there are.
            let [one, other, ..] = GameId::ALL.map(GameId::name);
            format!(", which has #{one}/1/… or #{other}/1/… in it")
        }
        InputError::LinkNewer => "; update to open it".into(),
        _ => String::new(),
    };
    printable(&format!("{}{advice}", kind.clause(text).en))
}

pub fn note(note: &Note) -> String {
    format!("{}: {}", if note.remark.is_warning() { "warning" } else { "note" }, printable(&note.clause().en))
}

/// Replaces control characters, so that text from a file or a program cannot send commands to the terminal.
pub fn printable(line: &str) -> String {
    line.chars().map(visible).collect()
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
