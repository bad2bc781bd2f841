//! A document as bytes: its cases, then any number of optional parts, each a tag, a length and content.

use super::bytes::{Reader, put, put_bytes, put_point};
use super::{cases, puzzle};
use crate::document::{Caption, Expected, Lesson, Question};
use crate::limits::MAX_CASES;
use crate::mistakes::Mistakes;
use crate::pinball::Launch;
use crate::problem::Item;
use crate::{Direction, Document, GameId, Problem};

const SELECTED: u32 = 1;
const LAUNCH: u32 = 2;
const STEP: u32 = 3;
const EXPECTED: u32 = 4;
const CAPTION: u32 = 5;
const QUESTION: u32 = 6;
const LESSON: u32 = 7;
const MISTAKES: u32 = 8;
const PUZZLE: u32 = 9;
/// An unknown part with a tag from here on is skipped. Below it, the link is from a newer version.
const FIRST_SKIPPABLE: u32 = 64;

/// What a scene counts for against the limit on values, so that a link cannot hold millions of them.
const SCENE_COST: usize = 10_000;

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
    for (tag, number) in
        [(SELECTED, document.selected), (STEP, document.step), (MISTAKES, document.mistakes.bits())]
    {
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
    if let Some(Caption { title, text, question, explanation }) = &document.caption {
        part(CAPTION, &|out| {
            [title, text, question, explanation].iter().for_each(|text| put_bytes(out, text.as_bytes()));
        });
    }
    if let Some(question) = document.question {
        part(QUESTION, &|out| put(out, question as u32));
    }
    if let Some(set) = &document.puzzle {
        part(PUZZLE, &|out| puzzle::write(set, &document.cases[0], out));
    }
    if let Some(lesson) = &document.lesson {
        part(LESSON, &|out| write_lesson(lesson, out));
    }
}

fn write_lesson(lesson: &Lesson, out: &mut Vec<u8>) {
    put_bytes(out, lesson.title.as_bytes());
    put(out, lesson.current);
    for scene in &lesson.scenes {
        let mut content = vec![scene.game as u8];
        write(scene, &mut content);
        put_bytes(out, &content);
    }
}

pub fn read(game: GameId, reader: &mut Reader, is_scene: bool) -> Result<Document, Problem> {
    let count = reader.number()?;
    if !(1..=MAX_CASES as u32).contains(&count) {
        return Err(Problem::OutOfRange { item: Item::CaseCount, min: 1, max: MAX_CASES as i32 });
    }
    let cases = (0..count).map(|_| cases::read(game, reader)).collect::<Result<_, _>>()?;
    let mut document = Document::new(game, cases);
    while !reader.is_empty() {
        match reader.number()? {
            LESSON if is_scene => return Err(Problem::LinkDamaged),
            tag => reader.enclosed(|part| read_part(tag, part, &mut document))?,
        }
    }
    Ok(document)
}

fn read_part(tag: u32, part: &mut Reader, document: &mut Document) -> Result<(), Problem> {
    let last_case = document.cases.len() as u32 - 1;
    match tag {
        SELECTED => document.selected = part.within(0, last_case)?,
        LAUNCH => {
            document.launch = Some(Launch { at: part.point()?, direction: part.one_of(&Direction::ALL)? });
        }
        STEP => document.step = part.number()?,
        EXPECTED => {
            while !part.is_empty() {
                let first = document.expected.last().map_or(0, |last| last.case + 1);
                let case = part.within(first, last_case)?;
                document.expected.push(Expected { case, answer: part.number()? });
            }
        }
        CAPTION => {
            let (title, text) = (part.text()?, part.text()?);
            document.caption =
                Some(Caption { title, text, question: part.text()?, explanation: part.text()? });
        }
        QUESTION => document.question = Some(part.one_of(&Question::ALL)?),
        LESSON => document.lesson = Some(read_lesson(part)?),
        MISTAKES => document.mistakes = Mistakes::from_bits(part.number()?).ok_or(Problem::LinkNewer)?,
        PUZZLE => document.puzzle = Some(puzzle::read(&document.cases[0], part)?),
        FIRST_SKIPPABLE.. => {}
        _ => return Err(Problem::LinkNewer),
    }
    Ok(())
}

fn read_lesson(part: &mut Reader) -> Result<Lesson, Problem> {
    let mut lesson = Lesson { title: part.text()?, current: part.number()?, scenes: Vec::new() };
    while !part.is_empty() {
        part.spend(SCENE_COST)?;
        lesson.scenes.push(part.enclosed(|scene| read(scene.one_of(&GameId::ALL)?, scene, true))?);
    }
    if (lesson.current as usize) < lesson.scenes.len() { Ok(lesson) } else { Err(Problem::LinkDamaged) }
}
