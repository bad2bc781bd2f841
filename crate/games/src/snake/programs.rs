//! Our own solutions, and the clues by which a student's source is recognised as Snake.

use gridstep_core::traits::{Following, Programs};

use super::Setup;

impl Programs for Setup {
    const PYTHON: &'static str = include_str!("listings/solution.py");
    const CPP: &'static str = include_str!("listings/solution.cpp");
    const JAVA: &'static str = include_str!("listings/Main.java");
    const LITERALS: &'static [&'static str] = &["\"d\"", "'d'", "\"l\"", "'l'"];
    const TITLES: &'static [&'static str] = &["snake", "뱀"];
    const IDENTIFYING_INPUTS: &'static [&'static str] = Self::CALIBRATION_INPUTS;
    const WORDS: &'static [&'static str] = &["snake", "apple", "뱀", "사과", "꼬리"];
}
