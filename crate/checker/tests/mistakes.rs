//! Tests the catalogue of mistakes with its counterexamples, the diagnosis, and the judging of output.

#[path = "../../games/tests/common/mod.rs"]
mod common;

use std::collections::HashSet;

use gridstep_checker::diagnosis::evidence::Observation;
use gridstep_checker::diagnosis::{diagnose, single_suspects};
use gridstep_checker::hunt::judge::{Ending, Fault, RunResult, judge};
use gridstep_core::Mistakes;
use gridstep_core::traits::CaseOutcome;
use gridstep_games::GameId::{self, Pinball, Snake};
use gridstep_games::generate::{Generator, small_cases};
use gridstep_games::mistakes::compare::{ComparisonView, compare};
use gridstep_games::mistakes::{self, counterexamples, outcome};
use gridstep_games::pinball::{self, PinballCause, PinballEvent};
use gridstep_games::text::{Options, read, write_like_judge};
use gridstep_games::{Case, GameEvent, snake, view};
use proptest::prelude::*;

use common::*;

fn write_up() -> Mistakes {
    mistakes::preset(Snake).unwrap().set()
}

#[test]
fn every_mistake_has_a_small_counterexample_that_shows_it() {
    for (game, mistake) in every_mistake() {
        let (counterexample, set) = (counterexamples::smallest_for(game, mistake).unwrap(), &mistake.into());
        assert!(counterexample.iter().all(|case| case.size() <= 6 && case.outside_judge().is_none()));
        assert_eq!(counterexample.len(), 1 + usize::from(mistakes::is_carried(game, mistake)));
        assert_eq!(
            mistakes::first_wrong(&counterexample, set),
            Some(counterexample.len() - 1),
            "{game:?} {mistake}"
        );
        let view = ComparisonView::at_first_difference(&counterexample, set).unwrap();
        let (case, earlier) = counterexample.split_last().unwrap();
        let shown = compare(earlier, case, set, view.launch).unwrap().unwrap();
        // These play the right game, and go wrong only in what they print.
        let id = mistakes::catalogue(game)[usize::from(mistake)].id;
        let differs = !["time-one-short", "time-one-long", "best-not-reset"].contains(&id);
        assert_eq!(
            (shown.difference, shown.culprit),
            differs.then_some((view.step as usize, mistake)).unzip(),
            "{id}"
        );
    }
}

#[test]
fn the_distinguishing_inputs_tell_every_mistake_from_every_other() {
    for game in GameId::ALL {
        let inputs = counterexamples::distinguishing(game);
        assert!(inputs.iter().flatten().all(|case| case.outside_judge().is_none()));
        let observe = |suspect: &Mistakes| {
            let of = |cases: &Vec<Case>| Observation {
                cases: cases.clone(),
                seen: mistakes::outcomes(cases, suspect).collect(),
            };
            inputs.iter().map(of).collect::<Vec<_>>()
        };
        assert_eq!(diagnose(game, &observe(&Mistakes::NONE)).suspects, []);
        for suspect in single_suspects(game) {
            assert_eq!(diagnose(game, &observe(&suspect)).suspects, [suspect]);
        }
    }
}

#[test]
fn a_pair_is_named_even_if_the_program_is_hardly_ever_right() {
    let named = |ids: [&str; 2], is_odd_once: bool| {
        let position = |id| mistakes::catalogue(Snake).iter().position(|entry| entry.id == id).unwrap();
        let set: Mistakes = ids.map(|id| position(id) as u16).into_iter().collect();
        let cases = counterexamples::distinguishing(Snake)
            .concat()
            .into_iter()
            .chain(small_cases(Snake, 3).take(100));
        let observe = |case| Observation { seen: vec![outcome(&case, &set).unwrap()], cases: vec![case] };
        let mut observations: Vec<_> = cases.map(observe).collect();
        if is_odd_once {
            observations[50].seen[0] = CaseOutcome::Answer(999);
        }
        let found = diagnose(Snake, &observations);
        let suspects = if is_odd_once { found.guess.unwrap().suspects } else { found.suspects };
        assert_eq!(suspects.first(), Some(&set), "{ids:?}");
    };
    named(["start-not-marked", "time-one-short"], false);
    named(["early-turn", "time-one-long"], true);
}

#[test]
fn the_tables_mistakes_are_the_sixty_wrong_entries() {
    let typos = mistakes::catalogue(Pinball).iter().filter(|entry| entry.id == "table-typo");
    let entries: HashSet<_> =
        typos.map(|entry| <[u8; 3]>::try_from(entry.variant).unwrap().map(usize::from)).collect();
    let ways = gridstep_core::Direction::ALL;
    assert_eq!(entries.len(), 60);
    assert!(
        entries
            .iter()
            .all(|&[block, from, to]| pinball::Cell::BLOCKS[block - 1].deflect(ways[from]) != ways[to])
    );
    let title = mistakes::title(Pinball, &mistakes::catalogue(Pinball)[92]);
    assert!(title.en.ends_with("(block 5 changes the direction ↑ to ↑ instead of ↓)"), "{}", title.en);
}

#[test]
fn known_wrong_answers_are_reproduced() {
    let tail_first = (snake::Mistake::TailFirst as u16).into();
    assert_eq!(
        outcome(&case(Snake, "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D"), &tail_first),
        Ok(CaseOutcome::Answer(5))
    );
    assert_eq!(outcome(&case(Snake, "3/1/1 2/2/2 D/4 D"), &write_up()), Ok(CaseOutcome::Answer(4)));
    assert_eq!(outcome(&case(Snake, "40/0/1/50 D"), &write_up()), Ok(CaseOutcome::NoAnswer));
    // Its mistakes cancel out on a short game whose apples are all out of the way.
    assert_eq!(outcome(&case(Snake, "7/2/5 1/6 2/2/2 D/5 L"), &write_up()), Ok(CaseOutcome::Answer(10)));
    assert_eq!(
        mistakes::first_wrong(&counterexamples::smallest_for_all(Snake, &write_up()).unwrap(), &write_up()),
        Some(0)
    );
}

#[test]
#[ignore = "needs the judge's samples: `npm test` runs it when GRIDSTEP_CASES names their folder"]
fn the_write_ups_program_passes_the_judges_samples() {
    for number in 1..=3 {
        let path = format!("{}/snake/official_sample_{number}.in", std::env::var("GRIDSTEP_CASES").unwrap());
        let sample = case(Snake, &std::fs::read_to_string(path).unwrap());
        assert_eq!(outcome(&sample, &write_up()), sample.answer().map(CaseOutcome::Answer));
    }
}

#[test]
fn a_loop_is_detected_and_shown() {
    let board = case(Pinball, "6 0 6/5 -1 5/5 5 5");
    let mistake = &(pinball::Mistake::EndsOnlyAfterScoring as u16).into();
    assert_eq!(outcome(&board, mistake), Ok(CaseOutcome::NeverEnds));
    let launch = ComparisonView::at_first_difference(std::slice::from_ref(&board), mistake).unwrap().launch;
    let view::Recording { track, moves, .. } =
        compare(&[], &board, mistake, launch).unwrap().unwrap().recording;
    let last = moves[usize::from(*track.kinds.last().unwrap())].events.last();
    assert_eq!(last, Some(&GameEvent::Pinball(PinballEvent::Ended { cause: PinballCause::Loop })));
}

#[test]
fn generated_inputs_are_the_judges_and_reach_its_limits() {
    let strict = Options { strict: true, ..Options::default() };
    let mut reached = HashSet::new();
    for (game, count) in [(Pinball, 16), (Snake, 300)] {
        assert!(Generator::new(game, 7).take(3).eq(Generator::new(game, 7).take(3)));
        for cases in counterexamples::pack(game, 7).take(count) {
            assert_eq!(read(&write_like_judge(&cases), strict).unwrap().input.cases, cases);
            reached.insert(format!("{} cases", cases.len()));
            for case in &cases {
                reached.insert(format!("{game:?} {}", case.size()));
                reached.insert(format!("{game:?} answer {}", case.answer().unwrap()));
                if let Case::Snake(setup) = case {
                    reached.insert(format!("{:?}", snake::solve(setup).cause));
                    reached.insert(format!("{} apples", setup.apples().len()));
                    reached.insert(format!("{} turns", setup.turns().len()));
                    reached.extend(setup.turns().iter().map(|turn| format!("X {}", turn.second)));
                }
            }
        }
    }
    let wanted =
        "50 cases,Pinball 5,Pinball 100,Pinball answer 0,Snake 2,Snake 100,Snake answer 10000,Tail,Body,Wall";
    for corner in wanted.split(',').chain("0 apples,100 apples,1 turns,100 turns,X 1,X 10000".split(',')) {
        assert!(reached.contains(corner), "{corner}");
    }
}

#[test]
fn a_pack_of_twenty_inputs_exposes_every_mistake() {
    for game in GameId::ALL {
        let pack: Vec<_> = counterexamples::pack(game, 7).take(20).collect();
        for mistake in mistakes::all(game) {
            assert!(
                pack.iter().any(|input| mistakes::first_wrong(input, &mistake.into()).is_some()),
                "{game:?} {mistake}"
            );
        }
    }
}

#[test]
fn output_faults_are_told_apart() {
    for (game, right, output, fault) in [
        (Snake, &[9][..], "9 \r\n\n", None),
        (Snake, &[9], "8\n", Some(Fault::WrongNumber { case: 0 })),
        (Snake, &[9], "9\n10\n", Some(Fault::WrongNumber { case: 0 })),
        (Snake, &[9], "0 0\n0 0\n", Some(Fault::NoAnswer)),
        (Snake, &[9], "", Some(Fault::NoAnswer)),
        (Snake, &[9], "1 2\n[0, 1]\n9\n", Some(Fault::DebugPrints)),
        (Snake, &[9], "9\ntook 3 ms\n", Some(Fault::DebugPrints)),
        (Snake, &[9], "time: 9\n", Some(Fault::WrongFormat)),
        (Pinball, &[3, 5], "#1 3\n#2 5", None),
        (Pinball, &[3, 5], "1 1\n#1 3\n2 2\n#2 4", Some(Fault::WrongNumber { case: 1 })),
        (Pinball, &[3, 5], "7\n#1 3\n#2 5", Some(Fault::DebugPrints)),
        (Pinball, &[3, 5], "3\n5", Some(Fault::WrongFormat)),
        (Pinball, &[3, 5], "#0 3\n#1 5", Some(Fault::WrongFormat)),
        (Pinball, &[3, 5], "#1 3", Some(Fault::NoAnswer)),
        // No game in the list prints several lines, so these rows borrow one.
        (GameId::Dust, &[2, 1, 3], "2 \r\n1\n3\n\n", None),
        (GameId::Dust, &[2, 1, 3], "2\n3\n1", Some(Fault::WrongNumber { case: 0 })),
        (GameId::Dust, &[2, 1, 3], "2\n1", Some(Fault::WrongNumber { case: 0 })),
        (GameId::Dust, &[2, 1, 3], "2\n1 3", Some(Fault::WrongFormat)),
        (GameId::Dust, &[2, 1, 3], "sizes:\n2\n1\n3", Some(Fault::DebugPrints)),
        (GameId::Breakwall, &[-1], "-1", None),
        (GameId::Breakwall, &[-1], "1", Some(Fault::WrongNumber { case: 0 })),
        (GameId::Breakwall, &[4], "-1", Some(Fault::WrongNumber { case: 0 })),
    ] {
        let result = RunResult {
            ending: Ending::Finished,
            output: output.into(),
            errors: String::new(),
            milliseconds: 0,
        };
        assert_eq!(judge(game, right, &result).0, fault, "{output}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn mistaken_play_without_mistakes_is_the_right_game(input in any_input()) {
        for case in &input.cases {
            prop_assert_eq!(outcome(case, &Mistakes::NONE), case.output().map(CaseOutcome::of));
            let right = view::replay(case, None, None, None).unwrap().recording;
            prop_assert_eq!(compare(&[], case, &Mistakes::NONE, None).unwrap().map(|found| found.recording), right);
        }
    }

    #[test]
    fn any_combination_of_mistakes_comes_to_an_end(input in any_input(), bits: u128) {
        let set = mistakes::all(input.game).filter(|mistake| bits >> (mistake % 128) & 1 == 1).collect();
        let shown = ComparisonView::at_first_difference(&input.cases, &set).unwrap();
        prop_assert_eq!((shown.cases, shown.mistakes), (input.cases, set));
    }
}
