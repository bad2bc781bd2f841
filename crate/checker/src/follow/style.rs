//! What all of a program's paths show together: whether they can be trusted, and what the program leaves out even when
//! it is right.

use std::collections::HashSet;

use gridstep_core::traits::Paths;

use super::path::{Aligned, Fit, Path, PathCell, jumps};
use super::run::Run;
use crate::hunt::judge::Ending;

/// This part of the launches must start rightly. Indices into a table look like a path now and then, but not mostly.
const MIN_STARTING_PART: f64 = 0.8;
/// They can pass for two cells of a path too. So this part of the launches, or else five, must agree in more cells.
const MIN_LONG_PART: f64 = 0.2;
const ENOUGH_LONG_PATHS: usize = 5;
/// If there is other reason for doubt, at most this part of the launches may be wrong.
const MAX_WRONG_PART: f64 = 0.25;
/// In a run that never ends, a last path with fewer cells is not what goes on.
const MIN_ENDLESS_CELLS: usize = 50;
/// A path may differ in length from the answer by its first and its last cell.
const LENGTH_TOLERANCE: u64 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// Where the answer counts steps: by how much the program's answer is always more than its steps.
    pub answer_offset: i64,
    /// Its path ends early even when its answer is right, because it works out the rest.
    pub works_out_end: bool,
    /// It visits even the last cell of a game, which it need not.
    pub visits_last_cell: bool,
    /// Whether it means to end a launch where the ball first turns round, at a block and at a wall.
    pub stops_at_block: bool,
    pub stops_at_wall: bool,
    /// For each direction, whether it visits the wall that a piece going that way hits.
    pub shows_walls: [bool; 4],
    /// On some input its piece has made a turn just as the rules do.
    pub turns_rightly: bool,
}

/// Whether a path has about as many moves as the program's answer says, in a game whose answer counts steps.
pub fn is_as_long_as_answer(run: &Run, cells: &[PathCell]) -> bool {
    let moves = cells.chunk_by(|one, other| one.at == other.at).count() as i64;
    run.printed.first().is_none_or(|answer| answer.abs_diff(moves) <= LENGTH_TOLERANCE)
}

/// The paths on which the piece has moved.
struct Games<'a>(Vec<(&'a Run<'a>, Aligned<'a>)>);

impl Games<'_> {
    fn count(&self, holds: impl Fn(&Run, &Aligned) -> bool) -> usize {
        self.0.iter().filter(|(run, game)| holds(run, game)).count()
    }

    fn part(&self, holds: impl Fn(&Run, &Aligned) -> bool) -> f64 {
        self.count(holds) as f64 / self.0.len() as f64
    }

    fn are_launches(&self, must_agree: bool) -> bool {
        let is_long = |run: &Run, game: &Aligned| {
            game.steps.chunk_by(|one, other| one == other).count() > 2
                || run.ending == Ending::TimedOut && game.cell_count() > 3
        };
        self.part(|_, game| game.reached() > 0) >= MIN_STARTING_PART
            && (self.part(is_long) >= MIN_LONG_PART || self.count(is_long) >= ENOUGH_LONG_PATHS)
            && (!must_agree || self.part(|_, game| game.is_wrong()) <= MAX_WRONG_PART)
    }

    fn style_of_launches(&self) -> Style {
        let mostly_stops = |wall: Option<usize>| {
            let step_of = |game: &Aligned| {
                game.first_reversal().filter(|reversal| reversal.1 == wall).map(|reversal| reversal.0)
            };
            let stopping = self.count(|_, game| step_of(game).is_some() && game.fit == Fit::EndsAtReversal);
            stopping >= self.count(|_, game| step_of(game).is_some_and(|step| game.reached() > step + 1))
        };
        let passed_walls = |direction: usize, is_visited: bool| {
            self.count(|_, game| {
                let is_passed = |&step: &usize| step < game.reached() && game.has_visited(step) == is_visited;
                game.right.iter().any(|right| {
                    right.reversals().filter(is_passed).any(|step| right.wall_at(step) == Some(direction))
                })
            })
        };
        let complete = |visits_last: bool| {
            self.count(|_, game| {
                game.fit == Fit::Complete && game.last() > 2 && (game.reached() == game.last()) == visits_last
            })
        };
        // A program that means to stop at a wall does so at all four.
        let (stops_at_block, stops_at_wall) = (mostly_stops(None), (0..4).map(Some).all(mostly_stops));
        Style {
            stops_at_block,
            stops_at_wall,
            visits_last_cell: !stops_at_block && !stops_at_wall && complete(true) > 2 * complete(false),
            shows_walls: [0, 1, 2, 3]
                .map(|direction| passed_walls(direction, true) > passed_walls(direction, false)),
            ..Style::default()
        }
    }

    fn style_of_single_games(&self) -> Option<Style> {
        let complete = self.0.iter().filter(|(_, game)| game.fit == Fit::Complete);
        let offsets: Vec<_> =
            complete.filter_map(|(run, _)| Some(run.printed.first()? - run.right[0])).collect();
        let has_turned = |game: &Aligned| {
            let frames = game.right.iter().flat_map(|right| &right.frames[..game.reached()]);
            frames.map(|frame| frame.direction).collect::<HashSet<_>>().len() > 1
        };
        let ends = |visits_last: bool| {
            self.count(|run, game| {
                let is_optional = game.right.as_ref().is_some_and(|right| !right.is_needed(right.last()));
                run.is_right() && is_optional && (game.reached() == game.last()) == visits_last
            })
        };
        let style = Style {
            answer_offset: offsets
                .first()
                .copied()
                .filter(|first| offsets.len() > 1 && offsets.iter().all(|each| each == first))
                .unwrap_or(0),
            works_out_end: self.count(|run, game| run.is_right() && game.fit == Fit::EndsEarly) > 0,
            visits_last_cell: ends(true) > 0 && ends(false) == 0,
            turns_rightly: self.count(|_, game| has_turned(game)) > 0,
            ..Style::default()
        };
        // A wrong path can give the right answer once by chance, but hardly twice.
        let is_refuted = self.count(|run, game| run.is_right() && game.fit.has_wrong_cell()) > 1;
        let is_like_answer = |run: &Run, game: &Aligned| {
            is_as_long_as_answer(run, &game.path.cells) && jumps(&run.input[0], &game.path.cells) == 0
        };
        (style.turns_rightly && !is_refuted || self.0.len() > 1 && self.count(is_like_answer) == self.0.len())
            .then_some(style)
    }
}

impl Style {
    /// The last run is the one to be shown. Returns `None` if the paths cannot be trusted: a loop over an array can
    /// look like a path for a while. `are_launches_guessed` says that each launch was told from its cells.
    pub fn of(runs: &[(&Run, Vec<Path>)], are_launches_guessed: bool) -> Option<Self> {
        let all =
            runs.iter().flat_map(|(run, paths)| paths.iter().map(|path| (*run, Aligned::new(run, path))));
        let games = Games(all.filter(|(_, game)| game.right.is_some() && game.has_moved()).collect());
        let (shown_run, _) = runs.last()?;
        if games.0.is_empty()
            || games.part(|run, game| jumps(&run.input[game.path.case], &game.path.cells) > 1) > 0.5
        {
            return None;
        } else if shown_run.input[0].game().paths() != Paths::OnePerLaunch {
            return games.style_of_single_games();
        }
        // A program that may be right is accused only if its paths on all calibration inputs are right.
        let is_always_right = runs.iter().all(|(run, _)| run.is_right());
        let is_refuted = is_always_right
            && games.count(|run, game| !std::ptr::eq(run, *shown_run) && game.fit.has_wrong_cell()) > 0;
        let hangs_elsewhere = |(run, paths): &(&Run, Vec<Path>)| {
            run.ending == Ending::TimedOut
                && paths.last().is_none_or(|path| path.cells.len() < MIN_ENDLESS_CELLS)
        };
        let must_agree = are_launches_guessed || is_always_right || runs.iter().any(hangs_elsewhere);
        (!is_refuted && games.are_launches(must_agree)).then(|| games.style_of_launches())
    }
}
