//! One student's programs, or the reason why there is none.

use gridstep_checker::program::project::{ProjectFile, programs_among};
use gridstep_checker::program::{Code, GameClue, ProgramLanguage};
use gridstep_core::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::names::student_in;
use crate::student_file::StudentFile;
use crate::{Reason, Row};

/// A row names at most this many of a student's sources that cannot be checked.
const MAX_NOTES: usize = 3;

/// All that one student has handed in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandIn {
    pub student: String,
    /// Whether a learning platform has written the name into the path.
    #[serde(skip)]
    pub is_from_platform: bool,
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

pub struct FoundProgram<'a> {
    pub main: &'a StudentFile<'a>,
    pub others: Vec<&'a StudentFile<'a>>,
    pub program: ProgramFile,
    pub has_main: bool,
}

/// Returns the programs, and the files that cannot be checked.
pub fn programs_in<'a>(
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
        programs.push(FoundProgram {
            main: file,
            others: joined.others.iter().map(|&index| owners[index]).collect(),
            program: ProgramFile { file: file.entry.found.shown.clone(), code, clue },
            has_main: joined.has_main,
        });
    }
    (programs, skipped)
}

impl HandIn {
    /// Makes the hand-in of a single source, which is taken as it is.
    pub fn of_code(file: &str, code: Code) -> Self {
        let clue = GameClue::of(file, &code.source, Some(code.language));
        let programs = vec![ProgramFile { file: file.into(), code, clue }];
        Self { student: student_in(file), programs, ..Self::default() }
    }

    /// A source file is preferred to a text, and then the newer file.
    pub(crate) fn of_programs(student: String, mut programs: Vec<FoundProgram>) -> Self {
        programs.sort_by_key(|FoundProgram { main, .. }| {
            (ProgramLanguage::of_file(main.name()).is_some(), main.entry.found.modified)
        });
        Self {
            student,
            programs: programs.into_iter().map(|found| found.program).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn of(student: String, files: &[StudentFile]) -> Self {
        let (mut programs, mut skipped) = programs_in(files);
        skipped.sort_by_key(|(_, reason)| *reason);
        let is_source = |reason: &Reason| *reason < Reason::SeveralCodeBlocks;
        // A source without a `main` is checked only if nothing else can be the student's program.
        if programs.iter().any(|found| found.has_main) || skipped.iter().any(|(_, reason)| is_source(reason))
        {
            programs.retain(|found| found.has_main);
        }
        if programs.is_empty() {
            let (file, reason) = skipped.first().copied().unwrap_or((&files[0], Reason::NothingHandedIn));
            return Self::skipped(student, file, reason);
        }
        let note = |(file, reason): &(&StudentFile, Reason)| {
            let reason = reason.sentence(file.name());
            phrase!("Not checked: {reason}", "검사하지 않음: {reason}", reason)
        };
        let notes =
            skipped.iter().filter(|(_, reason)| is_source(reason)).take(MAX_NOTES).map(note).collect();
        Self { notes, ..Self::of_programs(student, programs) }
    }

    pub(crate) fn skipped(student: String, file: &StudentFile, reason: Reason) -> Self {
        let row = Row::without_program(&student, &file.entry.found.shown, file.name(), reason);
        Self { student, skipped: Some(row), ..Self::default() }
    }

    pub(crate) fn rename(&mut self, student: String) {
        self.skipped.iter_mut().for_each(|row| row.student.clone_from(&student));
        self.student = student;
    }
}
