//! Baby shark (Baekjoon 16236): a shark eats the nearest smaller fish, and grows, until it can reach no more.
//!
//! It is one breadth-first search for each fish. The search goes wave by wave, and a whole wave is finished before a
//! fish is chosen, because ties go to the highest and then the leftmost one. It takes O(N⁴).

mod mistakes;

use gridstep_core::problem::prelude::*;

const WATER: i16 = 0;
const SHARK: i16 = 9;
const DISTANCE_LAYER: usize = 0;
/// The right answer does not depend on this order. It is the one that people hope will settle the ties.
const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

pub struct Shark;

pub struct Rules {
    /// What the starting cell holds once the shark has left it.
    start_becomes: i16,
    /// These take the size of a fish and that of the shark.
    can_pass: fn(i16, i16) -> bool,
    can_eat: fn(i16, i16) -> bool,
    /// Chooses among the nearest fish, which come in the order in which the search found them.
    choose: fn(&[Point]) -> Option<Point>,
    /// The count of fish eaten after the shark has grown.
    count_after_growing: fn(i16) -> i16,
}

impl Problem for Shark {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["baby shark", "아기 상어"],
        identifying_inputs: [REEF, GROWS_TWICE],
    };

    type Rules = Rules;
    const RULES: Rules = Rules {
        start_becomes: WATER,
        can_pass: |fish, size| fish <= size,
        can_eat: |fish, size| fish < size,
        // Points are ordered by row, and then by column.
        choose: |nearest| nearest.iter().min().copied(),
        count_after_growing: |_| 0,
    };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let at = input.find(SHARK).next().unwrap_or(Point::TOP_LEFT);
        let (mut sea, mut shark) = (input.board.clone(), Launch { at, direction: Direction::Right });
        let (mut size, mut eaten, mut seconds) = (2, 0, 0);
        sea[at] = rules.start_becomes;
        show.set(at, sea[at].into());
        show.move_piece(at, shark.direction);
        show.variable("size", size.into());
        show.step(&START)?;

        while let Some(way) = way_to_food(&sea, shark, size, rules, show)? {
            for (index, &next) in way.iter().enumerate() {
                (shark, seconds) = (next, seconds + 1);
                way[index..].windows(2).for_each(|pair| show.arrow(DISTANCE_LAYER, pair[0].at, pair[1].at));
                show.move_piece(shark.at, shark.direction);
                show.variable("seconds", seconds);
                show.step(&SWIMS)?;
            }
            sea[shark.at] = WATER;
            eaten += 1;
            let grows = eaten == size;
            if grows {
                (size, eaten) = (size + 1, (rules.count_after_growing)(eaten));
            }
            show.set(shark.at, WATER.into());
            show.clear_layer(DISTANCE_LAYER);
            show.variable("size", size.into());
            show.variable("eaten", eaten.into());
            show.step(if grows { &GROWS } else { &EATS })?;
        }
        show.step(&END)?;
        Ok(vec![seconds.into()])
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let (at, phrase) = match input.find(SHARK).collect::<Vec<_>>()[..] {
            [_] => return Ok(()),
            [] => (Point::TOP_LEFT, Phrase::new("there is no shark (9) yet", "상어(9)가 아직 없습니다.")),
            [_, second, ..] => {
                (second, Phrase::new("there must be only one shark (9)", "상어(9)는 한 마리여야 합니다."))
            }
        };
        Err(InputError::at_cell("shark", at, phrase))
    }

    fn complete(input: &mut GridInput, random: &mut Random) {
        Self::paint(input, random.point(input.size()), SHARK);
    }

    /// A shark among large fish starves at once, so the small ones are made more common.
    fn improve_random(input: &mut GridInput, random: &mut Random) {
        for fish in input.board.rows_mut().flatten().filter(|cell| **cell != WATER) {
            *fish = random.between(1, *fish as u32) as i16;
        }
    }

    /// There is one shark, so painting it moves it.
    fn paint(input: &mut GridInput, at: Point, value: i16) {
        if value == SHARK {
            input.replace(SHARK, WATER);
        }
        input.board[at] = value;
    }

    fn work(input: &GridInput) -> u32 {
        let area = input.size().area();
        (4 * area * (area - input.board.count(WATER))) as u32
    }
}

/// Returns the moves that lead to the next fish, or `None` if the shark can reach none that it can eat.
fn way_to_food(
    sea: &Grid<i16>,
    shark: Launch,
    size: i16,
    rules: &Rules,
    show: &mut impl Recorder,
) -> Result<Option<Vec<Launch>>, Stopped> {
    let mut entered_going = Grid::new(sea.size(), None);
    let (mut wave, mut distance) = (vec![shark.at], 0);
    entered_going[shark.at] = Some(shark.direction);
    while !wave.is_empty() {
        distance += 1;
        show.clear_queue();
        for here in std::mem::take(&mut wave) {
            for direction in DIRECTIONS {
                let next = here.neighbour(direction);
                if sea[next] != OUTSIDE && entered_going[next].is_none() && (rules.can_pass)(sea[next], size)
                {
                    entered_going[next] = Some(direction);
                    wave.push(next);
                    show.enqueue(DISTANCE_LAYER, next);
                    show.set_in_layer(DISTANCE_LAYER, next, distance);
                }
            }
        }
        let nearest: Vec<Point> =
            wave.iter().copied().filter(|&at| sea[at] != WATER && (rules.can_eat)(sea[at], size)).collect();
        show.variable("distance", distance);
        if let Some(fish) = (rules.choose)(&nearest) {
            let way = way_back(&entered_going, shark.at, fish);
            nearest.iter().for_each(|&at| show.highlight(at));
            for &Launch { at, direction } in &way {
                show.arrow(DISTANCE_LAYER, at.neighbour(direction.reversed()), at);
            }
            show.variable("nearest", nearest.len() as i32);
            show.step(if nearest.len() > 1 { &FINDS_SEVERAL } else { &FINDS_ONE })?;
            show.clear_queue();
            return Ok(Some(way));
        } else if !wave.is_empty() {
            show.step(&SEARCHES)?;
        }
    }
    Ok(None)
}

/// Follows the search back from `end`, and returns the moves from `start` in order.
fn way_back(entered_going: &Grid<Option<Direction>>, start: Point, end: Point) -> Vec<Launch> {
    let (mut way, mut at) = (Vec::new(), end);
    while let Some(direction) = entered_going[at].filter(|_| at != start) {
        way.push(Launch { at, direction });
        at = at.neighbour(direction.reversed());
    }
    way.reverse();
    way
}

static START: Step = Step::new(
    "start",
    "The shark starts at {at} with *size 2*. It eats smaller fish, and cannot pass larger ones.",
    "상어가 {at}에서 *크기 2*로 시작합니다. 더 작은 물고기는 먹고, 더 큰 물고기는 지나갈 수 없습니다.",
);
static SEARCHES: Step = Step::new(
    "search",
    "The search reaches *distance {distance}*. No fish there is smaller than {size}.",
    "*거리 {distance}*까지 탐색했습니다. 크기 {size}보다 작은 물고기가 없습니다.",
);
static FINDS_ONE: Step = Step::new(
    "choose",
    "At distance {distance} there is *one fish* that the shark can eat.",
    "거리 {distance}에 먹을 수 있는 물고기가 *한 마리* 있습니다.",
);
static FINDS_SEVERAL: Step = Step::new(
    "choose",
    "The shark can eat *{nearest} fish* at distance {distance}. It must choose the topmost, and then the leftmost.",
    "거리 {distance}에 먹을 수 있는 물고기가 *{nearest}마리* 있습니다. 가장 위, 그중 가장 왼쪽을 골라야 합니다.",
);
static SWIMS: Step = Step::new(
    "swim",
    "Second {seconds}: the shark *swims* to {at}.",
    "{seconds}초: 상어가 {at} 칸으로 *헤엄칩니다*.",
);
static EATS: Step = Step::new(
    "eat",
    "The shark *eats* the fish. It has now eaten {eaten} of the {size} fish that it needs to grow.",
    "상어가 물고기를 *먹습니다*. 커지는 데 필요한 {size}마리 중 {eaten}마리째입니다.",
)
.ending_round();
static GROWS: Step = Step::new(
    "grow",
    "The shark eats the fish, and *grows to size {size}*. Its count of fish is now {eaten}.",
    "상어가 물고기를 먹고 *커집니다(크기 {size})*. 먹은 수는 이제 {eaten}마리입니다.",
)
.ending_round();
static END: Step = Step::new(
    "end",
    "The shark cannot reach any more fish that it can eat. The total time in seconds is *{seconds}*.",
    "갈 수 있는 곳에 먹을 수 있는 물고기가 더 없습니다. 걸린 시간은 *{seconds}초*입니다.",
)
.ending_round();

const REEF: &str = "6/0 0 2 0 0 5/1 0 0 4 0 0/0 0 0 4 2 0/0 3 9 0 0 1/0 3 0 0 0 0/2 0 0 1 0 6";
const GROWS_TWICE: &str = "5/9 0 1 0 1/0 0 0 0 0/2 0 2 0 2/0 0 0 0 0/3 0 0 0 4";

const SHARK_SHAPE: &str = "M23.8 13C21 8.8 17.5 7.5 14.5 7.3L10.5 2l-.5 5.7C8 8.3 6 9.7 4.5 11L.5 6l1.5 6.3L.8 17.5l3.7-3.7c2 1.5 3.5 2.4 5.5 3L9 21l5-3.7c4 0 7.5-1.5 9.8-4.3z";
const SHARK_FACE: &str = "M19.3 11.7h0";

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "shark",
        number: 16236,
        title: Phrase::new("Baby shark", "아기 상어"),
        topic: Phrase::new("repeated BFS", "반복 BFS"),
        question: Phrase::new("How long can the shark keep eating?", "상어는 몇 초 동안 먹이를 찾을까?"),
        summary: Phrase::new(
            "The shark eats the nearest smaller fish. It grows after eating as many fish as its size.",
            "가장 가까운 작은 물고기를 먹으러 갑니다. 자기 크기만큼 먹으면 크기가 1 커집니다.",
        ),
        unit: Phrase::new("seconds", "초"),
        variables: &["seconds", "size", "eaten", "distance", "nearest"],
        count: Phrase::new("so far", "지금까지"),
        rounds: Phrase::new("By fish", "물고기마다"),
        next: Some(Phrase::new(
            "Which cell does the shark swim to next?",
            "상어가 다음에 갈 칸은 어디일까요?",
        )),
    },
    format: Format::new(&[&[HeaderNumber::side("N", [2, 20])]]),
    look: Look {
        cells: &[
            CellStyle::new(WATER, "Water", "물", Colour::Floor),
            CellStyle::new(1, "Fish", "물고기", Colour::Orange)
                .up_to(6)
                .with_scale(Scale::Sizes)
                .with_shape("M2 12c3-8 12.5-9 16.5-2L23 6v12l-4.5-4C14.5 21 5 20 2 12z")
                .with_coloured_icon("M6 10.5h0", Colour::Wall),
            CellStyle::new(SHARK, "Shark", "상어", Colour::Wall)
                .with_shape(SHARK_SHAPE)
                .with_coloured_icon(SHARK_FACE, Colour::Floor)
                .placed(),
        ],
        layers: &[Layer {
            name: Phrase::new("Distance", "거리"),
            cells: &[CellStyle::new(WATER, "Distance", "거리", Colour::Blue).numbered()],
        }],
        piece: Some(PieceStyle {
            name: Phrase::new("Shark", "상어"),
            icon: SHARK_FACE,
            shape: SHARK_SHAPE,
            variable: Some("size"),
        }),
        marks: &[
            MarkStyle::QUEUE,
            MarkStyle::new(MarkKind::Highlight, "Nearest food", "가장 가까운 먹이"),
            MarkStyle::new(MarkKind::Arrow, "Path to the fish", "갈 길"),
        ],
    },
    examples: &[
        ExampleInput::new("A reef", "산호초", REEF),
        ExampleInput::new(
            "At equal distance, the topmost fish is first",
            "거리가 같으면 위쪽 먼저",
            "5/0 0 0 0 0/0 0 9 0 1/0 1 0 0 0/0 0 0 0 0/1 0 0 0 0",
        ),
        ExampleInput::new(
            "The shark passes a fish of its own size",
            "크기가 같으면 지나간다",
            "3/9 2 1/3 3 3/1 0 0",
        ),
        ExampleInput::new("The shark grows twice", "두 번 커진다", GROWS_TWICE),
        ExampleInput::new("The shark is trapped", "갇힌 상어", "3/9 3 1/3 1 1/1 1 1"),
    ],
};
