//! Tests that the shrinker offers only smaller, valid inputs, and keeps what a failure needs.
#[path = "../../games/tests/common/mod.rs"]
mod common;

use gridstep_checker::shrink::Shrinker;
use gridstep_games::Case;
use gridstep_games::GameId::{self, Pinball, Snake};
use gridstep_games::generate::Generator;
use gridstep_games::pinball::Cell;
use gridstep_games::view::CaseView;

use common::*;

fn shrunk(input: Vec<Case>, suspect: usize, fails: impl Fn(&[Case]) -> bool) -> Vec<Case> {
    assert!(fails(&input));
    let (mut smallest, mut shrinker) = (input.clone(), Shrinker::new(input, suspect));
    while let Some(smaller) = shrinker.find(|input| fails(input)) {
        smallest = smaller.clone();
        shrinker.accept(smaller);
    }
    smallest
}

fn pieces(case: &Case) -> Vec<i16> {
    let blank = case.game().declaration().map_or(0, |declaration| declaration.look.blank());
    CaseView::of(case).cells.into_iter().filter(|&value| value != blank).collect()
}

fn board_with(cell: Cell) -> Case {
    let mut layout = layout(
        "0 1 0 0 3 0 0/0 2 0 0 0 0 6/0 0 1 0 0 0 0/7 0 0 0 1 0 3/0 1 0 6 0 2 0/0 0 0 0 0 0 0/0 0 4 0 7 0 4",
    );
    layout[gridstep_core::Point::new(6, 6)] = cell;
    layout.into()
}

#[test]
fn every_candidate_is_smaller_playable_and_within_the_judges_limits() {
    let size = |input: &[Case]| {
        let views = || input.iter().map(CaseView::of);
        let steps = views().flat_map(|view| view.schedule).map(|(step, _)| step).sum::<u32>();
        (
            input.len(),
            views().map(|view| view.cells.len()).sum::<usize>(),
            input.iter().flat_map(pieces).count(),
            steps,
            views().flat_map(|view| view.numbers).sum::<i32>(),
            input.iter().flat_map(pieces).map(i32::from).sum::<i32>(),
        )
    };
    for game in GameId::ALL {
        let mut offered = 0;
        for mut input in Generator::new(game, 3).take(30) {
            input.retain(|case| case.size() <= 12);
            input.truncate(3);
            for smaller in Shrinker::new(input.clone(), 0) {
                assert!(size(&smaller) < size(&input), "{smaller:?} from {input:?}");
                assert!(smaller.iter().all(|case| case.answer().is_ok() && case.outside_judge().is_none()));
                offered += 1;
            }
        }
        assert!(offered > 30, "{game:?}");
    }
}

#[test]
fn the_suspect_is_tried_alone_first() {
    let input = vec![board_with(Cell::Empty), board_with(Cell::Square), board_with(Cell::BlackHole)];
    assert_eq!(Shrinker::new(input.clone(), 1).next(), Some(vec![input[1].clone()]));
}

#[test]
fn only_what_the_failure_needs_is_left() {
    let smallest = shrunk(vec![board_with(Cell::Empty), board_with(Cell::Square)], 0, |input| {
        input.iter().flat_map(pieces).any(|value| value == 5 || value == 9)
    });
    assert_eq!((smallest.len(), smallest[0].size(), pieces(&smallest[0])), (1, 5, vec![5]));

    let with_wormhole = shrunk(vec![board_with(Cell::Empty)], 0, |input| pieces(&input[0]).contains(&7));
    assert_eq!(pieces(&with_wormhole[0]), [7, 7]);
}

#[test]
fn a_failure_that_takes_two_cases_keeps_both_in_order() {
    let input = [Cell::Empty, Cell::BlackHole, Cell::Empty, Cell::Square].map(board_with).to_vec();
    let needs_earlier_case = |input: &[Case]| {
        input.iter().flat_map(pieces).skip_while(|&value| value != -1).any(|value| value == 5)
    };
    let smallest = shrunk(input, 3, needs_earlier_case);
    assert_eq!(smallest.iter().map(pieces).collect::<Vec<_>>(), [[-1], [5]]);
    assert_eq!(smallest[0].game(), Pinball);
}

#[test]
fn a_snake_keeps_its_way_on_a_smaller_board() {
    let lap = case(Snake, "9/4/1 7/1 8/1 9/5 5/4/8 D/9 D/10 D/50 L");
    let bites = |input: &[Case]| {
        let Case::Snake(setup) = &input[0] else { unreachable!() };
        gridstep_games::snake::solve(setup).cause == gridstep_games::snake::SnakeCause::Tail
    };
    let smallest = &shrunk(vec![lap], 0, bites)[0];
    assert_eq!((pieces(smallest).len(), CaseView::of(smallest).schedule.len()), (3, 3));
    assert!(smallest.size() <= 4, "{smallest:?}");
}
