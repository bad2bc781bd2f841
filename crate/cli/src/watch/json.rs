//! The JSON that `gridstep watch --json` prints.

use gridstep_checker::hunt::judge::RunResult;
use gridstep_checker::recording::{Array, Built, NO_CELL, TextId, shown};
use serde_json::{Value, json};

pub fn object(original: &RunResult, built: Option<&Built>) -> Value {
    let array_of = |built: &Built, array: &Array| {
        let cells = &built.last_values[array.first_cell as usize..][..array.cell_count()];
        let values =
            nested(&array.lengths, cells, &|&(value, _)| typed(&built.recording.texts[value as usize]));
        json!({ "name": array.name, "cells": values, "lines": nested(&array.lengths, cells, &|&(_, line)| json!(line)) })
    };
    let arrays =
        built.iter().flat_map(|built| built.recording.arrays.iter().map(|array| array_of(built, array)));
    json!({ "output": original.output, "arrays": arrays.collect::<Value>(), "end": built.map(|built| built.recording.end) })
}

/// Returns lists within lists, as the program has them. Each ends at its last cell, so rows can differ in length.
fn nested(lengths: &[u32], cells: &[(TextId, u32)], value_of: &impl Fn(&(TextId, u32)) -> Value) -> Value {
    let Some((&length, inner)) = lengths.split_first() else { return value_of(&cells[0]) };
    let size = (cells.len() / length.max(1) as usize).max(1);
    let count = cells.iter().rposition(|cell| cell.0 != NO_CELL).map_or(0, |last| last / size + 1);
    cells.chunks(size).take(count).map(|part| nested(inner, part, value_of)).collect()
}

fn typed(text: &str) -> Value {
    match text {
        "True" => json!(true),
        "False" => json!(false),
        "" | "None" => Value::Null,
        _ => serde_json::from_str(text).unwrap_or_else(|_| json!(shown(text))),
    }
}
