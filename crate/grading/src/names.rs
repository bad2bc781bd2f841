//! Reads a student's name from the name of a file or folder.

use gridstep_games::GameId;

const MAX_EXTENSION_LENGTH: usize = 10;
const SEPARATORS: [char; 4] = ['_', '-', ' ', '.'];
/// These words name no student, and neither do the problems' names and numbers.
const GENERAL_WORDS: &str = "main solution answer code program source src java python py cpp boj baekjoon swea 백준 \
                             homework hw assignment 과제 숙제 untitled";
/// Files with these words in their names come with an assignment, unless they hold a program.
const NOTE_WORDS: &str = "readme notes note input output in out test case sample license makefile requirements index 입력 출력 예제";
const BUILD_FOLDERS: [&str; 8] = ["bin", "out", "target", "build", "debug", "res", "lib", "gradle"];

/// A student as a learning platform has written them into a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    pub student: String,
    /// This tells two students with one name apart.
    pub id: String,
    /// The name that the student gave the file. It is empty for a folder.
    pub own_name: String,
}

/// Returns the name without its extension, and the extension. The dot in `Kim J. Lee` starts none.
pub fn split_extension(name: &str) -> (&str, &str) {
    let is_extension = |(_, end): &(&str, &str)| {
        (end.len() <= MAX_EXTENSION_LENGTH
            && end.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '+'))
            && end.contains(|letter: char| letter.is_ascii_alphabetic())
    };
    name.rsplit_once('.').filter(is_extension).unwrap_or((name, ""))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Labelled {
    /// The name of a whole class's folder, such as `algorithms_2026_2_homework`, can look like one of Canvas's.
    pub fn by_platform(name: &str, holds_all: bool) -> Option<Self> {
        Self::by_moodle(name).or_else(|| Self::by_canvas(name).filter(|_| !holds_all))
    }

    /// `Full Name_1234_assignsubmission_file_`, as a folder or before the file's own name.
    fn by_moodle(name: &str) -> Option<Self> {
        let (head, tail) = name.split_once("_assignsubmission_")?;
        let (student, id) = head.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((head, ""));
        let own_name = tail.split_once('_').unwrap_or_default().1;
        Some(Self { student: student.into(), id: id.into(), own_name: own_name.into() })
    }

    /// `lastfirst_1234_56789_Main.java`, perhaps with `LATE_` after the name.
    fn by_canvas(name: &str) -> Option<Self> {
        let (student, rest) = name.split_once('_')?;
        let rest = ["LATE_", "late_"].iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest);
        let [id, file_id, own_name] = rest.splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
        (is_number(id) && is_number(file_id) && !is_general(student)).then(|| Self {
            student: student.into(),
            id: id.into(),
            own_name: own_name.into(),
        })
    }

    /// Google Classroom writes `Main - Full Name.java` for an upload, and `Full Name - Title` for a copy of the teacher's
    /// file. Only all the names of a folder together show which side is the student.
    pub fn by_classroom(names: &[&str]) -> Vec<Option<Self>> {
        let halves: Vec<_> = names.iter().map(|name| split_extension(name).0.rsplit_once(" - ")).collect();
        let (mut lefts, mut rights): (Vec<&str>, Vec<&str>) = halves.iter().flatten().copied().unzip();
        let is_usual = 2 * lefts.len() >= names.len();
        let [left, right] = [&mut lefts, &mut rights].map(|side| {
            side.sort_unstable();
            side.dedup();
            (!side.iter().any(|half| is_general(half)), side.len())
        });
        let label = |(name, halves): (&&str, Option<(&str, &str)>)| {
            let (student, own) =
                halves.map(|(one, other)| if left > right { (one, other) } else { (other, one) })?;
            let own_name = format!("{}{}", own.trim(), &name[split_extension(name).0.len()..]);
            is_usual.then(|| Self { student: student.trim().into(), id: String::new(), own_name })
        };
        names.iter().zip(halves).map(label).collect()
    }
}

fn is_general_word(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_known = |word: &str| {
        GENERAL_WORDS.split(' ').any(|known| known == word)
            || GameId::from_name_or_number(word).is_some()
            || GameId::ALL.iter().any(|game| game.title().ko.replace(' ', "") == word)
    };
    word.is_empty()
        || is_known(&word)
        || is_known(word.trim_end_matches(|letter: char| letter.is_ascii_digit()))
}

/// Whether a name, such as `BOJ_3190` or `src`, says only what is in the file or folder.
pub fn is_general(name: &str) -> bool {
    name.split(SEPARATORS).all(is_general_word)
}

pub fn is_note(name: &str) -> bool {
    // A small number names a test, and a large one may be a student's.
    if split_extension(name).0.parse::<u32>().is_ok_and(|number| number < 1_000) && name.ends_with(".txt") {
        return true;
    }
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    is_general(split_extension(name).0)
        || words.any(|word| NOTE_WORDS.split(' ').any(|known| known == word.to_lowercase()))
}

pub fn is_build_folder(name: &str) -> bool {
    BUILD_FOLDERS.contains(&&*name.to_lowercase())
}

/// Returns the student that a file stands for, such as `kim` for `kim_3190.py` or for `kim/src/Main.java`.
pub fn student_in(path: &str) -> String {
    let names =
        || path.rsplit(['/', '\\']).filter(|name| !name.starts_with('.')).map(|name| split_extension(name).0);
    names()
        .find(|name| !is_general(name))
        .map(without_general_words)
        .or(names().next())
        .unwrap_or_default()
        .into()
}

/// Drops such words from both ends of a name, unless nothing would be left.
pub fn without_general_words(mut name: &str) -> &str {
    if is_general(name) {
        return name;
    }
    while let Some((_, rest)) = name.split_once(SEPARATORS).filter(|(word, _)| is_general_word(word)) {
        name = rest;
    }
    while let Some((rest, _)) = name.rsplit_once(SEPARATORS).filter(|(_, word)| is_general_word(word)) {
        name = rest;
    }
    name
}
