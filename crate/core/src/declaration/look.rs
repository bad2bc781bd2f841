//! How a problem's board is drawn, as data. The page turns it into tiles, the editor's tools and the legend.

use serde::Serialize;

use crate::Phrase;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Look {
    /// A style for each value that the board can hold. The first is that of a new or erased cell.
    pub cells: &'static [CellStyle],
    /// The solution's further arrays. Each is drawn over a copy of the board, side by side.
    pub layers: &'static [Layer],
    pub piece: Option<PieceStyle>,
    /// What the solution draws over the cells, for the legend.
    pub marks: &'static [MarkStyle],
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
    /// The icon's colour, if the usual one does not suit.
    pub icon_colour: Option<Colour>,
    /// Another such path. If it is not empty, it is filled with the colour, and the rest of the cell is floor.
    pub shape: &'static str,
    /// A cell with a scale shows its number.
    pub scale: Option<Scale>,
    pub source: CellSource,
}

/// How a cell's number changes its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    /// The larger the number, the darker the cell.
    Shades,
    /// The larger the number, the larger the shape.
    Sizes,
    /// Only powers of two are allowed, and each has its own colour.
    PowersOfTwo,
    /// The number names a group, and groups have different colours.
    Groups,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Floor,
    Wall,
    Sand,
    Brown,
    Blue,
    Teal,
    Orange,
    Green,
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
    /// The piece's filled outline in the same box. If it is empty, the piece is a disc.
    pub shape: &'static str,
    /// The variable whose value is written on the piece.
    pub variable: Option<&'static str>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkStyle {
    pub kind: MarkKind,
    pub name: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MarkKind {
    /// The cells in the queue, which also gets a tab of its own.
    Queue,
    /// The cell in focus, in a game without a piece.
    Focus,
    Arrow,
    /// The solution's arrows are drawn without heads, as bridges between two cells.
    Bridge,
    Highlight,
}

impl MarkStyle {
    pub const QUEUE: Self = Self::new(MarkKind::Queue, "In the queue", "큐에 있는 칸");
    pub const JUST_TAKEN: Self = Self::new(MarkKind::Focus, "Just taken from the queue", "방금 꺼낸 칸");
    pub const REACHED_FROM: Self = Self::new(MarkKind::Arrow, "Reached from", "온 방향");

    pub const fn new(kind: MarkKind, en: &'static str, ko: &'static str) -> Self {
        Self { kind, name: Phrase::new(en, ko) }
    }
}

impl CellStyle {
    pub const fn new(value: i16, en: &'static str, ko: &'static str, colour: Colour) -> Self {
        let name = Phrase::new(en, ko);
        Self {
            values: [value, value],
            name,
            colour,
            icon: "",
            icon_colour: None,
            shape: "",
            scale: None,
            source: CellSource::Scattered,
        }
    }

    /// Gives the style to all values up to `last`, and shows each as a number.
    pub const fn up_to(mut self, last: i16) -> Self {
        self.values[1] = last;
        self.numbered()
    }

    pub const fn numbered(self) -> Self {
        self.with_scale(Scale::Shades)
    }

    pub const fn with_scale(mut self, scale: Scale) -> Self {
        self.scale = Some(scale);
        self
    }

    pub const fn with_shape(mut self, shape: &'static str) -> Self {
        self.shape = shape;
        self
    }

    pub const fn with_coloured_icon(mut self, icon: &'static str, colour: Colour) -> Self {
        self.icon_colour = Some(colour);
        self.with_icon(icon)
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
            && (self.scale != Some(Scale::PowersOfTwo) || value.count_ones() == 1)
    }

    /// Each value that has this style, in order.
    pub fn all_values(&self) -> impl Iterator<Item = i16> {
        (self.values[0]..=self.values[1]).filter(|&value| self.covers(value.into()))
    }
}

impl Look {
    /// The value of a new or erased cell.
    pub const fn blank(&self) -> i16 {
        self.cells[0].values[0]
    }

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
        value != self.blank()
            && self
                .cells
                .iter()
                .any(|style| style.source == CellSource::Scattered && style.covers(value.into()))
    }
}
