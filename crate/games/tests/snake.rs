mod common;

use gridstep_core::timeline::Timeline;
use gridstep_core::traits::MovingPiece;
use gridstep_core::{Direction, Play, Side};
use gridstep_games::snake::{self, Setup, Snake, SnakeCause as Cause, SnakeEvent as Event};
use gridstep_games::{Case, GameId};
use proptest::prelude::*;

use common::*;

fn end(lines: &str) -> (u32, Cause, u32) {
    let outcome = snake::solve(&setup(lines));
    (outcome.second, outcome.cause, outcome.length)
}

#[test]
fn ends_at_the_wall_the_body_or_the_tail() {
    assert_eq!(end("1/0/0"), (1, Cause::Wall, 1));
    assert_eq!(end("3/1/1 2/2/2 D/4 D"), (7, Cause::Wall, 2));
    assert_eq!(end("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D"), (4, Cause::Tail, 4));
    assert_eq!(end("4/4/1 2/1 3/1 4/2 4/3/3 D/4 D/5 D"), (6, Cause::Body, 5));
}

#[test]
fn an_apple_is_eaten_once() {
    assert_eq!(end("2/1/1 2/8/1 D/2 D/3 D/4 D/5 D/6 D/7 D/8 D"), (10, Cause::Wall, 2));
}

#[test]
fn turns_after_the_move() {
    let events = Snake::new(&setup("3/1/1 2/1/1 D")).step();
    let turned = Event::Turned { side: Side::Right, to: Direction::Down };
    assert_eq!(events[..], [Event::Moved { direction: Direction::Right }, Event::Ate, turned]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_body_is_a_slice_of_the_path(case in any_case(GameId::Snake, 12)) {
        let Case::Snake(setup) = &case else { unreachable!() };
        let timeline = Timeline::record(&mut Snake::new(setup));
        prop_assert_eq!(Ok(timeline.last_step() as i64), case.answer());
        let mut snake = Snake::new(setup);
        for step in 0..=timeline.last_step() {
            let slice = &timeline.track.at[Setup::body(&timeline, step).unwrap()];
            prop_assert!(snake.body().iter().eq(slice.iter().rev()));
            snake.step();
        }
    }
}
