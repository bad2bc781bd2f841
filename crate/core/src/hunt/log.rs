//! Compares a program's own log with the true game.
//!
//! The program prints a line after each move: `@ row column` for Snake, and for Pinball
//! `@ launch_row launch_column row column score`, for all its launches. It may count from 0 or from 1.

use serde::Serialize;

use crate::pinball::{Ball, Board, Launch};
use crate::snake::{Setup, Snake};
use crate::{Case, Direction, Game, Point, Problem};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogCheck {
    /// How many lines agree.
    pub agreed: u32,
    pub difference: Option<LogDifference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogDifference {
    pub launch: Option<Launch>,
    pub step: u32,
    /// Row, column and for Pinball the score, counted from 1; absent where that game is over.
    pub theirs: Option<Vec<i32>>,
    pub right: Option<Vec<i32>>,
}

pub fn check(case: &Case, log: &str) -> Result<LogCheck, Problem> {
    let width = if let Case::Pinball(_) = case { 5 } else { 2 };
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok()).collect()
    };
    let marked = log.lines().filter_map(|line| line.split_once('@')).map(|(_, line)| numbers(line));
    let lines: Vec<Vec<i32>> = marked.filter(|line: &Vec<i32>| line.len() == width).collect();
    let counted_from = |first: i32| -> Result<LogCheck, Problem> {
        let shift = |line: &Vec<i32>| {
            (0..)
                .zip(line)
                .map(|(index, value)| value.saturating_add(if index < 4 { 1 - first } else { 0 }))
                .collect()
        };
        let lines: Vec<Vec<i32>> = lines.iter().map(shift).collect();
        Ok(match case {
            Case::Pinball(layout) => check_pinball(&Board::new(layout)?, &lines),
            Case::Snake(setup) => check_snake(setup, &lines),
        })
    };
    if lines.is_empty() {
        return Err(Problem::Empty);
    }
    let (from_one, from_zero) = (counted_from(1)?, counted_from(0)?);
    Ok(if from_zero.agreed > from_one.agreed { from_zero } else { from_one })
}

fn values(at: Point) -> Vec<i32> {
    vec![at.row.into(), at.column.into()]
}

fn check_snake(setup: &Setup, lines: &[Vec<i32>]) -> LogCheck {
    let mut snake = Snake::new(setup);
    let mut agreed = 0;
    loop {
        let right = (!snake.step().is_empty()).then(|| values(snake.frame().entered));
        let theirs = lines.get(agreed as usize).cloned();
        if right != theirs || right.is_none() {
            let difference = (right != theirs).then(|| LogDifference {
                launch: None,
                step: snake.second(),
                theirs,
                right,
            });
            return LogCheck { agreed, difference };
        }
        agreed += 1;
    }
}

/// The launch that a line is the first move of, if it can be one.
fn launch_in(board: &Board, line: &[i32]) -> Option<Launch> {
    let at = Point::new(line[0].try_into().ok()?, line[1].try_into().ok()?);
    let direction = Direction::ALL.into_iter().find(|&way| values(at.neighbour(way)) == line[2..4])?;
    (board.can_launch_from(at) && line[4] == 0).then_some(Launch { at, direction })
}

fn check_pinball(board: &Board, lines: &[Vec<i32>]) -> LogCheck {
    let mut flight: Option<(Launch, Ball, u32)> = None;
    for (agreed, line) in (0..).zip(lines.iter().map(Some).chain([None])) {
        let started = line.and_then(|line| launch_in(board, line));
        if let Some(launch) = started.filter(|_| flight.is_none_or(|(_, ball, _)| ball.is_over)) {
            flight = Some((launch, Ball::new(launch), 0));
        }
        let right = flight.as_mut().filter(|(_, ball, _)| !ball.is_over).map(|(_, ball, step)| {
            let score = ball.score as i32;
            board.step(ball);
            *step += 1;
            [values(ball.entered), vec![score]].concat()
        });
        let is_same_launch =
            |line: &&Vec<i32>| flight.is_none_or(|(launch, ..)| values(launch.at) == line[..2]);
        let theirs = line.map(|line| line[2..].to_vec());
        if theirs != right {
            let theirs = theirs
                .filter(|_| right.is_none() || started.is_none() && line.filter(is_same_launch).is_some());
            let (launch, step) = flight.map(|(launch, _, step)| (launch, step)).unzip();
            return LogCheck {
                agreed,
                difference: Some(LogDifference { launch, step: step.unwrap_or(0), theirs, right }),
            };
        }
    }
    LogCheck { agreed: lines.len() as u32, difference: None }
}
