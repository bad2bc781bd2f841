//! A Java source as members of a class of ours, so that its package and its classes' names do not matter.
//!
//! One JVM runs all cases. So the source is changed to call the runner in place of `System.exit`, and to look
//! in each loop whether its time is up, since a thread can no longer be stopped from outside.

use std::ops::Range;

use super::Build;
use super::probes::with_limit;
use super::tokens::{Kind, Tokens};

pub(super) const RUNNER: &str = include_str!("runners/GridstepRunner.java");
pub(super) const PROBE: &str = include_str!("runners/GridstepProbe.java");
const SERVER: &str = include_str!("runners/GridstepServer.java");
/// An IDE would ask which `main` to run.
const MAIN: &str = "gridstepMain";
const TICK: &str = " if (GridstepRunner.isOver) throw new GridstepRunner.Stop(); else ";
/// Stands before the code of a letter in a name. Not every file system takes a class with a Korean name.
const LETTER: &str = "$u";

pub fn build(source: &str) -> Build {
    let files = [
        ("GridstepCheck.java", format!("{}}}\n", opened(source))),
        ("GridstepRunner.java", RUNNER.into()),
        ("GridstepProbe.java", with_limit(PROBE)),
        ("GridstepServer.java", SERVER.into()),
    ];
    Build {
        files: files.map(|(name, text)| (name.into(), text)).into(),
        arguments: Vec::new(),
        input_file: None,
    }
}

/// The start of `GridstepCheck.java`, with the source in the class `Yours`. The outer class is left open.
pub(super) fn opened(source: &str) -> String {
    let (imports, members) = nested(source, "Yours");
    format!("{imports}public class GridstepCheck {{ {members}")
}

/// The source in ASCII: its imports, and the rest as a class with this name. Together they keep its lines.
pub(super) fn nested(source: &str, name: &str) -> (String, String) {
    const SEAM: char = '\0';
    let mut tokens = Tokens::new(source, false);
    let body = drop_own_imports(&mut tokens);
    let main = main_class(&tokens, body);
    tokens.replace(body..body, format!("{SEAM}static class {name} {{ "));
    for start in declarations(&tokens, body) {
        tokens.replace(start..start, "static ");
    }
    for at in tokens.find("main (").into_iter().chain(tokens.find(": : main").into_iter().map(|at| at + 2)) {
        tokens.replace(at..at + 1, MAIN);
    }
    for (call, ours) in [
        ("System . exit", "GridstepRunner.exit"),
        ("System . setIn", "GridstepRunner.keepStream"),
        ("System . setOut", "GridstepRunner.keepStream"),
        ("Runtime . getRuntime ( ) . exit", "GridstepRunner.exit"),
        ("Runtime . getRuntime ( ) . halt", "GridstepRunner.exit"),
        ("new FileOutputStream ( FileDescriptor . out )", "System.out"),
    ] {
        for at in tokens.find(call) {
            tokens.replace(at..at + call.split(' ').count(), ours);
        }
    }
    for arguments in file_arguments(&tokens) {
        tokens.replace(arguments, "GridstepRunner.inputFile()");
    }
    for at in loop_bodies(&tokens) {
        tokens.replace(at..at, TICK);
    }
    for at in body..tokens.all.len() {
        if !tokens.text(at).is_ascii() {
            tokens.replace(at..at + 1, in_ascii(tokens.text(at), tokens.all[at].kind));
        }
    }
    tokens.drop_comments();
    let text = tokens.changed();
    let (imports, members) = text.split_once(SEAM).unwrap_or_default();
    (imports.into(), format!("{members} static final String GRIDSTEP_MAIN = \"{main}\"; }}\n"))
}

/// Drops the package, and imports from the author's other files, which IDEs leave behind. Returns what follows.
fn drop_own_imports(tokens: &mut Tokens) -> usize {
    let mut start = 0;
    while matches!(tokens.text(start), "package" | "import" | ";") {
        let is_end = |&at: &usize| tokens.text(at) == ";";
        // Without its semicolon the line stays, for the compiler to point at.
        let Some(end) =
            (start..tokens.all.len()).find(is_end).filter(|&end| tokens.line(end) == tokens.line(start))
        else {
            let line = tokens.line(start);
            start = (start..tokens.all.len()).find(|&at| tokens.line(at) > line).unwrap_or(tokens.all.len());
            continue;
        };
        let root = tokens.text(start + 1 + usize::from(tokens.text(start + 1) == "static"));
        if tokens.text(start) != "import" || !matches!(root, "java" | "javax") {
            tokens.replace(start..end + 1, "");
        }
        start = end + 1;
    }
    start
}

/// The first token of each type that the file declares.
fn declarations(tokens: &Tokens, mut start: usize) -> Vec<usize> {
    let (mut starts, mut at) = (Vec::new(), start);
    while at < tokens.all.len() {
        let end = tokens.closing(at).unwrap_or(tokens.all.len());
        if tokens.text(at) == "{" {
            starts.push(start);
        }
        if matches!(tokens.text(at), "{" | ";") {
            start = end + 1;
        }
        at = end + 1;
    }
    starts
}

/// The class with `main`, as the JVM names it within ours. Of several, a public one.
fn main_class(tokens: &Tokens, body: usize) -> String {
    let around = |main: usize| -> Vec<usize> {
        let holds = |&class: &usize| {
            let open = (class..main).find(|&at| tokens.text(at) == "{");
            tokens.text(class.wrapping_sub(1)) != "."
                && open.and_then(|open| tokens.closing(open)) > Some(main)
        };
        tokens.find("class").into_iter().filter(|&class| class >= body).filter(holds).collect()
    };
    let is_public = |classes: &Vec<usize>| {
        classes
            .first()
            .is_some_and(|&class| (class.saturating_sub(2)..class).any(|at| tokens.text(at) == "public"))
    };
    let classes =
        tokens.find("void main (").into_iter().map(around).min_by_key(|classes| !is_public(classes));
    classes
        .unwrap_or_default()
        .iter()
        .map(|&class| format!("${}", in_ascii(tokens.text(class + 1), Kind::Word)))
        .collect()
}

/// What is handed to each call that opens a file to read.
fn file_arguments(tokens: &Tokens) -> Vec<Range<usize>> {
    let calls =
        ["FileInputStream (", "FileReader (", "new File (", "io . File (", "Paths . get (", "Path . of ("];
    let opens = calls
        .iter()
        .flat_map(|call| tokens.find(call).into_iter().map(|at| at + call.split(' ').count() - 1));
    opens
        .filter_map(|open| Some(open + 1..tokens.closing(open)?))
        .filter(|inside| !inside.is_empty())
        .collect()
}

pub fn local_file_line(source: &str) -> Option<u32> {
    let tokens = Tokens::new(source, false);
    let places = file_arguments(&tokens).into_iter().map(|inside| inside.start);
    let written = tokens.find("FileOutputStream (").into_iter().map(|at| at + 2);
    let places = places.chain(written).chain(tokens.find("System . setIn"));
    places.filter(|&at| tokens.text(at) != "FileDescriptor").min().map(|at| tokens.line(at))
}

/// The first token of each loop's body. A `while (…);` may be the end of a `do`, and is left alone.
fn loop_bodies(tokens: &Tokens) -> Vec<usize> {
    let heads = [tokens.find("while ("), tokens.find("for (")].concat();
    let bodies =
        heads.into_iter().filter_map(|at| tokens.closing(at + 1)).chain(tokens.find("do")).map(|at| at + 1);
    bodies.filter(|&at| tokens.text(at) != ";").collect()
}

fn in_ascii(text: &str, kind: Kind) -> String {
    let prefix = if kind == Kind::Word { LETTER } else { "\\u" };
    let unit = |unit: u16| {
        u8::try_from(unit)
            .ok()
            .filter(u8::is_ascii)
            .map_or_else(|| format!("{prefix}{unit:04x}"), |byte| char::from(byte).into())
    };
    text.encode_utf16().map(unit).collect()
}

/// Messages without what was added to the source, and without the runner's own calls.
pub fn explain(messages: &str, source: &str) -> String {
    let mut kept = Vec::new();
    let mut lines = messages.lines();
    while let Some(line) = lines.next() {
        let is_call = line.trim_start().starts_with("at ");
        if is_call && !line.contains("Yours") || line.starts_with("Note: ") {
            continue;
        }
        kept.push(line);
        // The compiler shows the line as it got it, and a caret under it.
        let number = line
            .strip_prefix("GridstepCheck.java:")
            .and_then(|rest| rest.split_once(':')?.0.parse::<usize>().ok());
        if let Some(number) = number {
            lines.nth(1);
            kept.extend(source.lines().nth(number.saturating_sub(1)));
        }
    }
    let ours = ["GridstepCheck$Yours$", "GridstepCheck.Yours.", "Yours."];
    let text = ours.iter().fold(kept.join("\n"), |text, name| text.replace(name, "")).replace(MAIN, "main");
    let mut parts = text.split(LETTER);
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |text, part| {
        let letter = part.get(..4).and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        letter
            .map_or_else(|| format!("{text}{LETTER}{part}"), |letter| format!("{text}{letter}{}", &part[4..]))
    })
}
