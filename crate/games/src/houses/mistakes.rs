//! The mistakes that people make with Houses.

use gridstep_core::problem::prelude::*;

use super::Rules;

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "sizes-unsorted" => rules.sort = |_| {},
        "sorted-as-text" => rules.sort = |groups| groups.sort_by_key(|group| group.len().to_string()),
        "loses-lone-house" => rules.smallest_group = 2,
        "lone-house-is-zero" => rules.size = |group| if group.len() == 1 { 0 } else { group.len() },
        "joins-diagonals" => {
            rules.neighbours = |at| {
                let corner = |side: Direction| at.neighbour(side).neighbour(side.turned(Side::Right));
                [at.neighbours(), Direction::ALL.map(corner)].concat()
            };
        }
        _ => {}
    }
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "sizes-unsorted",
        ["Does not sort the sizes", "크기를 정렬하지 않음"],
        ["In which order do you print the sizes?", "단지의 크기를 어떤 순서로 출력하나요?"],
        [
            "The sizes are printed in the order in which the groups were found. Sort them in ascending order before you print them.",
            "단지를 찾은 순서대로 크기를 출력합니다. 오름차순으로 정렬한 뒤 출력하세요.",
        ],
    ),
    MistakeEntry::new(
        "sorted-as-text",
        ["Sorts the sizes as text", "크기를 문자열로 정렬함"],
        ["Which comes first in your output, 10 or 2?", "10과 2 중 어느 것이 먼저 출력되나요?"],
        [
            "As text, 10 comes before 2. Sort the sizes while they are still numbers.",
            "문자열로 비교하면 10이 2보다 앞에 옵니다. 정수인 상태에서 정렬하세요.",
        ],
    ),
    MistakeEntry::new(
        "loses-lone-house",
        ["Misses a group with only one house", "집이 하나뿐인 단지를 빠뜨림"],
        ["What happens to a house with no house beside it?", "이웃한 집이 없는 집은 어떻게 처리되나요?"],
        [
            "A house without neighbours is left out of the output, but it is a group of size 1. Count the house that a search starts from.",
            "이웃이 없는 집이 출력에서 빠집니다. 이 집도 크기 1인 단지이므로 탐색을 시작한 집부터 세세요.",
        ],
    ),
    MistakeEntry::new(
        "lone-house-is-zero",
        ["Counts a group with one house as size 0", "집이 하나뿐인 단지의 크기를 0으로 셈"],
        ["When is the first house of a group counted?", "단지의 첫 집은 언제 세나요?"],
        [
            "The first house is counted only when a neighbour leads back to it, so a lone house gets 0. Mark and count it when it enters the queue.",
            "첫 집은 이웃에서 되돌아올 때만 세어져서, 혼자 있는 집은 0이 됩니다. 큐에 넣을 때 방문 표시를 하고 세세요.",
        ],
    ),
    MistakeEntry::new(
        "joins-diagonals",
        ["Joins houses that touch at a corner", "대각선의 집도 같은 단지로 봄"],
        ["How many neighbours does a cell have?", "한 칸의 이웃은 몇 칸인가요?"],
        [
            "The search goes in eight directions. Only houses that share a side belong together, so use four.",
            "여덟 방향으로 탐색하고 있습니다. 변을 맞댄 집만 이어지므로 네 방향만 보세요.",
        ],
    ),
];
