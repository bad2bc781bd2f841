//! A program's path through one game, without anything of its source but a line's number.
//!
//! A document holds it as bytes, so that the classroom crate need not know it. `docs/links.md` has the format.

use gridstep_core::bytes::{ByteReader, put, put_bytes, put_launch, put_point};
use gridstep_core::frames::Move;
use gridstep_core::timeline::Track;
use gridstep_core::{Direction, InputError, Launch, Phrase, Point};
use gridstep_games::Case;
use gridstep_games::view::Recording;
use serde::Serialize;

/// More than any game within the judges' limits has.
pub const MAX_STEPS: usize = 50_000;
const MAX_VALUES: usize = 200_000;

/// How a program numbers the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Numbering {
    pub first: u16,
    /// The column comes first.
    pub is_transposed: bool,
}

impl Numbering {
    pub const ALL: [Self; 4] =
        [Self::new(0, false), Self::new(1, false), Self::new(0, true), Self::new(1, true)];

    const fn new(first: u16, is_transposed: bool) -> Self {
        Self { first, is_transposed }
    }

    /// Whatever is beyond the wall is taken to be in it.
    pub fn cell(self, indices: [i32; 2], size: u16) -> Point {
        let [one, other] = indices.map(|index| {
            index.saturating_add(1 - i32::from(self.first)).clamp(0, i32::from(size) + 1) as u16
        });
        if self.is_transposed { Point::new(other, one) } else { Point::new(one, other) }
    }

    pub fn name(self, at: Point) -> String {
        let [row, column] = at.values().map(|index| index - 1 + i32::from(self.first));
        let (one, other) = if self.is_transposed { (column, row) } else { (row, column) };
        format!("({one},\u{a0}{other})")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DepartureKind {
    /// It goes to another cell.
    Leaves,
    /// The game is over, but not for the program.
    GoesOn,
    /// It looks at the right cell, and ends the game there.
    Stops,
    /// It ends the game without having looked at the step's cell.
    Vanishes,
    Loops,
    Crashes,
    Skips,
    /// It launches from where the rules do not.
    Forbidden,
    /// The path is right, and the answer is not.
    Counts,
    /// The count in a line of its log is wrong.
    Miscounts,
}

use DepartureKind::*;

/// Links store a kind by its position here.
const KINDS: [DepartureKind; 10] =
    [Leaves, GoesOn, Stops, Vanishes, Loops, Crashes, Skips, Forbidden, Counts, Miscounts];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Departure {
    pub kind: DepartureKind,
    /// The first step that differs.
    pub step: u32,
    /// Of the source, from 1; 0 for a log.
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrailStep {
    pub entered: Point,
    pub at: Point,
    /// The cells of its array that the program found or made different in this step.
    pub values: Vec<(Point, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    pub case: u32,
    /// Of the right game that it is shown beside.
    pub launch: Option<Launch>,
    pub numbering: Numbering,
    /// Never empty: entry 0 is the start.
    pub steps: Vec<TrailStep>,
    pub departure: Option<Departure>,
    /// What the program read at the departure, if that is known.
    pub found: String,
    /// Its answer to the case.
    pub printed: Option<u32>,
    /// The program goes on, but was not followed further.
    pub is_cut: bool,
    /// The true game turns round somewhere that the program does not show.
    pub hides_walls: bool,
    /// How many of the case's launches it does not try, and how many go wrong.
    pub untried: u32,
    pub astray: u32,
}

impl Trail {
    /// For a document with these cases.
    pub fn pack(&self, cases: &[Case]) -> Vec<u8> {
        let out = &mut Case::fingerprint(&cases[..=self.case as usize]).to_vec();
        let numbering = Numbering::ALL.iter().position(|&each| each == self.numbering).unwrap_or(0) as u32;
        let flags =
            u32::from(self.is_cut) + 2 * u32::from(self.launch.is_some()) + 4 * u32::from(self.hides_walls);
        let kind = self.departure.map_or(0, |each| each.kind as u32 + 1);
        let printed = self.printed.map_or(0, |answer| answer.saturating_add(1));
        [numbering, flags, printed, self.untried, self.astray, kind]
            .into_iter()
            .for_each(|number| put(out, number));
        self.departure.iter().flat_map(|each| [each.step, each.line]).for_each(|number| put(out, number));
        self.launch.iter().for_each(|&launch| put_launch(out, launch));
        put_bytes(out, self.found.as_bytes());
        for TrailStep { entered, at, values } in &self.steps {
            put(out, 2 * values.len() as u32 + u32::from(entered != at));
            put_point(out, *entered);
            Some(*at).filter(|at| at != entered).into_iter().for_each(|at| put_point(out, at));
            for (at, value) in values {
                put_point(out, *at);
                put_bytes(out, value.as_bytes());
            }
        }
        std::mem::take(out)
    }

    /// `cases` end with the one that is shown. A trail that was made for others is refused.
    pub fn unpack(packed: &[u8], cases: &[Case]) -> Result<Self, InputError> {
        let size = cases.last().ok_or(InputError::Empty)?.size();
        let reader = &mut ByteReader::new(
            packed.strip_prefix(&Case::fingerprint(cases)).ok_or(InputError::LinkDamaged)?,
        );
        let point = |reader: &mut ByteReader| {
            reader.point().and_then(|at| {
                (at.row.max(at.column) <= size + 1).then_some(at).ok_or(InputError::LinkDamaged)
            })
        };
        let text = |reader: &mut ByteReader| {
            reader.text().map(|text| {
                text.chars().filter(|&c| !"*`".contains(c) && !c.is_control()).take(8).collect::<String>()
            })
        };
        let (numbering, flags) = (reader.one_of(&Numbering::ALL)?, reader.number()?);
        let (printed, untried, astray) =
            (reader.number()?.checked_sub(1), reader.number()?, reader.number()?);
        let departure = match reader.within(0, KINDS.len() as u32)?.checked_sub(1) {
            Some(kind) => Some(Departure {
                kind: KINDS[kind as usize],
                step: reader.within(0, MAX_STEPS as u32)?,
                line: reader.number()?,
            }),
            None => None,
        };
        let launch = (flags & 2 > 0).then(|| reader.launch()).transpose()?;
        let (found, mut steps, mut count) = (text(reader)?, Vec::new(), 0);
        while steps.is_empty() || !reader.is_empty() && steps.len() < MAX_STEPS && count < MAX_VALUES {
            let (head, entered) = (reader.within(0, 2 * MAX_VALUES as u32)?, point(reader)?);
            let at = if head % 2 == 1 { point(reader)? } else { entered };
            let values = (0..head / 2)
                .map(|_| Ok((point(reader)?, text(reader)?)))
                .collect::<Result<Vec<_>, InputError>>()?;
            count += values.len();
            steps.push(TrailStep { entered, at, values });
        }
        let (case, is_cut) = (cases.len() as u32 - 1, flags & 1 > 0);
        Ok(Self {
            case,
            launch,
            numbering,
            steps,
            departure,
            found,
            printed,
            is_cut,
            hides_walls: flags & 4 > 0,
            untried,
            astray,
        })
    }

    /// As a game without events, for the player.
    pub fn recording(&self) -> Recording {
        let (entered, at) = self.steps.iter().map(|step| (step.entered, step.at)).unzip();
        let track =
            Track { entered, at, counts: vec![0; self.steps.len()], kinds: vec![0; self.steps.len()] };
        let only = Move {
            events: Vec::new(),
            direction: Direction::Right,
            layer: 0,
            is_plain: true,
            sentence: Phrase::default(),
            lines: Vec::new(),
            main_line: None,
        };
        Recording::new(track, vec![only])
    }
}
