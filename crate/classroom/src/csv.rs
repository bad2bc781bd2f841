//! Writes a table as CSV that spreadsheets open safely.

/// The text starts with a byte order mark, because Excel garbles Korean without one.
pub fn write(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n";
    std::iter::once("\u{feff}".into()).chain(rows.iter().map(line)).collect()
}

fn cell(text: &str) -> String {
    format!("\"{}{}\"", if would_be_computed(text.trim()) { "'" } else { "" }, text.replace('"', "\"\""))
}

/// A spreadsheet runs `=A1`, makes a date of `3-1` and drops the zeros of `007`, quoted or not.
fn would_be_computed(text: &str) -> bool {
    let is_plain_number = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    let is_figures = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,:/-+%$()eE".contains(c));
    text.starts_with(['=', '+', '-', '@']) || (is_figures && !is_plain_number)
}
