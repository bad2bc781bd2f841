//! Finds the program in one file, whatever form the student has saved it in.

use gridstep_checker::program::project::reads_input;
use gridstep_checker::program::{MAX_SOURCE_BYTES, ProgramLanguage, clean, language_of};
use serde_json::Value;

use crate::Reason::{self, *};
use crate::names::split_extension;

/// A notebook also holds its outputs, so it may be far larger than its code.
const MAX_DOCUMENT_BYTES: u64 = 8_000_000;

const OTHER_LANGUAGES: [(&str, &str); 14] = [
    ("kt", "Kotlin"),
    ("js", "JavaScript"),
    ("mjs", "JavaScript"),
    ("ts", "TypeScript"),
    ("cs", "C#"),
    ("go", "Go"),
    ("rs", "Rust"),
    ("swift", "Swift"),
    ("rb", "Ruby"),
    ("php", "PHP"),
    ("scala", "Scala"),
    ("dart", "Dart"),
    ("pas", "Pascal"),
    ("lua", "Lua"),
];
const OTHER_ARCHIVES: [&str; 9] = ["7z", "rar", "egg", "alz", "tar", "gz", "tgz", "xz", "bz2"];
/// Compilers, IDEs, archivers and tests leave files with these extensions and names.
const LEFTOVER_EXTENSIONS: [&str; 16] = [
    "class",
    "pyc",
    "o",
    "obj",
    "pdb",
    "iml",
    "xml",
    "gradle",
    "properties",
    "ini",
    "db",
    "in",
    "out",
    "csv",
    "json",
    "log",
];
const LEFTOVER_NAMES: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "venv",
    "node_modules",
    "site-packages",
    "module-info.java",
    "package-info.java",
];

#[derive(Clone, Debug)]
pub enum Content {
    Program {
        source: String,
        language: ProgramLanguage,
    },
    Skipped(Reason),
    /// It is nobody's work, but it shows that its folder exists.
    Leftover,
}

/// What a file's name says about it.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Source,
    Text,
    Markdown,
    Notebook,
    Zip,
}

pub fn is_leftover(name: &str) -> bool {
    name.is_empty()
        || name.starts_with('.')
        || LEFTOVER_NAMES.contains(&name)
        || name.ends_with(" feedback.html")
}

impl Format {
    /// If the file need not be read, the error says what it is.
    pub fn of(name: &str, size: u64) -> Result<Self, Content> {
        let extension = split_extension(name).1.to_lowercase();
        let skipped = |reason| Err(Content::Skipped(reason));
        let (format, most, too_large) = match &extension[..] {
            _ if is_leftover(name) || LEFTOVER_EXTENSIONS.contains(&&*extension) => {
                return Err(Content::Leftover);
            }
            // In UTF-16 a source has twice as many bytes.
            _ if ProgramLanguage::of_file(name).is_some() => {
                (Self::Source, 2 * MAX_SOURCE_BYTES as u64, SourceTooLarge)
            }
            "zip" => (Self::Zip, crate::limits::MAX_ZIP_BYTES, ZipTooLarge),
            "ipynb" => (Self::Notebook, MAX_DOCUMENT_BYTES, SourceTooLarge),
            "md" | "markdown" => (Self::Markdown, MAX_DOCUMENT_BYTES, TextTooLarge),
            "" | "txt" => (Self::Text, MAX_DOCUMENT_BYTES, TextTooLarge),
            _ if OTHER_ARCHIVES.contains(&&*extension) => return skipped(OtherArchive),
            _ => {
                let other = OTHER_LANGUAGES.iter().find(|known| known.0 == extension);
                return skipped(other.map_or(OtherFormat, |known| OtherLanguage(known.1)));
            }
        };
        if size > most { skipped(too_large) } else { Ok(format) }
    }

    pub fn content(self, name: &str, text: &str) -> Content {
        let found = match self {
            _ if clean(text).trim().is_empty() => Err(Empty),
            Self::Source if text.len() > MAX_SOURCE_BYTES => Err(SourceTooLarge),
            Self::Source => language_of(name, text).map(|language| (text.into(), language)).ok_or(NoProgram),
            Self::Notebook => in_notebook(text),
            Self::Markdown => in_markdown(text),
            _ if text.contains('\0') => Err(NoProgram),
            // A program that is copied from a chat may still have its fence.
            _ if text.contains("```") => in_markdown(text),
            _ => in_text(text),
        };
        found.map_or_else(Content::Skipped, |(source, language)| Content::Program { source, language })
    }
}

type Found = Result<(String, ProgramLanguage), Reason>;

fn in_text(text: &str) -> Found {
    if text.len() > MAX_SOURCE_BYTES {
        return Err(TextTooLarge);
    }
    // A note can look like Python, and a few lines of code are no program.
    let is_whole = |language: &ProgramLanguage| match language {
        ProgramLanguage::Python => reads_input(text),
        _ => text.contains("main"),
    };
    language_of("", text).filter(is_whole).map(|language| (text.into(), language)).ok_or(NoProgram)
}

fn in_markdown(text: &str) -> Found {
    let text = clean(text);
    let lines: Vec<_> = text.lines().collect();
    let is_fence = |line: &&str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    if !lines.iter().any(is_fence) {
        return in_text(&text);
    }
    let mut programs =
        lines.split(is_fence).skip(1).step_by(2).filter_map(|block| in_text(&unindented(block)).ok());
    match (programs.next(), programs.next()) {
        (Some(only), None) => Ok(only),
        (None, _) => Err(NoProgram),
        _ => Err(SeveralCodeBlocks),
    }
}

/// A block inside a list is indented as a whole.
fn unindented(lines: &[&str]) -> String {
    let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let common = lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    lines.iter().flat_map(|line| [line.get(common..).unwrap_or_default(), "\n"]).collect()
}

/// Joins the code cells. The lines that only Jupyter understands become comments.
fn in_notebook(text: &str) -> Found {
    let notebook: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| Unreadable)?;
    let cells =
        notebook["cells"].as_array().ok_or(Unreadable)?.iter().filter(|cell| cell["cell_type"] == "code");
    let code_of = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_string(),
    };
    let cells: Vec<_> = cells.map(code_of).collect();
    // Two cells that each read and print are two tries or two problems, and would fail if they were run in a row.
    if cells.iter().filter(|cell| reads_input(cell) && cell.contains("print(")).count() > 1 {
        return Err(SeveralCodeBlocks);
    }
    let code = cells.join("\n");
    let comment_mark = |line: &str| if line.starts_with(['%', '!']) { "# " } else { "" };
    let source: String = code.lines().flat_map(|line| [comment_mark(line), line, "\n"]).collect();
    match source.len() {
        _ if source.trim().is_empty() => Err(Empty),
        ..=MAX_SOURCE_BYTES => {
            let language = language_of("", &source).unwrap_or(ProgramLanguage::Python);
            Ok((source, language))
        }
        _ => Err(SourceTooLarge),
    }
}
