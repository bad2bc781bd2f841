//! Links as released versions wrote them. Every later version must open them: add to this file, but
//! never change a link in it.

mod common;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridstep_classroom::Document;
use gridstep_classroom::document::{Activity, Caption, Course, Lesson, Puzzle, Simulation};
use gridstep_classroom::link::{decode, encode};
use gridstep_core::traits::PuzzleTerms;
use gridstep_core::{Direction, Launch, Point};
use gridstep_games::Case;
use gridstep_games::GameId::{self, Pinball, Snake};
use gridstep_games::pinball::{self, Cell, Layout};
use gridstep_games::snake::Mistake;
use gridstep_games::text::Expected;
use gridstep_games::view::Question;
use miniz_oxide::inflate::decompress_to_vec;

use common::*;

#[test]
fn format_1_pinball() {
    let every_cell = "6 2 0 0 2 8/6 1 4 4 0 8/0 7 0 0 5 9/0 0 4 1 5 9/1 0 7 0 3 10/0 0 -1 0 0 10";
    let document = Document {
        selected: 1,
        step: 300,
        launch: Some(Launch { at: Point::new(3, 1), direction: Direction::Up }),
        expected: vec![Expected { case: 1, answer: 7 }],
        ..Document::new(Pinball, vec![case(Pinball, "1/1/0"), case(Pinball, every_cell)])
    };
    assert_eq!(
        decode("#pinball/1/ASsA1P8CAf4GBgIYCAYBBAQTEhsJGgEFCQESDgoWIP4BAQEDAqwCAgMDAQMEAgEHG7k-mw"),
        Ok(document)
    );

    let mut sparse = Layout::empty(30);
    sparse[Point::new(30, 30)] = Cell::Square;
    assert_eq!(decode("#pinball/1/Y5T7SxyQ_gcAxh8TKQ"), Ok(Document::of(Case::Pinball(sparse))));
}

#[test]
fn format_1_snake() {
    let document = Document::of(case(Snake, "200/3/200 200/1 2/77 5/3/1 D/150 L/1000000 D"));
    assert_eq!(decode("#snake/1/YzzByLx_BxPT4zJm5lVMV9uqAJzzRB8"), Ok(document));
}

#[test]
fn format_1_declared_problems() {
    let room = case(GameId::Vacuum, "3 4/1 2 3/1111/1001/1111");
    assert_eq!(decode("#vacuum/1/Y2RmZmFkYmYCAQYGMAUAwgI2vQ"), Ok(Document::of(room)));
    let dust = "6 6 1000/0 0 0 0 0 1000/0 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/7 0 0 0 0 0";
    assert_eq!(
        decode("#dust/1/Y2RjY3vBzgACF_jBFAMjEgkBfGASAPqvnu8"),
        Ok(Document::of(case(GameId::Dust, dust)))
    );
    let maze = Document {
        expected: vec![Expected { case: 0, answer: -1 }],
        ..Document::of(case(GameId::Breakwall, "1 4/0110"))
    };
    assert_eq!(decode("#breakwall/1/Y2RkZGFgYmJgYWP4DwT8ANG-0lw"), Ok(maze));
}

/// Links store games and mistakes by their positions.
#[test]
fn format_1_order_of_the_declared_problems_and_their_mistakes() {
    for (position, name, ids) in [
        (2, "vacuum", "turns-right turns-while-backing cleaned-is-wall looks-before-turning"),
        (3, "dust", "spreads-in-place spreads-into-purifier loses-corner no-clean-air counts-purifier"),
        (4, "maze", "counts-moves marks-on-leaving depth-first"),
        (5, "houses", "sizes-unsorted sorted-as-text loses-lone-house lone-house-is-zero joins-diagonals"),
        (6, "tomatoes", "one-source sources-in-turn swaps-sides day-too-many misses-never"),
        (
            7,
            "breakwall",
            "one-visited-layer fails-on-one-cell always-breaks never-breaks breaks-many counts-moves",
        ),
        (8, "population", "averages-too-early one-average excludes-least excludes-greatest day-too-many"),
        (9, "shark", "tie-by-direction start-stays-nine blocked-by-own-size eats-own-size count-not-reset"),
        (10, "virus", "board-not-restored fewer-walls misses-last-cell skips-left-columns"),
        (11, "tiles", "merges-twice merges-from-wrong-end board-not-copied four-moves"),
    ] {
        let game = GameId::ALL[position];
        let known: Vec<_> = gridstep_games::mistakes::catalogue(game).iter().map(|entry| entry.id).collect();
        assert!(game.name() == name && known.join(" ").starts_with(ids), "{name}");
    }
}

#[test]
fn format_1_lesson_with_caption_question_mistakes_and_puzzle() {
    let [title, text, question, explanation] = ["뱀", "a", "b", "c"].map(String::from);
    let scene = Document {
        caption: Some(Caption { title, text, question, explanation }),
        activity: Activity::Simulating(Simulation {
            question: Some(Question::FinalCount),
            mistakes: vec![Mistake::TailFirst as u16, Mistake::AppleStays as u16].into(),
            trail: Vec::new(),
        }),
        ..Document::of(case(Snake, "3/1/1 2/1/2 D"))
    };
    let terms = PuzzleTerms {
        target: 3,
        answer: None,
        par: 5,
        is_par_optimal: true,
        blocks: vec![3, 1],
        locked: vec![Point::new(2, 1)],
        mistakes: (pinball::Mistake::Swapped3And4 as u16).into(),
    };
    let puzzle = Puzzle {
        guess: 7,
        is_handed_in: true,
        ..Puzzle::new("place-blocks", case(Pinball, "0 0/0 5"), terms)
    };
    let scenes = vec![puzzle.attempt(case(Pinball, "0 3/0 5")), scene.clone()];
    let document =
        scene.into_scene(Course::Own(Lesson { title: "T".into(), scenes, current: 1, ..Lesson::default() }));
    assert_eq!(
        decode(
            "#snake/1/dcvBEUBAFERBb6a-xUEpNwIQg0AkgEQ2JXHJYYsEtu-NgehwDH6fzMnF3ULaOVgbNE6ln7Ej5Z9ktBWxQGV-pdH16A"
        ),
        Ok(document)
    );
}

/// The start of a link and its content. How the content is compressed may change from one release to the next.
fn unpacked(link: &str) -> (&str, Vec<u8>) {
    let (start, payload) = link.rsplit_once('/').unwrap();
    let bytes = URL_SAFE_NO_PAD.decode(payload).unwrap();
    let (deflated, _checksum) = bytes.split_last_chunk::<4>().unwrap();
    (start, decompress_to_vec(deflated).unwrap())
}

#[test]
fn nothing_is_lost_from_a_frozen_link_that_is_opened_and_shared_again() {
    let recorded: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/frozen/links-1.json")).unwrap();
    let links: Vec<_> = recorded
        .iter()
        .filter_map(|row| row["link"].as_str())
        .filter(|link| !link.starts_with("#lesson"))
        .collect();
    assert_eq!(links.len(), 48);
    for link in links {
        assert_eq!(unpacked(&encode(&decode(link).unwrap())), unpacked(link), "{link}");
    }
}
