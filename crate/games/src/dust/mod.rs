//! Fine dust (Baekjoon 17144): dust spreads over a room while a purifier blows it around two loops.
//!
//! It is plain simulation, in O(T × R × C). All cells spread at once, so each second is written to a second board.

mod mistakes;

use gridstep_core::problem::prelude::*;

const PURIFIER: i16 = -1;

pub struct Dust;

pub struct Rules {
    spread: fn(&Grid<i16>) -> Grid<i16>,
    /// Moves the dust one cell along a ring.
    blow: fn(&mut Grid<i16>, &[Point]),
    /// What a cell adds to the total.
    amount: fn(i16) -> i16,
}

impl Problem for Dust {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["fine dust", "미세먼지"],
        identifying_inputs: [DUSTY_ROOM, ROUND_THE_RING],
    };

    type Rules = Rules;
    const RULES: Rules = Rules { spread, blow, amount: |cell| cell.max(0) };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (mut room, seconds) = (input.board.clone(), input.numbers[0]);
        let rings: Vec<_> = input
            .find(PURIFIER)
            .zip([1, room.size().rows])
            .map(|(at, edge)| ring(at, edge, room.size()))
            .collect();
        let mut total: i32 = room.cells().map(|cell| i32::from(cell.max(0))).sum();
        show.variable("total", total);
        show.step(&START)?;
        for second in 1..=seconds {
            room = (rules.spread)(&room);
            show.set_board(&room);
            show.variable("second", second);
            show.step(&SPREADS)?;

            let removed: i32 = rings.iter().map(|ring| i32::from(room[ring[ring.len() - 2]])).sum();
            for ring in &rings {
                (rules.blow)(&mut room, ring);
                ring.windows(2).for_each(|pair| show.arrow(0, pair[0], pair[1]));
            }
            total -= removed;
            show.set_board(&room);
            show.variable("removed", removed);
            show.variable("total", total.max(0));
            show.step(&BLOWS)?;
        }
        let total: i32 = room.cells().map(|cell| i32::from((rules.amount)(cell))).sum();
        show.variable("total", total);
        show.step(&END)?;
        Ok(vec![total.into()])
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let cells: Vec<Point> = input.find(PURIFIER).collect();
        let phrase = match cells[..] {
            [upper, lower] if [upper, lower] == purifier_near(upper.row, input.size()) => return Ok(()),
            [] => Phrase::new("there is no purifier (-1) yet", "공기청정기(-1)가 아직 없습니다."),
            _ => Phrase::new(
                "the purifier must be two cells (-1) of the first column, one above the other, with two or more rows above and below",
                "공기청정기(-1)는 첫 열의 위아래로 붙은 두 칸이어야 하고, 그 위와 아래에 두 행 이상이 있어야 합니다.",
            ),
        };
        Err(InputError::at_cell("purifier", cells.last().copied().unwrap_or(Point::TOP_LEFT), phrase))
    }

    fn complete(input: &mut GridInput, random: &mut Random) {
        Self::paint(input, random.point(input.size()), PURIFIER);
    }

    /// There is one purifier, so painting it moves it. Erasing either of its cells removes both.
    fn paint(input: &mut GridInput, at: Point, value: i16) {
        if value == PURIFIER || input.board[at] == PURIFIER {
            input.replace(PURIFIER, 0);
        }
        let cells = if value == PURIFIER { purifier_near(at.row, input.size()) } else { [at, at] };
        cells.into_iter().for_each(|at| input.board[at] = value);
    }

    fn work(input: &GridInput) -> u32 {
        4 * input.size().area() as u32 * input.numbers[0] as u32
    }
}

/// Every cell gives a fifth of its dust to each neighbour. The purifier and the outside are negative, and take none.
fn spread(room: &Grid<i16>) -> Grid<i16> {
    room.map_with_neighbours(|dust, neighbours| {
        let gain = |other: i16| if dust >= 0 && other >= 0 { other / 5 - dust / 5 } else { 0 };
        dust + neighbours.into_iter().map(gain).sum::<i16>()
    })
}

/// The ring starts and ends in the purifier. The dust that reaches it is gone, and the air that leaves it is clean.
fn blow(room: &mut Grid<i16>, ring: &[Point]) {
    for index in (2..ring.len() - 1).rev() {
        room[ring[index]] = room[ring[index - 1]];
    }
    room[ring[1]] = 0;
}

/// Lists the cells from one cell of the purifier to the right edge, along the row `edge`, and back to the purifier.
fn ring(purifier: Point, edge: u16, Size { columns, .. }: Size) -> Vec<Point> {
    let corners = [
        purifier,
        Point::new(purifier.row, columns),
        Point::new(edge, columns),
        Point::new(edge, 1),
        purifier,
    ];
    let mut cells: Vec<Point> = corners.windows(2).flat_map(|pair| pair[0].line_to(pair[1])).collect();
    cells.dedup();
    cells
}

/// Returns the allowed place of the purifier whose upper cell is nearest to `row`.
fn purifier_near(row: u16, size: Size) -> [Point; 2] {
    let upper = row.clamp(3, size.rows - 3);
    [Point::new(upper, 1), Point::new(upper + 1, 1)]
}

static START: Step = Step::new(
    "start",
    "At the start, the total amount of dust in the room is *{total}*.",
    "처음에 방에는 미세먼지가 *{total}*만큼 있습니다.",
);
static SPREADS: Step = Step::new(
    "spread",
    "Second {second}: the dust *spreads*. At the same time, every cell gives a fifth of its dust to each neighbour.",
    "{second}초: 미세먼지가 *확산됩니다*. 모든 칸이 동시에 이웃한 칸마다 5분의 1씩 나눠 줍니다.",
);
static BLOWS: Step = Step::new(
    "blow",
    "Second {second}: the air *moves one cell* along both loops. The purifier removes {removed} of the dust.",
    "{second}초: 공기가 두 경로를 따라 *한 칸씩 이동합니다*. 공기청정기가 {removed}만큼 없앱니다.",
)
.ending_round();
static END: Step = Step::new(
    "end",
    "After second {second}, the dust that is left adds up to *{total}*.",
    "{second}초가 지난 뒤 남은 미세먼지의 합은 *{total}*입니다.",
)
.ending_round();

const DUSTY_ROOM: &str = "7 8 6/0 0 0 0 0 0 0 0/40 0 0 0 0 90 0 0/0 0 0 0 0 0 0 0/-1 0 0 60 0 0 0 0/-1 0 0 0 0 0 0 25/\
                          0 0 0 0 0 0 0 0/0 75 0 0 0 30 0 0";
const ROUND_THE_RING: &str =
    "6 6 12/0 0 0 0 0 0/0 0 0 0 0 0/-1 4 0 0 3 0/-1 4 0 0 0 0/0 0 4 0 0 0/0 0 0 0 0 2";

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "dust",
        number: 17144,
        title: Phrase::new("Fine dust", "미세먼지 안녕!"),
        topic: Phrase::new("simulation", "시뮬레이션"),
 question: Phrase::new("How much dust is left after T seconds?", "T초 뒤에 미세먼지는 얼마나 남을까?"),
        summary: Phrase::new(
            "Each second the dust spreads, and then the purifier blows it around two loops.",
            "매초 미세먼지가 확산된 뒤, 공기청정기가 두 경로로 공기를 순환시킵니다.",
        ),
        unit: Phrase::new("dust left", "남음"),
        variables: &["total", "second", "removed"],
        count: Phrase::new("current dust", "현재 미세먼지"),
        rounds: Phrase::new("By second", "1초씩"),
        next: None,
    },
    format: Format::new(&[&[
        HeaderNumber::rows("R", [6, 50]),
        HeaderNumber::columns("C", [6, 50]).accepting([2, 50]),
        HeaderNumber::other("T", ["seconds", "the number of seconds", "시간"], [1, 1000]),
    ]]),
    look: Look {
        cells: &[
            CellStyle::new(0, "Clean air", "깨끗한 칸", Colour::Floor),
            CellStyle::new(1, "Dust", "미세먼지", Colour::Brown).up_to(1000),
            CellStyle::new(PURIFIER, "Purifier", "공기청정기", Colour::Teal)
                .with_icon("M4 8h10a2.5 2.5 0 1 0-2.5-2.5M4 12h14a2.5 2.5 0 1 1-2.5 2.5M4 16h6a2.5 2.5 0 1 1-2.5 2.5")
                .placed(),
        ],
        layers: &[],
        piece: None,
        marks: &[MarkStyle::new(MarkKind::Arrow, "Air flow", "공기의 흐름")],
    },
    examples: &[
        ExampleInput::new("A dusty room", "먼지 쌓인 방", DUSTY_ROOM),
        ExampleInput::new(
            "One cell spreads",
            "한 칸의 확산",
            "7 7 2/0 0 0 0 0 0 0/0 0 0 0 0 0 0/-1 0 0 0 0 0 0/-1 0 0 0 0 0 0/0 0 0 0 0 0 0/0 0 0 99 0 0 0/0 0 0 0 0 0 0",
        ),
        ExampleInput::new(
            "Spreading in a corner and beside the purifier",
            "구석과 공기청정기 옆의 확산",
            "6 6 1/0 0 0 0 0 50/0 0 0 0 0 0/-1 50 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
        ),
        ExampleInput::new("Dust below 5 only moves with the air", "5보다 적으면 확산 없이 바람에만 밀린다", ROUND_THE_RING),
    ],
};
