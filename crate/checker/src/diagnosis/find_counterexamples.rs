//! Searches for a game's traps: the smallest witness of each mistake, and a few inputs that tell all apart.

use std::cmp::Reverse;
use std::collections::HashSet;

use gridstep_core::Mistakes;
use gridstep_core::traits::{CaseOutcome, CommonMistakes};
use gridstep_games::generate::small_cases;
use gridstep_games::mistakes::counterexamples::DISTINGUISHING;
use gridstep_games::mistakes::{self, catalogue, first_wrong, is_carried, outcome};
use gridstep_games::text::write_cases;
use gridstep_games::view::CaseView;
use gridstep_games::{Case, GameId, with_case};

use super::single_suspects;
use crate::shrink::Shrinker;

/// A diagnosis names nothing on fewer failures.
const EXPOSURES: usize = 2;

/// The text of the game's `counterexamples.txt`, or what the pool of candidates falls short of.
pub fn find_counterexamples(game: GameId) -> Result<String, String> {
    let pool: Vec<Case> = small_cases(game, 1).take(40_000).collect();
    let (mut lines, mut pairs) = (String::new(), Vec::new());
    for (mistake, entry) in mistakes::all(game).zip(catalogue(game)).rev() {
        let shows = |input: &[Case]| first_wrong(input, &mistake.into()).is_some();
        let found = || pool.chunks(1 + usize::from(is_carried(game, mistake))).filter(|input| shows(input));
        let smallest = found().take(200).map(|input| shrink(input, shows)).min_by_key(|input| weight(input));
        lines.insert_str(0, &line(entry.id, &smallest.ok_or(format!("no candidate exposes {}", entry.id))?));
        if is_carried(game, mistake) {
            // In one input the earlier pairs would disturb a later one, so each must still show after them.
            for _ in 0..EXPOSURES {
                let before: Vec<Case> = pairs.concat();
                let still_shows = |pair: &&[Case]| {
                    let input = [&before, *pair].concat();
                    let last = mistakes::outcomes(&input, &mistake.into()).last();
                    last != Some(CaseOutcome::NeverEnds)
                        && last != pair[1].answer().ok().map(CaseOutcome::Answer)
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

/// Adds the case that does most until all suspects are apart and exposed, then shrinks each.
fn distinguishing_set(game: GameId, pool: &[Case]) -> Option<Vec<Case>> {
    let shows_alone = |suspect: &Mistakes| !suspect.iter().any(|mistake| is_carried(game, mistake));
    let suspects: Vec<_> =
        [Mistakes::NONE].into_iter().chain(single_suspects(game)).filter(shows_alone).collect();
    let played =
        |case: &Case| -> Vec<_> { suspects.iter().map(|suspect| outcome(case, suspect).ok()).collect() };
    let is_safe = |case: &Case| with_case!(case, typed => typed.is_safe_counterexample());
    let pool: Vec<_> =
        pool.iter().filter(|case| is_safe(case)).take(12_000).map(|case| (case, played(case))).collect();
    let complete = suspects.len() + EXPOSURES * (suspects.len() - 1);

    let (mut set, mut rows): (Vec<Case>, Vec<_>) = (Vec::new(), Vec::new());
    while coverage(&rows.iter().collect::<Vec<_>>()) < complete {
        let with = |row| coverage(&rows.iter().chain([row]).collect::<Vec<_>>());
        let unused = pool.iter().filter(|(case, _)| !set.contains(case));
        let best = unused.max_by_key(|(case, row)| (with(row), Reverse(weight(std::slice::from_ref(case)))));
        let (case, row) = best.filter(|_| set.len() < 30)?;
        set.push((*case).clone());
        rows.push(row.clone());
    }
    for index in 0..set.len() {
        let still_tells = |input: &[Case]| {
            let row = played(&input[0]);
            let others = rows[..index].iter().chain(&rows[index + 1..]);
            is_safe(&input[0])
                && !set.contains(&input[0])
                && coverage(&others.chain([&row]).collect::<Vec<_>>()) == complete
        };
        set[index] = shrink(&set[index..=index], still_tells).remove(0);
        rows[index] = played(&set[index]);
    }
    Some(set)
}

/// How many suspects are apart, and how often they are exposed. A row has a case's outcomes, the right one first.
fn coverage(rows: &[&Vec<Option<CaseOutcome>>]) -> usize {
    let suspects = 0..rows.first().map_or(0, |row| row.len());
    let signature = |suspect: usize| rows.iter().map(|row| row[suspect]).collect::<Vec<_>>();
    let exposures = |suspect: usize| rows.iter().filter(|row| row[suspect] != row[0]).count().min(EXPOSURES);
    suspects.clone().map(signature).collect::<HashSet<_>>().len() + suspects.map(exposures).sum::<usize>()
}

fn shrink(input: &[Case], holds: impl Fn(&[Case]) -> bool) -> Vec<Case> {
    let mut smallest = input.to_vec();
    let mut shrinker = Shrinker::new(smallest.clone(), 0);
    while let Some(smaller) = shrinker.find(|input| holds(input)) {
        smallest.clone_from(&smaller);
        shrinker.accept(smaller);
    }
    smallest
}

fn weight(input: &[Case]) -> (u16, usize, u32) {
    input.iter().fold((0, 0, 0), |(sizes, pieces, answers), case| {
        let CaseView { cells, schedule, .. } = CaseView::of(case);
        let typed = cells.iter().filter(|&&value| value != 0).count() + schedule.len();
        (sizes + case.size(), pieces + typed, answers + case.answer().unwrap_or(0))
    })
}

fn line(name: &str, input: &[Case]) -> String {
    format!("{name} {}\n", write_cases(input).trim_end().replace('\n', "/"))
}
