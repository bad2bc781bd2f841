//! Pairs the ends of a layout's wormholes.

use gridstep_core::error::Detail;
use gridstep_core::{InputError, Point, phrase};

use super::{Cell, Layout};

/// The error for a wormhole number that does not appear exactly twice. `cells` lists its first few places.
pub struct Unpaired {
    number: u32,
    count: u32,
    cells: Vec<Point>,
}

pub fn slot(wormhole: Cell) -> usize {
    (wormhole.value() - Cell::Wormhole6.value()) as usize
}

/// The two ends of wormholes 6 to 10.
pub fn pair(layout: &Layout) -> Result<[Option<[Point; 2]>; 5], Unpaired> {
    /// The error lists at most this many cells, so that it stays short for a board full of wormholes.
    const CELLS_NAMED: usize = 4;
    let mut counts = [0; 5];
    let mut ends = [[Point::new(0, 0); CELLS_NAMED]; 5];
    // Wormholes are rare, so whole chunks without one are passed over by a test that vectorises.
    const CHUNK: usize = 64;
    let has_wormhole =
        |(_, chunk): &(usize, &[Cell])| chunk.iter().fold(false, |any, cell| any | cell.is_wormhole());
    let chunks = (0..).step_by(CHUNK).zip(layout.cells().chunks(CHUNK)).filter(has_wormhole);
    for (index, &cell) in
        chunks.flat_map(|(first, chunk)| (first..).zip(chunk)).filter(|(_, cell)| cell.is_wormhole())
    {
        if let Some(end) = ends[slot(cell)].get_mut(counts[slot(cell)]) {
            *end = Point::from_index(index, layout.size());
        }
        counts[slot(cell)] += 1;
    }
    let mut pairs = [None; 5];
    for cell in Cell::WORMHOLES {
        let (count, ends) = (counts[slot(cell)], ends[slot(cell)]);
        match count {
            0 => {}
            2 => pairs[slot(cell)] = Some([ends[0], ends[1]]),
            _ => {
                let cells = ends[..count.min(CELLS_NAMED)].to_vec();
                return Err(Unpaired { number: cell.value() as u32, count: count as u32, cells });
            }
        }
    }
    Ok(pairs)
}

impl Unpaired {
    /// Returns the cell that the error points at: the only end, or the third one.
    pub fn odd_one_out(&self) -> Point {
        self.cells[self.cells.len().min(3) - 1]
    }
}

impl From<Unpaired> for InputError {
    fn from(Unpaired { number, count, cells }: Unpaired) -> Self {
        let more = if count as usize > cells.len() { ", …" } else { "" };
        let places = cells.iter().map(Point::to_string).collect::<Vec<_>>().join(", ");
        let times = if count == 1 { "once".into() } else { format!("{count} times") };
        Self::of_rule(
            "wormhole-count",
            vec![
                ("number", Detail::Number(number)),
                ("count", Detail::Number(count)),
                ("cells", Detail::Cells(cells)),
            ],
            phrase!(
                "wormhole {number} appears {times}, at {places}{more}; it must appear exactly twice",
                "{number}번 웜홀은 정확히 두 개여야 하는데 {count}개입니다: {places}{more}."
            ),
        )
    }
}
