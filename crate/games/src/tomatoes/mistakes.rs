//! The mistakes that people make with Tomatoes.

use gridstep_core::problem::prelude::*;

use super::Rules;

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "one-source" => rules.searches = |ripe| vec![ripe.into_iter().take(1).collect()],
        "sources-in-turn" => {
            rules.searches =
                |ripe| if ripe.is_empty() { vec![ripe] } else { ripe.chunks(1).map(Vec::from).collect() };
        }
        "swaps-sides" => rules.swaps_sides = true,
        "day-too-many" => rules.if_all_ripe = |days| days + 1,
        "misses-never" => rules.if_some_are_left = |days| days,
        _ => {}
    }
}

/// The same values in the same order, but broken into rows of the wrong length.
pub fn with_sides_swapped(input: &GridInput) -> GridInput {
    let (Size { rows, columns }, cells) = (input.size(), input.board.cells().collect::<Vec<_>>());
    GridInput { board: Grid::ringed(Size::new(columns, rows), &cells, OUTSIDE), ..input.clone() }
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "one-source",
        ["Starts from only one ripe tomato", "익은 토마토 하나에서만 시작함"],
        ["What is in your queue before the first day?", "첫날이 되기 전에 큐에는 무엇이 들어 있나요?"],
        [
            "Only the first ripe tomato goes into the queue. All of them ripen their neighbours from day 1, so put them all in.",
            "첫 번째 익은 토마토만 큐에 들어갑니다. 익은 토마토는 모두 첫날부터 이웃을 익히므로 전부 넣으세요.",
        ],
    ),
    MistakeEntry::new(
        "sources-in-turn",
        ["Searches from each ripe tomato in turn", "익은 토마토마다 따로 탐색함"],
        [
            "Does the second ripe tomato have to wait for the first?",
            "두 번째 익은 토마토가 첫 번째 탐색이 끝나기를 기다리지 않나요?",
        ],
        [
            "The first search ripens everything that it can reach, even tomatoes that are closer to another ripe tomato. Put all ripe tomatoes into one queue, and search once.",
            "첫 탐색이 다른 익은 토마토에 더 가까운 칸까지 모두 익혀 버립니다. 익은 토마토를 모두 한 큐에 넣고 한 번만 탐색하세요.",
        ],
    ),
    MistakeEntry::new(
        "swaps-sides",
        ["Swaps M and N", "M과 N을 바꿔 읽음"],
        [
            "Which of the first two numbers is the number of rows?",
            "첫 줄의 두 수 중 어느 것이 행의 수인가요?",
        ],
        [
            "The program reads the first number as the number of rows. In this problem the columns come first.",
            "첫 번째 수를 행의 수로 읽고 있습니다. 이 문제는 열의 수가 먼저 주어집니다.",
        ],
    ),
    MistakeEntry::new(
        "day-too-many",
        ["Counts one day too many", "날짜를 하루 더 셈"],
        [
            "What do you print if all tomatoes are ripe at the start?",
            "처음부터 모두 익어 있으면 무엇을 출력하나요?",
        ],
        [
            "The answer is 1 too large. The tomatoes that are ripe at the start count as day 0. Do not count the last pass of the loop, in which nothing ripens.",
            "답이 1 큽니다. 처음부터 익어 있는 토마토는 0일째이고, 아무것도 익지 않는 마지막 반복은 세지 않습니다.",
        ],
    ),
    MistakeEntry::new(
        "misses-never",
        ["Never prints -1", "-1을 출력하지 않음"],
        [
            "What if a tomato cannot be reached because empty cells surround it?",
            "빈칸에 막혀 닿지 않는 토마토가 있으면 어떻게 되나요?",
        ],
        [
            "The program prints the days even though some tomatoes are still unripe. After the search, check whether any unripe tomato is left.",
            "안 익은 토마토가 남았는데도 날짜를 출력합니다. 탐색이 끝난 뒤 0이 남아 있는지 확인하세요.",
        ],
    ),
];
