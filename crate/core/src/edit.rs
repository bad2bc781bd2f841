//! The editor's actions, as data. They live here because they keep to the rules: wormholes come in
//! pairs, the snake's first cell holds no apple, and turns stay in order.

use serde::Deserialize;

use crate::grid::PointSet;
use crate::limits::MAX_SIZE;
use crate::pinball::{Cell, Layout};
use crate::snake::{Setup, Snake, Turn};
use crate::{Case, Direction, Game, Point};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// Fills a straight stroke with a pinball value other than a wormhole, or for Snake with apples
    /// (1) or nothing (0). A wormhole that is painted over takes its partner with it.
    Paint {
        from: Point,
        to: Point,
        value: i8,
    },
    /// Completes a half-placed wormhole, or else starts the lowest unused number.
    PlaceWormhole(Point),
    /// Moves one end of a wormhole to an empty cell.
    MoveWormhole {
        from: Point,
        to: Point,
    },
    /// Keeps the top left corner.
    Resize(u16),
    /// Adds a turn, or changes the one in that second.
    SetTurn(Turn),
    RemoveTurn(u32),
    /// Makes the move after `second` go in `direction`, and drops all later turns.
    Steer {
        second: u32,
        direction: Direction,
    },
}

/// The case after the edit, or `None` where the rules do not allow it.
pub fn apply(case: &Case, edit: Edit) -> Option<Case> {
    if matches!(edit, Edit::Resize(size) if !(1..=MAX_SIZE).contains(&size)) {
        return None;
    }
    match case {
        Case::Pinball(layout) => edit_layout(layout.clone(), edit).map(Case::Pinball),
        Case::Snake(setup) => edit_setup(setup, edit).map(Case::Snake),
    }
}

fn edit_layout(mut layout: Layout, edit: Edit) -> Option<Layout> {
    let size = layout.size();
    let cell_at = |at: Point| at.is_on_board(size).then(|| layout[at]);
    match edit {
        Edit::Paint { from, to, value } => {
            let cell = Cell::from_value(value.into()).filter(|cell| !cell.is_wormhole())?;
            for at in from.line_to(to).filter(|at| at.is_on_board(size)) {
                clear_pair(&mut layout, at);
                layout[at] = cell;
            }
        }
        Edit::PlaceWormhole(at) => {
            cell_at(at).filter(|cell| !cell.is_wormhole())?;
            let with_ends =
                |ends| Cell::WORMHOLES.into_iter().find(|&cell| layout.find(cell).count() == ends);
            layout[at] = with_ends(1).or_else(|| with_ends(0))?;
        }
        Edit::MoveWormhole { from, to } => {
            let wormhole = cell_at(from).filter(|cell| cell.is_wormhole())?;
            cell_at(to).filter(|&cell| cell == Cell::Empty || to == from)?;
            layout[from] = Cell::Empty;
            layout[to] = wormhole;
        }
        Edit::Resize(new_size) => {
            for at in Point::all(size).filter(|at| !at.is_on_board(new_size)) {
                clear_pair(&mut layout, at);
            }
            let kept = |at: Point| if at.is_on_board(size) { layout[at] } else { Cell::Empty };
            return Some(Layout::new(new_size, Point::all(new_size).map(kept).collect()));
        }
        Edit::SetTurn(_) | Edit::RemoveTurn(_) | Edit::Steer { .. } => return None,
    }
    Some(layout)
}

fn clear_pair(layout: &mut Layout, at: Point) {
    if layout[at].is_wormhole() {
        for end in layout.find(layout[at]).collect::<Vec<_>>() {
            layout[end] = Cell::Empty;
        }
    }
}

fn edit_setup(setup: &Setup, edit: Edit) -> Option<Setup> {
    let size = setup.size();
    let apples = setup.apples().iter().copied();
    let turns = || setup.turns().iter().copied();
    let before = |second: u32| turns().filter(move |turn| turn.second < second);
    let after = |second: u32| turns().filter(move |turn| turn.second > second);
    Some(match edit {
        Edit::Paint { from, to, value: 0 } => {
            let erased = PointSet::of(size, from.line_to(to).filter(|at| at.is_on_board(size)));
            Setup::fitting(size, apples.filter(|&apple| !erased.contains(apple)), turns())
        }
        Edit::Paint { from, to, .. } => Setup::fitting(size, apples.chain(from.line_to(to)), turns()),
        Edit::Resize(new_size) => Setup::fitting(new_size, apples, turns()),
        Edit::SetTurn(turn) => {
            let mut edited = setup.with_turns(before(turn.second));
            [turn].into_iter().chain(after(turn.second)).try_for_each(|turn| edited.push_turn(turn)).ok()?;
            edited
        }
        Edit::RemoveTurn(second) => setup.with_turns(before(second).chain(after(second))),
        Edit::Steer { second, direction } => {
            let mut edited = setup.with_turns(before(second));
            let mut snake = Snake::new(&edited);
            while snake.second() < second && !snake.is_over() {
                snake.step();
            }
            if snake.is_over() || !snake.choices().any(|choice| choice == direction) {
                return None;
            }
            if let Some(turn) = snake.face(direction) {
                edited.push_turn(turn).ok()?;
            }
            edited
        }
        Edit::PlaceWormhole(_) | Edit::MoveWormhole { .. } => return None,
    })
}
