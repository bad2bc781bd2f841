//! Finds the places in a source that look at a cell, move to a cell or start a loop iteration. Doubtful places are
//! skipped, because a probe in the wrong place would not compile.

use std::ops::Range;

use crate::follow::site::{Site, SiteKind};
use crate::program::ProgramLanguage;
use crate::program::ProgramLanguage::*;
use crate::program::tokens::{Kind, Tokens};

/// The keywords that can come before an expression. Any other word before a name makes it a declaration.
const BEFORE_VALUES: &[&str] = &["return", "else", "do", "case", "and", "or", "not"];
/// Python keywords that can come before a list literal, where they would look like the name of an array.
const KEYWORDS: &[&str] = &["in", "is", "if", "elif", "while", "for", "assert", "yield", "del"];
/// In C and C++ a probe evaluates the indices twice, so they may call only these functions, which have no side effects.
const PURE_CALLS: &[&str] = &["front", "back", "top", "begin", "size", "at", "abs", "min", "max"];
/// Words that suggest that the game ends, if they closely follow a site.
const ENDINGS: &[&str] = &["break", "return", "exit", "print"];
/// Those words are searched for in this many lines from the site, which covers a short `if` and its body.
const ENDING_LINES: u32 = 3;
/// The search for the start of a line goes back at most this many tokens, so that a very long line stays cheap.
const MAX_LINE_TOKENS: usize = 200;

pub struct FoundSite {
    pub kind: SiteKind,
    pub array: Range<usize>,
    /// The tokens of the two indices or assignment targets, or of one expression that holds both. For a Python loop, it
    /// is the expression that is iterated over.
    pub parts: Vec<Range<usize>>,
    /// The token after which a probe is inserted: the end of a move, of a loop's header, or in C of an assignment.
    pub last: usize,
}

impl FoundSite {
    pub fn site(&self, tokens: &Tokens) -> Site {
        let first = self.parts.first().map_or(self.last, |part| part.start);
        let parts: Vec<_> = self.parts.iter().map(|part| tokens.joined(part.clone())).collect();
        let near = (first..tokens.all.len()).scan(0, |breaks, at| {
            *breaks += u32::from(at > first && tokens.gap_before(at).contains('\n'));
            (*breaks < ENDING_LINES).then(|| tokens.text(at))
        });
        let mut outcome = near.skip(1).take_while(|&word| !matches!(word, "if" | "elif" | "else"));
        Site {
            kind: self.kind,
            // A move is reported on the line of its second assignment, where it is complete.
            line: tokens.line(
                self.parts.last().filter(|_| self.kind == SiteKind::Move).map_or(first, |part| part.start),
            ),
            array: tokens.joined(self.array.clone()),
            indices: parts.join(",").replace([' ', '(', ')'], ""),
            may_end: outcome.any(|word| ENDINGS.contains(&word)),
        }
    }
}

/// Finds all sites. A site that contains another comes before it.
pub fn all(tokens: &Tokens, language: ProgramLanguage) -> Vec<FoundSite> {
    let finder = Finder { tokens, language, enclosing: tokens.enclosing() };
    let finders: [fn(&Finder, usize) -> Option<FoundSite>; 4] = [
        |it, at| it.for_loop(at),
        |it, at| it.membership_test(at),
        |it, at| it.access(at),
        |it, at| it.cell_move(at),
    ];
    let finder = &finder;
    let places = || (0..tokens.all.len()).filter(|&at| !finder.is_in_directive(at));
    finders.into_iter().flat_map(|find| places().filter_map(move |at| find(finder, at))).collect()
}

struct Finder<'a> {
    tokens: &'a Tokens<'a>,
    language: ProgramLanguage,
    enclosing: Vec<Option<usize>>,
}

impl Finder<'_> {
    fn text(&self, at: usize) -> &str {
        self.tokens.text(at)
    }

    fn before(&self, at: usize) -> &str {
        self.text(at.wrapping_sub(1))
    }

    fn is_name(&self, at: usize) -> bool {
        let is_word = self.tokens.all.get(at).is_some_and(|token| token.kind == Kind::Word);
        is_word && !self.text(at).starts_with(|c: char| c.is_ascii_digit())
    }

    fn starts_line(&self, at: usize) -> bool {
        at == 0 || self.tokens.gap_before(at).contains('\n') && self.before(at) != "\\"
    }

    fn is_in_directive(&self, at: usize) -> bool {
        let mut line = (0..=at).rev().take(MAX_LINE_TOKENS);
        matches!(self.language, C | Cpp)
            && line.find(|&at| self.starts_line(at)).is_some_and(|first| self.text(first) == "#")
    }

    /// Whether the characters of an operator start at this token, with no spaces between them.
    fn has(&self, at: usize, operator: &str) -> bool {
        (at..).zip(operator.split_inclusive(|_| true)).all(|(each, symbol)| {
            self.text(each) == symbol && (each == at || self.tokens.gap_before(each).is_empty())
        })
    }

    /// If an assignment operator such as `=` or `+=` starts here, returns the first token after it.
    fn assigned(&self, at: usize) -> Option<usize> {
        let is_plain = self.has(at, "=") && !self.has(at, "==");
        let is_compound = ["+=", "-=", "*=", "|="].iter().any(|operator| self.has(at, operator));
        (is_plain || is_compound).then_some(at + 1 + usize::from(is_compound))
    }

    /// If a name such as `map` or `this.map` starts here, returns the first token after it.
    fn name_end(&self, start: usize) -> Option<usize> {
        let is_member = self.before(start) == "." || start > 1 && self.has(start - 2, "->");
        let mut end = Some(start + 1).filter(|_| self.is_name(start) && !is_member)?;
        while let Some(dot) =
            [".", "->"].iter().find(|dot| self.has(end, dot) && self.is_name(end + dot.len()))
        {
            end += dot.len() + 1;
        }
        Some(end)
    }

    /// If `open` is the `[` of an index, returns the tokens between the brackets.
    fn inside(&self, open: usize) -> Option<Range<usize>> {
        let inside = open + 1..self.tokens.closing(Some(open).filter(|_| self.text(open) == "[")?)?;
        // Empty brackets belong to an array type. Python's slices and list comprehensions are not indices either.
        let is_slice = self.language == Python
            && self.tokens.end_from(inside.start, |at| matches!(self.text(at), ":" | "for")) < inside.end;
        (!inside.is_empty() && !is_slice).then_some(inside)
    }

    /// Matches a read or a write of `a[i][j]`, or in Python also of `a[i, j]`.
    fn access(&self, start: usize) -> Option<FoundSite> {
        let array = start..self.name_end(start)?;
        let row = self.inside(array.end)?;
        let is_pair = |part: &Range<usize>| part.clone().any(|at| self.text(at) == ",");
        let column = self.inside(row.end + 1).filter(|_| !self.starts_line(row.end + 1));
        let parts = match column {
            Some(column) => vec![row, column],
            None if self.language == Python && is_pair(&row) => vec![row],
            None => return None,
        };
        let after = parts[parts.len() - 1].end + 1;
        let is_counted = self.has(after, "++") || self.has(after, "--");
        let is_write = self.assigned(after).is_some() || is_counted && self.language != Python;
        // A constant second index, as in `body[0][1]`, reads one part of a pair and not a cell.
        let is_field =
            parts[1..].iter().any(|part| part.len() == 1 && !self.is_name(part.start)) && !is_write;
        let is_keyword = KEYWORDS.iter().chain(BEFORE_VALUES).any(|&word| word == self.text(start));
        if is_field || is_keyword || self.language == Java && self.before(start) == "new" {
            return None;
        }
        let last = self.tokens.end_from(after, |at| matches!(self.text(at), "," | ";"));
        if matches!(self.language, C | Cpp) {
            let has_effect = |at: usize| {
                self.has(at, "++")
                    || self.has(at, "--")
                    || self.text(at) == "="
                    || self.text(at) == "(" && self.is_name(at - 1) && !PURE_CALLS.contains(&self.before(at))
            };
            let is_statement = matches!(self.before(start), ";" | "{" | "}" | ")" | ":" | "else");
            if (array.end..after).any(has_effect) || self.is_declared(start) || is_write && !is_statement {
                return None;
            }
        }
        Some(FoundSite {
            kind: if is_write { SiteKind::Write } else { SiteKind::Read },
            array,
            parts,
            last: last - 1,
        })
    }

    /// Whether a name in C or C++ is being declared: it follows a type, or is in a list of names that follows one.
    fn is_declared(&self, name: usize) -> bool {
        let is_type = |at: usize| self.is_name(at) && !BEFORE_VALUES.contains(&self.text(at));
        let same_level = (0..name).rev().take_while(|&at| Some(at) != self.enclosing[name]);
        let mut outside = same_level.filter(|&at| self.enclosing[at] == self.enclosing[name]);
        let is_initial = outside
            .clone()
            .take_while(|&at| !matches!(self.text(at), "," | ";"))
            .any(|at| self.text(at) == "=");
        let is_in_block = self.enclosing[name].is_none_or(|open| self.text(open) == "{");
        // A declaration has a word followed by another word, by `*`, or by the `<` of a template.
        let declares = outside.by_ref().take_while(|&at| self.text(at) != ";").any(|at| {
            is_type(at)
                && (self.is_name(at + 1)
                    || self.text(at + 1) == "*"
                    || self.text(at + 1) == "<" && !self.has(at + 1, "<<"))
        });
        is_type(name.wrapping_sub(1))
            || matches!(self.before(name), "," | ">" | "*") && is_in_block && !is_initial && declares
    }

    /// Matches Python's `cell in cells`, where `cell` is a name, a tuple or a list.
    fn membership_test(&self, at: usize) -> Option<FoundSite> {
        let end = at.checked_sub(usize::from(self.before(at) == "not")).filter(|_| self.text(at) == "in")?;
        let last = end.checked_sub(1).filter(|_| self.language == Python)?;
        let start = if self.is_name(last) {
            last
        } else {
            self.enclosing[last].filter(|_| matches!(self.text(last), ")" | "]"))?
        };
        let is_whole = matches!(
            self.before(start),
            "if" | "elif" | "while" | "and" | "or" | "not" | "(" | "return" | "="
        );
        let array = self.name_end(at + 1).filter(|&end| !matches!(self.text(end), "(" | "[" | "+"));
        let parts = Vec::from([start..end; 1]);
        (is_whole && self.text(start.wrapping_sub(2)) != "for").then(|| FoundSite {
            kind: SiteKind::Test,
            array: at + 1..array.unwrap_or(at + 1),
            parts,
            last,
        })
    }

    fn for_loop(&self, at: usize) -> Option<FoundSite> {
        let loop_of = |parts, last| Some(FoundSite { kind: SiteKind::Loop, array: at..at, parts, last });
        if self.text(at) != "for" {
            None
        } else if self.language == Python {
            let start = self.tokens.end_from(at, |at| self.text(at) == "in") + 1;
            let end = self.tokens.end_from(start, |at| matches!(self.text(at), ":" | "if" | "for"));
            loop_of(Vec::from([start..end; 1]), end.min(self.tokens.all.len()) - 1)
        } else {
            loop_of(Vec::new(), self.tokens.closing(at + 1).filter(|&close| self.text(close + 1) != ";")?)
        }
    }

    /// Matches the assignment of a sum to a target such as `head.x` or `at[0]`. Returns the target's tokens, and the
    /// first token after the sum.
    fn sum(&self, start: usize) -> Option<(Range<usize>, usize)> {
        let mut end = self.name_end(start)?;
        while self.text(end) == "[" && self.text(end + 2) == "]" {
            end += 3;
        }
        let is_python = self.language == Python;
        while is_python && self.text(end) == "," {
            end = self.name_end(end + 1)?;
        }
        let is_end = |at: usize| {
            self.text(at) == ";" || if is_python { self.starts_line(at) } else { self.text(at) == "," }
        };
        let after = self.tokens.end_from(self.assigned(end)?, is_end);
        // Adding a constant, as in `time += 1`, is a counter. It would be mistaken for a change of column.
        let is_counter = self.has(end, "+=") && after == end + 3 && !self.is_name(end + 2);
        ((end..after).any(|at| self.text(at) == "+") && !is_counter).then_some((start..end, after))
    }

    /// Whether this bracket opens a block of statements, and not a class body or a list of values.
    fn is_block(&self, open: Option<usize>) -> bool {
        let Some(open) = open.filter(|&open| self.text(open) == "{") else { return false };
        let mut head =
            (0..open).rev().map(|at| self.text(at)).take_while(|text| !matches!(*text, ";" | "{" | "}"));
        !matches!(self.before(open), "=" | "]")
            && !head.any(|word| ["class", "struct", "enum", "interface", "namespace", "new"].contains(&word))
    }

    /// Matches a move to the next cell: two sums assigned in a row, such as `nr = r + dr[d]; nc = c + dc[d]`.
    fn cell_move(&self, start: usize) -> Option<FoundSite> {
        let (first, after) = self.sum(start)?;
        let found = |parts, last| Some(FoundSite { kind: SiteKind::Move, array: start..start, parts, last });
        if self.language == Python {
            let is_statement =
                self.enclosing[start].is_none() && (self.starts_line(start) || self.before(start) == ";");
            let sums = (first.end..after).filter(|&at| self.text(at) == "+").count();
            let next = after + usize::from(self.text(after) == ";");
            let indent = |at: usize| self.tokens.gap_before(at).rsplit('\n').next();
            return match self.sum(next).filter(|_| next > after || indent(next) == indent(start)) {
                _ if !is_statement => None,
                _ if sums > 1 && (first.end..after).any(|at| self.text(at) == ",") => {
                    found(vec![first], after - 1)
                }
                Some((second, after)) => found(vec![first, second], after - 1),
                None => None,
            };
        }
        let typed = |at: usize| self.is_name(at) && !BEFORE_VALUES.contains(&self.text(at));
        let statement = (0..start).rev().find(|&at| !typed(at))?;
        let is_statement =
            matches!(self.text(statement), ";" | "{" | "}" | ":") && self.is_block(self.enclosing[start]);
        let next = (after + 1..).find(|&at| !(typed(at) && self.is_name(at + 1)))?;
        let (second, after) =
            self.sum(next).filter(|_| is_statement && matches!(self.text(after), "," | ";"))?;
        let last = self.tokens.end_from(after, |at| self.text(at) == ";");
        found(vec![first, second], Some(last).filter(|&last| self.text(last) == ";")?)
    }
}
