//! Pinball inputs.

use super::work;
use crate::limits::JudgeLimit;
use crate::pinball::{Cell, Layout};
use crate::random::{self, Random};
use crate::{Case, Direction, Point};

const SMALLEST: u16 = JudgeLimit::PINBALL_SIZE.min as u16;
const LARGEST: u16 = JudgeLimit::PINBALL_SIZE.max as u16;
const SLOPES: &[Cell] = Cell::BLOCKS.split_at(4).0;
/// A right but plain Python program should finish an input within about a second.
const MOST_WORK: u32 = 2_500_000;

pub fn input(round: u32, random: &mut Random) -> Vec<Case> {
    let small = |random: &mut Random| small_board(random.between(SMALLEST.into(), 9) as u16, random);
    let mut layouts = match round % 8 {
        1 => vec![small(random), with_holes(random::blocks(LARGEST, 60, &Cell::BLOCKS, random), random)],
        2 => vec![zigzag(if round == 2 { LARGEST } else { random.between(30, 70) as u16 })],
        3 => vec![
            random::serpentine(random.between(23, 26) as u16),
            Layout::empty(random.between(5, 30) as u16),
        ],
        5 => (0..12).map(|_| small_board(random.between(10, 24) as u16, random)).collect(),
        7 => vec![small_board(random.between(25, LARGEST.into()) as u16, random)],
        _ => Vec::new(),
    };
    // Small boards after larger ones show what a program keeps from the case before.
    let count = if layouts.is_empty() { JudgeLimit::PINBALL_CASES.max as usize } else { layouts.len() + 4 };
    layouts.resize_with(count, || small(random));

    let mut room = MOST_WORK;
    let affordable = |case: &Case| room.checked_sub(work(case, room)).inspect(|&left| room = left).is_some();
    layouts.into_iter().map(Case::Pinball).filter(affordable).collect()
}

/// A board of one of several characters, from empty to full.
pub fn small_board(size: u16, random: &mut Random) -> Layout {
    let layout = match random.below(10) {
        0 => Layout::empty(size),
        1 => random::blocks(size, 100, &Cell::BLOCKS, random),
        2 | 3 => random::blocks(size, random.between(85, 97), &Cell::BLOCKS, random),
        4 | 5 => random::blocks(size, random.between(15, 80), SLOPES, random),
        6 => random::blocks(size, random.between(2, 12), &Cell::BLOCKS, random),
        _ => random::blocks(size, random.between(12, 60), &Cell::BLOCKS, random),
    };
    if random.chance(85) { with_holes(layout, random) } else { layout }
}

fn with_holes(mut layout: Layout, random: &mut Random) -> Layout {
    let size = layout.size();
    // Holes gather round one cell, often an empty one, to hem in its launches.
    let centre = anywhere(size, random);
    let is_hemmed = random.chance(25);
    if is_hemmed {
        layout[centre] = Cell::Empty;
    }
    let near = |at: Point, random: &mut Random| at.neighbour(random.pick(&Direction::ALL));
    for _ in 0..random.pick(&[0, 0, 1, 2, 5, 5]) {
        let at = if is_hemmed { near(centre, random) } else { anywhere(size, random) };
        if at.is_on_board(size) {
            layout[at] = Cell::BlackHole;
        }
    }
    let mut wormholes = Cell::WORMHOLES;
    random.shuffle(&mut wormholes);
    for &wormhole in &wormholes[..random.pick(&[0, 1, 1, 2, 3, 5])] {
        let (first, other) = (anywhere(size, random), anywhere(size, random));
        let second = match random.below(5) {
            0 => Point::new(first.row, other.column),
            1 => Point::new(other.row, first.column),
            2 => near(first, random),
            _ => other,
        };
        if first != second
            && [first, second].iter().all(|&end| end.is_on_board(size) && !layout[end].is_wormhole())
        {
            (layout[first], layout[second]) = (wormhole, wormhole);
        }
    }
    layout
}

/// A cell, more often than by chance on an edge or in a corner.
fn anywhere(size: u16, random: &mut Random) -> Point {
    let Point { row, column } = random.point(size);
    Point::new(
        random.pick(&[1, size, row, row, row, row]),
        random.pick(&[1, size, column, column, column, column]),
    )
}

/// One path that turns in nearly every cell: thousands of steps deep, with few launches to pay for.
fn zigzag(size: u16) -> Layout {
    let width = size - 1 + size % 2;
    let mut path = Vec::new();
    for band in 0..size / 2 {
        for along in 0..width {
            let column = if band % 2 == 0 { along + 1 } else { width - along };
            path.extend([along % 2, 1 - along % 2].map(|lower| Point::new(2 * band + 1 + lower, column)));
        }
    }
    let mut layout = Layout::new(size, vec![Cell::Square; usize::from(size).pow(2)]);
    layout[path[0]] = Cell::Empty;
    let way = |from: Point, to| Direction::ALL.into_iter().find(|&way| from.neighbour(way) == to);
    for three in path.windows(3) {
        let (moving, leaving) = (way(three[0], three[1]), way(three[1], three[2]));
        let slope = SLOPES.iter().find(|slope| moving.map(|moving| slope.deflect(moving)) == leaving);
        layout[three[1]] = slope.copied().unwrap_or(Cell::Empty);
    }
    layout
}
