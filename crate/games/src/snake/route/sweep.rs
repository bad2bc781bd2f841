//! A route that cannot fail: row by row, there and back, never up, and never twice through a cell.

use gridstep_core::Direction;

use crate::snake::{START, Setup, Turn};

pub fn turns(setup: &Setup) -> Vec<Turn> {
    // The first and last column with an apple, for each row that has one.
    let mut spans: Vec<Option<(u16, u16)>> = vec![None; usize::from(setup.size()) + 1];
    for apple in setup.apples() {
        let (first, last) = spans[usize::from(apple.row)].get_or_insert((apple.column, apple.column));
        (*first, *last) = (apple.column.min(*first), apple.column.max(*last));
    }
    // The first move is to the right, whatever the top row holds.
    spans[1].get_or_insert((2, 2));
    let rows: Vec<(u16, (u16, u16))> =
        (0..).zip(spans).filter_map(|(row, span)| Some((row, span?))).collect();

    let (mut turns, mut at, mut facing, mut second) = (Vec::new(), START, Direction::Right, 0);
    let mut go = |direction: Direction, cells: u16| {
        if cells > 0 {
            turns.extend(facing.side_towards(direction).map(|side| Turn { second, side }));
            (facing, second) = (direction, second + u32::from(cells));
        }
    };
    for (index, &(row, (first, last))) in rows.iter().enumerate() {
        // Go far enough to start the next row beyond all its apples.
        let (next_first, next_last) = rows.get(index + 1).map_or((first, last), |&(_, span)| span);
        let (direction, column) = match index % 2 {
            0 => (Direction::Right, at.column.max(last).max(next_last)),
            _ => (Direction::Left, at.column.min(first).min(next_first)),
        };
        go(Direction::Down, row - at.row);
        go(direction, column.abs_diff(at.column));
        (at.row, at.column) = (row, column);
    }
    turns
}
