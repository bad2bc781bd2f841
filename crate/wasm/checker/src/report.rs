//! Adds a link to a check's report before it goes to the page.

use gridstep_checker::program::report::CheckReport;
use gridstep_classroom::link;
use gridstep_grading::Outcome;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct LinkedReport {
    #[serde(flatten)]
    report: CheckReport,
    /// A link that opens the failing input, if there is one.
    link: Option<String>,
    /// A link to the recording of the program on that input.
    #[serde(rename = "recordingLink")]
    recording_link: Option<String>,
    /// What a class's table says of it.
    outcome: Outcome,
}

impl From<CheckReport> for LinkedReport {
    fn from(report: CheckReport) -> Self {
        let outcome = Outcome::of(&report);
        Self {
            link: Some(outcome.link.clone()).filter(|link| !link.is_empty()),
            recording_link: report
                .compared
                .as_ref()
                .map(|compared| link::encode_recording(&compared.recording)),
            outcome,
            report,
        }
    }
}
