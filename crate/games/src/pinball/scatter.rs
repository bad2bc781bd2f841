//! Builds boards with randomly scattered pieces, and the board with one long winding path.

use gridstep_core::Point;
use gridstep_core::random::Random;

use super::{Cell, Layout};

/// A layout with one of `kinds` on about `density` percent of its cells.
pub fn blocks(size: u16, density: u32, kinds: &[Cell], random: &mut Random) -> Layout {
    let cell = |_| if random.chance(density) { random.pick(kinds) } else { Cell::Empty };
    Layout::new(size, Point::all(size).map(cell).collect())
}

/// One path that winds through every row: the worst case for playing each launch.
pub fn serpentine(size: u16) -> Layout {
    let mut layout = Layout::empty(size);
    for row in 1..size {
        let (column, upper, lower) = if row % 2 == 1 {
            (size, Cell::UpperRight, Cell::LowerRight)
        } else {
            (1, Cell::UpperLeft, Cell::LowerLeft)
        };
        (layout[Point::new(row, column)], layout[Point::new(row + 1, column)]) = (upper, lower);
    }
    layout
}

/// Adds at most `pairs` wormhole pairs and `black_holes` black holes to a layout that has no wormhole yet.
pub fn add_holes(layout: &mut Layout, pairs: u32, black_holes: u32, random: &mut Random) {
    for _ in 0..black_holes {
        let at = random.point(layout.size());
        layout[at] = Cell::BlackHole;
    }
    for wormhole in Cell::WORMHOLES.into_iter().take(pairs as usize) {
        let ends = [random.point(layout.size()), random.point(layout.size())];
        if ends[0] != ends[1] && ends.iter().all(|&end| !layout[end].is_wormhole()) {
            (layout[ends[0]], layout[ends[1]]) = (wormhole, wormhole);
        }
    }
}
