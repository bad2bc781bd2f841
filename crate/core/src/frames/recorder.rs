//! How a solution tells what it does. With [`FrameRecorder`] that makes a replay. With [`StepCounter`], which ignores
//! everything else, the same function is the solver.

use serde::Serialize;

use super::{Arrow, Change, Grids, ListingLine, Move, Recording, VariableSource};
use crate::grid::Grid;
use crate::timeline::Track;
use crate::{Direction, Phrase, Point};

/// After this many steps, only the ends of rounds and the last step get a frame of their own. This bounds the memory that
/// the replay of a huge board takes, and nobody watches that many steps one by one.
const MAX_SINGLE_STEPS: usize = 200_000;
/// From then on a frame also covers at least this many steps, because a search along a corridor has a round for nearly
/// every step.
const MIN_JOINED_STEPS: u32 = 100;

const NO_FOCUS: Point = Point::new(0, 0);

/// A kind of step in a solution.
pub struct Step {
    /// The event's `type` in the library, and the `@mark` of the listings' line for this step.
    id: &'static str,
    sentence: Phrase,
    ends_round: bool,
}

impl Step {
    /// In the sentences, `{at}` stands for the cell in focus, `{facing}` for the piece's direction, and `{name}` for a
    /// variable. Words between asterisks are bold.
    pub const fn new(id: &'static str, en: &'static str, ko: &'static str) -> Self {
        Self { id, sentence: Phrase::new(en, ko), ends_round: false }
    }

    /// Makes this the last step of a round, such as a day or a wave. The player can go from round to round.
    pub const fn ending_round(mut self) -> Self {
        self.ends_round = true;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepEvent {
    #[serde(rename = "type")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: &'static str,
}

/// The recorder wants no more steps. A solution passes this on with `?`.
#[derive(Debug, PartialEq)]
pub struct Stopped;

/// A solution tells a recorder what changes, and then ends the frame with [`Recorder::step`].
pub trait Recorder {
    /// Changes a cell of the board.
    fn set(&mut self, _at: Point, _value: i32) {}
    /// Changes the whole board at once.
    fn set_board(&mut self, _board: &Grid<i16>) {}
    /// Changes a cell of a layer.
    fn set_in_layer(&mut self, _layer: usize, _at: Point, _value: i32) {}
    /// Sets every cell of a layer back to 0.
    fn clear_layer(&mut self, _layer: usize) {}
    /// Sets the direction that `{facing}` stands for, in a game without a piece.
    fn face(&mut self, _direction: Direction) {}
    /// Puts a cell in focus, or none.
    fn focus(&mut self, _at: Option<Point>) {}
    /// Moves the piece, and puts its cell in focus.
    fn move_piece(&mut self, _at: Point, _facing: Direction) {}
    /// Adds a cell to the back of the queue.
    fn enqueue(&mut self, _layer: usize, _at: Point) {}
    /// Takes the cell at the front of the queue, and puts it in focus.
    fn dequeue(&mut self) {}
    /// Drops the cells that are still waiting.
    fn clear_queue(&mut self) {}
    /// Draws how the search came to the cell that it took last, by following each cell back to the one that added it.
    fn way_from_start(&mut self) {}
    /// Draws an arrow in this frame only. In a game without layers, `layer` is 0.
    fn arrow(&mut self, _layer: usize, _from: Point, _to: Point) {}
    /// Draws a ring in a cell, in this frame only.
    fn highlight(&mut self, at: Point) {
        self.arrow(0, at, at);
    }
    /// Sets one of the variables that the problem has declared.
    fn variable(&mut self, _name: &'static str, _value: i32) {}
    fn step(&mut self, step: &'static Step) -> Result<(), Stopped>;
}

/// Records nothing. A solution uses it for the work that it does not show.
pub struct Silent;

impl Recorder for Silent {
    #[inline]
    fn step(&mut self, _step: &'static Step) -> Result<(), Stopped> {
        Ok(())
    }
}

/// Records nothing, and stops a solution after a number of steps.
pub struct StepCounter {
    pub steps_left: u32,
}

impl Recorder for StepCounter {
    #[inline]
    fn step(&mut self, _step: &'static Step) -> Result<(), Stopped> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Stopped)?;
        Ok(())
    }
}

pub struct FrameRecorder {
    recording: Recording<StepEvent>,
    /// What sets each of the recording's moves apart: its step, its direction and its layer.
    move_keys: Vec<(&'static Phrase, Direction, u8)>,
    grids: Grids,
    variables: Vec<i32>,
    at: Point,
    direction: Direction,
    layer: u8,
    dequeued: u32,
    /// For each entry of the queue, how many had been taken when it was added.
    dequeued_before: Vec<u32>,
    /// The arrows of the step that is being made.
    arrows: Vec<Arrow>,
    /// The latest step and its arrows, if it has no frame, and how many steps in a row have had none.
    skipped: Option<(&'static Step, Vec<Arrow>)>,
    skipped_count: u32,
    last_frame: usize,
    counter: StepCounter,
}

impl FrameRecorder {
    /// The first of the `variables` is the running count. Recording stops after the frame `last_frame`, or when the
    /// counter runs out.
    pub fn new(
        grids: Grids,
        variables: &'static [&'static str],
        last_frame: usize,
        counter: StepCounter,
    ) -> Self {
        let mut recording = Recording::new(Track::default(), Vec::new());
        recording.variables.names = variables;
        // A search fills each cell of its layers once. Growing these lists step by step would leave as much again unused,
        // and WebAssembly never gives memory back.
        let layer_cells = grids.values.len() - grids.size.area();
        recording.changes.items.reserve(layer_cells);
        recording.queue.entries.reserve(layer_cells);
        Self {
            recording,
            move_keys: Vec::new(),
            grids,
            variables: vec![0; variables.len()],
            at: NO_FOCUS,
            direction: Direction::Right,
            layer: 0,
            dequeued: 0,
            dequeued_before: Vec::with_capacity(layer_cells),
            arrows: Vec::new(),
            skipped: None,
            skipped_count: 0,
            last_frame,
            counter,
        }
    }

    pub fn finish(mut self) -> Recording<StepEvent> {
        if let Some((step, arrows)) = self.skipped.take() {
            self.add_frame(step, arrows);
        }
        self.recording
    }

    fn add_frame(&mut self, step: &'static Step, step_arrows: Vec<Arrow>) {
        let (frame, kind) = (self.frame_count(), self.move_index(step));
        let Recording { track, arrows, variables, queue, .. } = &mut self.recording;
        track.kinds.push(kind);
        track.entered.push(self.at);
        track.at.push(self.at);
        track.counts.push(self.variables[0] as u32);
        variables.values.extend(&self.variables);
        step_arrows.into_iter().for_each(|arrow| arrows.push(frame, arrow));
        if !queue.entries.is_empty() {
            queue.ranges.resize(frame, [0, 0]);
            queue.ranges.push([self.dequeued, queue.entries.len() as u32]);
        }
        (self.skipped, self.skipped_count) = (None, 0);
    }

    /// Returns the layer and the cell of an entry of the queue, counted from 1.
    fn taken(&self, number: u32) -> (u8, Point) {
        let (layer, at) = self.grids.locate(self.recording.queue.entries[number as usize - 1] as usize);
        (layer.unwrap_or(0) as u8, at)
    }

    fn frame_count(&self) -> usize {
        self.recording.track.kinds.len()
    }

    fn change(&mut self, index: usize, value: i32) {
        let difference = value - std::mem::replace(&mut self.grids.values[index], value);
        if difference != 0 {
            self.recording.changes.push(self.frame_count(), Change { index: index as u32, difference });
        }
    }

    /// Returns the index of this step's move, and adds the move if it is new.
    fn move_index(&mut self, step: &'static Step) -> u16 {
        let key = (&step.sentence, self.direction, self.layer);
        let index = self.move_keys.iter().position(|known| *known == key).unwrap_or_else(|| {
            self.move_keys.push(key);
            self.recording.moves.push(self.describe(step));
            self.move_keys.len() - 1
        });
        index as u16
    }

    fn describe(&self, step: &'static Step) -> Move<StepEvent> {
        let (Phrase { en, ko }, facing) = (&step.sentence, self.direction.phrase());
        let focus = [("r", VariableSource::RowFromZero), ("c", VariableSource::ColumnFromZero)];
        let recorded =
            self.recording.variables.names.iter().copied().zip((0..).map(VariableSource::Recorded));
        let sets = focus.into_iter().filter(|_| self.at != NO_FOCUS).chain(recorded).collect();
        Move {
            events: vec![StepEvent { id: step.id }],
            direction: self.direction,
            layer: self.layer,
            is_plain: !step.ends_round,
            sentence: Phrase {
                en: en.replace("{facing}", &facing.en).into(),
                ko: ko.replace("{facing}", &facing.ko).into(),
            },
            lines: vec![ListingLine { mark: step.id, sets }],
            main_line: Some(step.id),
        }
    }
}

impl Recorder for FrameRecorder {
    fn set(&mut self, at: Point, value: i32) {
        self.change(self.grids.index(None, at), value);
    }

    fn set_board(&mut self, board: &Grid<i16>) {
        board.cells().enumerate().for_each(|(index, value)| self.change(index, value.into()));
    }

    fn set_in_layer(&mut self, layer: usize, at: Point, value: i32) {
        self.change(self.grids.index(Some(layer), at), value);
    }

    fn clear_layer(&mut self, layer: usize) {
        let first = self.grids.index(Some(layer), Point::TOP_LEFT);
        (first..first + self.grids.size.area()).for_each(|index| self.change(index, 0));
    }

    fn face(&mut self, direction: Direction) {
        self.direction = direction;
    }

    fn focus(&mut self, at: Option<Point>) {
        self.at = at.unwrap_or(NO_FOCUS);
    }

    fn move_piece(&mut self, at: Point, facing: Direction) {
        (self.at, self.direction) = (at, facing);
    }

    fn enqueue(&mut self, layer: usize, at: Point) {
        self.recording.queue.entries.push(self.grids.index(Some(layer), at) as u32);
        self.dequeued_before.push(self.dequeued);
    }

    fn dequeue(&mut self) {
        self.dequeued += 1;
        (self.layer, self.at) = self.taken(self.dequeued);
    }

    fn clear_queue(&mut self) {
        self.dequeued = self.recording.queue.entries.len() as u32;
    }

    fn way_from_start(&mut self) {
        let mut later = self.dequeued;
        while let earlier @ 1.. = self.dequeued_before[later as usize - 1] {
            let (layer, to) = self.taken(later);
            self.arrows.push(Arrow { layer, from: self.taken(earlier).1, to });
            later = earlier;
        }
    }

    fn arrow(&mut self, layer: usize, from: Point, to: Point) {
        self.arrows.push(Arrow { layer: layer as u8, from, to });
    }

    fn variable(&mut self, name: &'static str, value: i32) {
        let index = self.recording.variables.names.iter().position(|&known| known == name);
        self.variables[index.expect("a problem declares each of its variables")] = value;
    }

    fn step(&mut self, step: &'static Step) -> Result<(), Stopped> {
        let arrows = std::mem::take(&mut self.arrows);
        if self.frame_count() < MAX_SINGLE_STEPS || step.ends_round && self.skipped_count >= MIN_JOINED_STEPS
        {
            self.add_frame(step, arrows);
        } else {
            (self.skipped, self.skipped_count) = (Some((step, arrows)), self.skipped_count + 1);
        }
        if self.frame_count() > self.last_frame { Err(Stopped) } else { self.counter.step(step) }
    }
}
