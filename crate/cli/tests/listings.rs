//! The programs in the page's code panel must agree with the core.

mod common;

use gridstep_core::random::Random;
use gridstep_games::generate::random_case;
use gridstep_games::text::{write_answers, write_like_judge};
use gridstep_games::{Case, GameId};

use common::programs::{build, listing, listings};

#[test]
fn every_java_listing_agrees_with_the_core_on_generated_cases() {
    assert_agreement(|file| file.ends_with(".java"));
}

#[test]
fn every_other_listing_agrees_with_the_core_on_generated_cases() {
    assert_agreement(|file| !file.ends_with(".java"));
}

/// Starting Java takes as long as all the rest, so there are two tests, which run at the same time.
fn assert_agreement(is_tested: fn(&str) -> bool) {
    for (name, file) in listings().into_iter().filter(|(_, file)| is_tested(file)) {
        let (game, folder) = (GameId::from_name(name).unwrap(), tempfile::tempdir().unwrap());
        let command = build(&listing(name, &file), folder.path());
        let random = &mut Random::new(4);
        let (runs, per_run) = if game.cases().is_some() { (3, 50) } else { (40, 1) };
        for _ in 0..runs {
            let mut case = |_| random_case(game, random.between(5, 16) as u16, random.below(60), random);
            let cases: Vec<Case> = (0..per_run).map(&mut case).collect();
            let mut program = assert_cmd::Command::new(&command[0]);
            program
                .args(&command[1..])
                .write_stdin(write_like_judge(&cases))
                .assert()
                .stdout(write_answers(&cases));
        }
    }
}
