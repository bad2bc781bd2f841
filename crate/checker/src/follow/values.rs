//! What the program's own board held at each step.

use std::collections::{HashMap, HashSet};

use gridstep_core::Point;
use gridstep_core::traits::Following;
use gridstep_games::view::CaseView;
use gridstep_games::with_game;

use super::explain::Explainer;
use super::path::Path;
use super::steps::OwnStep;
use super::trail::DepartureKind::Counts;
use crate::recording::SiteKind;

/// Returns the step and the visit at which the program departs from the rules, if its path does.
fn departing_visit(steps: &[OwnStep]) -> Option<(usize, usize)> {
    let step = steps.iter().position(|own| own.departure.is_some_and(|kind| kind != Counts))?;
    Some((step, steps[step].main_visit?))
}

impl Explainer<'_> {
    /// Returns the array that the departure reads, or else the one that most steps do.
    pub fn main_array(&self, path: &Path, steps: &[OwnStep]) -> String {
        let has_value = |&visit: &usize| {
            matches!(self.site(visit).kind, SiteKind::Read | SiteKind::Write) && !self.value(visit).is_empty()
        };
        let indices: HashSet<_> =
            steps.iter().filter_map(|own| Some(&self.site(own.main_visit?).indices)).collect();
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for site in path.visits.clone().filter(has_value).map(|visit| self.site(visit)) {
            *counts.entry(&site.array).or_default() += usize::from(indices.contains(&site.indices));
        }
        let commonest = counts.into_iter().map(|(name, count)| (count, name)).max().filter(|each| each.0 > 0);
        let departing = departing_visit(steps).map(|(_, visit)| visit).filter(has_value);
        departing.map_or(commonest.map_or("", |each| each.1), |visit| &self.site(visit).array).into()
    }

    /// Returns for each step the cells whose value is new. A board that never changes shows its own values already.
    pub fn values(&self, array: &str, case: usize, steps: &[OwnStep]) -> Vec<Vec<(Point, String)>> {
        let mut spans: Vec<_> = steps.iter().map(|own| own.visits.clone()).collect();
        // The board at the departure is as the program read it, before it wrote on it.
        if let Some((step, visit)) = departing_visit(steps) {
            spans[step].end = visit + 1;
            spans.iter_mut().skip(step + 1).take(1).for_each(|next| next.start = visit + 1);
        }
        let board = &self.run.input[case];
        let (size, cells) = (board.size(), CaseView::of(board).cells);
        let changes = with_game!(board.game(), G => G::CHANGES_BOARD);
        let mut known: HashMap<Point, &str> = HashMap::new();
        let mut new_value = |visit: usize| {
            let (at, value) = (self.cell(visit, case).filter(|at| at.is_on_board(size))?, self.value(visit));
            let is_shown = self.site(visit).array == array
                && !value.is_empty()
                && (changes || cells[at.index(size)].to_string() != value);
            (is_shown && known.insert(at, value) != Some(value)).then(|| (at, value.to_string()))
        };
        spans.into_iter().map(|span| span.filter_map(&mut new_value).collect()).collect()
    }
}
