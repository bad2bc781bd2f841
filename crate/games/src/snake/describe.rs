//! What happens to the snake in a second, in words.

use gridstep_core::traits::{StepDescription, StepFacts};
use gridstep_core::{Phrase, phrase};

use super::SnakeCause;
use super::SnakeEvent::{self, *};

pub fn describe(events: &[SnakeEvent], facts: &StepFacts) -> StepDescription {
    let (StepFacts { step, entered, at, .. }, facing) = (facts, facts.facing.phrase());
    let [Moved { direction }, after_move @ ..] = events else {
        let sentence = phrase!(
            "The snake starts at {at}, one cell long, facing *{facing}*.",
            "길이 1인 뱀이 {at}에서 *{facing}*을 보고 출발합니다.",
            facing
        );
        return StepDescription { sentence, trace: Vec::new() };
    };
    let moving = direction.phrase();
    let (trace, sentence) = match after_move {
        [Ended { cause: SnakeCause::Wall }] => (
            "hits the wall",
            phrase!(
                "Moving {moving} from {at}, the head *hits the wall*, so the game ends in second *{step}*.",
                "{at}에서 {moving}으로 가던 머리가 *벽에 부딪혀* *{step}초*에 게임이 끝납니다.",
                moving
            ),
        ),
        [Ended { cause: SnakeCause::Body }] => (
            "hits its body",
            phrase!(
                "The head *hits the body* at {entered}, so the game ends in second *{step}*.",
                "머리가 {entered}에서 *몸에 부딪혀* *{step}초*에 게임이 끝납니다."
            ),
        ),
        [Ended { cause: SnakeCause::Tail }] => (
            "hits its tail, which has not moved yet",
            phrase!(
                "The head *hits the tail* at {entered} before the tail has moved, so the game ends in second *{step}*.",
                "머리가 {entered}에서 아직 비키지 않은 *꼬리에 부딪혀* *{step}초*에 게임이 끝납니다."
            ),
        ),
        _ => return describe_move(after_move, moving, facts),
    };
    StepDescription { sentence, trace: vec![trace.into()] }
}

/// A second that the snake survives: it eats or its tail follows, and then it may turn.
fn describe_move(after_move: &[SnakeEvent], moving: Phrase, facts: &StepFacts) -> StepDescription {
    let (StepFacts { step, at, .. }, facing) = (facts, facts.facing.phrase());
    // The Korean verb has one ending at the end of the sentence, and another before a turn.
    let (trace, tail, [final_ending, before_turn]) = if after_move.contains(&Ate) {
        let tail = Phrase::new("*eats the apple*, so the tail stays", "의 *사과를 먹고*, 꼬리는 그대로");
        ("eats the apple", tail, ["입니다", " 둔 채"])
    } else {
        ("frees its tail cell", Phrase::new("the tail follows", "에 닿고, 꼬리도 따라"), ["옵니다", "온 뒤"])
    };
    let mut trace = vec![trace.to_string()];
    let ending = if let Some(Turned { side, .. }) = after_move.last() {
        let side = side.phrase();
        trace.push(format!("turns {} to face {}", side.en, facing.en));
        phrase!(
            "; then it *turns {side}* to face {facing}",
            "{before_turn} *{side}으로 방향을 바꿔* {facing}을 봅니다",
            side,
            facing
        )
    } else {
        Phrase::new("", final_ending)
    };
    let sentence = phrase!(
        "Second {step}: the head moves {moving} to {at} and {tail}{ending}.",
        "{step}초: 머리가 {moving}으로 한 칸 가서 {at}{tail}{ending}.",
        moving,
        tail,
        ending
    );
    StepDescription { sentence, trace }
}
