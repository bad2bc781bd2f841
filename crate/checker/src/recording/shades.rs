//! Sorts the values of an array into the kinds that get a colour of their own. The page chooses the colours.

use std::collections::BTreeSet;

use super::{Array, NO_CELL, Recording, TextId, shown};

/// The values that programs use for an empty cell.
const BLANK_VALUES: &[&str] = &["0", "0.0", "false", "False", "None", ".", " ", "-", "_", ""];
/// A number this large stands for "not reached", and would make all the others look alike.
const MIN_SENTINEL: f64 = 1e8;
/// How many shades a scale has, and how many colours there are for values that have no order.
const SHADE_COUNT: usize = 12;

/// A cell that does not exist has the shade 0.
const BLANK: u8 = 1;
const WALL: u8 = 2;
const FIRST_OF_SCALE: u8 = 3;
const FIRST_OF_GROUPS: u8 = FIRST_OF_SCALE + SHADE_COUNT as u8;

impl Recording {
    /// Returns the shade of each of the recording's texts, as a value of this array.
    pub fn shades(&self, array: &Array) -> Vec<u8> {
        let own = self
            .changes
            .items
            .iter()
            .filter(|change| array.cells().contains(&change.cell) && change.after != NO_CELL);
        let values: BTreeSet<TextId> = own.map(|change| change.after).collect();
        let (mut shades, mut numbers, mut group_count) = (vec![0; self.texts.len()], Vec::new(), 0);
        for value in values {
            let text = shown(&self.texts[value as usize]);
            let number = if text.eq_ignore_ascii_case("true") { Some(1.0) } else { text.parse::<f64>().ok() };
            shades[value as usize] = match number {
                _ if BLANK_VALUES.contains(&text) => BLANK,
                Some(number) if number.abs() >= MIN_SENTINEL => BLANK,
                _ if text == "#" => WALL,
                Some(number) => {
                    numbers.push((number, value));
                    continue;
                }
                None => {
                    group_count += 1;
                    FIRST_OF_GROUPS + ((group_count - 1) % SHADE_COUNT) as u8
                }
            };
        }
        // Shades go by rank, so that one large value does not leave all the others pale.
        numbers.sort_by(|one, other| one.0.total_cmp(&other.0));
        // A single negative number is a mark, such as -1 for a wall. Several are part of the scale.
        let marks = usize::from(numbers.iter().filter(|each| each.0 < 0.0).count() == 1);
        let is_unreached = |value| self.fills(array, value);
        numbers
            .drain(..marks)
            .for_each(|(_, value)| shades[value as usize] = if is_unreached(value) { BLANK } else { WALL });
        for (rank, &(_, value)) in numbers.iter().enumerate() {
            shades[value as usize] =
                FIRST_OF_SCALE + ((2 * rank + 1) * SHADE_COUNT / (2 * numbers.len())) as u8;
        }
        shades
    }

    /// Whether every cell has had this value, as in an array that is filled with -1 for "not reached".
    fn fills(&self, array: &Array, value: TextId) -> bool {
        let own = self
            .changes
            .items
            .iter()
            .filter(|change| change.after == value && array.cells().contains(&change.cell));
        own.count() >= array.cell_count()
    }
}
