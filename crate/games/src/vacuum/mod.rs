//! Robot vacuum (Baekjoon 14503): a robot cleans a room by fixed rules until it cannot back up.
//!
//! It is plain simulation. The robot turns at most four times for each cell that it cleans.

mod mistakes;

use gridstep_core::problem::prelude::*;

const DIRTY: i16 = 0;
const WALL: i16 = 1;
const CLEAN: i16 = 2;

pub struct Vacuum;

pub struct Rules {
    /// The direction that the robot turns to while a neighbour is dirty.
    turn: fn(&Grid<i16>, Launch) -> Direction,
    direction_after_backing: fn(Direction) -> Direction,
    blocks_backing: fn(i16) -> bool,
}

impl Problem for Vacuum {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["vacuum", "로봇 청소기"],
        identifying_inputs: [OPEN_ROOM, SHUT_ROOM],
    };

    type Rules = Rules;
    const RULES: Rules = Rules {
        turn: |_, robot| robot.direction.turned(Side::Left),
        direction_after_backing: |direction| direction,
        blocks_backing: |cell| cell == WALL,
    };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (mut room, mut robot, mut cleaned) = (input.board.clone(), input.piece, 0);
        show.move_piece(robot.at, robot.direction);
        show.step(&START)?;
        loop {
            if room[robot.at] == DIRTY {
                room[robot.at] = CLEAN;
                cleaned += 1;
                show.set(robot.at, CLEAN.into());
                show.variable("cleaned", cleaned);
                show.step(&CLEANS)?;
            }
            let step = if robot.at.neighbours().iter().any(|&next| room[next] == DIRTY) {
                robot.direction = (rules.turn)(&room, robot);
                let ahead = robot.at.neighbour(robot.direction);
                if room[ahead] == DIRTY {
                    robot.at = ahead;
                    &MOVES
                } else {
                    &TURNS
                }
            } else {
                let behind = robot.at.neighbour(robot.direction.reversed());
                show.arrow(0, robot.at, behind);
                if (rules.blocks_backing)(room[behind]) {
                    show.step(&STOPS)?;
                    return Ok(vec![cleaned.into()]);
                }
                robot = Launch { at: behind, direction: (rules.direction_after_backing)(robot.direction) };
                &BACKS_UP
            };
            show.move_piece(robot.at, robot.direction);
            show.step(step)?;
        }
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let phrase = Phrase::new(
            "the robot starts inside a wall; move it to the floor, or erase that wall",
            "로봇이 벽 안에서 시작합니다. 로봇을 바닥으로 옮기거나 그 벽을 지우세요.",
        );
        let at = input.piece.at;
        if input.board[at] == WALL { Err(InputError::at_cell("robot-in-wall", at, phrase)) } else { Ok(()) }
    }

    fn complete(input: &mut GridInput, _random: &mut Random) {
        input.board[input.piece.at] = DIRTY;
    }
}

static START: Step = Step::new(
    "start",
    "The robot starts at {at}, facing *{facing}*.",
    "로봇이 {at}에서 *{facing}*을 보고 시작합니다.",
);
static CLEANS: Step = Step::new(
    "clean",
    "The robot *cleans* {at}. The number of cleaned cells is now {cleaned}.",
    "로봇이 {at} 칸을 *청소합니다*. 지금까지 {cleaned}칸입니다.",
)
.ending_round();
static TURNS: Step = Step::new(
    "turn",
    "A neighbour is dirty, so the robot *turns to face {facing}*. The cell ahead is not dirty, so it stays.",
    "주변에 더러운 칸이 있어 *{facing}으로 돕니다*. 앞 칸은 더러운 칸이 아니므로 제자리에 있습니다.",
);
static MOVES: Step = Step::new(
    "move",
    "A neighbour is dirty, so the robot turns to face {facing}. The cell ahead is dirty, so it *moves to {at}*.",
    "주변에 더러운 칸이 있어 {facing}으로 돕니다. 앞 칸이 더러우므로 *{at} 칸으로 전진합니다*.",
);
static BACKS_UP: Step = Step::new(
    "back",
    "No neighbour is dirty, so the robot *backs up* to {at}. It is facing {facing}.",
    "주변에 더러운 칸이 없어 {at} 칸으로 *후진합니다*. 보는 방향은 {facing}입니다.",
);
static STOPS: Step = Step::new(
    "stop",
    "No neighbour is dirty and the robot cannot back up, so it *stops*. Cells cleaned: *{cleaned}*.",
    "주변에 더러운 칸이 없고 후진할 수도 없어 *멈춥니다*. 청소한 칸은 *{cleaned}개*입니다.",
)
.ending_round();

const OPEN_ROOM: &str =
    "6 7/2 3 0/1 1 1 1 1 1 1/1 0 0 0 0 0 1/1 0 0 0 0 0 1/1 0 0 0 0 0 1/1 0 0 0 0 0 1/1 1 1 1 1 1 1";
const TWO_ROOMS: &str = "7 9/3 2 1/1 1 1 1 1 1 1 1 1/1 0 0 0 1 0 0 0 1/1 0 0 0 1 0 0 0 1/1 0 0 0 0 0 1 0 1/\
                         1 0 1 0 1 0 0 0 1/1 0 0 0 1 0 0 0 1/1 1 1 1 1 1 1 1 1";

/// A program that merely counts empty cells can get the other two right by chance.
const SHUT_ROOM: &str = "6 8/1 5 2/1 1 1 1 1 1 1 1/1 0 0 1 0 0 0 1/1 0 0 1 0 0 0 1/1 0 0 1 0 1 0 1/1 0 0 1 0 0 0 1/1 1 1 1 1 1 1 1";

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "vacuum",
        number: 14503,
        title: Phrase::new("Robot vacuum", "로봇 청소기"),
        topic: Phrase::new("simulation", "시뮬레이션"),
        question: Phrase::new("How many cells does the robot clean?", "로봇은 몇 칸을 청소할까?"),
        summary: Phrase::new(
            "The robot turns left to find a dirty cell, and backs up when there is none next to it.",
            "왼쪽으로 돌며 더러운 칸을 찾고, 주변에 없으면 후진합니다.",
        ),
        unit: Phrase::new("cells cleaned", "칸 청소"),
        variables: &["cleaned"],
        count: Phrase::new("so far", "지금까지"),
        rounds: Phrase::new("By cleaned cell", "청소한 칸마다"),
        next: Some(Phrase::new(
            "Which cell does the robot move to next?",
            "로봇이 다음에 갈 칸은 어디일까요?",
        )),
    },
    format: Format::new(&[
        &[
            HeaderNumber::rows("N", [3, 50]).accepting([3, 200]),
            HeaderNumber::columns("M", [3, 50]).accepting([3, 200]),
        ],
        HeaderNumber::PIECE,
    ])
    .with_border(WALL),
    look: Look {
        cells: &[
            CellStyle::new(DIRTY, "Dirty floor", "더러운 바닥", Colour::Sand)
                .with_icon("M7 8h0M15 6h0M18 14h0M11 13h0M6 17h0M14 19h0"),
            CellStyle::new(WALL, "Wall", "벽", Colour::Wall),
            CellStyle::new(CLEAN, "Cleaned", "청소한 칸", Colour::Floor).in_replay_only(),
        ],
        layers: &[],
        piece: Some(PieceStyle {
            name: Phrase::new("Robot", "로봇"),
            icon: "M16 5.5a9 9 0 0 1 0 13M7 12h7M11 9l3 3-3 3",
            shape: "",
            variable: None,
        }),
        marks: &[MarkStyle::new(MarkKind::Arrow, "Backing up", "후진")],
    },
    examples: &[
        ExampleInput::new("Two rooms", "방 두 개", TWO_ROOMS),
        ExampleInput::new("An open room", "빈 방", OPEN_ROOM),
        ExampleInput::new(
            "The robot turns before it looks ahead",
            "돌고 나서 앞을 본다",
            "4 5/2 2 0/1 1 1 1 1/1 1 0 1 1/1 0 0 1 1/1 1 1 1 1",
        ),
        ExampleInput::new(
            "The robot backs up over cleaned cells",
            "청소한 칸으로 후진",
            "3 7/1 3 0/1 1 1 1 1 1 1/1 0 0 0 0 0 1/1 1 1 1 1 1 1",
        ),
        ExampleInput::new(
            "The robot stops before all is clean",
            "다 청소하지 못하고 멈춤",
            "5 5/2 2 0/1 1 1 1 1/1 0 0 0 1/1 0 0 1 1/1 0 1 0 1/1 1 1 1 1",
        ),
    ],
};
