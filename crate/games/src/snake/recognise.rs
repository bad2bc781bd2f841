//! Recognises snake cases, one after another: `N`, `K`, K apples, `L`, L turns.

use gridstep_core::item::InputItem;
use gridstep_core::limits::MAX_SIZE;
use gridstep_core::scan::{Cursor, FoundCases, NoteKind, Notes, ScanError, Token};
use gridstep_core::{InputError, Point, Side};

use super::judge::{APPLE, APPLE_COUNT, TURN, TURN_COUNT};
use super::{MAX_TURNS, Setup, Turn, errors, judge};

pub fn read(mut cursor: Cursor, bare_answers: bool) -> Result<FoundCases<Setup>, ScanError> {
    let mut found = FoundCases::default();
    let mut unanswered = 0;
    while !cursor.is_at_end() {
        let in_case = |error: ScanError| error.in_case(found.cases.len());
        let answers = answers_at(cursor, unanswered, bare_answers).map_err(in_case)?;
        if answers > 0 {
            found.take_answers(&mut cursor, answers);
            unanswered = 0;
            continue;
        }
        let start = cursor;
        let setup = case(&mut cursor, &mut found.notes).map_err(|error| error.in_case(found.cases.len()))?;
        found.push(start, cursor, setup)?;
        unanswered += 1;
    }
    Ok(found)
}

/// How many of the numbers here are answers to the cases before, rather than the start of the next.
fn answers_at(cursor: Cursor, unanswered: usize, bare_answers: bool) -> Result<usize, ScanError> {
    let Some(first) = cursor.peek().filter(|first| unanswered > 0 && first.value >= 0) else {
        return Ok(0);
    };
    let attempt = |skipped| case(&mut cursor.skipping(skipped), &mut Notes::default()).map(drop);
    let fits = |count| cursor.skipping(count).is_at_end() || attempt(count).is_ok();
    let Err(as_case) = attempt(0) else {
        return match fits(1) {
            false => Ok(0),
            true if first.after_heading || bare_answers => Ok(1),
            true => Err(cursor.error(InputError::AnswerOrSize)),
        };
    };
    let is_cut_off = as_case.offset == Some(cursor.skipping(usize::MAX).offset());
    let several = (first.after_heading || !is_cut_off).then(|| cursor.bare_numbers(unanswered));
    if several == Some(unanswered) && fits(unanswered) {
        return Ok(unanswered);
    }
    // Where neither reading works, report the likelier one. Three bare numbers cannot start a case
    // with apples, so the first of them is then an answer.
    let has_no_apples = cursor.skipping(1).peek().is_some_and(|count| count.value == 0);
    let looks_like_answer = first.after_heading || cursor.bare_numbers(3) == 3 && !has_no_apples;
    Ok(usize::from(fits(1) || cursor.row_is(1) && looks_like_answer))
}

fn case(cursor: &mut Cursor, notes: &mut Notes) -> Result<Setup, ScanError> {
    let is_one_line = cursor.row().len() >= 3;
    if is_one_line {
        notes.add(cursor.offset(), NoteKind::OneLine);
    }
    let count = |cursor: &mut Cursor, item, min, max| {
        if !is_one_line {
            cursor.expect_row(item, 1)?;
        }
        cursor.count(item, min, max)
    };
    let size = count(cursor, InputItem::SIZE, 1, MAX_SIZE.into())? as u16;
    let apple_count = count(cursor, APPLE_COUNT, 0, i32::from(size).pow(2) - 1)?;
    let pairs = take_pairs(cursor, APPLE, apple_count, is_one_line)?;
    let mut setup = apples(size, pairs)?;

    let turn_count = count(cursor, TURN_COUNT, 0, MAX_TURNS as i32)?;
    for &[second, letter] in take_pairs(cursor, TURN, turn_count, is_one_line)? {
        let turn = match (second.letter, letter.letter.map(u8::from)) {
            (None, Some(letter)) => {
                let side = if letter == judge::letter(Side::Left) { Side::Left } else { Side::Right };
                Turn { second: second.value.max(0) as u32, side }
            }
            _ => return Err(error(letter, errors::unknown_turn())),
        };
        setup.push_turn(turn).map_err(|kind| error(second, kind))?;
    }
    Ok(setup)
}

/// Takes `count` apples or turns: one a line, or all in one line.
fn take_pairs<'a>(
    cursor: &mut Cursor<'a>,
    item: InputItem,
    count: usize,
    is_one_line: bool,
) -> Result<&'a [[Token; 2]], ScanError> {
    let mut start = *cursor;
    let announced = count as u32;
    let is_run_on = is_one_line || cursor.row_is(2 * count);
    let is_turn = |cursor: &Cursor| cursor.row().get(1).is_some_and(|second| second.letter.is_some());
    // A number alone on its line is either what follows a list that is too short, or a pair with a typing error.
    let follows_list = |lone: &Cursor| {
        let next = lone.skipping(1);
        let is_zero = lone.peek().is_some_and(|token| token.value == 0);
        if item == TURN { !is_turn(&next) } else { is_turn(&next) || is_zero || next.is_at_end() }
    };
    for found in 0..announced {
        let is_lone = cursor.row_is(1);
        match cursor.skipping(1).stray_word() {
            Some(offset) if is_lone && item == TURN => {
                return Err(ScanError::at(offset, errors::unknown_turn()));
            }
            stray
                if cursor.is_at_end()
                    || is_lone
                        && follows_list(cursor)
                        && (stray.is_none() || is_turn(&cursor.skipping(1))) =>
            {
                return Err(cursor.error(InputError::TooFew { item, announced, found }));
            }
            _ if is_lone || !is_run_on => cursor.expect_row(item, 2)?,
            _ => {}
        }
        cursor.take(2);
    }
    let is_surplus =
        if item == TURN { is_turn(cursor) } else { !is_one_line && cursor.row_is(2) && !is_turn(cursor) };
    if is_surplus {
        return Err(cursor.error(InputError::TooMany { item, announced }));
    }
    Ok(start.take(2 * count).as_chunks().0)
}

fn apples(size: u16, pairs: &[[Token; 2]]) -> Result<Setup, ScanError> {
    if let Some(&letter) = pairs.as_flattened().iter().find(|token| token.letter.is_some()) {
        return Err(error(letter, InputError::Expected { item: APPLE }));
    }
    let coordinate = |token: Token| u16::try_from(token.value).unwrap_or(0);
    let point = |&[row, column]: &[Token; 2]| Point::new(coordinate(row), coordinate(column));
    Setup::with_apples(size, pairs.iter().map(point).collect()).map_err(|(index, kind)| {
        let (apple, [row, column]) = (point(&pairs[index]), pairs[index]);
        let only_column_is_off = apple.row.wrapping_sub(1) < size && !apple.is_on_board(size);
        error(if only_column_is_off { column } else { row }, kind).in_cell(apple)
    })
}

fn error(token: Token, kind: InputError) -> ScanError {
    ScanError::at(token.offset as usize, kind)
}
