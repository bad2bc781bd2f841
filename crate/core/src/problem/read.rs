//! Reads the inputs of a declared format: quickly if they are in the judge's layout, and otherwise from their tokens.

use super::GridInput;
use super::input::next_range;
use crate::declaration::{CellStyle, Declaration, Scale};
use crate::item::{InputItem, ItemName};
use crate::scan::{CleanText, Cursor, FoundCases, NoteKind, Notes, ScanError, Token};
use crate::{InputError, Point, phrase};

pub type Check = fn(&GridInput) -> Result<(), InputError>;

const HEADER: InputItem =
    InputItem(&ItemName {
        code: "header", en: "the numbers above the board", ko: "보드 위의 숫자 줄"
    });

/// The fast path. Returns `None` for anything but the judge's exact layout.
pub fn read_clean(
    declaration @ Declaration { format, look, .. }: &Declaration,
    bytes: &mut CleanText,
) -> Option<GridInput> {
    let mut header = Vec::new();
    for line in format.header {
        for (index, number) in line.iter().enumerate() {
            let [min, max] = next_range(format, number, &header);
            header.push(Some(bytes.up_to(max as u32)? as i32).filter(|&value| value >= min)?);
            if index + 1 < line.len() { bytes.skip(b' ')? } else { bytes.end_line()? }
        }
    }
    let mut input = GridInput::with_header(declaration, &header);
    // A look-up needs no branch, which a processor could not predict on a random board.
    let [least, greatest] = look.input_range().map(i32::from);
    let allowed: Vec<bool> = (least..=greatest).map(|value| look.allows(value)).collect();
    let is_allowed = |value: i32| allowed.get((value - least) as usize) == Some(&true);
    let is_digit_allowed: [bool; 256] = std::array::from_fn(|byte| {
        (byte as u8).is_ascii_digit() && is_allowed(byte as i32 - i32::from(b'0'))
    });
    for row in input.board.rows_mut() {
        if format.has_digit_rows {
            let digits = bytes.0.split_off(..row.len())?;
            digits.iter().all(|&byte| is_digit_allowed[usize::from(byte)]).then_some(())?;
            row.iter_mut().zip(digits).for_each(|(cell, digit)| *cell = (digit - b'0').into());
        } else {
            // A copy of the position can stay in a register.
            let (mut text, (last, others)) = (CleanText(bytes.0), row.split_last_mut()?);
            for cell in others {
                *cell = text.signed().filter(|&value| is_allowed(value))? as i16;
                text.skip(b' ')?;
            }
            *last = text.signed().filter(|&value| is_allowed(value))? as i16;
            *bytes = text;
        }
        bytes.end_line()?;
    }
    Some(input)
}

/// Reads every case in a text, and any answers that are written after them.
pub fn recognise(
    declaration: &Declaration,
    check: Check,
    cursor: Cursor,
) -> Result<FoundCases<GridInput>, ScanError> {
    let mut reader = Reader { declaration, cursor, notes: Notes::default() };
    let mut found = FoundCases::<GridInput>::default();
    while !reader.cursor.is_at_end() {
        let (start, index) = (reader.cursor, found.cases.len());
        let previous = found.cases.last().map(GridInput::size);
        let is_another_row = previous.is_some_and(|size| reader.is_row(start, size.columns.into()));
        let answers = if previous.is_some() && !is_another_row { reader.count_answers() } else { 0 };
        if answers > 0 {
            reader.take_answers(&mut found, answers);
            continue;
        }
        let input = reader.case(check).map_err(|error| match previous.filter(|_| is_another_row) {
            Some(size) => {
                let announced = size.rows.into();
                start.error(InputError::TooMany { item: InputItem::ROW, announced }).in_case(index - 1)
            }
            None => error.in_case(index),
        })?;
        found.push(start, reader.cursor, input)?;
    }
    found.notes = reader.notes;
    Ok(found)
}

/// A cell's value and where it is written. A value from a row of digits is one character of its token.
#[derive(Clone, Copy)]
struct CellText {
    offset: usize,
    value: Option<i32>,
    is_digit: bool,
}

struct Reader<'a> {
    declaration: &'a Declaration,
    cursor: Cursor<'a>,
    notes: Notes,
}

impl Reader<'_> {
    /// Whether the line at `cursor` could be a row of a board with this many columns.
    fn is_row(&self, cursor: Cursor, columns: usize) -> bool {
        let (row, look) = (cursor.row(), &self.declaration.look);
        let cells = self.cells_in(row, row.len() != columns);
        let is_allowed = |cell: &CellText| cell.value.is_some_and(|value| look.allows(value));
        cells.len() == columns
            && cells.iter().all(is_allowed)
            && row.first().is_some_and(|first| !first.after_heading)
    }

    /// Counts the numbers from here on that are alone on their lines and do not start another case.
    fn count_answers(&self) -> usize {
        let ahead = |count: usize| self.cursor.skipping(count);
        let alone = (0..).take_while(|&count| ahead(count).row_is(1)).count();
        if self.declaration.format.header[0].len() > 1 {
            return alone;
        }
        // The size of a square board stands alone on its line, and so does a row of digits.
        let starts_case =
            |&count: &usize| self.is_row(ahead(count + 1), ahead(count).rest()[0].value as usize);
        (0..alone).find(starts_case).unwrap_or(alone.saturating_sub(usize::from(!ahead(alone).is_at_end())))
    }

    /// Takes the next `count` numbers as answers. Of a counted output, it takes the count and skips the list.
    fn take_answers(&mut self, found: &mut FoundCases<GridInput>, count: usize) {
        if !self.declaration.format.has_counted_output {
            return found.take_answers(&mut self.cursor, count);
        }
        let listed = self.cursor.rest()[0].value.clamp(0, count as i32 - 1);
        found.take_answers(&mut self.cursor, 1);
        self.cursor.take(listed as usize);
    }

    fn case(&mut self, check: Check) -> Result<GridInput, ScanError> {
        let format = &self.declaration.format;
        let start = self.cursor.offset();
        let (mut header, mut last_line) = (Vec::new(), (self.cursor, 0));
        for line in format.header {
            // A longer line may go on with the rest of the case. That is checked once the size is known.
            if self.cursor.row().len() < line.len() {
                self.cursor.expect_row(HEADER, line.len())?;
            }
            last_line = (self.cursor, line.len());
            for number in *line {
                let [min, max] = next_range(format, number, &header);
                header.push(self.cursor.count(number.item(), min, max)? as i32);
            }
        }
        let mut input = GridInput::with_header(self.declaration, &header);
        let cells = self.cells(&input, last_line)?;
        for (cell, at) in cells.iter().zip(Point::all(input.size())) {
            input.board[at] =
                self.checked_value(*cell).map_err(|kind| ScanError::at(cell.offset, kind).in_cell(at))?;
        }
        check(&input).map_err(|kind| {
            let at = if let InputError::RuleError(rule) = &kind { rule.cell() } else { None };
            // An error that names no cell is about the header.
            let offset = at.map_or(start, |at| cells[at.index(input.size())].offset);
            ScanError { cell: at, ..ScanError::at(offset, kind) }
        })?;
        Ok(input)
    }

    /// Takes the cells of the board. `last_line` is the start and the length of the header's last line.
    fn cells(&mut self, input: &GridInput, last_line: (Cursor, usize)) -> Result<Vec<CellText>, ScanError> {
        let (size, first_row) = (input.size(), self.cursor.row());
        let shares_header_line = first_row.first().is_some_and(|token| !token.starts_row);
        let whole = self.cells_in(first_row, first_row.len() != size.area());
        if whole.len() == size.area() && (size.rows > 1 || shares_header_line) {
            self.notes.add(self.cursor.offset(), NoteKind::OneLine);
            self.cursor.take(first_row.len());
            return Ok(whole);
        } else if shares_header_line {
            last_line.0.expect_row(HEADER, last_line.1)?;
        }
        let mut cells = Vec::new();
        for row in 0..size.rows {
            if self.cursor.is_at_end() {
                let (announced, found) = (size.rows.into(), row.into());
                return Err(self.cursor.error(InputError::TooFew { item: InputItem::ROW, announced, found }));
            }
            cells.extend(self.row(row + 1, size.columns.into())?);
        }
        Ok(cells)
    }

    fn row(&mut self, row: u16, columns: usize) -> Result<Vec<CellText>, ScanError> {
        let tokens = self.cursor.row();
        let cells = self.cells_in(tokens, tokens.len() != columns);
        let after = self.cursor.skipping(tokens.len());
        if cells.len() != columns {
            let kind = InputError::LineLength {
                item: InputItem::ROW,
                expected: columns as u32,
                found: cells.len() as u32,
            };
            let error = match (cells.get(columns), after.stray_word()) {
                (Some(surplus), _) => ScanError::at(surplus.offset, kind),
                (None, Some(word)) => ScanError::at(word, InputError::Expected { item: InputItem::CELL }),
                (None, None) => ScanError::at(after.end_of_previous(), kind),
            };
            return Err(error.in_cell(Point::new(row, columns.min(cells.len() + 1) as u16)));
        } else if tokens.len() != if self.declaration.format.has_digit_rows { 1 } else { columns } {
            self.notes.add(self.cursor.offset(), NoteKind::Spelling);
        }
        self.cursor = after;
        Ok(cells)
    }

    /// Returns a cell for each token. With `splits_digits`, a token such as `0110` gives one for each digit, as long as
    /// no value of this problem needs two digits.
    fn cells_in(&self, tokens: &[Token], splits_digits: bool) -> Vec<CellText> {
        let splits_digits = splits_digits && self.declaration.look.input_range()[1] <= 9;
        let mut cells = Vec::new();
        for token in tokens {
            if splits_digits
                && token.letter.is_none()
                && self.cursor.characters(token).all(|(_, c)| c.is_ascii_digit())
            {
                let digit = |(offset, c): (usize, char)| CellText {
                    offset,
                    value: Some(c as i32 - '0' as i32),
                    is_digit: true,
                };
                cells.extend(self.cursor.characters(token).map(digit));
            } else {
                let value = token.letter.is_none().then_some(token.value);
                cells.push(CellText { offset: token.offset as usize, value, is_digit: false });
            }
        }
        cells
    }

    fn checked_value(&self, cell: CellText) -> Result<i16, InputError> {
        let look = &self.declaration.look;
        let value = cell.value.ok_or(InputError::Expected { item: InputItem::CELL })?;
        if look.allows(value) {
            return Ok(value as i16);
        }
        let [min, max] = look.input_range().map(i32::from);
        Err(if cell.is_digit || (min..=max).contains(&value) {
            // The usual message would quote the rest of the row, or name a range that the value is in.
            let describe = |style: &CellStyle| match (style.scale, style.values) {
                (Some(Scale::Shades | Scale::Sizes), [first, last]) => vec![format!("{first}~{last}")],
                _ => style.all_values().map(|value| value.to_string()).collect(),
            };
            let allowed = look.input_styles().flat_map(describe).collect::<Vec<_>>().join(", ");
            let phrase = phrase!(
                "a cell must be one of {allowed}, but this one is {value}",
                "칸의 값은 {allowed} 중 하나여야 합니다 (입력된 값: “{value}”)."
            );
            InputError::of_rule("cell-value", Vec::new(), phrase)
        } else {
            InputError::OutOfRange { item: InputItem::CELL, min, max }
        })
    }
}
