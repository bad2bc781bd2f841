//! Virus (Baekjoon 14502): where three new walls keep the most cells of a laboratory safe from a virus.
//!
//! It tries every choice of three empty cells, and lets the virus spread for each by breadth-first search. That is at
//! most 37,820 searches of 64 cells.

mod mistakes;

use gridstep_core::phrase;
use gridstep_core::problem::prelude::*;

const EMPTY: i16 = 0;
const WALL: i16 = 1;
const VIRUS: i16 = 2;
const NEW_WALL: i16 = 3;
const SAFE: i16 = 4;
const WAVE_LAYER: usize = 0;

/// The judge's conditions.
const MIN_VIRUSES: usize = 2;
const MAX_VIRUSES: usize = 10;
const MIN_EMPTY: usize = 3;

pub struct Virus;

type Walls = [Point; 3];

pub struct Rules {
    /// Lists the choices of walls among the empty cells.
    choices: fn(&[Point]) -> Vec<Walls>,
}

impl Problem for Virus {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["연구소"],
        identifying_inputs: [THREE_DOORS, WALL_IT_IN],
    };
    const CHECKED_ROUNDS: usize = 20;

    type Rules = Rules;
    const RULES: Rules = Rules { choices };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (empty, viruses): (Vec<_>, Vec<_>) = (input.find(EMPTY).collect(), input.find(VIRUS).collect());
        let choices = (rules.choices)(&empty);
        show.variable("choices", choices.len() as i32);
        show.step(&START)?;

        let (mut lab, mut best) = (Lab { cells: input.board.clone(), infected: Vec::new() }, None);
        for (choice, &walls) in (1..).zip(&choices) {
            let safe = Some(lab.safe_cells(input, &viruses, walls, &mut Silent)?);
            if safe > best {
                best = safe;
                // There are thousands of choices, so only those that beat all before them are played again for show.
                show.variable("choice", choice);
                let safe = lab.safe_cells(input, &viruses, walls, show)?;
                empty.iter().filter(|&&at| lab.cells[at] == EMPTY).for_each(|&at| show.set(at, SAFE.into()));
                show.variable("best", safe);
                show.step(&COUNTS)?;
            }
        }
        show.step(&END)?;
        Ok(vec![best.unwrap_or(0).into()])
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let (viruses, empty) = (input.board.count(VIRUS), input.board.count(EMPTY));
        if !(MIN_VIRUSES..=MAX_VIRUSES).contains(&viruses) {
            let phrase = phrase!(
                "there must be {MIN_VIRUSES} to {MAX_VIRUSES} viruses (2), but this board has {viruses}",
                "바이러스(2)는 {MIN_VIRUSES}개 이상 {MAX_VIRUSES}개 이하여야 하는데 {viruses}개입니다."
            );
            let at = input.find(VIRUS).nth(MAX_VIRUSES).unwrap_or(Point::TOP_LEFT);
            return Err(InputError::at_cell("virus-count", at, phrase));
        }
        let phrase = Phrase::new(
            "there must be at least three empty cells (0) for the new walls",
            "새 벽을 세울 빈칸(0)이 세 칸 이상 있어야 합니다.",
        );
        if empty < MIN_EMPTY {
            Err(InputError::at_cell("too-few-empty", Point::TOP_LEFT, phrase))
        } else {
            Ok(())
        }
    }

    fn complete(input: &mut GridInput, random: &mut Random) {
        while Self::check(input).is_err() {
            let at = random.point(input.size());
            input.board[at] = if input.board.count(VIRUS) < MIN_VIRUSES { VIRUS } else { EMPTY };
        }
    }

    /// Among many viruses hardly a cell can be saved, so most boards keep only the fewest that are allowed.
    fn improve_random(input: &mut GridInput, random: &mut Random) {
        if random.chance(70) {
            input.replace(VIRUS, EMPTY);
        }
    }

    /// Many accepted programs try each choice in all six orders, so this is between their work and ours.
    fn work(input: &GridInput) -> u32 {
        let empty = input.board.count(EMPTY);
        (empty.pow(3) / 2 * input.size().area()) as u32
    }
}

/// Each set of three cells, once.
fn choices(empty: &[Point]) -> Vec<Walls> {
    let mut choices = Vec::new();
    for first in 0..empty.len() {
        for second in first + 1..empty.len() {
            choices.extend(empty[second + 1..].iter().map(|&third| [empty[first], empty[second], third]));
        }
    }
    choices
}

/// The arrays of one search. They are used again for each choice, which saves thousands of allocations.
struct Lab {
    cells: Grid<i16>,
    /// The cells with a virus, in the order in which they got it. This is also the search's queue.
    infected: Vec<Point>,
}

impl Lab {
    /// Starts again from the board as it was given, builds the walls, and lets the virus spread wave by wave.
    fn safe_cells(
        &mut self,
        input: &GridInput,
        viruses: &[Point],
        walls: Walls,
        show: &mut impl Recorder,
    ) -> Result<i32, Stopped> {
        self.cells.copy_from(&input.board);
        walls.into_iter().for_each(|at| self.cells[at] = NEW_WALL);
        viruses.clone_into(&mut self.infected);
        show.set_board(&self.cells);
        show.clear_layer(WAVE_LAYER);
        viruses.iter().for_each(|&at| show.enqueue(WAVE_LAYER, at));
        show.step(&BUILDS)?;

        let mut visited = 0;
        for wave in 1.. {
            let before = self.infected.len();
            for index in visited..before {
                let here = self.infected[index];
                show.dequeue();
                for next in here.neighbours() {
                    if self.cells[next] == EMPTY {
                        self.cells[next] = VIRUS;
                        self.infected.push(next);
                        show.enqueue(WAVE_LAYER, next);
                        show.set_in_layer(WAVE_LAYER, next, wave);
                        show.arrow(WAVE_LAYER, here, next);
                    }
                }
            }
            show.focus(None);
            visited = before;
            if self.infected.len() == before {
                break;
            }
            show.variable("wave", wave);
            show.variable("added", (self.infected.len() - before) as i32);
            show.step(&SPREADS)?;
        }
        Ok(self.cells.count(EMPTY) as i32)
    }
}

static START: Step = Step::new(
    "start",
    "The number of ways to place three walls is *{choices}*. We try them all, and show each one that sets a new best.",
    "빈칸 세 개를 고르는 방법은 *{choices}가지*입니다. 모두 시도하고, 기록을 경신하는 경우만 보여 줍니다.",
);
static BUILDS: Step = Step::new(
    "build",
    "Choice {choice} of {choices}: *three walls* are built on a fresh copy of the board.",
    "{choices}가지 중 {choice}번째: 보드를 새로 복사하고 *벽 세 개*를 세웁니다.",
);
static SPREADS: Step = Step::new(
    "spread",
    "Round {wave}: the virus *spreads* to the empty cells beside it. It infects {added} more.",
    "{wave}번째 확산: 바이러스가 이웃한 빈칸 {added}칸으로 *퍼집니다*.",
);
static COUNTS: Step = Step::new(
    "count",
    "The virus cannot spread any further. The number of safe cells is *{best}*, the best so far.",
    "바이러스가 더 퍼질 수 없습니다. 안전한 칸은 *{best}칸*으로 지금까지 가장 많습니다.",
)
.ending_round();
static END: Step = Step::new(
    "end",
    "No later choice does better. The greatest number of safe cells is *{best}*.",
    "남은 경우 중에 더 나은 것이 없으므로 안전한 칸은 최대 *{best}칸*입니다.",
)
.ending_round();

const THREE_DOORS: &str =
    "6 7/0 0 0 1 0 0 2/0 0 0 0 0 0 0/0 0 0 1 0 0 0/1 0 1 1 1 0 1/0 0 0 1 0 0 0/2 0 0 0 0 0 0";
const WALL_IT_IN: &str = "4 6/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 2 2";

const fn virus(value: i16, en: &'static str, ko: &'static str, colour: Colour) -> CellStyle {
    CellStyle::new(value, en, ko, colour)
        .with_shape("M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0z")
        .with_icon("M12 2v20M2 12h20M5 5l14 14M19 5 5 19M10.5 2h3M10.5 22h3M2 10.5v3M22 10.5v3M4 6l2-2M18 20l2-2M18 4l2 2M4 18l2 2")
}

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "virus",
        number: 14502,
        title: Phrase::new("Virus", "연구소"),
        topic: Phrase::new("brute force", "완전 탐색"),
        question: Phrase::new("How many cells can three walls save?", "벽 세 개로 몇 칸을 지킬 수 있을까?"),
        summary: Phrase::new(
            "Build exactly three walls on empty cells. Then the virus spreads as far as it can.",
            "빈칸에 벽을 꼭 세 개 세웁니다. 그 뒤 바이러스가 갈 수 있는 곳까지 퍼집니다.",
        ),
        unit: Phrase::new("safe cells", "칸 안전"),
        variables: &["best", "choice", "choices", "wave", "added"],
        count: Phrase::new("best so far", "현재 최고"),
        rounds: Phrase::new("By choice", "경우별로"),
        next: None,
    },
    format: Format::new(&[&[HeaderNumber::rows("N", [3, 8]), HeaderNumber::columns("M", [3, 8])]]),
    look: Look {
        cells: &[
            CellStyle::new(EMPTY, "Empty", "빈칸", Colour::Floor),
            CellStyle::new(WALL, "Wall", "벽", Colour::Wall),
            virus(VIRUS, "Virus", "바이러스", Colour::Red),
            CellStyle::new(NEW_WALL, "New wall", "새 벽", Colour::Brown)
                .with_icon("M2 8h20M2 16h20M12 2v6M7 8v8M17 8v8M12 16v6")
                .in_replay_only(),
            CellStyle::new(SAFE, "Safe", "안전한 칸", Colour::Green)
                .with_icon("M7 12.5l3.5 3.5L17 9")
                .in_replay_only(),
        ],
        layers: &[Layer {
            name: Phrase::new("Infection round", "감염 순서"),
            cells: &[virus(EMPTY, "Infected in round", "감염 순서", Colour::Violet).numbered()],
        }],
        piece: None,
        marks: &[MarkStyle::QUEUE, MarkStyle::REACHED_FROM],
    },
    examples: &[
        ExampleInput::new("Which doors to shut", "어느 문을 막을까", THREE_DOORS),
        ExampleInput::new("Trap the virus with walls", "바이러스를 가두기", WALL_IT_IN),
        ExampleInput::new(
            "All three walls must be built",
            "벽은 꼭 세 개를 세운다",
            "3 4/2 1 0 0/2 1 0 0/1 1 0 0",
        ),
        ExampleInput::new("Nothing can be saved", "한 칸도 지킬 수 없다", "3 3/2 0 2/0 2 0/2 0 2"),
    ],
};
