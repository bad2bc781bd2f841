//! The kit: one Java file with the author's classes and the cases, which their own JDK runs.
//!
//! It runs and reports, and judges nothing: what differs from the expected text comes back in one line, and is
//! judged here. Nothing is kept between the rounds, since each follows from the program and the lines before it.
//! Cases and results alike are fields parted by NULs, compressed with zlib, in base 64.

use std::collections::HashSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::report::{CheckReport, Timing, timed_trial};
use super::{Program, TIME_LIMIT, clean, java};
use crate::bytes::CRC;
use crate::hunt::judge::{Ending, MOST_OUTPUT, Ran};
use crate::hunt::record::{Failure, Record};
use crate::hunt::{Finding, Trial};
use crate::mistakes::traps;
use crate::random::Random;
use crate::shrink::Shrinker;
use crate::text::{write_answers, write_like_judge};
use crate::{Case, GameId, Phrase, generate};

const KIT: &str = include_str!("runners/GridstepKit.java");
const OPENING: &str = "GRIDSTEP{";
/// A failing input longer than this many bytes is worth another round.
const LONG_INPUT: usize = 200;
/// What a further round holds at most: inputs, and their bytes.
const SMALLER: (usize, usize) = (2_500, 1_500_000);

/// The inputs of one round. Making them takes a moment, so a driver keeps them while the program is edited.
pub struct Round {
    inputs: Vec<Vec<Case>>,
    /// As the kit reads them. The timed one is the first.
    packed: String,
}

/// What the rounds so far have shown.
pub struct Rounds {
    record: Record,
    failure: Option<Failure>,
    timing: Option<Timing>,
    count: u64,
    has_gained: bool,
}

impl Round {
    /// The cases of any check, the traps first and then the smallest.
    pub fn first(game: GameId) -> Self {
        let mut generated: Vec<_> = generate::checked(game, 1).collect();
        generated.sort_by_cached_key(|cases| write_like_judge(cases).len());
        Self::of(game, traps::all(game).into_iter().chain(generated).collect())
    }

    fn of(game: GameId, inputs: Vec<Vec<Case>>) -> Self {
        let trials = inputs.iter().map(|cases| Trial::new(cases.clone(), TIME_LIMIT));
        let fields =
            |trial: Trial| [trial.input, write_answers(&trial.cases), trial.milliseconds.to_string()];
        let text =
            std::iter::once(timed_trial(game)).chain(trials).flat_map(fields).collect::<Vec<_>>().join("\0");
        Self { inputs, packed: STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 6)) }
    }

    /// Tells a line from that of another program or round.
    fn print(&self, program: &Program) -> String {
        format!(
            "{:08x}{:08x}",
            CRC.checksum(clean(&program.source).as_bytes()),
            CRC.checksum(&self.packed.as_bytes()[self.packed.len().saturating_sub(64)..])
        )
    }

    /// `GridstepCheck.java`. The author's lines keep their numbers in it.
    pub fn kit(&self, program: &Program) -> String {
        let members = |source: &'static str| source.split_once("public final class").unwrap_or_default().1;
        let lines = self
            .packed
            .as_bytes()
            .chunks(2_000)
            .map(|line| format!("    \"{}\",\n", String::from_utf8_lossy(line)));
        format!(
            "import java.io.*; import java.util.*; {yours}\n\
             // Above is your program. Below is what checks it: run this file, and paste what it prints into gridstep.\n\
             public static void main(String[] args) throws Exception {{ GridstepKit.run(\"{print}\", GridstepCases.PACKED); }}\n\n\
             {ours}\npublic static final class{runner}\nstatic final class{kit}\n\
             static final class GridstepCases {{\n  static final String[] PACKED = {{\n{cases}  }};\n}}\n}}\n",
            yours = java::opened(&clean(&program.source)),
            print = self.print(program),
            ours = java::nested(&program.listing().source, "Ours").1,
            runner = members(java::RUNNER),
            kit = members(KIT),
            cases = lines.collect::<String>(),
        )
    }
}

impl Rounds {
    pub fn new(game: GameId) -> Self {
        Self { record: Record::new(game), failure: None, timing: None, count: 0, has_gained: false }
    }

    /// Takes all that a round's kit printed, or says why it cannot.
    pub fn read(&mut self, round: &Round, program: &Program, printed: &str) -> Result<(), Phrase> {
        let cut = || {
            Phrase::new(
                "The result line is cut or damaged. Copy all of it, up to the }.",
                "결과 줄이 잘렸거나 손상되었습니다. }까지 모두 복사해 주세요.",
            )
        };
        let (_, line) = printed.rsplit_once(OPENING).ok_or(Phrase::new(
            "There is no line that starts with GRIDSTEP{ in this. Run the kit to its end, and copy all that it prints.",
            "GRIDSTEP{로 시작하는 줄이 없습니다. 검사 코드를 끝까지 실행한 뒤 출력을 모두 복사해 주세요.",
        ))?;
        let text = unpack(line).ok_or_else(cut)?;
        let fields: Vec<&str> = text.split('\0').collect();
        let ([print, ran, unrepeated, yours, ours], runs) = fields.split_first_chunk().ok_or_else(cut)?;
        if *print != round.print(program) {
            return Err(Phrase::new(
                "This line is from another kit: the program, the game or the round has changed. Copy the kit again and run it.",
                "다른 검사 코드의 결과입니다. 그사이 코드나 게임, 차례가 바뀌었습니다. 검사 코드를 다시 복사해서 실행해 주세요.",
            ));
        }
        let runs: Vec<_> = runs.as_chunks().0.iter().map(read_run).collect::<Option<_>>().ok_or_else(cut)?;
        let mut failures = Vec::new();
        for (index, cases) in round.inputs.iter().enumerate().take(ran.parse().map_err(|_| cut())?) {
            let right = Ran {
                ending: Ending::Finished,
                output: write_answers(cases),
                errors: String::new(),
                milliseconds: 0,
            };
            let (is_confirmed, ran) =
                runs.iter().find(|run| run.0 == index).map_or((true, &right), |run| (run.1, &run.2));
            self.record.cases_tried += if self.count == 0 { cases.len() as u32 } else { 0 };
            failures.extend(self.record.add(cases.clone(), ran).filter(|_| is_confirmed));
        }
        let is_like =
            |failure: &Failure| self.failure.as_ref().is_none_or(|known| known.fault.is_like(failure.fault));
        let smallest = failures.into_iter().filter(is_like).min_by_key(Failure::rank);
        self.has_gained = smallest.is_some();
        self.failure = smallest.or(self.failure.take());
        self.timing = ours.parse().ok().map(|ours| Timing { yours: yours.parse().ok(), ours });
        self.record.unrepeated +=
            unrepeated.parse::<u32>().map_err(|_| cut())?.min(round.inputs.len() as u32);
        self.count += 1;
        Ok(())
    }

    /// Nothing before the first round.
    pub fn report(&self, program: &Program) -> Option<CheckReport> {
        let finding = self.failure.as_ref().map(|failure| Finding::new(&self.record, failure));
        (self.count > 0).then(|| CheckReport::of(program, &self.record, finding, self.timing))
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

/// A console may have wrapped the line.
fn unpack(line: &str) -> Option<String> {
    let packed: String = line.split_once('}')?.0.split_whitespace().collect();
    let bytes = decompress_to_vec_zlib_with_limit(&STANDARD.decode(packed).ok()?, MOST_OUTPUT).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}

/// The input's index, whether the run was a second one with the full limit, and the run.
fn read_run(&[index, confirmed, ending, output, errors]: &[&str; 5]) -> Option<(usize, bool, Ran)> {
    let ran = Ran {
        ending: Ending::from_name(ending)?,
        output: output.into(),
        errors: errors.into(),
        milliseconds: 0,
    };
    Some((index.parse().ok()?, confirmed == "true", ran))
}
