//! The editor's actions on a declared input.

use serde::Deserialize;

use super::GridInput;
use crate::declaration::{Declaration, Format};
use crate::{Launch, Point, Size};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ProblemEdit {
    /// Sets one of [`GridInput::numbers`].
    SetNumber {
        index: u8,
        value: u16,
    },
    PlacePiece(Launch),
}

pub fn edited(format: &Format, input: &GridInput, edit: ProblemEdit) -> Option<GridInput> {
    let mut edited = input.clone();
    match edit {
        ProblemEdit::SetNumber { index, value } => {
            let [min, max] = format.others().nth(index.into())?.accepted;
            edited.numbers[usize::from(index)] =
                Some(value).filter(|value| (min..=max).contains(value))?.into();
        }
        ProblemEdit::PlacePiece(piece) => {
            let is_allowed = format.has_piece()
                && piece.at.is_on_board(input.size())
                && !input.is_border(format, piece.at);
            edited.piece = is_allowed.then_some(piece)?;
        }
    }
    Some(edited)
}

/// Keeps the top left corner. The border moves with the edge, and a piece that would be cut off goes to the middle.
pub fn resized(declaration: &Declaration, input: &GridInput, wanted: Size) -> GridInput {
    let format = &declaration.format;
    let mut resized = GridInput {
        numbers: input.numbers.clone(),
        ..GridInput::empty(declaration, format.nearest_size(wanted))
    };
    let (old, new) = (input.size(), resized.size());
    let margin = u16::from(format.border.is_some());
    let kept = Size::new(old.rows.min(new.rows) - margin, old.columns.min(new.columns) - margin);
    Point::all(kept).for_each(|at| resized.board[at] = input.board[at]);
    if input.piece.at.is_on_board(kept) {
        resized.piece = input.piece;
    }
    resized
}
