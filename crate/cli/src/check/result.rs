//! What the command prints of one program's check, beyond its row.

use gridstep_checker::compare::Difference;
use gridstep_checker::program::report::CheckReport;
use gridstep_games::GameId;
use gridstep_grading::Row;
use gridstep_grading::table::Column;
use serde_json::{Value, json};

use crate::links::Base;
use crate::locale::localize;
use crate::report::{self, ReportStyle, describe_departure};

/// The report itself is not kept, because it holds recordings, and a class may have hundreds.
pub struct Details {
    pub json: Value,
    /// The whole report as text.
    pub printed: Vec<u8>,
    /// The lines that say where the program first differs from the rules.
    pub departure: Vec<String>,
}

impl Details {
    pub fn skipped(row: &Row) -> Self {
        let json = with_file(row, json!({ "verdict": row.outcome.verdict, "reason": row.outcome.cause.en }));
        Self { json, printed: Vec::new(), departure: Vec::new() }
    }

    pub fn of(row: &Row, game: GameId, report: CheckReport, base: &Base) -> Self {
        let link = Column::Link.cell(row, &base.with_fragment(""), localize);
        let mut json = with_file(row, report::json(game, &report, &link));
        if let Some(departure) = departure_of(&report) {
            json["departure"] = departure;
        }
        let (source, mut printed) = (row.code.as_ref().map_or("", |code| &code.source), Vec::new());
        report::print(game, &report, ReportStyle::Check { source }, &mut printed).ok();
        let departure = report.explanation().map(|_| describe_departure(&report, source)).unwrap_or_default();
        Self { json, printed, departure }
    }
}

fn with_file(row: &Row, mut object: Value) -> Value {
    object["student"] = json!(row.student);
    object["file"] = json!(row.file);
    object["language"] = json!(row.language());
    object["game"] = json!(row.game);
    object
}

fn departure_of(report: &CheckReport) -> Option<Value> {
    if let Some(Difference { step, cell, line, array, .. }) =
        report.compared.as_ref().and_then(|each| each.difference.as_ref())
    {
        return Some(json!({ "kind": "value", "step": step, "cell": cell, "line": line, "array": array }));
    }
    let trail = &report.followed.as_ref()?.trail;
    let mut departure = json!(trail.departure?);
    if let Some(launch) = trail.launch {
        departure["launch"] = json!(launch);
    }
    Some(departure)
}
