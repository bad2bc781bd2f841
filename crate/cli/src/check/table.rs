//! Prints the results of `gridstep check` as a table for a terminal.

use std::io::{self, Write};

use gridstep_grading::table::{self, Column, CommonCause};
use gridstep_grading::{Row, Verdict};
use unicode_width::UnicodeWidthStr;

use super::result::Details;
use crate::locale::{in_user_language, localize};
use crate::messages::printable;

/// Scripts may rely on the order of the columns, so new ones go at the end.
pub fn csv(rows: &[Row], page: &str) -> String {
    use Column::*;
    table::csv(rows, &[File, Verdict, Cause, Link, Language, Game, Notes, Student, Problem], page, localize)
}

/// Prints the table, followed by the full report for a single program or a summary for several.
pub fn print(
    rows: &[Row],
    details: &[Details],
    is_export: bool,
    page: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    use Column::*;
    let columns: &[_] =
        if is_export { &[Student, Problem, Verdict, Cause, Link] } else { &[File, Verdict, Cause, Link] };
    let printable_line = |cells: Vec<String>| cells.iter().map(|cell| printable(cell)).collect::<Vec<_>>();
    let lines: Vec<_> = table::cells(rows, columns, page, localize).into_iter().map(printable_line).collect();
    // A line without a link may be longer, so that one long reason does not push all links away.
    let width = |column: usize| {
        let padded = lines.iter().filter(|line| line[column + 1..].iter().any(|cell| !cell.is_empty()));
        padded.map(|line| line[column].width()).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..columns.len()).map(width).collect();
    for line in &lines {
        let padded = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat((width + 2).saturating_sub(cell.width())))
        };
        writeln!(out, "{}", line.iter().zip(&widths).map(padded).collect::<String>().trim_end())?;
    }
    let ([row], [Details { printed, .. }]) = (rows, details) else { return summary(rows, details, out) };
    out.write_all(printed)?;
    row.notes.iter().try_for_each(|note| writeln!(out, "\n{}", printable(localize(note))))
}

fn summary(rows: &[Row], details: &[Details], out: &mut dyn Write) -> io::Result<()> {
    let (passed, count) =
        (rows.iter().filter(|row| row.outcome.verdict == Verdict::Pass).count(), rows.len());
    let en = format!(
        "{passed} of {count} passed. The judge’s own cases and limits were not tested, so a program that passed may still fail there."
    );
    let ko = format!(
        "{count}개 중 {passed}개 통과. 채점 서버의 실제 케이스와 제한은 확인하지 않았으므로 정답이라는 보장은 아닙니다."
    );
    writeln!(out, "\n{}", in_user_language(&en, &ko))?;
    let causes = table::common_causes(rows);
    if !causes.is_empty() {
        writeln!(out, "\n{}:", in_user_language("Most common causes", "가장 흔한 원인"))?;
    }
    for CommonCause { cause, count, .. } in &causes {
        writeln!(out, "{count:>4}  {}", localize(cause))?;
    }
    for (row, Details { departure, .. }) in
        rows.iter().zip(details).filter(|(_, each)| !each.departure.is_empty())
    {
        writeln!(out, "\n{}: {}", printable(&row.file), departure.join("\n"))?;
    }
    let mut lead = "\n";
    for row in rows {
        for remark in row.remarks() {
            let line = printable(&format!("{}: {}", row.file, localize(remark)));
            writeln!(out, "{}{line}", std::mem::take(&mut lead))?;
        }
    }
    Ok(())
}
