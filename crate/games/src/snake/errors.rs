//! What can be wrong with apples and turns.

use gridstep_core::error::Detail;
use gridstep_core::{InputError, Phrase, Point, phrase};

pub fn apple_off_board(size: u16) -> InputError {
    let phrase = phrase!(
        "this apple is off the board: rows and columns run from 1 to {size}{{found}}",
        "사과가 보드 밖에 있습니다. 행과 열은 1부터 {size}까지입니다."
    );
    InputError::of_rule("apple-off-board", vec![("size", Detail::Number(size.into()))], phrase)
}

pub fn apple_on_start() -> InputError {
    let phrase = Phrase::new(
        "an apple cannot be on (1, 1), where the snake starts",
        "뱀이 출발하는 (1, 1)에는 사과를 놓을 수 없습니다.",
    );
    InputError::of_rule("apple-on-start", Vec::new(), phrase)
}

pub fn apple_repeated(apple: Point) -> InputError {
    let phrase = phrase!("the apple at {apple} is repeated", "{apple}의 사과가 두 번 나옵니다.");
    InputError::of_rule("apple-repeated", vec![("apple", Detail::Cell(apple))], phrase)
}

pub fn turn_order(second: u32, previous: u32) -> InputError {
    let what = if second == previous { "is repeated".into() } else { format!("comes after {previous}") };
    let phrase = phrase!(
        "the turn time X = {second} {what}; times must be strictly increasing",
        "방향 전환 시각은 증가하는 순서여야 하는데, {previous}초 다음에 {second}초가 나옵니다."
    );
    InputError::of_rule(
        "turn-order",
        vec![("second", Detail::Number(second)), ("previous", Detail::Number(previous))],
        phrase,
    )
}

pub fn unknown_turn() -> InputError {
    let phrase = Phrase::new(
        "expected the turn letter L (left) or D (right){found}",
        "방향은 L(왼쪽) 또는 D(오른쪽)여야 합니다{found}.",
    );
    InputError::of_rule("unknown-turn", Vec::new(), phrase)
}
