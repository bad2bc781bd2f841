//! The mistakes that people make with Pinball, in words.

use crate::Phrase;
use crate::traits::Entry;

/// In the order of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    SkipsWallLaunch,
    SkipsEdgeCell,
    WallNoScore,
    WormholeScores,
    IgnoresWormholes,
    HalfTeleport,
    NeedsStartDirection,
    EndsOnlyAfterScoring,
    BlackHoleZeroes,
    OneLaunchPerRun,
    Swapped1And2,
    Swapped1And3,
    Swapped1And4,
    Swapped2And3,
    Swapped2And4,
    Swapped3And4,
}

pub const CATALOGUE: &[Entry] = &[
    Entry {
        id: "skips-wall-launch",
        variant: &[],
        title: Phrase::new("Skips launches at the wall", "벽 쪽으로 발사하는 경우를 빠뜨림"),
        hint: Phrase::new(
            "Do you try all four directions from a cell on the edge?",
            "가장자리 칸에서도 네 방향 모두 발사해 보나요?",
        ),
        explanation: Phrase::new(
            "The program leaves out launches that face the wall from an edge cell. Such a launch scores 1, which is the answer when nothing else scores.",
            "가장자리에서 벽을 향하는 발사를 건너뜁니다. 이런 발사는 1점이고, 다른 발사가 모두 0점이면 그 1점이 정답입니다.",
        ),
    },
    Entry {
        id: "skips-edge-cell",
        variant: &[],
        title: Phrase::new("Skips the edge cell after a wall", "벽에 부딪힌 뒤 가장자리 칸을 건너뜀"),
        hint: Phrase::new(
            "Which cell does the ball enter right after the wall?",
            "벽에 부딪힌 직후 공은 어느 칸에 들어가나요?",
        ),
        explanation: Phrase::new(
            "Coming back from the wall, the program puts the ball on the edge cell without applying it. A block or wormhole there must act again.",
            "벽에서 돌아온 공을 가장자리 칸에 놓기만 하고 그 칸은 처리하지 않습니다. 그 칸의 블록이나 웜홀도 다시 처리해야 합니다.",
        ),
    },
    Entry {
        id: "wall-no-score",
        variant: &[],
        title: Phrase::new("Scores nothing for walls", "벽에 부딪힌 점수를 더하지 않음"),
        hint: Phrase::new("What is a bounce off the wall worth?", "벽에 부딪히면 몇 점인가요?"),
        explanation: Phrase::new(
            "The program turns the ball round at the wall but adds no point. The wall scores like any block.",
            "벽에서 방향은 바꾸지만 점수를 더하지 않습니다. 벽도 블록처럼 1점입니다.",
        ),
    },
    Entry {
        id: "wormhole-scores",
        variant: &[],
        title: Phrase::new("Scores for wormholes", "웜홀에서도 점수를 더함"),
        hint: Phrase::new("Which values count as a bounce?", "점수를 더하는 조건에 어떤 값들이 걸리나요?"),
        explanation: Phrase::new(
            "The program adds a point for a wormhole. Only blocks 1 to 5 and the wall score.",
            "웜홀을 지날 때도 점수를 더합니다. 점수는 1~5번 블록과 벽에서만 얻습니다.",
        ),
    },
    Entry {
        id: "ignores-wormholes",
        variant: &[],
        title: Phrase::new("Ignores wormholes", "웜홀을 처리하지 않음"),
        hint: Phrase::new(
            "Does the ball ever really change its place on 6 to 10?",
            "6~10에서 공의 위치가 실제로 바뀌나요?",
        ),
        explanation: Phrase::new(
            "The ball rolls through a wormhole as if it were empty. It should jump to the other cell with that number.",
            "공이 웜홀을 빈칸처럼 지나갑니다. 같은 번호의 다른 칸으로 이동해야 합니다.",
        ),
    },
    Entry {
        id: "half-teleport",
        variant: &[],
        title: Phrase::new("Teleports only halfway", "웜홀 좌표를 갱신하다 덮어씀"),
        hint: Phrase::new(
            "Is the row still the old one when you look up the column?",
            "새 열을 구할 때 행이 이미 바뀌어 있지 않나요?",
        ),
        explanation: Phrase::new(
            "The program overwrites the row and then looks up the column with the new row. Read both from the old cell before changing either.",
            "행을 먼저 덮어쓴 뒤 바뀐 행으로 열을 찾습니다. 둘 다 원래 칸에서 읽은 다음에 바꿔야 합니다.",
        ),
    },
    Entry {
        id: "needs-start-direction",
        variant: &[],
        title: Phrase::new("Waits for the launch direction", "종료 조건에서 방향까지 비교함"),
        hint: Phrase::new(
            "What exactly must be the same for the game to end?",
            "종료 조건에서 무엇을 비교하나요?",
        ),
        explanation: Phrase::new(
            "The program ends the game only when the ball is home and moving as it was launched. Entering the launch cell from any side ends it.",
            "출발 칸에 출발할 때의 방향으로 돌아와야만 종료합니다. 어느 방향에서든 출발 칸에 들어오면 끝입니다.",
        ),
    },
    Entry {
        id: "ends-only-after-scoring",
        variant: &[],
        title: Phrase::new("Misses a return with no score", "0점으로 돌아오는 경우를 놓침"),
        hint: Phrase::new(
            "Can the ball come home without hitting anything?",
            "한 번도 부딪히지 않고 돌아올 수도 있나요?",
        ),
        explanation: Phrase::new(
            "The program uses a score above 0 to tell a return from the start. Between two wormholes the ball comes home with 0, and the loop never ends.",
            "점수가 0보다 큰지로 출발과 복귀를 구별합니다. 두 웜홀 사이에서는 0점으로 돌아오기 때문에 반복문이 끝나지 않습니다.",
        ),
    },
    Entry {
        id: "black-hole-zeroes",
        variant: &[],
        title: Phrase::new("Loses the score in a black hole", "블랙홀에 빠지면 점수를 버림"),
        hint: Phrase::new("What do you return when the ball meets -1?", "-1을 만나면 무엇을 반환하나요?"),
        explanation: Phrase::new(
            "The program throws the score away when the ball falls into a black hole. The game ends there, but the points count.",
            "블랙홀에 빠지면 점수를 버립니다. 게임은 끝나지만 그때까지의 점수는 인정됩니다.",
        ),
    },
    Entry {
        id: "one-launch-per-run",
        variant: &[],
        title: Phrase::new("Tries one launch per empty run", "연속된 빈칸 중 한 곳에서만 발사함"),
        hint: Phrase::new(
            "Do neighbouring empty cells always score the same?",
            "인접한 빈칸의 점수는 언제나 같을까요?",
        ),
        explanation: Phrase::new(
            "The program skips a launch whose next cell is empty. Launches in one row can score differently, because each ends on its own cell.",
            "바로 앞이 빈칸이면 그 발사를 건너뜁니다. 발사마다 자기 출발 칸에서 끝나기 때문에 같은 줄에서도 점수가 다를 수 있습니다.",
        ),
    },
    swapped(&[1, 2]),
    swapped(&[1, 3]),
    swapped(&[1, 4]),
    swapped(&[2, 3]),
    swapped(&[2, 4]),
    swapped(&[3, 4]),
];

/// The two triangles with these numbers are mixed up.
const fn swapped(variant: &'static [u8; 2]) -> Entry {
    Entry {
        id: "swapped-triangles",
        variant,
        title: Phrase::new("Mixes up two triangles", "삼각형 블록 두 개를 바꿔 처리함"),
        hint: Phrase::new(
            "Check your table against 1 ◣, 2 ◤, 3 ◥, 4 ◢.",
            "방향 테이블을 1 ◣, 2 ◤, 3 ◥, 4 ◢와 맞춰 보세요.",
        ),
        explanation: Phrase::new(
            "The program treats two triangles as each other, so the ball is turned where it should bounce back, or turned the wrong way.",
            "두 삼각형을 서로 바꿔 처리해서, 되돌아가야 할 곳에서 꺾이거나 엉뚱한 쪽으로 꺾입니다.",
        ),
    }
}
