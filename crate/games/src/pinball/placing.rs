//! Solves the "place blocks" puzzle: where should the given blocks go to make the best launch score highest?
//!
//! With few ways to place them it tries all. Otherwise it uses hill climbing with random restarts.

use gridstep_core::Point;
use gridstep_core::budget::Budget;
use gridstep_core::random::Random;
use gridstep_core::traits::PuzzleTerms;

use super::{Board, Cell, Layout, best};

/// Above this many ways to place the blocks, trying all of them would take too long, and only hill climbing is used.
const MAX_WAYS: f64 = 3e6;
/// Many short climbs from the starting board are less likely to stay on one local maximum than a single long climb.
const CLIMBS: u32 = 40;
const STEPS_PER_CLIMB: u32 = 1_500;
/// A climb keeps this percentage of the moves that lower the score, so that it can leave a local maximum.
const WORSE_MOVE_PERCENT: u32 = 2;
/// The share of the time for hill climbing when all ways are tried afterwards. It gives a good result in case time runs out.
const CLIMBING_SHARE: f64 = 0.3;

pub struct Placement {
    pub layout: Layout,
    pub score: u32,
    pub is_optimal: bool,
}

struct Search<'a> {
    layout: Layout,
    free: Vec<Point>,
    /// The blocks to place, sorted so that equal ones are next to each other.
    blocks: Vec<Cell>,
    best: Placement,
    budget: Budget<'a>,
}

pub fn best(terms: &PuzzleTerms, start: &Layout, budget: Budget) -> Placement {
    let locked = terms.locks(start.size());
    let free: Vec<Point> = start.find(Cell::Empty).filter(|&at| !locked.contains(at)).collect();
    let copies = |block: Cell| {
        terms.blocks.iter().filter(move |&&value| value as i8 == block.value()).map(move |_| block)
    };
    let blocks: Vec<Cell> = Cell::BLOCKS.into_iter().flat_map(copies).collect();
    let copy_number = |index: usize| blocks[..=index].iter().filter(|&&block| block == blocks[index]).count();
    let ways: f64 =
        (0..blocks.len()).map(|index| (free.len() + 1) as f64 / copy_number(index) as f64).product();

    let best = Placement { layout: start.clone(), score: 0, is_optimal: false };
    let mut search = Search { layout: start.clone(), free, blocks, best, budget };
    search.score();
    if ways > f64::from(CLIMBS * STEPS_PER_CLIMB) && !search.free.is_empty() {
        search.climb(if ways > MAX_WAYS { budget } else { budget.share(CLIMBING_SHARE) });
    }
    search.best.is_optimal = (ways <= MAX_WAYS || search.free.is_empty()) && search.try_all(0, 0);
    search.best
}

impl Search<'_> {
    /// Scores the layout as it stands, and keeps it if it is the best so far.
    fn score(&mut self) -> u32 {
        let score = Board::new(&self.layout).map_or(0, |board| best::score(&board));
        if score > self.best.score {
            (self.best.layout, self.best.score) = (self.layout.clone(), score);
        }
        score
    }

    /// Tries every way to place or leave out the blocks from `index` on. Equal blocks go in the order
    /// of the free cells, this one no earlier than `first`. Returns whether there was time for all.
    fn try_all(&mut self, index: usize, first: usize) -> bool {
        let Some(&block) = self.blocks.get(index) else {
            self.score();
            return !self.budget.is_spent();
        };
        let next_kind = index + self.blocks[index..].iter().take_while(|&&other| other == block).count();
        self.try_all(next_kind, 0)
            && (first..self.free.len()).all(|place| {
                let at = self.free[place];
                if self.layout[at] != Cell::Empty {
                    return true;
                }
                self.layout[at] = block;
                let is_finished = self.try_all(index + 1, if index + 1 < next_kind { place + 1 } else { 0 });
                self.layout[at] = Cell::Empty;
                is_finished
            })
    }

    /// Hill climbing. It moves one block at a time, and keeps a move if the score does not fall.
    fn climb(&mut self, budget: Budget) {
        let (start, mut random) = (self.layout.clone(), Random::new(0));
        for _ in 0..CLIMBS {
            let (mut places, mut score) = (vec![None; self.blocks.len()], 0);
            for _ in (0..STEPS_PER_CLIMB).take_while(|_| !budget.is_spent()) {
                let (which, to) = (random.below(places.len() as u32) as usize, random.pick(&self.free));
                if self.layout[to] != Cell::Empty {
                    continue;
                }
                let from = places[which];
                self.shift(&mut places, which, Some(to));
                match self.score() {
                    moved if moved >= score || random.chance(WORSE_MOVE_PERCENT) => score = moved,
                    _ => self.shift(&mut places, which, from),
                }
            }
            self.layout = start.clone();
        }
    }

    fn shift(&mut self, places: &mut [Option<Point>], which: usize, to: Option<Point>) {
        if let Some(from) = std::mem::replace(&mut places[which], to) {
            self.layout[from] = Cell::Empty;
        }
        if let Some(to) = to {
            self.layout[to] = self.blocks[which];
        }
    }
}
