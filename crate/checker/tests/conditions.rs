//! Every input that a program is tested on must be one that the judge could give. The conditions are written again
//! here, on the text alone, so that this does not depend on the problems' own checks.

use gridstep_checker::shrink::Shrinker;
use gridstep_games::GameId::{self, *};
use gridstep_games::generate::{Generator, largest, small_cases};
use gridstep_games::mistakes::counterexamples;
use gridstep_games::text::write_like_judge;

fn is_connected(maze: &mut [Vec<i32>], row: usize, column: usize) -> bool {
    let mut stack = vec![(row, column)];
    while let Some((r, c)) = stack.pop() {
        if maze.get(r).and_then(|cells| cells.get(c)) == Some(&1) {
            maze[r][c] = 2;
            stack.extend([(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]);
        }
    }
    maze.concat().last() == Some(&2)
}

fn judge_could_give(game: GameId, text: &str) -> bool {
    let numbers =
        |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<i32>>();
    let digits = |line: &str| line.bytes().map(|digit| i32::from(digit - b'0')).collect::<Vec<_>>();
    let header = numbers(text.lines().next().unwrap());
    let mut rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| if matches!(game, Maze | Houses) { digits(line) } else { numbers(line) })
        .collect();
    let (height, width, cells) = (rows.len() as i32, rows[0].len() as i32, rows.concat());
    let count = |value| cells.iter().filter(|&&cell| cell == value).count();
    let holds = |sides: [i32; 2], values: [i32; 2]| {
        [height, width].iter().all(|side| (sides[0]..=sides[1]).contains(side))
            && cells.len() == (height * width) as usize
            && cells.iter().all(|cell| (values[0]..=values[1]).contains(cell))
    };
    let is_square = header[0] == height && height == width;
    match game {
        Maze => header == [height, width] && holds([2, 100], [0, 1]) && is_connected(&mut rows, 0, 0),
        Houses => is_square && holds([5, 25], [0, 1]),
        Tomatoes => header == [width, height] && holds([2, 1000], [-1, 1]) && count(-1) < cells.len(),
        Population => is_square && holds([1, 50], [0, 100]) && [1, header[1], header[2], 100].is_sorted(),
        Virus => {
            header == [height, width]
                && holds([3, 8], [0, 2])
                && count(0) >= 3
                && (2..=10).contains(&count(2))
        }
        Shark => is_square && holds([2, 20], [0, 9]) && (count(7), count(8), count(9)) == (0, 0, 1),
        Tiles => {
            let is_tile_or_empty = |&cell: &i32| cell != 1 && cell.count_ones() <= 1;
            is_square
                && holds([1, 20], [0, 1024])
                && cells.iter().all(is_tile_or_empty)
                && count(0) < cells.len()
        }
        _ => unreachable!(),
    }
}

#[test]
fn generated_and_shrunk_inputs_meet_the_judges_conditions() {
    for game in [Maze, Houses, Tomatoes, Population, Virus, Shark, Tiles] {
        let small = small_cases(game, 3).take(60).map(|case| vec![case]);
        let generated = small.chain(Generator::new(game, 3).take(10)).chain([vec![largest(game)]]);
        for input in generated.chain(counterexamples::all(game)) {
            let smaller = Shrinker::new(input.clone(), 0).take(if input[0].size() > 20 { 3 } else { 40 });
            for text in [input].into_iter().chain(smaller).map(|cases| write_like_judge(&cases)) {
                assert!(judge_could_give(game, &text), "{game:?}\n{text}");
            }
        }
    }
}
