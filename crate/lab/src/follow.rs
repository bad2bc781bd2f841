//! A program's own path: what to run for it, and what to draw of it.

use gridstep_boundary::{Replay, Result, from_js, maybe, to_js};
use gridstep_core::document::Activity;
use gridstep_core::follow::{self, Departure, Lost, Pursuit, Subject, Trail, log, trail::Numbering};
use gridstep_core::hunt::judge::Ran;
use gridstep_core::program::Program;
use gridstep_core::program::kit::Round;
use gridstep_core::{Case, Document, Launch, Mistakes, Phrase, Point};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::hunt::{Task, Tasks};
use crate::mistakes::InPlace;

#[wasm_bindgen]
pub fn probed(program: Ts<Program>) -> Result<Ts<Program>> {
    to_js(&from_js(program)?.probed().0)
}

/// The selected case is run after those before it, of which the program may keep something.
fn input_of(document: &Document) -> &[Case] {
    document.cases.get(..=document.selected as usize).unwrap_or(&document.cases)
}

/// What the program with probes is run on. The last is also for the program as it is.
#[wasm_bindgen(js_name = tasksToWatch)]
pub fn tasks_to_watch(document: Ts<Document>) -> Result<Ts<Tasks>> {
    let document = from_js(document)?;
    to_js(&Task::to_follow(&follow::trials(document.game, input_of(&document))))
}

#[derive(Deserialize, Tsify)]
pub struct Watching {
    program: Program,
    #[tsify(type = "Doc")]
    document: Document,
}

#[derive(Deserialize, Tsify)]
pub struct WatchedRuns {
    probed: Vec<Ran>,
    plain: Ran,
}

/// The document with the program's path in it, or why there is none.
#[derive(Default, Serialize, Tsify)]
pub struct Watched {
    #[tsify(type = "Doc | undefined")]
    document: Option<Document>,
    pursuit: Option<Pursuit>,
    lost: Option<Phrase>,
}

impl Watched {
    fn of(mut document: Document, found: std::result::Result<Pursuit, Lost>) -> Self {
        match found {
            Ok(pursuit) => {
                // A cause that was found earlier may have been another program's.
                if let Activity::Simulating(study) = &mut document.activity {
                    study.mistakes = Mistakes::NONE;
                }
                Self { document: Some(pursuit.show_in(document)), pursuit: Some(pursuit), lost: None }
            }
            Err(lost) => Self { lost: Some(lost.sentence()), ..Self::default() },
        }
    }

    fn of_runs(Watching { program, document }: Watching, probed: &[Ran], plain: &Ran) -> Self {
        let subject = Subject {
            input: input_of(&document),
            case: Some(document.selected as usize),
            launch: document.launch,
            crash_line: program.explain(&plain.errors).1,
        };
        let found = follow::follow(subject, &program.probed().1, probed, plain);
        Self::of(document, found)
    }
}

#[wasm_bindgen]
pub fn watch(watching: Ts<Watching>, runs: Ts<WatchedRuns>) -> Result<Ts<Watched>> {
    let WatchedRuns { probed, plain } = from_js(runs)?;
    to_js(&Watched::of_runs(from_js(watching)?, &probed, &plain))
}

impl Watching {
    fn round(&self) -> Round {
        Round::watching(self.document.game, input_of(&self.document).to_vec())
    }
}

#[wasm_bindgen(js_name = kitToWatch)]
pub fn kit_to_watch(watching: Ts<Watching>) -> Result<String> {
    let watching = from_js(watching)?;
    Ok(watching.round().kit(&watching.program))
}

#[wasm_bindgen(js_name = watchKit)]
pub fn watch_kit(watching: Ts<Watching>, printed: &str) -> Result<Ts<Watched>> {
    let watching = from_js(watching)?;
    to_js(&match watching.round().watched(&watching.program, printed) {
        Ok((probed, _)) if probed.is_empty() => Watched::of(watching.document, Err(Lost::Cut)),
        Ok((probed, plain)) => Watched::of_runs(watching, &probed, &plain),
        Err(refusal) => Watched { lost: Some(refusal), ..Watched::default() },
    })
}

#[wasm_bindgen(js_name = watchLog)]
pub fn watch_log(document: Ts<Document>, text: &str) -> Result<Ts<Watched>> {
    let document = from_js(document)?;
    let found = log::follow(input_of(&document), text);
    to_js(&Watched::of(document, found))
}

#[derive(Serialize, Tsify)]
pub struct Noted {
    step: u32,
    at: Point,
    value: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnPath {
    /// The board to draw it on. Where the program's own values are shown, nothing else is on one that changes.
    board: Case,
    replay: Replay,
    /// In the order of their steps.
    values: Vec<Noted>,
    numbering: Numbering,
    departure: Option<Departure>,
    sentence: Phrase,
    /// The same without the number of a line, for a source that has changed since.
    unlined: Phrase,
    outcome: Option<Phrase>,
}

/// Nothing if the trail is not of this case and launch.
#[wasm_bindgen(js_name = ownPath)]
pub fn own_path(place: Ts<InPlace>, trail: Vec<u8>, launch: Ts<Launch>) -> Result<Option<Ts<OwnPath>>> {
    let (InPlace { earlier, case }, launch) = (from_js(place)?, from_js(launch)?);
    let trail = Trail::unpack(&trail, &[&earlier[..], std::slice::from_ref(&case)].concat());
    maybe(trail.ok().filter(|trail| trail.launch.is_none_or(|own| own == launch)).map(|trail| {
        let steps = (0..).zip(&trail.steps);
        let values: Vec<_> = steps
            .flat_map(|(step, each)| {
                each.values.iter().map(move |(at, value)| Noted { step, at: *at, value: value.clone() })
            })
            .collect();
        let is_bare = !values.is_empty() && !case.game().has_launches();
        OwnPath {
            replay: trail.recording().into(),
            numbering: trail.numbering,
            departure: trail.departure,
            sentence: trail.sentence(&case),
            unlined: Trail {
                departure: trail.departure.map(|each| Departure { line: 0, ..each }),
                ..trail.clone()
            }
            .sentence(&case),
            outcome: trail.outcome(),
            board: if is_bare { Case::empty(case.game(), case.size()) } else { case },
            values,
        }
    }))
}
