//! How a problem's board is drawn, as data. The page turns it into tiles, the editor's tools and the legend.

use serde::Serialize;

use crate::Phrase;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Look {
    /// A style for each value that the board can hold. The value 0 is an empty cell.
    pub cells: &'static [CellStyle],
    /// The solution's further arrays. Each is drawn over a copy of the board, side by side.
    pub layers: &'static [Layer],
    pub piece: Option<PieceStyle>,
    /// What the legend calls the solution's arrows.
    pub arrows: Option<Phrase>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CellStyle {
    /// The values of the board that have this style, with both ends included.
    pub values: [i16; 2],
    pub name: Phrase,
    pub colour: Colour,
    /// An SVG path in a 24×24 box, which is drawn as a line. It may be empty.
    pub icon: &'static str,
    /// The cell shows its number, and is darker the larger that is.
    pub is_scale: bool,
    pub source: CellSource,
}

/// Where the cells of a style come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CellSource {
    /// An input may have any number of them, so the generator scatters them and the shrinker removes them.
    Scattered,
    /// An input has a fixed number of them, which [`Problem::complete`](super::Problem::complete) places.
    Placed,
    /// They appear only in the replay.
    Replay,
}

/// The page has a light and a dark version of each colour.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Floor,
    Wall,
    Sand,
    Brown,
    Blue,
    Teal,
    Violet,
    Red,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Layer {
    pub name: Phrase,
    /// A cell whose value in the layer is not 0 is drawn in the style here that fits its value on the board.
    pub cells: &'static [CellStyle],
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PieceStyle {
    pub name: Phrase,
    /// An SVG path in a 24×24 box that shows the piece facing right.
    pub icon: &'static str,
}

impl CellStyle {
    pub const fn new(value: i16, en: &'static str, ko: &'static str, colour: Colour) -> Self {
        let name = Phrase::new(en, ko);
        Self {
            values: [value, value],
            name,
            colour,
            icon: "",
            is_scale: false,
            source: CellSource::Scattered,
        }
    }

    /// Gives the style to all values up to `last`, and shows each as a number.
    pub const fn up_to(mut self, last: i16) -> Self {
        self.values[1] = last;
        self.numbered()
    }

    pub const fn numbered(mut self) -> Self {
        self.is_scale = true;
        self
    }

    pub const fn with_icon(mut self, icon: &'static str) -> Self {
        self.icon = icon;
        self
    }

    pub const fn placed(mut self) -> Self {
        self.source = CellSource::Placed;
        self
    }

    pub const fn in_replay_only(mut self) -> Self {
        self.source = CellSource::Replay;
        self
    }

    pub fn covers(&self, value: i32) -> bool {
        (self.values[0].into()..=self.values[1].into()).contains(&value)
    }
}

impl Look {
    /// The styles whose values an input may hold.
    pub fn input_styles(&self) -> impl Iterator<Item = &'static CellStyle> + use<> {
        self.cells.iter().filter(|style| style.source != CellSource::Replay)
    }

    pub fn allows(&self, value: i32) -> bool {
        self.input_styles().any(|style| style.covers(value))
    }

    /// The least and the greatest value of an input's cell.
    pub fn input_range(&self) -> [i16; 2] {
        self.input_styles()
            .fold([0, 0], |[min, max], style| [min.min(style.values[0]), max.max(style.values[1])])
    }

    pub fn is_scattered(&self, value: i16) -> bool {
        value != 0
            && self
                .cells
                .iter()
                .any(|style| style.source == CellSource::Scattered && style.covers(value.into()))
    }
}
