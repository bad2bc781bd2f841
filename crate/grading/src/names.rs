//! Reads a student's name from the name of a file or folder.

use std::collections::{BTreeSet, HashMap};

use gridstep_games::GameId;

const MAX_EXTENSION_LENGTH: usize = 10;
const SEPARATORS: [char; 4] = ['_', '-', ' ', '.'];
/// These words name no student, and neither do the problems' names and numbers.
const GENERAL_WORDS: &str = "main solution answer code program source src java python py cpp boj baekjoon swea 백준 \
                             homework hw assignment 과제 숙제 untitled";
/// Files with these words in their names come with an assignment, unless they hold a program.
const NOTE_WORDS: &str = "readme notes note input output in out test case sample license makefile requirements index 입력 출력 예제";
/// At the end of a name, these words mark another version of the same work. A number may follow them.
const VERSION_WORDS: &str = "v ver version try final old new copy fixed 최종 수정 수정본 복사본";
/// A name with one of these words is an assignment's title.
const TITLE_WORDS: &str = "week lab hw homework assignment task problem 주차 과제 숙제 문제";
const SECTION_WORDS: &str = "section period 반 분반";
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
    /// Returns the label of each name that Moodle or Canvas has given. `class_folders` hold all files, and their names,
    /// such as `algorithms_2026_2_homework`, can look like Canvas's.
    pub fn by_platform<'a>(names: &BTreeSet<&'a str>, class_folders: &[String]) -> HashMap<&'a str, Self> {
        // Canvas gives each file an id of its own, so `lab_3_1_ann.py` and `lab_3_1_bo.py` are not from it.
        let mut by_start: HashMap<&str, Vec<(&str, Self)>> = HashMap::new();
        for &name in names.iter().filter(|&name| !class_folders.iter().any(|folder| folder == name)) {
            if let Some(label) = Self::by_canvas(name) {
                by_start.entry(&name[..name.len() - label.own_name.len()]).or_default().push((name, label));
            }
        }
        // Except that a zip file may lie beside the folder that it was unpacked to.
        let is_one_file = |same: &Vec<(&str, Self)>| {
            same.iter().all(|(name, _)| name.trim_end_matches(".zip") == same[0].0.trim_end_matches(".zip"))
        };
        let of_canvas = by_start.into_values().filter(is_one_file).flatten();
        of_canvas.chain(names.iter().filter_map(|&name| Some((name, Self::by_moodle(name)?)))).collect()
    }

    /// `Full Name_1234_assignsubmission_file_`, as a folder or before the file's own name.
    fn by_moodle(name: &str) -> Option<Self> {
        let (head, tail) = name.split_once("_assignsubmission_")?;
        let (student, id) = head.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((head, ""));
        let own_name = tail.split_once('_').unwrap_or_default().1;
        Some(Self { student: student.into(), id: id.into(), own_name: own_name.into() })
    }

    /// `lastfirst_1234_56789_Main.java`, or `lastfirst_1234_text.html` for a typed answer. `LATE_` may follow the name.
    fn by_canvas(name: &str) -> Option<Self> {
        let words: Vec<_> = name.split('_').collect();
        let at = words.iter().position(|word| is_number(word))?;
        let own_name = match &words[at + 1..] {
            [typed @ ("text.html" | "link.html")] => typed.to_string(),
            [file_id, own @ ..] if is_number(file_id) && !own.is_empty() => own.join("_"),
            _ => return None,
        };
        let student = words[..at].join("_").trim_end_matches("_LATE").trim_end_matches("_late").to_string();
        (!is_general(&student)).then(|| Self { student, id: words[at].into(), own_name })
    }

    /// Google Classroom writes `Main - Full Name.java` for an upload, and `Full Name - Title` for a copy of the teacher's
    /// file. If neither side is plainly a title, only all the names of a folder together show which is the student.
    pub fn by_classroom(names: &[&str]) -> Vec<Option<Self>> {
        let halves: Vec<_> =
            names.iter().map(|name| without_version(split_extension(name).0).rsplit_once(" - ")).collect();
        let is_usual = 2 * halves.iter().flatten().count() >= names.len();
        // The students' side has no general words, and more different names.
        let [left, right] = [0, 1].map(|side| {
            let pairs = || halves.iter().flatten().map(|&(one, other)| [one, other]);
            let unclear = pairs().filter(|pair| !pair.iter().any(|half| is_title(half)));
            (
                !pairs().any(|pair| is_general(pair[side])),
                unclear.map(|pair| pair[side]).collect::<BTreeSet<_>>().len(),
            )
        });
        let label = |(name, halves): (&&str, Option<(&str, &str)>)| {
            let is_left = |(one, other)| (is_title(other), left) > (is_title(one), right);
            let (student, own) =
                halves.map(|(one, other)| if is_left((one, other)) { (one, other) } else { (other, one) })?;
            let own_name = format!("{}{}", own.trim(), &name[split_extension(name).0.len()..]);
            is_usual.then(|| Self { student: student.trim().into(), id: String::new(), own_name })
        };
        names.iter().zip(halves).map(label).collect()
    }
}

/// Whether the word is in the list, with or without a number beside it.
fn is_among(list: &str, word: &str) -> bool {
    let word = word.trim_matches(|letter: char| letter.is_ascii_digit()).to_lowercase();
    list.split(' ').any(|known| known == word)
}

fn is_title(name: &str) -> bool {
    is_general(name) || name.split(SEPARATORS).any(|word| is_among(TITLE_WORDS, word))
}

/// Drops the marks of another version, as in `ann_v2`, `ann - Copy` and `ann (1)`.
pub fn without_version(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let shorter = numbered
        .filter(|(_, number)| is_number(number) && number.len() == 1)
        .or(name.rsplit_once(SEPARATORS).filter(|(_, word)| is_among(VERSION_WORDS, word)));
    shorter.map_or(name, |(rest, _)| without_version(rest.trim_end_matches(SEPARATORS)))
}

/// Whether a folder is named like `section 2` or `A반`.
pub fn is_section(name: &str) -> bool {
    let in_korean = name.trim_start_matches(|letter: char| letter.is_ascii());
    name.split(SEPARATORS).chain([in_korean]).any(|word| is_among(SECTION_WORDS, word))
}

fn is_general_word(word: &str) -> bool {
    let word = word.trim_matches(['[', ']']).to_lowercase();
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
    without_version(name).split(SEPARATORS).all(is_general_word)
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
    name = without_version(name);
    while let Some((_, rest)) = name.split_once(SEPARATORS).filter(|(word, _)| is_general_word(word)) {
        name = rest;
    }
    while let Some((rest, _)) = name.rsplit_once(SEPARATORS).filter(|(_, word)| is_general_word(word)) {
        name = rest;
    }
    name
}

/// Whether a file or folder inside a student's own says no more than which version it is, such as `v2` or `Main3`.
pub fn is_version(name: &str) -> bool {
    is_general(name)
        || name.split(SEPARATORS).all(|word| is_among(VERSION_WORDS, word) || is_general_word(word))
}
