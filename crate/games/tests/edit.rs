mod common;

use gridstep_core::{Direction, Point, Side};
use gridstep_games::GameId::{Pinball, Snake};
use gridstep_games::pinball::PinballEdit::*;
use gridstep_games::snake::SnakeEdit::*;
use gridstep_games::snake::Turn;
use gridstep_games::{Case, Edit};

use common::*;

fn paint(from: (u16, u16), to: (u16, u16), value: i16) -> Edit {
    Edit::Paint { from: Point::new(from.0, from.1), to: Point::new(to.0, to.1), value }
}

#[test]
fn a_stroke_has_no_gaps() {
    for end in Point::all(12) {
        let line: Vec<Point> = Point::new(7, 4).line_to(end).collect();
        assert_eq!((line[0], line[line.len() - 1]), (Point::new(7, 4), end));
        assert!(
            line.windows(2).all(|two| two[0]
                .row
                .abs_diff(two[1].row)
                .max(two[0].column.abs_diff(two[1].column))
                == 1)
        );
    }
}

#[test]
fn wormholes_stay_in_pairs() {
    let paired = case(Pinball, "6 0 0/0 0 0/0 0 6");
    assert_eq!(Case::edited(&paired, paint((1, 0), (1, 9), 5)), Some(case(Pinball, "5 5 5/0 0 0/0 0 0")));
    assert_eq!(Case::edited(&paired, Edit::Resize(2.into())), Some(case(Pinball, "0 0/0 0")));
    let moved = Edit::Pinball(MoveWormhole { from: Point::new(1, 1), to: Point::new(2, 1) });
    assert_eq!(Case::edited(&paired, moved), Some(case(Pinball, "0 0 0/6 0 0/0 0 6")));

    let half = Case::edited(&paired, Edit::Pinball(PlaceWormhole(Point::new(1, 2)))).unwrap();
    assert!(half.answer().unwrap_err().clause("").en.starts_with("wormhole 7 appears once"));
    let close = |case| Case::edited(case, Edit::Pinball(CloseWormhole(Point::new(2, 2))));
    assert_eq!((close(&half), close(&paired)), (Some(case(Pinball, "6 7 0/0 7 0/0 0 6")), None));
    assert_eq!(Case::edited(&paired, Edit::Snake(RemoveTurn(1))), None);
    assert_eq!(
        Case::edited(&half, Edit::Pinball(PlaceWormhole(Point::new(2, 2)))),
        Some(case(Pinball, "6 7 0/0 7 0/0 0 6"))
    );
}

#[test]
fn apples_keep_off_the_start_and_turns_keep_their_order() {
    let game = case(Snake, "3/1/1 3/1/4 L");
    assert_eq!(Case::edited(&game, paint((1, 1), (1, 4), 1)), Some(case(Snake, "3/2/1 3/1 2/1/4 L")));
    assert_eq!(Case::edited(&game, paint((1, 3), (1, 3), 0)), Some(case(Snake, "3/0/1/4 L")));
    let turn = |second| Edit::Snake(SetTurn(Turn { second, side: Side::Right }));
    assert_eq!(Case::edited(&game, turn(2)), Some(case(Snake, "3/1/1 3/2/2 D/4 L")));
    assert_eq!(Case::edited(&game, turn(4)), Some(case(Snake, "3/1/1 3/1/4 D")));
    assert_eq!(Case::edited(&game, turn(0)), None);
}

#[test]
fn steering_records_a_turn_and_drops_the_later_ones() {
    let game = case(Snake, "4/0/2/1 D/3 L");
    let steer = |second, direction| Case::edited(&game, Edit::Snake(Steer { second, direction }));
    assert_eq!(steer(2, Direction::Right), Some(case(Snake, "4/0/2/1 D/2 L")));
    assert_eq!(steer(1, Direction::Right), Some(case(Snake, "4/0/0")));
    for (second, as_before) in [(0, Direction::Right), (1, Direction::Down), (2, Direction::Down)] {
        assert_eq!(steer(second, as_before).as_ref(), Some(&game));
    }
    assert_eq!(steer(2, Direction::Up), None);
    assert_eq!(steer(0, Direction::Down), None);
}
