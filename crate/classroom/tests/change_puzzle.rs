//! Tests "change at most k cells so that the answer becomes x". In these tests `/` stands for a line break.

mod common;

use gridstep_classroom::document::Puzzle;
use gridstep_classroom::link;
use gridstep_classroom::puzzle::{self, Solvability};
use gridstep_core::budget::Budget;
use gridstep_games::GameId::{self, Breakwall, Dust, Maze, Population, Shark};

use common::*;

const START: &str = "3 5/10111/10101/11101";
const SHORT_CUT: &str = "3 5/10111/10101/11111";

fn endless() -> Budget<'static> {
    Budget::new(&|| 0.0, 1.0)
}

fn proved(game: GameId, start: &str, solution: &str, most: Option<u32>) -> Puzzle {
    puzzle::from_solution(&case(game, start), &case(game, solution), most).unwrap()
}

fn reason(puzzle: &Puzzle, text: &str) -> String {
    puzzle::verdict(&puzzle.attempt(case(puzzle.start.game(), text))).unwrap().reason.en.into()
}

#[test]
fn the_authors_solution_sets_the_task() {
    let puzzle = proved(Maze, START, SHORT_CUT, None);
    assert_eq!(
        puzzle::describe(&puzzle).unwrap().task.en,
        "Change at most 1 cell so that the answer becomes 7."
    );
    assert_eq!(reason(&puzzle, SHORT_CUT), "Solved: 1 changed cell.");
    assert_eq!(reason(&puzzle, "3 5/11111/10101/11101"), "Solved: 1 changed cell.", "any solution counts");
    assert_eq!(reason(&puzzle, START), "The answer on this board is 11, not 7.");
    assert!(reason(&puzzle, "3 5/11111/10101/11111").contains("only 1 cell"));
    assert!(reason(&puzzle, "2 6/111111/111111").contains("only change the values of cells"));
}

#[test]
fn a_solution_may_change_nothing_but_cells() {
    let made =
        puzzle::from_solution(&case(Population, "2 1 5/0 3/9 9"), &case(Population, "2 1 9/0 3/9 9"), None);
    assert!(made.unwrap_err().en.contains("only change the values of cells"));
}

#[test]
fn verifying_finds_a_shorter_solution_and_never_loses_the_authors() {
    let verified = |solution, most, budget| {
        let mut puzzle = proved(Maze, START, solution, most);
        (puzzle::verify(&mut puzzle, most.is_none(), budget), puzzle.terms.target, puzzle.terms.par)
    };
    let two_changes = "3 5/11111/10101/11111";
    assert_eq!(verified(two_changes, None, endless()), (Solvability::Solvable, 2, 1));
    assert_eq!(verified(two_changes, None, Budget::new(&|| 0.0, 0.0)), (Solvability::Solvable, 2, 2));
    assert_eq!(verified(two_changes, Some(1), endless()), (Solvability::Solvable, 1, 1));
    assert_eq!(verified(SHORT_CUT, Some(0), endless()), (Solvability::Impossible, 0, 1));
    assert_eq!(verified(START, None, endless()).0, Solvability::Trivial);
}

#[test]
fn moving_a_piece_changes_two_cells() {
    let puzzle = proved(Shark, "3/9 0 0/0 0 0/0 0 1", "3/0 0 0/0 0 0/0 9 1", None);
    assert_eq!((puzzle.terms.target, puzzle.terms.answer), (2, Some(1)));
}

#[test]
fn amounts_too_many_to_try_are_found_at_random() {
    let room = |first, second| {
        format!(
            "6 6 1/0 0 0 0 0 0/0 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 {first} {second} 0 0/0 0 0 0 0 0"
        )
    };
    let found = puzzle::solve(&proved(Dust, &room(0, 0), &room(777, 800), None), endless()).unwrap();
    assert_eq!((found.is_solved, found.value, found.is_optimal), (true, 2, true));
}

#[test]
fn a_link_holds_a_negative_answer() {
    let document = proved(Breakwall, "1 4/0100", "1 4/0110", None).document();
    assert_eq!(link::decode(&link::encode(&document)), Ok(document.clone()));
    assert_eq!(link::decode("#breakwall/1/Y2RkZGFgYmDg5GBjYWRkYGRgAABV-ibe"), Ok(document));
}
