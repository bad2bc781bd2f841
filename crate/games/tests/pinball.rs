mod common;

use gridstep_core::Direction::*;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Extras, MovingPiece, SolverMethod, SolverRun};
use gridstep_core::{Direction, Launch, Point};
use gridstep_games::GameId;
use gridstep_games::pinball::{
    Board, Cell, Face, PinballCause as Cause, PinballEvent as Event, best, every_launch, orbits,
};
use proptest::prelude::*;

use common::*;

fn launch(row: u16, column: u16, direction: Direction) -> Launch {
    Launch { at: Point::new(row, column), direction }
}

fn replay(rows: &str, launch: Launch) -> Timeline<Event> {
    Timeline::record(&mut layout(rows).start(Some(launch)).unwrap().unwrap())
}

#[test]
fn blocks_deflect_as_the_rules_say() {
    // Moving right, down, left, up.
    let table = [
        [Left, Right, Up, Down],
        [Left, Up, Down, Right],
        [Down, Up, Right, Left],
        [Up, Left, Right, Down],
        [Left, Up, Right, Down],
    ];
    assert_eq!(Cell::BLOCKS.map(|block| Direction::ALL.map(|moving| block.deflect(moving))), table);
}

#[test]
fn a_launch_at_the_wall_scores_one() {
    let timeline = replay("1/1/0", launch(1, 1, Up));
    assert_eq!(timeline.events(1)[1], Event::Bounced { block: 5, face: Face::Wall, to: Down });
    assert_eq!(timeline.events(2)[1], Event::Ended { cause: Cause::LaunchCell });
    assert_eq!(timeline.track.counts, [0, 1, 1]);
}

#[test]
fn an_edge_wormhole_acts_again_after_the_wall() {
    let timeline = replay("0 6 0/0 0 0/0 0 6", launch(1, 1, Right));
    let path = [(1, 1), (3, 3), (3, 4), (1, 2), (1, 1)].map(|(row, column)| Point::new(row, column));
    assert_eq!(timeline.track.at, path);
    assert_eq!(timeline.track.entered[3], Point::new(3, 3));
    assert_eq!(timeline.track.counts.last(), Some(&1));
}

#[test]
fn a_black_hole_keeps_the_score() {
    let timeline = replay("0 3 0/0 -1 0/0 0 0", launch(1, 1, Right));
    assert_eq!(timeline.events(1)[1], Event::Bounced { block: 3, face: Face::Slope, to: Down });
    assert_eq!(timeline.events(2)[1], Event::Ended { cause: Cause::BlackHole });
    assert_eq!(timeline.track.counts, [0, 1, 1]);
}

#[test]
fn the_end_depends_on_the_launch_cell() {
    assert_eq!(orbits::solve(&board("6 2 0 0 2/6 1 4 4 0/0 7 0 0 5/0 0 4 1 5/1 0 7 0 3")).answer(), 7);
}

#[test]
fn a_full_board_scores_zero_and_has_no_game() {
    let full = case(GameId::Pinball, "5 1/2 -1");
    assert_eq!(full.answer(), Ok(0));
    assert!(full.record(None, 0).unwrap().is_none());
}

#[test]
fn both_searches_find_the_same_launches_at_their_own_cost() {
    let layout = layout("0 0/0 0");
    let [plain, orbit] =
        [SolverMethod::Plain, SolverMethod::Fast].map(|method| layout.solver_runs(method).unwrap());
    let steps = |walks: &[SolverRun]| walks.iter().map(|walk| walk.steps).sum::<u32>();
    // Eight launches face a wall and take two steps; the other eight cross a cell first and take four.
    assert_eq!((plain.len(), steps(&plain)), (16, 48));
    // Each row and column is one cycle of six states.
    assert_eq!((orbit.len(), steps(&orbit)), (4, 24));
    assert!(orbit.iter().all(|walk| walk.launches.len() == 4));
    assert_eq!(layout.record_solver_run(SolverMethod::Fast, orbit[0].start).unwrap().unwrap().last_step(), 6);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn orbits_score_every_launch_as_playing_it_does(case in any_case(GameId::Pinball, 12)) {
        let answer = case.answer().unwrap();
        let board = Board::new(&as_layout(case)).unwrap();
        let played = every_launch::solve(&board);
        prop_assert_eq!(answer, i64::from(played.answer()));
        prop_assert_eq!(orbits::solve(&board), played);
    }

    #[test]
    fn the_best_score_alone_is_that_of_the_orbits(case in any_case(GameId::Pinball, 70)) {
        let board = Board::new(&as_layout(case)).unwrap();
        prop_assert_eq!(best::score(&board), orbits::solve(&board).answer());
    }

    #[test]
    fn orbits_take_at_most_one_step_a_state(case in any_case(GameId::Pinball, 30)) {
        let states = 4 * u32::from(case.size()) * (u32::from(case.size()) + 1);
        let mut steps = 0;
        orbits::solve_watched(&Board::new(&as_layout(case)).unwrap(), |orbit| steps += orbit.steps);
        prop_assert!(steps <= states);
    }
}
