//! A document as bytes: its cases, then any number of optional parts, each a tag, a length and content.

use super::bytes::{Reader, put, put_bytes, put_point};
use super::cases;
use crate::document::Expected;
use crate::limits::MAX_CASES;
use crate::pinball::Launch;
use crate::problem::Item;
use crate::{Direction, Document, GameId, Problem};

const SELECTED: u32 = 1;
const LAUNCH: u32 = 2;
const STEP: u32 = 3;
const EXPECTED: u32 = 4;
/// An unknown part with a tag from here on is skipped. Below it, the link is from a newer version.
const FIRST_SKIPPABLE: u32 = 64;

pub fn write(document: &Document, out: &mut Vec<u8>) {
    put(out, document.cases.len() as u32);
    for case in &document.cases {
        cases::write(case, out);
    }
    let mut part = |tag: u32, fill: &dyn Fn(&mut Vec<u8>)| {
        let mut content = Vec::new();
        fill(&mut content);
        if !content.is_empty() {
            put(out, tag);
            put_bytes(out, &content);
        }
    };
    for (tag, number) in [(SELECTED, document.selected), (STEP, document.step)] {
        if number > 0 {
            part(tag, &|out| put(out, number));
        }
    }
    if let Some(launch) = document.launch {
        part(LAUNCH, &|out| {
            put_point(out, launch.at);
            put(out, launch.direction as u32);
        });
    }
    part(EXPECTED, &|out| {
        for expected in &document.expected {
            put(out, expected.case);
            put(out, expected.answer);
        }
    });
}

pub fn read(game: GameId, reader: &mut Reader) -> Result<Document, Problem> {
    let count = reader.number()?;
    if !(1..=MAX_CASES as u32).contains(&count) {
        return Err(Problem::OutOfRange { item: Item::CaseCount, min: 1, max: MAX_CASES as i32 });
    }
    let cases = (0..count).map(|_| cases::read(game, reader)).collect::<Result<_, _>>()?;
    let mut document = Document::new(game, cases);
    while !reader.is_empty() {
        let tag = reader.number()?;
        let mut part = Reader::new(reader.bytes()?);
        match tag {
            SELECTED => document.selected = part.within(0, count - 1)?,
            LAUNCH => {
                document.launch =
                    Some(Launch { at: part.point()?, direction: part.one_of(&Direction::ALL)? });
            }
            STEP => document.step = part.number()?,
            EXPECTED => {
                while !part.is_empty() {
                    let first = document.expected.last().map_or(0, |last| last.case + 1);
                    let case = part.within(first, count - 1)?;
                    document.expected.push(Expected { case, answer: part.number()? });
                }
            }
            FIRST_SKIPPABLE.. => {}
            _ => return Err(Problem::LinkNewer),
        }
    }
    Ok(document)
}
