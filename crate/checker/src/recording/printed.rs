//! Finds the boards in a program's output, such as a console's after debug prints. Each board becomes a frame, and the
//! text above it becomes that frame's sentence.

use super::words::RecordingError;
use super::{Array, Change, MAX_CELL_CHANGES, MAX_CELLS, NO_CELL, Recording, Step, StepKind, Texts};

/// Words that can be the value of a cell. Any other word makes its line a label.
const VALUE_WORDS: &[&str] = &["true", "false", "none", "null", "inf", "-inf", "infinity", "nan"];
/// A line of only these characters separates boards.
const RULE_CHARACTERS: &str = "-=_~─━—";
/// These also separate boards, but are common as cells too.
const DOUBTFUL_RULE_CHARACTERS: &str = "*#+";
/// Two answers such as `12` and `15` look like a board of digits. So a board this narrow counts only if it is the widest.
const MAX_ANSWER_DIGITS: usize = 3;
/// Of a longer text between two boards, only the last lines are the label.
const MAX_LABEL_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `0 1 0`
    Spaced,
    /// `010` or `#.#`
    Letters,
    /// `[0, 1, 0]`
    List,
}

struct Row<'a> {
    style: Style,
    cells: Vec<&'a str>,
    /// The row starts a list of rows, as `[[0, 1],` does.
    opens_board: bool,
    /// The line that it comes from, which is a label if the row turns out to be in no board.
    line: &'a str,
}

enum Item<'a> {
    Row(Row<'a>),
    Label(&'a str),
    Gap,
}

struct Board<'a> {
    label: String,
    style: Style,
    rows: Vec<Vec<&'a str>>,
}

pub fn read(text: &str) -> Result<Recording, RecordingError> {
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let mut boards = boards_in(text.split(['\n', '\r']).flat_map(items_in));
    let widest = boards.iter().map(|board| board.rows[0].len()).max().ok_or(RecordingError::NoBoard)?;
    let are_answers = |board: &Board| {
        let is_number =
            |cell: &&str| cell.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        board.style == Style::Letters
            && board.rows[0].len() < widest.min(MAX_ANSWER_DIGITS + 1)
            && board.rows.iter().flatten().all(is_number)
    };
    boards.retain(|board| !are_answers(board));
    Ok(recording_of(&split_joined(boards)))
}

fn items_in(line: &str) -> Vec<Item<'_>> {
    let line = line.trim();
    let is_rule =
        |characters: &str| line.chars().all(|letter| characters.contains(letter) || letter.is_whitespace());
    // The rows of a longer list are between its innermost brackets. Text before the first bracket is a label.
    let bracket = line.find(['[', '(', '{']);
    let lists = bracket.and_then(|start| rows_in_lists(&line[start..], line));
    if let Some((rows, start)) = lists.zip(bracket) {
        let label = Some(Item::Label(&line[..start])).filter(|_| start > 0 && rows[0].opens_board);
        return label.into_iter().chain(rows.into_iter().map(Item::Row)).collect();
    }
    vec![match plain_row(line) {
        _ if is_rule(RULE_CHARACTERS) || line.chars().all(|letter| "[](){},".contains(letter)) => Item::Gap,
        Some((style, cells)) => Item::Row(Row { style, cells, opens_board: false, line }),
        None => Item::Label(line),
    }]
}

fn is_value(word: &str) -> bool {
    word.chars().count() == 1 || word.parse::<f64>().is_ok() || VALUE_WORDS.contains(&&*word.to_lowercase())
}

fn letters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

fn plain_row(line: &str) -> Option<(Style, Vec<&str>)> {
    let words: Vec<&str> = line
        .split(|letter: char| letter.is_whitespace() || ",|".contains(letter))
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        // A line such as `@ 1 2` is a log line, which names one cell.
        ["@", ref rest @ ..] if rest.iter().all(|word| word.parse::<i32>().is_ok()) => None,
        [word] => {
            let has_word = letters(word).windows(3).any(|three| {
                three.concat().bytes().all(|byte| byte.is_ascii_lowercase() && !b"ox".contains(&byte))
            });
            let is_label = has_word
                || word.contains(['=', ':'])
                || word.chars().any(|letter| letter.is_alphabetic() && !letter.is_ascii());
            (!is_label && word.chars().count() > 1).then(|| (Style::Letters, letters(word)))
        }
        _ => (words.len() > 1 && words.iter().all(|word| is_value(word) && *word != "="))
            .then_some((Style::Spaced, words)),
    }
}

/// Reads the rows of a text such as `[[0, 1], [1, 0]]`, `[0, 1],` or `['#.', '.#']`.
fn rows_in_lists<'a>(text: &'a str, line: &'a str) -> Option<Vec<Row<'a>>> {
    let (mut rows, mut start, mut opens_board) = (Vec::new(), None, false);
    for (at, bracket) in text.match_indices(['[', '(', '{', ']', ')', '}']) {
        if "[({".contains(bracket) {
            opens_board |= start.is_some();
            start = Some(at + 1);
        } else if let Some(inside) = start.take().map(|start| &text[start..at]) {
            let words: Vec<&str> = if inside.contains(',') {
                inside.split(',').map(str::trim).collect()
            } else {
                inside.split_whitespace().collect()
            };
            let unquoted: Vec<&str> = words.iter().map(|word| word.trim_matches(['\'', '"'])).collect();
            let row = |cells, opens_board| Row { style: Style::List, cells, opens_board, line };
            // `['011', '110']` is two rows of digits, but `['10', '12']` is a row that was split and not converted.
            let is_row_of_digits = |word: &&str| {
                word.starts_with(['\'', '"'])
                    && word.len() > 3
                    && (word.len() > 4 || word[1..].starts_with('0'))
            };
            let are_values = unquoted.iter().all(|word| is_value(word) || word.is_empty());
            if are_values && !words.is_empty() && !words.iter().any(is_row_of_digits) {
                rows.push(row(unquoted, std::mem::take(&mut opens_board)));
            } else if words.len() > 1
                && unquoted.iter().all(|word| word.chars().count() == unquoted[0].chars().count())
            {
                rows.extend(unquoted.iter().enumerate().map(|(index, word)| row(letters(word), index == 0)));
            } else {
                return None;
            }
        }
    }
    // A label may mention a cell, as in `after (2, 3)`.
    let is_whole_line = text.len() == line.len() && text.ends_with([']', ')', '}', ',']);
    rows.first().is_some_and(|first| first.opens_board || is_whole_line).then_some(rows)
}

fn boards_in<'a>(items: impl Iterator<Item = Item<'a>>) -> Vec<Board<'a>> {
    let (mut boards, mut labels, mut rows) = (Vec::new(), Vec::<&str>::new(), Vec::<Row>::new());
    for item in items.chain([Item::Gap]) {
        let continues = |first: &Row| matches!(&item, Item::Row(row) if !row.opens_board && row.style == first.style && row.cells.len() == first.cells.len());
        if rows.first().is_some_and(|first| !continues(first)) {
            let ended = std::mem::take(&mut rows);
            if ended.len() > 1 || ended[0].opens_board {
                let label = labels[labels.len().saturating_sub(MAX_LABEL_LINES)..].join(" · ");
                boards.push(Board {
                    label,
                    style: ended[0].style,
                    rows: ended.into_iter().map(|row| row.cells).collect(),
                });
                labels.clear();
            } else {
                labels.extend(undecorated(ended[0].line));
            }
        }
        match item {
            Item::Row(row) => rows.push(row),
            Item::Label(text) => labels.extend(undecorated(text)),
            Item::Gap => {}
        }
    }
    boards
}

/// Returns `day 1` for `=== day 1 ===`, and `None` for a line that is only decoration.
fn undecorated(label: &str) -> Option<&str> {
    let is_decoration =
        |letter: char| RULE_CHARACTERS.contains(letter) || DOUBTFUL_RULE_CHARACTERS.contains(letter);
    let is_decorated = label.chars().take(2).filter(|&letter| is_decoration(letter)).count() == 2;
    let label = if is_decorated { label.trim_start_matches(is_decoration) } else { label };
    Some(label.trim_end_matches(|letter| is_decoration(letter) || " :".contains(letter)).trim())
        .filter(|label| !label.is_empty())
}

/// Splits boards that were printed with nothing between them, if another board shows how high one is.
fn split_joined(boards: Vec<Board>) -> Vec<Board> {
    let shapes: std::collections::BTreeSet<_> =
        boards.iter().map(|board| (board.rows[0].len(), board.rows.len())).collect();
    let mut all = Vec::new();
    for Board { mut label, style, rows } in boards {
        let divides = |&&(width, height): &&(usize, usize)| {
            width == rows[0].len() && height > 2 && rows.len() % height == 0
        };
        let height = shapes.iter().find(divides).map_or(rows.len(), |shape| shape.1);
        all.extend(rows.chunks(height).map(|rows| Board {
            label: std::mem::take(&mut label),
            style,
            rows: rows.to_vec(),
        }));
    }
    all
}

fn recording_of(boards: &[Board]) -> Recording {
    let columns = boards.iter().map(|board| board.rows[0].len()).max().unwrap_or(1).min(MAX_CELLS);
    let rows = boards.iter().map(|board| board.rows.len()).max().unwrap_or(1).min(MAX_CELLS / columns);
    let (mut recording, mut texts, mut values) =
        (Recording::default(), Texts::new(), vec![NO_CELL; rows * columns]);
    let mut covered_rows = 0;
    for (step, board) in boards.iter().enumerate() {
        if recording.changes.items.len() > MAX_CELL_CHANGES {
            recording.end = super::End::Cut;
            break;
        }
        // The cells of a larger board before this one are removed.
        let visited = std::mem::replace(&mut covered_rows, board.rows.len()).max(board.rows.len()) * columns;
        for (cell, value) in values.iter_mut().enumerate().take(visited) {
            let text = board.rows.get(cell / columns).and_then(|row| row.get(cell % columns));
            let after = text
                .map_or(NO_CELL, |text| texts.id(if text.is_empty() || *text == "'" { " " } else { text }));
            let before = std::mem::replace(value, after);
            if before != after {
                recording.changes.push(step, Change { cell: cell as u32, before, after, line: 0 });
            }
        }
        recording.steps.push(Step { line: 0, kind: StepKind::Statement });
        recording.labels.push(board.label.clone());
    }
    let lengths = vec![rows as u32, columns as u32];
    recording.arrays.push(Array {
        name: "board".into(),
        lengths,
        has_layers_last: false,
        is_cropped: false,
        first_cell: 0,
    });
    Recording { texts: texts.1, ..recording }
}
