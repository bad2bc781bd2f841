//! What happens to the ball in a step, in words.

use gridstep_core::traits::{StepDescription, StepFacts};
use gridstep_core::{Phrase, phrase};

use super::PinballEvent::{self, *};
use super::{Face, PinballCause};

pub fn describe(events: &[PinballEvent], facts: &StepFacts) -> StepDescription {
    let (StepFacts { entered, at, count, .. }, facing) = (facts, facts.facing.phrase());
    let moving = if let [Moved { direction }, ..] = events { direction.phrase() } else { facing.clone() };
    let (trace, sentence) = match events.last() {
        None => (
            None,
            phrase!(
                "The ball starts at {at}, heading *{facing}*.",
                "공이 {at}에서 *{facing}*으로 출발합니다.",
                facing
            ),
        ),
        Some(Moved { .. }) => (
            None,
            phrase!(
                "The ball rolls *{moving}* to the empty cell {at}.",
                "공이 *{moving}*으로 한 칸 이동해 {at}에 도착합니다.",
                moving
            ),
        ),
        Some(Bounced { face: Face::Slope, block, .. }) => (
            Some(format!("bounces {} off the slope of block {block}", facing.en)),
            phrase!(
                "Moving *{moving}*, the ball meets the slope of block {block} at {at} and turns *{facing}*: +1.",
                "*{moving}*으로 가던 공이 {at}에서 {block}번 블록의 경사면을 만나 *{facing}*으로 꺾입니다. +1",
                moving,
                facing
            ),
        ),
        Some(Bounced { face: Face::Flat, block, .. }) => (
            Some(format!("bounces {} off a flat side of block {block}", facing.en)),
            phrase!(
                "Moving *{moving}*, the ball hits a flat side of block {block} at {at} and bounces back *{facing}*: +1.",
                "*{moving}*으로 가던 공이 {at}에서 {block}번 블록의 평평한 면에 부딪혀 *{facing}*으로 되돌아갑니다. +1",
                moving,
                facing
            ),
        ),
        Some(Bounced { face: Face::Wall, .. }) => (
            Some(format!("bounces {} off the wall", facing.en)),
            phrase!(
                "Moving *{moving}*, the ball hits the wall and bounces back *{facing}*: +1.",
                "*{moving}*으로 가던 공이 벽에 부딪혀 *{facing}*으로 되돌아갑니다. +1",
                moving,
                facing
            ),
        ),
        Some(Teleported { wormhole }) => (
            Some(format!("takes wormhole {wormhole} to {at}")),
            phrase!(
                "The ball enters wormhole {wormhole} at {entered} and comes out at {at}, still moving *{facing}*.",
                "공이 {entered}의 {wormhole}번 웜홀로 들어가 {at}에서 그대로 *{facing}*으로 나옵니다.",
                facing
            ),
        ),
        Some(Ended { cause: PinballCause::BlackHole }) => (
            Some("falls into the black hole".into()),
            phrase!(
                "The ball falls into the black hole at {at}, so the game ends with a score of *{count}*.",
                "공이 {at}의 블랙홀에 빠져 *{count}점*으로 게임이 끝납니다."
            ),
        ),
        Some(Ended { cause: PinballCause::LaunchCell }) => (
            Some("is back on its launch cell".into()),
            phrase!(
                "The ball is back on its launch cell {at}, so the game ends with a score of *{count}*.",
                "공이 출발 칸 {at}에 돌아와 *{count}점*으로 게임이 끝납니다."
            ),
        ),
        // Only a mistaken game ends in these ways, and its steps are never described.
        Some(Ended { cause: PinballCause::Stopped | PinballCause::Loop }) => (None, Phrase::default()),
    };
    StepDescription { sentence, trace: trace.into_iter().collect() }
}
