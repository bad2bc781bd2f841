mod common;

use gridstep_classroom::Document;
use gridstep_classroom::document::{Activity, Caption, Course, Lesson, Simulation};
use gridstep_classroom::link::{Address, address, decode, encode, encode_payload_for_tests, scene_route};
use gridstep_core::random::Random;
use gridstep_core::{Direction, InputError, Launch, Point};
use gridstep_games::mistakes::compare::ComparisonView;
use gridstep_games::pinball::{Cell, scatter};
use gridstep_games::text::Expected;
use gridstep_games::view::Question;
use gridstep_games::{Case, GameId, mistakes};
use proptest::prelude::*;

use common::*;

#[test]
fn links_are_short() {
    for (size, most) in [(10, 60), (30, 320), (100, 2_900)] {
        let length = |seed| {
            let layout = scatter::blocks(size, 30, &Cell::BLOCKS, &mut Random::new(seed));
            encode(&Document::of(Case::Pinball(layout))).len() - "#pinball/1/".len()
        };
        let mean = (0..20).map(length).sum::<usize>() / 20;
        assert!(mean <= most, "{size}: {mean}");
    }
}

#[test]
fn opens_from_any_host_and_after_wrapping() {
    let document = Document::of(Case::Pinball(layout("0 1 0/0 0 0/5 0 -1")));
    let link = encode(&document);
    let wrapped = format!("<https://example.org/a/?b=c{}\r\n{}>\n", &link[..15], &link[15..]);
    for link in [&wrapped, &link[1..]] {
        assert_eq!(decode(link), Ok(document.clone()));
    }
}

#[test]
fn later_versions_are_told_from_damage() {
    let one_cell = |part: &[u8]| decode(&encode_payload_for_tests("pinball", &[&[1, 1, 254], part].concat()));
    assert_eq!(one_cell(&[64, 2, 9, 9]), one_cell(&[]));
    assert_eq!(one_cell(&[63, 2, 9, 9]), Err(InputError::LinkNewer));
    assert_eq!(decode("#snake/2/AAAA"), Err(InputError::LinkNewer));
    assert_eq!(decode("#snake/1/AAAA"), Err(InputError::LinkDamaged));
    assert_eq!(decode("https://example.org/#top"), Err(InputError::NotALink));
}

#[test]
fn a_game_that_this_version_lacks_needs_a_newer_one() {
    let link = encode_payload_for_tests("maze-2", &[1, 3, 0]);
    for link in
        [&format!("https://example.org/{link}"), &link, "#chess/2/AAAA", "#lesson/chess", "#lesson/chess/3"]
    {
        assert_eq!(decode(link), Err(InputError::LinkNewer), "{link}");
    }
    let with_scene =
        |game| decode(&encode_payload_for_tests("pinball", &[1, 1, 254, 7, 7, 0, 0, 4, game, 1, 1, 254]));
    assert!(with_scene(0).is_ok());
    assert_eq!(with_scene(99), Err(InputError::LinkNewer));
    for text in
        ["#test/1/a\n3\n0\n0", "#test/1/abcdefgh\n3\n1\n1 2\n0", "#1/2/3", "5/0/0", "#notes/today", "a/1/b"]
    {
        assert!(address(text).is_none(), "{text}");
    }
}

#[test]
fn a_route_names_a_scene() {
    let scene = |link: &str| match address(link) {
        Some(Address::Scene(game, index)) => Some((game, index)),
        _ => None,
    };
    for (game, index) in GameId::ALL.into_iter().flat_map(|game| [(game, 0), (game, 11)]) {
        assert_eq!(scene(&scene_route(game, index)), Some((game, index)));
    }
    assert_eq!(scene("https://example.org/#lesson/snake/3/"), Some((GameId::Snake, 2)));
    assert_eq!((scene("#lesson/snake/0"), scene("#lesson/snake/x")), (None, None));
}

#[test]
fn a_mistake_bit_of_another_game_is_dropped_and_an_unknown_one_is_newer() {
    let with_word = |word: &[u8]| {
        decode(&encode_payload_for_tests("snake", &[&[1, 3, 0, 0, 8, word.len() as u8], word].concat()))
    };
    assert_eq!(with_word(&[0x81, 0x80, 1]), with_word(&[1]));
    assert_eq!(with_word(&[0x80, 0x80, 0x80, 0x80, 4, 1, 0xe8, 7]), Err(InputError::LinkNewer));
    assert_eq!(with_word(&[0x80, 0x80, 0x80, 0x80, 8]), Err(InputError::LinkNewer));
}

#[test]
fn a_link_opens_among_words() {
    use gridstep_classroom::link::{Address, address};
    let document = Document::of(case(GameId::Snake, "9/2/1 2/7 7/2/2 D/4 L"));
    let link = format!("https://example.org/{}", encode(&document));
    let wrapped = format!("{}\r\n{}", &link[..36], &link[36..]);
    for (before, after) in
        [("", " thanks"), ("see (", ")."), ("", "입니다"), ("Hello,\n", "\nwhy is it 7 and not 8?")]
    {
        for link in [&link, &wrapped] {
            assert_eq!(decode(&[before, link, after].concat()).as_ref(), Ok(&document), "{after}");
        }
        let route = [before, "https://example.org/#lesson/snake/3", after].concat();
        assert!(matches!(address(&route), Some(Address::Scene(GameId::Snake, 2))), "{route}");
    }
    assert_eq!(decode(&format!("{} thanks", &link[..link.len() - 1])), Err(InputError::LinkDamaged));
    for input in [format!("3\n0\n0\nfrom {link}"), "#lesson/snake/3\n3\n0\n0".into()] {
        assert!(address(&input).is_none(), "{input}");
    }
}

#[test]
fn a_ready_scene_travels_with_its_step() {
    let scene =
        Document { step: 2, ..Document::of(case(GameId::Snake, "3/0/0")) }.into_scene(Course::BuiltIn(4));
    assert_eq!(decode(&encode(&scene)), Ok(scene));
}

#[test]
fn bombs_are_refused() {
    assert_eq!(
        decode(&encode_payload_for_tests("snake", &vec![0; (64 << 20) + 1])),
        Err(InputError::TOO_LARGE)
    );
    let empty_boards = [&[100][..], &[0xe8, 7, 254].repeat(100)].concat();
    assert_eq!(decode(&encode_payload_for_tests("pinball", &empty_boards)), Err(InputError::TOO_LARGE));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn encode_then_decode_is_the_identity(mut document in any_document(), scene in any_document(), step: u32, answer: i32) {
        document.selected = document.cases.len() as u32 - 1;
        document.step = step;
        document.launch = Some(Launch { at: Point::new(1, 300), direction: Direction::Up });
        let expected = if document.game.has_negative_answers() { answer.into() } else { (answer as u32).into() };
document.expected = vec![Expected { case: document.selected, answer: expected }];
        document.caption = Some(Caption { title: "<b>뱀</b>".into(), explanation: answer.to_string(), ..Caption::default() });
        let mistakes = mistakes::all(document.game).filter(|mistake| answer >> (mistake % 32) & 1 == 1).collect();
        document.activity = Activity::Simulating(Simulation { question: Some(Question::ALL[step as usize % 3]), mistakes, trail: Vec::new() });
        let document = opened(Lesson { title: "수업".into(), scenes: vec![scene, document], current: 1, ..Lesson::default() });
        prop_assert!(matches!(document.activity, Activity::Scene { course: Course::Own(_), .. }), "not a scene");
        prop_assert_eq!(decode(&encode(&document)), Ok(document));
    }

    #[test]
    fn a_cut_or_changed_link_never_opens_another_document(document in any_document()) {
        let link = encode(&document);
        let is_safe = |link: &str| decode(link).ok().is_none_or(|opened| opened == document);
        for at in 0..link.len() {
            prop_assert!(is_safe(&link[..at]) && is_safe(&link[at..]));
            for other in ["", "A", "b", "0", "2", "-", "_", "/", "#", " ", "é"] {
                prop_assert!(is_safe(&[&link[..at], other, &link[at + 1..]].concat()));
            }
        }
    }

    #[test]
    fn any_content_is_refused_or_survives_another_trip(
        contents in prop::collection::vec(prop::collection::vec(prop_oneof![0..6u8, Just(254), any::<u8>()], 0..24), 30),
    ) {
        for (content, name) in contents.iter().zip(GameId::ALL.map(GameId::name).iter().cycle()) {
            if let Ok(document) = decode(&encode_payload_for_tests(name, content)) {
                prop_assert_eq!(decode(&encode(&document)), Ok(document));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_link_holds_a_comparison_with_any_combination_of_mistakes(input in any_input(), bits: u128) {
        let set = mistakes::all(input.game).filter(|mistake| bits >> (mistake % 128) & 1 == 1).collect();
        let shown = Document::from(ComparisonView::at_first_difference(&input.cases, &set).unwrap());
        prop_assert_eq!(decode(&encode(&shown)), Ok(shown));
    }
}
