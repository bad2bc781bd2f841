//! The route planner: turns with which the snake eats every apple.
//!
//! There always is a route, since [`sweep`] enters no cell twice. [`beam`] looks for a shorter one on
//! any board, and on a small one [`exact`] finds the shortest. Both searches move a real
//! [`Snake`], so they obey the true tail rule.

mod beam;
mod exact;
mod sweep;

use gridstep_core::budget::Budget;
use gridstep_core::phrase::{counted, quality};
use gridstep_core::traits::{Extras, Plan, Rules};
use gridstep_core::{Play, Side, phrase};

use crate::snake::{Setup, Snake, Turn};

/// Narrow beams come first, so that there is a route to return whenever time runs out.
const BEAM_WIDTHS: [usize; 4] = [8, 64, 512, 4096];
/// The exact search runs after the beam of this width, because it is much faster with a good route to beat.
const WIDTH_BEFORE_EXACT: usize = 64;
/// The exact search may take this share of the remaining time. The rest is kept for the wider beams.
const EXACT_SHARE: f64 = 0.6;

/// How good a route is. The fields are compared in this order, and lower is better.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    is_outside_judge: bool,
    cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The second in which the last apple is eaten.
    Seconds,
    /// The turns made before that.
    Turns,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub setup: Setup,
    pub seconds: u32,
    pub turns: u32,
    /// Whether the search showed that no route is better.
    pub is_optimal: bool,
}

impl Route {
    /// Plays a case's turns and measures the route. If the snake crashes first, the error is the number of apples left.
    pub fn of(setup: Setup) -> Result<Self, u32> {
        let mut snake = Snake::new(&setup);
        while snake.body().len() <= setup.apples().len() {
            if snake.step().is_empty() {
                return Err((setup.apples().len() + 1 - snake.body().len()) as u32);
            }
        }
        let seconds = snake.second();
        let turns = setup.turns().partition_point(|turn| turn.second < seconds) as u32;
        Ok(Self { setup, seconds, turns, is_optimal: false })
    }

    pub fn cost(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Seconds => self.seconds,
            Measure::Turns => self.turns,
        }
    }
}

impl Extras for Setup {
    const PLANS: bool = true;

    fn plan(&self, budget: Budget) -> Option<Plan<Self>> {
        let Route { setup, seconds, turns, is_optimal } = plan_for_judge(self, budget)?;
        let (time, count, quality) =
            (counted(seconds, "second"), counted(turns, "turn"), quality(is_optimal));
        let summary = phrase!(
            "eats every apple in {time} with {count} ({quality})",
            "방향 전환 {turns}번으로 {seconds}초 만에 사과를 모두 먹습니다 ({quality}).",
            quality
        );
        Some(Plan { case: setup, summary })
    }
}

/// The best route found by one measure.
pub fn plan(setup: &Setup, measure: Measure, budget: Budget) -> Option<Route> {
    search(setup, &[measure], budget, |route| Rank { is_outside_judge: false, cost: route.cost(measure) })
}

/// Returns the quickest route found. A route within the judge's limits is preferred to a quicker one outside them.
pub fn plan_for_judge(setup: &Setup, budget: Budget) -> Option<Route> {
    // The judge's input has at least one turn. Past the last apple, one does no harm.
    let padded = |route: &Route| {
        let spare = Turn { second: route.seconds.max(1), side: Side::Right };
        if route.setup.turns().is_empty() { route.setup.with_turns([spare]) } else { route.setup.clone() }
    };
    let rank = |route: &Route| Rank {
        is_outside_judge: padded(route).outside_judge().is_some(),
        cost: route.seconds,
    };
    let best = search(setup, &[Measure::Seconds, Measure::Turns], budget, rank)?;
    Some(Route { setup: padded(&best), ..best })
}

/// Keeps the route of lowest rank. The first of the measures is the one that can be proved optimal.
fn search(
    setup: &Setup,
    measures: &[Measure],
    budget: Budget,
    rank: impl Fn(&Route) -> Rank,
) -> Option<Route> {
    let route = |turns: Vec<Turn>| Route::of(setup.with_turns(turns)).ok();
    let mut best = route(sweep::turns(setup))?;
    let offer = |best: &mut Route, turns: Option<Vec<Turn>>| {
        if let Some(better) = turns.and_then(route).filter(|other| rank(other) < rank(best)) {
            *best = better;
        }
    };
    for width in BEAM_WIDTHS {
        for &measure in measures {
            let found = beam::turns(setup, measure, width, budget);
            offer(&mut best, found);
        }
        if width == WIDTH_BEFORE_EXACT
            && let Some(shorter) =
                exact::better_than(setup, measures[0], best.cost(measures[0]), budget.share(EXACT_SHARE))
        {
            let least = shorter
                .clone()
                .and_then(route)
                .map_or(best.cost(measures[0]), |route| route.cost(measures[0]));
            offer(&mut best, shorter);
            if best.cost(measures[0]) == least {
                return Some(Route { is_optimal: true, ..best });
            }
        }
    }
    Some(best)
}

/// The turns of many partial routes, which share their beginnings.
#[derive(Default)]
struct History(Vec<(Option<usize>, Turn)>);

impl History {
    fn extend(&mut self, last: Option<usize>, turn: Option<Turn>) -> Option<usize> {
        turn.map_or(last, |turn| {
            self.0.push((last, turn));
            Some(self.0.len() - 1)
        })
    }

    fn turns(&self, last: Option<usize>) -> Vec<Turn> {
        let back = std::iter::successors(last, |&index| self.0[index].0);
        let mut turns: Vec<Turn> = back.map(|index| self.0[index].1).collect();
        turns.reverse();
        turns
    }
}
