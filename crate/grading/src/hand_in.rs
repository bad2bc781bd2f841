//! Divides a class's files among its students.
//!
//! A name that a learning platform has given comes first. Otherwise each folder is a student, and so is each file beside
//! the folders.

use gridstep_checker::program::project::{ProjectFile, programs_among};
use gridstep_checker::program::{Code, GameClue, ProgramLanguage};
use gridstep_core::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::content::{Content, is_leftover};
use crate::files::{Entry, Found};
use crate::names::{
    Labelled, is_build_folder, is_general, is_note, split_extension, student_in, without_general_words,
};
use crate::{Reason, Row};

/// A folder with more programs than this for one problem is taken for a group of students, and not for one student's
/// versions.
const MAX_VERSIONS: usize = 3;
/// Students are looked for at most this many folders deep. A name in a zip file can have thousands.
const MAX_DEPTH: usize = 20;

/// All that one student has handed in.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandIn {
    pub student: String,
    /// Of several programs for one problem, the last is preferred.
    pub programs: Vec<ProgramFile>,
    /// The student's only row, if there is no program.
    pub skipped: Option<Row>,
    /// If there is one, these say which further sources cannot be checked.
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProgramFile {
    /// The path as the user knows it.
    pub file: String,
    /// A program of several files is joined into one source.
    pub code: Code,
    pub clue: GameClue,
}

/// An entry with its position among all, and with its path as the student made it.
#[derive(Clone)]
struct StudentFile<'a> {
    position: usize,
    entry: &'a Entry,
    path: String,
}

/// Each hand-in with the position of its first file, and the platform's id for the student.
type Collected = Vec<(usize, String, HandIn)>;

pub fn hand_ins(entries: Vec<Entry>) -> Vec<HandIn> {
    let (mut labelled, mut others, mut all) = (Vec::new(), Vec::new(), Collected::new());
    let shared_folders = shared_folder_count(&entries);
    for (position, entry) in entries.iter().enumerate() {
        let mut file = StudentFile { position, entry, path: path_of(&entry.found, &entry.found.parts) };
        let mut parts = entry.found.parts.iter().take_while(|part| !is_leftover(part)).enumerate();
        match parts
            .find_map(|(depth, part)| Some((depth, Labelled::by_platform(part, depth < shared_folders)?)))
        {
            Some((depth, label)) => {
                file.rename(depth, &label);
                labelled.push((label, file));
            }
            None => others.push(file),
        }
    }
    add_labelled(labelled, &mut all);
    add_folder(others, 0, &mut all);
    all.sort_by_key(|(position, ..)| *position);
    let is_shared =
        |id: &str, student: &str| all.iter().any(|other| other.2.student == student && other.1 != id);
    let with_distinct_name = |(_, id, hand_in): &(usize, String, HandIn)| match !id.is_empty()
        && is_shared(id, &hand_in.student)
    {
        true => hand_in.clone().renamed(format!("{} ({id})", hand_in.student)),
        false => hand_in.clone(),
    };
    all.iter().map(with_distinct_name).collect()
}

/// Counts the folders, one inside the other, that hold all files.
fn shared_folder_count(entries: &[Entry]) -> usize {
    let mut files = entries.iter().filter(|entry| !matches!(entry.content, Content::Leftover));
    let Some((_, first)) = files.next().and_then(|entry| entry.found.parts.split_last()) else { return 0 };
    let shared =
        |entry: &Entry| first.iter().zip(&entry.found.parts).take_while(|(one, other)| one == other).count();
    files.map(shared).min().unwrap_or(first.len())
}

/// Puts `parts` in place of the file's own. The folders above them stay, because they may name the problem.
fn path_of(found: &Found, parts: &[String]) -> String {
    let own_count = found.parts.iter().filter(|part| !part.is_empty()).count();
    let shown: Vec<_> = found.shown.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
    let above = shown[..shown.len().saturating_sub(own_count)].iter().copied();
    above.chain(parts.iter().map(String::as_str)).collect::<Vec<_>>().join("/")
}

impl StudentFile<'_> {
    /// Takes a platform's label out of the path, where its numbers could pass for a problem's.
    fn rename(&mut self, depth: usize, label: &Labelled) {
        let mut parts = self.entry.found.parts.clone();
        parts[depth].clone_from(&label.own_name);
        self.path = path_of(&self.entry.found, &parts);
    }

    fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn reason(&self) -> Option<Reason> {
        if let Content::Skipped(reason) = self.entry.content { Some(reason) } else { None }
    }

    fn is_program(&self) -> bool {
        matches!(self.entry.content, Content::Program { .. })
    }
}

/// Groups items by a key, in the order in which the keys first appear.
fn grouped<Key: PartialEq, Item>(items: impl IntoIterator<Item = (Key, Item)>) -> Vec<(Key, Vec<Item>)> {
    let mut groups: Vec<(Key, Vec<Item>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().rfind(|group| group.0 == key) {
            Some(group) => group.1.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

fn add_labelled(files: Vec<(Labelled, StudentFile)>, all: &mut Collected) {
    for ((student, id), files) in
        grouped(files.into_iter().map(|(label, file)| ((label.student, label.id), file)))
    {
        all.push((files[0].position, id, HandIn::of(student, &files)));
    }
}

/// `files` are all in one folder, which is not a student's. `depth` is the number of folders in their paths up to it.
fn add_folder(files: Vec<StudentFile>, depth: usize, all: &mut Collected) {
    let (inner, mut loose): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| file.entry.found.parts.len() > depth + 1);
    loose.retain(|file| !matches!(file.entry.content, Content::Leftover));
    let mut folders = grouped(inner.into_iter().map(|file| (&file.entry.found.parts[depth][..], file)));
    folders.retain(|(name, files)| {
        !is_leftover(name) && (!is_build_folder(name) || files.iter().any(StudentFile::is_program))
    });

    let names: Vec<_> = loose
        .iter()
        .map(|file| file.entry.found.name())
        .chain(folders.iter().map(|folder| folder.0))
        .collect();
    let mut labels = Labelled::by_classroom(&names).into_iter();
    let (mut labelled, mut unlabelled) = (Vec::new(), Vec::new());
    for (mut file, label) in loose.into_iter().zip(labels.by_ref()) {
        match label {
            Some(label) => {
                file.rename(depth, &label);
                labelled.push((label, file));
            }
            None => unlabelled.push(file),
        }
    }
    let is_wrapper =
        folders.len() == 1 && labelled.is_empty() && !unlabelled.iter().any(StudentFile::is_program);
    for ((name, files), label) in folders.into_iter().zip(labels) {
        let name = name.trim_end_matches(".zip");
        let hand_in = HandIn::of(without_general_words(name).into(), &files);
        let has_work = files.iter().any(|file| !matches!(file.entry.content, Content::Leftover));
        if has_work && depth < MAX_DEPTH && (is_wrapper || is_general(name) || hand_in.is_group()) {
            add_folder(files, depth + 1, all);
        } else if let Some(label) = label {
            labelled.extend(files.into_iter().map(|file| (label.clone(), file)));
        } else {
            all.push((files[0].position, String::new(), hand_in));
        }
    }
    add_labelled(labelled, all);
    add_loose(&unlabelled, all);
}

/// Each program is a student's, and so is each other file, unless it belongs to a program or to the assignment.
fn add_loose(files: &[StudentFile], all: &mut Collected) {
    let (programs, mut skipped) = programs_in(files);
    let stem = |file: &StudentFile| split_extension(file.name()).0.to_string();
    let stems: Vec<_> = programs.iter().map(|(file, ..)| stem(file)).collect();
    skipped.retain(|(file, reason)| {
        let is_source =
            ProgramLanguage::of_file(file.name()).is_some() || matches!(reason, Reason::OtherLanguage(_));
        is_source || files.len() == 1 || !is_note(file.name()) && !stems.contains(&stem(file))
    });
    for (file, program, _) in programs {
        all.push((file.position, String::new(), HandIn::of_program(student_in(&file.path), program)));
    }
    for (file, reason) in skipped {
        all.push((file.position, String::new(), HandIn::skipped(student_in(&file.path), file, reason)));
    }
}

/// A program's main file, the program, and whether it has a `main`.
type FoundProgram<'a> = (&'a StudentFile<'a>, ProgramFile, bool);

/// Returns the programs, and the files that cannot be checked.
fn programs_in<'a>(
    files: &'a [StudentFile<'a>],
) -> (Vec<FoundProgram<'a>>, Vec<(&'a StudentFile<'a>, Reason)>) {
    let project_file = |file: &'a StudentFile| match &file.entry.content {
        Content::Program { source, language } => {
            Some((file, ProjectFile { path: &file.path, source, language: *language }))
        }
        _ => None,
    };
    let (owners, sources): (Vec<_>, Vec<_>) = files.iter().filter_map(project_file).unzip();
    let mut skipped: Vec<_> = files.iter().filter_map(|file| Some((file, file.reason()?))).collect();
    let mut programs = Vec::new();
    for joined in programs_among(&sources) {
        let (file, language) = (owners[joined.main], sources[joined.main].language);
        let is_included =
            |other: &StudentFile| joined.source.contains(&format!("#include \"{}\"", other.name()));
        if matches!(language, ProgramLanguage::C | ProgramLanguage::Cpp) && files.iter().any(is_included) {
            skipped.push((file, Reason::SeveralCFiles));
            continue;
        }
        let clue = GameClue::of(&file.path, &joined.source, Some(language));
        let code = Code { name: file.name().into(), source: joined.source, language, recording: None };
        programs.push((
            file,
            ProgramFile { file: file.entry.found.shown.clone(), code, clue },
            joined.has_main,
        ));
    }
    (programs, skipped)
}

impl HandIn {
    /// Makes the hand-in of a single source, which is taken as it is.
    pub fn of_code(file: &str, code: Code) -> Self {
        let clue = GameClue::of(file, &code.source, Some(code.language));
        Self::of_program(student_in(file), ProgramFile { file: file.into(), code, clue })
    }

    fn of_program(student: String, program: ProgramFile) -> Self {
        Self { student, programs: vec![program], skipped: None, notes: Vec::new() }
    }

    fn of(student: String, files: &[StudentFile]) -> Self {
        let (mut programs, mut skipped) = programs_in(files);
        skipped.sort_by_key(|(_, reason)| *reason);
        let is_source = |reason: &Reason| *reason < Reason::SeveralCodeBlocks;
        // A source without a `main` is checked only if nothing else can be the student's program.
        if programs.iter().any(|(.., has_main)| *has_main)
            || skipped.iter().any(|(_, reason)| is_source(reason))
        {
            programs.retain(|(.., has_main)| *has_main);
        }
        if programs.is_empty() {
            let (file, reason) = skipped.first().copied().unwrap_or((&files[0], Reason::NothingHandedIn));
            return Self::skipped(student, file, reason);
        }
        programs.sort_by_key(|(file, ..)| {
            (ProgramLanguage::of_file(file.name()).is_some(), file.entry.found.modified)
        });
        let note = |(file, reason): &(&StudentFile, Reason)| {
            let reason = reason.sentence(file.name());
            phrase!("Not checked: {reason}", "검사하지 않음: {reason}", reason)
        };
        Self {
            student,
            programs: programs.into_iter().map(|(_, program, _)| program).collect(),
            skipped: None,
            notes: skipped
                .iter()
                .filter(|(_, reason)| is_source(reason))
                .take(MAX_VERSIONS)
                .map(note)
                .collect(),
        }
    }

    fn skipped(student: String, file: &StudentFile, reason: Reason) -> Self {
        let row = Row::without_program(&student, &file.entry.found.shown, file.name(), reason);
        Self { student, programs: Vec::new(), skipped: Some(row), notes: Vec::new() }
    }

    fn is_group(&self) -> bool {
        let by_game = grouped(self.programs.iter().map(|program| (program.clue.game(), ())));
        by_game.iter().any(|(_, programs)| programs.len() > MAX_VERSIONS)
    }

    fn renamed(self, student: String) -> Self {
        Self { skipped: self.skipped.map(|row| Row { student: student.clone(), ..row }), student, ..self }
    }
}
