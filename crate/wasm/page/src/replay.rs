//! Converts a recorded game to typed arrays for the page.

use gridstep_core::Point;
use gridstep_games::view::{Move, Recording};
use js_sys::{Int8Array, Uint16Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

/// A recorded game. In the lists that have an entry for each step, entry 0 is the start. A point takes two numbers: its
/// row and its column.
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
    /// For each step, its index into `moves`.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint16Array")]
    kinds: Uint16Array,
    moves: Vec<Move>,
    changes: Changes,
    /// For each step, the first and the last step whose cells the piece then covers. It is empty if the piece is always
    /// one cell long.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    bodies: Uint32Array,
    /// Whether the game goes on after the last step here, and the rest is withheld.
    is_cut: bool,
}

/// The changes of the board's cells, in the order of their steps. Each list has an entry for each change.
#[derive(Serialize, Tsify)]
pub struct Changes {
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    steps: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint16Array")]
    at: Uint16Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Int8Array")]
    values: Int8Array,
}

impl From<Recording> for Replay {
    fn from(Recording { track, moves, changes, bodies, is_cut }: Recording) -> Self {
        let pairs = |points: Vec<Point>| {
            let pairs: Vec<[u16; 2]> = points.into_iter().map(|point| [point.row, point.column]).collect();
            pairs.as_flattened().into()
        };
        let (steps, (at, values)): (Vec<u32>, (Vec<Point>, Vec<i8>)) =
            changes.iter().map(|change| (change.step, (change.at, change.value))).unzip();
        Self {
            changes: Changes { steps: steps[..].into(), at: pairs(at), values: values[..].into() },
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
