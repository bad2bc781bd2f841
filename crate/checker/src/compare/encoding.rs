//! How a program stores the rules' board in its array.

use std::collections::{BTreeMap, BTreeSet};

use super::states::{Run, State, WindowStates};

/// A kind of cell must be seen on this many inputs before anything is expected of it.
const MIN_INPUTS_PER_KIND: usize = 3;
/// Its rule must hold for this part of its cells. The program's mistake can show on an input that it gets right.
const MIN_AGREEING_PART: f64 = 0.9;

/// A cell's value on the rules' board, and whether the rules' layer has a value there.
type CellKind = (i32, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellRule {
    /// The layer's value plus this, as in a program that counts days from 1.
    LayerPlus(i32),
    Always(i32),
}

#[derive(Clone, Debug)]
pub enum Encoding {
    /// The array holds the board's own values.
    Board,
    /// It holds values of its own, such as `true` for a cell that has been reached. Other kinds of cell are not compared.
    Learned { layer: Option<usize>, rules: BTreeMap<CellKind, CellRule> },
}

/// Where a kind of cell was seen, in how many cells, and for how many of those each rule holds.
#[derive(Default)]
struct Seen {
    inputs: BTreeSet<usize>,
    count: usize,
    votes: BTreeMap<CellRule, usize>,
}

/// Returns each cell's kind and its value in the layer.
fn kinds(run: &Run, step: usize, layer: Option<usize>) -> impl Iterator<Item = (CellKind, i32)> {
    let (grids, area) = (&run.grids[step], run.size.area());
    (0..area).map(move |cell| {
        let value = layer.map_or(0, |layer| grids[(layer + 1) * area + cell]);
        ((grids[cell], value != 0), value)
    })
}

impl Encoding {
    pub fn is_board(&self) -> bool {
        matches!(self, Self::Board)
    }

    /// Learns from the last states of runs that the program got right.
    pub fn learn(runs: &[(&Run, WindowStates)], layer: Option<usize>) -> Self {
        let mut seen: BTreeMap<CellKind, Seen> = BTreeMap::new();
        for (input, (run, states)) in runs.iter().enumerate() {
            for ((kind, in_layer), own) in kinds(run, run.grids.len() - 1, layer).zip(states.last()) {
                let Seen { inputs, count, votes } = seen.entry(kind).or_default();
                inputs.insert(input);
                *count += 1;
                for rule in own
                    .iter()
                    .flat_map(|&own| [CellRule::Always(own), CellRule::LayerPlus(own.wrapping_sub(in_layer))])
                {
                    *votes.entry(rule).or_default() += 1;
                }
            }
        }
        let rules = seen.into_iter().filter_map(|(kind, Seen { inputs, count, votes })| {
            // Of two rules that do equally well the later is taken, which is the simpler.
            let (rule, agreeing) = votes.into_iter().max_by_key(|&(_, agreeing)| agreeing)?;
            (inputs.len() >= MIN_INPUTS_PER_KIND && agreeing as f64 >= MIN_AGREEING_PART * count as f64)
                .then_some((kind, rule))
        });
        Self::Learned { layer, rules: rules.collect() }
    }

    /// Returns what the array should hold after a step of the rules. A cell that is not compared is `None`.
    pub fn expected(&self, run: &Run, step: usize) -> State {
        let Self::Learned { layer, rules } = self else {
            return run.grids[step][..run.size.area()].iter().copied().map(Some).collect();
        };
        let value = |(kind, in_layer): (CellKind, i32)| match *rules.get(&kind)? {
            CellRule::LayerPlus(more) => Some(in_layer.wrapping_add(more)),
            CellRule::Always(value) => Some(value),
        };
        kinds(run, step, *layer).map(value).collect()
    }
}

/// Lists the cells that do not hold what is expected of them.
pub fn differing(expected: &State, own: &State) -> impl Iterator<Item = usize> {
    (0..expected.len()).filter(|&cell| expected[cell].is_some() && expected[cell] != own[cell])
}

pub fn agrees(expected: &State, own: &State) -> bool {
    differing(expected, own).next().is_none()
}
