//! Searches for the fewest changes of cells that give a board the wanted answer, and makes up such puzzles.

use gridstep_core::budget::Budget;
use gridstep_core::random::Random;
use gridstep_core::{Point, phrase};
use gridstep_games::generate::small_cases;
use gridstep_games::{Case, Edit, GameId};

use super::PuzzleSolution;
use super::change::{changed_cells, count_changes, from_solution, wanted_answer};
use crate::document::Puzzle;

/// With more combinations of changes than this, trying them all would take too long, so random ones are tried.
const MAX_COMBINATIONS: f64 = 1e6;
/// The random search gives up after this many starts, each of which it improves this many times.
const RANDOM_STARTS: u32 = 200;
const IMPROVEMENTS: u32 = 500;
/// Half of the random changes take one of the first this many values.
const FAVOURED_VALUES: u32 = 8;
/// A made-up puzzle is the hardest of at most this many, and has at least this many cells.
const MAX_DRAFTS: usize = 200;
const MIN_DRAFT_AREA: usize = 16;
/// Most changes leave the answer as it is, so this many are tried for each change in a made-up puzzle.
const DRAWS_PER_CHANGE: u32 = 50;

type Change = (Point, i16);

struct Search<'a> {
    start: &'a Case,
    wanted: i64,
    /// The values that a cell can be given.
    values: Vec<i16>,
    budget: Budget<'a>,
}

fn changed(case: &Case, (at, value): Change) -> Option<Case> {
    case.edited(Edit::Paint { from: at, to: at, value }).filter(|changed| changed != case)
}

impl Search<'_> {
    /// Tries every way to change `count` more cells, from the cell with index `first` on.
    fn try_all(&self, case: &Case, first: usize, count: u32, most: u32) -> Option<Case> {
        if count == 0 {
            let is_solution = case.answer() == Ok(self.wanted) && count_changes(self.start, case) <= most;
            return is_solution.then(|| case.clone());
        }
        let size = case.dimensions();
        (first..size.area()).take_while(|_| !self.budget.is_spent()).find_map(|index| {
            let at = Point::from_index(index, size);
            let mut values = self.values.iter().take_while(|_| !self.budget.is_spent());
            values.find_map(|&value| self.try_all(&changed(case, (at, value))?, index + 1, count - 1, most))
        })
    }

    /// Starts from random changes, and replaces one at a time for as long as that takes the answer no further away.
    fn try_at_random(&self, count: u32, random: &mut Random) -> Option<Case> {
        (0..RANDOM_STARTS).take_while(|_| !self.budget.is_spent()).find_map(|_| {
            let mut changes: Vec<Change> = (0..count).map(|_| self.random_change(random)).collect();
            let mut least = u64::MAX;
            for _ in (0..IMPROVEMENTS).take_while(|_| !self.budget.is_spent()) {
                let (mut tried, index, (at, value)) =
                    (changes.clone(), random.below(count) as usize, self.random_change(random));
                tried[index] = (if random.chance(50) { at } else { tried[index].0 }, value);
                let case = self.with(&tried);
                match self.distance(&case, count) {
                    Some(0) => return Some(case),
                    Some(distance) if distance <= least => (changes, least) = (tried, distance),
                    _ => {}
                }
            }
            None
        })
    }

    fn random_change(&self, random: &mut Random) -> Change {
        // Among a thousand amounts the first few, such as 0, would hardly ever come up, so they are favoured.
        let count = self.values.len() as u32;
        let among = if random.chance(50) { count } else { count.min(FAVOURED_VALUES) };
        (random.point(self.start.dimensions()), self.values[random.below(among) as usize])
    }

    /// Makes one random change that moves the answer further from the start's, if it finds one.
    fn with_other_answer(&self, case: Case, random: &mut Random) -> Case {
        let before = self.distance(&case, u32::MAX);
        let mut drawn = (0..DRAWS_PER_CHANGE).filter_map(|_| changed(&case, self.random_change(random)));
        drawn.find(|next| self.distance(next, u32::MAX) > before).unwrap_or(case)
    }

    fn with(&self, changes: &[Change]) -> Case {
        changes.iter().fold(self.start.clone(), |case, &change| changed(&case, change).unwrap_or(case))
    }

    /// How far a board's answer is from the wanted one. Moving a piece changes two cells at once, so the changes are
    /// counted too: a board with more than `most` has no distance.
    fn distance(&self, case: &Case, most: u32) -> Option<u64> {
        Some(case.answer().ok()?.abs_diff(self.wanted)).filter(|_| count_changes(self.start, case) <= most)
    }
}

/// Looks for a solution with one change, then with two, and so on.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> PuzzleSolution {
    let (start, area) = (&puzzle.start, puzzle.start.dimensions().area());
    let search = Search { start, wanted: wanted_answer(puzzle), values: start.game().paint_values(), budget };
    let (mut combinations, mut has_tried_all) = (1.0, true);
    for most in 0..=puzzle.terms.target.min(area as u32) {
        let found = if combinations <= MAX_COMBINATIONS {
            (0..=most).find_map(|count| search.try_all(start, 0, count, most))
        } else {
            search.try_at_random(most, &mut Random::new(0))
        };
        if let Some(case) = found {
            return solution(puzzle, case, has_tried_all);
        }
        has_tried_all &= combinations <= MAX_COMBINATIONS && !budget.is_spent();
        combinations *= ((area - most as usize) * search.values.len()) as f64 / f64::from(most + 1);
    }
    PuzzleSolution {
        attempt: puzzle.document(),
        value: 0,
        is_optimal: has_tried_all,
        is_solved: false,
        hints: Vec::new(),
    }
}

fn solution(puzzle: &Puzzle, case: Case, is_optimal: bool) -> PuzzleSolution {
    let cells = changed_cells(&puzzle.start, &case).unwrap_or_default();
    let rows =
        cells.iter().take(1).map(|Point { row, .. }| phrase!("Look at row {row}.", "{row}행을 살펴보세요."));
    let places = cells.iter().map(|at| {
        phrase!("One way to solve this is to change the cell {at}.", "{at} 칸을 바꾸는 풀이가 있습니다.")
    });
    let (value, hints) = (cells.len() as u32, rows.chain(places).collect());
    PuzzleSolution { attempt: puzzle.attempt(case), value, is_optimal, is_solved: true, hints }
}

/// Returns a puzzle that needs `changes` changes, or else the hardest that was found in time.
pub fn generate(game: GameId, changes: u32, seed: u64, budget: Budget) -> Option<Puzzle> {
    let (random, mut hardest) = (&mut Random::new(seed), None::<Puzzle>);
    let starts = small_cases(game, seed).filter(|case| case.dimensions().area() >= MIN_DRAFT_AREA);
    for start in starts.take(MAX_DRAFTS).take_while(|_| !budget.is_spent()) {
        let search =
            Search { start: &start, wanted: start.answer().ok()?, values: game.paint_values(), budget };
        let solution = (0..changes).fold(start.clone(), |case, _| search.with_other_answer(case, random));
        let Ok(mut puzzle) = from_solution(&start, &solution, None) else { continue };
        let best = solve(&puzzle, budget.share(0.3));
        if best.is_solved && best.value > hardest.as_ref().map_or(0, |puzzle| puzzle.terms.par) {
            (puzzle.terms.target, puzzle.terms.par, puzzle.terms.is_par_optimal) =
                (best.value, best.value, best.is_optimal);
            hardest = Some(puzzle);
            if best.value >= changes {
                break;
            }
        }
    }
    hardest
}
