//! The Java kit: one file with the author's classes and the test cases, which they run with their own JDK because the
//! page cannot run Java.
//!
//! The kit gives no verdict. It prints one line with every output that differs from the expected text, and that line is
//! judged here. If the failing input is long, another round with a new kit tries smaller versions of it. Nothing is
//! stored between rounds, because each can be rebuilt from the program and the earlier lines.
//!
//! Both the cases and the results are encoded as NUL-separated fields, compressed with zlib and written in base 64.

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

use super::kit_result::{KitResult, damaged_line};
use super::report::{CheckReport, Timing, calibration_inputs, timed_trial};
use super::{Code, Program, TIME_LIMIT, clean, java};
use crate::follow;
use crate::hunt::judge::{Ending, RunResult};
use crate::hunt::record::{Failure, FailureRank, RunRecord};
use crate::hunt::{Finding, Trial};
use crate::recording::Limits;
use crate::shrink::Shrinker;

const KIT: &str = include_str!("runners/GridstepKit.java");
/// Another round is offered only for a failing input longer than this many bytes, because the author runs it by hand.
const LONG_INPUT: usize = 200;
/// A later round holds at most this many inputs. More would find smaller failures, but make the kit slower.
const MAX_ROUND_INPUTS: usize = 2_500;
/// It also holds at most about this many bytes of input, so that the kit stays small enough to copy and paste.
const MAX_ROUND_BYTES: usize = 1_500_000;
/// The cases are split into strings of this length, because Java limits the length of a string literal.
const LITERAL_LENGTH: usize = 2_000;
/// The fingerprint needs only this many final bytes of the packed cases, because zlib ends them with a checksum.
const FINGERPRINTED_BYTES: usize = 64;

/// The inputs of one kit. They take a moment to generate, so a driver caches them while the program is edited.
pub struct KitRound {
    inputs: Vec<Vec<Case>>,
    /// The encoded inputs that go into the kit: the timed case, the calibration inputs, and then `inputs`.
    packed: String,
    /// The kit has a single input, and records the program's path on it whether the answer is right or wrong.
    is_watching: bool,
}

/// Like [`FailureRank`], but it prefers a failure whose path the kit has recorded to one that is merely shorter.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KitFailureRank {
    is_large: bool,
    fault_rank: u8,
    is_untraced: bool,
    input_bytes: usize,
}

/// The state of a check by kit, after the rounds that have been read so far.
pub struct KitCheck {
    record: RunRecord,
    failure: Option<Failure>,
    /// The runs of the recorded copy that belong to `failure`.
    traces: Vec<RunResult>,
    timing: Option<Timing>,
    rounds_read: u64,
    /// Whether the latest round found a failure to keep.
    has_progressed: bool,
}

impl KitRound {
    /// The first round has the same cases as any other check: the counterexamples, then generated inputs by size.
    pub fn first(game: GameId) -> Self {
        let mut generated: Vec<_> = generate::checked(game, 1).collect();
        generated.sort_by_cached_key(|cases| write_like_judge(cases).len());
        Self::of(game, counterexamples::all(game).into_iter().chain(generated).collect())
    }

    /// Creates a round that only records the program's path on one input.
    pub fn watching(game: GameId, input: Vec<Case>) -> Self {
        Self { is_watching: true, ..Self::of(game, vec![input]) }
    }

    /// Reads the output of a kit made by [`Self::watching`]. Returns the runs of the recorded copy, and that of the program itself.
    pub fn watched(&self, program: &Program, printed: &str) -> Result<(Vec<RunResult>, RunResult), Phrase> {
        let result = KitResult::read(printed, &self.fingerprint(program))?;
        Ok((result.traces(0), result.run(0, &["again"]).ok_or_else(damaged_line)?.clone()))
    }

    fn of(game: GameId, inputs: Vec<Vec<Case>>) -> Self {
        let calibration_inputs = calibration_inputs(game);
        let trials =
            calibration_inputs.iter().chain(&inputs).map(|cases| Trial::new(cases.clone(), TIME_LIMIT));
        let fields =
            |trial: Trial| [trial.input, write_answers(&trial.cases), trial.milliseconds.to_string()];
        let text =
            std::iter::once(timed_trial(game)).chain(trials).flat_map(fields).collect::<Vec<_>>().join("\0");
        Self { inputs, packed: pack(&text), is_watching: false }
    }

    fn fingerprint(&self, program: &Program) -> String {
        fingerprint(&program.source, &self.packed)
    }

    /// Returns the text of `GridstepCheck.java`. The author's lines keep their numbers in it.
    pub fn kit(&self, program: &Program) -> String {
        let (fingerprint, count) = (self.fingerprint(program), calibration_inputs(program.game).len());
        let ours = java::wrap_in_class(&java::with_full_names(&program.listing().source), "Ours").1;
        let call = format!("check(\"{fingerprint}\", Ours.class, {count}, {})", self.is_watching);
        kit_file(&program.recorded(), &call, &ours, &self.packed)
    }
}

pub(super) fn pack(text: &str) -> String {
    STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

/// A hash of the program and its inputs. A kit prints it, so that output from another kit is noticed.
pub(super) fn fingerprint(source: &str, packed: &str) -> String {
    let end = &packed.as_bytes()[packed.len().saturating_sub(FINGERPRINTED_BYTES)..];
    format!("{:08x}{:08x}", CRC.checksum(clean(source).as_bytes()), CRC.checksum(end))
}

/// Returns a kit whose `main` makes this call to `GridstepKit`. `classes` are any further ones that it needs.
pub(super) fn kit_file(recorded: &Code, call: &str, classes: &str, packed: &str) -> String {
    let (source, limits) = (clean(&recorded.source), recorded.recording.unwrap_or(Limits::to_check(false)));
    let members =
        |source: &str| java::with_full_names(source.split_once("public final class").unwrap_or_default().1);
    let lines = packed
        .as_bytes()
        .chunks(LITERAL_LENGTH)
        .map(|line| format!("    \"{}\",\n", String::from_utf8_lossy(line)));
    format!(
        "/* GridstepCheck.java */ {yours}\n\
         // Above is your program. Below is what checks it: run this file, and paste what it prints into gridstep.\n\
         public static void main(String[] args) throws Exception {{ GridstepKit.{call}; }}\n\n\
         {classes}\n{copy}\npublic static final class{runner}\npublic static final class{recorder}\nstatic final class{kit}\n\
         static final class GridstepCases {{\n  static final String[] PACKED = {{\n{cases}  }};\n}}\n}}\n",
        yours = java::file_start(&source),
        copy = java::wrap_in_class(&java::with_recorder(&source, limits), "Recorded").1,
        runner = members(java::RUNNER),
        recorder = members(&limits.fill(java::RECORDER)),
        kit = members(KIT),
        cases = lines.collect::<String>(),
    )
}

impl KitCheck {
    pub fn new(game: GameId) -> Self {
        Self {
            record: RunRecord::new(game),
            failure: None,
            traces: Vec::new(),
            timing: None,
            rounds_read: 0,
            has_progressed: false,
        }
    }

    /// Reads what a round's kit printed. The error tells the author why it cannot be used.
    pub fn read(&mut self, round: &KitRound, program: &Program, printed: &str) -> Result<(), Phrase> {
        let result = KitResult::read(printed, &round.fingerprint(program))?;
        let mut failures = Vec::new();
        for (index, cases) in round.inputs.iter().enumerate().take(result.inputs_run) {
            let right = RunResult {
                ending: Ending::Finished,
                output: write_answers(cases),
                errors: String::new(),
                milliseconds: 0,
            };
            // The kit reports only the runs that differ from the expected text.
            let run = result.run(index, &["once", "again"]).unwrap_or(&right);
            self.record.cases_tried += if self.rounds_read == 0 { cases.len() as u32 } else { 0 };
            let confirmed =
                self.record.add(cases.clone(), run).filter(|_| result.run(index, &["again"]).is_some());
            failures.extend(confirmed.map(|failure| (failure, index)));
        }
        failures.retain(|(failure, _)| {
            self.failure.as_ref().is_none_or(|known| known.fault.is_like(failure.fault))
        });
        let smallest = failures.into_iter().min_by_key(|(failure, index)| {
            let FailureRank { is_large, fault_rank, input_bytes } = failure.rank();
            KitFailureRank {
                is_large,
                fault_rank,
                is_untraced: result.run(*index, &["traced"]).is_none(),
                input_bytes,
            }
        });
        self.has_progressed = smallest.is_some();
        if let Some((failure, index)) = smallest {
            (self.failure, self.traces) = (Some(failure), result.traces(index));
        }
        self.timing = result.timing;
        self.record.unrepeated += result.unrepeated.min(round.inputs.len() as u32);
        self.rounds_read += 1;
        Ok(())
    }

    /// Returns `None` if no round has been read yet.
    pub fn report(&self, program: &Program) -> Option<CheckReport> {
        let finding = self.failure.as_ref().map(|failure| Finding::new(&self.record, failure));
        let mut report =
            (self.rounds_read > 0).then(|| CheckReport::of(program, &self.record, finding, self.timing))?;
        match self.traces.is_empty() && !report.trials_to_record().is_empty() {
            true => report.not_followed = Some(follow::FollowError::Cut.sentence()),
            false => report.add_recordings(program, &self.traces),
        }
        Some(report)
    }

    /// Makes a round of smaller versions of the failing input, smallest first. The kit cannot shrink step by step, so
    /// the round holds every step of many random shrinking sequences. Returns `None` if the input is already short, or
    /// if the last round found nothing smaller.
    pub fn next_round(&self) -> Option<KitRound> {
        let Failure { cases, fault, .. } = self.failure.as_ref().filter(|_| self.has_progressed)?;
        if write_like_judge(cases).len() <= LONG_INPUT {
            return None;
        }
        let (random, mut seen, mut inputs, mut bytes) =
            (&mut Random::new(self.rounds_read), HashSet::new(), Vec::new(), 0);
        let mut add = |input: &Vec<Case>| {
            let text = write_like_judge(input);
            let length = text.len();
            if seen.insert(text) {
                bytes += length;
                inputs.push((length, input.clone()));
            }
            inputs.len() < MAX_ROUND_INPUTS && bytes < MAX_ROUND_BYTES
        };
        // The failure may need only one case, or one earlier case whose state is carried into the failing one.
        let blamed = &cases[fault.case()];
        let alone = cases.iter().map(|case| vec![case.clone()]);
        let pairs = cases[..fault.case()].iter().map(|case| vec![case.clone(), blamed.clone()]);
        alone.chain(pairs).filter(|input| input != cases).all(|input| add(&input));
        'sequences: for sequence in 0..MAX_ROUND_INPUTS {
            let mut input = cases.clone();
            while let Some(smaller) = Shrinker::new(input, 0).at_random(sequence % 2 == 0, random) {
                if !add(&smaller) {
                    break 'sequences;
                }
                input = smaller;
            }
        }
        inputs.sort_by_key(|(length, _)| *length);
        Some(KitRound::of(self.record.game, inputs.into_iter().map(|(_, input)| input).collect()))
    }
}
