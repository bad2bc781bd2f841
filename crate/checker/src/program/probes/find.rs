//! Where a source looks at a cell, moves to one, or goes round a loop. What is in doubt is left out, since a
//! probe in the wrong place would not compile.

use std::ops::Range;

use crate::follow::site::{Site, SiteKind};
use crate::program::ProgramLanguage;
use crate::program::ProgramLanguage::*;
use crate::program::tokens::{Kind, Tokens};

/// Words that may stand before a value. Any other makes it a declaration.
const BEFORE_VALUES: &[&str] = &["return", "else", "do", "case", "and", "or", "not"];
/// These may stand before a list in Python.
const KEYWORDS: &[&str] = &["in", "is", "if", "elif", "while", "for", "assert", "yield", "del"];
/// C's indices are worked out twice, so they may call only these.
const PURE_CALLS: &[&str] = &["front", "back", "top", "begin", "size", "at", "abs", "min", "max"];
const ENDINGS: &[&str] = &["break", "return", "exit", "print"];

pub struct FoundSite {
    pub kind: SiteKind,
    pub array: Range<usize>,
    /// Two indices or targets, or one that holds both. For a loop in Python, what it goes over.
    pub parts: Vec<Range<usize>>,
    /// The token that a probe goes after: a move's last, a loop's bracket, or in C the last of a write.
    pub last: usize,
}

impl FoundSite {
    pub fn site(&self, tokens: &Tokens) -> Site {
        let first = self.parts.first().map_or(self.last, |part| part.start);
        let parts: Vec<_> = self.parts.iter().map(|part| tokens.spelt(part.clone())).collect();
        let near = (first..tokens.all.len()).scan(0, |breaks, at| {
            *breaks += u32::from(at > first && tokens.gap_before(at).contains('\n'));
            (*breaks < 3).then(|| tokens.text(at))
        });
        let mut outcome = near.skip(1).take_while(|&word| !matches!(word, "if" | "elif" | "else"));
        Site {
            kind: self.kind,
            // A move is whole once its second half has been made.
            line: tokens.line(
                self.parts.last().filter(|_| self.kind == SiteKind::Move).map_or(first, |part| part.start),
            ),
            array: tokens.spelt(self.array.clone()),
            indices: parts.join(",").replace([' ', '(', ')'], ""),
            may_end: outcome.any(|word| ENDINGS.contains(&word)),
        }
    }
}

/// Whatever holds another comes before it.
pub fn all(tokens: &Tokens, language: ProgramLanguage) -> Vec<FoundSite> {
    let finder = Finder { tokens, language, enclosing: tokens.enclosing() };
    let ways: [fn(&Finder, usize) -> Option<FoundSite>; 4] =
        [|it, at| it.round(at), |it, at| it.test(at), |it, at| it.access(at), |it, at| it.step(at)];
    let finder = &finder;
    let places = || (0..tokens.all.len()).filter(|&at| !finder.is_in_directive(at));
    ways.into_iter().flat_map(|way| places().filter_map(move |at| way(finder, at))).collect()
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
        let mut line = (0..=at).rev().take(200);
        matches!(self.language, C | Cpp)
            && line.find(|&at| self.starts_line(at)).is_some_and(|first| self.text(first) == "#")
    }

    /// Whether these marks are here, with nothing between them.
    fn has(&self, at: usize, marks: &str) -> bool {
        (at..).zip(marks.split_inclusive(|_| true)).all(|(each, mark)| {
            self.text(each) == mark && (each == at || self.tokens.gap_before(each).is_empty())
        })
    }

    /// What follows `=`, `+=` or the like, if that is here.
    fn assigned(&self, at: usize) -> Option<usize> {
        let is_plain = self.has(at, "=") && !self.has(at, "==");
        let is_compound = ["+=", "-=", "*=", "|="].iter().any(|marks| self.has(at, marks));
        (is_plain || is_compound).then_some(at + 1 + usize::from(is_compound))
    }

    /// The end of a name with its members, such as `this.map`, if one starts here.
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

    fn inside(&self, open: usize) -> Option<Range<usize>> {
        let inside = open + 1..self.tokens.closing(Some(open).filter(|_| self.text(open) == "[")?)?;
        // Not an array's type, nor a slice.
        let is_slice = self.language == Python
            && self.tokens.end_from(inside.start, |at| matches!(self.text(at), ":" | "for")) < inside.end;
        (!inside.is_empty() && !is_slice).then_some(inside)
    }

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
        // `body[0][1]` is a field of a record.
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

    /// Whether a name in C is being declared: after a type, or in the list that follows one.
    fn is_declared(&self, name: usize) -> bool {
        let is_type = |at: usize| self.is_name(at) && !BEFORE_VALUES.contains(&self.text(at));
        let same_level = (0..name).rev().take_while(|&at| Some(at) != self.enclosing[name]);
        let mut outside = same_level.filter(|&at| self.enclosing[at] == self.enclosing[name]);
        let is_initial = outside
            .clone()
            .take_while(|&at| !matches!(self.text(at), "," | ";"))
            .any(|at| self.text(at) == "=");
        let is_in_block = self.enclosing[name].is_none_or(|open| self.text(open) == "{");
        // A declaration has two words in a row, or a `<` after its first.
        let declares = outside.by_ref().take_while(|&at| self.text(at) != ";").any(|at| {
            is_type(at)
                && (self.is_name(at + 1)
                    || self.text(at + 1) == "*"
                    || self.text(at + 1) == "<" && !self.has(at + 1, "<<"))
        });
        is_type(name.wrapping_sub(1))
            || matches!(self.before(name), "," | ">" | "*") && is_in_block && !is_initial && declares
    }

    /// Python's `cell in cells`, where the first is a name or stands in brackets.
    fn test(&self, at: usize) -> Option<FoundSite> {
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

    fn round(&self, at: usize) -> Option<FoundSite> {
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

    /// A target, such as `head.x` or `at[0]`, that is assigned a sum; and the token after that sum.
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
        // `time += 1` is a clock, which would pass for a column.
        let is_clock = self.has(end, "+=") && after == end + 3 && !self.is_name(end + 2);
        ((end..after).any(|at| self.text(at) == "+") && !is_clock).then_some((start..end, after))
    }

    /// Whether statements may stand in this bracket, which is not so in a class or a list of values.
    fn is_block(&self, open: Option<usize>) -> bool {
        let Some(open) = open.filter(|&open| self.text(open) == "{") else { return false };
        let mut head =
            (0..open).rev().map(|at| self.text(at)).take_while(|text| !matches!(*text, ";" | "{" | "}"));
        !matches!(self.before(open), "=" | "]")
            && !head.any(|word| ["class", "struct", "enum", "interface", "namespace", "new"].contains(&word))
    }

    fn step(&self, start: usize) -> Option<FoundSite> {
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
