//! Parses the result line that a Java kit prints.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridstep_core::Phrase;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::report::Timing;
use crate::hunt::judge::{Ending, MAX_ERRORS, RunResult};

const OPENING: &str = "GRIDSTEP{";

pub struct KitResult {
    fingerprint: String,
    /// How many of the inputs were run.
    pub inputs_run: usize,
    pub unrepeated: u32,
    pub timing: Option<Timing>,
    runs: Vec<KitRun>,
}

struct KitRun {
    /// The index of the input.
    index: usize,
    /// A failing run is `once`, or `again` if it was repeated with the full time limit. A recorded run is
    /// `calibration` or `traced`.
    role: String,
    result: RunResult,
}

pub fn damaged_line() -> Phrase {
    Phrase::new(
        "The result line is cut off or damaged. Copy the whole line, including the closing }.",
        "결과 줄이 잘렸거나 손상되었습니다. }까지 모두 복사해 주세요.",
    )
}

impl KitResult {
    /// Reads the result of the kit with this fingerprint.
    pub fn read(printed: &str, fingerprint: &str) -> Result<Self, Phrase> {
        let (_, line) = printed.rsplit_once(OPENING).ok_or(Phrase::new(
            "The pasted text has no line that starts with GRIDSTEP{. Let the test file run until it finishes, and copy everything that it prints.",
            "GRIDSTEP{로 시작하는 줄이 없습니다. 검사 코드를 끝까지 실행한 뒤 출력을 모두 복사해 주세요.",
        ))?;
        Some(Self::unpack(line).ok_or_else(damaged_line)?).filter(|result| result.fingerprint == fingerprint).ok_or(Phrase::new(
            "This result comes from a different test file. Your program, the problem or the round of tests has changed since then. Copy the test file again and run it.",
            "다른 검사 코드의 결과입니다. 그사이 내 코드나 문제, 검사 차례가 바뀌었습니다. 검사 코드를 다시 복사해서 실행해 주세요.",
        ))
    }

    /// Decodes the line. Whitespace is ignored, because a console may have wrapped it.
    fn unpack(line: &str) -> Option<Self> {
        let packed: String = line.split_once('}')?.0.split_whitespace().collect();
        let bytes = decompress_to_vec_zlib_with_limit(&STANDARD.decode(packed).ok()?, MAX_ERRORS).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = text.split('\0').collect();
        let (&[fingerprint, inputs_run, unrepeated, yours, ours], runs) = fields.split_first_chunk()?;
        let read_run = |&[index, role, ending, output, errors]: &[&str; 5]| {
            let result = RunResult {
                ending: Ending::from_name(ending)?,
                output: output.into(),
                errors: errors.into(),
                milliseconds: 0,
            };
            Some(KitRun { index: index.parse().ok()?, role: role.into(), result })
        };
        Some(Self {
            fingerprint: fingerprint.into(),
            inputs_run: inputs_run.parse().ok()?,
            unrepeated: unrepeated.parse().ok()?,
            timing: ours.parse().ok().map(|ours| Timing { yours: yours.parse().ok(), ours }),
            runs: runs.as_chunks().0.iter().map(read_run).collect::<Option<_>>()?,
        })
    }

    /// Returns the first run of this input that has one of these roles.
    pub fn run(&self, index: usize, roles: &[&str]) -> Option<&RunResult> {
        self.runs
            .iter()
            .find(|run| run.index == index && roles.contains(&&run.role[..]))
            .map(|run| &run.result)
    }

    /// Returns the recorded runs on the calibration inputs and then on this input. The list is empty if this input
    /// was not traced.
    pub fn traces(&self, index: usize) -> Vec<RunResult> {
        let calibration_inputs =
            self.runs.iter().filter(|run| run.role == "calibration").map(|run| &run.result);
        self.run(index, &["traced"])
            .map(|own| calibration_inputs.chain([own]).cloned().collect())
            .unwrap_or_default()
    }
}
