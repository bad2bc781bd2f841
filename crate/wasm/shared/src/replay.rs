//! Converts a recorded game to typed arrays for the page.

use gridstep_core::Point;
use gridstep_core::frames::{Arrow, Move, PerStep};
use gridstep_games::GameEvent;
use gridstep_games::view::Recording;
use js_sys::{Int32Array, Uint16Array, Uint32Array};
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
    moves: Vec<Move<GameEvent>>,
    /// Each change is two numbers: the index of a cell, and how much is added to it. The board's cells come first, row by
    /// row, and then those of each layer.
    changes: ListPerStep,
    /// Each arrow is five numbers: its layer, and the points that it goes from and to.
    arrows: ListPerStep,
    #[tsify(type = "string[]")]
    variable_names: &'static [&'static str],
    /// One value for each name, step after step.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    variables: Int32Array,
    /// The index of each cell that is ever in the queue, in order.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    queue: Uint32Array,
    /// For each step, where the queue starts and ends in `queue`.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    queue_ranges: Uint32Array,
    /// For each step, the first and the last step whose cells the piece then covers. It is empty if the piece is always
    /// one cell long.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    bodies: Uint32Array,
    /// Whether the game goes on after the last step here, and the rest is withheld.
    is_cut: bool,
}

/// A list of items for each step, stored as one list.
#[derive(Serialize, Tsify)]
pub struct ListPerStep {
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    items: Int32Array,
    /// For each step, how many items there are up to its end. The steps after the last entry have no items.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    ends: Uint32Array,
}

impl ListPerStep {
    /// The list is converted in place where it can be, because it may be tens of megabytes long.
    fn new<Item, const WIDTH: usize>(list: PerStep<Item>, numbers: impl Fn(Item) -> [i32; WIDTH]) -> Self {
        let items: Vec<_> = list.items.into_iter().map(numbers).collect();
        Self { items: items.as_flattened().into(), ends: list.ends[..].into() }
    }
}

impl From<Recording> for Replay {
    fn from(
        Recording { track, moves, changes, arrows, variables, queue, bodies, is_cut }: Recording,
    ) -> Self {
        let pairs = |points: Vec<Point>| {
            let pairs: Vec<[u16; 2]> = points.into_iter().map(|point| [point.row, point.column]).collect();
            pairs.as_flattened().into()
        };
        let arrow_numbers = |Arrow { layer, from, to }| {
            [layer.into(), from.row, from.column, to.row, to.column].map(i32::from)
        };
        Self {
            entered: pairs(track.entered),
            at: pairs(track.at),
            counts: track.counts[..].into(),
            kinds: track.kinds[..].into(),
            moves,
            changes: ListPerStep::new(changes, |change| [change.index as i32, change.difference]),
            arrows: ListPerStep::new(arrows, arrow_numbers),
            variable_names: variables.names,
            variables: variables.values[..].into(),
            queue: queue.entries[..].into(),
            queue_ranges: queue.ranges.as_flattened().into(),
            bodies: bodies.as_flattened().into(),
            is_cut,
        }
    }
}
