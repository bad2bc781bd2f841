//! A file of the class, with its path as the student made it.

use crate::Reason;
use crate::content::Content;
use crate::files::{Entry, Found};
use crate::platforms::Labelled;

#[derive(Clone)]
pub struct StudentFile<'a> {
    /// Its index among all files of the class.
    pub position: usize,
    pub entry: &'a Entry,
    pub path: String,
}

impl<'a> StudentFile<'a> {
    pub fn new(position: usize, entry: &'a Entry) -> Self {
        Self { position, entry, path: path_of(&entry.found, &entry.found.parts) }
    }

    /// Takes a platform's label out of the path, where its numbers could pass for a problem's.
    pub fn rename(&mut self, depth: usize, label: &Labelled) {
        let mut parts = self.entry.found.parts.clone();
        parts[depth].clone_from(&label.own_name);
        self.path = path_of(&self.entry.found, &parts);
    }

    /// Returns the path of the folder that is `depth` levels below the one that the user has given.
    pub fn folder(&self, depth: usize) -> &str {
        self.path.rsplitn(self.entry.found.parts.len() - depth + 1, '/').last().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn reason(&self) -> Option<Reason> {
        if let Content::Skipped(reason) = self.entry.content { Some(reason) } else { None }
    }

    pub fn is_program(&self) -> bool {
        matches!(self.entry.content, Content::Program { .. })
    }
}

/// Puts `parts` in place of the file's own. The folders above them stay, because they may name the problem.
fn path_of(found: &Found, parts: &[String]) -> String {
    let own_count = found.parts.iter().filter(|part| !part.is_empty()).count();
    let shown: Vec<_> = found.shown.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
    let above = shown[..shown.len().saturating_sub(own_count)].iter().copied();
    above.chain(parts.iter().map(String::as_str)).collect::<Vec<_>>().join("/")
}
