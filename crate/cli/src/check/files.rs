//! Finds and reads the source files that the given paths refer to.

use std::io;
use std::path::{Path, PathBuf};

use gridstep_checker::program::{Code, MAX_SOURCE_BYTES, Program, ProgramLanguage, language_of};
use gridstep_games::GameId;
use walkdir::{DirEntry, WalkDir};

use crate::error::CommandError;
use crate::input::{decode, read_bytes};
use crate::locale::localized_error;
use crate::messages::printable_path;

pub struct Submission {
    /// The path as the user would type it, for the report.
    pub path: String,
    pub program: Program,
    /// Neither the source nor its answers showed which game it is for.
    pub is_guess: bool,
}

/// A source file whose game may not be known yet.
pub struct SourceFile {
    pub path: String,
    pub name: String,
    pub source: String,
    pub language: ProgramLanguage,
}

impl SourceFile {
    pub fn read(file: &Path) -> Result<Self, CommandError> {
        let (path, name) = (file.to_string_lossy().into_owned(), name_of(file));
        let source = decode(read_bytes(Some(file)).map_err(|error| unreadable(file, &error))?);
        let language = language_of(&name, &source).filter(|_| source.len() <= MAX_SOURCE_BYTES).ok_or_else(|| {
            localized_error(
                &format!("{path} is not a Java, Python, C or C++ source file of at most {MAX_SOURCE_BYTES} bytes; for other languages, use `gridstep hunt`"),
                &format!("{path}: {MAX_SOURCE_BYTES}바이트 이하의 Java, Python, C, C++ 소스가 아닙니다. 다른 언어는 `gridstep hunt`로 검사하세요"),
            )
        })?;
        Ok(Self { path, name, source, language })
    }

    pub fn code(&self) -> Code {
        Code {
            name: self.name.clone(),
            source: self.source.clone(),
            language: self.language,
            recording: None,
        }
    }

    pub fn program_for(&self, game: GameId) -> Program {
        Program { name: self.name.clone(), source: self.source.clone(), language: self.language, game }
    }
}

pub fn gather(paths: &[PathBuf]) -> Result<Vec<SourceFile>, CommandError> {
    let mut read = Vec::new();
    for path in paths {
        for file in sources(path)? {
            read.push(SourceFile::read(&file)?);
        }
    }
    Ok(read)
}

/// Rejects a `--csv` path that is a source file. Otherwise `--csv *.java` would overwrite the first student's work.
pub fn ensure_not_source(path: &Path) -> Result<(), CommandError> {
    let printable_path = printable_path(path);
    match ProgramLanguage::of_file(&name_of(path)) {
        None => Ok(()),
        Some(_) => Err(localized_error(
            &format!(
                "--csv would overwrite the source file {printable_path}; give it a name such as results.csv"
            ),
            &format!(
                "--csv가 소스 파일 {printable_path}을(를) 덮어쓰게 됩니다. results.csv 같은 이름을 지정하세요"
            ),
        )),
    }
}

/// Returns the path itself if it is a file. For a folder it returns the sources under it, skipping hidden files and
/// those that tools and archives leave behind.
fn sources(path: &Path) -> Result<Vec<PathBuf>, CommandError> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_wanted = |entry: &DirEntry| {
        let name = name_of(entry.path());
        let is_ignored = name.starts_with('.')
            || ["__MACOSX", "venv", "module-info.java", "__init__.py"].contains(&&*name);
        entry.depth() == 0 || !is_ignored
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let file = entry.map_err(|error| unreadable(path, &error.into()))?.into_path();
        if file.is_file() && ProgramLanguage::of_file(&name_of(&file)).is_some() {
            files.push(file);
        }
    }
    let printable_path = printable_path(path);
    Some(files).filter(|files| !files.is_empty()).ok_or_else(|| {
        localized_error(
            &format!("{printable_path} has no .java, .py, .c or .cpp file"),
            &format!("{printable_path} 폴더에 .java, .py, .c, .cpp 파일이 없습니다"),
        )
    })
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn unreadable(path: &Path, error: &io::Error) -> CommandError {
    let path = printable_path(path);
    localized_error(
        &format!("cannot read {path}: {error}"),
        &format!("{path}을(를) 읽을 수 없습니다: {error}"),
    )
}
