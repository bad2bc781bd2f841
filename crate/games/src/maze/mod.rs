//! Maze (Baekjoon 2178): the shortest way from one corner of a maze to the other.
//!
//! It is breadth-first search. Cells leave the queue in the order of their distance, so the first way that reaches a
//! cell is a shortest one. Each cell enters the queue at most once, so it takes O(N × M).

mod mistakes;
mod other_searches;

use std::collections::VecDeque;

use gridstep_core::problem::prelude::*;

use other_searches::OtherSearch;

const WALL: i16 = 0;
const OPEN: i16 = 1;
const DISTANCE_LAYER: usize = 0;

pub struct Maze;

pub struct Rules {
    /// The answer, given the distance of the last cell.
    length: fn(i32) -> i32,
    other_search: Option<OtherSearch>,
}

impl Problem for Maze {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["미로 탐색"],
        identifying_inputs: [TWO_WAYS, AWAY_FIRST],
    };

    type Rules = Rules;
    const RULES: Rules = Rules { length: |distance| distance, other_search: None };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (mut is_new, mut queue) = (input.board.map(|cell| cell == OPEN), VecDeque::new());
        is_new[Point::TOP_LEFT] = false;
        enqueue(Point::TOP_LEFT, 1, &mut queue, show);
        show.variable("distance", 1);
        show.step(&START)?;

        while let Some((here, distance)) = queue.pop_front() {
            show.dequeue();
            show.variable("distance", distance);
            if here == input.size().bottom_right() {
                show.way_from_start();
                return arrive((rules.length)(distance), show);
            }
            let waiting = queue.len();
            for next in here.neighbours() {
                if is_new[next] {
                    // A cell is marked when it enters the queue, not when it leaves, so that it cannot enter twice.
                    is_new[next] = false;
                    enqueue(next, distance + 1, &mut queue, show);
                    show.arrow(DISTANCE_LAYER, here, next);
                }
            }
            show.variable("added", (queue.len() - waiting) as i32);
            let ends_wave = queue.front().is_none_or(|&(_, next)| next > distance);
            show.step(if ends_wave { &ENDS_WAVE } else { &VISITS })?;
        }
        // `check` has made sure that there is a way.
        Err(Stopped)
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake, rules);
    }

    fn solve_with_mistakes(
        input: &GridInput,
        rules: &Rules,
        show: &mut impl Recorder,
    ) -> Result<Vec<i64>, Stopped> {
        match rules.other_search {
            Some(search) => arrive((rules.length)(search.distance(input, show)?), show),
            None => Self::solve(input, rules, show),
        }
    }

    fn name_variant(mistake: &MistakeEntry) -> Option<Phrase> {
        mistakes::name_order(mistake)
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let goal = input.size().bottom_right();
        if let Some(at) = [Point::TOP_LEFT, goal].into_iter().find(|&at| input.board[at] == WALL) {
            let phrase = Phrase::new(
                "the top left and the bottom right cell must both be open (1)",
                "왼쪽 위 칸과 오른쪽 아래 칸은 모두 빈칸(1)이어야 합니다.",
            );
            return Err(InputError::at_cell("blocked-corner", at, phrase));
        }
        let phrase = Phrase::new(
            "there is no path from the top left to the bottom right cell, but this problem requires one",
            "왼쪽 위에서 오른쪽 아래로 가는 길이 없습니다. 이 문제에는 길이 항상 있어야 합니다.",
        );
        if has_way(input) { Ok(()) } else { Err(InputError::at_cell("no-way", goal, phrase)) }
    }

    /// Opens a random way that goes only right and down.
    fn complete(input: &mut GridInput, random: &mut Random) {
        let Size { rows, columns } = input.size();
        let mut moves =
            [vec![Direction::Down; usize::from(rows - 1)], vec![Direction::Right; usize::from(columns - 1)]]
                .concat();
        random.shuffle(&mut moves);
        let mut at = Point::TOP_LEFT;
        input.board[at] = OPEN;
        for direction in moves {
            at = at.neighbour(direction);
            input.board[at] = OPEN;
        }
    }

    /// Among scattered walls the shortest way hardly ever goes up or left. So some boards get long walls with one gap
    /// each, with open corridors between them.
    fn improve_random(input: &mut GridInput, random: &mut Random) {
        let size = input.size();
        if !random.chance(30) {
            return;
        }
        let gaps: Vec<Point> = (0..=size.longer_side()).map(|_| random.point(size)).collect();
        let has_wall_rows = random.chance(50);
        for at in Point::all(size) {
            let is_wall = if has_wall_rows {
                at.row % 2 == 0 && at.row < size.rows && at.column != gaps[usize::from(at.row)].column
            } else {
                at.column % 2 == 0 && at.column < size.columns && at.row != gaps[usize::from(at.column)].row
            };
            input.board[at] = if is_wall { WALL } else { OPEN };
        }
    }
}

/// Any way will do here, so this goes depth first. In an open maze it then looks at few cells.
fn has_way(input: &GridInput) -> bool {
    let (mut is_new, mut stack) = (input.board.map(|cell| cell == OPEN), vec![Point::TOP_LEFT]);
    while let Some(here) = stack.pop() {
        if here == input.size().bottom_right() {
            return true;
        }
        stack.extend(here.neighbours().into_iter().rev().filter(|&next| std::mem::take(&mut is_new[next])));
    }
    false
}

fn enqueue(at: Point, distance: i32, queue: &mut VecDeque<(Point, i32)>, show: &mut impl Recorder) {
    queue.push_back((at, distance));
    show.enqueue(DISTANCE_LAYER, at);
    show.set_in_layer(DISTANCE_LAYER, at, distance);
}

fn arrive(length: i32, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
    show.variable("distance", length);
    show.step(&ARRIVES)?;
    Ok(vec![length.into()])
}

static START: Step = Step::new(
    "start",
    "The top left cell goes into the queue with distance 1.",
    "왼쪽 위 칸을 거리 1로 큐에 넣습니다.",
);
static VISITS: Step = Step::new(
    "visit",
    "Take *{at}* from the queue (distance {distance}) and add *{added}* of its neighbours to the back.",
    "큐에서 *{at}* 칸을 꺼냅니다(거리 {distance}). 새 이웃 *{added}칸*을 큐의 뒤에 넣습니다.",
);
static ENDS_WAVE: Step = Step::new(
    "visit",
    "Take *{at}* from the queue and add *{added}* of its neighbours. That was the last cell at *distance {distance}*.",
    "큐에서 *{at}* 칸을 꺼내고 *{added}칸*을 넣습니다. *거리가 {distance}*인 칸은 이것이 마지막입니다.",
)
.ending_round();
static ARRIVES: Step = Step::new(
    "arrive",
    "The search has reached the bottom right cell. The path to it has length *{distance}*.",
    "오른쪽 아래 칸에 도착했습니다. 여기까지 온 경로의 길이는 *{distance}*입니다.",
)
.ending_round();

const TWO_WAYS: &str = "7 9/111111101/101000111/101110001/100010111/111110100/101000111/101111101";
const AWAY_FIRST: &str = "5 7/1011101/1010101/1010111/1010001/1110111";

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "maze",
        number: 2178,
        title: Phrase::new("Maze", "미로 탐색"),
        topic: Phrase::new("BFS", "BFS"),
        question: Phrase::new("How long is the shortest path?", "가장 짧은 길은 몇 칸일까?"),
        summary: Phrase::new(
            "Go from the top left to the bottom right. Count the cells on the path, including the first and last.",
            "왼쪽 위에서 오른쪽 아래까지 갑니다. 출발 칸과 도착 칸도 셉니다.",
        ),
        unit: Phrase::new("cells", "칸"),
        variables: &["distance", "added"],
        count: Phrase::new("current distance", "현재 거리"),
        rounds: Phrase::new("By distance", "거리별로"),
        next: Some(Phrase::new(
            "Which cell is taken from the queue next?",
            "다음에 큐에서 꺼낼 칸은 어디일까요?",
        )),
    },
    format: Format::new(&[&[
        HeaderNumber::rows("N", [2, 100]).accepting([1, 200]),
        HeaderNumber::columns("M", [2, 100]).accepting([1, 200]),
    ]])
    .with_digit_rows(),
    look: Look {
        cells: &[
            CellStyle::new(OPEN, "Open", "빈칸", Colour::Floor),
            CellStyle::new(WALL, "Wall", "벽", Colour::Wall),
        ],
        layers: &[Layer {
            name: Phrase::new("Distance", "거리"),
            cells: &[CellStyle::new(OPEN, "Distance", "거리", Colour::Blue).numbered()],
        }],
        piece: None,
        marks: &[MarkStyle::JUST_TAKEN, MarkStyle::QUEUE, MarkStyle::REACHED_FROM],
    },
    examples: &[
        ExampleInput::new("Two paths to the goal", "길이 두 갈래", TWO_WAYS),
        ExampleInput::new(
            "Without walls, the search spreads diagonally",
            "벽이 없으면 대각선으로 퍼진다",
            "5 6/111111/111111/111111/111111/111111",
        ),
        ExampleInput::new("The path has to go back up", "다시 위로 올라가는 길", AWAY_FIRST),
        ExampleInput::new("The first and last cells both count", "양 끝 칸도 센다", "2 2/11/01"),
    ],
};
