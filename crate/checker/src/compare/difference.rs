//! Finds the first cell of a matched array that differs on the failing input, and says which line wrote it.

use gridstep_core::{Phrase, Point, phrase};
use serde::Serialize;

use super::ComparedRun;
use super::encoding::{agrees, differing};
use super::matching::{Match, paired_changes};
use super::states::{Run, WindowStates};
use crate::recording::{Change, code};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    /// The step of the rules after which the cell differs, and the cell on the rules' board.
    pub step: u32,
    pub cell: Point,
    /// The line that wrote the wrong value, or 0 if no line has changed the cell when it should have.
    pub line: u32,
    /// The array's name, and the step of the recording after which it differs.
    pub array: String,
    pub recorded_step: u32,
    /// All cells of the array that differ then, starting with this one.
    pub places: Vec<[u32; 3]>,
    /// The index that the program gives the board's first row and column.
    pub first_index: u32,
}

/// A step of the rules, and the step of the program at whose start its array should be in the same state.
#[derive(Clone, Copy)]
struct Moment {
    rule_step: usize,
    step: usize,
}

struct Comparison<'a> {
    run: &'a Run<'a>,
    matched: &'a Match,
    states: WindowStates,
    moments: Vec<Moment>,
}

/// Adds to `compared` what the first match that differs shows.
pub fn explain(matches: &[Match], run: &Run, compared: ComparedRun) -> ComparedRun {
    let comparisons: Vec<_> = matches.iter().filter_map(|matched| Comparison::new(run, matched)).collect();
    // Programs keep copies of their board for a while, so one array that is right throughout clears the others.
    let is_right = |each: &&Comparison| run.is_finished() && each.first_wrong().is_none();
    let first_wrong =
        || comparisons.iter().filter(|each| each.first_wrong().is_some()).max_by_key(|each| each.strength());
    let Some(comparison) = comparisons
        .iter()
        .filter(|each| each.matched.encoding.is_board())
        .find(is_right)
        .or_else(first_wrong)
    else {
        return compared;
    };
    let (name, count) = (code(&comparison.matched.window.name), comparison.matched.input_count);
    let (difference, sentence) =
        comparison.first_wrong().and_then(|index| comparison.difference_at(index)).unzip();
    let is_wrong = comparison.first_wrong().is_some();
    let same = phrase!(
        "On this input too, {name} ends as the rules’ board does. Look at how the answer is worked out from it.",
        "이 입력에서도 {name} 배열은 규칙대로 끝납니다. 배열에서 답을 구하는 부분을 살펴보세요."
    );
    ComparedRun {
        sentence: sentence.or(Some(same).filter(|_| !is_wrong)),
        difference,
        evidence: Some(phrase!(
            "On {count} small inputs that your program gets right, {name} was seen to match the rules’ board.",
            "내 코드가 맞히는 작은 입력 {count}개에서 {name} 배열이 규칙대로 진행한 보드와 일치했습니다."
        )),
        matching_steps: comparison
            .moments
            .iter()
            .map(|each| [each.step.saturating_sub(1) as u32, each.rule_step as u32])
            .collect(),
        ..compared
    }
}

impl<'a> Comparison<'a> {
    fn new(run: &'a Run<'a>, matched: &'a Match) -> Option<Self> {
        let states = run.states_of(&matched.window)?;
        let start = states
            .states
            .iter()
            .find(|(_, state)| agrees(&matched.encoding.expected(run, 0), state))
            .map(|&(step, _)| (0, step));
        let end = Some((run.grids.len() - 1, run.recording.steps.len())).filter(|_| run.is_finished());
        let between = match matched.is_in_order {
            true => paired_changes(&matched.encoding, run, &states),
            false => matched.checkpoints.iter().flat_map(|checkpoint| checkpoint.pairs(run)).collect(),
        };
        let pairs = between.into_iter().chain(start).chain(end);
        let mut moments: Vec<_> = pairs.map(|(rule_step, step)| Moment { rule_step, step }).collect();
        moments.sort_by_key(|moment| (moment.rule_step, moment.step));
        Some(Self { run, matched, states, moments })
    }

    /// Of several matches, the one that is compared most often, and then on the most inputs, is shown.
    fn strength(&self) -> (bool, usize, usize) {
        (self.matched.is_in_order, self.matched.checkpoints.len(), self.matched.input_count)
    }

    fn wrong_cells(&self, Moment { rule_step, step }: Moment) -> Vec<usize> {
        differing(&self.matched.encoding.expected(self.run, rule_step), self.states.before(step)).collect()
    }

    fn first_wrong(&self) -> Option<usize> {
        self.moments.iter().position(|&moment| !self.wrong_cells(moment).is_empty())
    }

    /// Returns `None` if the array does not have the cells that differ.
    fn difference_at(&self, index: usize) -> Option<(Difference, Phrase)> {
        let (run, recording, moment) = (self.run, self.run.recording, self.moments[index]);
        let since = index.checked_sub(1).map_or(0, |before| self.moments[before].step);
        let expected = self.matched.encoding.expected(run, moment.rule_step);
        let last_change = |cell: u32| recording.history(cell).rfind(|&(step, _)| step < moment.step);
        let mut wrong: Vec<_> = self
            .wrong_cells(moment)
            .into_iter()
            .filter_map(|position| {
                let cell = self.states.cells[position]?;
                Some((position, cell, last_change(cell)?))
            })
            .collect();
        // A wrong value comes before a missing one. Missing ones come in the order in which the rules write them.
        let written_by_rules = |position: usize| {
            (0..moment.rule_step)
                .find(|&step| self.matched.encoding.expected(run, step)[position] == expected[position])
        };
        wrong.sort_by_cached_key(|&(position, _, (step, _))| {
            if step >= since {
                (false, step)
            } else {
                (true, written_by_rules(position).unwrap_or(moment.rule_step))
            }
        });
        let &(position, cell, (step, change)) = wrong.first()?;
        let line = if step < since { 0 } else { recording.line_of(step, &change) };
        let array = recording.array_of(cell);
        let difference = Difference {
            step: moment.rule_step as u32,
            cell: Point::from_index(position, run.size),
            line,
            array: array.name.clone(),
            recorded_step: moment.step.saturating_sub(1) as u32,
            places: wrong.iter().map(|&(_, cell, _)| array.place_of(cell)).collect(),
            first_index: self.matched.window.first,
        };
        let sentence = self.sentence(&difference, expected[position]?, change, moment);
        Some((difference, sentence))
    }

    fn sentence(&self, difference: &Difference, expected: i32, change: Change, moment: Moment) -> Phrase {
        let (recording, line) = (self.run.recording, difference.line);
        let (element, got) =
            (code(&recording.array_of(change.cell).element(change.cell)), recording.literal(change.after));
        // The expected value is written as the program writes its own.
        let expected = match &got[..] {
            "true" | "false" => (expected != 0).to_string(),
            "True" | "False" => if expected != 0 { "True" } else { "False" }.into(),
            _ if got.starts_with('\'') => format!("'{expected}'"),
            _ => expected.to_string(),
        };
        let got = code(&got);
        let name_cell = |at: Point| {
            let [row, column] = at.values().map(|index| index - 1 + difference.first_index as i32);
            format!("({row},\u{a0}{column})")
        };
        let rules = self.run.rules.sentence(self.run.last_change_by(moment.rule_step), name_cell);
        let should = match moment.rule_step + 1 == self.run.grids.len() {
            true => phrase!(
                "At the end, {element} should be *{expected}*.",
                "끝났을 때 {element}의 올바른 값은 *{expected}*입니다."
            ),
            false => phrase!(
                "“{rules}” After that, {element} should be *{expected}*.",
                "“{rules}” 그 뒤 {element}의 올바른 값은 *{expected}*입니다.",
                rules
            ),
        };
        match line {
            0 => phrase!(
                "{should} *No line has changed it,* so it is still {got}.",
                "{should} 그런데 *이 칸을 바꾼 줄이 없어서* 값이 그대로 {got}입니다.",
                should
            ),
            _ => phrase!(
                "{should} *Line {line}* sets it to {got}.",
                "{should} 그런데 *{line}번째 줄*에서 넣은 값은 {got}입니다.",
                should
            ),
        }
    }
}
