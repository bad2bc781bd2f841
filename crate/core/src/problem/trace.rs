//! A problem's replay as text, for `gridstep trace`.

use crate::Point;
use crate::declaration::{Colour, Declaration};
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
    let changes_board =
        recording.changes.items.iter().any(|change| (change.index as usize) < grids.size.area());
    let shows_board = changes_board || declaration.look.cells.iter().any(|style| style.scale.is_some());
    Box::new((0..=recording.last_step()).map(move |step| {
        grids.apply(recording.changes.of_step(step));
        let panels = panels(declaration, &grids, &recording, step, shows_board);
        format!("step {step}: {}\n{}", recording.sentence(step, name_cell).en, side_by_side(&panels))
    }))
}

/// Returns the lines of the board, and of each layer under its name. Without `shows_board`, a layer's empty cells
/// show the board instead: `#` for a wall or a negative value, and `*` for any other cell that is not blank.
fn panels(
    Declaration { look, .. }: &Declaration,
    grids: &Grids,
    recording: &Recording<StepEvent>,
    step: usize,
    shows_board: bool,
) -> Vec<Vec<String>> {
    let frame = recording.frame(step);
    let value = |layer: Option<usize>, at: Point| grids.values[grids.index(layer, at)];
    let is_wall =
        |at| look.cells.iter().any(|style| style.colour == Colour::Wall && style.covers(value(None, at)));
    let symbol = |layer: Option<usize>, at: Point| match (value(layer, at), layer) {
        _ if look.piece.is_some() && at == frame.at => frame.direction.arrow().into(),
        (0, Some(_)) if is_wall(at) || value(None, at) < 0 => "#".into(),
        (0, Some(_)) if !shows_board && value(None, at) != look.blank().into() => "*".into(),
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
    let board = shows_board.then_some(("Board", None));
    let layers = look.layers.iter().enumerate().map(|(index, layer)| (&*layer.name.en, Some(index)));
    let named = |(name, layer)| [format!("  {name}")].into_iter().chain(rows(layer)).collect();
    board.into_iter().chain(layers).map(named).collect()
}

fn side_by_side(panels: &[Vec<String>]) -> String {
    let width = 3 + panels.iter().flatten().map(String::len).max().unwrap_or(0);
    let line =
        |index: usize| panels.iter().map(|panel| format!("{:width$}", panel[index])).collect::<String>();
    (0..panels[0].len()).map(|index| line(index).trim_end().to_owned() + "\n").collect()
}
