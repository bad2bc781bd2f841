//! The mistakes that people make with Maze.

use gridstep_core::phrase;
use gridstep_core::problem::prelude::*;

use super::Rules;
use super::other_searches::OtherSearch;

const RIGHT: u8 = Direction::Right as u8;
const DOWN: u8 = Direction::Down as u8;
const LEFT: u8 = Direction::Left as u8;
const UP: u8 = Direction::Up as u8;

pub fn make(mistake: &MistakeEntry, rules: &mut Rules) {
    match mistake.id {
        "counts-moves" => rules.length = |distance| distance - 1,
        "marks-on-leaving" => rules.other_search = Some(OtherSearch::MarksOnLeaving),
        "depth-first" => rules.other_search = order_of(mistake).map(OtherSearch::DepthFirst),
        _ => {}
    }
}

fn order_of(mistake: &MistakeEntry) -> Option<[Direction; 4]> {
    Some(<[u8; 4]>::try_from(mistake.variant).ok()?.map(|index| Direction::ALL[usize::from(index)]))
}

pub fn name_order(mistake: &MistakeEntry) -> Option<Phrase> {
    let order: String = order_of(mistake)?.map(Direction::symbol).iter().collect();
    Some(phrase!("in the order {order}", "{order} 순서"))
}

/// The way that it finds depends on the order of the directions, so each usual order is a variant.
const fn depth_first(order: &'static [u8; 4]) -> MistakeEntry {
    MistakeEntry::new(
        "depth-first",
        ["Takes the first path that depth-first search finds", "DFS로 처음 찾은 길을 답으로 함"],
        ["Is the first path that your search finds always the shortest?", "처음 찾은 길이 항상 가장 짧은가요?"],
        [
            "Depth-first search follows one path as far as it goes, and that may be a detour. Use a queue, so that cells are visited in the order of their distance.",
            "DFS는 한 길을 끝까지 따라가므로 돌아가는 길을 먼저 찾을 수 있습니다. 큐를 써서 가까운 칸부터 방문하세요.",
        ],
    )
    .with_variant(order)
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "counts-moves",
        ["Counts moves, not cells", "칸 수가 아니라 이동 횟수를 셈"],
        ["What is the distance of the top left cell?", "왼쪽 위 칸의 거리는 얼마인가요?"],
        [
            "Every answer is 1 too small. The first and the last cell both count, so start the search with distance 1.",
            "답이 항상 1 작습니다. 양 끝 칸을 모두 세므로 거리 1에서 탐색을 시작하세요.",
        ],
    ),
    MistakeEntry::new(
        "marks-on-leaving",
        ["Visits the same cells again and again", "같은 칸을 여러 번 방문함"],
        ["How many times can the same cell be added to your queue?", "한 칸이 큐에 몇 번까지 들어갈 수 있나요?"],
        [
            "The answers are right, but a maze with much open space takes far too long. The usual cause is marking a cell when it leaves the queue: mark it when you add it instead. Trying every path by recursion has the same effect.",
            "답은 맞지만 벽이 적은 미로에서 너무 오래 걸립니다. 흔한 원인은 큐에서 꺼낼 때 방문 표시를 하는 것입니다. 큐에 넣을 때 표시하세요. 재귀로 모든 경로를 시도해도 같은 일이 생깁니다.",
        ],
    )
    .only_slow(),
    depth_first(&[RIGHT, DOWN, LEFT, UP]),
    depth_first(&[UP, DOWN, LEFT, RIGHT]),
    depth_first(&[UP, RIGHT, DOWN, LEFT]),
    depth_first(&[DOWN, UP, RIGHT, LEFT]),
    depth_first(&[DOWN, RIGHT, UP, LEFT]),
    depth_first(&[RIGHT, LEFT, DOWN, UP]),
    depth_first(&[LEFT, RIGHT, UP, DOWN]),
];
