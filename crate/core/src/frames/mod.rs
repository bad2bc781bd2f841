//! A replay as frames, in a form that suits every game. The page, the text trace and the library all show one of these.
//!
//! A frame is the board and its layers, a cell in focus, a few variables, a queue, a sentence and a line of code. Only
//! what changes is stored. This folder knows no game's rules, and nothing of drawing.

mod grids;
mod listing;
mod recorder;

use serde::Serialize;

use crate::play::Frame;
use crate::timeline::Track;
use crate::{Direction, Phrase, Point};

pub use grids::Grids;
pub use listing::{ListingLine, VariableSource};
pub use recorder::{FrameRecorder, Recorder, Silent, Step, StepCounter, StepEvent, Stopped};

/// All the frames of one game. Entry 0 of each list that has an entry for each step is the start.
#[derive(Debug, PartialEq)]
pub struct Recording<Event> {
    /// The cell in focus and the running count. A step without a cell in focus has (0, 0).
    pub track: Track,
    /// The kinds of step, which [`Track::kinds`] points into.
    pub moves: Vec<Move<Event>>,
    pub changes: PerStep<Change>,
    pub arrows: PerStep<Arrow>,
    pub variables: Variables,
    pub queue: Queue,
    /// For each step, the first and the last step whose cell the piece covers. It is empty if the piece is one cell
    /// long.
    pub bodies: Vec<[u32; 2]>,
    /// The game has more steps, but an open question hides them.
    pub is_cut: bool,
}

/// One kind of step.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Move<Event> {
    pub events: Vec<Event>,
    /// The direction that it leaves the piece in.
    pub direction: Direction,
    /// The layer that the cell in focus is on.
    pub layer: u8,
    /// Skipping ahead does not stop at this step.
    pub is_plain: bool,
    /// Describes the step. `{step}`, `{count}`, `{entered}`, `{at}` and the variables' names are placeholders.
    pub sentence: Phrase,
    pub lines: Vec<ListingLine>,
    /// The mark of the listing's line that the page highlights for this step.
    pub main_line: Option<&'static str>,
}

/// A list of items for each step, stored as one list.
#[derive(Debug, PartialEq)]
pub struct PerStep<Item> {
    pub items: Vec<Item>,
    /// For each step, how many items there are up to its end. The steps after the last entry have no items.
    pub ends: Vec<u32>,
}

/// A change of one cell. It stores the difference, so that it can be applied forwards and backwards. A seek therefore
/// starts from the frame that is shown, and no whole copies of the grids are needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    /// The cell's index in [`Grids`].
    pub index: u32,
    pub difference: i32,
}

/// An arrow that is drawn in one step only, such as the way that the air blows. One from a cell to itself
/// is a highlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub layer: u8,
    pub from: Point,
    pub to: Point,
}

#[derive(Debug, Default, PartialEq)]
pub struct Variables {
    pub names: &'static [&'static str],
    /// One value for each name, step after step.
    pub values: Vec<i32>,
}

/// A first-in, first-out queue of cells. Nothing is ever removed from `entries`, so each step is a range of them.
#[derive(Debug, Default, PartialEq)]
pub struct Queue {
    /// Each entry is a cell's index in [`Grids`].
    pub entries: Vec<u32>,
    /// For each step, where the queue starts and ends in `entries`. It is empty for a game without a queue.
    pub ranges: Vec<[u32; 2]>,
}

impl<Item> Default for PerStep<Item> {
    fn default() -> Self {
        Self { items: Vec::new(), ends: Vec::new() }
    }
}

impl<Item> PerStep<Item> {
    /// Counts the items of all steps before this one.
    pub fn count_before(&self, step: usize) -> usize {
        step.checked_sub(1)
            .map_or(0, |last| self.ends.get(last).map_or(self.items.len(), |&end| end as usize))
    }

    pub fn of_step(&self, step: usize) -> &[Item] {
        &self.items[self.count_before(step)..self.count_before(step + 1)]
    }

    /// Returns the step of the item with this index.
    pub fn step_of(&self, index: usize) -> usize {
        self.ends.partition_point(|&end| end as usize <= index)
    }

    /// Adds an item to `step`, which must not be before the step of any earlier item.
    pub fn push(&mut self, step: usize, item: Item) {
        self.ends.resize(step, self.items.len() as u32);
        self.items.push(item);
    }
}

impl<Event> Recording<Event> {
    pub fn new(track: Track, moves: Vec<Move<Event>>) -> Self {
        Self {
            track,
            moves,
            changes: PerStep::default(),
            arrows: PerStep::default(),
            variables: Variables::default(),
            queue: Queue::default(),
            bodies: Vec::new(),
            is_cut: false,
        }
    }

    pub fn last_step(&self) -> usize {
        self.track.kinds.len() - 1
    }

    pub fn move_at(&self, step: usize) -> &Move<Event> {
        &self.moves[usize::from(self.track.kinds[step])]
    }

    pub fn frame(&self, step: usize) -> Frame {
        let Track { entered, at, counts, .. } = &self.track;
        Frame {
            entered: entered[step],
            at: at[step],
            direction: self.move_at(step).direction,
            count: counts[step],
        }
    }

    fn values_at(&self, step: usize) -> &[i32] {
        let count = self.variables.names.len();
        &self.variables.values[step * count..][..count]
    }

    /// Returns a step's sentence with its placeholders filled in, and without the asterisks that mark bold words.
    pub fn sentence(&self, step: usize, name_cell: impl Fn(Point) -> String) -> Phrase {
        let Frame { entered, at, count, .. } = self.frame(step);
        let mut facts = vec![
            ("step", step.to_string()),
            ("count", count.to_string()),
            ("entered", name_cell(entered)),
            ("at", name_cell(at)),
        ];
        facts.extend(
            self.variables.names.iter().copied().zip(self.values_at(step).iter().map(i32::to_string)),
        );
        let fill = |template: &str| {
            let filled =
                |text: String, (name, fact): &(&str, String)| text.replace(&format!("{{{name}}}"), fact);
            facts.iter().fold(template.replace('*', ""), filled).into()
        };
        let Phrase { en, ko } = &self.move_at(step).sentence;
        Phrase { en: fill(en), ko: fill(ko) }
    }

    /// Returns the first step in which anything differs between two recordings.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        self.first_step_where(other, |step| {
            self.frame(step) != other.frame(step)
                || self.move_at(step).main_line != other.move_at(step).main_line
                || self.changes.of_step(step) != other.changes.of_step(step)
                || self.values_at(step) != other.values_at(step)
        })
    }

    /// Returns the first step after which the moving piece differs between two recordings.
    pub fn first_difference_of_piece(&self, other: &Self) -> Option<usize> {
        self.first_step_where(other, |step| self.frame(step) != other.frame(step))
    }

    fn first_step_where(&self, other: &Self, differs: impl Fn(usize) -> bool) -> Option<usize> {
        let common = self.last_step().min(other.last_step());
        (0..=common).find(|&step| differs(step)).or((self.last_step() != other.last_step()).then_some(common))
    }

    pub fn map_events<Other>(self, convert: impl Fn(Event) -> Other) -> Recording<Other> {
        let Self { track, moves, changes, arrows, variables, queue, bodies, is_cut } = self;
        let convert_move = |Move { events, direction, layer, is_plain, sentence, lines, main_line }| {
            let events = Vec::into_iter(events).map(&convert).collect();
            Move { events, direction, layer, is_plain, sentence, lines, main_line }
        };
        let moves = moves.into_iter().map(convert_move).collect();
        Recording { track, moves, changes, arrows, variables, queue, bodies, is_cut }
    }
}
