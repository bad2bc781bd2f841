//! Decides what the words between the values mean: an answer, a heading above answers, or source code.

use super::words::narrow;

pub enum Label {
    /// Values, each with its case number where it was written as `#3 7`.
    Answers(Vec<(Option<u32>, i64)>),
    /// Values labelled "output". Beside an "answer", these are what the writer's own program printed.
    Outputs(Vec<(Option<u32>, i64)>),
    /// Answers follow on lines of their own.
    Heading,
    Code,
    Other,
}

const OUTPUT_WORDS: [&str; 4] = ["output", "outputs", "out", "출력"];
const ANSWER_WORDS: [&str; 8] = ["ans", "answer", "answers", "expected", "result", "답", "결과", "기댓값"];
const SAMPLE_WORDS: [&str; 4] = ["sample", "example", "예제", "예시"];
/// A label with one of these words, such as "my output", does not give the right answer.
const OTHER_WORDS: [&str; 8] = ["input", "wrong", "my", "got", "입력", "오답", "내 ", "내출력"];

const CODE_STARTS: [&str; 11] = [
    "#include",
    "import ",
    "def ",
    "using namespace",
    "public class",
    "public static",
    "class solution",
    "int main",
    "fn main",
    "fun main",
    "function ",
];
const CODE_PARTS: [&str; 10] = [
    "input()",
    "stdin.read",
    "scanf(",
    "readline(",
    "nextint(",
    "print(",
    "printf(",
    "println",
    "cin >>",
    "require(",
];

/// Classifies a text. `is_remark` means that it follows values on the same line, and so cannot be a heading.
pub fn classify(text: &str, is_remark: bool) -> Label {
    let text: String = text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let text = text.trim();
    if CODE_STARTS.iter().any(|start| text.starts_with(start))
        || CODE_PARTS.iter().any(|part| text.contains(part))
    {
        return Label::Code;
    }
    let text = text
        .trim_end_matches('.')
        .trim_end_matches("입니다")
        .trim_end_matches([' ', ')', ']', '.', '*', '/', '`', '초', '점']);
    let numbered = numbered_answers(text);
    if !numbered.is_empty() {
        return Label::Answers(numbered);
    }
    if mentions(text, &OTHER_WORDS) {
        return Label::Other;
    }
    let has_keyword = mentions(text, &OUTPUT_WORDS) || mentions(text, &ANSWER_WORDS);
    let (mut head, mut values) = (text, Vec::new());
    while let Some((rest, value)) = split_last_number(head) {
        // In "answer: -1" the dash is a sign, but in "answer-1" it is not.
        let before_sign = rest.strip_suffix('-').filter(|before| before.ends_with([' ', ':', '=', '>']));
        values.push((None, if before_sign.is_some() { -i64::from(value) } else { value.into() }));
        head = before_sign.unwrap_or(rest).trim_end_matches([' ', ',']);
    }
    values.reverse();
    let bare = head.trim_end_matches(['은', '는']).trim_end_matches(" is");
    let ends_with = |words: &[&str]| words.iter().any(|word| bare.ends_with(word) && mentions(bare, &[word]));
    // The number in `예제 출력 1` only counts the samples, so "output" on a line of its own needs a colon.
    let introduces = ["->", "=>", "→", ">>", "::"]
        .iter()
        .any(|arrow| head.ends_with(arrow) && (has_keyword || !head.contains(char::is_alphanumeric)))
        || has_keyword && head.ends_with([':', '='])
        || ends_with(&ANSWER_WORDS)
        || is_remark && ends_with(&OUTPUT_WORDS) && !mentions(bare, &SAMPLE_WORDS);
    if introduces && !values.is_empty() {
        if mentions(text, &OUTPUT_WORDS) && !mentions(text, &ANSWER_WORDS) {
            Label::Outputs(values)
        } else {
            Label::Answers(values)
        }
    } else if has_keyword || introduces {
        Label::Heading
    } else {
        Label::Other
    }
}

/// English keywords must be whole words. Korean keywords may be part of a word, since particles are attached to them.
fn mentions(text: &str, keywords: &[&str]) -> bool {
    let is_word = |keyword: &str| text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == keyword);
    keywords.iter().any(|keyword| if keyword.is_ascii() { is_word(keyword) } else { text.contains(keyword) })
}

fn split_last_number(text: &str) -> Option<(&str, u32)> {
    let head = text.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((head, text[head.len()..].parse().ok()?))
}

/// The `#t value` pairs that a text ends with.
fn numbered_answers(mut text: &str) -> Vec<(Option<u32>, i64)> {
    let mut answers = Vec::new();
    while let Some((rest, value)) = split_last_number(text)
        && let Some((rest, case)) =
            split_last_number(rest.trim_end_matches([' ', '\t', ',', '\u{a0}', '\u{3000}']))
        && let Some(rest) = rest.strip_suffix('#')
    {
        answers.push((Some(case), value.into()));
        text = rest.trim_end();
    }
    answers.reverse();
    answers
}
