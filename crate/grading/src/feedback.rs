//! A feedback sheet for each student: one HTML file that holds all it shows, and that has nothing of any other student.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use gridstep_checker::program::clean;
use gridstep_core::Phrase;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Localize, Row, Verdict};

const MAX_NAME_LETTERS: usize = 60;
const STYLE: &str = include_str!("feedback.css");

/// Returns each sheet's file name and text. `page` is the address that the links start with.
pub fn sheets(rows: &[Row], page: &str, localize: Localize) -> Vec<(String, String)> {
    // Two rows for one problem are two students, even if they have the same name.
    let mut students: Vec<Vec<&Row>> = Vec::new();
    for row in rows {
        let is_same = |known: &&mut Vec<&Row>| {
            known.iter().all(|other| {
                other.student == row.student
                    && other.game.zip(row.game).is_some_and(|(one, other)| one != other)
            })
        };
        match students.iter_mut().find(is_same) {
            Some(known) => known.push(row),
            None => students.push(vec![row]),
        }
    }
    let mut taken = HashSet::new();
    students
        .iter()
        .map(|rows| (file_name(&rows[0].student, &mut taken), sheet(rows, page, localize)))
        .collect()
}

pub fn zipped(sheets: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in sheets {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Returns a name that is safe on any system, and that differs from those taken in more than its case.
fn file_name(student: &str, taken: &mut HashSet<String>) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() || " -()".contains(letter) { letter } else { '_' };
    let name: String = student.trim().chars().take(MAX_NAME_LETTERS).map(safe).collect();
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let free = std::iter::once(name.clone()).chain(numbered).find(|name| taken.insert(name.to_lowercase()));
    format!("{} feedback.html", free.unwrap_or_default())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Turns the backticks and asterisks of a sentence into tags.
fn marked(sentence: &str) -> String {
    // An asterisk inside code belongs to the code.
    let with_code =
        between(&escaped(sentence), '`', |code| format!("<code>{}</code>", code.replace('*', "&#42;")));
    between(&with_code, '*', |bold| format!("<b>{bold}</b>"))
}

/// Changes the parts of a text that stand between two marks.
fn between(text: &str, mark: char, change: impl Fn(&str) -> String) -> String {
    text.split(mark)
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { change(part) } else { part.into() })
        .collect()
}

/// A page on the teacher's own computer is of no use to a student.
fn is_reachable(page: &str) -> bool {
    let host = page.strip_prefix("https://").or(page.strip_prefix("http://"));
    host.is_some_and(|host| !["127.", "localhost", "[::1]"].iter().any(|own| host.starts_with(own)))
}

fn sheet(rows: &[&Row], page: &str, localize: Localize) -> String {
    let (student, language) = (escaped(&rows[0].student), Phrase::new("en", "ko"));
    let sections: String = rows.iter().map(|row| section(row, page, localize)).collect();
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{student}</title>\n<style>\n{STYLE}</style>\n\
         <h1>{student}</h1>\n{sections}</html>\n",
        localize(&language)
    )
}

fn section(row: &Row, page: &str, localize: Localize) -> String {
    let (outcome, text) = (&row.outcome, |phrase: &Phrase| escaped(localize(phrase)));
    let kind = if outcome.verdict == Verdict::Pass { "pass" } else { "failure" };
    let mut html =
        format!("<h2>{}</h2>\n<p class=\"{kind}\">{}</p>\n", text(&row.problem()), text(&outcome.headline));
    // The reason for skipping quotes a file's name, whose asterisks are no marks.
    let sentence =
        |phrase| if outcome.verdict == Verdict::Skipped { text(phrase) } else { marked(localize(phrase)) };
    html.extend(outcome.explanations.iter().map(|each| format!("<p>{}</p>\n", sentence(each))));
    html.extend(row.remarks().map(|each| format!("<p class=\"caution\">{}</p>\n", text(each))));
    let nothing = Phrase::new("(nothing)", "(없음)");
    let boxed = |(title, content): &(Phrase, String)| {
        let content =
            Some(content.trim_end()).filter(|content| !content.is_empty()).unwrap_or(localize(&nothing));
        format!("<div><h3>{}</h3><pre>{}</pre></div>\n", text(title), escaped(content))
    };
    html +=
        &format!("<div class=\"texts\">\n{}</div>\n", outcome.texts.iter().map(boxed).collect::<String>());
    if is_reachable(page) && !outcome.link.is_empty() {
        let label = text(&Phrase::new("See this input step by step", "이 입력의 진행 보기"));
        html += &format!("<p><a href=\"{}{}\">{label}</a></p>\n", escaped(page), escaped(&outcome.link));
    }
    if let Some(code) = &row.code {
        let item = |(number, line): (u32, &str)| {
            format!(
                "<li{}>{}</li>\n",
                if outcome.line == Some(number) { " class=\"blamed\"" } else { "" },
                escaped(line)
            )
        };
        html += &format!(
            "<h3>{}</h3>\n<ol>\n{}</ol>\n",
            escaped(&code.name),
            (1..).zip(clean(&code.source).lines()).map(item).collect::<String>()
        );
    }
    html
}
