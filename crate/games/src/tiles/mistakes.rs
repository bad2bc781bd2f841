//! The mistakes that people make with 2048.

use gridstep_core::problem::prelude::*;

use super::Rules;

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "merges-twice" => rules.merging = merging_again,
        // Pairs are formed from the far end, so an odd run of equal tiles leaves its first one alone.
        "merges-from-wrong-end" => {
            rules.merging = |tiles| 2 - tiles.iter().take_while(|&&tile| tile == tiles[0]).count() % 2;
        }
        "board-not-copied" => rules.undo = |_, _| {},
        "four-moves" => rules.moves = 4,
        _ => {}
    }
}

/// A merged tile takes in the next one too, for as long as they are equal.
fn merging_again(tiles: &[i32]) -> usize {
    1 + tiles[1..].iter().zip(0..).take_while(|&(&tile, doublings)| tile == tiles[0] << doublings).count()
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "merges-twice",
        ["Merges a tile twice in one move", "한 번 밀 때 두 번 합침"],
        ["What does the row 2 2 4 become when it slides left?", "2 2 4를 왼쪽으로 밀면 어떻게 되나요?"],
        [
            "A tile that has just merged merges again, so 2 2 4 becomes 8 and not 4 4. After a merge, go on to the next cell.",
            "방금 합쳐진 블록이 또 합쳐져서 2 2 4가 4 4가 아니라 8이 됩니다. 합친 뒤에는 다음 칸으로 넘어가세요.",
        ],
    ),
    MistakeEntry::new(
        "merges-from-wrong-end",
        ["Merges from the wrong end", "반대쪽 끝부터 합침"],
        ["What does the row 2 2 2 become when it slides left?", "2 2 2를 왼쪽으로 밀면 어떻게 되나요?"],
        [
            "With three equal tiles in a row, the program merges the wrong two, so 2 2 2 becomes 2 4 and not 4 2. Start at the side that the tiles slide to.",
            "같은 블록 셋 중 먼 쪽의 둘이 합쳐져서 2 2 2가 4 2가 아니라 2 4가 됩니다. 미는 방향의 끝에서부터 합치세요.",
        ],
    ),
    MistakeEntry::new(
        "board-not-copied",
        ["Does not copy the board", "보드를 복사하지 않음"],
        ["Which board does the second direction start from?", "두 번째 방향은 어떤 보드에서 시작하나요?"],
        [
            "The program tries each direction on the board that the previous try left behind, so it makes far more than five moves. Make each move on a copy of the board, and copy every row.",
            "앞에서 민 결과에 이어서 밀기 때문에 다섯 번보다 훨씬 많이 밀게 됩니다. 행마다 복사한 보드에서 미세요.",
        ],
    ),
    MistakeEntry::new(
        "four-moves",
        ["Makes only four moves", "네 번만 이동함"],
        [
            "At what depth does your recursion start, and at what depth does it stop?",
            "재귀의 깊이는 몇에서 시작해 몇에서 멈추나요?",
        ],
        [
            "The search stops one move early, or does not look at the board after the fifth move.",
            "탐색이 한 번 일찍 끝나거나, 다섯 번째로 민 뒤의 보드를 확인하지 않습니다.",
        ],
    ),
];
