//! Seeded randomness, and the editor's random boards.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::limits::JudgeLimit;
use crate::pinball::{Cell, Layout};
use crate::snake::{Setup, Snake};
use crate::{Case, Game, GameId, Point};

/// Draws only 32-bit numbers, so that a seed gives the same results natively and in WebAssembly.
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `min..=max`.
    pub fn between(&mut self, min: u32, max: u32) -> u32 {
        min + self.below(max - min + 1)
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub fn point(&mut self, size: u16) -> Point {
        Point::new(self.between(1, size.into()) as u16, self.between(1, size.into()) as u16)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// A playable case with blocks or apples on about `density` percent of its cells.
pub fn case(game: GameId, size: u16, density: u32, random: &mut Random) -> Case {
    match game {
        GameId::Pinball => {
            let mut layout = blocks(size, density, &Cell::BLOCKS, random);
            let room = if density == 0 { 0 } else { (u32::from(size) / 3).min(5) };
            let (pairs, black_holes) = (random.between(room.min(1), room), random.between(0, room));
            add_holes(&mut layout, pairs, black_holes, random);
            Case::Pinball(layout)
        }
        GameId::Snake => {
            let apples: Vec<Point> = Point::all(size).filter(|_| random.chance(density)).collect();
            Case::Snake(wander(Setup::fitting(size, apples, []), random))
        }
    }
}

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

/// Adds up to so many wormhole pairs and black holes to a layout that has no wormhole yet.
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

/// Adds turns that keep the snake alive for a while, since random ones would crash it at once.
fn wander(mut setup: Setup, random: &mut Random) -> Setup {
    let size = u32::from(setup.size());
    let turns = (size * 3 / 2).min(JudgeLimit::TURNS.max) as usize;
    let mut snake = Snake::new(&setup);
    while !snake.is_over() && setup.turns().len() < turns {
        let head = snake.head();
        let safe: Vec<_> =
            snake.choices().filter(|&way| snake.obstacle_at(head.neighbour(way)).is_none()).collect();
        let goes_on = safe.first() == Some(&snake.direction()) && random.below(size / 3 + 1) > 0;
        if !goes_on
            && !safe.is_empty()
            && let Some(turn) = snake.face(random.pick(&safe))
        {
            setup.push_turn(turn).ok();
        }
        snake.step();
    }
    setup
}
