//! The mistakes that people make with Break a wall.

use gridstep_core::problem::prelude::*;

use super::{BOTH_LAYERS, Rules};

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "one-visited-layer" => rules.visited_for = |_| BOTH_LAYERS,
        "fails-on-one-cell" => rules.may_finish = |state| state.distance > 1,
        "always-breaks" => rules.may_finish = |state| state.layer == 1,
        "never-breaks" => rules.may_break = 0,
        "breaks-many" => rules.may_break = BOTH_LAYERS,
        "counts-moves" => rules.length = |state| state.distance - 1,
        _ => {}
    }
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "one-visited-layer",
        ["Uses one visited array before and after breaking a wall", "방문 배열을 하나만 사용함"],
        [
            "Suppose a cell is first reached by breaking a wall. Can your search reach it again without breaking one?",
            "벽을 부수고 먼저 도착한 칸에, 부수지 않고 다시 도착할 수 있나요?",
        ],
        [
            "A path that has already broken a wall reaches a cell first. That blocks a later path, which could still break one. Record them separately, as visited[broken][r][c].",
            "벽을 이미 부순 경로가 먼저 도착하면, 아직 부술 수 있는 경로가 막힙니다. visited[broken][r][c]처럼 따로 기록하세요.",
        ],
    ),
    MistakeEntry::new(
        "fails-on-one-cell",
        ["Fails on a 1×1 board", "1×1 보드에서 틀림"],
        ["What if the start is already the goal?", "출발 칸이 곧 도착 칸이면 어떻게 되나요?"],
        [
            "The program tests for the goal only among a cell’s neighbours, so it never finds it on a 1×1 board. Test when a cell leaves the queue.",
            "도착 여부를 이웃 칸에서만 검사해서 1×1 보드에서는 도착하지 못합니다. 큐에서 꺼낼 때 검사하세요.", ], ).with_one_counterexample(),
    MistakeEntry::new(
        "always-breaks",
        ["Always breaks a wall", "벽을 반드시 부숨"],
        ["What do you print for a board without walls?", "벽이 하나도 없는 보드에서는 무엇을 출력하나요?"],
        [
            "The program counts only paths that have broken a wall. Breaking one is allowed but not required.",
            "벽을 부순 경로만 답으로 칩니다. 벽은 부숴도 되고 부수지 않아도 됩니다.",
        ],
    ),
    MistakeEntry::new(
        "never-breaks",
        ["Never breaks a wall", "벽을 부수지 않음"],
        ["Does your code for entering a wall ever run?", "벽을 만났을 때의 코드가 실제로 실행되나요?"],
        [
            "The search never enters a wall. Check whether you compare the character '1' with the number 1, and check the starting value of your “wall broken” flag.",
            "탐색이 벽으로 들어가는 일이 없습니다. '1'과 1을 비교하고 있지 않은지, 플래그의 초깃값이 맞는지 확인하세요.",
        ],
    ),
    MistakeEntry::new(
        "breaks-many",
        ["Breaks more than one wall", "벽을 여러 개 부숨"],
        ["What stops a path from breaking a second wall?", "두 번째 벽을 부수지 못하게 막는 조건이 있나요?"],
        [
            "A path that has already broken a wall breaks another. Enter a wall only while your “wall broken” flag is still 0.",
            "이미 벽을 부순 경로가 또 벽을 부숩니다. 플래그가 0일 때만 벽으로 들어가야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "counts-moves",
        ["Counts moves, not cells", "칸 수가 아니라 이동 횟수를 셈"],
        ["What is the distance of the starting cell?", "출발 칸의 거리는 얼마인가요?"],
        [
            "Every length is 1 too small. The first and the last cell both count, so the start has distance 1.",
            "거리가 항상 1 작습니다. 출발 칸과 도착 칸을 모두 세므로 출발 칸의 거리는 1입니다.",
        ],
    ),
];
