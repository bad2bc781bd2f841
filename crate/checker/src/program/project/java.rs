//! Joins the files of a Java project.
//!
//! The joined classes are in no package, and Java cannot import from such classes. So the project's own packages are
//! taken out of the code, and a member that is imported statically gets its class's name before it.

use std::collections::{HashMap, HashSet};

use super::ProjectFile;
use crate::program::clean;
use crate::program::tokens::{Kind, Tokens};

pub const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];
/// After any other word, a name is being declared.
const WORDS_BEFORE_A_VALUE: [&str; 9] =
    ["return", "new", "else", "do", "throw", "case", "assert", "instanceof", "extends"];

/// The names of the members of each class in the project.
type Members<'a> = HashMap<&'a str, HashSet<&'a str>>;

/// The imports that only the other files have go at the start of the first line.
pub fn join(main: &ProjectFile, others: &[&ProjectFile]) -> String {
    let sources: Vec<_> = [main].iter().chain(others).map(|file| clean(file.source)).collect();
    let mut files: Vec<_> = sources.iter().map(|source| Tokens::new(source, false)).collect();
    let members: Members = files.iter().flat_map(members_by_class).collect();
    let packages: Vec<_> = files.iter().filter_map(package_of).collect();
    for tokens in &mut files {
        drop_packages(tokens, &packages, &members);
        name_imported_members(tokens, &members);
    }
    let (mut imports, mut joined) = (String::new(), format!("{}\n", files.remove(0).edited().trim_end()));
    for (file, mut tokens) in others.iter().zip(files) {
        let end = header_end(&tokens);
        for start in tokens.find("import").into_iter().filter(|&start| start < end) {
            let line = tokens.joined(start..statement_end(&tokens, start));
            if !joined.contains(&line) && !imports.contains(&line) {
                imports += &format!("{line} ");
            }
        }
        tokens.replace(0..end, "");
        joined +=
            &format!("\n// gridstep: this is the class {}\n{}\n", file.own_name(), tokens.edited().trim());
    }
    imports + &joined
}

/// Returns the token after the next semicolon.
fn statement_end(tokens: &Tokens, start: usize) -> usize {
    (tokens.end_from(start, |at| tokens.text(at) == ";") + 1).min(tokens.all.len())
}

/// Returns the first token after the package and the imports.
fn header_end(tokens: &Tokens) -> usize {
    let mut end = 0;
    while matches!(tokens.text(end), "package" | "import") {
        end = statement_end(tokens, end);
    }
    end
}

fn package_of<'a>(tokens: &Tokens<'a>) -> Option<Vec<&'a str>> {
    let name = (1..statement_end(tokens, 0).saturating_sub(1)).map(|at| tokens.text(at));
    (tokens.text(0) == "package").then(|| name.collect())
}

/// Turns `game.Board` into `Board`.
fn drop_packages(tokens: &mut Tokens, packages: &[Vec<&str>], members: &Members) {
    let start = header_end(tokens);
    for package in packages {
        for at in tokens.find(&format!("{} .", package.join(" "))) {
            let class = at + package.len() + 1;
            if at > start && tokens.text(at - 1) != "." && members.contains_key(tokens.text(class)) {
                tokens.replace(at..class, "");
            }
        }
    }
}

/// Turns `SIZE` into `Board.SIZE` after `import static game.Board.*`.
fn name_imported_members(tokens: &mut Tokens, members: &Members) {
    let code = header_end(tokens)..tokens.all.len();
    let is_declared = |&at: &usize| {
        let before = &tokens.all[at - 1];
        before.text == "]" || before.kind == Kind::Word && !WORDS_BEFORE_A_VALUE.contains(&before.text)
    };
    let own: HashSet<_> = code.clone().skip(1).filter(is_declared).map(|at| tokens.text(at)).collect();
    let mut classes = HashMap::new();
    for import in tokens.find("import static") {
        let end = statement_end(tokens, import);
        let [class, imported] = [4, 2].map(|back| tokens.text(end.wrapping_sub(back)));
        let names = members.get(class).into_iter().flatten().filter(|&&name| [name, "*"].contains(&imported));
        classes.extend(names.filter(|&name| !own.contains(name)).map(|&name| (name, class)));
    }
    for at in code {
        // Until Java 21, an enum's constant must stand alone after `case`.
        if let Some(class) = classes.get(tokens.text(at))
            && !matches!(tokens.text(at - 1), "." | "case")
        {
            tokens.replace(at..at, format!("{class}."));
        }
    }
}

/// Finds the fields, methods, constants and classes that each top-level class of a file declares.
fn members_by_class<'a>(tokens: &Tokens<'a>) -> Members<'a> {
    let (enclosing, mut members) = (tokens.enclosing(), Members::new());
    let (mut class, mut is_in_value) = ("", false);
    for (at, token) in tokens.all.iter().enumerate() {
        let before = tokens.text(at.wrapping_sub(1));
        let is_type = TYPE_KEYWORDS.contains(&before);
        match enclosing[at] {
            None if is_type => {
                class = token.text;
                members.insert(class, HashSet::new());
            }
            Some(open) if enclosing[open].is_none() => {
                is_in_value = token.text == "=" || is_in_value && !matches!(token.text, "," | ";");
                // The brackets of an array may follow its name.
                let after = (at + 1..).map(|at| tokens.text(at)).find(|text| !matches!(*text, "[" | "]"));
                let ends_name =
                    matches!(after, Some("=" | ";" | "," | "(" | "}")) && !matches!(before, "<" | "throws");
                if token.kind == Kind::Word && token.text != class && !is_in_value && (is_type || ends_name) {
                    members.entry(class).or_default().insert(token.text);
                }
            }
            _ => {}
        }
    }
    members
}
