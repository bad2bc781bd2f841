//! Finds the classes, functions and statements of a source.

use std::collections::HashSet;
use std::ops::Range;

use super::syntax::Syntax;
use crate::recording::SiteKind;

const TYPE_KEYWORDS: &[&str] = &["class", "struct", "union", "enum", "interface", "record", "namespace"];
/// Statements that are nested deeper than this are left as they are, which bounds our own recursion.
const MAX_NESTING: usize = 200;

/// A place at which calls can be added. Tokens are given by their index.
#[derive(Clone)]
pub enum Part {
    /// The function's own statements start after the token `after`.
    FunctionStart {
        parameters: Range<usize>,
        after: usize,
    },
    FunctionEnd {
        close: usize,
    },
    /// The statement under an `if`, an `else` or a loop. For a loop, `round` has its kind and its head.
    BodyStart {
        first: usize,
        round: Option<(SiteKind, Range<usize>)>,
    },
    BodyEnd {
        last: usize,
    },
    /// The head of an `if` or a `switch`.
    Condition {
        head: Range<usize>,
    },
    /// A statement with no others under it, including its semicolon.
    Statement {
        tokens: Range<usize>,
    },
    /// A declaration outside any function. `owner` is the keyword of the class that it is in.
    Field {
        tokens: Range<usize>,
        owner: Option<usize>,
    },
}

pub struct Outline<'a> {
    /// In the order of the source.
    pub parts: Vec<Part>,
    /// The names of the program's own functions.
    pub functions: HashSet<&'a str>,
    syntax: &'a Syntax<'a>,
    nesting: usize,
}

impl<'a> Outline<'a> {
    pub fn of(syntax: &'a Syntax<'a>) -> Self {
        let mut outline = Self { parts: Vec::new(), functions: HashSet::new(), syntax, nesting: 0 };
        outline.members(0..syntax.len(), None);
        outline
    }

    /// Reads the file, or the body of the class whose keyword is `owner`.
    fn members(&mut self, Range { start: mut at, end }: Range<usize>, owner: Option<usize>) {
        self.nesting += 1;
        while at < end && self.nesting < MAX_NESTING {
            at = self.member(at..end, owner);
        }
        self.nesting -= 1;
    }

    /// Reads the first member of a range, and returns the token after it.
    fn member(&mut self, Range { start, end }: Range<usize>, owner: Option<usize>) -> usize {
        let syntax = self.syntax;
        if matches!(syntax.text(start), "public" | "private" | "protected") && syntax.text(start + 1) == ":" {
            return start + 2;
        }
        let (mut keyword, mut parameters, mut has_value) = (None, None, false);
        for at in syntax.outside_brackets(start..end) {
            match syntax.text(at) {
                ";" => {
                    self.parts.push(Part::Field { tokens: start..at + 1, owner });
                    self.nested_bodies(keyword.map_or(start, |_| at)..at);
                    return at + 1;
                }
                "=" => has_value |= !(start..at).any(|each| syntax.text(each) == "operator"),
                "(" if syntax.text(at.wrapping_sub(2)) != "@" && syntax.before(at) != "operator" => {
                    parameters = parameters.or(Some(at));
                }
                "{" if has_value => {}
                "{" if keyword
                    .is_some_and(|keyword| parameters.is_none() || syntax.text(keyword) == "record") =>
                {
                    let kind = keyword.map_or("", |keyword| syntax.text(keyword));
                    self.members(syntax.inside(at), keyword.filter(|_| kind != "namespace"));
                    if syntax.is_java || kind == "namespace" {
                        return syntax.skip(at);
                    }
                }
                "{" if self.is_function_body(start, parameters, at) => {
                    self.functions.extend(parameters.map(|open| syntax.before(open)));
                    if !(start..at).any(|each| matches!(syntax.text(each), "constexpr" | "consteval")) {
                        self.function(parameters.map_or(0..0, |open| syntax.inside(open)), at);
                    }
                    return syntax.skip(at);
                }
                word if TYPE_KEYWORDS.contains(&word)
                    && !has_value
                    && !matches!(syntax.before(at), "<" | "," | "using") =>
                {
                    keyword =
                        keyword
                            .or(Some(at)
                                .filter(|_| word != "record" || syntax.is_java && syntax.is_name(at + 1)));
                }
                _ => {}
            }
        }
        end
    }

    /// Tells a function's body from initial values, as in `int a[2]{}` or in a constructor's `: x{1}`.
    fn is_function_body(&self, start: usize, parameters: Option<usize>, open: usize) -> bool {
        let syntax = self.syntax;
        let Some(parameters) = parameters else {
            return syntax.is_java && (open == start || syntax.before(open) == "static");
        };
        !(syntax.text(syntax.skip(parameters)) == ":" && syntax.is_name(open - 1))
    }

    fn function(&mut self, parameters: Range<usize>, open: usize) {
        let syntax = self.syntax;
        let body = syntax.inside(open);
        // A Java constructor's call of another one must stay first.
        let calls_another = syntax.is_java
            && matches!(syntax.text(open + 1), "this" | "super")
            && syntax.text(open + 2) == "(";
        let after = if calls_another { syntax.skip(open + 2) } else { open };
        if after < body.end {
            self.parts.push(Part::FunctionStart { parameters, after });
            self.block(after + 1..body.end);
            self.parts.push(Part::FunctionEnd { close: body.end });
        }
    }

    fn block(&mut self, Range { start: mut at, end }: Range<usize>) {
        while at < end {
            at = self.statement(at..end);
        }
    }

    /// Reads the first statement of a range, and returns the token after it.
    fn statement(&mut self, tokens: Range<usize>) -> usize {
        self.nesting += 1;
        let after =
            if self.nesting < MAX_NESTING { self.statement_by_keyword(tokens.clone()) } else { tokens.end };
        self.nesting -= 1;
        after.min(tokens.end)
    }

    fn statement_by_keyword(&mut self, Range { start, end }: Range<usize>) -> usize {
        let syntax = self.syntax;
        let open = start + 1 + usize::from(syntax.text(start + 1) == "constexpr");
        let head = start..if syntax.text(open) == "(" { syntax.skip(open).min(end) } else { start + 1 };
        match syntax.text(start) {
            ";" => start + 1,
            "{" => {
                self.block(syntax.inside(start));
                syntax.skip(start)
            }
            "if" | "switch" => {
                self.parts.push(Part::Condition { head: head.clone() });
                self.nested_bodies(head.clone());
                let after = if syntax.text(start) == "if" {
                    self.body(head.end..end, None)
                } else {
                    self.statement(head.end..end)
                };
                if syntax.text(after) == "else" && syntax.text(start) == "if" {
                    self.body(after + 1..end, None)
                } else {
                    after
                }
            }
            "do" => {
                let after = self.body(start + 1..end, Some((SiteKind::While, start..start + 1)));
                syntax.skip(after + 1) + 1
            }
            "while" => self.body(head.end..end, Some((SiteKind::While, head))),
            word if word == "for" || self.is_loop_macro(word) => {
                self.body(head.end..end, Some((SiteKind::For, head)))
            }
            "try" | "catch" | "finally" | "synchronized" if syntax.text(head.end) == "{" => {
                let after = self.statement(head.end..end);
                if matches!(syntax.text(after), "catch" | "finally") {
                    self.statement(after..end)
                } else {
                    after
                }
            }
            "case" | "default" => {
                let is_colon = |&at: &usize| {
                    syntax.text(at) == ":" && syntax.text(at + 1) != ":" && syntax.before(at) != ":"
                };
                match syntax.outside_brackets(start..end).find(|at| is_colon(at) || syntax.has(*at, "->")) {
                    Some(arrow) if syntax.text(arrow) == "-" => self.body(arrow + 2..end, None),
                    colon => colon.map_or(end, |colon| colon + 1),
                }
            }
            _ if syntax.text(start + 1) == ":" && syntax.text(start + 2) != ":" => {
                self.statement(start + 2..end)
            }
            word if TYPE_KEYWORDS.contains(&word)
                && matches!(syntax.text(start + 2), "{" | ":" | "extends" | "implements") =>
            {
                self.member(start..end, Some(start))
            }
            _ => self.simple_statement(start..end),
        }
    }

    fn simple_statement(&mut self, Range { start, end }: Range<usize>) -> usize {
        let syntax = self.syntax;
        // A macro may stand for a whole statement, and then has no semicolon after it.
        let is_after = |&at: &usize| {
            syntax.before(at) == ";" || matches!(syntax.text(at), "if" | "for" | "while" | "do")
        };
        let after = syntax.outside_brackets(start..end).skip(1).find(is_after).unwrap_or(end);
        self.parts.push(Part::Statement { tokens: start..after });
        self.nested_bodies(start..after);
        after
    }

    fn body(&mut self, tokens: Range<usize>, round: Option<(SiteKind, Range<usize>)>) -> usize {
        if tokens.is_empty() {
            return tokens.end;
        }
        self.parts.push(Part::BodyStart { first: tokens.start, round });
        let after = self.statement(tokens);
        self.parts.push(Part::BodyEnd { last: after - 1 });
        after
    }

    /// Reads the lambdas and anonymous classes in an expression.
    fn nested_bodies(&mut self, tokens: Range<usize>) {
        let syntax = self.syntax;
        for open in syntax.own_tokens(tokens) {
            if let Some(parameters) = syntax.lambda_parameters(open) {
                self.function(parameters, open);
            } else if syntax.is_anonymous_class(open) {
                self.members(syntax.inside(open), Some(open));
            }
        }
    }

    /// Whether a word is a macro such as `rep(i, n)`, which stands for the head of a loop.
    fn is_loop_macro(&self, word: &str) -> bool {
        let is_head = |words: &[&str]| words.contains(&"for") && words.last() == Some(&")");
        self.syntax.macros.iter().any(|words| words.first() == Some(&word) && is_head(words))
    }
}
