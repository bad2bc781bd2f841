//! Tests the commands on the declared problems, and how `check` finds a program's problem.

mod common;

use serde_json::{Value, json};

use common::checking::{check, fields, folder};
use common::gridstep;
use common::programs::changed;

const MAZE: &str = "1 3\n010\n";

#[test]
fn an_unnamed_input_is_refused_with_the_problem_that_fits() {
    let result = gridstep(&["solve"], MAZE);
    assert_eq!((result.status, result.out.as_str()), (2, ""));
    assert!(
        result.err.contains("looks like an input for Tomatoes or Break a wall")
            && result.err.contains("--game breakwall"),
        "{}",
        result.err
    );
}

#[test]
fn json_has_the_judges_output_for_each_case() {
    let result = gridstep(&["solve", "--json", "--game", "2206"], format!("{MAZE}1 4\n0110\n"));
    let cases = json!([{ "answer": 3, "output": "3\n" }, { "answer": -1, "output": "-1\n" }]);
    assert_eq!(serde_json::from_str::<Value>(&result.out).unwrap()["cases"], cases);
}

#[test]
fn a_link_gives_its_input_back() {
    let link = gridstep(&["link", "--game", "breakwall"], MAZE).out;
    assert!(link.contains("#breakwall/1/"), "{link}");
    assert_eq!(gridstep(&["unlink", link.trim()], "").out, MAZE);
}

#[test]
fn a_trace_shows_the_layers_side_by_side() {
    insta::assert_snapshot!(gridstep(&["trace", "--game", "breakwall"], MAZE).out);
}

#[test]
fn a_program_that_names_no_problem_is_known_by_its_answers() {
    let [vacuum, dust, breakwall] =
        [("vacuum", "solution.py"), ("dust", "solution.cpp"), ("breakwall", "Main.java")]
            .map(|(game, file)| changed(game, file, &[]));
    let (status, reports) =
        check(&[("a.py", vacuum.as_bytes()), ("b.cpp", dust.as_bytes()), ("c.java", breakwall.as_bytes())]);
    let wanted = json!([["vacuum", "pass"], ["dust", "pass"], ["breakwall", "pass"]]);
    assert_eq!((status, fields(&reports, &["game", "verdict"])), (0, wanted), "{reports:?}");
}

#[test]
fn one_example_that_is_right_by_chance_does_not_settle_the_game() {
    // Read value by value, as this listing reads, one of the vacuum's examples is a laboratory with the same answer.
    let (status, reports) = check(&[("a.cpp", changed("virus", "solution.cpp", &[]).as_bytes())]);
    assert_eq!((status, fields(&reports, &["game", "verdict"])), (0, json!([["virus", "pass"]])));
}

#[test]
fn a_program_for_another_problem_is_not_accused() {
    let (_folder, path) = folder(&[("a.py", b"a, b = map(int, input().split())\nprint(a * b + 1000)\n")]);
    let result = gridstep(&["check", &path], "");
    assert_eq!((result.status, result.out.as_str()), (2, ""));
    assert!(result.err.contains("solves no game's example"), "{}", result.err);
}

#[test]
fn a_game_that_is_guessed_from_one_literal_is_called_a_guess() {
    let (_folder, path) =
        folder(&[("a.py", b"for t in range(int(input())):\n    print(f'#{t + 1} 1000')\n")]);
    let result = gridstep(&["check", &path], "");
    assert!(
        result.status == 1 && result.out.contains("only guessed that this program is for Pinball"),
        "{}",
        result.out
    );
}
