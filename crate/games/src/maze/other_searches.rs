//! Two searches that people write in place of the right one.

use std::collections::VecDeque;

use gridstep_core::problem::prelude::*;

use super::{DISTANCE_LAYER, OPEN, START, VISITS, enqueue};

#[derive(Clone, Copy)]
pub enum OtherSearch {
    /// It tries the directions in this order, and keeps the first way that it finds.
    DepthFirst([Direction; 4]),
    MarksOnLeaving,
}

impl OtherSearch {
    /// Returns the distance that this search gives the last cell.
    pub fn distance(self, input: &GridInput, show: &mut impl Recorder) -> Result<i32, Stopped> {
        show.variable("distance", 1);
        match self {
            Self::DepthFirst(order) => depth_first(input, order, show),
            Self::MarksOnLeaving => marking_on_leaving(input, show),
        }
    }
}

fn depth_first(input: &GridInput, order: [Direction; 4], show: &mut impl Recorder) -> Result<i32, Stopped> {
    let (mut is_new, mut way) = (input.board.map(|cell| cell == OPEN), vec![Point::TOP_LEFT]);
    while let Some(&here) = way.last() {
        if std::mem::take(&mut is_new[here]) {
            show.set_in_layer(DISTANCE_LAYER, here, way.len() as i32);
            show.variable("distance", way.len() as i32);
            show.focus(Some(here).filter(|_| way.len() > 1));
            if here == input.size().bottom_right() {
                way.windows(2).for_each(|pair| show.arrow(DISTANCE_LAYER, pair[0], pair[1]));
                break;
            }
            show.step(if way.len() == 1 { &START } else { &GOES_DEEPER })?;
        }
        match order.into_iter().map(|direction| here.neighbour(direction)).find(|&next| is_new[next]) {
            Some(next) => way.push(next),
            None => drop(way.pop()),
        }
    }
    Ok(way.len() as i32)
}

fn marking_on_leaving(input: &GridInput, show: &mut impl Recorder) -> Result<i32, Stopped> {
    let (mut is_new, mut queue) = (input.board.map(|cell| cell == OPEN), VecDeque::new());
    enqueue(Point::TOP_LEFT, 1, &mut queue, show);
    show.step(&START)?;
    while let Some((here, distance)) = queue.pop_front() {
        is_new[here] = false;
        show.dequeue();
        show.variable("distance", distance);
        if here == input.size().bottom_right() {
            show.way_from_start();
            return Ok(distance);
        }
        let waiting = queue.len();
        for next in here.neighbours().into_iter().filter(|&next| is_new[next]) {
            enqueue(next, distance + 1, &mut queue, show);
            show.arrow(DISTANCE_LAYER, here, next);
        }
        show.variable("added", (queue.len() - waiting) as i32);
        show.step(&VISITS)?;
    }
    Ok(0)
}

static GOES_DEEPER: Step = Step::new(
    "visit",
    "The search moves straight on to *{at}* and records its distance as {distance}.",
    "곧바로 *{at}* 칸으로 들어가 거리를 적습니다({distance}).",
);
