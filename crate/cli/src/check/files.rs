//! Finds and reads the files that the given paths refer to.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use gridstep_checker::program::{Code, MAX_SOURCE_BYTES, ProgramLanguage, language_of};
use gridstep_grading::{Files, Found, HandIn, ProgramFile};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::error::CommandError;
use crate::input::{decode, read_bytes};
use crate::locale::localized_error;
use crate::messages::printable_path;

/// Reads one source file, whatever its extension is.
pub fn read_code(file: &Path) -> Result<Code, CommandError> {
    let (path, name) = (file.to_string_lossy(), name_of(file));
    let source = decode(read_bytes(Some(file)).map_err(|error| unreadable(file, &error))?);
    let language = language_of(&name, &source).filter(|_| source.len() <= MAX_SOURCE_BYTES).ok_or_else(|| {
        localized_error(
            &format!("{path} is not a Java, Python, C or C++ source file of at most {MAX_SOURCE_BYTES} bytes; for other languages, use `gridstep hunt`"),
            &format!("{path}: {MAX_SOURCE_BYTES}바이트 이하의 Java, Python, C, C++ 소스가 아닙니다. 다른 언어는 `gridstep hunt`로 검사하세요"),
        )
    })?;
    Ok(Code { name, source, language, recording: None })
}

/// Each folder is read as a class of its own, and so is each run of files.
pub fn gather(paths: &[PathBuf]) -> Result<Vec<HandIn>, CommandError> {
    if let [path] = paths
        && !path.is_dir()
        && !is_zip(path)
        && !found(path, [name_of(path)].into())?.is_worth_reading()
    {
        return Ok(vec![HandIn::of_code(&path.to_string_lossy(), read_code(path)?)]);
    }
    let mut hand_ins = Vec::new();
    for group in paths.chunk_by(|one, other| !one.is_dir() && !other.is_dir()) {
        let mut files = Files::new(&|text| decode(text.into()), &|name| composed(&decode(name.into())));
        for path in group {
            match path.is_dir() {
                true => add_folder(&mut files, path)?,
                false => files.add(found(path, [name_of(path)].into())?, || fs::read(path).ok()),
            }
        }
        let (own, path) = (files.hand_ins(), printable_path(&group[0]));
        if own.is_empty() {
            return Err(localized_error(
                &format!("{path} has no Java, Python, C or C++ program"),
                &format!("{path}에 Java, Python, C, C++ 코드가 없습니다"),
            ));
        }
        hand_ins.extend(own.into_iter().flat_map(|hand_in| apart_if_given(hand_in, group)));
    }
    Ok(hand_ins)
}

/// Someone who gives `ann.py` and `ann_v2.py` by name wants a row for each.
fn apart_if_given(hand_in: HandIn, paths: &[PathBuf]) -> Vec<HandIn> {
    let is_given = |program: &ProgramFile| paths.iter().any(|path| *path == Path::new(&program.file));
    if hand_in.is_from_platform || !hand_in.programs.iter().any(is_given) {
        return vec![hand_in];
    }
    let alone = |program: &ProgramFile| HandIn { programs: vec![program.clone()], ..hand_in.clone() };
    hand_in.programs.iter().map(alone).collect()
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// macOS writes a Korean syllable in a name as two or three letters.
fn composed(text: &str) -> String {
    text.nfc().collect()
}

fn found(path: &Path, parts: Vec<String>) -> Result<Found, CommandError> {
    let metadata = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    let modified =
        metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    let parts = parts.iter().map(|part| composed(part)).collect();
    Ok(Found {
        shown: path.to_string_lossy().into(),
        parts,
        size: metadata.len(),
        modified: modified.as_secs(),
    })
}

fn add_folder(files: &mut Files, folder: &Path) -> Result<(), CommandError> {
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let path = entry.map_err(|error| unreadable(folder, &error.into()))?.into_path();
        let inner = path.strip_prefix(folder).unwrap_or(&path);
        let mut parts: Vec<_> = inner.iter().map(|part| part.to_string_lossy().into()).collect();
        parts.extend(path.is_dir().then(String::new));
        // A pipe or a broken link is no file.
        if path.is_dir() || path.is_file() {
            files.add(found(&path, parts)?, || fs::read(&path).ok());
        }
    }
    Ok(())
}

/// Rejects a `--csv` path that is a source file. Otherwise `--csv *.java` would overwrite the first student's work.
pub fn ensure_not_source(path: &Path) -> Result<(), CommandError> {
    let printable_path = printable_path(path);
    match ProgramLanguage::of_file(&name_of(path)).is_some() || is_zip(path) {
        false => Ok(()),
        true => Err(localized_error(
            &format!(
                "--csv would overwrite the source file {printable_path}; give it a name such as results.csv"
            ),
            &format!(
                "--csv가 소스 파일 {printable_path}을(를) 덮어쓰게 됩니다. results.csv 같은 이름을 지정하세요"
            ),
        )),
    }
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
