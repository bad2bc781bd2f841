//! Random numbers from a seed, so that every generated input can be made again.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Point, Size};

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

    pub fn point(&mut self, size: impl Into<Size>) -> Point {
        let Size { rows, columns } = size.into();
        Point::new(self.between(1, rows.into()) as u16, self.between(1, columns.into()) as u16)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
