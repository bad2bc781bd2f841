//! Adds calls to the recorder to a copy of a Java, C or C++ program. Python is rewritten by `runners/rewrite.py`.
//!
//! There is no full parser. [`outline`] finds the functions and statements, [`variables`] finds the variables that may
//! be grids or point into one, and [`accesses`] finds what each statement may touch. [`calls`] has the text of each
//! call, whose functions are in `runners/`. Every line keeps its number. This module knows nothing of the games.

mod accesses;
mod calls;
mod outline;
mod syntax;
mod variables;

use std::ops::Range;

use super::ProgramLanguage;
use super::tokens::Tokens;
use crate::recording::{Site, SiteKind};
use calls::{Calls, Scope};
use outline::{Outline, Part};
use syntax::Syntax;
use variables::Variables;

pub struct Instrumented {
    pub source: String,
    pub sites: Vec<Site>,
    /// The program has a grid that is made of pointers, so the sizes of allocated blocks must be kept.
    pub has_pointers: bool,
}

/// With `follows_path`, the copy also reports each pair of sums that may be a move to the next cell.
pub fn instrument(source: &str, language: ProgramLanguage, follows_path: bool) -> Instrumented {
    let syntax = Syntax::new(source, language);
    let outline = Outline::of(&syntax);
    let variables = Variables::of(&syntax, &outline);
    let mut rewriter = Rewriter {
        calls: Calls { syntax: &syntax, variables: &variables },
        edits: syntax.tokens.clone(),
        sites: vec![Site::default()],
    };
    for (index, part) in outline.parts.iter().enumerate() {
        rewriter.rewrite(part);
        if follows_path {
            rewriter.add_move(&outline.parts[..=index]);
        }
    }
    let has_pointers = variables.has_pointer_grid();
    for at in (0..syntax.len()).filter(|&at| has_pointers && syntax.text(at + 1) == "(") {
        if ["malloc", "calloc", "realloc", "free"].contains(&syntax.text(at)) && !syntax.is_member(at) {
            let start = if syntax.before(at) == ":" { at.saturating_sub(3) } else { at };
            rewriter.edits.replace(start..at + 1, format!("gridstep_{}", syntax.text(at)));
        }
    }
    Instrumented {
        source: rewriter.edits.edited() + &rewriter.calls.ending(),
        sites: rewriter.sites,
        has_pointers,
    }
}

struct Rewriter<'a> {
    calls: Calls<'a>,
    edits: Tokens<'a>,
    sites: Vec<Site>,
}

impl Rewriter<'_> {
    fn add_site(&mut self, kind: SiteKind, token: usize, array: String, indices: &[Range<usize>]) -> usize {
        let syntax = self.calls.syntax;
        let indices: Vec<_> = indices.iter().map(|index| syntax.tokens.joined(index.clone())).collect();
        self.sites.push(Site::new(kind, syntax.line(token), &array, &indices.join(",")));
        self.sites.len() - 1
    }

    fn plain_site(&mut self, kind: SiteKind, token: usize) -> usize {
        self.add_site(kind, token, String::new(), &[])
    }

    fn insert_before(&mut self, token: usize, text: String) {
        self.edits.replace(token..token, text);
    }

    fn rewrite(&mut self, part: &Part) {
        let Calls { syntax, variables } = self.calls;
        match part.clone() {
            Part::FunctionStart { parameters, after } => {
                let site = self.plain_site(SiteKind::Statement, after);
                let declared = variables.in_parameters(syntax, parameters);
                let bindings = declared.iter().map(|each| self.calls.declare(site, each, Scope::Parameter));
                self.edits.append(after, self.calls.enter() + &bindings.collect::<String>());
            }
            Part::FunctionEnd { close } => self.insert_before(close, self.calls.leave()),
            Part::BodyStart { first, round: None } => self.insert_before(first, "{ ".into()),
            Part::BodyStart { first, round: Some((kind, head)) } => {
                let site = self.plain_site(kind, head.start);
                // What the head of a loop writes is compared before the round starts.
                let calls = self.touches(site, head) + &self.calls.start(site, true);
                self.insert_before(first, format!("{{ {calls}"));
            }
            Part::BodyEnd { last } => self.edits.append(last, " }"),
            Part::Condition { head } => self.start_statement(SiteKind::Condition, head),
            Part::Statement { tokens } => {
                let leaves = tokens
                    .clone()
                    .take(3)
                    .any(|at| matches!(syntax.text(at), "break" | "continue" | "return" | "exit"));
                self.start_statement(
                    if leaves { SiteKind::Leaving } else { SiteKind::Statement },
                    tokens.clone(),
                );
                self.bind_names(tokens);
            }
            Part::Field { tokens, owner } => {
                for declared in variables.in_statement(syntax, tokens.clone()) {
                    let site = self.plain_site(SiteKind::Statement, declared.name);
                    let scope = Scope::Field { owner: owner.map(|keyword| syntax.text(keyword)) };
                    self.edits.append(tokens.end - 1, self.calls.declare(site, &declared, scope));
                }
            }
        }
    }

    fn start_statement(&mut self, kind: SiteKind, tokens: Range<usize>) {
        let site = self.plain_site(kind, tokens.start);
        let calls = self.calls.start(site, false) + &self.touches(site, tokens.clone());
        self.insert_before(tokens.start, calls + &self.calls.prints(site, tokens));
    }

    /// Wraps the indices of each cell in these tokens. Returns the call for whatever else they may write.
    fn touches(&mut self, site: usize, tokens: Range<usize>) -> String {
        let Calls { syntax, variables } = self.calls;
        let cells = accesses::cells(syntax, variables, tokens.clone());
        for cell in &cells {
            let kind = match cell.indices.len() {
                1 => SiteKind::Statement,
                _ if cell.assigns => SiteKind::Write,
                _ => SiteKind::Read,
            };
            let array = syntax.tokens.joined(cell.array.clone());
            let site = self.add_site(kind, cell.array.start, array, &cell.indices);
            for (position, index) in cell.indices.iter().enumerate() {
                self.edits.replace(
                    index.start - 1..index.start,
                    format!("[{}(", self.calls.index(site, cell, position)),
                );
                self.edits.replace(index.end..index.end + 1, "))]");
            }
        }
        match accesses::may_write_elsewhere(syntax, variables, tokens, &cells) {
            true => self.calls.compare_later(site),
            false => String::new(),
        }
    }

    /// Tells the recorder about the variables that a statement declares or assigns.
    fn bind_names(&mut self, tokens: Range<usize>) {
        let Calls { syntax, variables } = self.calls;
        if syntax.text(tokens.end - 1) != ";" {
            return;
        }
        let (site, declared) = (
            self.plain_site(SiteKind::Statement, tokens.start),
            variables.in_statement(syntax, tokens.clone()),
        );
        let mut calls: String =
            declared.iter().map(|each| self.calls.declare(site, each, Scope::Local)).collect();
        if declared.is_empty() {
            calls.extend(
                accesses::assigned_names(syntax, tokens.clone()).map(|name| self.calls.assign(site, name)),
            );
        }
        self.edits.append(tokens.end - 1, calls);
    }

    /// Adds a call after the last of these parts, if it ends a move.
    fn add_move(&mut self, parts: &[Part]) {
        let (earlier, tokens) = match parts {
            [.., Part::Statement { tokens: earlier }, Part::Statement { tokens }]
                if earlier.end == tokens.start =>
            {
                (earlier.clone(), tokens.clone())
            }
            [.., Part::Statement { tokens }] => (0..0, tokens.clone()),
            _ => return,
        };
        let syntax = self.calls.syntax;
        let sums = match (
            &accesses::sum_targets(syntax, earlier)[..],
            &accesses::sum_targets(syntax, tokens.clone())[..],
        ) {
            (_, [row, column, ..]) | ([row], [column]) => [row.clone(), column.clone()],
            _ => return,
        };
        let site = self.add_site(SiteKind::Move, sums[1].start, String::new(), &sums);
        self.edits.append(tokens.end - 1, self.calls.visit(site, sums));
    }
}
