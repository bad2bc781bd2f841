//! Joins a Java or Python program of several files into one source, which is then treated like any other.
//!
//! The main file comes first, so its lines keep their numbers. The others follow it, each under a comment with its name.

mod java;

use std::collections::{BTreeSet, HashMap, HashSet};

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
    /// The indices of the files that it needs.
    pub others: Vec<usize>,
    pub source: String,
    pub has_main: bool,
}

/// How a file is connected to others.
struct Connections {
    has_main: bool,
    /// The classes, or the module, for which another file may need this one.
    offers: Vec<String>,
    /// The words that may name a class or a module in another file.
    wants: BTreeSet<String>,
    declares: HashSet<String>,
}

/// The indices of the files that offer each name.
type Offering<'a> = HashMap<&'a String, Vec<usize>>;

/// Returns a program for each file that no other needs.
pub fn programs_among(files: &[ProjectFile]) -> Vec<Joined> {
    let connections: Vec<_> = files.iter().map(Connections::of).collect();
    let mut offering = Offering::new();
    for (file, name) in
        (0..).zip(&connections).flat_map(|(file, each)| each.offers.iter().map(move |name| (file, name)))
    {
        offering.entry(name).or_default().push(file);
    }
    let needed: Vec<_> =
        (0..files.len()).map(|main| needed_by(main, files, &connections, &offering)).collect();
    // Of two files that need each other, the one with a `main` is the program, or else the first.
    let rank = |file: usize| (!connections[file].has_main, file);
    let is_part_of = |file: usize, main: usize| {
        (!needed[file].contains(&main) || rank(main) < rank(file))
            && (connections[main].has_main || !connections[file].has_main)
    };
    let parts_of = |main: usize| needed[main].iter().filter(move |&&file| is_part_of(file, main));
    let parts: HashSet<_> = (0..files.len()).flat_map(parts_of).collect();
    let is_program = |file: &usize| !files[*file].path.ends_with("__init__.py") && !parts.contains(file);
    let joined = |main: usize| {
        let others: Vec<_> = needed[main].iter().map(|&index| &files[index]).collect();
        let source = match files[main].language {
            _ if others.is_empty() => files[main].source.into(),
            Python => join_python(&files[main], &others),
            _ => java::join(&files[main], &others),
        };
        Joined { main, others: needed[main].clone(), source, has_main: connections[main].has_main }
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
            has_main: has_main(file, &tokens),
            offers: Vec::new(),
            wants: BTreeSet::new(),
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
            if java::TYPE_KEYWORDS.contains(&before) {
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

pub fn reads_input(python: &str) -> bool {
    ["input(", "input (", "stdin", "open("].iter().any(|sign| python.contains(sign))
}

/// Any Python file can be run, but a file of tests only imports the program.
fn has_main(file: &ProjectFile, tokens: &Tokens) -> bool {
    let is_named_as_test = file.own_name().starts_with("test") || file.own_name().ends_with("_test");
    match file.language {
        Python => !is_named_as_test || reads_input(file.source) && !file.source.contains("def test_"),
        _ => !tokens.find("main (").is_empty(),
    }
}

/// Lists the files that one needs, directly or through others. Of several that offer a name, the nearest is taken.
fn needed_by(
    main: usize,
    files: &[ProjectFile],
    connections: &[Connections],
    offering: &Offering,
) -> Vec<usize> {
    let (mut found, own) = (vec![main], &files[main]);
    let folder = own.folder();
    let is_in_reach = |&&file: &&usize| {
        files[file].language == own.language
            && (own.language != Python || files[file].stem().starts_with(folder))
    };
    let nearness = |&&file: &&usize| {
        files[file].path.bytes().zip(folder.bytes()).take_while(|(one, other)| one == other).count()
    };
    let mut searched = 0;
    while let Some(&wanting) = found.get(searched) {
        for name in &connections[wanting].wants {
            let Some(offers) = offering.get(name) else { continue };
            if found.iter().any(|&file| connections[file].declares.contains(name)) {
                continue;
            }
            let in_reach = offers.iter().rev().filter(|file| !found.contains(file)).filter(is_in_reach);
            // Python's packages may each have a module of this name.
            let needed: Vec<usize> = match own.language {
                Python => in_reach.copied().collect(),
                _ => in_reach.max_by_key(nearness).copied().into_iter().collect(),
            };
            found.extend(needed);
        }
        searched += 1;
    }
    found.split_off(1)
}

fn join_python(main: &ProjectFile, others: &[&ProjectFile]) -> String {
    let module = |file: &&ProjectFile| {
        let name = file.stem()[main.folder().len()..].replace('/', ".");
        format!("\n\n{MODULE_MARK}{name}\n{}\n", clean(file.source).trim_end())
    };
    format!("{}\n{}", clean(main.source).trim_end(), others.iter().map(module).collect::<String>())
}
