//! Prints the frames of a recording for a terminal.

use std::io::{self, Write};

use gridstep_checker::recording::{Array, Recording, Replay, TextId};
use unicode_width::UnicodeWidthStr;

use crate::locale::in_user_language;
use crate::messages::printable;
use crate::report::unmarked;

/// Of a longer replay, only the first and the last frames are printed, this many in all.
const MAX_FRAMES: usize = 60;
/// Of a larger array, only the first layers, rows and columns are printed.
const MAX_SHAPE: [u32; 3] = [8, 50, 50];

/// Prints each frame's sentence, and the arrays that have changed in it. A star follows each cell that has changed.
pub fn frames(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let count = replay.frames().len();
    let left_out = MAX_FRAMES / 2..count.saturating_sub(MAX_FRAMES / 2);
    let mut before = vec![0; replay.recording.cell_count()];
    for index in (0..count).filter(|index| !left_out.contains(index)) {
        if index == left_out.end && !left_out.is_empty() {
            let (en, ko) = (
                format!("… {} frames are left out here.", left_out.len()),
                format!("… 화면 {}개는 생략합니다.", left_out.len()),
            );
            writeln!(out, "{}\n", in_user_language(&en, &ko))?;
        }
        writeln!(out, "{}", printable(&unmarked(&replay.frame(index).sentence)))?;
        let values = replay.values(index).to_vec();
        for array in &replay.recording.arrays {
            if array.cells().any(|cell| values[cell as usize] != before[cell as usize]) {
                print_array(&replay.recording, array, &values, &before, out)?;
            }
        }
        writeln!(out)?;
        before = values;
    }
    Ok(())
}

fn print_array(
    recording: &Recording,
    array: &Array,
    values: &[TextId],
    before: &[TextId],
    out: &mut dyn Write,
) -> io::Result<()> {
    let [layers, rows, columns] = [0, 1, 2].map(|axis| array.shape()[axis].min(MAX_SHAPE[axis]));
    let text_of = |cell: u32| printable(recording.shown(values[cell as usize]));
    let row_of = |layer, row| (0..columns).filter_map(move |column| array.cell_at([layer, row, column]));
    for layer in 0..layers {
        let is_cut = [rows, columns] != array.shape()[1..];
        writeln!(
            out,
            "  {}{}",
            printable(&array.layer_name(layer)),
            if is_cut { format!(" [..{rows}][..{columns}]") } else { String::new() }
        )?;
        let width =
            (0..rows).flat_map(|row| row_of(layer, row)).map(|cell| text_of(cell).width()).max().unwrap_or(0);
        for row in 0..rows {
            let cell_text = |cell: u32| {
                let has_changed =
                    before[cell as usize] != 0 && before[cell as usize] != values[cell as usize];
                format!(
                    "{}{}{}",
                    " ".repeat(1 + width - text_of(cell).width()),
                    text_of(cell),
                    if has_changed { '*' } else { ' ' }
                )
            };
            writeln!(out, "  {}", row_of(layer, row).map(cell_text).collect::<String>().trim_end())?;
        }
    }
    Ok(())
}

pub fn output(text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}:", in_user_language("Output", "출력"))?;
    gridstep_checker::hunt::record::excerpt(text)
        .lines()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))
}
