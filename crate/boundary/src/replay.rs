//! A timeline as typed arrays.

use gridstep_core::Point;
use gridstep_core::timeline::{Move, Timeline};
use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

/// A timeline: entry 0 of each list is the start, and points are pairs of row and column.
#[derive(Serialize, Tsify)]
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
}

impl From<Timeline> for Replay {
    fn from(timeline: Timeline) -> Self {
        let pairs = |points: Vec<Point>| {
            let pairs: Vec<[u16; 2]> = points.into_iter().map(|point| [point.row, point.column]).collect();
            pairs.as_flattened().into()
        };
        Self {
            entered: pairs(timeline.entered),
            at: pairs(timeline.at),
            counts: timeline.counts[..].into(),
            kinds: timeline.kinds[..].into(),
            moves: timeline.moves,
        }
    }
}
