//! Our own solutions, and the clues by which a student's source is recognised as Pinball.

use gridstep_core::traits::{Following, Programs};

use super::Layout;

impl Programs for Layout {
    const PYTHON: &'static str = include_str!("listings/solution.py");
    const CPP: &'static str = include_str!("listings/solution.cpp");
    const JAVA: &'static str = include_str!("listings/Solution.java");
    const LITERALS: &'static [&'static str] = &["\"#", "'#"];
    const TITLES: &'static [&'static str] = &["pinball", "핀볼"];
    const IDENTIFYING_INPUTS: &'static [&'static str] = Self::CALIBRATION_INPUTS;
    const WORDS: &'static [&'static str] =
        &["pinball", "wormhole", "warmhole", "blackhole", "핀볼", "웜홀", "블랙홀"];
}
