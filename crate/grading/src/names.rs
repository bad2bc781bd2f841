//! Reads a student's name from the name of a file or folder.

use gridstep_games::GameId;

const MAX_EXTENSION_LENGTH: usize = 10;
const SEPARATORS: [char; 4] = ['_', '-', ' ', '.'];
/// These words name no student, and neither do the problems' names and numbers.
const GENERAL_WORDS: &str = "main solution answer code program source src java python py cpp boj baekjoon swea 백준 \
                             homework hw assignment 과제 숙제 untitled";
/// Files with these words in their names come with an assignment, unless they hold a program.
const NOTE_WORDS: &str = "readme notes note input output in out test case sample license makefile requirements index 입력 출력 예제";
/// At the end of a name, these words mark another version of the same work. A number may follow them.
const VERSION_WORDS: &str = "v ver version try final old new copy fixed 최종 수정본 복사본";
/// A name with one of these words is an assignment's title.
const TITLE_WORDS: &str = "week lab hw homework assignment task problem 주차 과제 숙제 문제";
const SECTION_WORDS: &str = "section period 반 분반";
const BUILD_FOLDERS: [&str; 8] = ["bin", "out", "target", "build", "debug", "res", "lib", "gradle"];

/// Returns the name without its extension, and the extension. The dot in `Kim J. Lee` starts none.
pub fn split_extension(name: &str) -> (&str, &str) {
    let is_extension = |(_, end): &(&str, &str)| {
        (end.len() <= MAX_EXTENSION_LENGTH
            && end.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '+'))
            && end.contains(|letter: char| letter.is_ascii_alphabetic())
    };
    name.rsplit_once('.').filter(is_extension).unwrap_or((name, ""))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the word is in the list, with or without a number beside it.
fn is_among(list: &str, word: &str) -> bool {
    let word = word.trim_matches(|letter: char| letter.is_ascii_digit()).to_lowercase();
    list.split(' ').any(|known| known == word)
}

pub fn is_title(name: &str) -> bool {
    is_general(name) || name.split(SEPARATORS).any(|word| is_among(TITLE_WORDS, word))
}

/// Drops the marks of another version, as in `ann_v2`, `ann - Copy` and `ann (1)`.
pub fn without_version(mut name: &str) -> &str {
    loop {
        let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
        let shorter = numbered
            .filter(|(_, number)| is_number(number) && number.len() == 1)
            .or(name.rsplit_once(SEPARATORS).filter(|(_, word)| is_among(VERSION_WORDS, word)));
        let Some((rest, _)) = shorter else { return name };
        name = rest.trim_end_matches(SEPARATORS);
    }
}

/// Whether a folder is named like `section 2` or `A반`, and not after a student in that section.
pub fn is_section(name: &str) -> bool {
    let is_letter_or_number = |word: &str| word.len() == 1 || is_number(word) && word.len() == 2;
    let mut words =
        name.split(SEPARATORS).filter(|word| !is_letter_or_number(word) && !is_general_word(word));
    let (Some(word), None) = (words.next(), words.next()) else { return false };
    is_among(SECTION_WORDS, word)
        || is_among(SECTION_WORDS, word.trim_start_matches(|letter: char| letter.is_ascii()))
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
