//! Divides a class's files among its students.
//!
//! A name that a learning platform has given comes first. Otherwise each folder is a student, and so is each file beside
//! the folders.

use std::collections::HashSet;

use gridstep_checker::program::ProgramLanguage;

use crate::content::{Content, is_leftover};
use crate::files::Entry;
use crate::hand_in::{FoundProgram, programs_in};
use crate::names::{
    is_build_folder, is_general, is_note, is_section, is_version, split_extension, student_in,
    without_general_words, without_version,
};
use crate::platforms::Labelled;
use crate::student_file::StudentFile;
use crate::{HandIn, Reason};

/// A folder with more differently named programs than this for one problem is taken for a group of students, and
/// not for one student's versions.
const MAX_VERSIONS: usize = 3;
/// A folder with more sources than this is not tried as a single project, which for a whole class would take long.
const MAX_PROJECT_SOURCES: usize = 50;
/// Students are looked for at most this many folders deep. A name in a zip file can have thousands.
const MAX_DEPTH: usize = 20;

struct Student {
    /// The position of the student's first file.
    position: usize,
    /// The platform's id for the student, or else their section, or an empty string.
    id: String,
    hand_in: HandIn,
}

impl Student {
    fn without_id(first: &StudentFile, hand_in: HandIn) -> Self {
        Self { position: first.position, id: String::new(), hand_in }
    }
}

pub fn hand_ins(entries: Vec<Entry>) -> Vec<HandIn> {
    let (mut labelled, mut others, mut all) = (Vec::new(), Vec::new(), Vec::new());
    let names = entries.iter().flat_map(|entry| &entry.found.parts).map(String::as_str).collect();
    let labels = Labelled::by_platform(&names, shared_folders(&entries));
    for (position, entry) in entries.iter().enumerate() {
        let mut file = StudentFile::new(position, entry);
        let mut parts = entry.found.parts.iter().take_while(|part| !is_leftover(part)).enumerate();
        match parts.find_map(|(depth, part)| Some((depth, labels.get(&part[..])?))) {
            Some((depth, label)) => {
                file.rename(depth, label);
                labelled.push((label.clone(), file));
            }
            None => others.push(file),
        }
    }
    add_labelled(labelled, &mut all);
    add_folder(others, 0, &mut all);
    all.sort_by_key(|student| student.position);
    let with_distinct_name = |Student { id, hand_in, .. }: &Student| {
        let mut distinct = hand_in.clone();
        if !id.is_empty()
            && all.iter().any(|other| other.hand_in.student == hand_in.student && other.id != *id)
        {
            distinct.rename(format!("{} ({id})", hand_in.student));
        }
        distinct
    };
    all.iter().map(with_distinct_name).collect()
}

/// Returns the folders, one inside the other, that hold all files.
fn shared_folders(entries: &[Entry]) -> &[String] {
    let mut files = entries.iter().filter(|entry| !matches!(entry.content, Content::Leftover));
    let Some((_, first)) = files.next().and_then(|entry| entry.found.parts.split_last()) else { return &[] };
    let shared =
        |entry: &Entry| first.iter().zip(&entry.found.parts).take_while(|(one, other)| one == other).count();
    &first[..files.map(shared).min().unwrap_or(first.len())]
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

fn add_labelled(files: Vec<(Labelled, StudentFile)>, all: &mut Vec<Student>) {
    for ((student, id), files) in
        grouped(files.into_iter().map(|(label, file)| ((label.student, label.id), file)))
    {
        let hand_in = HandIn { is_from_platform: true, ..HandIn::of(student, &files) };
        all.push(Student { position: files[0].position, id, hand_in });
    }
}

/// `files` are all in one folder, which is not a student's. `depth` is the number of folders in their paths up to it.
fn add_folder(files: Vec<StudentFile>, depth: usize, all: &mut Vec<Student>) {
    if is_one_project(&files, depth) {
        let student = student_in(files[0].folder(depth));
        return all.push(Student::without_id(&files[0], HandIn::of(student, &files)));
    }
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
    let is_only_file = names.len() == 1;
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
        let has_work = files.iter().any(|file| !matches!(file.entry.content, Content::Leftover));
        if has_work
            && depth < MAX_DEPTH
            && (is_wrapper || is_general(name) || is_section(name) || is_group(&files, depth + 1))
        {
            let first = all.len();
            add_folder(files, depth + 1, all);
            if is_section(name) {
                all[first..]
                    .iter_mut()
                    .filter(|each| each.id.is_empty())
                    .for_each(|each| each.id = name.into());
            }
        } else if let Some(label) = label {
            labelled.extend(files.into_iter().map(|file| (label.clone(), file)));
        } else {
            all.push(Student::without_id(&files[0], HandIn::of(without_general_words(name).into(), &files)));
        }
    }
    add_labelled(labelled, all);
    add_loose(&unlabelled, is_only_file, all);
}

/// Each program is a student's, and so is each other file, unless it belongs to a program or to the assignment.
fn add_loose(files: &[StudentFile], is_only_file: bool, all: &mut Vec<Student>) {
    let (programs, mut skipped) = programs_in(files);
    let stem = |file: &StudentFile| split_extension(file.name()).0.to_string();
    let stems: Vec<_> = programs.iter().map(|found| stem(found.main)).collect();
    skipped.retain(|(file, reason)| {
        let is_source =
            ProgramLanguage::of_file(file.name()).is_some() || matches!(reason, Reason::OtherLanguage(_));
        is_source || is_only_file || !is_note(file.name()) && !stems.contains(&stem(file))
    });
    // `ann (1).py` is a version of `ann.py`. But without that file it may be another Ann's, and
    // `Main (1).java` may be anybody's.
    let first_name = |FoundProgram { main, .. }: &FoundProgram| {
        let (stem, extension) = split_extension(main.name());
        let first = Some(without_version(stem))
            .filter(|first| !is_general(first) && stems.iter().any(|each| each == first));
        format!("{}.{extension}", first.unwrap_or(stem))
    };
    for (_, versions) in grouped(programs.into_iter().map(|found| (first_name(&found), found))) {
        let first = versions[0].main;
        all.push(Student::without_id(first, HandIn::of_programs(student_in(&first.path), versions)));
    }
    for (file, reason) in skipped {
        all.push(Student::without_id(file, HandIn::skipped(student_in(&file.path), file, reason)));
    }
}

fn is_group(files: &[StudentFile], depth: usize) -> bool {
    let (programs, _) = programs_in(files);
    let name_of = |main: &StudentFile| {
        let names = main.entry.found.parts[depth..].iter().map(|part| split_extension(part).0);
        names.filter(|name| !is_version(name)).map(without_version).collect::<String>()
    };
    let with_main = programs.iter().filter(|found| found.has_main);
    let names = grouped(with_main.map(|found| (found.program.clue.game(), name_of(found.main))));
    names.into_iter().any(|(_, names)| HashSet::<String>::from_iter(names).len() > MAX_VERSIONS)
}

/// Whether the folder holds a single program that is spread over its subfolders, which are then not students.
fn is_one_project(files: &[StudentFile], depth: usize) -> bool {
    if files.iter().filter(|file| file.is_program()).count() > MAX_PROJECT_SOURCES {
        return false;
    }
    let (mut programs, _) = programs_in(files);
    programs.retain(|found| found.has_main);
    let [FoundProgram { main, others, .. }] = &programs[..] else { return false };
    others.iter().any(|other| other.entry.found.parts[depth] != main.entry.found.parts[depth])
}
