//! Break a wall (Baekjoon 2206): the shortest path through a maze, on which one wall may be broken.
//!
//! It is breadth-first search over two layers of the maze: one for before the wall is broken, and one for after. Each
//! cell enters the queue at most once in each layer, so it takes O(N × M).

mod mistakes;

use std::collections::VecDeque;

use gridstep_core::problem::prelude::*;

const OPEN: i16 = 0;
const WALL: i16 = 1;

/// A set of layers, with a bit for each.
type Layers = u8;
const FIRST_LAYER: Layers = 0b01;
const BOTH_LAYERS: Layers = 0b11;

pub struct Breakwall;

/// A cell that the search has reached. Its layer is the number of walls broken on the way.
#[derive(Clone, Copy)]
pub struct State {
    at: Point,
    layer: u8,
    distance: i32,
}

pub struct Rules {
    /// The layers from which a move may go into a wall.
    may_break: Layers,
    /// The layers for which a cell counts as visited after a move into it from this layer.
    visited_for: fn(u8) -> Layers,
    /// Whether the search may end with this state, which is on the last cell.
    may_finish: fn(State) -> bool,
    length: fn(State) -> i32,
}

impl Problem for Breakwall {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["breakwall", "break a wall", "벽 부수고 이동하기"],
        identifying_inputs: [SHORT_CUT, SAVE_IT],
    };

    type Rules = Rules;
    const RULES: Rules = Rules {
        may_break: FIRST_LAYER,
        visited_for: |layer| 1 << layer,
        may_finish: |_| true,
        length: |state| state.distance,
    };

    // Inlined, the true rules are constants, and their calls cost nothing.
    #[inline(always)]
    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (maze, goal, mut queue) = (&input.board, input.size().bottom_right(), VecDeque::new());
        // The layers from which each cell may still be entered. One byte stands for both "wall" and "visited", because on
        // a large maze a search mostly waits for memory.
        let mut open_to = maze.map(|cell| match cell {
            OPEN => BOTH_LAYERS,
            WALL => rules.may_break,
            _ => 0,
        });
        open_to[Point::TOP_LEFT] &= !(rules.visited_for)(0);
        enqueue(State { at: Point::TOP_LEFT, layer: 0, distance: 1 }, &mut queue, show);
        show.variable("distance", 1);
        show.step(&START)?;

        while let Some(state) = queue.pop_front() {
            show.dequeue();
            show.variable("distance", state.distance);
            show.variable("broken", state.layer.into());
            if state.at == goal && (rules.may_finish)(state) {
                show.way_from_start();
                show.variable("distance", (rules.length)(state));
                show.step(&ARRIVES)?;
                return Ok(vec![(rules.length)(state).into()]);
            }
            let waiting = queue.len();
            for at in state.at.neighbours() {
                if open_to[at] & (1 << state.layer) != 0 {
                    // A cell is marked when it enters the queue, not when it leaves, so that it cannot enter twice.
                    open_to[at] &= !(rules.visited_for)(state.layer);
                    let layer = if maze[at] == WALL { 1 } else { state.layer };
                    enqueue(State { at, layer, distance: state.distance + 1 }, &mut queue, show);
                    show.arrow(layer.into(), state.at, at);
                }
            }
            show.variable("added", (queue.len() - waiting) as i32);
            let ends_wave = queue.front().is_none_or(|next| next.distance > state.distance);
            show.step(if ends_wave { &ENDS_WAVE } else { &VISITS })?;
        }
        show.step(&NO_WAY)?;
        Ok(vec![-1])
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let phrase = Phrase::new(
            "the top left and the bottom right cell must both be open (0)",
            "왼쪽 위 칸과 오른쪽 아래 칸은 모두 빈칸(0)이어야 합니다.",
        );
        let blocked =
            [Point::TOP_LEFT, input.size().bottom_right()].into_iter().find(|&at| input.board[at] == WALL);
        blocked.map_or(Ok(()), |at| Err(InputError::at_cell("blocked-corner", at, phrase)))
    }

    fn complete(input: &mut GridInput, _random: &mut Random) {
        [Point::TOP_LEFT, input.size().bottom_right()].into_iter().for_each(|at| input.board[at] = OPEN);
    }

    fn work(input: &GridInput) -> u32 {
        8 * input.size().area() as u32
    }
}

#[inline(always)]
fn enqueue(state: State, queue: &mut VecDeque<State>, show: &mut impl Recorder) {
    queue.push_back(state);
    show.enqueue(state.layer.into(), state.at);
    show.set_in_layer(state.layer.into(), state.at, state.distance);
}

static START: Step = Step::new(
    "start",
    "The top left cell goes into the queue with distance 1. No wall is broken yet.",
    "왼쪽 위 칸을 거리 1로 큐에 넣습니다. 아직 벽은 부수지 않았습니다.",
);
static VISITS: Step = Step::new(
    "visit",
    "Take *{at}* from the queue (distance {distance}, walls broken: {broken}) and add *{added}* of its neighbours.",
    "큐에서 *{at}* 칸을 꺼냅니다(거리 {distance}, 부순 벽 {broken}개). 새 이웃 *{added}칸*을 큐에 넣습니다.",
);
static ENDS_WAVE: Step = Step::new(
    "visit",
    "Take *{at}* from the queue (walls broken: {broken}) and add *{added}* of its neighbours. *Distance {distance}* is now finished.",
    "큐에서 *{at}* 칸을 꺼내고(부순 벽 {broken}개) *{added}칸*을 넣습니다. *거리가 {distance}*인 칸은 이것이 마지막입니다.",
)
.ending_round();
static ARRIVES: Step = Step::new(
    "arrive",
    "The search has reached the bottom right cell. The shortest path has length *{distance}* (walls broken: {broken}).",
    "오른쪽 아래 칸을 큐에서 꺼냈으므로 최단 거리는 *{distance}*입니다. 부순 벽은 {broken}개입니다.",
)
.ending_round();
static NO_WAY: Step = Step::new(
    "no-way",
    "The queue is empty and the goal was not reached. There is no path, so the answer is *-1*.",
    "도착하지 못한 채 큐가 비었으므로 길이 없습니다. 답은 *-1*입니다.",
)
.ending_round();

const SHORT_CUT: &str = "5 7/0100000/0101110/0100010/0111010/0000010";
const SAVE_IT: &str = "5 6/010001/010101/000101/111101/111110";

const REACHED: CellStyle = CellStyle::new(OPEN, "Distance", "거리", Colour::Blue).numbered();

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "breakwall",
        number: 2206,
        title: Phrase::new("Break a wall", "벽 부수고 이동하기"),
        topic: Phrase::new("BFS with state", "상태가 있는 BFS"),
        question: Phrase::new("How long is the shortest path?", "최단 거리는 얼마일까?"),
        summary: Phrase::new(
            "Go from the top left to the bottom right. You may break through one wall.",
            "왼쪽 위에서 오른쪽 아래까지 갑니다. 벽은 한 개까지 부술 수 있습니다.",
        ),
        unit: Phrase::new("cells", "칸"),
        variables: &["distance", "broken", "added"],
        count: Phrase::new("current distance", "현재 거리"),
        rounds: Phrase::new("By distance", "거리별로"),
        next: Some(Phrase::new(
            "Which cell is taken from the queue next, not counting the current one?",
            "지금 칸을 빼고, 다음에 큐에서 꺼낼 칸은 어디일까요?",
        )),
    },
    format: Format::new(&[&[HeaderNumber::rows("N", [1, 1000]), HeaderNumber::columns("M", [1, 1000])]])
        .with_digit_rows(),
    look: Look {
        cells: &[
            CellStyle::new(OPEN, "Open", "빈칸", Colour::Floor),
            CellStyle::new(WALL, "Wall", "벽", Colour::Wall),
        ],
        layers: &[
            Layer { name: Phrase::new("No wall broken", "벽을 부수기 전"), cells: &[REACHED] },
            Layer {
                name: Phrase::new("One wall broken", "벽을 하나 부순 뒤"),
                cells: &[REACHED, CellStyle::new(WALL, "Broken wall", "부순 벽", Colour::Red).numbered()],
            },
        ],
        piece: None,
        marks: &[MarkStyle::JUST_TAKEN, MarkStyle::QUEUE, MarkStyle::REACHED_FROM],
    },
    examples: &[
        ExampleInput::new("A short cut through a wall", "벽을 부수는 지름길", SHORT_CUT),
        ExampleInput::new("Only the last wall is worth breaking", "마지막 벽을 부숴야 하는 미로", SAVE_IT),
        ExampleInput::new("No wall needs breaking", "부수지 않아도 되는 길", "3 5/00000/01110/01000"),
        ExampleInput::new(
            "Two walls in a row block the path",
            "벽 두 겹은 지날 수 없다",
            "3 5/00110/00110/00110",
        ),
        ExampleInput::new("The start is the goal", "출발 칸이 곧 도착 칸", "1 1/0"),
    ],
};
