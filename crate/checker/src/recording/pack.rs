//! A recording as bytes, for a link or a file. It holds line numbers and names, but no source code. `docs/links.md`
//! has the format.

use gridstep_core::InputError;
use gridstep_core::bytes::{ByteReader, put, put_bytes, put_signed};
use gridstep_core::frames::PerStep;

use super::{Array, Change, End, MAX_CELL_CHANGES, MAX_CELLS, NO_CELL, Recording, Step, StepKind};

const ENDS: [End; 4] = [End::Finished, End::Crashed, End::Endless, End::Cut];
const STEP_KINDS: [StepKind; 3] = [StepKind::Statement, StepKind::Round, StepKind::Continued];
/// No list of a recording is longer. A link that says so is damaged, or made to use up memory.
const MAX_COUNT: u32 = 2 * MAX_CELL_CHANGES as u32 + MAX_CELLS as u32 / 2;
const MAX_ARRAYS: u32 = 1_000;

fn put_list<T>(out: &mut Vec<u8>, items: &[T], mut put_item: impl FnMut(&mut Vec<u8>, &T)) {
    put(out, items.len() as u32);
    items.iter().for_each(|item| put_item(out, item));
}

/// Each item follows the number of steps since the item before.
fn put_per_step<T>(out: &mut Vec<u8>, list: &PerStep<T>, mut put_item: impl FnMut(&mut Vec<u8>, &T)) {
    let (mut index, mut before) = (0, 0);
    put_list(out, &list.items, |out, item| {
        let step = list.step_of(index);
        put(out, (step - before) as u32);
        put_item(out, item);
        (index, before) = (index + 1, step);
    });
}

/// Cells and values are stored as differences from the one before, which are small and repeat.
fn put_difference(out: &mut Vec<u8>, before: &mut u32, number: u32) {
    put_signed(out, number.wrapping_sub(std::mem::replace(before, number)) as i32);
}

fn difference(reader: &mut ByteReader, before: &mut u32, count: usize) -> Result<u32, InputError> {
    *before = before.wrapping_add(reader.signed()? as u32);
    Some(*before).filter(|&number| (number as usize) < count).ok_or(InputError::LinkDamaged)
}

fn list<T>(
    reader: &mut ByteReader,
    most: u32,
    mut item: impl FnMut(&mut ByteReader) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    (0..reader.within(0, most)?).map(|_| item(reader)).collect()
}

fn per_step<T>(
    reader: &mut ByteReader,
    step_count: usize,
    mut item: impl FnMut(&mut ByteReader) -> Result<T, InputError>,
) -> Result<PerStep<T>, InputError> {
    let (mut all, mut step) = (PerStep::default(), 0);
    for _ in 0..reader.within(0, MAX_COUNT)? {
        step += reader.within(0, (step_count - 1 - step) as u32)? as usize;
        all.push(step, item(reader)?);
    }
    Ok(all)
}

impl Recording {
    pub fn pack(&self) -> Vec<u8> {
        let mut out = Vec::new();
        let put_text = |out: &mut Vec<u8>, text: &String| put_bytes(out, text.as_bytes());
        put(&mut out, self.end as u32);
        put(&mut out, self.details_end.map_or(0, |step| step + 1));
        put_list(&mut out, &self.arrays, |out, array| {
            put_text(out, &array.name);
            put(out, u32::from(array.has_layers_last) + 2 * u32::from(array.is_cropped));
            put_list(out, &array.lengths, |out, &length| put(out, length));
        });
        put_list(&mut out, &self.texts[1..], put_text);
        put_list(&mut out, &self.labels, put_text);
        put_text(&mut out, &self.output);
        put_list(&mut out, &self.steps, |out, step| put(out, 4 * step.line + step.kind as u32));
        let (mut cell, mut value) = (0, 0);
        put_per_step(&mut out, &self.changes, |out, change| {
            put_difference(out, &mut cell, change.cell);
            put_difference(out, &mut value, change.after);
            put(out, change.line);
        });
        put_per_step(&mut out, &self.reads, |out, &read| put_difference(out, &mut cell, read));
        put_per_step(&mut out, &self.variables, |out, &(name, text)| {
            [name, text].into_iter().for_each(|id| put(out, id));
        });
        put_per_step(&mut out, &self.printed, |out, &length| put(out, length));
        out
    }

    pub fn unpack(packed: &[u8]) -> Result<Self, InputError> {
        let reader = &mut ByteReader::new(packed);
        let (end, details_end) = (reader.one_of(&ENDS)?, reader.number()?.checked_sub(1));
        let mut cell_count = 0;
        let arrays = list(reader, MAX_ARRAYS, |reader| {
            let (name, flags) = (reader.text()?, reader.number()?);
            let lengths = list(reader, 3, |reader| reader.within(0, MAX_CELLS as u32))?;
            let count =
                lengths.iter().try_fold(1, |count: usize, &length| count.checked_mul(length as usize));
            let first_cell = cell_count as u32;
            cell_count += count
                .filter(|&count| count <= MAX_CELLS - cell_count && lengths.len() > 1)
                .ok_or(InputError::LinkDamaged)?;
            Ok(Array {
                name,
                has_layers_last: flags & 1 > 0 && lengths.len() == 3,
                is_cropped: flags & 2 > 0,
                lengths,
                first_cell,
            })
        })?;
        let texts = [vec![String::new()], list(reader, MAX_COUNT, |reader| reader.text())?].concat();
        let (labels, output) = (list(reader, MAX_COUNT, |reader| reader.text())?, reader.text()?);
        let steps = list(reader, MAX_COUNT, |reader| {
            let number = reader.number()?;
            Ok(Step {
                line: number / 4,
                kind: *STEP_KINDS.get(number as usize % 4).ok_or(InputError::LinkNewer)?,
            })
        })?;
        if cell_count == 0 || details_end.unwrap_or(0) as usize >= steps.len() {
            return Err(InputError::LinkDamaged);
        }
        let (mut values, mut cell, mut value) = (vec![NO_CELL; cell_count], 0, 0);
        let changes = per_step(reader, steps.len(), |reader| {
            let (cell, after) =
                (difference(reader, &mut cell, cell_count)?, difference(reader, &mut value, texts.len())?);
            Ok(Change {
                cell,
                before: std::mem::replace(&mut values[cell as usize], after),
                after,
                line: reader.number()?,
            })
        })?;
        let reads = per_step(reader, steps.len(), |reader| difference(reader, &mut cell, cell_count))?;
        let last_text = texts.len() as u32 - 1;
        let variables = per_step(reader, steps.len(), |reader| {
            Ok((reader.within(0, last_text)?, reader.within(0, last_text)?))
        })?;
        let printed = per_step(reader, steps.len(), |reader| reader.number())?;
        Ok(Self {
            arrays,
            texts,
            steps,
            changes,
            reads,
            variables,
            output,
            printed,
            labels,
            end,
            details_end,
        })
    }
}
