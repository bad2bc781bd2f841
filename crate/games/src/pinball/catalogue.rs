//! The mistakes that people make with Pinball, in words.

use gridstep_core::traits::MistakeEntry;
use gridstep_core::{Direction, Phrase, phrase};

use super::Cell;

/// Each value is the position of that mistake in [`CATALOGUE`].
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
    IgnoresSquares,
    IgnoresWormhole10,
    TwinNeedsBoth,
    TwinByRowStays,
    TwinByRowTakesSecond,
    FarWallEnds,
    FarWallDrops,
    LaunchesAnywhere,
    LaunchesFromPieces,
    LaunchesFromBlackHoles,
    BestNotReset,
    WormholesNotCleared,
    ReadsPastBoard,
    OnlyRight,
    OnlyDown,
    OnlyLeft,
    OnlyUp,
    // Positions 33 to 96 hold the sixty wrong entries of the direction table and four orders of launches. The code
    // finds those by their variants, so they need no names here.
    TwinNeedsBothDrops = 97,
    AlwaysFirstEnd,
    AlwaysSecondEnd,
    RemembersStates,
    RemembersScores,
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "skips-wall-launch",
        ["Skips launches at the wall", "벽 쪽으로 발사하는 경우를 빠뜨림"],
        [
            "Do you try all four directions from a cell on the edge?",
            "가장자리 칸에서도 네 방향 모두 발사해 보나요?",
        ],
        [
            "The program leaves out launches that face the wall from an edge cell. Such a launch scores 1, which is the answer when nothing else scores. A program that tries the launch but loses that point gives the same answers.",
            "가장자리에서 벽을 향하는 발사를 건너뜁니다. 이런 발사는 1점이고, 다른 발사가 모두 0점이면 그 1점이 정답입니다. 발사는 하되 그 1점을 놓치는 코드도 같은 답을 냅니다.",
        ],
    ),
    MistakeEntry::new(
        "skips-edge-cell",
        ["Skips the edge cell after a wall", "벽에 부딪힌 뒤 가장자리 칸을 건너뜀"],
        [
            "Which cell does the ball enter right after the wall?",
            "벽에 부딪힌 직후 공은 어느 칸에 들어가나요?",
        ],
        [
            "When the ball comes back from the wall, the program puts it on the edge cell but ignores what is in that cell. A block or wormhole there must affect the ball again.",
            "벽에서 돌아온 공을 가장자리 칸에 놓기만 하고 그 칸은 처리하지 않습니다. 그 칸의 블록이나 웜홀도 다시 처리해야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "wall-no-score",
        ["Gives no points for hitting the wall", "벽에 부딪힌 점수를 더하지 않음"],
        ["How many points does a bounce off the wall score?", "벽에 부딪히면 몇 점인가요?"],
        [
            "The program turns the ball round at the wall but adds no point. The wall scores like any block.",
            "벽에서 방향은 바꾸지만 점수를 더하지 않습니다. 벽도 블록처럼 1점입니다.",
        ],
    ),
    MistakeEntry::new(
        "wormhole-scores",
        ["Gives points for wormholes", "웜홀에서도 점수를 더함"],
        [
            "For which cell values does your program add a point?",
            "점수를 더하는 조건에 어떤 값들이 걸리나요?",
        ],
        [
            "The program adds a point for a wormhole. Only blocks 1 to 5 and the wall score.",
            "웜홀을 지날 때도 점수를 더합니다. 점수는 1~5번 블록과 벽에서만 얻습니다.",
        ],
    ),
    MistakeEntry::new(
        "ignores-wormholes",
        ["Ignores wormholes", "웜홀을 처리하지 않음"],
        [
            "Does your program really move the ball when it enters a cell with 6 to 10?",
            "6~10에서 공의 위치가 실제로 바뀌나요?",
        ],
        [
            "The ball rolls through a wormhole as if it were empty. It should jump to the other cell with that number.",
            "공이 웜홀을 빈칸처럼 지나갑니다. 같은 번호의 다른 칸으로 이동해야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "half-teleport",
        ["Teleports only halfway", "웜홀 좌표를 갱신하다 덮어씀"],
        [
            "When you look up the ball’s new column, have you already changed its row?",
            "새 열을 구할 때 행이 이미 바뀌어 있지 않나요?",
        ],
        [
            "The program overwrites the row and then looks up the column with the new row. Read both from the old cell before changing either.",
            "행을 먼저 덮어쓴 뒤 바뀐 행으로 열을 찾습니다. 둘 다 원래 칸에서 읽은 다음에 바꿔야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "needs-start-direction",
        ["Ends only if the ball returns in its starting direction", "종료 조건에서 방향까지 비교함"],
        [
            "What does your program compare to decide that the game is over?",
            "종료 조건에서 무엇을 비교하나요?",
        ],
        [
            "The program ends the game only when the ball is back on its launch cell and moving in its starting direction. The game should end when the ball enters that cell from any side.",
            "출발 칸에 출발할 때의 방향으로 돌아와야만 종료합니다. 어느 방향에서든 출발 칸에 들어오면 끝입니다.",
        ],
    ),
    MistakeEntry::new(
        "ends-only-after-scoring",
        ["Does not end when the ball returns with 0 points", "0점으로 돌아오는 경우를 놓침"],
        [
            "Can the ball return to its launch cell without hitting anything?",
            "한 번도 부딪히지 않고 돌아올 수도 있나요?",
        ],
        [
            "The program accepts a return to the launch cell only if the score is above 0. Between two wormholes, the ball can return with 0 points, and then the loop never ends.",
            "점수가 0보다 클 때만 출발 칸에 돌아온 것으로 봅니다. 두 웜홀 사이에서는 0점으로 돌아오기 때문에 반복문이 끝나지 않습니다.",
        ],
    ),
    MistakeEntry::new(
        "black-hole-zeroes",
        ["Loses the score in a black hole", "블랙홀에 빠지면 점수를 버림"],
        ["What do you return when the ball meets -1?", "-1을 만나면 무엇을 반환하나요?"],
        [
            "The program throws the score away when the ball falls into a black hole. The game ends there, but the points count.",
            "블랙홀에 빠지면 점수를 버립니다. 게임은 끝나지만 그때까지의 점수는 인정됩니다.",
        ],
    ),
    MistakeEntry::new(
        "one-launch-per-run",
        ["Launches from only one cell in a line of empty cells", "연속된 빈칸 중 한 곳에서만 발사함"],
        ["Do neighbouring empty cells always score the same?", "인접한 빈칸의 점수는 언제나 같을까요?"],
        [
            "The program skips a launch whose next cell is empty. Launches in one row can score differently, because each one ends when the ball returns to its own launch cell.",
            "바로 앞이 빈칸이면 그 발사를 건너뜁니다. 발사마다 자기 출발 칸에서 끝나기 때문에 같은 줄에서도 점수가 다를 수 있습니다.",
        ],
    ),
    swapped(&[1, 2]),
    swapped(&[1, 3]),
    swapped(&[1, 4]),
    swapped(&[2, 3]),
    swapped(&[2, 4]),
    swapped(&[3, 4]),
    MistakeEntry::new(
        "ignores-squares",
        ["Rolls through square blocks", "5번 블록을 그냥 지나감"],
        ["What does your program do on a 5?", "5번 블록에서는 어떻게 처리하나요?"],
        [
            "The ball rolls through block 5 as if it were empty. A square sends the ball straight back and scores 1.",
            "공이 5번 블록을 빈칸처럼 지나갑니다. 정사각형 블록은 공을 반대 방향으로 돌려보내고 1점을 줍니다.",
        ],
    ),
    MistakeEntry::new(
        "ignores-wormhole-10",
        ["Leaves out wormhole 10", "10번 웜홀을 빠뜨림"],
        ["Check < and <= in the test for a wormhole.", "웜홀인지 검사하는 조건에서 <와 <=를 확인해 보세요."],
        [
            "The program treats only 6 to 9 as wormholes, so the ball rolls through 10. There are five pairs, 6 to 10.",
            "6~9만 웜홀로 처리해서 공이 10번을 그냥 지나갑니다. 웜홀은 6~10의 다섯 쌍입니다.",
        ],
    ),
    twin_needs_both(&[0]),
    twin_by_row(&[0]),
    twin_by_row(&[1]),
    far_wall(&[0]),
    far_wall(&[1]),
    anywhere(&[0]),
    anywhere(&[1]),
    anywhere(&[2]),
    MistakeEntry::new(
        "best-not-reset",
        ["Keeps the best score from the previous case", "이전 케이스의 최고 점수가 남아 있음"],
        ["Where do you reset your best score to 0?", "최댓값은 어디에서 0으로 초기화하나요?"],
        [
            "The program carries its best score into the next case, so an answer is never lower than an earlier one. Reset it for each case.",
            "최고 점수를 다음 케이스까지 가져가서 답이 앞의 답보다 작아지지 않습니다. 케이스마다 초기화하세요.",
        ],
    ),
    MistakeEntry::new(
        "wormholes-not-cleared",
        ["Keeps the wormholes from the previous case", "이전 케이스의 웜홀이 남아 있음"],
        [
            "What is in your list of wormholes when the second case begins?",
            "두 번째 케이스를 시작할 때 웜홀 목록에는 무엇이 들어 있나요?",
        ],
        [
            "The program never empties its list of wormholes, so the ball jumps to where that number was on an earlier board. Clear the list for each case.",
            "웜홀 목록을 비우지 않아서, 공이 이전 보드에서 그 번호가 있던 칸으로 이동합니다. 케이스마다 목록을 비우세요.",
        ],
    ),
    MistakeEntry::new(
        "reads-past-board",
        ["Reads array cells outside the board", "보드 밖의 배열 값을 읽음"],
        [
            "Which comes first: the test for a black hole, or for the wall?",
            "블랙홀 검사와 범위 검사 중 무엇을 먼저 하나요?",
        ],
        [
            "The program checks for a black hole before it checks the bounds. Just outside the board, the array still holds values from an earlier, larger case, and a black hole there ends the game. Check the bounds first.",
            "범위 검사보다 블랙홀 검사를 먼저 합니다. 보드 바로 바깥에는 더 컸던 이전 케이스의 값이 남아 있어서, 그 블랙홀 때문에 게임이 끝납니다. 범위 검사를 먼저 하세요.",
        ],
    ),
    one_way(&[RIGHT]),
    one_way(&[DOWN]),
    one_way(&[LEFT]),
    one_way(&[UP]),
    typo(&[1, RIGHT, RIGHT]),
    typo(&[1, RIGHT, DOWN]),
    typo(&[1, RIGHT, UP]),
    typo(&[1, DOWN, DOWN]),
    typo(&[1, DOWN, LEFT]),
    typo(&[1, DOWN, UP]),
    typo(&[1, LEFT, RIGHT]),
    typo(&[1, LEFT, DOWN]),
    typo(&[1, LEFT, LEFT]),
    typo(&[1, UP, RIGHT]),
    typo(&[1, UP, LEFT]),
    typo(&[1, UP, UP]),
    typo(&[2, RIGHT, RIGHT]),
    typo(&[2, RIGHT, DOWN]),
    typo(&[2, RIGHT, UP]),
    typo(&[2, DOWN, RIGHT]),
    typo(&[2, DOWN, DOWN]),
    typo(&[2, DOWN, LEFT]),
    typo(&[2, LEFT, RIGHT]),
    typo(&[2, LEFT, LEFT]),
    typo(&[2, LEFT, UP]),
    typo(&[2, UP, DOWN]),
    typo(&[2, UP, LEFT]),
    typo(&[2, UP, UP]),
    typo(&[3, RIGHT, RIGHT]),
    typo(&[3, RIGHT, LEFT]),
    typo(&[3, RIGHT, UP]),
    typo(&[3, DOWN, RIGHT]),
    typo(&[3, DOWN, DOWN]),
    typo(&[3, DOWN, LEFT]),
    typo(&[3, LEFT, DOWN]),
    typo(&[3, LEFT, LEFT]),
    typo(&[3, LEFT, UP]),
    typo(&[3, UP, RIGHT]),
    typo(&[3, UP, DOWN]),
    typo(&[3, UP, UP]),
    typo(&[4, RIGHT, RIGHT]),
    typo(&[4, RIGHT, DOWN]),
    typo(&[4, RIGHT, LEFT]),
    typo(&[4, DOWN, RIGHT]),
    typo(&[4, DOWN, DOWN]),
    typo(&[4, DOWN, UP]),
    typo(&[4, LEFT, DOWN]),
    typo(&[4, LEFT, LEFT]),
    typo(&[4, LEFT, UP]),
    typo(&[4, UP, RIGHT]),
    typo(&[4, UP, LEFT]),
    typo(&[4, UP, UP]),
    typo(&[5, RIGHT, RIGHT]),
    typo(&[5, RIGHT, DOWN]),
    typo(&[5, RIGHT, UP]),
    typo(&[5, DOWN, RIGHT]),
    typo(&[5, DOWN, DOWN]),
    typo(&[5, DOWN, LEFT]),
    typo(&[5, LEFT, DOWN]),
    typo(&[5, LEFT, LEFT]),
    typo(&[5, LEFT, UP]),
    typo(&[5, UP, RIGHT]),
    typo(&[5, UP, LEFT]),
    typo(&[5, UP, UP]),
    not_put_back(&[3, 1, 2, 0]),
    not_put_back(&[1, 3, 2, 0]),
    not_put_back(&[3, 0, 1, 2]),
    not_put_back(&[0, 1, 2, 3]),
    twin_needs_both(&[1]),
    one_way_wormholes(&[0]),
    one_way_wormholes(&[1]),
    remembers(&[0]),
    remembers(&[1]),
];

const RIGHT: u8 = Direction::Right as u8;
const DOWN: u8 = Direction::Down as u8;
const LEFT: u8 = Direction::Left as u8;
const UP: u8 = Direction::Up as u8;

/// The variant holds the numbers of the two triangles that are mixed up.
const fn swapped(variant: &'static [u8; 2]) -> MistakeEntry {
    MistakeEntry::new("swapped-triangles", ["Mixes up two triangles", "삼각형 블록 두 개를 바꿔 처리함"], ["Check your table against 1 ◣, 2 ◤, 3 ◥, 4 ◢.", "방향 테이블을 1 ◣, 2 ◤, 3 ◥, 4 ◢와 맞춰 보세요."], ["The program swaps two kinds of triangle, so the ball turns where it should bounce back, or turns the wrong way.", "두 삼각형을 서로 바꿔 처리해서, 되돌아가야 할 곳에서 꺾이거나 엉뚱한 쪽으로 꺾입니다."]).with_variant(variant)
}

/// When the program finds no other end, the ball stays where it is (variant 0) or the launch is dropped (1).
const fn twin_needs_both(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("twin-needs-both", ["Cannot find the other wormhole in the same row or column", "같은 행이나 열에 있는 짝 웜홀을 못 찾음"], ["Are two cells different only if both the row and the column differ, or is one of them enough?", "두 칸이 다르다는 것은 행과 열이 모두 다르다는 뜻인가요, 하나만 달라도 되나요?"], ["The program looks for the other end with r != r2 && c != c2, and finds none when the two share a row or a column. One difference is enough: use ||.", "짝을 r != r2 && c != c2로 찾아서, 두 웜홀이 같은 행이나 열에 있으면 찾지 못합니다. 하나만 달라도 다른 칸이므로 ||를 쓰세요."]).with_variant(variant)
}

/// When both ends are in one row, the ball stays where it is (variant 0) or comes out of the second end (1).
const fn twin_by_row(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("twin-by-row", ["Compares only the rows of a wormhole’s two ends", "웜홀의 두 칸을 행으로만 구별함"], ["What if both ends of a wormhole are in the same row?", "두 웜홀이 같은 행에 있으면 어떻게 되나요?"], ["The program compares only the row to tell which end the ball is on, so it goes wrong when both are in one row. Compare the column too.", "공이 어느 쪽 웜홀에 있는지를 행만 비교해서 판단하므로, 둘이 같은 행에 있으면 틀립니다. 열도 비교하세요."]).with_variant(variant)
}

/// The ball always comes out of the end that is read first (variant 0), or always out of the other (1).
const fn one_way_wormholes(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("one-way-wormholes", ["Uses a wormhole in only one direction", "웜홀이 한쪽 방향으로만 작동함"], ["Try each end of a wormhole in turn. Does the ball come out of the other?", "웜홀의 양쪽 칸에 공을 각각 넣어 보세요. 반대쪽 칸으로 나오나요?"], ["The ball always comes out of the same end, no matter which end it enters. Check how you decide which end it is on, and make sure that a second if statement does not send it back.", "어느 쪽으로 들어가든 같은 칸으로 나옵니다. 어느 쪽인지 검사하는 조건과, 이어지는 if 문이 공을 되돌리지 않는지 확인하세요."]).with_variant(variant)
}

/// At that wall the points so far count (variant 0) or are lost (1).
const fn far_wall(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("far-wall-ends", ["Stops at the bottom and right walls", "아래쪽과 오른쪽 벽에서 게임을 끝냄"], ["What happens when the ball reaches row or column N + 1? Do you treat that as a wall, like row or column 0?", "공이 N + 1번째 행이나 열에 가면 어떻게 되나요? 0번째처럼 벽으로 처리되나요?"], ["The program ends a launch when the ball reaches the bottom or right wall. All four walls send the ball back and score 1.", "공이 아래쪽이나 오른쪽 벽에 닿으면 그 발사를 끝내 버립니다. 네 벽 모두 공을 돌려보내고 1점을 줍니다."]).with_variant(variant)
}

/// The program launches from every cell (variant 0), from all but black holes (1), or from empty cells and black holes
/// (2).
const fn anywhere(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("launches-anywhere", ["Launches from cells that are not empty", "빈칸이 아닌 곳에서도 발사함"], ["Which cells may the ball start on? Do you reset its position before each launch?", "공은 어떤 칸에서 출발할 수 있나요? 발사할 때마다 공의 위치를 되돌리나요?"], ["The program also launches from blocks, wormholes or black holes, and such a launch can score more than any real one. Launch only from cells whose value is 0.", "블록, 웜홀, 블랙홀에서도 발사해서 실제로는 불가능한 점수가 나옵니다. 값이 0인 칸에서만 발사해야 합니다."]).with_variant(variant)
}

/// The variant is the only direction whose launches count.
const fn one_way(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("one-direction", ["Counts the score of only one direction", "한 방향의 점수만 반영함"], ["Is the best score updated inside the loop over directions, or after it?", "최댓값을 방향 반복문 안에서 갱신하나요, 밖에서 갱신하나요?"], ["Only one of a cell’s four launches, often the last, is compared with the best score. Compare after every launch.", "한 칸의 네 방향 중 하나만, 주로 마지막 방향만 최댓값에 반영됩니다. 발사할 때마다 비교하세요."]).with_variant(variant)
}

/// The variant holds a block, the direction in which the ball enters it, and the wrong direction in which it leaves.
const fn typo(variant: &'static [u8; 3]) -> MistakeEntry {
    MistakeEntry::new("table-typo", ["Has a wrong entry in its direction table", "방향 테이블의 값 하나가 틀림"], ["Check each block’s four entries against its picture.", "블록마다 네 방향의 값을 그림과 맞춰 보세요."], ["For one block and one direction, the program sends the ball the wrong way. A ball on such a path often never returns to its launch cell, so the loop never ends.", "한 블록의 한 방향에서 공을 엉뚱한 쪽으로 보냅니다. 그런 공은 출발 칸으로 돌아오지 못하고 무한 루프에 빠지기 쉽습니다."]).with_variant(variant)
}

/// The variant is the order of a cell's four launches. The directions are 0 to 3, clockwise from right.
const fn not_put_back(variant: &'static [u8; 4]) -> MistakeEntry {
    MistakeEntry::new("ball-not-put-back", ["Leaves the ball in the black hole", "블랙홀에 빠진 공을 되돌리지 않음"], ["Is the ball put on the launch cell inside the loop over directions, or before it?", "공을 출발 칸에 놓는 코드가 방향 반복문 안에 있나요, 밖에 있나요?"], ["The program sets the ball’s position only once for all four directions. If one launch ends in a black hole, the next launch starts from that black hole.", "한 칸의 네 방향에 위치를 한 번만 초기화합니다. 블랙홀에서 끝나면 다음 발사가 블랙홀에서 시작됩니다."]).with_variant(variant)
}

/// A launch stops where an earlier ball has been (variant 0), or has been with at least as high a score (1).
const fn remembers(variant: &'static [u8; 1]) -> MistakeEntry {
    MistakeEntry::new("remembers-launches", ["Stops at a cell that an earlier launch has visited", "이전 발사가 지나간 곳에서 멈춤"], ["If two balls pass the same cell in the same direction, do they always score the same from there on?", "같은 칸을 같은 방향으로 지나는 두 공은 그 뒤로 항상 같은 점수를 얻나요?"], ["The program shares one visited table of cells and directions between launches. But each ball stops on its own launch cell, so a later ball may go further. Simulate every launch to its end.", "칸과 방향별 방문 기록을 여러 발사에 걸쳐 씁니다. 공은 저마다 자기 출발 칸에서 끝나므로 나중의 공이 더 멀리 갈 수 있습니다. 발사마다 끝까지 진행하세요."]).with_variant(variant)
}

/// The block that the judge gives this number.
pub fn block(number: u8) -> Cell {
    Cell::BLOCKS[usize::from(number) - 1]
}

pub fn name_variant(entry: &MistakeEntry) -> Option<Phrase> {
    let arrow = |way: u8| Direction::ALL[usize::from(way)].symbol();
    Some(match (entry.id, entry.variant) {
        (_, &[one, other]) => phrase!("{one}, {other}", "{one}, {other}"),
        (_, &[number, moving, leaving]) => {
            let right = arrow(block(number).deflect(Direction::ALL[usize::from(moving)]) as u8);
            let (moving, leaving) = (arrow(moving), arrow(leaving));
            phrase!(
                "block {number} changes the direction {moving} to {leaving} instead of {right}",
                "{number}번 블록에서 {moving}으로 가던 공이 {right} 대신 {leaving}으로 감"
            )
        }
        (_, order @ [_, _, _, _]) => {
            let order: String = order.iter().map(|&way| arrow(way)).collect();
            phrase!("{order}", "{order}")
        }
        ("one-direction", &[way]) => {
            let way = arrow(way);
            phrase!("only {way}", "{way}만")
        }
        ("launches-anywhere", [0]) => Phrase::new("from any cell", "모든 칸에서"),
        ("launches-anywhere", [1]) => Phrase::new("from blocks and wormholes", "블록과 웜홀에서"),
        ("launches-anywhere", _) => Phrase::new("from black holes", "블랙홀에서"),
        ("twin-by-row" | "twin-needs-both", [0]) => Phrase::new("the ball does not jump", "이동하지 않음"),
        ("twin-by-row", _) => Phrase::new("always to the second end", "항상 두 번째 칸으로"),
        ("one-way-wormholes", [0]) => Phrase::new("always to the first end", "항상 첫 번째 칸으로"),
        ("one-way-wormholes", _) => Phrase::new("always to the second end", "항상 두 번째 칸으로"),
        ("remembers-launches", [0]) => Phrase::new("whatever its score", "점수와 상관없이"),
        ("remembers-launches", _) => Phrase::new("unless its score is higher", "점수가 더 높지 않으면"),
        (_, [0]) => Phrase::new("points kept", "점수는 유지"),
        (_, [1]) => Phrase::new("points lost", "점수도 버림"),
        _ => return None,
    })
}
