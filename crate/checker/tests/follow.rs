//! Tests reading a program's path from its log and storing a path in a link.

#[path = "../../games/tests/common/mod.rs"]
mod common;

use gridstep_checker::follow::DepartureKind::*;
use gridstep_checker::follow::{DepartureKind, FollowError, Trail, log};
use gridstep_core::traits::MovingPiece;
use gridstep_core::{Direction, Launch, Play, Point};
use gridstep_games::Case;
use gridstep_games::GameId::{Pinball, Snake};
use gridstep_games::generate::small_cases;
use proptest::prelude::*;

use common::*;

fn followed(case: &Case, log: &str) -> Trail {
    log::follow(std::slice::from_ref(case), &log.replace('/', "\n")).unwrap().trail
}

fn departure(case: &Case, log: &str) -> Option<(DepartureKind, u32)> {
    followed(case, log).departure.map(|each| (each.kind, each.step))
}

/// The ways in which a right program may handle the ball hitting a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wall {
    Entered,
    /// The ball stays on the edge cell, which is logged again.
    TestedBefore,
    NeverLogged,
    /// The launch ends at its first reversal.
    Halved,
}

/// Returns the log of each launch as a right program writes it. `first` is the number of its first row and column.
fn launches(case: &Case, wall: Wall, first: i32) -> Vec<String> {
    let cells = Point::all(case.size()).filter(|&at| case.can_launch_from(at));
    let log_of = |launch: Launch| {
        let (mut game, mut log) =
            (as_layout(case.clone()).start(Some(launch)).unwrap().unwrap(), String::new());
        let mut before = game.frame();
        while !game.step().is_empty() {
            let frame = game.frame();
            let is_wall = !frame.entered.is_on_board(case.size());
            if !is_wall || matches!(wall, Wall::Entered | Wall::Halved) {
                let [sr, sc, r, c] =
                    [launch.at.row, launch.at.column, frame.entered.row, frame.entered.column]
                        .map(|index| i32::from(index) - 1 + first);
                let is_back = !before.entered.is_on_board(case.size());
                log += &if is_back && wall == Wall::NeverLogged {
                    String::new()
                } else {
                    format!("@ {sr} {sc} {r} {c} {}/", before.count)
                };
            }
            if wall == Wall::Halved && frame.direction == before.direction.reversed() {
                break;
            }
            before = frame;
        }
        log
    };
    cells.flat_map(|at| Direction::ALL.map(|direction| Launch { at, direction })).map(log_of).collect()
}

#[test]
fn right_logs_show_no_departure_in_any_wall_style() {
    for (case, first) in small_cases(Pinball, 5).take(150).zip([0, 1].into_iter().cycle()) {
        for wall in [Wall::Entered, Wall::TestedBefore, Wall::NeverLogged, Wall::Halved] {
            let log = format!("{}#1 {}", launches(&case, wall, first).concat(), case.answer().unwrap());
            if log.contains('@') {
                let trail = followed(&case, &log);
                assert_eq!(
                    (trail.departure, trail.astray, trail.untried),
                    (None, 0, 0),
                    "{wall:?} {case:?} {log}"
                );
            }
        }
    }
}

#[test]
fn a_log_shows_missing_launches_a_wrong_answer_and_being_cut_short() {
    let board = case(Pinball, "1/3/0 0 3/0 5 0/0 0 0");
    let (all, answer) = (launches(&board, Wall::Entered, 1), board.answer().unwrap());
    let whole = all.concat();
    assert_eq!(departure(&board, &format!("{whole}#1 {}", answer + 1)).unwrap().0, Counts);
    let few: String = all.iter().filter(|log| !log.contains(&format!(" {answer}/"))).cloned().collect();
    assert_eq!(departure(&board, &format!("{few}#1 1")), Some((Skips, 1)));
    let harmless = followed(&board, &format!("{}#1 {answer}", all[..all.len() - 1].concat()));
    assert_eq!((harmless.departure, harmless.untried), (None, 1));
    assert!(harmless.sentence(&board).en.contains("was not seen to try 1 of the possible launches"));
    for cut in whole.match_indices('/').map(|(at, _)| &whole[..at]) {
        let trail = followed(&board, cut);
        assert_eq!((trail.departure, trail.is_cut), (None, true), "{cut}");
    }
    let lines: Vec<_> = whole.split('/').collect();
    for start in 1..lines.len() - 12 {
        let tail = followed(&board, &format!("{}#1 {answer}", lines[start..].join("/")));
        assert_eq!((tail.departure, tail.astray), (None, 0), "{start}");
    }
    let miscounted = format!(
        "{}#1 9",
        whole.replacen("2 3 1/@ 1 1 3 3 1/@ 1 1 4 3 1", "2 3 2/@ 1 1 3 3 2/@ 1 1 4 3 2", 1)
    );
    assert_eq!(departure(&board, &miscounted), Some((Miscounts, 3)));
    let bounced = format!("@ 1 1 1 2 0/@ 1 1 1 3 0/@ 1 1 1 2 1/@ 1 1 1 1 1/{}", all[1..].concat());
    assert_eq!(departure(&board, &bounced), Some((Leaves, 3)));
}

#[test]
fn a_snakes_log_is_followed_to_its_first_difference() {
    let snake = case(Snake, "3/0/1/2 D");
    assert_eq!(departure(&snake, "@ 1 2/@ 1 3/noise/@ 2 3/@ 3 3/@ 4 3/5"), None);
    assert_eq!(departure(&snake, "@ 0 1/@ 0 2/@ 1 2/@ 2 2/5"), None);
    assert_eq!(departure(&snake, "@ 1 0/@ 2 0/@ 2 1/@ 2 2/5"), None);
    assert_eq!(departure(&snake, "@ 0 1/@ 0 2/@ 0 3/3"), Some((Leaves, 3)));
    assert_eq!(departure(&snake, "@ 0 1/@ 0 2/2"), Some((Stops, 2)));
    assert_eq!(departure(&snake, "@ 0 1/@ 0 2/@ 1 2/@ 2 2/@ 3 2/4"), Some((Counts, 5)));
    let cut = followed(&snake, "@ 0 1/@ 0 2");
    assert_eq!((cut.departure, cut.is_cut, cut.steps.len()), (None, true, 3));
    assert_eq!(
        log::follow(std::slice::from_ref(&snake), "@ 3 3\n@ 4 3\n5").err(),
        Some(FollowError::Headless)
    );
    assert_eq!(log::follow(&[snake], "5").err(), Some(FollowError::NoLog));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_log_and_any_packed_path_can_be_described(any in any_input(), lines in prop::collection::vec([-1..7, -1..7, -1..7, -1..7, 0..3], 1..30), bytes in prop::collection::vec(0u8..10, 0..40)) {
        let (input, width) = (&any.cases[..1], log::logged(any.game).len());
        let text: String = lines.iter().map(|line: &[i32; 5]| format!("@ {:?}\n", &line[..width])).collect();
        if let Ok(followed) = log::follow(input, &format!("{text}{}", bytes.len() % 9)) {
            prop_assert_eq!(Trail::unpack(&followed.trail.pack(input), input), Ok(followed.trail));
        }
        if let Ok(trail) = Trail::unpack(&[&Case::fingerprint(input)[..], &bytes].concat(), input) {
            prop_assert_eq!(trail.recording().track.at.len(), trail.steps.len());
            trail.sentence(&input[0]);
        }
    }
}
