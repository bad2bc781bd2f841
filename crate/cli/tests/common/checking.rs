//! Runs `gridstep check` on files that a test has made.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::gridstep;

pub fn folder(files: &[(&str, &[u8])]) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let path = folder.path().to_str().unwrap().into();
    (folder, path)
}

/// Checks these files. Returns the exit status, and the reports in the order of the file names.
pub fn check(files: &[(&str, &[u8])]) -> (i32, Vec<Value>) {
    let (folder, path) = folder(files);
    let result = gridstep(&["check", "--json", &path], "");
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        files.len(),
        "nothing is left beside the sources"
    );
    (result.status, serde_json::from_str(&result.out).expect(&result.err))
}

pub fn fields(reports: &[Value], names: &[&str]) -> Value {
    reports.iter().map(|report| names.iter().map(|name| report[name].clone()).collect::<Value>()).collect()
}
