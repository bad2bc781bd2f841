//! Tests following a program on traces that were recorded from the programs in `traces/`, so that nothing has to run.
//! `examples/record_trace.rs` records them again, with the inputs that are given here.

use gridstep_checker::follow::DepartureKind::*;
use gridstep_checker::follow::{Departure, FollowError, FollowedRun, Subject, follow};
use gridstep_checker::hunt::judge::{Ending, RunResult};
use gridstep_checker::recording::{SourceMap, Trace};
use gridstep_games::GameId::{self, Pinball, Snake};
use gridstep_games::text;

const UNMARKED_START: (GameId, &str, &str) = (Snake, "unmarked-start", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D");
const STARTS_DOWN: (GameId, &str, &str) = (Snake, "starts-down", "3/0/1/2 L");
const LOST_AT_WALL: (GameId, &str, &str) =
    (Pinball, "lost-at-wall", "1/5/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 1");

fn runs_of(name: &str) -> Vec<RunResult> {
    let packed = std::fs::read(format!("{}/tests/traces/{name}.trace", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let text = String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&packed).unwrap()).unwrap();
    let run = |fields: &[&str]| RunResult {
        ending: Ending::from_name(fields[0]).unwrap(),
        output: fields[1].into(),
        errors: fields[2].into(),
        milliseconds: 0,
    };
    text.split_terminator('\0').collect::<Vec<_>>().chunks(3).map(run).collect()
}

/// `change` may alter the recorded runs, after the program's own run has been taken from the last of them.
fn followed_after(
    (game, name, input): (GameId, &str, &str),
    change: impl FnOnce(&mut [RunResult]),
) -> Result<FollowedRun, FollowError> {
    let (input, source_map, mut runs) =
        (text::read_line(game, input).unwrap(), SourceMap::default(), runs_of(name));
    let plain = Trace::new(&source_map, runs.last().unwrap()).plain_run();
    change(&mut runs);
    follow(Subject { input: &input, case: None, launch: None, crash_line: None }, &source_map, &runs, &plain)
}

fn followed(recorded: (GameId, &str, &str)) -> FollowedRun {
    followed_after(recorded, |_| ()).unwrap()
}

/// Returns the cells that are drawn, as the program numbers them.
fn cells(FollowedRun { trail, .. }: &FollowedRun) -> String {
    trail.steps.iter().map(|step| trail.numbering.name(step.entered).replace('\u{a0}', "")).collect()
}

#[test]
fn a_departure_comes_with_the_history_of_the_value_that_was_read() {
    let run = followed(UNMARKED_START);
    assert_eq!(run.trail.departure, Some(Departure { kind: GoesOn, step: 4, line: 12 }));
    let history = "Line 12 reads 0 from `field[0][0]`, so your snake keeps moving. No line has changed `field[0][0]` since line 3 made it.";
    assert!(run.sentence.en.ends_with(history), "{}", run.sentence.en);
    assert_eq!(cells(&run), "(0,0)(0,1)(1,1)(1,0)(0,0)(-1,0)");
}

#[test]
fn a_wrong_first_direction_is_not_taken_for_swapped_rows_and_columns() {
    let run = followed(STARTS_DOWN);
    assert_eq!(run.trail.departure.map(|each| (each.kind, each.step)), Some((Leaves, 1)));
    assert_eq!(cells(&run), "(0,0)(1,0)(2,0)(2,1)(2,2)(2,3)");
}

#[test]
fn a_ball_that_is_dropped_at_a_wall_departs_there() {
    let run = followed(LOST_AT_WALL);
    assert_eq!(run.trail.departure.map(|each| (each.kind, each.line)), Some((Stops, 9)));
    assert!(cells(&run).ends_with("(4,4)(4,5)"), "{}", cells(&run));
}

#[test]
fn a_copy_that_prints_something_else_is_not_followed() {
    let result = followed_after(UNMARKED_START, |runs| runs.last_mut().unwrap().output = "4\n".into());
    assert_eq!(result.err(), Some(FollowError::Disturbed));
}

#[test]
fn a_trace_that_is_cut_anywhere_shows_only_the_start_of_the_path() {
    let (whole, errors) = (followed(UNMARKED_START), runs_of(UNMARKED_START.1).pop().unwrap().errors);
    for (end, _) in errors.match_indices("\x1el") {
        let cut =
            |runs: &mut [RunResult]| runs.last_mut().unwrap().errors = format!("{}\x1ed\n", &errors[..end]);
        let run = followed_after(UNMARKED_START, cut).unwrap();
        assert!(cells(&whole).starts_with(&cells(&run)), "{}", cells(&run));
        assert!(run.trail.departure.is_none_or(|each| each.step == 4), "{:?} at {end}", run.trail.departure);
    }
}
