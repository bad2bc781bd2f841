//! In these tests `/` stands for a line break, and `\` for a slash.

mod common;

use gridstep_core::scan::ReadError;
use gridstep_games::GameId;
use gridstep_games::text::{
    Expected, Options, ParsedText, Role, explain, read, write_cases, write_like_judge, write_with_answers,
};
use proptest::prelude::*;

use common::*;

const SNAKE: &str = "5/2/1 3/3 3/2/2 D/14 L/";
const BOARD: &str = "0 3 0/6 -1 6/1 0 0/";

fn with(text: &str, options: Options) -> Result<ParsedText, ReadError> {
    read(&text.replace("{S}", SNAKE).replace("{B}", BOARD).replace('/', "\n").replace('\\', "/"), options)
}

fn reading(text: &str) -> ParsedText {
    with(text, Options::default()).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// Each text must give the cases of `clean`, and a note of that name; no note at all if the name is empty.
fn assert_read_as(clean: &str, forms: &[(&str, &str)]) {
    for (text, note) in forms {
        let ParsedText { input, notes, .. } = reading(text);
        assert_eq!(input.cases, reading(clean).input.cases, "{text}");
        let names: Vec<String> = notes.iter().map(|note| format!("{:?}", note.remark)).collect();
        let is_noted =
            if note.is_empty() { names.is_empty() } else { names.iter().any(|name| name.starts_with(note)) };
        assert!(is_noted, "{text}: {notes:?}");
    }
}

/// Each text must be refused at a line and column, with an error whose JSON starts as given, quotes aside.
fn assert_refused(options: Options, texts: &[(&str, &str, u32, u32)]) {
    for &(text, kind, line, column) in texts {
        let error = with(text, options).expect_err(text);
        let place = error.place.as_ref().unwrap();
        let json = serde_json::to_string(&error.kind).unwrap().replace('"', "");
        let facts = json.strip_prefix("{code:").unwrap().strip_prefix(kind);
        assert!(facts.is_some_and(|rest| rest.starts_with([',', '}'])), "{text}: {json}");
        assert_eq!((place.line, place.column), (line, column), "{text}: {error:?}");
    }
}

#[test]
fn reads_snake_as_people_bring_it() {
    assert_read_as(
        SNAKE,
        &[
            ("\u{feff}5\r/2\r1\t3 //3\u{a0}3/2/2\u{3000}D/14 L", ""),
            ("5 2 1 3 3 3 2 2 D 14 L", "OneLine"),
            ("5/2/1 3 3 3/2/2 D 14 L", ""),
            ("５/2/1 3/3 3/2/2d/１４ｌ", "Spelling"),
            ("5/2/1 3/3 3/2/2 R/14L", r#"Game(GameNote { code: "right-as-r""#),
            ("5,,/2,,/1,3/3;3/2/2,\"D\"/14,'L'", "Punctuation"),
            ("5/2/[(1, 3), (3, 3)]/2/[[2, 'D'], [14, 'L']]", "Punctuation"),
            ("# 5/# 2/# 1 3/# 3 3/# 2/# 2 D/# 14 L", "CommentMarks"),
            ("#5/#2/#1 3/#3 3/#2/#2 D/#14 L", "CommentMarks"),
            (r"\\5/\\ 2 \\ K/\\ 1 3/\\ 3 3/\\ 2/\\ 2 D/\\ 14 L", "CommentMarks"),
            ("5 (N)/2 # 사과 2개/1 3 apple 1/3 3/2 - turns/2 D 오른쪽/14 L", "SkippedRemark"),
            ("```text/{S}```", "SkippedLabel"),
            ("2번 문제/예제 입력 1/{S}---", "SkippedLabel"),
            ("3190 뱀/{S}", "SkippedLabel"),
            ("[1]/{S}", "SkippedLabel"),
            ("입력: 5/K = 2/1 3/3 3/L = 2/2 D/14 L", "ValuesAfterLabel"),
            ("1) tc4/input(1):/Test case: 7/{S}", "SkippedLabel"),
            ("input: 5 2 1 3 3 3 2 2 D 14 L", "OneLine"),
        ],
    );
    for literal in [
        r"5\n0\n1\n2 D\n",
        r#"run("5\n0\n1\n2 D\n")"#,
        r"print(solve('5\r\n0\r\n1\r\n2\tD'), 7)",
        r#"assert_eq!(run("""5\n0\n1\n2 D"""), 7);"#,
        "String in = \"5\\n0\\n\"\n  + \"1\\n2 D\\n\";",
    ] {
        let input = read(literal, Options::default()).map(|reading| reading.input);
        assert_eq!(input, Ok(reading("5/0/1/2 D").input), "{literal}");
    }
    assert_read_as(
        "{S}/{S}",
        &[("{S}{S}", ""), ("5 2 1 3 3 3 2 2 D 14 L 5 2 1 3 3 3 2 2 D 14 L", "OneLine")],
    );
}

#[test]
fn reads_pinball_as_people_bring_it() {
    assert_read_as(
        "1/3/{B}",
        &[
            ("1//3/0 3 0 //6 −1 6/1 0 0", "Spelling"),
            ("1/3/0 3 0/6 - 1 6/1 0 0", "SplitMinus"),
            ("1/3/0.0 3.0 0.0/6 -1 6/1 0 0", "Spelling"),
            ("1 3 0 3 0 6 -1 6 1 0 0", "OneLine"),
            ("3 0 3 0 6 -1 6 1 0 0", "MissingCount"),
            ("1/3/0 3 0 6 -1 6 1 0 0", "OneLine"),
            ("1/3 0 3 0 6 -1 6 1 0 0", "OneLine"),
            ("3/{B}", "MissingCount"),
            ("{B}", "MissingSize"),
            ("1/{B}", "MissingSize"),
            ("1/4/{B}", "WrongSize"),
            ("5/3/{B}", "WrongCount"),
            ("[[0, 3, 0], [6, -1, 6], [1, 0, 0]]", "MissingSize"),
            ("board = [[0, 3, 0],/  [6, -1, 6],/  [1, 0, 0]]", "Punctuation"),
            ("int map[3][3] = {/{0,3,0},/{6,-1,6},/{1,0,0}};", "Punctuation"),
            ("| 0 | 3 | 0 |/|---|---|---|/| 6 | -1 | 6 |/| 1 | 0 | 0 |", "Punctuation"),
            (r"2D board/1 \\ T = 1/3 \\ case #1, N = 3/{B}...", "SkippedRemark"),
        ],
    );
    assert_read_as(
        "2/3/{B}3/{B}",
        &[
            ("1/3/{B}1/3/{B}", "AnotherInput"),
            ("4/3/{B}1/3/{B}", "WrongCount"),
            ("1/3/{B}3/{B}", "WrongCount"),
            ("3/{B}3/{B}", "MissingCount"),
            ("{B}/{B}", "MissingSize"),
            ("2 3 0 3 0 6 -1 6 1 0 0 3 0 3 0 6 -1 6 1 0 0", "OneLine"),
            ("1 3 0 3 0 6 -1 6 1 0 0/1 3 0 3 0 6 -1 6 1 0 0", "AnotherInput"),
        ],
    );
}

#[test]
fn a_fence_that_is_no_input_is_skipped_when_another_is() {
    let forms = [
        "```/{S}```/drawn:/```/1 2 0 0/0 0 3 0/0 0 0 0/0 0 0 0/```",
        "```/  1 2 3/1 S . A/2 . . ./```/```text/{S}```",
        "~~~python/n = int(input())/~~~/~~~/{S}",
        "```/{S}```/1 is the snake, 2 an apple/```/1 2/0 0/```",
    ];
    assert_read_as(SNAKE, &forms.map(|text| (text, "SkippedFence")));
    let answered = reading("```/{S}```/```/1 2 0/0 0 0/```/answer:/```/6/```").input;
    assert_eq!(answered.expected, [Expected { case: 0, answer: 6 }]);
    assert_refused(Options::default(), &[("```/5/1/9 9/0/```/```/1 D/```", "apple-off-board", 4, 1)]);
}

/// The label of each line that has one, with its number from 1.
fn labels(text: &str) -> String {
    let ParsedText { input, outline, .. } = reading(text);
    let mut labels = Vec::new();
    for passage in outline.0 {
        let meanings = explain(&input.cases[passage.case as usize], passage.from, passage.to);
        let own: Vec<String> = match passage.role {
            Role::Values => meanings.into_iter().map(|meaning| meaning.label.en.into()).collect(),
            other => vec![format!("{other:?}")],
        };
        let lines = (passage.line + 1..).zip(own.chunks(own.len() / passage.length as usize));
        labels.extend(lines.map(|(line, labels)| format!("{line} {}", labels.join(" + "))));
    }
    labels.join("; ")
}

#[test]
fn every_line_of_values_is_explained() {
    assert_eq!(labels("1/2/0 0/0 0"), "1 CaseCount; 2 board size N; 3 row 1; 4 row 2");
    assert_eq!(labels("title/{B}/#1 3"), "2 row 1; 3 row 2; 4 row 3; 6 Answer");
    assert_eq!(labels("1/2 0 0 0 0"), "1 CaseCount; 2 board size N + row 1 + row 2");
    assert_eq!(
        labels("3190 뱀/5//2/1 3 3 3/1/2 D # right/7"),
        "2 board size N; 4 number of apples K; 5 apple at (1, 3) + apple at (3, 3); 6 number of turns L; \
         7 after second 2, turn right; 8 Answer"
    );
}

#[test]
fn keeps_answers_with_their_cases() {
    for (text, wanted) in [
        ("{S}20", vec![(0, 20)]),
        ("{S}-> 20/{S}ans: 7", vec![(0, 20), (1, 7)]),
        ("{S}20/{S}{S}정답은 7", vec![(0, 20), (2, 7)]),
        ("예제 입력 1/{S}예제 출력 1/20/예제 입력 2/{S}예제 출력 2/7", vec![(0, 20), (1, 7)]),
        ("{S}{S}output/20/7", vec![(0, 20), (1, 7)]),
        ("answer: 20/{S}answer: 7/{S}", vec![(0, 20), (1, 7)]),
        ("5/0/1/2 D => 20", vec![(0, 20)]),
        ("{S}>> 9/{S}>>> 4/{S}:::21/{S}:: 3", vec![(0, 9), (1, 4), (2, 21), (3, 3)]),
        ("5/0/1/17 D 출력 9", vec![(0, 9)]),
        (r"5/0/1/17 D \\ output 9", vec![(0, 9)]),
        ("5/0/1/17 D 예제 출력 1", vec![]),
        ("5 0 1 2 D 20 5 0 1 2 D 7", vec![(0, 20), (1, 7)]),
        ("{S}wrong answer: 3", vec![]),
        ("{S}내 출력: 10/정답: 9", vec![(0, 9)]),
        ("{S}출력 : 21/답 : 9", vec![(0, 9)]),
        ("{S}정답은 10초입니다.", vec![(0, 10)]),
        ("2/3/{B}3/{B}#1 9/#2 0/#3 4", vec![(0, 9), (1, 0)]),
        ("1/3/{B}#1 9/1/3/{B}#1 4", vec![(0, 9), (1, 4)]),
        ("1/3/{B}2/3/{B}3/{B}#1 9/#2 4", vec![(1, 9), (2, 4)]),
        ("1/3/{B}1/3/{B}#1 4", vec![(1, 4)]),
        ("1/3/{B}1/3/{B}#1 9/#1 4", vec![(0, 9), (1, 4)]),
        ("2/3/{B}3/{B}1/3/{B}#1 9/#2 7/#1 4", vec![(0, 9), (1, 7), (2, 4)]),
        ("5/3/{B}1/3/{B}#1 9", vec![(0, 9)]),
        ("{S}{S}answer: 7", vec![(1, 7)]),
        ("2/3/{B}#1 9/3/{B}#2 4", vec![(0, 9), (1, 4)]),
        ("1/3/{B}출력/9/1/3/{B}출력/4", vec![(0, 9), (1, 4)]),
        ("# 1/# 3/# 0 0 0/# 0 0 0/# 0 0 0/#1 9", vec![(0, 9)]),
    ] {
        let kept: Vec<_> = reading(text).input.expected.iter().map(|kept| (kept.case, kept.answer)).collect();
        assert_eq!(kept, wanted, "{text}");
    }
}

#[test]
fn refuses_with_cause_and_place() {
    assert_refused(
        Options::default(),
        &[
            ("", "empty", 1, 1),
            ("hello/world", "empty", 1, 1),
            ("PK\u{3}\u{4}", "binary", 1, 3),
            ("#include <stdio.h>/int main() {}", "source-code", 1, 1),
            ("# my code/n = int(input())/{S}", "source-code", 2, 1),
            ("1/3/0 0 0/0 0/0 0 0 0", "line-length,item:row,expected:3,found:2", 4, 4),
            ("1/3/0 0 0 0/0 0/0 0 0", "line-length,item:row,expected:3,found:4", 3, 7),
            ("0 0 0/0 0/0 0 0", "line-length", 2, 4),
            ("1/3/0 0 0/0 0 0", "too-few,item:row", 4, 6),
            ("2/3/0 0 0/0 0 0/3/{B}", "too-few,item:row", 5, 1),
            ("1/3/{B}0 0 0", "too-many,item:row", 6, 1),
            ("2/3/{B}3", "too-few,item:row", 6, 2),
            ("1 3 0 0 0 0 0", "cut-off", 1, 14),
            ("1/3/0 0 0/0 11 0/0 0 0", "out-of-range,item:cell", 4, 3),
            ("1/3/0 0 0/0 x 0/0 0 0", "expected,item:cell", 4, 3),
            ("1/3/0 0 0/0 r 0/0 0 0", "expected,item:cell", 4, 3),
            ("1/3/0 0 d/0 0 0/0 0 0", "expected,item:cell", 3, 5),
            ("2/3/{B}3/0 0 0/0 0 0/5 L 0", "expected,item:cell", 9, 3),
            ("0 l 0/0 0 0/0 0 0", "expected,item:cell", 1, 3),
            ("2/2/0 0/0 0/2/0 0/0 r", "expected,item:cell", 7, 3),
            ("1/2/3 d/0 0", "expected,item:cell", 3, 3),
            ("1 3 0 0 0 0 r 0 0 0 0", "expected,item:cell", 1, 13),
            ("1/3/0 0 0/r 0 0/0 0 0", "expected,item:row", 4, 1),
            ("1/3/0 0 0/0 3d 0/0 0 0", "line-length,item:row", 4, 6),
            ("1/3/0 0 0/0 1.5 0/0 0 0", "expected,item:cell", 4, 3),
            ("1/3/0 0 0/0 - 1/0 0 0", "line-length", 4, 4),
            ("1/3/0 0 0/0 7 0/0 0 0", "wormhole-count,number:7,count:1", 4, 3),
            ("1/3/7 0 0/0 7 0/0 0 7", "wormhole-count,number:7,count:3", 5, 5),
            ("1/1001/0 0 0", "out-of-range,item:size", 2, 1),
            ("100001/3/{B}", "out-of-range,item:case-count,min:1,max:100000", 1, 1),
            ("1/3/{B}9", "answer-or-size", 6, 1),
            ("0 0/0 0", "needs-game", 1, 1),
            ("99999999999/0/1/1 D", "out-of-range,item:size", 1, 1),
            ("3/2/1 2/2 9/2/1 D/9 D", "apple-off-board", 4, 3),
            ("3 D/4 D", "line-length,item:size", 1, 3),
            ("10/2/1 5x/1 3/1/8 D", "expected,item:apple", 3, 3),
            ("5/1/2 6/1/1 D", "apple-off-board", 3, 3),
            ("5/1/1 1/1/1 D", "apple-on-start", 3, 1),
            ("5/2/2 2/2 2/1/1 D", "apple-repeated", 4, 1),
            ("5/2/2 2/1/1 D", "too-few,item:apple", 4, 1),
            ("5/1/2 2/2 3/1/1 D", "too-many,item:apple", 4, 1),
            ("5/2/2 2 2/3/1/1 D", "line-length,item:apple", 3, 5),
            ("5/1/34/1/1 D", "line-length,item:apple", 3, 3),
            ("5/2/34/2 5/1/1 D", "line-length,item:apple", 3, 3),
            ("5/0/2/8/9 D", "line-length,item:turn", 4, 2),
            ("5/0/2/1 D", "too-few,item:turn", 4, 4),
            ("5/0/2/1 D/{S}", "too-few,item:turn", 5, 1),
            ("5/0/1/1 D/2 D", "too-many,item:turn", 5, 1),
            ("5/0/1/0 D", "out-of-range,item:second", 4, 1),
            ("5/0/1/1000001 D", "out-of-range,item:second", 4, 1),
            ("5/0/100001/1 D", "out-of-range,item:turn-count", 3, 1),
            ("5/0/2/2 D/2 L", "turn-order", 5, 1),
            ("5/0/2/2 D/1 L", "turn-order", 5, 1),
            ("5/0/1/2 X", "unknown-turn", 4, 3),
            ("5/0/2/I5 L/17 D", "expected,item:turn", 4, 1),
            ("1/3/0 0 0/O 2 0/0 0 0", "expected,item:row", 4, 1),
            ("5/0/2/2 D/3 U", "unknown-turn", 5, 3),
            ("6/2/3 4/2 5", "cut-off,item:turn-count", 4, 4),
            ("{S}10/4", "too-few,item:apple", 9, 2),
            ("{S}4/1/9 9/1/1 D", "apple-off-board", 10, 1),
        ],
    );
}

#[test]
fn prose_is_not_meant_as_an_input() {
    for text in ["6\n0\n0", "1\n3\n0 x 0", "[[0, 0], [0, 1]]", "> 5 // size\n> 0\n> 0", "N = 6\n3 4\n2 5"] {
        assert!(gridstep_games::text::is_meant_as_input(text), "{text}");
    }
    for text in [
        "",
        "hello",
        "I have 5 apples, 0 pears and 0 plums.",
        "1. Read\n2. Write\n3. Test",
        "3반 3시",
        "2026",
    ] {
        assert!(!gridstep_games::text::is_meant_as_input(text), "{text}");
    }
}

#[test]
fn a_given_game_settles_what_is_unclear() {
    let pinball = Options { game: Some(GameId::Pinball), ..Options::default() };
    assert_eq!(with("0 0/0 0", pinball).unwrap().input.cases[0].size(), 2);
    let answer = Options { bare_answers: true, ..Options::default() };
    assert_eq!(with("1/3/{B}9", answer).unwrap().input.expected[0].answer, 9);
}

#[test]
fn strict_takes_only_what_the_judge_gives() {
    let strict = Options { strict: true, ..Options::default() };
    let five = "0 0 0 0 0 /".repeat(5);
    for text in [SNAKE, "5 \r/0\r/1\r/10000 D", &format!("1/5/{five}")] {
        assert_eq!(with(text, strict).unwrap().notes, []);
    }
    assert_refused(
        strict,
        &[
            ("{S}/", "not-judge-layout", 8, 1),
            ("{S}{S}", "not-judge-layout", 8, 1),
            ("\u{feff}{S}", "not-judge-layout", 1, 1),
            ("5/0/1/2 d", "not-judge-layout", 4, 3),
            ("5/0/1/2  D", "not-judge-layout", 4, 3),
            ("05/0/1/2 D", "not-judge-layout", 1, 1),
            (&format!("2/5/{five}"), "not-judge-layout", 1, 1),
            ("1/3/{B}", "outside-judge", 2, 1),
            (&format!("51/{}", format!("5/{five}").repeat(51)), "outside-judge", 1, 1),
            (&format!("1/5/{}", "0 -1 -1 0 0/".repeat(5)), "outside-judge", 2, 1),
            ("101/0/1/2 D", "outside-judge", 1, 1),
            ("5/0/0", "outside-judge", 3, 1),
            ("5/0/2/1 D/10001 D", "outside-judge", 5, 1),
        ],
    );
}

#[test]
fn one_line_may_hold_every_case() {
    let text = format!("100000 {}", "2 0 3 0 0 ".repeat(100_000));
    assert_eq!(reading(&text).input.cases, vec![case(GameId::Pinball, "0 3/0 0"); 100_000]);
}

#[test]
fn refuses_past_the_limits() {
    let too_large = read(&" ".repeat((64 << 20) + 1), Options::default()).unwrap_err();
    assert_eq!(too_large.kind, gridstep_core::InputError::TOO_LARGE);
    let huge = format!("1/1500/{}", format!("{}/", "0 ".repeat(1500)).repeat(1500));
    assert_refused(Options::default(), &[(&huge, "out-of-range,item:size", 2, 1)]);
    assert_eq!(
        reading(&format!(
            "title/3/{}",
            format!("1000/{}", format!("{}/", "0 ".repeat(1000)).repeat(1000)).repeat(3)
        ))
        .input
        .cases
        .len(),
        3
    );
    assert_eq!(reading(&"2/0/1/1 D/".repeat(100_000)).input.cases.len(), 100_000);
    assert_refused(
        Options::default(),
        &[(&"2/0/1/1 D/".repeat(100_001), "out-of-range,item:case-count", 400_001, 1)],
    );
}

/// A game that is detected must be read without a hint. Any other is read while it is open.
fn with_open(game: GameId) -> Options {
    Options { open: Some(game).filter(|game| !game.is_detected()), ..Options::default() }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn write_then_read_is_the_identity(input in any_input()) {
        let text = write_cases(&input.cases);
        // The title keeps the last form off the fast path.
        for text in [write_like_judge(&input.cases), format!("title\n{text}"), text] {
            prop_assert_eq!(&read(&text, with_open(input.game)).unwrap().input, &input, "{}", text);
        }
    }

    #[test]
    fn answers_and_the_outline_are_written_as_they_are_read(mut input in any_input(), answers: [Option<u16>; 3]) {
        let kept = (0..input.cases.len() as u32).zip(answers);
        input.expected = kept.filter_map(|(case, answer)| Some(Expected { case, answer: answer?.into() })).collect();
        let (text, outline) = write_with_answers(&input.cases, &input.expected);
        let reading = read(&text, with_open(input.game)).unwrap();
prop_assert_eq!(reading.input, input, "{}", text);
        let places = |passage: &gridstep_games::text::Passage| (passage.line, passage.role, passage.from, passage.to);
        prop_assert!(reading.outline.0.iter().map(places).eq(outline.0.iter().map(places)), "{}", text);
    }

    #[test]
    fn a_lost_value_in_a_row_is_never_read(case in any_case(GameId::Pinball, 7), at in any::<prop::sample::Index>()) {
        let mut text = write_cases(&[case]);
        let spaces: Vec<usize> = text.match_indices(' ').map(|(at, _)| at).collect();
        prop_assume!(!spaces.is_empty());
        let start = *at.get(&spaces);
        let end = start + 1 + text[start + 1..].find([' ', '\n']).unwrap();
        text.replace_range(start..end, "");
        prop_assert!(read(&text, Options::default()).is_err(), "{}", text);
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place(
        text in r"([0-3]|[0-3]|\n|\n| |-1|10|D|l|#|//|\[|\]|\(|\)|,|->|출력|ans:|-|１|\r|\PC){0,40}",
        strict in any::<bool>(),
    ) {
        match read(&text, Options { strict, ..Options::default() }) {
            Ok(reading) => prop_assert!(!reading.input.cases.is_empty() && reading.input.cases.iter().all(|case| case.answer().is_ok())),
            Err(error) => prop_assert!(error.place.is_some()),
        }
    }
}
