//! Lets the page show a recording. A recording is large, so it stays here, and the page asks for one frame at a time.

use gridstep_checker::recording::replay::RecordedFrame;
use gridstep_checker::recording::{NO_CELL, Recording, Replay, Stride};
use gridstep_classroom::link;
use gridstep_core::Phrase;
use gridstep_wasm_shared::{Result, from_js, option_to_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Of a longer history, the page gets the entries nearest to the frame that is shown.
const MAX_HISTORY_ENTRIES: usize = 400;

/// Like a hunt, it is used through functions and not methods.
#[wasm_bindgen]
pub struct RecordingReplay {
    replay: Replay,
    /// The shade of each value in the array that is shown.
    shades: Vec<u8>,
}

impl From<Recording> for RecordingReplay {
    fn from(recording: Recording) -> Self {
        let replay = Replay::new(recording);
        Self { shades: replay.recording.shades(replay.array()), replay }
    }
}

#[wasm_bindgen(js_name = replayOfLink)]
pub fn replay_of_link(text: &str) -> Result<RecordingReplay> {
    Ok(Recording::unpack(&link::decode_recording(text)?)?.into())
}

#[wasm_bindgen(js_name = linkOfReplay)]
pub fn link_of_replay(shown: &RecordingReplay) -> String {
    link::encode_recording(&shown.replay.recording.pack())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordedArray {
    name: String,
    layers: u32,
    rows: u32,
    columns: u32,
    is_cropped: bool,
}

/// What does not change while a recording is shown, and the array and stride to start with.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordingSummary {
    arrays: Vec<RecordedArray>,
    loop_lines: Vec<u32>,
    cautions: Vec<Phrase>,
    /// It was made from printed boards, and has no lines.
    is_printed: bool,
    step_count: usize,
    change_count: usize,
    view: RecordingView,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct RecordingView {
    array: usize,
    stride: Stride,
    /// A step that gets a frame even if the stride gives it none.
    step: Option<u32>,
}

#[wasm_bindgen(js_name = summaryOf)]
pub fn summary_of(shown: &RecordingReplay) -> Result<Ts<RecordingSummary>> {
    let (replay, recording) = (&shown.replay, &shown.replay.recording);
    let arrays = recording.arrays.iter().map(|array| {
        let [layers, rows, columns] = array.shape();
        RecordedArray { name: array.name.clone(), layers, rows, columns, is_cropped: array.is_cropped }
    });
    to_js(&RecordingSummary {
        arrays: arrays.collect(),
        loop_lines: recording.loop_lines(),
        cautions: recording.cautions(),
        is_printed: !recording.labels.is_empty(),
        step_count: recording.steps.len(),
        change_count: recording.changes.items.len(),
        view: RecordingView { array: replay.array_index(), stride: replay.stride(), step: None },
    })
}

/// Chooses what is shown, and returns the step of each frame.
#[wasm_bindgen(js_name = showView)]
pub fn show_view(shown: &mut RecordingReplay, view: Ts<RecordingView>) -> Result<Vec<u32>> {
    let RecordingView { array, stride, step } = from_js(view)?;
    shown.replay.show(array, stride, step);
    shown.shades = shown.replay.recording.shades(shown.replay.array());
    Ok(shown.replay.frames().into())
}

#[wasm_bindgen(js_name = isLineReached)]
pub fn is_line_reached(shown: &RecordingReplay, line: u32) -> bool {
    let recording = &shown.replay.recording;
    (0..recording.steps.len()).any(|step| recording.is_start_of(step, line))
}

#[wasm_bindgen(js_name = frameOf)]
pub fn frame_of(shown: &mut RecordingReplay, frame: usize) -> Result<Ts<RecordedFrame>> {
    to_js(&shown.replay.frame(frame))
}

/// Returns the shade of each cell of a layer, row by row.
#[wasm_bindgen(js_name = shadesOf)]
pub fn shades_of(shown: &mut RecordingReplay, frame: usize, layer: u32) -> Vec<i16> {
    shown.replay.layer(frame, layer).map(|value| shown.shades[value as usize].into()).collect()
}

/// Returns the values of a part of one row.
#[wasm_bindgen(js_name = valuesOf)]
pub fn values_of(
    shown: &mut RecordingReplay,
    frame: usize,
    layer: u32,
    row: u32,
    from: u32,
    to: u32,
) -> Vec<String> {
    let replay = &mut shown.replay;
    let mut text = |column| {
        let value = replay
            .array()
            .cell_at([layer, row, column])
            .map_or(NO_CELL, |cell| replay.values(frame)[cell as usize]);
        replay.recording.shown(value).to_string()
    };
    (from..to).map(&mut text).collect()
}

#[wasm_bindgen(js_name = layerName)]
pub fn layer_name(shown: &RecordingReplay, layer: u32) -> String {
    shown.replay.array().layer_name(layer)
}

#[derive(Serialize, Tsify)]
pub struct HistoryEntry {
    step: usize,
    /// The line that wrote the value, or else the one that made the cell. It is 0 if that is not known.
    line: u32,
    /// A value is empty if the cell does not exist.
    before: String,
    after: String,
}

#[derive(Serialize, Tsify)]
pub struct CellHistory {
    /// The cell's name in the program.
    element: String,
    entries: Vec<HistoryEntry>,
    /// How many entries there are in all.
    count: usize,
}

#[wasm_bindgen(js_name = historyOf)]
pub fn history_of(
    shown: &RecordingReplay,
    step: usize,
    layer: u32,
    row: u32,
    column: u32,
) -> Result<Option<Ts<CellHistory>>> {
    let (recording, array) = (&shown.replay.recording, shown.replay.array());
    option_to_js(array.cell_at([layer, row, column]).map(|cell| {
        let all: Vec<_> = recording.history(cell).collect();
        let start = all.partition_point(|entry| entry.0 <= step).saturating_sub(MAX_HISTORY_ENTRIES / 2);
        let entries = all[start..].iter().take(MAX_HISTORY_ENTRIES).map(|&(step, change)| HistoryEntry {
            step,
            line: recording.line_of(step, &change),
            before: recording.literal(change.before),
            after: recording.literal(change.after),
        });
        CellHistory { element: array.element(cell), entries: entries.collect(), count: all.len() }
    }))
}
