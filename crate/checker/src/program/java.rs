//! Rewrites a Java source as nested classes of our own class, so that its package and class names do not matter.
//!
//! One JVM runs all the cases. So the source is changed to call our runner in place of `System.exit`, and to check in
//! every loop whether its time is up, because Java cannot stop a thread from outside.

use std::ops::Range;

use super::instrument::instrument;
use super::tokens::{Kind, Tokens};
use super::{Build, ProgramLanguage};
use crate::recording::Limits;

pub(super) const RUNNER: &str = include_str!("runners/GridstepRunner.java");
pub(super) const RECORDER: &str = include_str!("runners/GridstepRecorder.java");
const SERVER: &str = include_str!("runners/GridstepServer.java");
/// The author's `main` is renamed to this, because otherwise an IDE would ask which `main` to run.
const MAIN: &str = "gridstepMain";
/// This is inserted before the body of every loop.
const TIME_CHECK: &str = " if (GridstepRunner.isOver) throw new GridstepRunner.Stop(); else ";
/// A non-ASCII letter in a name is replaced by this prefix and its hexadecimal code, because not every file system
/// accepts a class file with a Korean name.
const ESCAPE_PREFIX: &str = "$u";
/// The library classes that our runners and listings import, by package.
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

/// Arguments for `javac`. A short-lived JVM is faster without its optimising JIT compiler. The language is set to
/// English because we parse the messages.
pub const JAVAC_ARGUMENTS: &[&str] = &[
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-Duser.language=en",
    "-nowarn",
    "-proc:none",
    "-Xmaxerrs",
    "5",
    "-cp",
    ".",
];
/// Arguments for `java`. Classes are reloaded for each case, so they gain nothing from the optimising JIT compiler
/// either. A small young generation (`-Xmn`) stays in the processor's cache.
pub const JAVA_ARGUMENTS: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    "-Xmn16m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xmx1g",
    "-Djava.io.tmpdir=.",
    "-Djava.awt.headless=true",
    "-cp",
    ".",
    "GridstepServer",
];

pub fn build(source: &str, recording: Option<Limits>) -> Build {
    let source = recording.map_or(source.into(), |limits| with_recorder(source, limits));
    let trace = if recording.is_some() { "GridstepRecorder.take()" } else { "\"\"" };
    let files = [
        ("GridstepCheck.java", format!("{}}}\n", file_start(&source))),
        ("GridstepRunner.java", RUNNER.into()),
        ("GridstepServer.java", SERVER.replace("GRIDSTEP_TRACE", trace)),
    ];
    let recorder = recording.map(|limits| ("GridstepRecorder.java", limits.fill(RECORDER)));
    let files = files.into_iter().chain(recorder).map(|(name, text)| (name.into(), text)).collect();
    Build { files, arguments: Vec::new(), input_file: None }
}

pub(super) fn with_recorder(source: &str, limits: Limits) -> String {
    instrument(source, ProgramLanguage::Java, limits.follows_path).source
}

/// Returns the start of `GridstepCheck.java`, with the source inside the class `Yours`. The caller closes the outer
/// class.
pub(super) fn file_start(source: &str) -> String {
    let (imports, members) = wrap_in_class(source, "Yours");
    format!("{imports}public class GridstepCheck {{ {members}")
}

/// Rewrites the source in ASCII, and returns its imports and the rest wrapped in a class called `name`. When the two
/// are joined, every line keeps its number.
pub(super) fn wrap_in_class(source: &str, name: &str) -> (String, String) {
    const SEPARATOR: char = '\0';
    let mut tokens = Tokens::new(source, false);
    let body = drop_own_imports(&mut tokens);
    let main = main_class(&tokens, body);
    tokens.replace(body..body, format!("{SEPARATOR}static class {name} {{ "));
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
    // If the author imports `exit` statically, define our own in the wrapping class, where it hides the imported one.
    let imports_exit = ["static java . lang . System . *", "static java . lang . System . exit"]
        .iter()
        .any(|import| !tokens.find(import).is_empty());
    let exit =
        if imports_exit { "static void exit(int status) { GridstepRunner.exit(status); }" } else { "" };
    for arguments in file_arguments(&tokens) {
        tokens.replace(arguments, "GridstepRunner.inputFile()");
    }
    for at in loop_bodies(&tokens) {
        tokens.replace(at..at, TIME_CHECK);
    }
    for at in body..tokens.all.len() {
        if !tokens.text(at).is_ascii() {
            tokens.replace(at..at + 1, in_ascii(tokens.text(at), tokens.all[at].kind));
        }
    }
    tokens.drop_comments();
    let text = tokens.edited();
    let (imports, members) = text.split_once(SEPARATOR).unwrap_or_default();
    (imports.into(), format!("{members} {exit} static final String GRIDSTEP_MAIN = \"{main}\"; }}\n"))
}

/// Returns the first token of a class name, including a package such as `java.io.` if one is written before it.
fn with_package(tokens: &Tokens, class: usize) -> usize {
    class
        .checked_sub(4)
        .filter(|&start| tokens.text(start) == "java" && tokens.text(class - 1) == ".")
        .unwrap_or(class)
}

/// Finds each `new FileOutputStream(FileDescriptor.out)` or similar call, and pairs it with the runner's replacement.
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

/// Rewrites one of our own sources to use the full name of each library class, so that it needs no imports. In a kit
/// our imports would apply to the author's classes too, and would hide an import that they forgot.
pub(super) fn with_full_names(source: &str) -> String {
    let mut tokens = Tokens::new(source, false);
    for (package, classes) in LIBRARY_CLASSES {
        for at in classes.split_whitespace().flat_map(|class| tokens.find(class)).collect::<Vec<_>>() {
            if tokens.text(at.wrapping_sub(1)) != "." {
                tokens.replace(at..at, format!("{package}."));
            }
        }
    }
    tokens.edited()
}

/// Removes the `package` line and any imports from outside the JDK, which IDEs leave behind. Returns the index of the
/// first token after the imports.
fn drop_own_imports(tokens: &mut Tokens) -> usize {
    let mut start = 0;
    while matches!(tokens.text(start), "package" | "import" | ";") {
        let is_end = |&at: &usize| tokens.text(at) == ";";
        // A line without its semicolon is kept, so that the compiler reports it.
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

/// Returns the first token of each top-level type in the file.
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

/// Ranks the types that have a `main`. The fields are compared in order, and the least is chosen.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MainRank {
    is_not_public: bool,
    /// The judges run a class called `Main` or `Solution`.
    lacks_judges_name: bool,
}

/// Returns the name of the type that has `main`, as the JVM spells it after our wrapping class: `$Outer$Inner`.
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
    let classes = mains.map(around).min_by_key(|classes| MainRank {
        is_not_public: !is_public(classes),
        lacks_judges_name: !has_judges_name(classes),
    });
    classes
        .unwrap_or_default()
        .iter()
        .map(|&class| format!("${}", in_ascii(tokens.text(class + 1), Kind::Word)))
        .collect()
}

/// Finds the arguments of each call that opens a file for reading.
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

/// Returns the first token of each loop's body. A `while (…);` is skipped, because it may be the end of a `do` loop.
fn loop_bodies(tokens: &Tokens) -> Vec<usize> {
    let heads = [tokens.find("while ("), tokens.find("for (")].concat();
    let bodies =
        heads.into_iter().filter_map(|at| tokens.closing(at + 1)).chain(tokens.find("do")).map(|at| at + 1);
    bodies.filter(|&at| tokens.text(at) != ";").collect()
}

fn in_ascii(text: &str, kind: Kind) -> String {
    let prefix = if kind == Kind::Word { ESCAPE_PREFIX } else { "\\u" };
    let unit = |unit: u16| {
        u8::try_from(unit)
            .ok()
            .filter(u8::is_ascii)
            .map_or_else(|| format!("{prefix}{unit:04x}"), |byte| char::from(byte).into())
    };
    text.encode_utf16().map(unit).collect()
}

/// Cleans up compiler messages and stack traces: it undoes our changes to the source, and removes the runner's own
/// calls.
pub fn explain(messages: &str, source: &str) -> String {
    let mut kept = Vec::new();
    let mut lines = messages.lines();
    while let Some(line) = lines.next() {
        let is_call = line.trim_start().starts_with("at ");
        if is_call && !line.contains("Yours") || line.starts_with("Note: ") {
            continue;
        }
        kept.push(line);
        // The compiler quotes the rewritten line with a caret under it. Show the author's line in place of both.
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
    let mut parts = text.split(ESCAPE_PREFIX);
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |text, part| {
        let letter = part.get(..4).and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        letter.map_or_else(
            || format!("{text}{ESCAPE_PREFIX}{part}"),
            |letter| format!("{text}{letter}{}", &part[4..]),
        )
    })
}
