//! Makes test cases by steering a real snake and dropping apples in its way. With random turns it would die in seconds.

use gridstep_core::Size;
use gridstep_core::grid::PointSet;
use gridstep_core::random::Random;
use gridstep_core::traits::Generating;
use gridstep_core::{Direction, Play, Point, Side};

use super::{START, Setup, Snake, Turn, judge};

const JUDGE_MAX_SIZE: u16 = judge::SIZES.max as u16;
const JUDGE_MAX_APPLES: usize = judge::APPLES.max as usize;
const JUDGE_MAX_TURNS: usize = judge::TURNS.max as usize;
const LAST_SECOND: u32 = judge::SECONDS.max;

impl Generating for Setup {
    /// An input holds only one case, which is quick to play, so a check can afford many.
    const CHECKED_ROUNDS: usize = 1_000;

    fn random(Size { rows: size, .. }: Size, density: u32, random: &mut Random) -> Self {
        let apples: Vec<Point> = Point::all(size).filter(|_| random.chance(density)).collect();
        add_safe_turns(Self::fitting(size, apples, []), random)
    }

    fn test_input(round: u32, random: &mut Random) -> Vec<Self> {
        vec![case(round, random)]
    }

    fn small_case(random: &mut Random) -> Self {
        let setup = steered(random.between(2, 6) as u16, random);
        if random.chance(95) {
            return setup;
        }
        // A steered snake never turns into the top wall, and a program may get that wrong.
        let mirrored = setup.turns().iter().map(|&turn| Turn { side: turn.side.opposite(), ..turn });
        Self::fitting(setup.size(), setup.apples().iter().copied(), mirrored)
    }

    /// The longest game there is, with every limit at its maximum.
    fn largest() -> Self {
        laps(
            JUDGE_MAX_SIZE,
            (JUDGE_MAX_SIZE, JUDGE_MAX_SIZE),
            JUDGE_MAX_APPLES,
            JUDGE_MAX_TURNS,
            &mut Random::new(0),
        )
    }

    fn work(&self, _most: u32) -> u32 {
        super::solve(self).second
    }
}

/// Adds turns that keep the snake alive for a while, since random ones would crash it at once.
fn add_safe_turns(mut setup: Setup, random: &mut Random) -> Setup {
    let size = u32::from(setup.size());
    let turns = (size * 3 / 2).min(judge::TURNS.max) as usize;
    let mut snake = Snake::new(&setup);
    while !snake.is_over() && setup.turns().len() < turns {
        let head = snake.head();
        let safe: Vec<_> =
            snake.choices().filter(|&way| snake.obstacle_at(head.neighbour(way)).is_none()).collect();
        let goes_on = safe.first() == Some(&snake.direction()) && random.below(size / 3 + 1) > 0;
        if !goes_on
            && !safe.is_empty()
            && let Some(turn) = snake.face(random.pick(&safe))
        {
            setup.push_turn(turn).ok();
        }
        snake.step();
    }
    setup
}

fn case(round: u32, random: &mut Random) -> Setup {
    let only_turn = |size, second, side| Setup::fitting(size, [], [Turn { second, side }]);
    match (round, round % 6) {
        // The longest game there is, as in `largest` but with other apples.
        (1, _) => {
            laps(JUDGE_MAX_SIZE, (JUDGE_MAX_SIZE, JUDGE_MAX_SIZE), JUDGE_MAX_APPLES, JUDGE_MAX_TURNS, random)
        }
        (2, _) => only_turn(JUDGE_MAX_SIZE, LAST_SECOND, Side::Left),
        (3, _) => Setup::fitting(
            JUDGE_MAX_SIZE,
            [
                Point::new(JUDGE_MAX_SIZE, JUDGE_MAX_SIZE),
                Point::new(1, JUDGE_MAX_SIZE),
                Point::new(JUDGE_MAX_SIZE, 1),
            ],
            [Turn { second: 99, side: Side::Right }],
        ),
        (4, _) => only_turn(2, 1, Side::Left),
        (_, 0) => {
            // A lap that the snake just fills, or just does not.
            let (height, width) = (random.between(2, 7) as u16, random.between(2, 7) as u16);
            let apples = usize::from(2 * (height + width) - 4) - random.between(1, 3) as usize;
            laps(
                height.max(width) + random.below(3) as u16,
                (height, width),
                apples,
                random.between(4, 30) as usize,
                random,
            )
        }
        (_, 1) => steered(random.pick(&[20, 50, JUDGE_MAX_SIZE - 1, JUDGE_MAX_SIZE, JUDGE_MAX_SIZE]), random),
        (_, 2) => steered(random.between(8, 16) as u16, random),
        _ => steered(random.between(2, 7) as u16, random),
    }
}

/// Makes a snake that runs clockwise round a rectangle in the top left corner, with apples on the first lap.
fn laps(size: u16, (height, width): (u16, u16), apples: usize, turns: usize, random: &mut Random) -> Setup {
    let on_lap = |at: &Point| {
        at.row <= height
            && at.column <= width
            && (at.row == 1 || at.column == 1 || at.row == height || at.column == width)
    };
    let mut cells: Vec<Point> = Point::all(size).filter(on_lap).filter(|&at| at != START).collect();
    random.shuffle(&mut cells);
    let turns = [width, height].into_iter().cycle().take(turns).scan(0, |second, side| {
        *second += u32::from(side) - 1;
        Some(Turn { second: *second, side: Side::Right })
    });
    Setup::fitting(size, cells.into_iter().take(apples), turns)
}

/// Makes a snake that stays alive for as long as it has turns, and that often runs close to its own body.
fn steered(size: u16, random: &mut Random) -> Setup {
    let max_turns = random.pick(&[3, 6, 12, 25, 50, JUDGE_MAX_TURNS]);
    let apple_chance = random.pick(&[0, 5, 20, 50, 100]);
    let turn_chance = random.pick(&[0, 200 / u32::from(size), 30, 70]);
    let (coils, bites_itself) = (random.chance(50), random.chance(40));

    let mut snake = Snake::new(&Setup::empty(size));
    let mut visited = PointSet::of(size, [START]);
    let (mut apples, mut turns) = (Vec::new(), Vec::new());
    while !snake.is_over() {
        if turns.len() < max_turns {
            let may_bite = bites_itself && 2 * turns.len() >= max_turns;
            let way = choose(&snake, turn_chance, coils, may_bite, random);
            turns.extend(snake.face(way));
        }
        let ahead = snake.head().neighbour(snake.direction());
        if ahead.is_on_board(size)
            && visited.insert(ahead)
            && apples.len() < JUDGE_MAX_APPLES
            && random.chance(apple_chance)
        {
            apples.push(ahead);
            snake.drop_apple(ahead);
        }
        snake.step();
    }

    // Apples that are never reached, and turns that come too late, must make no difference.
    let spare = (0..random.pick(&[0, 0, 3, JUDGE_MAX_APPLES]))
        .map(|_| random.point(size))
        .filter(|&at| !visited.contains(at));
    apples.extend(spare);
    apples.truncate(JUDGE_MAX_APPLES);
    random.shuffle(&mut apples);
    if turns.is_empty() || turns.len() < JUDGE_MAX_TURNS && random.chance(40) {
        let second = (snake.second() + random.pick(&[0, 1, 7, LAST_SECOND])).min(LAST_SECOND);
        turns.push(Turn { second, side: random.pick(&[Side::Left, Side::Right]) });
    }
    Setup::fitting(size, apples, turns)
}

fn choose(snake: &Snake, turn_chance: u32, coils: bool, may_bite: bool, random: &mut Random) -> Direction {
    let (head, ahead) = (snake.head(), snake.direction());
    let is_body = |at: Point| snake.body().contains(&at);
    let (safe, deadly): (Vec<_>, Vec<_>) =
        snake.choices().partition(|&way| snake.obstacle_at(head.neighbour(way)).is_none());
    let tail = snake.body().back().copied().unwrap_or(head);
    let bite = deadly
        .iter()
        .copied()
        .filter(|&way| is_body(head.neighbour(way)))
        .min_by_key(|&way| head.neighbour(way).distance(tail));
    match bite {
        Some(way) if may_bite && (head.neighbour(way) == tail || random.chance(20)) => way,
        _ if safe.is_empty() || safe[0] == ahead && !random.chance(turn_chance) => ahead,
        _ if coils && random.chance(80) => {
            safe.iter().copied().min_by_key(|&way| head.neighbour(way).distance(tail)).unwrap_or(ahead)
        }
        _ => random.pick(&safe),
    }
}
