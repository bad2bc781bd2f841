//! A document as bytes: its cases, then any number of optional parts, each a tag, a length and content.

use gridstep_core::InputError;
use gridstep_core::bytes::{ByteReader, put, put_bytes, put_launch};
use gridstep_core::item::InputItem;
use gridstep_core::limits::MAX_CASES;
use gridstep_games::text::Expected;
use gridstep_games::view::Question;
use gridstep_games::{Case, GameId};

use super::{mistakes, puzzle};
use crate::Document;
use crate::document::{Activity, Caption, Course, Lesson, Puzzle, Simulation};

// These are the tags of the parts. A new field of a link gets a new tag here, and a line in `docs/links.md`.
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
const BUILT_IN_SCENE: u32 = 65;
const LESSON_FLAGS: u32 = 66;
const TRAIL: u32 = 67;
const SCENE_ID: u32 = 68;
const NAME: u32 = 69;

const IS_HOMEWORK: u32 = 1;
const HIDES_LISTING: u32 = 2;

/// This is twice the size of the recorded path of the longest game within the judges' limits.
const MAX_TRAIL_BYTES: usize = 400_000;

/// Each scene counts as this many values against the limit, so that a link cannot hold millions of scenes.
const SCENE_COST: usize = 10_000;

pub fn write(document: &Document, out: &mut Vec<u8>) {
    put(out, document.cases.len() as u32);
    for case in &document.cases {
        case.write_bytes(out);
    }
    let mut part = |tag: u32, fill: &dyn Fn(&mut Vec<u8>)| {
        let mut content = Vec::new();
        fill(&mut content);
        if !content.is_empty() {
            put(out, tag);
            put_bytes(out, &content);
        }
    };
    let (simulation, puzzle) = match document.activity.task() {
        Activity::Simulating(simulation) => (Some(simulation), None),
        Activity::Trying(puzzle) => (None, Some(puzzle)),
        Activity::Scene { .. } => (None, None),
    };
    for (tag, number) in [(SELECTED, document.selected), (STEP, document.step)] {
        if number > 0 {
            part(tag, &|out| put(out, number));
        }
    }
    if let Some(simulation) = simulation.filter(|simulation| !simulation.mistakes.is_empty()) {
        part(MISTAKES, &|out| mistakes::write(document.game, &simulation.mistakes, out));
    }
    let fingerprint =
        || document.cases.get(..=document.selected as usize).map(Case::fingerprint).unwrap_or_default();
    if let Some(simulation) = simulation
        .filter(|simulation| !simulation.trail.is_empty() && simulation.trail.starts_with(&fingerprint()))
    {
        part(TRAIL, &|out| out.extend(&simulation.trail));
    }
    if let Some(launch) = document.launch {
        part(LAUNCH, &|out| put_launch(out, launch));
    }
    part(EXPECTED, &|out| {
        for expected in &document.expected {
            put(out, expected.case);
            put(out, expected.answer as u32);
        }
    });
    if let Some(Caption { title, text, question, explanation }) = &document.caption {
        part(CAPTION, &|out| {
            [title, text, question, explanation].iter().for_each(|text| put_bytes(out, text.as_bytes()));
        });
    }
    if let Some(name) = &document.name {
        part(NAME, &|out| put_bytes(out, name.as_bytes()));
    }
    if let Some(id) = document.scene_id {
        part(SCENE_ID, &|out| put(out, id));
    }
    if let Some(question) = simulation.and_then(|simulation| simulation.question) {
        part(QUESTION, &|out| put(out, question as u32));
    }
    if let Some(puzzle) = puzzle {
        part(PUZZLE, &|out| puzzle::write(puzzle, &document.cases[0], out));
    }
    match &document.activity {
        Activity::Scene { course: Course::Own(lesson), .. } => {
            part(LESSON, &|out| write_lesson(lesson, out));
            let flags =
                u32::from(lesson.is_homework) * IS_HOMEWORK + u32::from(lesson.hides_listing) * HIDES_LISTING;
            if flags > 0 {
                part(LESSON_FLAGS, &|out| put(out, flags));
            }
        }
        Activity::Scene { course: Course::BuiltIn(scene), .. } => {
            part(BUILT_IN_SCENE, &|out| put(out, *scene));
        }
        _ => {}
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

pub fn read(game: GameId, reader: &mut ByteReader, is_scene: bool) -> Result<Document, InputError> {
    let count = reader.number()?;
    if !(1..=MAX_CASES as u32).contains(&count) {
        return Err(InputError::OutOfRange { item: InputItem::CASE_COUNT, min: 1, max: MAX_CASES as i32 });
    }
    let cases = (0..count).map(|_| Case::read_bytes(game, reader)).collect::<Result<_, _>>()?;
    let (mut document, mut activity) = (Document::new(game, cases), ActivityParts::default());
    while !reader.is_empty() {
        match reader.number()? {
            LESSON | BUILT_IN_SCENE if is_scene => return Err(InputError::LinkDamaged),
            tag => reader.enclosed(|part| read_part(tag, part, &mut document, &mut activity))?,
        }
    }
    if let Some(Course::Own(lesson)) = &mut activity.course {
        lesson.is_homework = activity.lesson_flags & IS_HOMEWORK != 0;
        lesson.hides_listing = activity.lesson_flags & HIDES_LISTING != 0;
    }
    document.activity = activity.puzzle.map_or(Activity::Simulating(activity.simulation), Activity::Trying);
    Ok(match activity.course {
        Some(course) => document.into_scene(course),
        None => document,
    })
}

/// The parts that make up the activity, which may come in any order.
#[derive(Default)]
struct ActivityParts {
    simulation: Simulation,
    puzzle: Option<Puzzle>,
    course: Option<Course>,
    lesson_flags: u32,
}

fn read_part(
    tag: u32,
    part: &mut ByteReader,
    document: &mut Document,
    activity: &mut ActivityParts,
) -> Result<(), InputError> {
    let last_case = document.cases.len() as u32 - 1;
    match tag {
        SELECTED => document.selected = part.within(0, last_case)?,
        LAUNCH => document.launch = Some(part.launch()?),
        STEP => document.step = part.number()?,
        EXPECTED => {
            while !part.is_empty() {
                let first = document.expected.last().map_or(0, |last| last.case + 1);
                let case = part.within(first, last_case)?;
                // A negative answer is stored as its two's complement.
                let (stored, is_signed) = (part.number()?, document.game.has_negative_answers());
                let answer = if is_signed { (stored as i32).into() } else { stored.into() };
                document.expected.push(Expected { case, answer });
            }
        }
        CAPTION => {
            let (title, text) = (part.text()?, part.text()?);
            document.caption =
                Some(Caption { title, text, question: part.text()?, explanation: part.text()? });
        }
        NAME => document.name = Some(part.text()?),
        SCENE_ID => document.scene_id = Some(part.number()?),
        QUESTION => activity.simulation.question = Some(part.one_of(&Question::ALL)?),
        LESSON => activity.course = Some(Course::Own(read_lesson(part)?)),
        BUILT_IN_SCENE => activity.course = Some(Course::BuiltIn(part.number()?)),
        LESSON_FLAGS => activity.lesson_flags = part.number()?,
        MISTAKES => activity.simulation.mistakes = mistakes::read(document.game, part)?,
        TRAIL => {
            while !part.is_empty() && activity.simulation.trail.len() < MAX_TRAIL_BYTES {
                activity.simulation.trail.push(part.byte()?);
            }
        }
        PUZZLE => activity.puzzle = Some(puzzle::read(&document.cases[0], part)?),
        FIRST_SKIPPABLE.. => {}
        _ => return Err(InputError::LinkNewer),
    }
    Ok(())
}

fn read_lesson(part: &mut ByteReader) -> Result<Lesson, InputError> {
    let mut lesson = Lesson { title: part.text()?, current: part.number()?, ..Lesson::default() };
    while !part.is_empty() {
        part.reserve_values(SCENE_COST)?;
        lesson.scenes.push(part.enclosed(|scene| read(scene.one_of(&GameId::ALL)?, scene, true))?);
    }
    if (lesson.current as usize) < lesson.scenes.len() { Ok(lesson) } else { Err(InputError::LinkDamaged) }
}
