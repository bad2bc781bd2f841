//! How programs for Snake are followed.

use gridstep_core::play::Frame;
use gridstep_core::traits::{Following, Stride};
use gridstep_core::{Phrase, Point, phrase};

use super::SnakeEvent::*;
use super::{Setup, SnakeCause, SnakeEvent};

impl Following for Setup {
    /// An early apple keeps the tail from being taken for the head. One game ends in the body; its apples are out
    /// of order, or laying them would look like a path.
    const GAUGES: &'static [&'static str] = &[
        "7/2/1 2/4 5/6/4 D/8 D/10 D/12 L/13 L/16 L",
        "8/6/3 3/1 4/3 4/1 2/2 4/1 3/4/3 D/5 D/6 D/20 L",
        "6/1/1 3/4/2 D/4 L/6 L/7 L",
    ];
    const STEP: Phrase = Phrase::new("Second", "초");

    /// A program may test for the crash without looking at the cell.
    fn stride(events: &[SnakeEvent]) -> Stride {
        Stride { is_optional: matches!(events.last(), Some(Ended { .. })), reverses: false }
    }

    fn sentence(events: &[SnakeEvent], frame: Frame, cell: &dyn Fn(Point) -> String) -> Phrase {
        let at = cell(frame.entered);
        let obstacle = match events {
            [.., Ended { cause: SnakeCause::Wall }] => Phrase::new("the wall", "벽"),
            [.., Ended { cause: SnakeCause::Tail }] => Phrase::new("the tail", "꼬리"),
            [.., Ended { .. }] => Phrase::new("the body", "몸"),
            [_, Ate, ..] => {
                return phrase!(
                    "The head moves to {at} and eats the apple.",
                    "머리는 {at} 칸으로 가서 사과를 먹습니다."
                );
            }
            _ => {
                return phrase!(
                    "The head moves to {at}, which is free.",
                    "머리는 비어 있는 {at} 칸으로 갑니다."
                );
            }
        };
        phrase!(
            "The head runs into {obstacle} at {at} and the game ends.",
            "머리가 {at}의 {obstacle}에 부딪혀 게임이 끝납니다.",
            obstacle
        )
    }

    fn lead(events: &[SnakeEvent], _frame: Frame, _cell: &dyn Fn(Point) -> String) -> Option<Phrase> {
        let Some(Turned { side, .. }) = events.last() else { return None };
        let letter = side.letter();
        Some(phrase!("After the turn {letter}", "{letter} 방향 전환 뒤"))
    }
}
