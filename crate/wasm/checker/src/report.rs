//! A check's report as the page gets it.

use gridstep_checker::program::report::CheckReport;
use gridstep_classroom::link;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct LinkedReport {
    #[serde(flatten)]
    report: CheckReport,
    /// Opens the failing input, if there is one.
    link: Option<String>,
}

impl From<CheckReport> for LinkedReport {
    fn from(report: CheckReport) -> Self {
        Self {
            link: report.finding.as_ref().map(|finding| link::encode(&finding.view.clone().into())),
            report,
        }
    }
}
