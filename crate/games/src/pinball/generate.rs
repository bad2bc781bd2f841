//! Test inputs aimed at the situations in which programs go wrong. Uniformly random boards would not do, because their
//! paths are short.

use gridstep_core::Size;
use gridstep_core::random::Random;
use gridstep_core::traits::{Generating, Shrinking};
use gridstep_core::{Direction, Point};

use super::{Board, Cell, Layout, every_launch, judge, scatter};

const JUDGE_MIN_SIZE: u16 = judge::SIZES.min as u16;
const JUDGE_MAX_SIZE: u16 = judge::SIZES.max as u16;
const SLOPES: &[Cell] = Cell::BLOCKS.split_at(4).0;
/// The most steps that one input may cost, so that a correct but plain Python program finishes it in about a second.
const MAX_WORK: u32 = 2_500_000;

impl Generating for Layout {
    /// `test_input` has eight kinds of round, and this runs each of them twice.
    const CHECKED_ROUNDS: usize = 16;

    fn random(Size { rows: size, .. }: Size, density: u32, random: &mut Random) -> Self {
        let mut layout = scatter::blocks(size, density, &Cell::BLOCKS, random);
        let room = if density == 0 { 0 } else { (u32::from(size) / 3).min(5) };
        let (pairs, black_holes) = (random.between(room.min(1), room), random.between(0, room));
        scatter::add_holes(&mut layout, pairs, black_holes, random);
        layout
    }

    fn small_case(random: &mut Random) -> Self {
        small_board(random.pick(&[5, 5, 5, 6, 6, 7]), random)
    }

    /// The board has few blocks, so that there are many launches and their paths are long.
    fn largest() -> Self {
        Self::random(JUDGE_MAX_SIZE.into(), 12, &mut Random::new(0))
    }

    fn work(&self, most: u32) -> u32 {
        let Ok(board) = Board::new(self) else {
            return 0;
        };
        let mut steps = u32::from(self.size()).pow(2);
        for launch in board.states_on(Cell::Empty) {
            steps += every_launch::play(&board, launch).steps;
            if steps > most {
                break;
            }
        }
        steps
    }

    fn test_input(round: u32, random: &mut Random) -> Vec<Self> {
        let small =
            |random: &mut Random| small_board(random.between(JUDGE_MIN_SIZE.into(), 9) as u16, random);
        let mut layouts = match round % 8 {
            1 => vec![
                small(random),
                with_holes(scatter::blocks(JUDGE_MAX_SIZE, 60, &Cell::BLOCKS, random), random),
            ],
            2 => vec![zigzag(if round == 2 { JUDGE_MAX_SIZE } else { random.between(30, 70) as u16 })],
            3 => vec![
                scatter::serpentine(random.between(23, 26) as u16),
                Layout::empty(random.between(5, 30) as u16),
            ],
            5 => (0..12).map(|_| small_board(random.between(10, 24) as u16, random)).collect(),
            7 => vec![small_board(random.between(25, JUDGE_MAX_SIZE.into()) as u16, random)],
            _ => Vec::new(),
        };
        // Small boards after larger ones show what a program keeps from the case before.
        let count = if layouts.is_empty() { judge::CASES.max as usize } else { layouts.len() + 4 };
        layouts.resize_with(count, || small(random));

        let mut room = MAX_WORK;
        let affordable =
            |layout: &Layout| room.checked_sub(layout.work(room)).inspect(|&left| room = left).is_some();
        layouts.into_iter().filter(affordable).collect()
    }
}

/// Makes a board of one of several kinds, from empty to nearly full.
fn small_board(size: u16, random: &mut Random) -> Layout {
    let layout = match random.below(10) {
        0 => Layout::empty(size),
        1 => return enclosed_cell(size, random),
        2 | 3 => scatter::blocks(size, random.between(85, 97), &Cell::BLOCKS, random),
        4 | 5 => scatter::blocks(size, random.between(15, 80), SLOPES, random),
        6 => scatter::blocks(size, random.between(2, 12), &Cell::BLOCKS, random),
        _ => scatter::blocks(size, random.between(12, 60), &Cell::BLOCKS, random),
    };
    let layout = if random.chance(85) { with_holes(layout, random) } else { layout };
    if layout.judge_could_give() { layout } else { small_board(size, random) }
}

/// Makes a board with one empty cell and black holes on most of its sides, so that one launch decides or none scores.
fn enclosed_cell(size: u16, random: &mut Random) -> Layout {
    let (mut layout, centre) = (scatter::blocks(size, 100, &Cell::BLOCKS, random), anywhere(size, random));
    layout[centre] = Cell::Empty;
    for at in Direction::ALL.map(|way| centre.neighbour(way)) {
        if at.is_on_board(size) && random.chance(75) {
            layout[at] = Cell::BlackHole;
        }
    }
    layout
}

fn with_holes(mut layout: Layout, random: &mut Random) -> Layout {
    let size = layout.size();
    // Sometimes the black holes surround one empty cell, so that few of its launches get anywhere.
    let centre = anywhere(size, random);
    let is_enclosed = random.chance(25);
    if is_enclosed {
        layout[centre] = Cell::Empty;
    }
    let near = |at: Point, random: &mut Random| at.neighbour(random.pick(&Direction::ALL));
    for _ in 0..random.pick(&[0, 0, 1, 2, 5, 5]) {
        let at = if is_enclosed { near(centre, random) } else { anywhere(size, random) };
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

/// Picks a random cell, with extra weight on the edges and corners.
fn anywhere(size: u16, random: &mut Random) -> Point {
    let Point { row, column } = random.point(size);
    Point::new(
        random.pick(&[1, size, row, row, row, row]),
        random.pick(&[1, size, column, column, column, column]),
    )
}

/// Makes one path that turns in nearly every cell. It overflows the stack of a recursive solution, but has few
/// launches, so it is quick to solve.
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
