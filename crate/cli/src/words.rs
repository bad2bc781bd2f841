//! The core's problems and notes for a terminal.

use std::path::Path;

use gridstep_core::Problem;
use gridstep_core::scan::{Note, visible};
use gridstep_games::GameId;

/// The problem, and what to do about it on a command line. `text` is the offending text, if there is any.
pub fn problem(problem: &Problem, text: &str) -> String {
    let advice = match problem {
        Problem::EitherGame { rivals } | Problem::NeedsGame { rivals } => {
            format!("; say which with {}", rivals.names.map(|name| format!("--game {name}")).join(" or "))
        }
        Problem::AnswerOrSize => format!("; write `ans: {text}`, or remove it"),
        Problem::NotALink => {
            // Two examples show the form, however many games there are.
            let [one, other, ..] = GameId::ALL.map(GameId::name);
            format!(", which has #{one}/1/… or #{other}/1/… in it")
        }
        Problem::LinkNewer => "; update to open it".into(),
        _ => String::new(),
    };
    printable(&format!("{}{advice}", problem.clause(text).en))
}

pub fn note(note: &Note) -> String {
    format!("{}: {}", if note.remark.is_warning() { "warning" } else { "note" }, printable(&note.clause().en))
}

pub fn printable(line: &str) -> String {
    line.chars().map(visible).collect()
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
