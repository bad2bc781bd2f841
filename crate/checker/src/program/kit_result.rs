//! The line that a kit prints, taken apart.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridstep_core::Phrase;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::report::Timing;
use crate::hunt::judge::{Ending, MAX_OUTPUT, RunResult};

const OPENING: &str = "GRIDSTEP{";

pub struct KitResult {
    pub fingerprint: String,
    /// How many of the inputs were run.
    pub ran: usize,
    pub unrepeated: u32,
    pub timing: Option<Timing>,
    /// An input's index, what kind of run this was, and the run. One that failed was run `once`, or `again` with the
    /// full limit. Those with probes are `calibration` and `traced`.
    runs: Vec<(usize, String, RunResult)>,
}

pub fn cut() -> Phrase {
    Phrase::new(
        "The result line is cut or damaged. Copy all of it, up to the }.",
        "결과 줄이 잘렸거나 손상되었습니다. }까지 모두 복사해 주세요.",
    )
}

impl KitResult {
    pub fn read(printed: &str) -> Result<Self, Phrase> {
        let (_, line) = printed.rsplit_once(OPENING).ok_or(Phrase::new(
            "There is no line that starts with GRIDSTEP{ in this. Run the kit to its end, and copy all that it prints.",
            "GRIDSTEP{로 시작하는 줄이 없습니다. 검사 코드를 끝까지 실행한 뒤 출력을 모두 복사해 주세요.",
        ))?;
        Self::unpack(line).ok_or_else(cut)
    }

    /// A console may have wrapped the line.
    fn unpack(line: &str) -> Option<Self> {
        let packed: String = line.split_once('}')?.0.split_whitespace().collect();
        let bytes = decompress_to_vec_zlib_with_limit(&STANDARD.decode(packed).ok()?, MAX_OUTPUT).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = text.split('\0').collect();
        let (&[fingerprint, ran, unrepeated, yours, ours], runs) = fields.split_first_chunk()?;
        let read_run = |&[index, role, ending, output, errors]: &[&str; 5]| {
            let ran = RunResult {
                ending: Ending::from_name(ending)?,
                output: output.into(),
                errors: errors.into(),
                milliseconds: 0,
            };
            Some((index.parse().ok()?, role.into(), ran))
        };
        Some(Self {
            fingerprint: fingerprint.into(),
            ran: ran.parse().ok()?,
            unrepeated: unrepeated.parse().ok()?,
            timing: ours.parse().ok().map(|ours| Timing { yours: yours.parse().ok(), ours }),
            runs: runs.as_chunks().0.iter().map(read_run).collect::<Option<_>>()?,
        })
    }

    pub fn run(&self, index: usize, roles: &[&str]) -> Option<&RunResult> {
        self.runs.iter().find(|run| run.0 == index && roles.contains(&&run.1[..])).map(|run| &run.2)
    }

    /// The calibration inputs and then this input, with probes; nothing if it was not traced.
    pub fn traces(&self, index: usize) -> Vec<RunResult> {
        let calibration_inputs = self.runs.iter().filter(|run| run.1 == "calibration").map(|run| &run.2);
        self.run(index, &["traced"])
            .map(|own| calibration_inputs.chain([own]).cloned().collect())
            .unwrap_or_default()
    }
}
