//! The editor's actions, which keep apples off the first cell and turns in order.

use gridstep_core::Size;
use gridstep_core::grid::PointSet;
use gridstep_core::traits::Editing;
use gridstep_core::{Direction, Phrase, Play, Point};
use serde::Deserialize;

use super::{Setup, Snake, Turn};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SnakeEdit {
    /// Adds a turn, or changes the one in that second.
    SetTurn(Turn),
    RemoveTurn(u32),
    /// Makes the move after `second` go in `direction`. If that is a change, all later turns are dropped.
    Steer {
        second: u32,
        direction: Direction,
    },
}

impl Editing for Setup {
    type Edit = SnakeEdit;

    /// Paints apples for any value except 0, which erases them.
    fn paint_values() -> Vec<i16> {
        vec![0, 1]
    }

    fn painted(&self, from: Point, to: Point, value: i16) -> Option<Self> {
        let (size, apples, turns) =
            (self.size(), self.apples().iter().copied(), self.turns().iter().copied());
        if value != 0 {
            return Some(Self::fitting(size, apples.chain(from.line_to(to)), turns));
        }
        let erased = PointSet::of(size, from.line_to(to).filter(|at| at.is_on_board(size)));
        Some(Self::fitting(size, apples.filter(|&apple| !erased.contains(apple)), turns))
    }

    fn paint_remark(&self, at: Point, value: i16) -> Option<Phrase> {
        (value != 0 && at == Point::TOP_LEFT).then_some(Phrase::new(
            "An apple cannot go on (1, 1), because the snake starts there.",
            "(1, 1)은 뱀이 출발하는 칸이라서 사과를 놓을 수 없습니다.",
        ))
    }

    fn resized(&self, Size { rows: size, .. }: Size) -> Self {
        Self::fitting(size, self.apples().iter().copied(), self.turns().iter().copied())
    }

    fn edited(&self, edit: SnakeEdit) -> Option<Self> {
        let before = |second: u32| self.turns().iter().copied().filter(move |turn| turn.second < second);
        let after = |second: u32| self.turns().iter().copied().filter(move |turn| turn.second > second);
        Some(match edit {
            SnakeEdit::SetTurn(turn) => {
                let mut edited = self.with_turns(before(turn.second));
                [turn]
                    .into_iter()
                    .chain(after(turn.second))
                    .try_for_each(|turn| edited.push_turn(turn))
                    .ok()?;
                edited
            }
            SnakeEdit::RemoveTurn(second) => self.with_turns(before(second).chain(after(second))),
            SnakeEdit::Steer { second, direction } => {
                let mut edited = self.with_turns(before(second));
                let mut snake = Snake::new(&edited);
                while snake.second() < second && !snake.is_over() {
                    snake.step();
                }
                if snake.is_over() || !snake.choices().any(|choice| choice == direction) {
                    return None;
                }
                let turn = snake.face(direction);
                if turn == self.turns().iter().copied().find(|turn| turn.second == second) {
                    return Some(self.clone());
                }
                if let Some(turn) = turn {
                    edited.push_turn(turn).ok()?;
                }
                edited
            }
        })
    }
}
