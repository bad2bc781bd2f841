//! The mistakes that people make with Virus.

use gridstep_core::problem::prelude::*;

use super::{Rules, Walls, choices};

pub fn make(id: &str, rules: &mut Rules) {
    rules.choices = match id {
        // The virus of the first choice stays, so no later choice can have more safe cells.
        "board-not-restored" => |empty| choices(&empty[..3]),
        "fewer-walls" => choices_with_repeats,
        "misses-last-cell" => |empty| choices(&empty[..empty.len() - 1]),
        "skips-left-columns" => |empty| choices(empty).into_iter().filter(never_goes_left).collect(),
        _ => rules.choices,
    };
}

fn choices_with_repeats(empty: &[Point]) -> Vec<Walls> {
    let pairs = empty
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| empty[index..].iter().map(move |&other| [one, one, other]));
    pairs.chain(choices(empty)).collect()
}

fn never_goes_left(walls: &Walls) -> bool {
    walls.is_sorted_by_key(|at| at.column)
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "board-not-restored",
        ["Does not restore the board", "보드를 원래대로 돌려놓지 않음"],
        [
            "What is on the board when you start to try the second set of walls?",
            "두 번째 경우를 시작할 때 보드에는 무엇이 있나요?",
        ],
        [
            "The program prints the result for the first set of walls, as if the virus from that try stayed on the board. Spread the virus on a copy of the board. Copy each row too, because a copy of only the outer array still shares its rows.",
            "첫 번째 경우의 답만 나옵니다. 그때 퍼진 바이러스가 보드에 남아 있으면 이렇게 됩니다. 복사본에서 퍼뜨리되 행마다 복사하세요. 바깥 배열만 복사하면 행은 공유됩니다.",
        ],
    ),
    MistakeEntry::new(
        "fewer-walls",
        ["Builds fewer than three walls", "벽을 세 개보다 적게 세움"],
        ["Can two of your three walls be on the same cell?", "벽 세 개 중 둘이 같은 칸일 수 있나요?"],
        [
            "The program also counts boards with only one or two new walls, which leave more cells empty. All three walls must be built, on three different cells.",
            "벽을 한두 개만 세운 경우도 세어져서 빈칸이 더 많이 남습니다. 서로 다른 세 칸에 꼭 세 개를 세워야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "misses-last-cell",
        ["Never builds on the last empty cell", "마지막 빈칸에는 벽을 세우지 않음"],
        ["How far does the loop for the third wall go?", "세 번째 벽의 반복문은 어디까지 도나요?"],
        [
            "The loops stop one cell early, so the choices with the last empty cell are never tried. Check their upper bounds.",
            "반복문이 한 칸 일찍 끝나서 마지막 빈칸을 포함한 경우를 시도하지 않습니다. 반복문의 범위를 확인하세요.",
        ],
    ),
    MistakeEntry::new(
        "skips-left-columns",
        ["Skips the cells on the left in later rows", "아래 행의 왼쪽 칸을 건너뜀"],
        [
            "When your loop moves on to the next row, which column does it start from?",
            "다음 행은 몇 번째 열부터 보나요?",
        ],
        [
            "The search for the next wall starts at the previous wall’s column in every row. In the rows below, it must start at the first column.",
            "다음 벽을 찾을 때 모든 행을 이전 벽의 열부터 봅니다. 아래 행은 첫 열부터 봐야 합니다.",
        ],
    ),
];
