//! Our own solutions, and the clues by which a student's source is recognised as Snake.

use gridstep_core::traits::Programs;

use super::Setup;

impl Programs for Setup {
    const PYTHON: &'static str = include_str!("listings/solution.py");
    const CPP: &'static str = include_str!("listings/solution.cpp");
    const JAVA: &'static str = include_str!("listings/Main.java");
    const LITERALS: &'static [&'static str] = &["\"d\"", "'d'", "\"l\"", "'l'"];
    const WORDS: &'static [&'static str] = &["snake", "apple", "tail", "3190", "뱀", "사과", "꼬리"];
}
