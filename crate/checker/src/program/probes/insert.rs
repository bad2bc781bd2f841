//! Inserts the code of a probe, in the form that each language needs.

use super::find::FoundSite;
use crate::follow::site::SiteKind::*;
use crate::program::ProgramLanguage;
use crate::program::ProgramLanguage::*;
use crate::program::tokens::Tokens;

pub fn probe(tokens: &mut Tokens, language: ProgramLanguage, site: usize, found: &FoundSite) {
    let FoundSite { kind, array, parts, last } = found;
    let array = if array.is_empty() { "None".into() } else { tokens.joined(array.clone()) };
    let both = parts.iter().map(|part| tokens.joined(part.clone())).collect::<Vec<_>>().join(", ");
    let cell =
        parts.iter().fold(array.clone(), |cell, part| format!("{cell}[{}]", tokens.joined(part.clone())));
    let mut wrap = |part: usize, before: String, after: &str| {
        tokens.replace(parts[part].start..parts[part].start, before);
        tokens.append(parts[part].end - 1, after);
    };
    let access = if *kind == Write { "write" } else { "read" };
    match (language, kind) {
        (Python, Loop) => wrap(0, format!(" gridstep.each({site}, ("), "))"),
        (Python, Test) => wrap(0, format!(" gridstep.test({site}, {array}, "), ")"),
        (Python, Move) => tokens.append(*last, format!("; gridstep.test({site}, None, ({both}))")),
        (Python, _) if parts.len() == 1 => wrap(0, format!("gridstep.{access}_key({site}, {array}, ("), "))"),
        (Java, Loop) => {
            tokens.append(
                *last,
                format!(" if (GridstepProbe.round({site})) throw new GridstepRunner.Stop(); else "),
            );
        }
        (Java, Move) => tokens.append(*last, format!(" GridstepProbe.move({site}, {both});")),
        // Python and Java evaluate indices from left to right, so each index can be wrapped in a call that records it.
        (Python | Java, _) => {
            let probe = if language == Java { "GridstepProbe" } else { "gridstep" };
            wrap(0, format!("{probe}.row(("), "))");
            wrap(1, format!("{probe}.{access}({site}, {array}, ("), "))");
        }
        (C | Cpp, Loop) => tokens.append(*last, format!(" if (gridstep_round({site})) {{}} else ")),
        (C | Cpp, Move) => tokens.append(*last, format!(" GRIDSTEP_AT({site}, {both});")),
        (C | Cpp, Write) => tokens.append(*last, format!(", GRIDSTEP_SEE({site}, {both}, {cell})")),
        (C | Cpp, _) => wrap(0, format!("(GRIDSTEP_SEE({site}, {both}, {cell}), "), ")"),
    }
}
