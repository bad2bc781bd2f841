mod common;

use gridstep_classroom::document::{
    Activity, Caption, HandIn, HandInAnswer, Lesson, Puzzle, Reply, Simulation,
};
use gridstep_classroom::homework::{
    self, HandInStatus, Marking, Table, TeacherChoices, UnmatchedHandIn, UnmatchedReason, correct_answer,
    questions,
};
use gridstep_classroom::link::{self, hand_in};
use gridstep_classroom::{Document, csv};
use gridstep_core::traits::PuzzleTerms;
use gridstep_core::{Direction, InputError, Launch, Point};
use gridstep_games::GameId::{Pinball, Snake};
use gridstep_games::view::{Prediction, Question};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use common::*;

fn nfc(name: &str) -> String {
    name.nfc().collect()
}

fn mark(own: Vec<Lesson>, text: &str) -> Marking {
    homework::mark(own, text, &TeacherChoices::default(), nfc)
}

fn question_state(question: Question, step: u32) -> Document {
    let activity = Activity::Simulating(Simulation { question: Some(question), ..Simulation::default() });
    Document { activity, step, ..Document::of(case(Snake, "9/0/0")) }
}

fn lesson() -> Lesson {
    let caption = Some(Caption { question: "Why?".into(), ..Caption::default() });
    let scenes = vec![
        Document::of(case(Snake, "5/0/0")),
        question_state(Question::Answer, 0),
        question_state(Question::NextCell, 2),
        Puzzle::new("best-launch", case(Pinball, "0 0/0 5"), PuzzleTerms::default()).document(),
        Document { caption, ..Document::of(case(Snake, "5/0/0")) },
    ];
    Lesson { title: "숙제".into(), scenes, is_homework: true, hides_listing: true, current: 0 }
}

fn launched(board: &str, row: u16, column: u16, direction: Direction) -> Reply {
    let launch = Some(Launch { at: Point::new(row, column), direction });
    Reply::Attempt { case: case(Pinball, board), launch, guess: 0 }
}

fn work(name: &str, replies: [Reply; 4]) -> HandIn {
    let answers = questions(&lesson()).into_iter().zip(replies);
    let answers =
        answers.map(|(asked, reply)| HandInAnswer { fingerprint: asked.fingerprint, reply }).collect();
    HandIn { name: name.into(), title: lesson().title, answers }
}

fn perfect() -> HandIn {
    let launch = launched("0 0/0 5", 1, 1, Direction::Right);
    work("가", [Reply::Number(9), Reply::Cell(Point::new(1, 4)), launch, Reply::Words("벽".into())])
}

fn ticks(table: &Table) -> Vec<String> {
    let letter = |reply: bool, is_right| {
        if is_right {
            'r'
        } else if reply {
            'w'
        } else {
            '?'
        }
    };
    let rows = table.rows.iter();
    rows.map(|row| row.marks.iter().map(|mark| letter(mark.reply.is_some(), mark.is_right)).collect())
        .collect()
}

#[test]
fn hand_ins_are_found_among_chat_and_judged_again() {
    // An attempt on an easier board than the teacher's earns nothing.
    let forged = launched("0 0/0 0", 1, 1, Direction::Right);
    let other = work("나", [Reply::Number(8), Reply::Looked, forged, Reply::Blank]);
    let [one, two] = [perfect(), other].map(|each| hand_in::encode(&each));
    let (head, tail) = two.split_at(30);
    let chat = format!(
        "[가] [오후 3:10] #1 done: https://a.test/{one} thanks a lot\r\n[나] <https://a.test/{head}\n{tail}>\n\
         again {one}입니다\ncut {}",
        &one[..40]
    );
    let marking = mark(vec![lesson()], &chat);
    assert_eq!(ticks(&marking.tables[0]), ["wwww", "rrrw"], "one that comes twice stands at its later place");
    assert_eq!(marking.unmatched, [UnmatchedHandIn { line: 5, reason: UnmatchedReason::Damaged }]);
}

#[test]
fn replies_follow_their_questions_through_an_edit() {
    let mut edited = lesson();
    edited.scenes[1].caption = Some(Caption { title: "New".into(), ..Caption::default() });
    edited.scenes[1].step = 5;
    edited.scenes[2].step = 3;
    edited.scenes.reverse();
    let handed = hand_in::encode(&perfect());
    assert_eq!(ticks(&mark(vec![edited.clone()], &handed).tables[0]), ["wr?r"]);
    let with_sent = format!("{handed} {}", link::encode(&opened(lesson())));
    assert_eq!(ticks(&mark(vec![edited], &with_sent).tables[0]), ["rrrw"]);
}

#[test]
fn a_lesson_can_come_in_the_text_too() {
    let handed = hand_in::encode(&perfect());
    let reason = UnmatchedReason::OtherLesson { name: "가".into(), title: "숙제".into() };
    assert_eq!(mark(Vec::new(), &handed).unmatched, [UnmatchedHandIn { line: 1, reason }]);
    let text = format!("{handed} {}", link::encode(&opened(lesson())));
    for own in [Vec::new(), vec![lesson()]] {
        let tables = mark(own, &text).tables;
        assert_eq!(tables.iter().map(|table| &table.lesson).collect::<Vec<_>>(), [&lesson()]);
    }
}

#[test]
fn a_link_is_found_however_it_was_escaped_or_is_reported() {
    let link = format!("https://a.test/{}", hand_in::encode(&perfect()));
    let escaped = link.replace('#', "%23").replace('/', "%2F").replace(':', "%3A");
    for text in [
        link.replace('#', "%23"),
        link.replace('#', ""),
        format!("https://b.test/go?url={escaped}&x=1"),
        format!("100% done: https://b.test/?url={}", escaped.replace('%', "%25")),
    ] {
        let marking = mark(vec![lesson()], &text);
        assert_eq!((ticks(&marking.tables[0]), marking.unmatched), (vec!["rrrw".into()], vec![]), "{text}");
    }
    for length in "https://".len()..link.len() {
        for after in ["", " thanks #1"] {
            let unmatched = mark(vec![lesson()], &format!("{link}\n{}{after}", &link[..length])).unmatched;
            assert!(
                matches!(
                    unmatched[..],
                    [UnmatchedHandIn {
                        line: 2,
                        reason: UnmatchedReason::Damaged | UnmatchedReason::NoHandIn
                    }]
                ),
                "{length}"
            );
        }
    }
}

#[test]
fn a_students_last_hand_in_counts_unless_the_teacher_chooses() {
    use HandInStatus::{Counted, Dropped, Replaced};
    let first = hand_in::encode(&perfect());
    // The same name as a Mac may spell it.
    let second = hand_in::encode(&work("\u{1100}\u{1161} ", [const { Reply::Blank }; 4]));
    let rows =
        |text: &str, choices| homework::mark(vec![lesson()], text, &choices, nfc).tables.remove(0).rows;
    let statuses = |text, choices| rows(text, choices).iter().map(|row| row.status).collect::<Vec<_>>();
    let both = format!("{first}\n{second}");
    let [earlier, later] = &rows(&both, TeacherChoices::default())[..] else { panic!("two rows") };
    assert_eq!((&*later.name, later.line), ("가", 2));
    assert_eq!(statuses(&both, TeacherChoices::default()), [Replaced, Counted]);
    assert_eq!(
        statuses(&both, TeacherChoices { dropped: vec![later.id], counted: vec![] }),
        [Counted, Dropped]
    );
    assert_eq!(
        statuses(&both, TeacherChoices { dropped: vec![], counted: vec![earlier.id] }),
        [Counted, Counted]
    );
    let again = rows(&format!("{both}\n{first}"), TeacherChoices::default());
    let order: Vec<_> = again.iter().map(|row| (row.id, row.status)).collect();
    assert_eq!(order, [(later.id, Replaced), (earlier.id, Counted)]);
}

fn twins(ids: [Option<u32>; 2]) -> Lesson {
    let caption = Some(Caption { question: "Explain.".into(), ..Caption::default() });
    let scene = Document { caption, ..Document::of(case(Snake, "5/0/0")) };
    Lesson { scenes: ids.map(|scene_id| Document { scene_id, ..scene.clone() }).to_vec(), ..lesson() }
}

/// What is marked on `marked` for the words that a student gave to the questions of `sent`.
fn marked_words(sent: &Lesson, words: [&str; 2], marked: Lesson) -> Vec<Option<Reply>> {
    let answers = questions(sent).into_iter().zip(words);
    let answers = answers.map(|(asked, words)| HandInAnswer {
        fingerprint: asked.fingerprint,
        reply: Reply::Words(words.into()),
    });
    let handed = hand_in::encode(&HandIn { answers: answers.collect(), ..HandIn::default() });
    mark(vec![marked], &handed).tables[0].rows[0].marks.iter().map(|mark| mark.reply.clone()).collect()
}

#[test]
fn equal_questions_have_an_answer_each() {
    let words = |words: [&str; 2]| words.map(|each| Some(Reply::Words(each.into())));
    let (old, new) = (twins([None, None]), twins([Some(1), Some(2)]));
    for (sent, marked) in [(&old, &old), (&new, &new), (&old, &new)] {
        assert_eq!(marked_words(sent, ["a", "b"], marked.clone()), words(["a", "b"]));
    }
    let mut edited = twins([Some(2), Some(1)]);
    edited.scenes[0].caption = Some(Caption { question: "Explain, please.".into(), ..Caption::default() });
    assert_eq!(marked_words(&new, ["a", "b"], edited), words(["b", "a"]));
}

#[test]
fn spaces_are_no_answer() {
    let lesson = twins([None, None]);
    assert_eq!(
        marked_words(&lesson, [" ", "\u{3000}\n"], lesson.clone()),
        [Some(Reply::Blank), Some(Reply::Blank)]
    );
}

#[test]
fn a_name_and_the_ids_of_scenes_travel_in_the_link() {
    let document = Document { name: Some("3반 row 3".into()), ..opened(twins([Some(0), Some(u32::MAX)])) };
    assert_eq!(link::decode(&link::encode(&document)), Ok(document));
}

#[test]
fn only_a_puzzle_that_asks_for_a_number_has_one_as_its_truth() {
    let guess = Puzzle::new("when-it-ends", case(Snake, "9/0/0"), PuzzleTerms::default()).document();
    assert_eq!(
        (correct_answer(&guess), correct_answer(&lesson().scenes[3])),
        (Some(Prediction::Number(9)), None)
    );
}

#[test]
fn a_question_at_the_end_of_a_game_is_marked_as_it_was_asked() {
    assert_eq!(
        correct_answer(&question_state(Question::NextCell, 9)),
        Some(Prediction::Cell(Point::new(1, 2)))
    );
}

#[test]
fn the_format_and_the_prints_stay() {
    const LINK: &str =
        "#hand-in/1/ATYAyf8D6rCABuyImeygnN3TsvwOAgIJ9daB5AoDAwEE8oqInAYJBQAAAib-AQEA0eTWmQoFBAPrsr05LVx4";
    assert_eq!(hand_in::decode(LINK), Ok(perfect()));
    assert_eq!(link::decode(LINK), Err(InputError::NotALink));
}

#[test]
fn cells_stay_text() {
    let row = ["=1+1", " @a", "3-1", "007", "12", "a \"b\",\nc", "3반"].map(String::from).to_vec();
    let expected = "\u{feff}\"'=1+1\",\"' @a\",\"'3-1\",\"'007\",\"12\",\"a \"\"b\"\",\nc\",\"3반\"\r\n";
    assert_eq!(csv::write(&[row]), expected);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_content_is_marked_or_refused(content in prop::collection::vec(0..7u8, 0..24)) {
        let marking = mark(vec![lesson()], &link::encode_payload_for_tests("hand-in", &content));
        prop_assert_eq!(marking.unmatched.len(), 1);
    }
}
