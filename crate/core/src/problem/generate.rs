//! Random inputs of a declared format. The caller completes each, so that it meets the problem's conditions.

use super::GridInput;
use crate::declaration::{Declaration, HeaderNumber, NumberRole, PIECE_DIRECTIONS};
use crate::random::Random;
use crate::{Launch, Point, Size};

/// Where in the judge's range a number of the header is drawn from.
#[derive(Clone, Copy)]
pub enum Reach {
    /// At most this much above the least value.
    Above(u16),
    Largest,
}

impl Reach {
    fn draw(self, number: &HeaderNumber, random: &mut Random) -> u16 {
        let [min, max] = number.promised;
        match self {
            Self::Above(extra) => random.between(min.into(), max.min(min + extra).into()) as u16,
            Self::Largest => max,
        }
    }
}

/// The percentages of cells that are not empty. Sparse boards have long runs, and dense ones have many dead ends.
const DENSITIES: [u32; 8] = [0, 10, 20, 30, 30, 40, 50, 70];
/// A scale's values go up to one of these, or to its end. Small values test the rounding, and large ones the sums.
const VALUE_LIMITS: [i16; 3] = [9, 50, i16::MAX];

/// Makes an input within the judge's ranges. `reaches` are for the rows, the columns and the other numbers.
pub fn within_judge(
    declaration: &Declaration,
    [rows, columns, others]: [Reach; 3],
    random: &mut Random,
) -> GridInput {
    let mut size = Size::default();
    for number in declaration.format.numbers() {
        match number.role {
            NumberRole::Rows => size.rows = rows.draw(number, random),
            NumberRole::Columns => size.columns = columns.draw(number, random),
            NumberRole::Side => size = rows.draw(number, random).into(),
            _ => {}
        }
    }
    scattered(declaration, size, random.pick(&DENSITIES), others, random)
}

/// Makes an input with something on about `density` percent of its cells.
pub fn scattered(
    declaration @ Declaration { format, look, .. }: &Declaration,
    size: Size,
    density: u32,
    others: Reach,
    random: &mut Random,
) -> GridInput {
    let mut input = GridInput::empty(declaration, format.nearest_size(size));
    input.numbers = format.others().map(|number| others.draw(number, random).into()).collect();
    let (limit, size) = (random.pick(&VALUE_LIMITS), input.size());
    let styles = look.cells.iter().filter(|style| look.is_scattered(style.values[1]));
    let values_by_style: Vec<Vec<i16>> = styles
        .map(|style| style.all_values().take_while(|&value| value <= limit.max(style.values[0])).collect())
        .collect();
    for at in Point::all(size) {
        if !input.is_border(format, at) && random.chance(density) {
            let values = &values_by_style[random.below(values_by_style.len() as u32) as usize];
            input.board[at] = random.pick(values);
        }
    }
    if format.has_piece() {
        let at = std::iter::repeat_with(|| random.point(size)).find(|&at| !input.is_border(format, at));
        input.piece = Launch { at: at.unwrap_or(input.piece.at), direction: random.pick(&PIECE_DIRECTIONS) };
    }
    input
}
