//! A recording as typed arrays.

use gridstep_core::Point;
use gridstep_games::view::{Move, Recording};
use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

/// Entry 0 of each list is the start, and points are pairs of row and column.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    #[serde(with = "preserve")]
    #[tsify(type = "Uint16Array")]
    entered: Uint16Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint16Array")]
    at: Uint16Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    counts: Uint32Array,
    /// Indices into `moves`.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint16Array")]
    kinds: Uint16Array,
    moves: Vec<Move>,
    /// Pairs of the first and the last step whose cell the piece covers; empty for a piece of one cell.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    bodies: Uint32Array,
    /// The game goes on, but the rest is withheld.
    is_cut: bool,
}

impl From<Recording> for Replay {
    fn from(Recording { track, moves, bodies, is_cut }: Recording) -> Self {
        let pairs = |points: Vec<Point>| {
            let pairs: Vec<[u16; 2]> = points.into_iter().map(|point| [point.row, point.column]).collect();
            pairs.as_flattened().into()
        };
        Self {
            entered: pairs(track.entered),
            at: pairs(track.at),
            counts: track.counts[..].into(),
            kinds: track.kinds[..].into(),
            moves,
            bodies: bodies.as_flattened().into(),
            is_cut,
        }
    }
}
