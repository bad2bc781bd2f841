//! A problem's replay as text, for `gridstep trace`.

use crate::Point;
use crate::declaration::Declaration;
use crate::frames::{Grids, Recording, StepEvent};
use crate::traits::Pictures;

/// Each picture is the step's sentence, and then the board or its layers side by side.
pub fn pictures(
    declaration: &'static Declaration,
    mut grids: Grids,
    recording: Recording<StepEvent>,
) -> Pictures {
    // An input that places a piece counts its cells from 0, so the sentences do the same.
    let shift = u16::from(declaration.format.has_piece());
    let name_cell =
        move |at: Point| format!("({}, {})", at.row.saturating_sub(shift), at.column.saturating_sub(shift));
    Box::new((0..=recording.last_step()).map(move |step| {
        grids.apply(recording.changes.of_step(step));
        let panels = panels(declaration, &grids, &recording, step);
        format!("step {step}: {}\n{}", recording.sentence(step, name_cell).en, side_by_side(&panels))
    }))
}

/// Returns the lines of the board, or of each layer under its name. A layer shows `#` where it is 0 and the board is not.
fn panels(
    Declaration { look, .. }: &Declaration,
    grids: &Grids,
    recording: &Recording<StepEvent>,
    step: usize,
) -> Vec<Vec<String>> {
    let frame = recording.frame(step);
    let symbol = |layer: Option<usize>, at: Point| match (grids.values[grids.index(layer, at)], layer) {
        _ if look.piece.is_some() && at == frame.at => frame.direction.arrow().into(),
        (0, Some(_)) if grids.values[grids.index(None, at)] != 0 => "#".into(),
        (0, _) => ".".into(),
        (value, _) => value.to_string(),
    };
    let width = 1 + grids.values.iter().map(|value| value.to_string().len()).fold(2, usize::max);
    let rows = |layer: Option<usize>| {
        let cell = move |row, column| format!("{:>width$}", symbol(layer, Point::new(row, column)));
        (1..=grids.size.rows)
            .map(move |row| (1..=grids.size.columns).map(|column| cell(row, column)).collect::<String>())
    };
    if look.layers.is_empty() {
        return vec![rows(None).collect()];
    }
    let named = |(index, layer): (usize, &crate::declaration::Layer)| {
        [format!("  {}", layer.name.en)].into_iter().chain(rows(Some(index))).collect()
    };
    look.layers.iter().enumerate().map(named).collect()
}

fn side_by_side(panels: &[Vec<String>]) -> String {
    let width = 3 + panels.iter().flatten().map(String::len).max().unwrap_or(0);
    let line =
        |index: usize| panels.iter().map(|panel| format!("{:width$}", panel[index])).collect::<String>();
    (0..panels[0].len()).map(|index| line(index).trim_end().to_owned() + "\n").collect()
}
