//! Searches for the inputs in a game's `counterexamples.txt`: the smallest counterexample for each mistake, and a few
//! distinguishing cases whose answers tell all the mistakes apart. This runs during development, not during a check.

use std::cmp::Reverse;
use std::collections::HashSet;

use gridstep_core::Mistakes;
use gridstep_core::traits::{CaseOutcome, CommonMistakes};
use gridstep_games::generate::small_cases;
use gridstep_games::mistakes::counterexamples::DISTINGUISHING;
use gridstep_games::mistakes::{self, catalogue, entries, first_wrong, is_carried, outcome};
use gridstep_games::text::write_cases;
use gridstep_games::view::CaseView;
use gridstep_games::{Case, GameId, with_case};

use super::evidence::FAILURES_NEEDED;
use super::single_suspects;
use crate::shrink::Shrinker;

/// How many random cases are searched. A larger pool exposes rarer mistakes, but takes longer.
const POOL_SIZE: usize = 40_000;
/// How many counterexamples of each mistake are shrunk. Shrinking can get stuck, so more tries give a smaller result.
const SHRUNK_PER_MISTAKE: usize = 200;
/// How many cases the distinguishing set is chosen from. Each is played with every suspect, so it is less than the
/// pool.
const DISTINGUISHING_POOL_SIZE: usize = 12_000;
/// The search gives up at this many distinguishing cases, because students may have to run them by hand.
const MAX_DISTINGUISHING_CASES: usize = 30;

/// Returns the text of the game's `counterexamples.txt`. The error says what the random cases failed to provide.
pub fn find_counterexamples(game: GameId) -> Result<String, String> {
    let pool: Vec<Case> = small_cases(game, 1).take(POOL_SIZE).collect();
    let (mut lines, mut pairs) = (String::new(), Vec::new());
    for (mistake, entry) in mistakes::all(game).zip(catalogue(game)).rev() {
        let shows = |input: &[Case]| first_wrong(input, &mistake.into()).is_some();
        let found = || pool.chunks(1 + usize::from(is_carried(game, mistake))).filter(|input| shows(input));
        let smallest = found()
            .take(SHRUNK_PER_MISTAKE)
            .map(|input| shrink(input, shows))
            .min_by_key(|input| InputSize::of(input));
        lines.insert_str(0, &line(entry.id, &smallest.ok_or(format!("no candidate exposes {}", entry.id))?));
        if is_carried(game, mistake) {
            // This mistake needs a pair of cases. All pairs are joined into one input, where the state carried from
            // earlier pairs could hide it, so each pair must still expose it when it runs after them.
            for _ in 0..FAILURES_NEEDED {
                let before: Vec<Case> = pairs.concat();
                let still_shows = |pair: &&[Case]| {
                    let input = [&before, *pair].concat();
                    let last = mistakes::outcomes(&input, &mistake.into()).last();
                    last != Some(CaseOutcome::NeverEnds)
                        && last != Some(pair[1].right_outcome())
                        && !pairs.contains(&pair.to_vec())
                };
                pairs
                    .push(found().find(still_shows).ok_or(format!("no pair exposes {}", entry.id))?.to_vec());
            }
        }
    }
    let singles = distinguishing_set(game, &pool).ok_or("the candidates do not tell all mistakes apart")?;
    lines.extend(
        pairs
            .into_iter()
            .chain(singles.into_iter().map(|case| vec![case]))
            .map(|input| line(DISTINGUISHING, &input)),
    );
    Ok(lines)
}

/// Chooses cases that give every suspect different outcomes and expose each one [`FAILURES_NEEDED`] times. It greedily
/// adds the most useful case until that holds, and then shrinks each case.
fn distinguishing_set(game: GameId, pool: &[Case]) -> Option<Vec<Case>> {
    let shows_alone = |suspect: &Mistakes| !suspect.iter().any(|mistake| is_carried(game, mistake));
    let suspects: Vec<_> =
        [Mistakes::NONE].into_iter().chain(single_suspects(game)).filter(shows_alone).collect();
    let played =
        |case: &Case| -> Vec<_> { suspects.iter().map(|suspect| outcome(case, suspect).ok()).collect() };
    let is_safe = |case: &Case| with_case!(case, typed => typed.is_safe_counterexample());
    let pool: Vec<_> = pool
        .iter()
        .filter(|case| is_safe(case))
        .take(DISTINGUISHING_POOL_SIZE)
        .map(|case| (case, played(case)))
        .collect();
    let needed = |suspect| {
        if entries(game, suspect).all(|entry| entry.has_one_counterexample) { 1 } else { FAILURES_NEEDED }
    };
    let complete = suspects.len() + suspects[1..].iter().map(needed).sum::<usize>();

    let (mut set, mut rows): (Vec<Case>, Vec<_>) = (Vec::new(), Vec::new());
    while coverage(&rows.iter().collect::<Vec<_>>()) < complete {
        let with = |row| coverage(&rows.iter().chain([row]).collect::<Vec<_>>());
        let unused = pool.iter().filter(|(case, _)| !set.contains(case));
        let best = unused.max_by_key(|(case, row)| Usefulness {
            coverage: with(row),
            smallness: Reverse(InputSize::of(std::slice::from_ref(case))),
        });
        let (case, row) = best.filter(|_| set.len() < MAX_DISTINGUISHING_CASES)?;
        set.push((*case).clone());
        rows.push(row.clone());
    }
    for index in 0..set.len() {
        let still_distinguishes = |input: &[Case]| {
            let row = played(&input[0]);
            let others = rows[..index].iter().chain(&rows[index + 1..]);
            is_safe(&input[0])
                && !set.contains(&input[0])
                && coverage(&others.chain([&row]).collect::<Vec<_>>()) == complete
        };
        set[index] = shrink(&set[index..=index], still_distinguishes).remove(0);
        rows[index] = played(&set[index]);
    }
    Some(set)
}

/// Scores a set of cases: the number of suspects that it tells apart, plus how often it exposes each (counted up to
/// [`FAILURES_NEEDED`]). Each row holds one case's outcome for every suspect, starting with the right outcome.
fn coverage(rows: &[&Vec<Option<CaseOutcome>>]) -> usize {
    let suspects = 0..rows.first().map_or(0, |row| row.len());
    let signature = |suspect: usize| rows.iter().map(|row| &row[suspect]).collect::<Vec<_>>();
    let exposures =
        |suspect: usize| rows.iter().filter(|row| row[suspect] != row[0]).count().min(FAILURES_NEEDED);
    suspects.clone().map(signature).collect::<HashSet<_>>().len() + suspects.map(exposures).sum::<usize>()
}

/// Shrinks the input as far as possible while `holds` stays true.
fn shrink(input: &[Case], holds: impl Fn(&[Case]) -> bool) -> Vec<Case> {
    let mut smallest = input.to_vec();
    let mut shrinker = Shrinker::new(smallest.clone(), 0);
    while let Some(smaller) = shrinker.find(|input| holds(input)) {
        smallest.clone_from(&smaller);
        shrinker.accept(smaller);
    }
    smallest
}

/// How useful a case is for the distinguishing set. The fields are compared in order, and greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Usefulness {
    coverage: usize,
    smallness: Reverse<InputSize>,
}

/// How large an input is for a reader. Each field is a sum over the cases, and the fields are compared in order.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct InputSize {
    areas: usize,
    /// The numbers of the header, such as a time.
    numbers: i32,
    /// The cells that are not empty, and the entries of the schedule.
    pieces: usize,
    answers: i64,
}

impl InputSize {
    fn of(input: &[Case]) -> Self {
        let mut size = Self::default();
        for case in input {
            let CaseView { cells, numbers, schedule, .. } = CaseView::of(case);
            size.areas += case.dimensions().area();
            size.numbers += numbers.iter().sum::<i32>();
            size.pieces += cells.iter().filter(|&&value| value != 0).count() + schedule.len();
            size.answers += case.answer().unwrap_or(0);
        }
        size
    }
}

fn line(name: &str, input: &[Case]) -> String {
    format!("{name} {}\n", write_cases(input).trim_end().replace('\n', "/"))
}
