//! Prints `src/mistakes/traps.txt`: the smallest witness found for each mistake, and for each game a
//! few cases that tell all its mistakes apart.

use std::collections::HashSet;

use gridstep_core::generate::{small_board, steered};
use gridstep_core::hunt::shrink::Shrinker;
use gridstep_core::mistakes::traps::signature;
use gridstep_core::mistakes::{Mistake, Mistakes, Outcome, outcome};
use gridstep_core::pinball::Cell;
use gridstep_core::random::Random;
use gridstep_core::text::write_cases;
use gridstep_core::{Case, GameId};

fn main() {
    for game in GameId::ALL {
        let random = &mut Random::new(1);
        let case = |_| match game {
            GameId::Pinball => Case::Pinball(small_board(5, random)),
            GameId::Snake => Case::Snake(steered(random.between(2, 6) as u16, random)),
        };
        let pool: Vec<Case> = (0..40_000).map(case).collect();
        for mistake in Mistake::of(game) {
            let exposes = |case: &Case| outcome(case, mistake.into()) != case.answer().map(Outcome::Answer);
            let shrunk = pool.iter().filter(|case| exposes(case)).take(400).map(|case| shrink(case, exposes));
            print(mistake.id(), &shrunk.min_by_key(weight).expect("the pool exposes every mistake"));
        }
        // Two snake cases are enough to tell the catalogue apart, but too few to rule out chance.
        let parts = if game == GameId::Snake { 2 } else { 1 };
        for part in pool.chunks(pool.len() / parts) {
            telling_set(game, part).iter().for_each(|case| print(game.name(), case));
        }
    }
}

/// Adds the case that splits the suspects best until all are apart, then shrinks each.
fn telling_set(game: GameId, pool: &[Case]) -> Vec<Case> {
    let mut suspects: Vec<Mistakes> = Mistake::of(game).map(Mistakes::from).collect();
    suspects.push(Mistakes::NONE);
    suspects.extend((game == GameId::Snake).then_some(Mistakes::WRITE_UP));
    let groups =
        |set: &[Case]| suspects.iter().map(|&suspect| signature(set, suspect)).collect::<HashSet<_>>().len();
    // Suspects that loop on the same case could never be told apart afterwards.
    let loops = |case: &Case| {
        suspects.iter().filter(|&&suspect| outcome(case, suspect) == Ok(Outcome::NeverEnds)).count()
    };
    let pool: Vec<&Case> = pool.iter().filter(|case| loops(case) <= 1 && is_safe(case)).collect();
    let mut set: Vec<Case> = Vec::new();
    while groups(&set) < suspects.len() {
        assert!(set.len() < 12, "the pool does not tell all mistakes apart");
        let with = |case: &Case| [&set[..], std::slice::from_ref(case)].concat();
        let best = pool.iter().max_by_key(|case| (groups(&with(case)), std::cmp::Reverse(weight(case))));
        set = with(best.expect("the pool is not empty"));
    }
    for index in 0..set.len() {
        let still_tells = |case: &Case| {
            is_safe(case)
                && groups(&[&set[..index], std::slice::from_ref(case), &set[index + 1..]].concat())
                    == suspects.len()
        };
        set[index] = shrink(&set[index], still_tells);
    }
    set
}

/// A program that counts from 0 would crash on an apple in the last row or column, and give no answer.
fn is_safe(case: &Case) -> bool {
    !matches!(case, Case::Snake(setup) if setup.apples().iter().any(|apple| !apple.is_on_board(setup.size() - 1)))
}

fn shrink(case: &Case, holds: impl Fn(&Case) -> bool) -> Case {
    let mut smallest = case.clone();
    let mut shrinker = Shrinker::new(vec![case.clone()], 0);
    while let Some(smaller) = shrinker.find(|input| holds(&input[0])) {
        smallest = smaller[0].clone();
        shrinker.accept(smaller);
    }
    smallest
}

fn weight(case: &Case) -> (u16, usize, Option<u32>) {
    let pieces = match case {
        Case::Pinball(layout) => layout.cells().iter().filter(|&&cell| cell != Cell::Empty).count(),
        Case::Snake(setup) => setup.apples().len() + setup.turns().len(),
    };
    (case.size(), pieces, case.answer().ok())
}

fn print(name: &str, case: &Case) {
    println!("{name} {}", write_cases(std::slice::from_ref(case)).trim_end().replace('\n', "/"));
}
