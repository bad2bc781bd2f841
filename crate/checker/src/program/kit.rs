//! The kit: one Java file with the author's classes and the cases, which their own JDK runs.
//!
//! It runs and reports, and judges nothing: what differs from the expected text comes back in one line, and is
//! judged here. Nothing is kept between the rounds, since each follows from the program and the lines before it.
//! Cases and results alike are fields parted by NULs, compressed with zlib, in base 64.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridstep_core::Phrase;
use gridstep_core::bytes::CRC;
use gridstep_core::random::Random;
use gridstep_games::mistakes::counterexamples;
use gridstep_games::text::{write_answers, write_like_judge};
use gridstep_games::{Case, GameId, generate};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::kit_result::{KitResult, cut};
use super::probes::with_limit;
use super::report::{CheckReport, Timing, timed_trial};
use super::{Program, TIME_LIMIT, clean, java};
use crate::follow;
use crate::hunt::judge::{Ending, RunResult};
use crate::hunt::record::{Failure, RunRecord};
use crate::hunt::{Finding, Trial};
use crate::shrink::Shrinker;

const KIT: &str = include_str!("runners/GridstepKit.java");
/// A failing input longer than this many bytes is worth another round.
const LONG_INPUT: usize = 200;
/// What a further round holds at most: inputs, and their bytes.
const SMALLER: (usize, usize) = (2_500, 1_500_000);

/// The inputs of one round. Making them takes a moment, so a driver keeps them while the program is edited.
pub struct Round {
    inputs: Vec<Vec<Case>>,
    /// As the kit reads them, after the timed one and the calibration inputs.
    packed: String,
    /// Its one input is to be followed, right or wrong.
    is_watching: bool,
}

/// What the rounds so far have shown.
pub struct Rounds {
    record: RunRecord,
    failure: Option<Failure>,
    /// The runs with probes for that failure.
    traces: Vec<RunResult>,
    timing: Option<Timing>,
    count: u64,
    has_gained: bool,
}

impl Round {
    /// The cases of any check, the traps first and then the smallest.
    pub fn first(game: GameId) -> Self {
        let mut generated: Vec<_> = generate::checked(game, 1).collect();
        generated.sort_by_cached_key(|cases| write_like_judge(cases).len());
        Self::of(game, counterexamples::all(game).into_iter().chain(generated).collect())
    }

    /// A kit that only follows the program on one input.
    pub fn watching(game: GameId, input: Vec<Case>) -> Self {
        Self { is_watching: true, ..Self::of(game, vec![input]) }
    }

    /// What such a kit printed: the runs with probes, and the plain one.
    pub fn watched(&self, program: &Program, printed: &str) -> Result<(Vec<RunResult>, RunResult), Phrase> {
        let result = self.open(program, printed)?;
        Ok((result.traces(0), result.run(0, &["again"]).ok_or_else(cut)?.clone()))
    }

    fn open(&self, program: &Program, printed: &str) -> Result<KitResult, Phrase> {
        let result = KitResult::read(printed)?;
        if result.fingerprint != self.fingerprint(program) {
            return Err(Phrase::new(
                "This line is from another kit: the program, the game or the round has changed. Copy the kit again and run it.",
                "다른 검사 코드의 결과입니다. 그사이 코드나 게임, 차례가 바뀌었습니다. 검사 코드를 다시 복사해서 실행해 주세요.",
            ));
        }
        Ok(result)
    }

    fn of(game: GameId, inputs: Vec<Vec<Case>>) -> Self {
        let calibration_inputs = follow::calibration_inputs(game);
        let trials =
            calibration_inputs.iter().chain(&inputs).map(|cases| Trial::new(cases.clone(), TIME_LIMIT));
        let fields =
            |trial: Trial| [trial.input, write_answers(&trial.cases), trial.milliseconds.to_string()];
        let text =
            std::iter::once(timed_trial(game)).chain(trials).flat_map(fields).collect::<Vec<_>>().join("\0");
        Self { inputs, packed: STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 6)), is_watching: false }
    }

    /// Tells a line from that of another program or round.
    fn fingerprint(&self, program: &Program) -> String {
        format!(
            "{:08x}{:08x}",
            CRC.checksum(clean(&program.source).as_bytes()),
            CRC.checksum(&self.packed.as_bytes()[self.packed.len().saturating_sub(64)..])
        )
    }

    /// `GridstepCheck.java`. The author's lines keep their numbers in it.
    pub fn kit(&self, program: &Program) -> String {
        let members = |source: &str| {
            java::with_full_names(&with_limit(source.split_once("public final class").unwrap_or_default().1))
        };
        let lines = self
            .packed
            .as_bytes()
            .chunks(2_000)
            .map(|line| format!("    \"{}\",\n", String::from_utf8_lossy(line)));
        format!(
            "{yours}\n\
             // Above is your program. Below is what checks it: run this file, and paste what it prints into gridstep.\n\
             public static void main(String[] args) throws Exception {{ GridstepKit.run(\"{fingerprint}\", {calibration_inputs}, {is_watching}, GridstepCases.PACKED); }}\n\n\
             {ours}\n{probed}\npublic static final class{runner}\npublic static final class{probe}\nstatic final class{kit}\n\
             static final class GridstepCases {{\n  static final String[] PACKED = {{\n{cases}  }};\n}}\n}}\n",
            yours = java::opened(&clean(&program.source)),
            fingerprint = self.fingerprint(program),
            ours = java::nested(&java::with_full_names(&program.listing().source), "Ours").1,
            probed = java::nested(&program.probed().0.source, "Probed").1,
            calibration_inputs = follow::calibration_inputs(program.game).len(),
            is_watching = self.is_watching,
            probe = members(java::PROBE),
            runner = members(java::RUNNER),
            kit = members(KIT),
            cases = lines.collect::<String>(),
        )
    }
}

impl Rounds {
    pub fn new(game: GameId) -> Self {
        Self {
            record: RunRecord::new(game),
            failure: None,
            traces: Vec::new(),
            timing: None,
            count: 0,
            has_gained: false,
        }
    }

    /// Takes all that a round's kit printed, or says why it cannot.
    pub fn read(&mut self, round: &Round, program: &Program, printed: &str) -> Result<(), Phrase> {
        let result = round.open(program, printed)?;
        let mut failures = Vec::new();
        for (index, cases) in round.inputs.iter().enumerate().take(result.ran) {
            let right = RunResult {
                ending: Ending::Finished,
                output: write_answers(cases),
                errors: String::new(),
                milliseconds: 0,
            };
            let ran = result.run(index, &["once", "again"]).unwrap_or(&right);
            self.record.cases_tried += if self.count == 0 { cases.len() as u32 } else { 0 };
            let confirmed =
                self.record.add(cases.clone(), ran).filter(|_| result.run(index, &["again"]).is_some());
            failures.extend(confirmed.map(|failure| (failure, index)));
        }
        failures.retain(|(failure, _)| {
            self.failure.as_ref().is_none_or(|known| known.fault.is_like(failure.fault))
        });
        // Of those that are as instructive but for their length, one that has been traced is best.
        let smallest = failures.into_iter().min_by_key(|(failure, index)| {
            let (is_large, kind, length) = failure.rank();
            (is_large, kind, result.run(*index, &["traced"]).is_none(), length)
        });
        self.has_gained = smallest.is_some();
        if let Some((failure, index)) = smallest {
            (self.failure, self.traces) = (Some(failure), result.traces(index));
        }
        self.timing = result.timing;
        self.record.unrepeated += result.unrepeated.min(round.inputs.len() as u32);
        self.count += 1;
        Ok(())
    }

    /// Nothing before the first round.
    pub fn report(&self, program: &Program) -> Option<CheckReport> {
        let finding = self.failure.as_ref().map(|failure| Finding::new(&self.record, failure));
        let mut report =
            (self.count > 0).then(|| CheckReport::of(program, &self.record, finding, self.timing))?;
        match self.traces.is_empty() && !report.trials_to_follow().is_empty() {
            true => report.not_followed = Some(follow::FollowError::Cut.sentence()),
            false => report.follow(program, &self.traces),
        }
        Some(report)
    }

    /// Smaller versions of the failure, smallest first: all the stops of many random ways down from it.
    /// Nothing if it is short, or the last round found no smaller.
    pub fn next_round(&self) -> Option<Round> {
        let Failure { cases, fault, .. } = self.failure.as_ref().filter(|_| self.has_gained)?;
        if write_like_judge(cases).len() <= LONG_INPUT {
            return None;
        }
        let (random, mut seen, mut inputs, mut bytes) =
            (&mut Random::new(self.count), HashSet::new(), Vec::new(), 0);
        let mut add = |input: &Vec<Case>| {
            let text = write_like_judge(input);
            let length = text.len();
            if seen.insert(text) {
                bytes += length;
                inputs.push((length, input.clone()));
            }
            inputs.len() < SMALLER.0 && bytes < SMALLER.1
        };
        // One case is to blame, or what another leaves for it.
        let blamed = &cases[fault.case()];
        let alone = cases.iter().map(|case| vec![case.clone()]);
        let pairs = cases[..fault.case()].iter().map(|case| vec![case.clone(), blamed.clone()]);
        alone.chain(pairs).filter(|input| input != cases).all(|input| add(&input));
        'ways: for way in 0..SMALLER.0 {
            let mut input = cases.clone();
            while let Some(smaller) = Shrinker::new(input, 0).at_random(way % 2 == 0, random) {
                if !add(&smaller) {
                    break 'ways;
                }
                input = smaller;
            }
        }
        inputs.sort_by_key(|(length, _)| *length);
        Some(Round::of(self.record.game, inputs.into_iter().map(|(_, input)| input).collect()))
    }
}
