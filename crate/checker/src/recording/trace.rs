//! The events that a recorder writes to standard error, and the places in the source that they refer to.
//!
//! An event is a line: the character 30, a letter, numbers with spaces between them, and perhaps a tab and a text. The
//! first number is the event's site. Arrays have numbers of their own, and a path is a cell's two or three indices.
//!
//! | letter | after the site      | text            | meaning                                                          |
//! | ------ | ------------------- | --------------- | ---------------------------------------------------------------- |
//! | `l`    |                     |                 | a statement or a round of a loop starts                          |
//! | `r`    | array or -1, path   | perhaps a value | a cell is read, or a move or a test names it                     |
//! | `w`    | array, count, path  | value           | so many cells in a row are written                               |
//! | `f`    | array, count, path  | value           | so many new cells get their first value                          |
//! | `a`    | array, lengths      |                 | a new array. Its lengths are 0 unless they are fixed             |
//! | `s`    | array, path, length |                 | the list at this path has become shorter                         |
//! | `n`    | array or -1         | name            | the name now stands for this array, or for none                  |
//! | `x`    | array               |                 | the array has gone                                               |
//! | `v`    |                     | name, tab, text | a Python variable has changed                                    |
//! | `o`    |                     |                 | the output has been printed up to its next character 30          |
//! | `d`    |                     |                 | from here on, only changes are recorded                          |
//! | `c`    |                     |                 | the recording is full, and the program is stopped                |
//! | `S`    | (a line number)     | kind, array, indices | the next site. Python's recorder lists its sites in this way |

use crate::hunt::judge::{Ending, RunResult};
use crate::hunt::record::excerpt;

/// Starts an event, and marks places in the output.
const MARK: char = '\x1e';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SiteKind {
    #[default]
    Statement,
    /// An `if` or a `switch`.
    Condition,
    /// A `break`, a `continue`, a `return` or a call of `exit`.
    Leaving,
    For,
    While,
    /// `a[i][j]`, or in Python also `a[i, j]`.
    Read,
    Write,
    /// Python's `(r, c) in a`.
    Test,
    /// Two sums that are assigned one after the other, as a next cell's row and column are.
    Move,
}

/// A place in the source at which the recorder is called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    pub kind: SiteKind,
    /// Counted from 1. Site 0 has the line 0, which stands for an unknown line.
    pub line: u32,
    /// What is looked into, and with which indices, as the source has them.
    pub array: String,
    pub indices: String,
}

impl Site {
    pub fn new(kind: SiteKind, line: u32, array: &str, indices: &str) -> Self {
        Self { kind, line, array: array.into(), indices: indices.replace([' ', '(', ')'], "") }
    }

    /// Whether its indices may be a cell's. A constant second index, as in `body[0][1]`, reads one part of a pair.
    pub fn names_cell(&self) -> bool {
        let is_field = self.indices.split(',').nth(1).is_some_and(|index| index.parse::<i32>().is_ok());
        matches!(self.kind, SiteKind::Write | SiteKind::Test | SiteKind::Move)
            || self.kind == SiteKind::Read && !is_field
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.kind, SiteKind::For | SiteKind::While)
    }
}

/// All that is known here of a program's source.
#[derive(Clone, Default)]
pub struct SourceMap {
    /// Empty for Python, whose sites are in its trace.
    pub sites: Vec<Site>,
    /// The whole numbers in the source. An array with such a length has a fixed size.
    pub numbers: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub letter: u8,
    numbers: [i64; 6],
    count: usize,
    pub text: &'a str,
}

impl<'a> Event<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (head, text) = line.split_once('\t').unwrap_or((line, ""));
        let mut event = Self { letter: *head.as_bytes().first()?, numbers: [0; 6], count: 0, text };
        for (number, word) in event.numbers.iter_mut().zip(head.get(1..)?.split_ascii_whitespace()) {
            *number = word.parse().ok()?;
            event.count += 1;
        }
        Some(event)
    }

    pub fn site(&self) -> usize {
        self.numbers[0] as usize
    }

    pub fn array(&self) -> Option<usize> {
        usize::try_from(self.numbers[1]).ok()
    }

    /// How many cells a `w` or an `f` writes.
    pub fn run_length(&self) -> usize {
        self.numbers[2].max(0) as usize
    }

    /// The numbers after the array and the count.
    pub fn path(&self) -> &[i64] {
        let start = if matches!(self.letter, b'w' | b'f') { 3 } else { 2 };
        &self.numbers[start..self.count.max(start)]
    }
}

/// One run of a program's recorded copy.
pub struct Trace<'a> {
    pub sites: Vec<Site>,
    pub source_map: &'a SourceMap,
    run: &'a RunResult,
}

impl<'a> Trace<'a> {
    pub fn new(source_map: &'a SourceMap, run: &'a RunResult) -> Self {
        let listed = all_events(run).take_while(|event| event.letter == b'S').map(|event| {
            let mut fields = event.text.split('\t');
            let kind = match fields.next() {
                Some("condition") => SiteKind::Condition,
                Some("leaving") => SiteKind::Leaving,
                Some("for") => SiteKind::For,
                Some("while") => SiteKind::While,
                Some("read") => SiteKind::Read,
                Some("write") => SiteKind::Write,
                Some("test") => SiteKind::Test,
                Some("move") => SiteKind::Move,
                _ => SiteKind::Statement,
            };
            Site::new(
                kind,
                event.site() as u32,
                fields.next().unwrap_or_default(),
                fields.next().unwrap_or_default(),
            )
        });
        Self { sites: source_map.sites.iter().cloned().chain(listed).collect(), source_map, run }
    }

    /// Lists the events. The program can write to standard error too, so one with an unknown site is skipped.
    pub fn events(&self) -> impl Iterator<Item = Event<'a>> {
        all_events(self.run).filter(|event| event.letter != b'S' && event.site() < self.sites.len())
    }

    /// Whether a site is in a test whose next statement leaves a loop or a function.
    pub fn is_near_leaving(&self, site: usize) -> bool {
        /// This covers a short `if` and its body.
        const MAX_LINES: u32 = 3;
        let line = self.sites[site].line;
        let near =
            self.sites[site + 1..].iter().filter(|other| (line..line + MAX_LINES).contains(&other.line));
        near.map(|other| other.kind).find(|&kind| matches!(kind, SiteKind::Leaving | SiteKind::Condition))
            == Some(SiteKind::Leaving)
    }

    /// Whether the recorder stopped the program.
    pub fn is_cut(&self) -> bool {
        self.run.errors.contains("\x1ec")
    }

    /// The copy's output, in the parts between its marks.
    pub fn output_parts(&self) -> impl Iterator<Item = &'a str> {
        self.run.output.split(MARK)
    }

    /// Returns the copy's run as the program's own would be: without the marks and the events.
    pub fn plain_run(&self) -> RunResult {
        let mut parts = self.run.errors.split(MARK);
        let first = parts.next().unwrap_or_default();
        let errors =
            [first].into_iter().chain(parts.filter_map(|part| Some(part.split_once('\n')?.1))).collect();
        let ending = if self.is_cut() { Ending::TimedOut } else { self.run.ending };
        RunResult {
            ending,
            output: self.output_parts().collect(),
            errors,
            milliseconds: self.run.milliseconds,
        }
    }

    /// Whether the copy did what the program itself did. `original` may hold only an [`excerpt`] of its output.
    pub fn agrees_with(&self, original: &RunResult) -> bool {
        let copy = self.plain_run();
        let is_complete = |run: &RunResult| run.ending == Ending::Finished;
        let (ours, theirs) = (copy.output.replace('\r', ""), original.output.replace('\r', ""));
        if is_complete(&copy) && is_complete(original) {
            return ours == theirs || excerpt(&copy.output) == original.output;
        }
        // A run that is stopped or crashes loses what is still in its buffers, so only the starts can be compared.
        let start = theirs.split("\n…\n").next().unwrap_or_default();
        let is_endless = |run: &RunResult| matches!(run.ending, Ending::TimedOut | Ending::Flooded);
        let ends_alike =
            copy.ending == original.ending || self.is_cut() || is_endless(&copy) && is_endless(original);
        ends_alike
            && (start.starts_with(&ours)
                || ours.starts_with(start) && (!is_complete(original) || start != theirs))
    }
}

fn all_events(run: &RunResult) -> impl Iterator<Item = Event<'_>> {
    run.errors
        .split(MARK)
        .skip(1)
        .filter_map(|part| Event::parse(part.split_once('\n')?.0.trim_end_matches('\r')))
}
