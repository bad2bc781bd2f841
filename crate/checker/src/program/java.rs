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
/// Those that the runners and the listings import.
const LIBRARY_CLASSES: [(&str, &str); 2] = [
    (
        "java.io",
        "BufferedInputStream BufferedReader ByteArrayInputStream ByteArrayOutputStream File FileDescriptor \
        FileInputStream FileOutputStream FileWriter IOException InputStream InputStreamReader OutputStream \
        OutputStreamWriter PrintStream PrintWriter StreamTokenizer StringWriter UncheckedIOException Writer",
    ),
    (
        "java.util",
        "ArrayDeque ArrayList Arrays Base64 Deque HashMap List Map Scanner StringTokenizer TreeMap",
    ),
];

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
        ("FileDescriptor . in", "GridstepRunner.inputDescriptor()"),
    ] {
        for at in tokens.find(call).into_iter().filter(|&at| at >= body) {
            tokens.replace(with_package(&tokens, at)..at + call.split(' ').count(), ours);
        }
    }
    for (call, ours) in descriptor_writers(&tokens) {
        tokens.replace(call, ours);
    }
    // A member of the class around the author's hides what a static import brings.
    let imports_exit = ["static java . lang . System . *", "static java . lang . System . exit"]
        .iter()
        .any(|import| !tokens.find(import).is_empty());
    let exit =
        if imports_exit { "static void exit(int status) { GridstepRunner.exit(status); }" } else { "" };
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
    (imports.into(), format!("{members} {exit} static final String GRIDSTEP_MAIN = \"{main}\"; }}\n"))
}

/// Where the name of a class starts, if `java.io.` or the like is written before it.
fn with_package(tokens: &Tokens, class: usize) -> usize {
    class
        .checked_sub(4)
        .filter(|&start| tokens.text(start) == "java" && tokens.text(class - 1) == ".")
        .unwrap_or(class)
}

/// Each `new FileOutputStream(FileDescriptor.out)` and the like, and the runner's stream of the same type.
fn descriptor_writers(tokens: &Tokens) -> Vec<(Range<usize>, String)> {
    let mut writers = Vec::new();
    for stream in ["out", "err"] {
        for at in tokens.find(&format!("FileDescriptor . {stream} )")) {
            let class = with_package(tokens, at).saturating_sub(2);
            if let name @ ("FileOutputStream" | "FileWriter") = tokens.text(class) {
                let ours = format!("GridstepRunner.Redirected{name}(System.{stream})");
                writers.push((with_package(tokens, class)..at + 4, ours));
            }
        }
    }
    writers
}

/// One of our own sources with each class of the library under its full name, so that it needs no import.
/// In a kit our imports would serve the author's classes too, and hide one that they have forgotten.
pub(super) fn with_full_names(source: &str) -> String {
    let mut tokens = Tokens::new(source, false);
    for (package, classes) in LIBRARY_CLASSES {
        for at in classes.split_whitespace().flat_map(|class| tokens.find(class)).collect::<Vec<_>>() {
            if tokens.text(at.wrapping_sub(1)) != "." {
                tokens.replace(at..at, format!("{package}."));
            }
        }
    }
    tokens.changed()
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

/// The type with `main`, as the JVM names it within ours. Of several, a public one, or else one that a judge would run.
fn main_class(tokens: &Tokens, body: usize) -> String {
    let around = |main: usize| -> Vec<usize> {
        let holds = |&class: &usize| {
            let open = (class..main).find(|&at| tokens.text(at) == "{");
            tokens.text(class.wrapping_sub(1)) != "."
                && tokens.all.get(class + 1).is_some_and(|name| name.kind == Kind::Word)
                && open.and_then(|open| tokens.closing(open)) > Some(main)
        };
        let declares = |&at: &usize| matches!(tokens.text(at), "class" | "interface" | "enum" | "record");
        (body..main).filter(declares).filter(holds).collect()
    };
    let is_public = |classes: &Vec<usize>| {
        classes
            .first()
            .is_some_and(|&class| (class.saturating_sub(2)..class).any(|at| tokens.text(at) == "public"))
    };
    let has_judges_name = |classes: &Vec<usize>| {
        classes.last().is_some_and(|&class| matches!(tokens.text(class + 1), "Main" | "Solution"))
    };
    let takes_strings = |&main: &usize| {
        (main..tokens.closing(main + 2).unwrap_or(main)).any(|at| tokens.text(at) == "String")
    };
    let mains = tokens.find("void main (").into_iter().filter(takes_strings);
    let classes = mains.map(around).min_by_key(|classes| (!is_public(classes), !has_judges_name(classes)));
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
        .filter(|inside| !inside.is_empty() && !is_descriptor(tokens, inside.start))
        .collect()
}

fn is_descriptor(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at) == "FileDescriptor"
        || tokens.text(at) == "java" && tokens.text(at + 4) == "FileDescriptor"
}

pub fn local_file_line(source: &str) -> Option<u32> {
    let tokens = Tokens::new(source, false);
    let places = file_arguments(&tokens).into_iter().map(|inside| inside.start);
    let written = tokens.find("FileOutputStream (").into_iter().map(|at| at + 2);
    let places = places.chain(written).chain(tokens.find("System . setIn"));
    let is_standard = |at: usize| is_descriptor(&tokens, at) || tokens.text(at).starts_with("\"/dev/std");
    places.filter(|&at| !is_standard(at)).min().map(|at| tokens.line(at))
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
