//! The best score alone, faster than scoring every launch.
//!
//! A ball is either turned by a slope or sent back the way it came, so it keeps to one *strand*: a
//! path through slopes and wormholes that ends on each side at a flat face or a black hole, or else
//! closes. On a strand with k slopes no launch scores more than 2k + 1. Counting slopes takes one pass,
//! and only the few strands that could beat the best so far have their orbits walked. That is still
//! O(N²), but most empty cells are never stored or scored.

use gridstep_core::grid::PointSet;
use gridstep_core::{Direction, Launch, Point};

use super::orbits::{self, Orbit};
use super::{Board, Cell};

pub fn score(board: &Board) -> u32 {
    let mut seen = PointSet::new(board.size());
    let mut orbit = Orbit::new(board.size());
    let mut best = 0;
    for_each_slope(board, |at| {
        if !seen.insert(at) {
            return;
        }
        let mut slopes = 1;
        let ends = EXITS[board.cell(at) as usize]
            .map(|direction| follow(board, Launch { at, direction }, &mut seen, &mut slopes));
        for start in ends {
            if 2 * slopes + 1 > best {
                orbit.walk(board, start);
                orbit.score_launches(|_, score| best = best.max(score));
                // A cycle covers the whole strand in both directions, or is a loop that scores the same either way
                // round. The other end then adds nothing.
                if orbit.is_cycle {
                    break;
                }
            }
        }
    });
    // A strand without a slope scores at most 1, which matters only if no other scored at all.
    if best == 0 { orbits::solve(board).answer() } else { best }
}

/// For each triangle, by its number, the two ways that lead away from its slope.
const EXITS: [[Direction; 2]; 5] = {
    let mut exits = [[Direction::Right; 2]; 5];
    let mut index = 0;
    while index < 16 {
        let (triangle, moving) = (Cell::BLOCKS[index / 4], Direction::ALL[index % 4]);
        let leaving = triangle.deflect(moving);
        if leaving as u8 != moving.reversed() as u8 {
            exits[triangle as usize] = [leaving, moving.reversed()];
        }
        index += 1;
    }
    exits
};

/// Follows a strand one way to its end, counting its new slopes, and returns the state that heads back.
#[inline]
fn follow(board: &Board, mut state: Launch, seen: &mut PointSet, slopes: &mut u32) -> Launch {
    loop {
        let (at, cell) = board.next_piece(state);
        let (leaving, back) = (cell.deflect(state.direction), state.direction.reversed());
        if cell == Cell::BlackHole || leaving == back || cell.is_block() && !seen.insert(at) {
            return Launch { at, direction: back };
        }
        *slopes += u32::from(cell.is_block());
        state = Launch { at: board.exit(at), direction: leaving };
    }
}

/// Finds the triangles 64 cells at a time: a test for each cell would be a branch that cannot be predicted.
fn for_each_slope(board: &Board, mut visit: impl FnMut(Point)) {
    for (row, cells) in (1..).zip(board.rows()) {
        for (first, chunk) in (1..).step_by(64).zip(cells.chunks(64)) {
            let mut flags = [0; 64];
            for (flag, cell) in flags.iter_mut().zip(chunk) {
                *flag = u8::from((1..=4).contains(&cell.value()));
            }
            // The product gathers the low bits of eight bytes in its top byte.
            let gather = |bits: u64, &eight| {
                bits << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            };
            let mut bits = flags.as_chunks().0.iter().rev().fold(0, gather);
            while bits != 0 {
                visit(Point::new(row, first + bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
        }
    }
}
