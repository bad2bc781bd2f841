//! The Java kit that records a program on one input of any problem.

use gridstep_core::Phrase;

use super::Code;
use super::kit::{fingerprint, kit_file, pack};
use super::kit_result::{KitResult, damaged_line};
use crate::hunt::judge::{Ending, RunResult};
use crate::recording::Limits;

/// Returns the text of `GridstepCheck.java`.
pub fn kit(code: &Code, input: &str) -> String {
    let (packed, idle) = (pack(input), Limits::to_watch(Ending::TimedOut, false).idle);
    let (limit, copy_limit) = (Limits::WATCHED_MILLISECONDS, Limits::COPY_MILLISECONDS);
    let call = format!("watch(\"{}\", {limit}, {copy_limit}, {idle})", fingerprint(&code.source, &packed));
    kit_file(&code.recorded(Limits::to_watch(Ending::Finished, false)), &call, "", &packed)
}

/// Reads what the kit printed. Returns the run of the program itself, and that of its recorded copy.
pub fn read(code: &Code, input: &str, printed: &str) -> Result<(RunResult, RunResult), Phrase> {
    let result = KitResult::read(printed, &fingerprint(&code.source, &pack(input)))?;
    result.run(0, &["again"]).cloned().zip(result.run(0, &["traced"]).cloned()).ok_or_else(damaged_line)
}
