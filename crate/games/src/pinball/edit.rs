//! The editor's actions, which keep wormholes in pairs.

use gridstep_core::traits::Editing;
use gridstep_core::{Phrase, Point, Size, phrase};
use serde::Deserialize;

use super::{Cell, Layout};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PinballEdit {
    /// Completes a half-placed wormhole, or else starts the lowest unused number.
    PlaceWormhole(Point),
    /// Completes a half-placed wormhole, and starts no other.
    CloseWormhole(Point),
    /// Moves one end of a wormhole to an empty cell.
    MoveWormhole { from: Point, to: Point },
}

impl Editing for Layout {
    type Edit = PinballEdit;

    /// Paints any value except a wormhole. Painting over a wormhole also removes its partner.
    fn paint_values() -> Vec<i16> {
        let is_painted =
            |&value: &i16| Cell::from_value(value.into()).is_some_and(|cell| !cell.is_wormhole());
        (-1..=10).filter(is_painted).collect()
    }

    fn painted(&self, from: Point, to: Point, value: i16) -> Option<Self> {
        let cell = Cell::from_value(value.into()).filter(|cell| !cell.is_wormhole())?;
        Some(self.filled(from.line_to(to).filter(|at| at.is_on_board(self.size())), cell))
    }

    fn paint_remark(&self, at: Point, _: i16) -> Option<Phrase> {
        let wormhole = Some(self[at]).filter(|cell| cell.is_wormhole())?;
        let other = self.find(wormhole).find(|&end| end != at)?;
        Some(phrase!(
            "Wormholes come in pairs, so the other end at {other} was removed too.",
            "웜홀은 둘이 한 쌍이라서 {other}에 있던 반대쪽도 함께 지웠습니다."
        ))
    }

    fn resized(&self, Size { rows: size, .. }: Size) -> Self {
        let left = self.filled(Point::all(self.size()).filter(|at| !at.is_on_board(size)), Cell::Empty);
        let kept = |at: Point| if at.is_on_board(self.size()) { left[at] } else { Cell::Empty };
        Self::new(size, Point::all(size).map(kept).collect())
    }

    fn edited(&self, edit: PinballEdit) -> Option<Self> {
        let cell_at = |at: Point| at.is_on_board(self.size()).then(|| self[at]);
        let with_ends = |ends| Cell::WORMHOLES.into_iter().find(|&cell| self.find(cell).count() == ends);
        let (at, wormhole, left) = match edit {
            PinballEdit::PlaceWormhole(at) => (at, with_ends(1).or_else(|| with_ends(0))?, None),
            PinballEdit::CloseWormhole(at) => (at, with_ends(1)?, None),
            PinballEdit::MoveWormhole { from, to } => {
                cell_at(to).filter(|&cell| cell == Cell::Empty || to == from)?;
                (to, cell_at(from).filter(|cell| cell.is_wormhole())?, Some(from))
            }
        };
        cell_at(at).filter(|cell| !cell.is_wormhole() || left.is_some())?;
        let mut layout = self.clone();
        if let Some(left) = left {
            layout[left] = Cell::Empty;
        }
        layout[at] = wormhole;
        Some(layout)
    }
}

impl Layout {
    /// The layout with `cell` in these places, and without the partner of any wormhole that was there.
    pub(super) fn filled(&self, places: impl Iterator<Item = Point>, cell: Cell) -> Self {
        let mut layout = self.clone();
        for at in places {
            if layout[at].is_wormhole() {
                for end in layout.find(layout[at]).collect::<Vec<_>>() {
                    layout[end] = Cell::Empty;
                }
            }
            layout[at] = cell;
        }
        layout
    }
}
