//! Tomatoes (Baekjoon 7576): each day the ripe tomatoes in a box ripen their neighbours.
//!
//! It is breadth-first search that starts from all ripe tomatoes at once. A tomato's distance from the nearest of them
//! is the day on which it ripens. Each enters the queue at most once, so it takes O(N × M).

mod mistakes;

use gridstep_core::problem::prelude::*;

const NO_TOMATO: i16 = -1;
const UNRIPE: i16 = 0;
const RIPE: i16 = 1;
const DAY_LAYER: usize = 0;

pub struct Tomatoes;

pub struct Rules {
    /// The answer if all have ripened, and if some never do, given the last day on which one ripened.
    if_all_ripe: fn(i32) -> i32,
    if_some_are_left: fn(i32) -> i32,
    /// Divides the tomatoes that are ripe at the start among the searches. There should be one search for all of them.
    searches: fn(Vec<Point>) -> Vec<Vec<Point>>,
    swaps_sides: bool,
}

impl Problem for Tomatoes {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["토마토"],
        identifying_inputs: [TWO_RIPE, ROUND_THE_GAPS],
    };

    type Rules = Rules;
    const RULES: Rules = Rules {
        if_all_ripe: |days| days,
        if_some_are_left: |_| -1,
        searches: |ripe| vec![ripe],
        swaps_sides: false,
    };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let is_unripe = input.board.map(|cell| cell == UNRIPE);
        let mut tomatoes = TomatoBox { unripe: is_unripe.count(true) as i32, is_unripe, days: 0 };
        for ripe in (rules.searches)(input.find(RIPE).collect()) {
            tomatoes.ripen_from(ripe, show)?;
        }

        let TomatoBox { is_unripe, unripe, days } = tomatoes;
        let answer = if unripe == 0 { (rules.if_all_ripe)(days) } else { (rules.if_some_are_left)(days) };
        if unripe > 0 {
            is_unripe.find(true).take(MAX_MARKED).for_each(|at| show.highlight(at));
        }
        show.focus(None);
        show.variable("days", if answer < 0 { days } else { answer });
        show.step(if answer < 0 { &NEVER } else { &END })?;
        Ok(vec![answer.into()])
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn as_read(input: &GridInput, rules: &Rules) -> GridInput {
        if rules.swaps_sides { mistakes::with_sides_swapped(input) } else { input.clone() }
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let phrase = Phrase::new("there is no tomato (0 or 1) yet", "토마토(0 또는 1)가 아직 없습니다.");
        let has_tomato = input.board.cells().any(|cell| cell != NO_TOMATO);
        if has_tomato { Ok(()) } else { Err(InputError::at_cell("no-tomato", Point::TOP_LEFT, phrase)) }
    }

    fn complete(input: &mut GridInput, random: &mut Random) {
        let at = random.point(input.size());
        input.board[at] = RIPE;
    }

    /// With many ripe tomatoes it is all over in a day or two, so most boards get only a few.
    fn improve_random(input: &mut GridInput, random: &mut Random) {
        if random.chance(80) {
            input.replace(RIPE, UNRIPE);
            (0..random.between(1, 3)).for_each(|_| Self::complete(input, random));
        }
    }
}

/// Of the tomatoes that never ripen, only this many are marked. A board with more is too fine to show a mark.
const MAX_MARKED: usize = 10_000;

struct TomatoBox {
    is_unripe: Grid<bool>,
    unripe: i32,
    /// The last day on which a tomato has ripened.
    days: i32,
}

impl TomatoBox {
    fn ripen_from(&mut self, ripe: Vec<Point>, show: &mut impl Recorder) -> Result<(), Stopped> {
        ripe.iter().for_each(|&at| show.enqueue(DAY_LAYER, at));
        show.variable("added", ripe.len() as i32);
        show.variable("unripe", self.unripe);
        show.step(&START)?;

        // The queue is kept in two parts: those that were ripe in the morning, and those that wait for the next day.
        let (mut today, mut tomorrow, mut day) = (ripe, Vec::new(), 0);
        while self.unripe > 0 && !today.is_empty() {
            day += 1;
            show.variable("days", day);
            for (index, &here) in today.iter().enumerate() {
                let before = tomorrow.len();
                show.dequeue();
                for next in here.neighbours() {
                    if self.is_unripe[next] {
                        self.is_unripe[next] = false;
                        tomorrow.push(next);
                        show.enqueue(DAY_LAYER, next);
                        show.set_in_layer(DAY_LAYER, next, day);
                        show.arrow(DAY_LAYER, here, next);
                    }
                }
                show.variable("added", (tomorrow.len() - before) as i32);
                show.variable("unripe", self.unripe - tomorrow.len() as i32);
                show.step(if index + 1 == today.len() { &ENDS_DAY } else { &VISITS })?;
            }
            if !tomorrow.is_empty() {
                (self.unripe, self.days) = (self.unripe - tomorrow.len() as i32, self.days.max(day));
            }
            today.clear();
            std::mem::swap(&mut today, &mut tomorrow);
        }
        Ok(())
    }
}

static START: Step = Step::new(
    "start",
    "Before day 1, all ripe tomatoes (*{added}*) go into the queue. The number of unripe tomatoes is {unripe}.",
    "첫날이 되기 전에 익은 토마토 *{added}개*를 한꺼번에 큐에 넣습니다. 안 익은 토마토는 {unripe}개입니다.",
);
static VISITS: Step = Step::new(
    "visit",
    "Day {days}: take the tomato at *{at}* from the queue. It ripens *{added}* of its neighbours.",
    "{days}일째: 큐에서 *{at}* 칸을 꺼냅니다. 이웃한 토마토 *{added}개*가 익습니다.",
);
static ENDS_DAY: Step = Step::new(
    "visit",
    "The tomato at *{at}* ripens {added} of its neighbours. *Day {days}* ends with *{unripe}* still unripe.",
    "*{at}* 칸의 토마토가 이웃 {added}개를 익힙니다. *{days}일째*가 끝났고, 안 익은 토마토는 *{unripe}개*입니다.",
)
.ending_round();
static END: Step = Step::new(
    "end",
    "The search is over. The number of days is *{days}*.",
    "탐색이 끝났습니다. 걸린 날은 *{days}일*입니다.",
)
.ending_round();
static NEVER: Step = Step::new(
    "never",
    "The queue is empty, but the marked tomatoes are still unripe. They never ripen, so the answer is *-1*.",
    "큐가 비었는데 표시한 토마토는 익지 않았습니다. 끝내 익지 않으므로 답은 *-1*입니다.",
)
.ending_round();

const TWO_RIPE: &str = "9 6/1 0 0 -1 0 0 0 0 0/0 0 0 -1 0 0 0 0 0/0 0 0 -1 0 -1 -1 0 0/0 -1 0 0 0 0 -1 0 0/\
                        0 -1 0 0 0 0 -1 0 0/0 0 0 0 -1 0 -1 0 1";
const ROUND_THE_GAPS: &str = "6 5/1 0 0 0 0 0/-1 -1 -1 -1 -1 0/0 0 0 0 -1 0/0 -1 -1 -1 -1 0/0 0 0 0 0 0";

const fn tomato(value: i16, en: &'static str, ko: &'static str, colour: Colour) -> CellStyle {
    CellStyle::new(value, en, ko, colour)
        .with_shape("M12 5C7 2.5 2 6.5 2 13c0 5.5 4.5 9 10 9s10-3.5 10-9c0-6.5-5-10.5-10-8z")
        .with_coloured_icon("M12.5 2 12 5M8 4.5 12 5l4-.5M9.5 7 12 5l2.5 2", Colour::Teal)
}

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "tomatoes",
        number: 7576,
        title: Phrase::new("Tomatoes", "토마토"),
        topic: Phrase::new("multi-source BFS", "다중 시작 BFS"),
        question: Phrase::new("When are all tomatoes ripe?", "토마토가 모두 익으려면 며칠이 걸릴까?"),
        summary: Phrase::new(
            "Each day, every ripe tomato ripens those above, below and beside it.",
            "하루가 지나면 익은 토마토의 상하좌우에 있는 토마토가 익습니다.",
        ),
        unit: Phrase::new("days", "일"),
        variables: &["days", "unripe", "added"],
        count: Phrase::new("current day", "현재 날짜"),
        rounds: Phrase::new("By day", "하루씩"),
        next: Some(Phrase::new(
            "Which tomato is taken from the queue next?",
            "다음에 큐에서 꺼낼 토마토는 어디일까요?",
        )),
    },
    format: Format::new(&[&[
        HeaderNumber::columns("M", [2, 1000]).accepting([1, 1000]),
        HeaderNumber::rows("N", [2, 1000]).accepting([1, 1000]),
    ]]),
    look: Look {
        cells: &[
            tomato(UNRIPE, "Unripe", "안 익은 토마토", Colour::Green),
            tomato(RIPE, "Ripe", "익은 토마토", Colour::Red),
            CellStyle::new(NO_TOMATO, "No tomato", "빈칸", Colour::Floor),
        ],
        layers: &[Layer {
            name: Phrase::new("Day", "익은 날"),
            cells: &[tomato(UNRIPE, "Ripened on day", "익은 날", Colour::Red).numbered()],
        }],
        piece: None,
        marks: &[
            MarkStyle::JUST_TAKEN,
            MarkStyle::QUEUE,
            MarkStyle::new(MarkKind::Arrow, "Ripens", "익힘"),
            MarkStyle::new(MarkKind::Highlight, "Never ripens", "익지 못함"),
        ],
    },
    examples: &[
        ExampleInput::new("Two ripe tomatoes", "익은 토마토 두 개", TWO_RIPE),
        ExampleInput::new(
            "Ripening meets in the middle",
            "가운데에서 만난다",
            "7 2/1 0 0 0 0 0 1/0 0 0 0 0 0 0",
        ),
        ExampleInput::new("Going around empty cells", "빈칸을 돌아서", ROUND_THE_GAPS),
        ExampleInput::new(
            "One tomato cannot be reached",
            "닿지 않는 토마토",
            "4 3/1 0 0 0/0 0 0 -1/0 0 -1 0",
        ),
        ExampleInput::new("All are ripe already", "처음부터 모두 익음", "3 2/1 1 -1/1 1 1"),
    ],
};
