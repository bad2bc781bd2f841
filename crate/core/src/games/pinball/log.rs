//! A program's log of all its launches: a line after each move, before the cell takes effect.

use super::{Ball, Board, Layout};
use crate::traits::{LogCheck, LogDifference, Logging};
use crate::{Direction, Launch, Point, Problem};

impl Logging for Layout {
    const LOGGED: &'static [&'static str] = &["sr", "sc", "r", "c", "score"];

    fn follow_log(&self, lines: &[Vec<i32>]) -> Result<LogCheck, Problem> {
        Ok(follow(&Board::new(self)?, lines))
    }
}

/// The launch that a line is the first move of, if it can be one.
fn launch_in(board: &Board, line: &[i32]) -> Option<Launch> {
    let at = Point::new(line[0].try_into().ok()?, line[1].try_into().ok()?);
    let direction = Direction::ALL.into_iter().find(|&way| at.neighbour(way).values() == line[2..4])?;
    (board.can_launch_from(at) && line[4] == 0).then_some(Launch { at, direction })
}

fn follow(board: &Board, lines: &[Vec<i32>]) -> LogCheck {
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
            [&ball.entered.values()[..], &[score]].concat()
        });
        let is_same_launch =
            |line: &&Vec<i32>| flight.is_none_or(|(launch, ..)| launch.at.values() == line[..2]);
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
