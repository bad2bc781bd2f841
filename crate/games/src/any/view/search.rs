//! A game's solvers at work, for watching.

use gridstep_core::traits::{Extras, Method, Walk};
use gridstep_core::{Launch, Problem};
use serde::Serialize;

use super::Recording;
use crate::{Case, GameId, Listed, with_case, with_game};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Search {
    pub walks: Vec<Walked>,
    /// The launches in the order they are scored, as indices into the flat list of scores.
    pub order: Vec<u32>,
}

/// A walk, with the totals once it is done.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Walked {
    pub start: Launch,
    pub steps: f64,
    pub scored: u32,
}

pub fn search(case: &Case, method: Method) -> Result<Search, Problem> {
    let (mut search, mut total) = (Search::default(), 0.0);
    for Walk { start, steps, launches } in with_case!(case, own => own.walks(method))? {
        let index = |launch: &Launch| (4 * launch.at.index(case.size()) + launch.direction as usize) as u32;
        search.order.extend(launches.iter().map(index));
        total += f64::from(steps);
        search.walks.push(Walked { start, steps: total, scored: search.order.len() as u32 });
    }
    Ok(search)
}

/// The way of one walk.
pub fn walk(case: &Case, method: Method, start: Launch) -> Result<Option<Recording>, Problem> {
    fn record<G: Listed>(own: &G, method: Method, start: Launch) -> Result<Option<Recording>, Problem> {
        Ok(own.walk(method, start)?.map(Recording::of::<G>))
    }
    with_case!(case, own => record(own, method, start))
}

/// The steps that a solver takes on one of [`Extras::yardstick`]'s cases.
pub fn cost(game: GameId, method: Method, size: u16, is_worst: bool) -> Result<f64, Problem> {
    let walks = with_game!(game, G => G::yardstick(size, is_worst).walks(method))?;
    Ok(walks.iter().map(|walk| f64::from(walk.steps)).sum())
}
