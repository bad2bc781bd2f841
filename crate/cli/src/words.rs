//! The core's problems and notes for a terminal.

use gridstep_core::scan::Note;
use gridstep_core::{GameId, Problem};

/// The problem, and what to do about it on a command line. `text` is the offending text, if there is any.
pub fn problem(problem: &Problem, text: &str) -> String {
    let any = |form: fn(&str) -> String| GameId::ALL.map(|game| form(game.name())).join(" or ");
    let advice = match problem {
        Problem::EitherGame { .. } | Problem::NeedsGame { .. } => {
            format!("; say which with {}", any(|name| format!("--game {name}")))
        }
        Problem::AnswerOrSize => format!("; write `ans: {text}`, or remove it"),
        Problem::NotALink => format!(", which has {} in it", any(|name| format!("#{name}/1/…"))),
        Problem::LinkNewer => "; update to open it".into(),
        _ => String::new(),
    };
    format!("{}{advice}", problem.clause(text).en)
}

pub fn note(note: &Note) -> String {
    format!("{}: {}", if note.remark.is_repair() { "warning" } else { "note" }, note.clause().en)
}
