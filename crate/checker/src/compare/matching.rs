//! Finds the arrays that go through the same states as the rules' board, on inputs that the program gets right.

use std::collections::BTreeSet;

use super::encoding::{Encoding, agrees, differing};
use super::states::{Run, Window, WindowStates};

/// An array that holds the board's own values must do so on this many inputs. That does not happen by chance.
const MIN_INPUTS_AS_BOARD: usize = 2;
/// One with values of its own must fit this many inputs, and most of them, because its encoding was learned from them.
const MIN_INPUTS_LEARNED: usize = 4;
/// A line must be seen in a state other than the last on this many inputs, before it counts as a checkpoint.
const MIN_INPUTS_PER_CHECKPOINT: usize = 2;
/// The order of the changes counts if it is the rules' on this many inputs, each with several changes.
const MIN_INPUTS_IN_ORDER: usize = 4;

pub struct Match {
    pub window: Window,
    pub encoding: Encoding,
    pub checkpoints: Vec<Checkpoint>,
    /// The program makes the rules' changes and no others, in the same order.
    pub is_in_order: bool,
    pub input_count: usize,
}

/// Each time that the program reaches this line, its array is as the board is after the rules' next step of this kind.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    kind: &'static str,
    line: u32,
    /// How often the line is reached before the first such step. A loop starts once before it has done anything.
    lead: usize,
}

impl Checkpoint {
    fn visits(self, run: &Run) -> Vec<usize> {
        (0..run.recording.steps.len())
            .filter(|&step| run.recording.is_start_of(step, self.line))
            .skip(self.lead)
            .collect()
    }

    fn rule_steps(self, run: &Run) -> impl Iterator<Item = usize> {
        (0..run.grids.len()).filter(move |&step| run.rules.move_at(step).main_line == Some(self.kind))
    }

    /// Pairs the rules' steps with the program's. If the program has ended before one, its end stands for that.
    pub fn pairs(self, run: &Run) -> impl Iterator<Item = (usize, usize)> {
        let end = Some(run.recording.steps.len()).filter(|_| run.is_finished());
        self.rule_steps(run).zip(self.visits(run).into_iter().chain(end.into_iter().cycle()))
    }
}

/// An array with the board's own values is the best evidence, so if there is one, no other is tried.
pub fn matches(right_runs: &[Run]) -> Vec<Match> {
    let mut windows = Vec::new();
    for window in right_runs.iter().flat_map(Run::windows) {
        if !windows.contains(&window) {
            windows.push(window);
        }
    }
    let layer_count = right_runs.first().map_or(0, |run| run.grids[0].len() / run.size.area() - 1);
    let (mut as_board, mut learned) = (Vec::new(), Vec::new());
    for window in windows {
        let runs: Vec<_> = right_runs.iter().filter_map(|run| Some((run, run.states_of(&window)?))).collect();
        as_board.extend(match_of(&window, Encoding::Board, &runs));
        let layers = [None].into_iter().chain((0..layer_count).map(Some));
        learned.extend(layers.filter_map(|layer| match_of(&window, Encoding::learn(&runs, layer), &runs)));
    }
    if as_board.is_empty() { learned } else { as_board }
}

fn match_of(window: &Window, encoding: Encoding, runs: &[(&Run, WindowStates)]) -> Option<Match> {
    // An input on which the board ends as it started shows nothing.
    let changes = |(run, _): &&(&Run, WindowStates)| {
        let [first, last] = [0, run.grids.len() - 1].map(|step| encoding.expected(run, step));
        first.iter().zip(&last).any(|(first, last)| first.is_some() && last.is_some() && first != last)
    };
    let fits = |(run, states): &&(&Run, WindowStates)| {
        agrees(&encoding.expected(run, run.grids.len() - 1), states.last())
    };
    let (changing, fitting) =
        (runs.iter().filter(changes).count(), runs.iter().filter(changes).filter(fits).collect::<Vec<_>>());
    let is_enough = match encoding {
        Encoding::Board => fitting.len() >= MIN_INPUTS_AS_BOARD,
        Encoding::Learned { .. } => fitting.len() >= MIN_INPUTS_LEARNED && 2 * fitting.len() > changing,
    };
    is_enough.then(|| Match {
        window: window.clone(),
        checkpoints: checkpoints(&encoding, &fitting),
        is_in_order: is_in_order(&encoding, &fitting),
        input_count: fitting.len(),
        encoding,
    })
}

/// Pairs each step of the rules that changes the board with the step of the program before which it has made the same
/// changes. If the program makes another change, or ends too soon, the last pair is for that moment.
pub fn paired_changes(encoding: &Encoding, run: &Run, states: &WindowStates) -> Vec<(usize, usize)> {
    let start = encoding.expected(run, 0);
    let mut later = states.states.iter().skip_while(|(_, state)| !agrees(&start, state));
    let (Some((_, first)), mut pairs) = (later.next(), Vec::new()) else { return Vec::new() };
    let mut own = first;
    for rule_step in 1..run.grids.len() {
        let expected = encoding.expected(run, rule_step);
        while !agrees(&expected, own) {
            let Some((step, next)) = later.next() else {
                pairs.extend(run.is_finished().then_some((rule_step, run.recording.steps.len())));
                return pairs;
            };
            let is_wrong = differing(&expected, next).any(|cell| next[cell] != own[cell]);
            pairs.extend((is_wrong || agrees(&expected, next)).then_some((rule_step, *step)));
            if is_wrong {
                return pairs;
            }
            own = next;
        }
    }
    pairs
}

fn is_in_order(encoding: &Encoding, runs: &[&(&Run, WindowStates)]) -> bool {
    let count_if_right = |(run, states): &&(&Run, WindowStates)| {
        let pairs = paired_changes(encoding, run, states);
        let is_right =
            |&(rule_step, step): &_| agrees(&encoding.expected(run, rule_step), states.before(step));
        pairs.iter().all(is_right).then_some(pairs.len())
    };
    let counts: Option<Vec<_>> = runs.iter().map(count_if_right).collect();
    counts.is_some_and(|counts| counts.iter().filter(|&&count| count > 2).count() >= MIN_INPUTS_IN_ORDER)
}

/// For each kind of step in the rules, finds the first line that is reached once after each.
fn checkpoints(encoding: &Encoding, runs: &[&(&Run, WindowStates)]) -> Vec<Checkpoint> {
    let kinds: BTreeSet<_> =
        runs.iter().flat_map(|(run, _)| run.rules.moves.iter().filter_map(|each| each.main_line)).collect();
    let lines: BTreeSet<_> =
        runs.iter().flat_map(|(run, _)| run.recording.steps.iter().map(|step| step.line)).collect();
    let holds = |checkpoint: &Checkpoint| {
        let mut telling_inputs = 0;
        let holds_in = |(run, states): &&(&Run, WindowStates)| {
            let pairs = || {
                checkpoint
                    .pairs(run)
                    .map(|(rule_step, step)| (encoding.expected(run, rule_step), states.before(step)))
            };
            // A loop may start once more, to find that nothing is left to do, or end right after its last round.
            let is_as_often = checkpoint.visits(run).len().abs_diff(checkpoint.rule_steps(run).count()) <= 1;
            let holds = is_as_often && pairs().all(|(expected, own)| agrees(&expected, own));
            telling_inputs +=
                usize::from(holds && pairs().any(|(expected, _)| !agrees(&expected, states.last())));
            holds
        };
        runs.iter().all(holds_in) && telling_inputs >= MIN_INPUTS_PER_CHECKPOINT
    };
    let candidates =
        |kind| lines.iter().flat_map(move |&line| [0, 1].map(|lead| Checkpoint { kind, line, lead }));
    kinds.into_iter().filter_map(|kind| candidates(kind).find(holds)).collect()
}
