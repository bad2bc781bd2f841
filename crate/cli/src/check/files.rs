//! From paths to programs.

use std::io;
use std::path::{Path, PathBuf};

use gridstep_checker::program::{MAX_SOURCE_BYTES, Program, ProgramLanguage, game_of, language_of};
use gridstep_games::GameId;
use walkdir::{DirEntry, WalkDir};

use crate::error::CommandError;
use crate::input::{decode, read_bytes};
use crate::language::refused;
use crate::words::printable_path;

pub struct Submission {
    /// As the user would write it.
    pub path: String,
    pub program: Program,
}

/// A file that shows no game is taken to be for the one that most others are for.
pub fn gather(paths: &[PathBuf], game: Option<GameId>) -> Result<Vec<Submission>, CommandError> {
    let mut read = Vec::new();
    for path in paths {
        for file in sources(path)? {
            let (path, name) = (file.to_string_lossy().into_owned(), name_of(&file));
            let source = decode(read_bytes(Some(&file)).map_err(|error| unreadable(&file, &error))?);
            let language = language_of(&name, &source).filter(|_| source.len() <= MAX_SOURCE_BYTES).ok_or_else(|| {
                refused(
                    &format!("{path} is no Java, Python, C or C++ source of up to {MAX_SOURCE_BYTES} bytes; `gridstep hunt` runs any command"),
                    &format!("{path}: {MAX_SOURCE_BYTES}바이트 이하의 Java, Python, C, C++ 소스가 아닙니다. 다른 언어는 `gridstep hunt`로 검사하세요"),
                )
            })?;
            read.push((
                game.or_else(|| game_of(&name, &source, Some(language))),
                path,
                name,
                source,
                language,
            ));
        }
    }
    let count = |game: &GameId| read.iter().filter(|each| each.0 == Some(*game)).count();
    let commonest = GameId::ALL.into_iter().filter(|game| count(game) > 0).max_by_key(count);
    let submission = |(game, path, name, source, language): (Option<GameId>, String, _, _, _)| {
        let game = game.or(commonest).ok_or_else(|| {
            refused(
                &format!("cannot tell which game {path} is for; say which with --game"),
                &format!("{path}: 어느 게임의 코드인지 알 수 없습니다. --game으로 지정하세요"),
            )
        })?;
        Ok(Submission { path, program: Program { name, source, language, game } })
    };
    read.into_iter().map(submission).collect()
}

/// `--csv *.java` would make a table of the first student's work.
pub fn refuse_source(path: &Path) -> Result<(), CommandError> {
    let printable_path = printable_path(path);
    match ProgramLanguage::of_file(&name_of(path)) {
        None => Ok(()),
        Some(_) => Err(refused(
            &format!(
                "--csv would overwrite the source file {printable_path}; give it a name such as results.csv"
            ),
            &format!(
                "--csv가 소스 파일 {printable_path}을(를) 덮어쓰게 됩니다. results.csv 같은 이름을 지정하세요"
            ),
        )),
    }
}

/// A file itself, or the sources under a folder, without what tools and archives leave there.
fn sources(path: &Path) -> Result<Vec<PathBuf>, CommandError> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_wanted = |entry: &DirEntry| {
        let name = name_of(entry.path());
        let is_litter = name.starts_with('.')
            || ["__MACOSX", "venv", "module-info.java", "__init__.py"].contains(&&*name);
        entry.depth() == 0 || !is_litter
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
        refused(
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
    refused(&format!("cannot read {path}: {error}"), &format!("{path}을(를) 읽을 수 없습니다: {error}"))
}
