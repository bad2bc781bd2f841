mod common;

use common::*;
use gridstep_core::document::{Caption, Expected, Lesson, Question};
use gridstep_core::link::{decode, encode, seal_for_tests};
use gridstep_core::pinball::{Cell, Launch};
use gridstep_core::random::{self, Random};
use gridstep_core::{Case, Direction, Document, Point, Problem};
use proptest::prelude::*;

#[test]
fn links_are_short() {
    for (size, most) in [(10, 60), (30, 320), (100, 2_900)] {
        let length = |seed| {
            let layout = random::blocks(size, 30, &Cell::BLOCKS, &mut Random::new(seed));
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
    let one_cell = |part: &[u8]| decode(&seal_for_tests("pinball", &[&[1, 1, 254], part].concat()));
    assert_eq!(one_cell(&[64, 2, 9, 9]), one_cell(&[]));
    assert_eq!(one_cell(&[63, 2, 9, 9]), Err(Problem::LinkNewer));
    assert_eq!(decode("#snake/2/AAAA"), Err(Problem::LinkNewer));
    assert_eq!(decode("#snake/1/AAAA"), Err(Problem::LinkDamaged));
    assert_eq!(decode("https://example.org/#top"), Err(Problem::NotALink));
}

#[test]
fn bombs_are_refused() {
    assert_eq!(decode(&seal_for_tests("snake", &vec![0; (64 << 20) + 1])), Err(Problem::TOO_LARGE));
    let empty_boards = [&[100][..], &[0xe8, 7, 254].repeat(100)].concat();
    assert_eq!(decode(&seal_for_tests("pinball", &empty_boards)), Err(Problem::TOO_LARGE));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn encode_then_decode_is_the_identity(mut document in any_document(), scene in any_document(), step: u32, answer: u32) {
        document.selected = document.cases.len() as u32 - 1;
        document.step = step;
        document.launch = Some(Launch { at: Point::new(1, 300), direction: Direction::Up });
        document.expected = vec![Expected { case: document.selected, answer }];
        document.caption = Some(Caption { title: "<b>뱀</b>".into(), explanation: answer.to_string(), ..Caption::default() });
        document.question = Some(Question::ALL[step as usize % 3]);
        document.lesson = Some(Lesson { title: "수업".into(), scenes: vec![scene, document.clone()], current: 1 });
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
        for (content, name) in contents.iter().zip(["pinball", "snake"].iter().cycle()) {
            if let Ok(document) = decode(&seal_for_tests(name, content)) {
                prop_assert_eq!(decode(&encode(&document)), Ok(document));
            }
        }
    }
}
