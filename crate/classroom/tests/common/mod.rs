#![allow(dead_code, reason = "each test file uses some of these")]

#[path = "../../../games/tests/common/mod.rs"]
mod games;

pub use games::*;
use gridstep_classroom::Document;
use gridstep_classroom::document::{Course, Lesson};
use proptest::prelude::*;

pub fn any_document() -> impl Strategy<Value = Document> {
    any_input().prop_map(Document::from)
}

/// A lesson, open at its current scene.
pub fn opened(lesson: Lesson) -> Document {
    lesson.scenes[lesson.current as usize].clone().into_scene(Course::Own(lesson))
}
