//! Finds what a statement may read and write.

use std::ops::Range;

use super::syntax::{BEFORE_VALUES, Syntax};
use super::variables::Variables;

/// The C and C++ library functions that are often given a grid or a cell, and never change it.
const READING_CALLS: &str = "if while for switch return sizeof size length empty count find min max abs printf \
    make_pair make_tuple front back top";
/// These change their own container, but not their arguments.
const STORING_CALLS: &str = "push push_back push_front emplace emplace_back insert";
/// The Java library methods that change an array or a list.
const JAVA_WRITING_CALLS: &str =
    "fill arraycopy sort parallelSort setAll getChars read swap reverse rotate shuffle set";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|each| each == word)
}

/// An expression such as `map[r][c]`.
pub struct Cell {
    pub array: Range<usize>,
    pub indices: Vec<Range<usize>>,
    pub assigns: bool,
    /// A member follows, as in `map[r][c].size()`, so the expression itself is not written.
    pub has_member: bool,
    /// The array's name may stand for part of a grid, such as a layer.
    pub is_alias: bool,
}

pub fn cells(syntax: &Syntax, variables: &Variables, tokens: Range<usize>) -> Vec<Cell> {
    syntax.own_tokens(tokens).filter_map(|start| cell_at(syntax, variables, start)).collect()
}

fn cell_at(syntax: &Syntax, variables: &Variables, start: usize) -> Option<Cell> {
    let array = start..syntax.path_end(start)?;
    let opens = syntax.outside_brackets(array.end..syntax.len()).take_while(|&at| syntax.text(at) == "[");
    let indices: Vec<_> = opens.map(|open| syntax.inside(open)).collect();
    let end = indices.last()?.end + 1;
    let has_member = syntax.member_at(end).is_some();
    let is_scanned = syntax.before(start) == "&"
        && calls_around(syntax, start).next().is_some_and(|name| name.starts_with("scanf"));
    let assigns = !has_member && (syntax.is_written(start..end) || is_scanned);
    // The sizes in a declaration or after `new` look like indices.
    let is_size = variables.declaring_tokens.contains(&start)
        || syntax.is_name(start.wrapping_sub(1)) && !BEFORE_VALUES.contains(&syntax.before(start))
        || syntax.follows(start, "::")
        || calls_around(syntax, start).any(|name| matches!(name, "sizeof" | "decltype" | "typeof"));
    let are_numbers = indices.iter().all(|index| !index.is_empty() && syntax.text(index.start) != "{");
    // Java's recorder knows each row by its identity, so it also sees `row[c] = 0`.
    let fewest = if syntax.is_java && assigns { 1 } else { 2 };
    let is_alias = variables.aliases.contains(syntax.text(array.end - 1));
    (!is_size
        && are_numbers
        && (fewest..=3).contains(&indices.len())
        && !BEFORE_VALUES.contains(&syntax.text(start)))
    .then_some(Cell { array, indices, assigns, has_member, is_alias })
}

/// Lists the names of the calls whose arguments hold this token, innermost first. An index is not such an argument.
fn calls_around<'a>(syntax: &Syntax<'a>, at: usize) -> impl Iterator<Item = &'a str> {
    let opens = std::iter::successors(syntax.enclosing[at], |&open| syntax.enclosing[open]);
    let calls = opens
        .take_while(|&open| syntax.text(open) == "(")
        .filter(|&open| syntax.is_name(open.wrapping_sub(1)));
    calls.map(|open| syntax.before(open))
}

/// Whether a statement may write to a grid in a way that its `cells` do not show, as `memset` and `*cell = 0` do.
pub fn may_write_elsewhere(
    syntax: &Syntax,
    variables: &Variables,
    tokens: Range<usize>,
    cells: &[Cell],
) -> bool {
    let mut own = syntax.own_tokens(tokens.clone());
    if syntax.is_java {
        let is_reported =
            |close| cells.iter().any(|cell| cell.indices.last().is_some_and(|index| index.end == close));
        let has_nested_list = own.clone().any(|at| {
            variables.grids.contains_key(syntax.text(at))
                && syntax.text(at + 1) == "."
                && syntax.text(at + 3) == "("
        });
        return own.any(|at| match syntax.text(at) {
            "]" => syntax.is_written(at..at + 1) && syntax.before(at) != "[" && !is_reported(at),
            "add" | "remove" | "clear" => has_nested_list,
            word => {
                is_among(JAVA_WRITING_CALLS, word)
                    && syntax.text(at + 1) == "("
                    && !variables.functions.contains(word)
            }
        });
    }
    let starts_with_star =
        (tokens.start..).find(|&at| syntax.text(at) != "(").is_some_and(|at| syntax.text(at) == "*");
    let reads_text = own.clone().any(|at| syntax.text(at).contains("%s"));
    own.any(|at| {
        let name = syntax.text(at);
        let is_grid_or_alias = variables.grids.contains_key(name) || variables.aliases.contains(name);
        match cells.iter().find(|cell| cell.array.contains(&at) && !cell.has_member) {
            // The address of a cell may be that of the first of many.
            Some(cell) => {
                syntax.before(cell.array.start) == "&"
                    && !syntax.follows(cell.array.start, "&&")
                    && (!cell.assigns || reads_text)
            }
            None if !is_grid_or_alias || variables.declaring_tokens.contains(&at) => false,
            None => starts_with_star || may_write_through(syntax, variables, at),
        }
    })
}

/// Whether the C or C++ expression that starts with this name may change what the name stands for.
fn may_write_through(syntax: &Syntax, variables: &Variables, name: usize) -> bool {
    let (mut end, mut member) = (name + 1, None);
    while let Some(next) =
        syntax.member_at(end).or(Some(end).filter(|&at| matches!(syntax.text(at), "[" | "(")))
    {
        member = Some(next).filter(|&at| syntax.is_name(at)).or(member);
        end = syntax.skip(next);
    }
    let is_harmless = |call: &str| is_among(READING_CALLS, call) || variables.functions.contains(call);
    let is_call = |&member: &usize| syntax.text(member + 1) == "(";
    let start = if syntax.before(name) == "*" { name - 1 } else { name };
    match member {
        // A member that is a grid is looked at under its own name.
        Some(member) if !is_call(&member) => false,
        Some(member) => !is_harmless(syntax.text(member)) || syntax.is_written(start..end),
        None => {
            let call = calls_around(syntax, name).next();
            syntax.is_written(start..end)
                || call.is_some_and(|call| !is_harmless(call) && !is_among(STORING_CALLS, call))
        }
    }
}

/// Lists the names such as `map` or `this.map` that a statement assigns as a whole.
pub fn assigned_names(syntax: &Syntax, tokens: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let first = Some(tokens.start).filter(|&at| !BEFORE_VALUES.contains(&syntax.text(at)));
    let name_at = |start: usize| {
        Some(
            start
                ..syntax
                    .path_end(start)
                    .filter(|&end| syntax.text(end) == "=" && syntax.is_assignment(end))?,
        )
    };
    std::iter::successors(first.and_then(name_at), move |name| name_at(name.end + 1))
}

/// Returns what the statement assigns sums to, as `nr` and `nc` in `int nr = r + dr[d], nc = c + dc[d];`.
pub fn sum_targets(syntax: &Syntax, tokens: Range<usize>) -> Vec<Range<usize>> {
    let is_type = |&at: &usize| {
        syntax.is_name(at) && syntax.is_name(at + 1) && !BEFORE_VALUES.contains(&syntax.text(at))
    };
    let (mut targets, mut start) = (Vec::new(), tokens.clone().find(|at| !is_type(at)).unwrap_or(tokens.end));
    while let Some(mut end) = syntax.path_end(start).filter(|&end| end < tokens.end) {
        while syntax.text(end) == "[" && syntax.text(end + 2) == "]" {
            end += 3;
        }
        let Some(after) =
            syntax.outside_brackets(end..tokens.end).find(|&at| matches!(syntax.text(at), "," | ";"))
        else {
            break;
        };
        // Adding a constant, as in `time += 1`, is a counter. It would be mistaken for a change of column.
        let is_counter = syntax.has(end, "+=") && after == end + 3 && !syntax.is_name(end + 2);
        if !syntax.is_assignment(end) || is_counter || !(end..after).any(|at| syntax.text(at) == "+") {
            break;
        }
        targets.push(start..end);
        start = after + 1;
    }
    targets
}
