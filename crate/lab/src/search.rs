//! The two pinball solvers, for watching.

use gridstep_boundary::{Replay, Result, from_js, to_js, unpack};
use gridstep_core::pinball::search::{self, Lap, Walk};
use gridstep_core::pinball::{Board, Cell, Launch};
use gridstep_core::random::{self, Random};
use gridstep_core::timeline::Timeline;
use gridstep_core::{Case, Problem};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn board(packed: &[u8]) -> Result<Board> {
    match unpack(packed)? {
        Case::Pinball(layout) => Ok(Board::new(&layout)?),
        Case::Snake(_) => Err(Problem::NeedsGame.into()),
    }
}

#[derive(Serialize, Tsify)]
pub struct Search {
    walks: Vec<Walked>,
    /// The launches in the order they are scored, as indices into the list of scores.
    order: Vec<u32>,
}

/// A walk, with the totals once it is done.
#[derive(Serialize, Tsify)]
pub struct Walked {
    start: Launch,
    steps: f64,
    scored: u32,
}

#[wasm_bindgen]
pub fn search(packed: &[u8], by_orbit: bool) -> Result<Ts<Search>> {
    let board = board(packed)?;
    let mut search = Search { walks: Vec::new(), order: Vec::new() };
    let mut total = 0.0;
    for Walk { start, steps, launches } in
        if by_orbit { search::by_orbit(&board) } else { search::by_launch(&board) }
    {
        let index = |launch: &Launch| (4 * launch.at.index(board.size()) + launch.direction as usize) as u32;
        search.order.extend(launches.iter().map(index));
        total += f64::from(steps);
        search.walks.push(Walked { start, steps: total, scored: search.order.len() as u32 });
    }
    to_js(&search)
}

/// The way of one walk: a launch's game, or the whole orbit.
#[wasm_bindgen]
pub fn walk(packed: &[u8], start: Ts<Launch>, by_orbit: bool) -> Result<Option<Ts<Replay>>> {
    let start = from_js(start)?;
    let game = if by_orbit {
        Some(Box::new(Lap::new(board(packed)?, start)) as _)
    } else {
        unpack(packed)?.start(Some(start))?
    };
    game.map(|mut game| to_js(&Timeline::record(game.as_mut()).into())).transpose()
}

/// The steps that each launch and that orbits take on a board of this size: one winding path, or 30% blocks.
#[wasm_bindgen]
pub fn cost(size: u16, is_winding: bool) -> Result<Vec<f64>> {
    let scattered = || random::blocks(size, 30, &Cell::BLOCKS, &mut Random::new(size.into()));
    let board = Board::new(&if is_winding { random::serpentine(size) } else { scattered() })?;
    Ok([search::by_launch(&board), search::by_orbit(&board)]
        .map(|walks| search::steps(&walks) as f64)
        .to_vec())
}
