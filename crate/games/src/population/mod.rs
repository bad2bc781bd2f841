//! Population (Baekjoon 16234): people move between countries until no two neighbours differ by the right amount.
//!
//! It is flood fill, repeated each day. A group is found by going only through open borders. A day takes O(N²).

mod mistakes;

use std::ops::RangeInclusive;

use gridstep_core::problem::prelude::*;

const MAX_PEOPLE: i16 = 100;
/// The judge promises that people stop moving after at most this many days.
const MAX_DAYS: i32 = 2_000;
/// The page estimates the work on its own thread, so that simulates only this many days.
const MAX_ESTIMATED_DAYS: i32 = 100;
/// Up to this many open borders stay in view while the groups are found. More would make the replay too large.
const MAX_KEPT_BORDERS: usize = 60;
const GROUP_LAYER: usize = 0;

pub struct Population;

/// The differences between two neighbours at which their border opens.
type Differences = RangeInclusive<i16>;
type Border = [Point; 2];
type Group = Vec<Point>;

pub struct Rules {
    least_difference: fn(i16) -> i16,
    greatest_difference: fn(i16) -> i16,
    /// Finds the day's groups, given its open borders.
    groups: fn(&Grid<i16>, &Differences, &[Border]) -> Vec<Group>,
    days: fn(i32) -> i32,
}

impl Problem for Population {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["인구 이동"],
        identifying_inputs: [SEVERAL_DAYS, SLOW_SPREAD],
    };

    type Rules = Rules;
    const RULES: Rules =
        Rules { least_difference: |l| l, greatest_difference: |r| r, groups, days: |days| days };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        simulate(input, rules, MAX_DAYS, show)
    }

    fn why_stopped() -> InputError {
        let phrase = Phrase::new(
            "people still move after 2,000 days, which is the problem's limit",
            "2,000일이 지나도 인구 이동이 끝나지 않습니다. 문제의 제한은 2,000일입니다.",
        );
        InputError::of_rule("too-many-days", Vec::new(), phrase)
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let phrase = Phrase::new("L must not be greater than R", "L은 R보다 클 수 없습니다.");
        if input.numbers[0] > input.numbers[1] {
            Err(InputError::of_rule("range", Vec::new(), phrase))
        } else {
            Ok(())
        }
    }

    /// Every country gets people, and L and R get values at which some borders open and some do not.
    fn improve_random(input: &mut GridInput, random: &mut Random) {
        if input.numbers[0] == MAX_PEOPLE.into() {
            return input
                .board
                .rows_mut()
                .flatten()
                .for_each(|people| *people = random.pick(&[0, MAX_PEOPLE]));
        }
        let most = random.pick(&[6, 20, 50, MAX_PEOPLE as u32]);
        input.board.rows_mut().flatten().for_each(|people| *people = random.between(0, most) as i16);
        let least = random.between(1, most / 3);
        input.numbers = vec![least as i32, random.between(least, least + most / 2) as i32];
    }

    /// The number of days cannot be told without simulating them. After many, the worst is assumed.
    fn work(input: &GridInput) -> u32 {
        let output = simulate(input, &Self::RULES, MAX_ESTIMATED_DAYS, &mut Silent);
        4 * input.size().area() as u32 * (1 + output.map_or(MAX_DAYS as u32, |output| output[0] as u32))
    }
}

/// Stops if people still move after `most_days`.
fn simulate(
    input: &GridInput,
    rules: &Rules,
    most_days: i32,
    show: &mut impl Recorder,
) -> Result<Vec<i64>, Stopped> {
    let mut land = input.board.clone();
    let opens = (rules.least_difference)(input.numbers[0] as i16)
        ..=(rules.greatest_difference)(input.numbers[1] as i16);
    show.variable("L", input.numbers[0]);
    show.variable("R", input.numbers[1]);
    show.step(&START)?;
    for day in 1..=most_days + 1 {
        show.clear_layer(GROUP_LAYER);
        let borders = open_borders(&land, &opens);
        if borders.is_empty() {
            let days = (rules.days)(day - 1);
            show.variable("days", days);
            show.step(&END)?;
            return Ok(vec![days.into()]);
        }
        show.variable("days", day);
        show.variable("borders", borders.len() as i32);
        borders.iter().for_each(|&[here, next]| show.arrow(GROUP_LAYER, here, next));
        show.step(&OPENS)?;

        for (number, group) in (1..).zip((rules.groups)(&land, &opens, &borders)) {
            if borders.len() <= MAX_KEPT_BORDERS {
                borders.iter().for_each(|&[here, next]| show.arrow(GROUP_LAYER, here, next));
            }
            group.iter().for_each(|&at| show.set_in_layer(GROUP_LAYER, at, number));
            share_out(&mut land, &group, show);
            show.step(&FINDS_GROUP)?;
        }
        show.set_board(&land);
        show.step(&MOVES)?;
    }
    Err(Stopped)
}

fn is_open(land: &Grid<i16>, opens: &Differences, here: Point, next: Point) -> bool {
    land[next] != OUTSIDE && opens.contains(&(land[here] - land[next]).abs())
}

fn open_borders(land: &Grid<i16>, opens: &Differences) -> Vec<Border> {
    let mut borders = Vec::new();
    Point::all(land.size()).for_each(|here| {
        for next in [here.neighbour(Direction::Right), here.neighbour(Direction::Down)] {
            if is_open(land, opens, here, next) {
                borders.push([here, next]);
            }
        }
    });
    borders
}

/// All groups are found before anyone moves, because the borders depend on the morning's numbers.
fn groups(land: &Grid<i16>, opens: &Differences, borders: &[Border]) -> Vec<Group> {
    let (mut groups, mut is_taken) = (Vec::new(), Grid::new(land.size(), false));
    for &[first, _] in borders {
        if !is_taken[first] {
            groups.push(fill(land, opens, first, &mut is_taken));
        }
    }
    groups
}

fn fill(land: &Grid<i16>, opens: &Differences, first: Point, is_taken: &mut Grid<bool>) -> Group {
    // The group is its own queue: the countries before `visited` have left it.
    let (mut group, mut visited) = (vec![first], 0);
    is_taken[first] = true;
    while let Some(&here) = group.get(visited) {
        for next in here.neighbours() {
            if !is_taken[next] && is_open(land, opens, here, next) {
                is_taken[next] = true;
                group.push(next);
            }
        }
        visited += 1;
    }
    group
}

fn share_out(land: &mut Grid<i16>, group: &[Point], show: &mut impl Recorder) {
    let people: i32 = group.iter().map(|&at| i32::from(land[at])).sum();
    let average = people / group.len() as i32;
    group.iter().for_each(|&at| land[at] = average as i16);
    show.variable("countries", group.len() as i32);
    show.variable("people", people);
    show.variable("average", average);
}

static START: Step = Step::new(
    "start",
    "Each number is a country’s population. A border opens if the two populations differ by *{L} to {R}*.",
    "각 칸은 나라이고 숫자는 인구입니다. 인구 차이가 *{L} 이상 {R} 이하*이면 국경이 열립니다.",
);
static OPENS: Step = Step::new(
    "open",
    "Day {days}: borders *open* where the populations differ by {L} to {R}. Number of open borders: {borders}.",
    "{days}일째: 인구 차이가 {L} 이상 {R} 이하인 국경 {borders}곳이 *열립니다*.",
);
static FINDS_GROUP: Step = Step::new(
    "group",
    "Open borders join *{countries} countries* with {people} people. Each will have {people} ÷ {countries}, rounded down: *{average}*.",
    "열린 국경으로 이어진 *{countries}개 나라*의 인구는 {people}명입니다. 각 나라는 {people} ÷ {countries}에서 소수점을 버린 *{average}명*이 됩니다.",
);
static MOVES: Step = Step::new(
    "move",
    "People *move*, so each country’s population becomes its group’s average. That ends day {days}.",
    "인구가 *이동해서* 각 나라의 인구가 연합의 평균이 됩니다. {days}일째가 끝났습니다.",
)
.ending_round();
static END: Step = Step::new(
    "end",
    "No border opens any more, so nobody moves. The number of days on which people moved is *{days}*.",
    "더 열리는 국경이 없어 이동이 끝납니다. 인구가 이동한 날은 *{days}일*입니다.",
)
.ending_round();

const SEVERAL_DAYS: &str =
    "5 15 30/10 30 90 85 20/20 95 65 90 25/15 20 20 80 50/70 75 20 25 95/90 10 5 60 100";
const SLOW_SPREAD: &str = "4 5 25/0 20 50 54/0 0 52 90/37 1 2 90/40 70 100 92";

const COUNTRY: CellStyle = CellStyle::new(0, "People", "인구", Colour::Sand).up_to(MAX_PEOPLE);

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "population",
        number: 16234,
        title: Phrase::new("Population", "인구 이동"),
        topic: Phrase::new("flood fill", "플러드 필"),
        question: Phrase::new("For how many days do people move?", "인구 이동은 며칠 동안 일어날까?"),
        summary: Phrase::new(
            "Neighbours open their border if their populations differ by L to R. Then they share their people equally.",
            "인구 차이가 L 이상 R 이하인 이웃 나라는 국경을 열고, 이어진 나라끼리 인구를 똑같이 나눕니다.",
        ),
        unit: Phrase::new("days", "일"),
        variables: &["days", "L", "R", "borders", "countries", "people", "average"],
        count: Phrase::new("current day", "현재 날짜"),
        rounds: Phrase::new("By day", "하루씩"),
        next: None,
    },
    format: Format::new(&[&[
        HeaderNumber::side("N", [1, 50]),
        HeaderNumber::other("L", ["lower-limit", "the lower limit", "하한"], [1, 100]),
        HeaderNumber::other("R", ["upper-limit", "the upper limit", "상한"], [1, 100]),
    ]]),
    look: Look {
        cells: &[COUNTRY],
        layers: &[Layer {
            name: Phrase::new("Group", "연합"),
            cells: &[CellStyle::new(0, "Group", "연합", Colour::Blue)
                .up_to(MAX_PEOPLE)
                .with_scale(Scale::Groups)],
        }],
        piece: None,
        marks: &[MarkStyle::new(MarkKind::Bridge, "Open border", "열린 국경")],
    },
    examples: &[
        ExampleInput::new("Several days", "며칠에 걸친 이동", SEVERAL_DAYS),
        ExampleInput::new(
            "A difference of exactly L or R opens a border",
            "차이가 L이나 R일 때도 열린다",
            "3 10 20/0 10 99/50 99 60/70 99 60",
        ),
        ExampleInput::new("The average is rounded down", "평균의 소수점은 버린다", "2 1 9/10 11/15 50"),
        ExampleInput::new("One move opens the next border", "이동이 다음 국경을 연다", SLOW_SPREAD),
        ExampleInput::new("Nobody moves", "아무도 이동하지 않음", "2 20 30/10 15/15 80"),
    ],
};
