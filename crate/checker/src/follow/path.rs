//! A walk as moves: the true ones as far as the program agrees with them, and then its own.

use std::collections::HashSet;

use gridstep_core::Point;
use gridstep_core::traits::Following;
use gridstep_games::{Case, with_case};

use super::depart::Choice;
use super::route::{Laid, Parting};
use super::trail::DepartureKind::*;
use super::trail::MAX_STEPS;

#[derive(Clone, Copy)]
pub struct OwnMove {
    pub entered: Point,
    pub at: Point,
    /// The program's first look in this step, if it has one.
    pub note: Option<usize>,
}

/// Entry 0 is the start.
pub fn of(case: &Case, choice: &Choice) -> Vec<OwnMove> {
    let Laid { walk, route, alignment } = &choice.laid;
    let first_look = |step: usize| {
        let index = alignment.steps.partition_point(|&each| each < step);
        (alignment.steps.get(index) == Some(&step)).then(|| walk.looks[index].note)
    };
    let frames = route.iter().flat_map(|route| route.frames.iter().take(agreed(choice) + 1)).enumerate();
    let mut moves: Vec<_> = frames
        .map(|(step, frame)| OwnMove { entered: frame.entered, at: frame.at, note: first_look(step) })
        .collect();
    let forbidden = walk.launch.filter(|_| route.is_none());
    moves.extend(forbidden.map(|launch| OwnMove { entered: launch.at, at: launch.at, note: None }));

    let (mut seen, is_loop) = (HashSet::new(), matches!(choice.departure, Some((Loops, _))));
    let has_own = route.is_none() || alignment.parting != Parting::None;
    for look in walk.looks.iter().skip(alignment.steps.len()).filter(|_| has_own) {
        let Some(last) = moves.last_mut().filter(|last| look.at != last.entered) else { continue };
        // Whether it has come out of a wormhole shows in where it goes next.
        let exit = with_case!(case, own => own.exit(last.entered));
        last.at = if look.at.distance(exit) < look.at.distance(last.entered) { exit } else { last.entered };
        let from = last.at;
        if look.at != from {
            moves.push(OwnMove { entered: look.at, at: look.at, note: Some(look.note) });
            // Once round a loop shows it.
            if is_loop && !seen.insert((from, look.at)) || moves.len() >= MAX_STEPS {
                break;
            }
        }
    }
    // A program that goes on has not been stopped by what it ran into.
    if matches!(choice.departure, Some((GoesOn, _))) {
        moves.iter_mut().skip(choice.laid.last()).take(1).for_each(|last| last.at = last.entered);
    }
    moves
}

/// The last true step that the program makes too. The way back from a reversal, which it may work out, is not one.
fn agreed(Choice { laid, departure, is_cut, .. }: &Choice) -> usize {
    match (laid.alignment.parting, *departure) {
        (Parting::Leaves(step), _) | (_, Some((Vanishes, step))) => step - 1,
        (Parting::GoesOn, _) => laid.last(),
        (_, Some((Skips, _))) => 0,
        (Parting::None, None | Some((Counts, _))) if !is_cut => laid.last(),
        _ => laid.alignment.reached(),
    }
}
