//! Joins a Java or Python program of several files into one source, which is then treated like any other.
//!
//! The main file comes first, so its lines keep their numbers. The others follow it, each under a comment with its name.

use std::collections::HashSet;

use super::ProgramLanguage::{self, *};
use super::clean;
use super::tokens::{Kind, Tokens};

/// The Python harness splits the source at these lines again.
pub(super) const MODULE_MARK: &str = "# gridstep: this is the module ";

pub struct ProjectFile<'a> {
    /// Its folders are separated by slashes.
    pub path: &'a str,
    pub source: &'a str,
    pub language: ProgramLanguage,
}

pub struct Joined {
    /// The index of the main file.
    pub main: usize,
    pub source: String,
    pub has_main: bool,
}

/// How a file is connected to others.
struct Connections {
    has_main: bool,
    /// The classes, or the module, for which another file may need this one.
    offers: Vec<String>,
    /// The words that may name a class or a module in another file.
    wants: HashSet<String>,
    declares: HashSet<String>,
}

/// Returns a program for each file that no other needs.
pub fn programs_among(files: &[ProjectFile]) -> Vec<Joined> {
    let connections: Vec<_> = files.iter().map(Connections::of).collect();
    let needed: Vec<_> = (0..files.len()).map(|main| needed_by(main, files, &connections)).collect();
    // Of two files that need each other, the one with a `main` is the program, or else the first.
    let rank = |file: usize| (!connections[file].has_main, file);
    let is_part_of = |file: usize, main: usize| {
        needed[main].contains(&file)
            && (!needed[file].contains(&main) || rank(main) < rank(file))
            && (connections[main].has_main || !connections[file].has_main)
    };
    let is_program = |&file: &usize| {
        !files[file].path.ends_with("__init__.py") && !(0..files.len()).any(|main| is_part_of(file, main))
    };
    let joined = |main: usize| {
        let others: Vec<_> = needed[main].iter().map(|&index| &files[index]).collect();
        let source = match files[main].language {
            _ if others.is_empty() => files[main].source.into(),
            Python => join_python(&files[main], &others),
            _ => join_java(&files[main], &others),
        };
        Joined { main, source, has_main: connections[main].has_main }
    };
    (0..files.len()).filter(is_program).map(joined).collect()
}

impl ProjectFile<'_> {
    fn folder(&self) -> &str {
        &self.path[..self.path.rfind('/').map_or(0, |slash| slash + 1)]
    }

    /// Returns the path without its extension, and without the `-1` that Canvas adds to a file that is handed in again.
    fn stem(&self) -> &str {
        let stem = self.path.rsplit_once('.').map_or(self.path, |(stem, _)| stem);
        let stem =
            stem.rsplit_once('-').filter(|(_, end)| end.parse::<u8>().is_ok()).map_or(stem, |(stem, _)| stem);
        stem.trim_end_matches("/__init__")
    }

    fn own_name(&self) -> &str {
        self.stem().rsplit('/').next().unwrap_or_default()
    }
}

impl Connections {
    fn of(file: &ProjectFile) -> Self {
        let source = clean(file.source);
        let tokens = Tokens::new(&source, file.language == Python);
        let mut connections = Self {
            has_main: file.language == Python || !tokens.find("main (").is_empty(),
            offers: Vec::new(),
            wants: HashSet::new(),
            declares: HashSet::new(),
        };
        match file.language {
            Python if file.path.ends_with(".py") => {
                let imports = source
                    .lines()
                    .filter(|line| matches!(line.split_whitespace().next(), Some("import" | "from")));
                let words = imports
                    .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
                connections.wants = words.map(String::from).collect();
                connections.offers.push(file.own_name().into());
            }
            Java => connections.add_java(file, &tokens),
            _ => {}
        }
        connections
    }

    fn add_java(&mut self, file: &ProjectFile, tokens: &Tokens) {
        let enclosing = tokens.enclosing();
        for (at, token) in tokens.all.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word) {
            let (name, before) = (token.text.to_string(), tokens.text(at.wrapping_sub(1)));
            if matches!(before, "class" | "interface" | "enum" | "record") {
                // The classes in another student's program are not on offer.
                let is_offered = enclosing[at].is_none() && (!self.has_main || name == file.own_name());
                self.offers.extend(is_offered.then(|| name.clone()));
                self.declares.insert(name);
            } else {
                self.wants.insert(name);
            }
        }
        for import in tokens.find("import java .") {
            self.declares
                .insert(tokens.text(tokens.end_from(import, |at| tokens.text(at) == ";") - 1).into());
        }
    }
}

/// Lists the files that one needs, directly or through others. Of several that offer a name, the nearest is taken.
fn needed_by(main: usize, files: &[ProjectFile], connections: &[Connections]) -> Vec<usize> {
    let (mut found, own) = (vec![main], &files[main]);
    loop {
        let is_missing = |name: &String| {
            found.iter().any(|&file| connections[file].wants.contains(name))
                && (own.language == Python
                    || !found.iter().any(|&file| connections[file].declares.contains(name)))
        };
        let is_needed = |&file: &usize| {
            let is_in_reach = own.language != Python || files[file].stem().starts_with(own.folder());
            files[file].language == own.language
                && is_in_reach
                && !found.contains(&file)
                && connections[file].offers.iter().any(is_missing)
        };
        let nearness = |&file: &usize| {
            files[file].path.bytes().zip(own.folder().bytes()).take_while(|(one, other)| one == other).count()
        };
        match (0..files.len()).rev().filter(is_needed).max_by_key(nearness) {
            Some(file) => found.push(file),
            None => return found.split_off(1),
        }
    }
}

fn join_python(main: &ProjectFile, others: &[&ProjectFile]) -> String {
    let module = |file: &&ProjectFile| {
        let name = file.stem()[main.folder().len()..].replace('/', ".");
        format!("\n\n{MODULE_MARK}{name}\n{}\n", clean(file.source).trim_end())
    };
    format!("{}\n{}", clean(main.source).trim_end(), others.iter().map(module).collect::<String>())
}

/// The imports that only the other files have go at the start of the first line.
fn join_java(main: &ProjectFile, others: &[&ProjectFile]) -> String {
    let (mut imports, mut joined) = (String::new(), format!("{}\n", clean(main.source).trim_end()));
    for file in others {
        let source = clean(file.source);
        let (mut tokens, mut start) = (Tokens::new(&source, false), 0);
        while matches!(tokens.text(start), "package" | "import") {
            let end = (tokens.end_from(start, |at| tokens.text(at) == ";") + 1).min(tokens.all.len());
            let line = tokens.joined(start..end);
            if tokens.text(start) == "import" && !joined.contains(&line) && !imports.contains(&line) {
                imports += &format!("{line} ");
            }
            tokens.replace(start..end, "");
            start = end;
        }
        joined +=
            &format!("\n// gridstep: this is the class {}\n{}\n", file.own_name(), tokens.edited().trim());
    }
    imports + &joined
}
