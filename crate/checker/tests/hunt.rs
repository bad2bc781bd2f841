//! Tests hunts and checks by hand on simulated programs. No process is started and no clock is read.

use gridstep_checker::diagnosis::evidence::Observation;
use gridstep_checker::diagnosis::{Diagnosis, diagnose, ids, single_suspects};
use gridstep_checker::hunt::by_hand::{ManualCheckResult, ManualRun, check};
use gridstep_checker::hunt::judge::{Ending, Fault, RunResult};
use gridstep_checker::hunt::{Hunt, Phase, Trial};
use gridstep_checker::program::game_of;
use gridstep_checker::shrink::judge_could_give;
use gridstep_core::Mistakes;
use gridstep_core::traits::CaseOutcome;
use gridstep_games::Case;
use gridstep_games::GameId::{self, Pinball, Snake};
use gridstep_games::generate::small_cases;
use gridstep_games::mistakes::{catalogue, counterexamples, outcomes};
use gridstep_games::text::{Options, read, write_answer, write_answers, write_like_judge};

fn run_result(ending: Ending, output: String, milliseconds: u32) -> RunResult {
    RunResult { ending, output, errors: String::new(), milliseconds }
}

/// Simulates a right program that takes this many milliseconds.
fn taking(milliseconds: u32, trial: &Trial) -> RunResult {
    if milliseconds > trial.milliseconds {
        return run_result(Ending::TimedOut, String::new(), trial.milliseconds);
    }
    run_result(Ending::Finished, write_answers(&trial.cases), milliseconds)
}

/// Simulates a program with these mistakes that prints all its answers at the end.
fn mistaken(cases: &[Case], mistakes: &Mistakes) -> RunResult {
    let mut output = String::new();
    for (index, outcome) in outcomes(cases, mistakes).enumerate() {
        match outcome {
            CaseOutcome::Answer(answer) => output += &write_answer(cases[0].game(), index, &[answer]),
            CaseOutcome::Numbers(numbers) => output += &write_answer(cases[0].game(), index, &numbers),
            CaseOutcome::NoAnswer => {}
            CaseOutcome::NeverEnds | CaseOutcome::TooSlow => {
                return run_result(Ending::TimedOut, String::new(), 0);
            }
        }
    }
    run_result(Ending::Finished, output, 0)
}

fn hunt(game: GameId, mut program: impl FnMut(&Trial) -> RunResult) -> Hunt {
    let mut hunt = Hunt::by_count(game, 1, 2_000);
    while hunt.phase() != Phase::Done {
        let trials = hunt.trials(2);
        assert!(trials.iter().flat_map(|trial| &trial.cases).all(judge_could_give));
        let mut run = |trial: &Trial| match trial.cases[0].game() == game {
            true => program(trial),
            false => run_result(Ending::Crashed, String::new(), 1),
        };
        hunt.report(trials.into_iter().map(|trial| (trial.clone(), run(&trial))));
    }
    hunt
}

#[test]
fn a_failure_that_does_not_happen_again_is_not_reported() {
    let all = hunt(Snake, |trial| taking(1, trial)).record.cases_tried;
    for odd_run in [1, 2, 40, 1_500] {
        for fluke in [
            run_result(Ending::TimedOut, String::new(), 2_000),
            run_result(Ending::Finished, "[warning] 7\n0".into(), 1),
        ] {
            let mut runs = 0;
            let hunt = hunt(Snake, |trial| {
                runs += 1;
                if runs == odd_run { fluke.clone() } else { taking(1, trial) }
            });
            assert!(hunt.finding().is_none() && hunt.record.cases_tried >= all, "{odd_run} {fluke:?}");
            assert_eq!(hunt.record.unrepeated, 1);
        }
    }
}

#[test]
fn a_slow_start_is_allowed_for_and_an_endless_one_is_not() {
    assert!(hunt(Snake, |trial| taking(3_000, trial)).finding().is_none());
    let mut limits = Vec::new();
    let endless = hunt(Snake, |trial| {
        limits.push((trial.milliseconds, trial.is_alone));
        taking(u32::MAX, trial)
    });
    let finding = endless.finding().unwrap();
    assert_eq!(
        (finding.fault, finding.diagnosis.suspects, limits.last()),
        (Fault::Timeout, vec![], Some(&(6_000, true)))
    );
    assert!(limits.len() < 10);
}

#[test]
fn every_failure_is_run_last_alone_and_with_the_full_limit() {
    let mut last = None;
    let hunt = hunt(Snake, |trial| {
        last = Some(trial.clone());
        mistaken(&trial.cases, &0.into())
    });
    let last = last.unwrap();
    assert!(
        hunt.is_minimal
            && last.is_alone
            && last.milliseconds >= 2_000
            && last.input == hunt.finding().unwrap().input
    );
}

#[test]
fn a_real_failure_is_found_behind_a_fluke() {
    let mut runs = 0;
    let hunt = hunt(Snake, |trial| {
        runs += 1;
        match trial.cases[0].size() {
            _ if runs == 1 => run_result(Ending::Finished, "0".into(), 1),
            100 => run_result(Ending::Crashed, String::new(), 1),
            _ => taking(1, trial),
        }
    });
    let finding = hunt.finding().unwrap();
    assert!(finding.fault == Fault::Crash && finding.clue.unwrap().en.contains("largest boards"));
}

#[test]
fn the_browsers_stack_is_to_blame_only_on_large_boards() {
    let deep_from = |size| {
        hunt(Pinball, |trial| match trial.cases[0].size() >= size {
            true => run_result(Ending::TooDeep, String::new(), 1),
            false => taking(1, trial),
        })
    };
    assert!(deep_from(50).finding().is_none() && deep_from(50).record.too_deep > 0);
    assert_eq!(deep_from(5).finding().unwrap().fault, Fault::Crash);
}

#[test]
fn no_cause_is_named_on_one_failure() {
    for game in GameId::ALL {
        for suspect in single_suspects(game) {
            let cases = counterexamples::smallest_for_all(game, &suspect).unwrap();
            let seen = outcomes(&cases, &suspect).collect();
            assert_eq!(diagnose(game, &[Observation { cases, seen }]).suspects, []);
        }
    }
}

/// Completes a check by hand, running every input that it asks for.
fn by_hand(game: GameId, program: impl Fn(&[Case]) -> RunResult) -> ManualCheckResult {
    let mut runs = Vec::new();
    loop {
        let state = check(game, &runs);
        let Some(input) = state.requested.inputs.get(runs.len()) else { return state };
        let options = Options { open: Some(game), ..Options::default() };
        let RunResult { ending, output, .. } = program(&read(input, options).unwrap().input.cases);
        runs.push(Some(ManualRun { ending, output }));
    }
}

#[test]
fn the_inputs_to_run_by_hand_expose_and_name_every_mistake() {
    for game in GameId::ALL {
        let right = by_hand(game, |cases| mistaken(cases, &Mistakes::NONE));
        assert!(
            right.finding.is_none()
                && right.requested.read == right.requested.cases
                && right.requested.inputs.len() <= 8
        );
        for suspect in single_suspects(game) {
            let ManualCheckResult { finding, requested, .. } =
                by_hand(game, |cases| mistaken(cases, &suspect));
            let named = finding.unwrap().diagnosis.suspects;
            assert!(
                named.contains(&suspect) && requested.inputs.len() <= 14,
                "{suspect:?} {named:?} {}",
                requested.inputs.len()
            );
            assert_eq!(ids(game, &named)[0], ids(game, &[suspect])[0]);
        }
    }
}

#[test]
fn a_hang_by_hand_is_traced_to_its_case_and_given_no_false_cause() {
    let third = counterexamples::distinguishing_inputs(Pinball)[0][2].clone();
    let hang = || Some(ManualRun { ending: Ending::TimedOut, output: String::new() });
    let unlocated = check(Pinball, &[hang()]).finding.unwrap();
    assert!(unlocated.diagnosis.suspects.is_empty() && unlocated.view.cases.len() > 3);
    let finding = by_hand(Pinball, |cases| match cases.contains(&third) {
        true => run_result(Ending::TimedOut, String::new(), 0),
        false => mistaken(cases, &Mistakes::NONE),
    });
    let finding = finding.finding.unwrap();
    assert_eq!((finding.expected, finding.diagnosis.suspects), (write_answers(&[third]), vec![]));
}

#[test]
fn an_output_that_is_cut_short_is_no_failure_and_no_pass() {
    let output = write_answers(&counterexamples::distinguishing_inputs(Pinball)[0][..3]);
    let ManualCheckResult { finding, requested, .. } =
        check(Pinball, &[Some(ManualRun { ending: Ending::Finished, output })]);
    assert!(finding.is_none() && requested.read == 3 && requested.cases > 3);
}

#[test]
fn packs_and_counterexamples_hold_no_board_without_a_launch() {
    let smallest = (0..catalogue(Pinball).len() as u16)
        .filter_map(|mistake| counterexamples::smallest_for(Pinball, mistake));
    let inputs = (1..=5).flat_map(|seed| counterexamples::pack(Pinball, seed).take(24)).chain(smallest);
    for case in inputs.flatten() {
        assert!(case.record(None, 0).unwrap().is_some());
    }
}

#[test]
fn a_cause_that_misses_one_outcome_or_shares_them_all_is_a_guess() {
    let observe = |cases: &mut dyn Iterator<Item = Case>, set: &Mistakes| -> Vec<Observation> {
        cases
            .map(|case| vec![case])
            .map(|cases| Observation { seen: outcomes(&cases, set).collect(), cases })
            .collect()
    };
    let position = |id| catalogue(Snake).iter().position(|entry| entry.id == id).unwrap() as u16;
    let set = Mistakes::from(position("swapped-turns"));
    let mut many = observe(&mut small_cases(Snake, 5).take(900), &set);
    assert_eq!(diagnose(Snake, &many).suspects, std::slice::from_ref(&set));
    // The changed outcome lies far beyond the sample that the search for suspects uses.
    many[899].seen[0] = CaseOutcome::Answer(999);
    let Diagnosis { suspects, guess, compared } = diagnose(Snake, &many);
    let guess = guess.unwrap();
    assert_eq!((suspects, guess.suspects, guess.explained, compared), (vec![], vec![set.clone()], 899, 900));

    // If all turns are to the left, always turning right gives the same outcomes as swapping the turns.
    let turns_left = |case: &Case| !write_like_judge(std::slice::from_ref(case)).contains('D');
    let alike = observe(&mut small_cases(Snake, 5).filter(turns_left).take(40), &set);
    let Diagnosis { suspects, guess, .. } = diagnose(Snake, &alike);
    assert!(suspects.is_empty() && guess.unwrap().doubt.en.contains("so does another"));
}

/// This drives the hunt as the page does, which can measure only wall-clock time.
#[test]
fn on_a_slow_computer_the_limit_grows_with_what_our_listing_needs() {
    let verdict = |listing_milliseconds: u32| {
        let mut hunt = Hunt::by_count(Snake, 1, 2_000);
        while hunt.phase() != Phase::Done {
            let Some(trial) = hunt.trials(1).pop() else { continue };
            let result = taking(if trial.cases[0].size() > 50 { 9_000 } else { 1 }, &trial);
            let ours = trial.for_listing(&result).map(|ours| taking(listing_milliseconds, &ours));
            if !ours.is_some_and(|ours| hunt.extend_limits(&trial, &ours)) {
                hunt.report([(trial, result)]);
            }
        }
        hunt.finding().map(|finding| finding.fault)
    };
    assert_eq!((verdict(3_000), verdict(100)), (None, Some(Fault::Timeout)));
}

#[test]
fn a_game_is_detected_by_whole_words() {
    let game = |source| game_of("a.py", source, None);
    assert_eq!(
        [game("# pineapples"), game("# the apple"), game("oldApple = 1"), game("head = tail = 0")],
        [None, Some(Snake), Some(Snake), None]
    );
}

#[test]
fn a_number_or_a_title_in_the_path_or_a_comment_names_the_game() {
    for (path, source, game) in [
        ("BOJ_14503.java", "", Some(GameId::Vacuum)),
        ("백준/17144/Main.java", "", Some(GameId::Dust)),
        ("14503/old/2206.py", "", Some(GameId::Breakwall)),
        ("a.py", "# 벽부수고이동하기", Some(GameId::Breakwall)),
        ("a.py", "# 벽 부수고 이동하기 2", None),
        ("122060.py", "", None),
        ("토마토.java", "", Some(GameId::Tomatoes)),
        ("2023_토마토.java", "", Some(GameId::Tomatoes)),
        ("7569.java", "// 토마토", None),
        ("Main.java", "// 백준 7569 토마토", None),
        ("연구소3.py", "# 연구소의 크기", None),
        ("2048(Easy).cpp", "", Some(GameId::Tiles)),
        ("a.cpp", "int board[2048];", None),
        ("my_maze.py", "", Some(GameId::Maze)),
        ("a.py", "maze = []", None),
        ("20231234.py", "print(f'#{t}')", Some(Pinball)),
        ("SWEA_4008.py", "print(f'#{t}')", None),
    ] {
        assert_eq!(game_of(path, source, None), game, "{path} {source}");
    }
}
