//! The mistakes that people make with Baby shark.

use gridstep_core::problem::prelude::*;

use super::{Rules, SHARK};

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "tie-by-direction" => rules.choose = |nearest| nearest.first().copied(),
        "start-stays-nine" => rules.start_becomes = SHARK,
        "blocked-by-own-size" => rules.can_pass = |fish, size| fish < size,
        "eats-own-size" => rules.can_eat = |fish, size| fish <= size,
        "count-not-reset" => rules.count_after_growing = |eaten| eaten,
        _ => {}
    }
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "tie-by-direction",
        ["Breaks a tie by the order in which it searches", "거리가 같을 때 먼저 찾은 물고기를 고름"],
        [
            "Is the first fish that your search finds always the topmost one?",
            "탐색에서 처음 찾은 물고기가 항상 가장 위에 있나요?",
        ],
        [
            "Searching up, left, right and down can reach a lower fish first, such as one to the lower left before one far to the right. Collect all fish at the shortest distance, and then compare their rows and columns.",
            "위, 왼쪽, 오른쪽, 아래 순서로 탐색해도 오른쪽 물고기보다 왼쪽 아래 물고기를 먼저 찾을 수 있습니다. 거리가 가장 짧은 물고기를 모두 모은 뒤 행과 열을 비교하세요.",
        ],
    ),
    MistakeEntry::new(
        "start-stays-nine",
        ["Leaves the 9 on the board", "시작 칸의 9를 지우지 않음"],
        [
            "What does the starting cell hold after the shark has left?",
            "상어가 떠난 뒤 시작 칸에는 무엇이 있나요?",
        ],
        [
            "The starting cell still holds 9, so it blocks the shark like a large fish. Set it to 0 when you read it.",
            "시작 칸에 9가 남아 큰 물고기처럼 길을 막습니다. 입력을 읽을 때 0으로 바꾸세요.",
        ],
    ),
    MistakeEntry::new(
        "blocked-by-own-size",
        ["Cannot pass a fish of its own size", "크기가 같은 물고기를 지나가지 못함"],
        [
            "Can a shark of size 2 swim through a fish of size 2?",
            "크기 2인 상어가 크기 2인 물고기의 칸을 지나갈 수 있나요?",
        ],
        [
            "The search enters only cells with smaller fish. The shark may pass a fish of its own size, though it may not eat it.",
            "더 작은 물고기가 있는 칸으로만 탐색합니다. 크기가 같은 물고기는 먹을 수는 없어도 지나갈 수 있습니다.",
        ],
    ),
    MistakeEntry::new(
        "eats-own-size",
        ["Eats a fish of its own size", "크기가 같은 물고기를 먹음"],
        ["Do you use the same test for passing and for eating?", "지나가는 조건과 먹는 조건이 같지 않나요?"],
        [
            "The shark eats every fish that it can pass. It may eat only those that are smaller than itself.",
            "지나갈 수 있는 물고기를 모두 먹고 있습니다. 자기보다 작은 물고기만 먹을 수 있습니다.",
        ],
    ),
    MistakeEntry::new(
        "count-not-reset",
        ["Does not reset its count of fish after growing", "커진 뒤 먹은 수를 초기화하지 않음"],
        [
            "How many fish does a shark of size 3 need to grow?",
            "크기 3인 상어가 커지려면 몇 마리를 먹어야 하나요?",
        ],
        [
            "The program keeps its count of eaten fish after the shark has grown, so every further fish makes it grow again. Set the count back to 0.",
            "커진 뒤에도 먹은 수가 이어져서 한 마리 먹을 때마다 또 커집니다. 커질 때 0으로 초기화하세요.",
        ],
    ),
];
