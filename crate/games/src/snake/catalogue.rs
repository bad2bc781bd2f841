//! The mistakes that people make with Snake, in words.

use gridstep_core::traits::{MistakeEntry, Preset};
use gridstep_core::{Phrase, phrase};

/// Each value is the position of that mistake in [`CATALOGUE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    TailFirst,
    AppleStays,
    ZeroBasedApples,
    SwappedApples,
    EarlyTurn,
    IntervalTurns,
    StopsAtLastTurn,
    NoBodyCheck,
    LastRowIsWall,
    SwappedTurns,
    RightWrap,
    LeftWrap,
    TurnKills,
    GivesUpAt30,
    StartNotMarked,
    TimeOneShort,
    LateTurn,
    TailStays,
    UntestedLastRun,
    StartsAhead,
    NeverTurns,
    FirstTurnOnly,
    AlwaysRight,
    FirstTurnKills,
    TimeOneLong,
    // Positions 25 to 28 hold four wrong orders of the directions. The code finds those by their variants.
    StaysOnApple = 29,
    LastRunCutShort,
    StartsDown,
}

/// The mistakes of a solution that was published in a blog post.
pub const WRITE_UP: &Preset = &Preset {
    mistakes: &[
        Mistake::AppleStays as u16,
        Mistake::ZeroBasedApples as u16,
        Mistake::NoBodyCheck as u16,
        Mistake::RightWrap as u16,
        Mistake::TurnKills as u16,
        Mistake::GivesUpAt30 as u16,
    ],
    about: Phrase::new(
        "This program has six mistakes at once, but it still passes the sample tests.",
        "실수가 여섯 가지인데도 예제는 모두 통과합니다.",
    ),
};

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "tail-first",
        ["Frees the tail too early", "충돌 검사 전에 꼬리를 지움"],
        [
            "Which does your program do first: check for a collision, or move the tail?",
            "충돌 검사와 꼬리 이동 중 무엇을 먼저 하나요?",
        ],
        [
            "The program removes the tail before it checks for a collision, so the head can enter the tail's cell. By the rules, the tail is still there when the head arrives. Check for a collision first.",
            "충돌을 검사하기 전에 꼬리를 지워서, 머리가 꼬리 칸에 들어가도 살아남습니다. 머리가 도착할 때 꼬리는 아직 그 자리에 있으니 검사를 먼저 해야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "apple-stays",
        ["Does not remove an eaten apple", "먹은 사과를 지우지 않음"],
        ["What is in a cell after its apple has been eaten?", "사과를 먹은 뒤 그 칸에는 무엇이 남아 있나요?"],
        [
            "The program never takes an eaten apple off the board, so the snake grows again each time it returns to that cell.",
            "먹은 사과를 보드에서 지우지 않아서, 그 칸을 다시 지날 때마다 뱀이 또 길어집니다.",
        ],
    ),
    MistakeEntry::new(
        "zero-based-apples",
        ["Counts apples from 0", "사과 좌표에서 1을 빼지 않음"],
        [
            "The input counts rows and columns from 1. Does your array?",
            "입력의 행과 열은 1부터 시작합니다. 배열 인덱스도 그런가요?",
        ],
        [
            "The program starts the snake on index 0 but stores apples without subtracting 1, so each apple lands one row down and one column right.",
            "뱀은 인덱스 0에서 출발시키면서 사과 좌표에서는 1을 빼지 않아, 모든 사과가 한 칸 아래, 한 칸 오른쪽에 놓입니다.",
        ],
    ),
    MistakeEntry::new(
        "swapped-apples",
        ["Swaps row and column", "행과 열을 바꿔 읽음"],
        ["Which of an apple's two numbers comes first?", "사과의 두 숫자 중 무엇이 먼저인가요?"],
        [
            "The program reads an apple as column, then row. The input gives the row first, so the apples end up mirrored.",
            "사과를 열, 행 순서로 읽습니다. 입력은 행이 먼저라서 사과가 대각선 대칭 위치에 놓입니다.",
        ],
    ),
    MistakeEntry::new(
        "early-turn",
        ["Turns a second early", "방향 전환을 1초 일찍 함"],
        [
            "Does the turn at X come before or after the move of second X?",
            "X초의 방향 전환은 X초의 이동 전인가요, 후인가요?",
        ],
        [
            "The program turns before the move of second X. The snake should move first and turn when that second is over.",
            "X초의 이동을 하기 전에 방향을 바꿉니다. 먼저 이동하고, 그 초가 끝난 뒤에 바꿔야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "interval-turns",
        ["Counts turn times from the previous turn", "X를 시간 간격으로 처리함"],
        [
            "Is X counted from the start of the game, or from the previous turn?",
            "X는 언제부터 잰 시간인가요?",
        ],
        [
            "The program treats X as the time since the previous turn. But X counts from the start of the game, so every turn after the first comes too late.",
            "X를 직전 방향 전환부터의 간격으로 봅니다. X는 게임 시작부터 잰 시각이라서, 두 번째 방향 전환부터 모두 늦어집니다.",
        ],
    ),
    MistakeEntry::new(
        "stops-at-last-turn",
        ["Stops at the last turn", "마지막 방향 전환에서 종료함"],
        ["What happens when the list of turns runs out?", "방향 전환 목록이 끝나면 어떻게 되나요?"],
        [
            "The program ends the game with the last turn. The snake should go straight on until it crashes.",
            "마지막 방향 전환과 함께 게임을 끝냅니다. 뱀은 부딪힐 때까지 계속 직진해야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "no-body-check",
        ["Does not check for hitting its own body", "몸 충돌을 검사하지 않음"],
        ["What can the snake crash into, apart from the wall?", "뱀이 벽 말고 또 무엇에 부딪힐 수 있나요?"],
        [
            "The program does not notice when the head enters the snake's own body, so the snake passes through itself. A snake that never grows gives the same answers.",
            "머리가 자기 몸에 들어가는지 검사하지 않아서 뱀이 몸을 통과합니다. 사과를 먹어도 길어지지 않는 코드도 답이 같습니다.",
        ],
    ),
    MistakeEntry::new(
        "last-row-is-wall",
        ["Treats the last row and column as the wall", "마지막 행과 열을 벽으로 처리함"],
        ["Check < and <= in the test for the wall.", "범위 검사에서 <와 <=를 확인해 보세요."],
        [
            "The program treats row N and column N as the wall. They are part of the board; the wall begins at N + 1.",
            "N번째 행과 열을 벽으로 처리합니다. 그 칸들도 보드이고, 벽은 N + 1부터입니다.",
        ],
    ),
    MistakeEntry::new(
        "swapped-turns",
        ["Swaps L and D", "L과 D를 반대로 처리함"],
        [
            "Does adding 1 to your direction index turn clockwise?",
            "방향 인덱스에 1을 더하면 시계 방향인가요?",
        ],
        [
            "The program turns left on D and right on L. D is a clockwise turn, as the snake sees it.",
            "D를 왼쪽, L을 오른쪽으로 처리합니다. D는 뱀 기준 오른쪽, 즉 시계 방향입니다.",
        ],
    ),
    MistakeEntry::new(
        "right-wrap",
        ["Gets the direction index wrong on a right turn", "D에서 방향 인덱스를 잘못 계산함"],
        [
            "What happens on a right turn when your direction index is 3?",
            "방향 인덱스가 3일 때 D가 나오면 어떻게 되나요?",
        ],
        [
            "When the snake faces up and turns right, the index goes past 3 and becomes 1 (down) instead of 0 (right). Use (d + 1) % 4.",
            "위쪽을 보다가 D가 나오면 인덱스가 0(오른쪽)이 아닌 1(아래쪽)이 됩니다. (d + 1) % 4를 쓰세요.",
        ],
    ),
    MistakeEntry::new(
        "left-wrap",
        ["Gets the direction index wrong on a left turn", "L에서 방향 인덱스를 잘못 계산함"],
        [
            "What happens on a left turn when your direction index is 0?",
            "방향 인덱스가 0일 때 L이 나오면 어떻게 되나요?",
        ],
        [
            "When the snake faces right and turns left, the index stays at 0 instead of becoming 3 (up). Use (d + 3) % 4.",
            "오른쪽을 보다가 L이 나오면 인덱스가 3(위쪽)이 되지 않고 0 그대로입니다. (d + 3) % 4를 쓰세요.",
        ],
    ),
    MistakeEntry::new(
        "turn-kills",
        ["Treats a turn as a crash", "방향 전환을 충돌로 처리함"],
        ["Can the head hit the body just by turning, without moving?", "방향만 바꿔도 머리가 몸에 닿을까요?"],
        [
            "The program ends the game when a snake of length 2 or more turns. A turn only changes the direction; the snake hits itself only when its head moves into its body.",
            "길이가 2 이상인 뱀이 방향만 바꿔도 게임을 끝냅니다. 방향 전환은 이동이 아닙니다. 충돌은 머리가 몸이 있는 칸에 들어갈 때만 일어납니다.",
        ],
    ),
    MistakeEntry::new(
        "gives-up-at-30",
        ["Gives up after 30 seconds", "30초까지만 반복함"],
        ["How long can a game last?", "게임은 얼마나 길어질 수 있나요?"],
        [
            "The program's loop runs a fixed number of times, so it ends with no answer after 30 seconds. A game can last thousands of seconds: loop until the crash.",
            "반복 횟수가 정해져 있어 30초가 지나면 답 없이 끝납니다. 게임은 수천 초까지 이어질 수 있으니 부딪힐 때까지 반복하세요.",
        ],
    ),
    MistakeEntry::new(
        "start-not-marked",
        ["Never marks the starting cell", "시작 칸을 몸으로 표시하지 않음"],
        [
            "What does your array hold for the starting cell before the first move?",
            "첫 이동 전에 맵 배열의 시작 칸에는 무엇이 들어 있나요?",
        ],
        [
            "The program never marks the starting cell as part of the snake. So the head can enter that cell without a crash while the tail is still there.",
            "시작 칸을 몸으로 표시하지 않습니다. 꼬리가 아직 그 칸에 있을 때 머리가 들어가도 충돌로 처리되지 않습니다.",
        ],
    ),
    MistakeEntry::new(
        "time-one-short",
        ["Does not count the second of the crash", "부딪히는 1초를 세지 않음"],
        ["Is the second of the crash counted?", "부딪히는 그 1초도 세었나요?"],
        [
            "The program counts a second only after a safe move, so its answer is 1 too small. The game ends in the second of the crash, which counts.",
            "무사히 이동한 뒤에만 시간을 세어 답이 1 작습니다. 게임은 부딪히는 그 초에 끝나고, 그 1초도 셉니다.",
        ],
    ),
    MistakeEntry::new(
        "late-turn",
        ["Turns a second late", "방향 전환을 1초 늦게 함"],
        [
            "What is the value of your time variable when you check for a turn?",
            "방향 전환을 확인하는 시점에 시간 변수의 값은 얼마인가요?",
        ],
        [
            "The program turns after the move of second X + 1. The turn comes as soon as second X is over.",
            "X + 1초의 이동을 한 뒤에 방향을 바꿉니다. X초가 끝나면 바로 바꿔야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "tail-stays",
        ["Never removes the tail", "꼬리를 지우지 않음"],
        ["What is in a cell after the tail has left it?", "꼬리가 떠난 칸에는 무엇이 남아 있나요?"],
        [
            "Every cell that the snake has visited stays marked as its body, as if it ate an apple every second. When there is no apple, the tail’s cell must become empty again.",
            "뱀이 지나간 칸이 모두 몸으로 남아서 매초 사과를 먹은 것처럼 됩니다. 사과가 없으면 꼬리 칸을 다시 비워야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "untested-last-run",
        ["Tests only the wall after the last turn", "마지막 방향 전환 뒤에는 벽만 검사함"],
        [
            "Can the snake still hit its own body when it only goes straight?",
            "직진만 하는 뱀도 자기 몸에 부딪힐 수 있나요?",
        ],
        [
            "After the last turn, the program just adds the distance to the wall. But the snake’s body may be in the way.",
            "마지막 방향 전환 뒤에는 벽까지의 거리만 더합니다. 그 길에 몸이 놓여 있을 수도 있습니다.",
        ],
    ),
    MistakeEntry::new(
        "starts-ahead",
        ["Starts two cells long", "길이 2로 시작함"],
        [
            "Where is the head before the first second, and how long is the snake?",
            "1초가 지나기 전에 머리는 어디에 있고, 뱀의 길이는 얼마인가요?",
        ],
        [
            "The program starts with the head already on the second cell. The snake should start on the first cell with length 1. Facing right does not count as a move.",
            "머리가 이미 두 번째 칸에 있는 상태로 시작합니다. 뱀은 첫 칸에서 길이 1로 시작하고, 오른쪽을 보는 것은 이동이 아닙니다.",
        ],
    ),
    MistakeEntry::new(
        "never-turns",
        ["Never turns", "방향 전환을 하지 않음"],
        [
            "Do the stored X and your time variable have the same type?",
            "저장한 X와 시간 변수의 자료형이 같은가요?",
        ],
        [
            "The snake goes straight to the wall. A common cause is that X is stored as a string, so it never equals the time variable.",
            "뱀이 벽까지 직진합니다. 흔한 원인은 X를 문자열로 저장해서 시간 변수와 비교하면 항상 거짓이 되는 것입니다.",
        ],
    ),
    MistakeEntry::new(
        "first-turn-only",
        ["Makes only the first turn", "첫 번째 방향 전환만 함"],
        [
            "How do you move on to the next turn? Did you mix up the digit 1 and the letter l?",
            "다음 방향 전환으로는 어떻게 넘어가나요? 숫자 1과 소문자 l을 헷갈리지 않았나요?",
        ],
        [
            "The program makes the first turn and no other. Check the index into the list of turns, and the bound that it is compared with.",
            "첫 번째 방향 전환만 하고 나머지는 하지 않습니다. 목록의 인덱스와 그 범위 조건을 확인하세요.",
        ],
    ),
    MistakeEntry::new(
        "always-right",
        ["Treats every turn as D", "모든 방향 전환을 D로 처리함"],
        ["Is your test for L ever true?", "L인지 검사하는 조건이 참이 되는 일이 있나요?"],
        [
            "Your check for L is never true. In Java, compare strings with equals, not ==. In Python, a line that you read may still end with a newline.",
            "L인지 검사하는 조건이 항상 거짓입니다. Java에서 문자열은 ==가 아니라 equals로 비교하고, Python에서는 읽은 줄 끝에 줄바꿈이 남아 있을 수 있습니다.",
        ],
    ),
    MistakeEntry::new(
        "first-turn-kills",
        ["Crashes right after its first turn", "첫 방향 전환 직후에 부딪힘"],
        [
            "Is your test for D ever true? Is each row of your array a list of its own?",
            "D인지 검사하는 조건이 참이 되나요? 배열의 행은 서로 다른 리스트인가요?",
        ],
        [
            "Two different mistakes give these answers. Either every turn is treated as L, for example because strings are compared with == or still end with a newline. Or all rows are the same list, as with [[0] * n] * n.",
            "원인은 둘 중 하나입니다. 문자열을 ==로 비교하거나 줄바꿈이 남아서 모든 방향 전환을 L로 처리했거나, [[0] * n] * n처럼 모든 행이 같은 리스트인 경우입니다.",
        ],
    ),
    MistakeEntry::new(
        "time-one-long",
        ["Counts one second too many", "1초를 더 셈"],
        [
            "What value does your time variable start with, and do you add 1 when you print it?",
            "시간 변수의 초깃값은 얼마인가요? 출력할 때 1을 또 더하지 않나요?",
        ],
        [
            "The program’s answer is 1 too large. Either its time starts at 1, or it counts the second of the crash twice.",
            "답이 1 큽니다. 시간을 1부터 시작했거나, 부딪히는 1초를 두 번 세었습니다.",
        ],
    ),
    out_of_order(&[0, 1, 3, 2]),
    out_of_order(&[0, 2, 1, 3]),
    out_of_order(&[0, 2, 3, 1]),
    out_of_order(&[0, 3, 1, 2]),
    MistakeEntry::new(
        "stays-on-apple",
        ["Does not move when it eats", "사과를 먹을 때 머리를 옮기지 않음"],
        [
            "Do you also update the head’s position when there is an apple?",
            "사과가 있는 경우에도 머리 위치를 갱신하나요?",
        ],
        [
            "The program marks the apple’s cell as body but leaves the head where it was, so the snake crashes into that cell in the next second.",
            "사과 칸을 몸으로 표시만 하고 머리는 그대로 두어서, 다음 초에 그 칸에 부딪힙니다.",
        ],
    ),
    MistakeEntry::new(
        "last-run-cut-short",
        ["Stops too soon after the last turn", "마지막 직진을 도중에 끝냄"],
        [
            "For how long does your snake go on after its last turn?",
            "마지막 방향 전환 뒤에 뱀은 몇 초까지 움직이나요?",
        ],
        [
            "After the last turn, the program continues only until a fixed time, such as second N × N. The game may already be past that time. Keep moving until the snake crashes.",
            "마지막 방향 전환 뒤에 N × N초 같은 정해진 시각까지만 움직입니다. 이미 그 시각을 넘었을 수도 있으니 부딪힐 때까지 움직여야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "starts-down",
        ["Starts facing down", "아래쪽을 보고 시작함"],
        [
            "Which index changes in your snake’s first move: the row or the column?",
            "뱀이 처음 움직일 때 행과 열 중 어느 인덱스가 바뀌나요?",
        ],
        [
            "The snake’s first move goes down a row. It should go right, to the next column. Check your first direction, and which of dx and dy you add to the row.",
            "뱀이 처음에 아래 행으로 움직입니다. 오른쪽 열로 움직여야 합니다. 시작 방향과, dx와 dy 중 무엇을 행에 더하는지 확인하세요.",
        ],
    ),
];

/// The variant is the program's order of the directions: D goes to the next one, and L to the one before. The
/// directions are 0 to 3, clockwise from right.
const fn out_of_order(variant: &'static [u8; 4]) -> MistakeEntry {
    MistakeEntry::new("directions-out-of-order", ["Does not list its directions in clockwise order", "방향 배열이 시계 방향 순서가 아님"], ["Is each entry of your direction arrays a 90° turn from the previous entry?", "방향 배열의 이웃한 두 방향은 모두 90도 차이인가요?"], ["The program turns by adding or subtracting 1, but its directions are in an order such as up, down, left, right. They must go clockwise: right, down, left, up.", "인덱스에 1을 더하거나 빼서 방향을 바꾸는데, 배열은 상하좌우 같은 순서입니다. 오른쪽, 아래쪽, 왼쪽, 위쪽처럼 시계 방향이어야 합니다."]).with_variant(variant)
}

pub fn name_variant(entry: &MistakeEntry) -> Option<Phrase> {
    let order: String =
        entry.variant.iter().map(|&way| gridstep_core::Direction::ALL[usize::from(way)].symbol()).collect();
    (!order.is_empty()).then(|| phrase!("{order}", "{order}"))
}
