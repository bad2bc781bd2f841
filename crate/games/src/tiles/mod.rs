//! 2048 (Baekjoon 12100): the largest tile that five moves can make.
//!
//! It is backtracking over all 4⁵ = 1,024 sequences of moves. Each move is made on a copy of the board, so that the
//! next one starts from the same tiles. It takes 1,364 moves of O(N²) each.

mod mistakes;

use gridstep_core::problem::prelude::*;

const EMPTY: i32 = 0;
const MAX_SIDE: usize = 20;
const MOVES: u32 = 5;
const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

pub struct Tiles;

pub struct Rules {
    /// Takes the tiles of a row or column, starting at the side that they slide to. Returns how many of them, from the
    /// first on, merge into one.
    merging: fn(&[i32]) -> usize,
    /// Takes a move back, given the game before it.
    undo: fn(&mut Game, &Game),
    moves: u32,
}

/// A board and the moves that led to it. Five moves can make a tile of 32,768, which is too large for an `i16`.
#[derive(Clone)]
pub struct Game {
    board: Grid<i32>,
    moves: Vec<Direction>,
    largest: i32,
    merges: usize,
}

impl Game {
    /// Only the largest tile matters for the answer. Among equals, many merges in few moves are the best to watch.
    fn is_better_than(&self, other: &Self) -> bool {
        let by_tiles = self.largest.cmp(&other.largest).then(self.merges.cmp(&other.merges));
        by_tiles.then(other.moves.len().cmp(&self.moves.len())).is_gt()
    }
}

impl Problem for Tiles {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["2048 (easy)"],
        identifying_inputs: [FIVE_MOVES, CHAIN],
    };
    const CHECKED_ROUNDS: usize = 20;

    type Rules = Rules;
    const RULES: Rules =
        Rules { merging: |tiles| 1 + usize::from(tiles.get(1) == tiles.first()), undo, moves: MOVES };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let board = input.board.map(i32::from);
        let start =
            Game { largest: board.cells().max().unwrap_or(EMPTY), board, moves: Vec::new(), merges: 0 };
        let mut best = start.clone();
        search(&mut start.clone(), rules.moves, rules, &mut best);

        // Only the best sequence is shown.
        let mut game = start;
        show.variable("largest", game.largest);
        show.step(&START)?;
        for (number, direction) in (1..).zip(best.moves) {
            show.face(direction);
            show.variable("move", number);
            let merges_before = game.merges;
            slide(&mut game, direction, rules, show);
            show.variable("merges", (game.merges - merges_before) as i32);
            show.step(&SLIDES)?;

            Point::all(input.size()).for_each(|at| show.set(at, game.board[at]));

            show.variable("largest", game.largest);
            show.step(&MERGES)?;
        }
        show.step(&END)?;
        Ok(vec![best.largest.into()])
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }

    fn check(input: &GridInput) -> Result<(), InputError> {
        let phrase = Phrase::new("there is no tile yet", "블록이 아직 없습니다.");
        let has_tile = input.board.count(0) < input.size().area();
        if has_tile { Ok(()) } else { Err(InputError::at_cell("no-tile", Point::TOP_LEFT, phrase)) }
    }

    fn complete(input: &mut GridInput, random: &mut Random) {
        let at = random.point(input.size());
        input.board[at] = 2;
    }

    /// Merges go wrong in crowded rows of equal tiles, so most boards get more of the tiles that they already have.
    fn improve_random(input: &mut GridInput, random: &mut Random) {
        let tiles: Vec<i16> = input.board.cells().filter(|&value| value != 0).take(3).collect();
        let percent = if tiles.is_empty() { 0 } else { random.pick(&[0, 40, 70, 100]) };
        for value in input.board.rows_mut().flatten() {
            *value = if random.chance(percent) { random.pick(&tiles) } else { *value };
        }
    }

    fn work(input: &GridInput) -> u32 {
        2 * 4_u32.pow(MOVES) * input.size().area() as u32
    }
}

/// Tries every sequence of `moves_left` moves.
fn search(game: &mut Game, moves_left: u32, rules: &Rules, best: &mut Game) {
    if game.is_better_than(best) {
        best.clone_from(game);
    }
    if moves_left > 0 {
        let before = game.clone();
        for direction in DIRECTIONS {
            slide(game, direction, rules, &mut Silent);
            search(game, moves_left - 1, rules, best);
            (rules.undo)(game, &before);
        }
    }
}

fn undo(game: &mut Game, before: &Game) {
    game.board.copy_from(&before.board);
    game.moves.pop();
    (game.largest, game.merges) = (before.largest, before.merges);
}

/// Makes one move. It shows which tiles move and which merge, but not yet the board after it.
fn slide(game: &mut Game, direction: Direction, rules: &Rules, show: &mut impl Recorder) {
    let (side, inwards) = (game.board.size().rows, direction.reversed());
    for line in 1..=side {
        let mut target = match direction {
            Direction::Up => Point::new(1, line),
            Direction::Down => Point::new(side, line),
            Direction::Left => Point::new(line, 1),
            Direction::Right => Point::new(line, side),
        };
        // The line's tiles are lifted off the board, and then put back one after another from the side.
        let (mut tiles, mut places, mut count, mut at) = ([EMPTY; MAX_SIDE], [target; MAX_SIDE], 0, target);
        for _ in 0..side {
            (tiles[count], places[count]) = (std::mem::replace(&mut game.board[at], EMPTY), at);
            count += usize::from(tiles[count] != EMPTY);
            at = at.neighbour(inwards);
        }
        let mut first = 0;
        while first < count {
            let merging = (rules.merging)(&tiles[first..count]);
            // Each further tile doubles the first.
            game.board[target] = tiles[first] << (merging - 1);
            (game.largest, game.merges) = (game.largest.max(game.board[target]), game.merges + merging - 1);
            show_slide(&places[first..first + merging], target, direction, show);
            (first, target) = (first + merging, target.neighbour(inwards));
        }
    }
    game.moves.push(direction);
}

fn show_slide(from: &[Point], to: Point, direction: Direction, show: &mut impl Recorder) {
    for &at in from {
        if from.len() > 1 {
            show.highlight(at);
        }
        if at != to {
            show.arrow(0, at, at.neighbour(direction));
        }
    }
}

static START: Step = Step::new(
    "start",
    "The largest tile is *{largest}*. Every sequence of up to five moves is tried, and the best one is shown.",
    "가장 큰 블록은 *{largest}*입니다. 다섯 번까지 미는 모든 경우를 시도하고, 가장 좋은 경우를 보여 줍니다.",
);
static SLIDES: Step = Step::new(
    "slide",
    "Move {move}: all tiles are about to slide *{facing}*. The tiles that will merge are marked.",
    "{move}번째: 모든 블록을 *{facing}*으로 밉니다. 만나서 합쳐질 블록을 표시했습니다.",
);
static MERGES: Step = Step::new(
    "merge",
    "The tiles have slid {facing}. The number of merges is *{merges}*. The largest tile is now *{largest}*.",
    "{facing}으로 밀어 *{merges}곳*에서 합쳐졌습니다. 이제 가장 큰 블록은 *{largest}*입니다.",
)
.ending_round();
static END: Step = Step::new(
    "end",
    "No other sequence of moves makes a tile larger than *{largest}*.",
    "다른 어떤 경우에도 *{largest}*보다 큰 블록은 나오지 않습니다.",
)
.ending_round();

const FIVE_MOVES: &str = "4/2 2 4 0/0 8 0 16/4 0 4 32/2 0 8 2";
const CHAIN: &str = "3/16 16 32/0 0 64/0 0 128";

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "tiles",
        number: 12100,
        title: Phrase::new("2048", "2048"),
        topic: Phrase::new("backtracking", "백트래킹"),
        question: Phrase::new("What is the largest tile after five moves?", "다섯 번 밀어 만들 수 있는 가장 큰 블록은?"),
        summary: Phrase::new(
            "A move slides all tiles to one side. Two equal tiles merge when they meet, but only once per move.",
            "모든 블록을 한쪽으로 밉니다. 같은 블록 둘이 만나면 합쳐지고, 한 번 밀 때 한 번만 합쳐집니다.",
        ),
        unit: Phrase::new("(largest tile)", "(가장 큰 블록)"),
        variables: &["largest", "move", "merges"],
        count: Phrase::new("largest now", "현재 최대"),
        rounds: Phrase::new("By move", "한 번씩 밀기"),
        next: None,
    },
    format: Format::new(&[&[HeaderNumber::side("N", [1, MAX_SIDE as u16])]]),
    look: Look {
        cells: &[
            CellStyle::new(0, "Empty", "빈칸", Colour::Floor),
            CellStyle::new(2, "Tile", "블록", Colour::Orange)
                .up_to(1024)
                .with_scale(Scale::PowersOfTwo)
                .with_shape("M4 1.5h16a2.5 2.5 0 0 1 2.5 2.5v16a2.5 2.5 0 0 1-2.5 2.5H4A2.5 2.5 0 0 1 1.5 20V4A2.5 2.5 0 0 1 4 1.5z"),
        ],
        layers: &[],
        piece: None,
        marks: &[
            MarkStyle::new(MarkKind::Arrow, "Sliding tile", "밀리는 블록"),
            MarkStyle::new(MarkKind::Highlight, "About to merge", "합쳐질 블록"),
        ],
    },
    examples: &[
        ExampleInput::new("Five good moves", "다섯 번 밀기", FIVE_MOVES),
        ExampleInput::new("One merge leads to the next", "줄줄이 합치기", CHAIN),
        ExampleInput::new("A tile merges once in a move", "한 번 밀 때 한 번만", "4/2 2 4 8/0 0 0 0/0 0 0 0/0 0 0 0"),
        ExampleInput::new("Three equal tiles", "같은 블록 세 개", "3/4 4 4/8 0 0/0 0 0"),
        ExampleInput::new("Nothing can move", "밀 수 없는 보드", "2/2 4/4 2"),
    ],
};
