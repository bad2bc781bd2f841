//! The tokens of a Java, C or C++ source without its preprocessor lines, and the small patterns that they form.

use std::ops::Range;

use crate::program::ProgramLanguage;
use crate::program::tokens::{Kind, Tokens};

/// The keywords that can come before an expression. Any other word before a name makes it a declaration.
pub const BEFORE_VALUES: &[&str] = &[
    "return", "else", "do", "case", "and", "or", "not", "throw", "yield", "assert", "delete", "goto",
    "break", "continue",
];

pub struct Syntax<'a> {
    pub tokens: Tokens<'a>,
    pub is_java: bool,
    pub is_cpp: bool,
    /// The words of each `#define`, starting with its name.
    pub macros: Vec<Vec<&'a str>>,
    /// For each token, the innermost bracket around it.
    pub enclosing: Vec<Option<usize>>,
    /// For each opening bracket, the token after its partner. For any other token, the next one.
    after: Vec<usize>,
    lines: Vec<u32>,
}

impl<'a> Syntax<'a> {
    pub fn new(source: &'a str, language: ProgramLanguage) -> Self {
        let mut tokens = Tokens::new(source, false);
        let (mut kept, mut lines, mut directives) = (Vec::new(), Vec::new(), Vec::<Vec<&str>>::new());
        let (mut line, mut is_directive) = (1, false);
        for (at, token) in tokens.all.iter().enumerate() {
            let breaks = tokens.gap_before(at).matches('\n').count();
            if at == 0 || breaks > 0 && tokens.text(at - 1) != "\\" {
                is_directive = token.text == "#";
                directives.extend(is_directive.then(Vec::new));
            }
            line += breaks as u32;
            match directives.last_mut().filter(|_| is_directive) {
                Some(words) => words.push(token.text),
                None => {
                    kept.push(*token);
                    lines.push(line);
                }
            }
            line += token.text.matches('\n').count() as u32;
        }
        tokens.all = kept;
        let enclosing = tokens.enclosing();
        let mut after: Vec<usize> = (1..=lines.len()).collect();
        for (at, &open) in enclosing.iter().enumerate() {
            open.into_iter().for_each(|open| after[open] = at + 1);
        }
        let macros =
            directives.iter().filter_map(|words| Some(words.strip_prefix(&["#", "define"])?.to_vec()));
        let (is_java, is_cpp) = (language == ProgramLanguage::Java, language == ProgramLanguage::Cpp);
        Self { macros: macros.collect(), tokens, is_java, is_cpp, enclosing, after, lines }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.text(at)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn line(&self, at: usize) -> u32 {
        self.lines.get(at).copied().unwrap_or(0)
    }

    /// Returns the next token, skipping what is inside if this one opens a bracket.
    pub fn skip(&self, at: usize) -> usize {
        self.after.get(at).copied().unwrap_or(at + 1)
    }

    /// Lists the tokens of a range that are not inside its brackets.
    pub fn outside_brackets(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(range.start), |&at| Some(self.skip(at)))
            .take_while(move |&at| at < range.end)
    }

    /// Returns the tokens inside the brackets that open here.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.skip(open) - 1).max(open + 1)
    }

    pub fn is_name(&self, at: usize) -> bool {
        let is_word = self.tokens.all.get(at).is_some_and(|token| token.kind == Kind::Word);
        is_word && !self.text(at).starts_with(|letter: char| letter.is_ascii_digit())
    }

    /// Whether the characters of an operator start at this token, with no spaces between them.
    pub fn has(&self, at: usize, operator: &str) -> bool {
        let is_part = |(offset, symbol): (usize, &str)| {
            let each = at.wrapping_add(offset);
            self.text(each) == symbol && (offset == 0 || self.tokens.gap_before(each).is_empty())
        };
        operator.split_inclusive(|_| true).enumerate().all(is_part)
    }

    /// Whether an operator ends right before this token.
    pub fn follows(&self, at: usize, operator: &str) -> bool {
        at >= operator.len() && self.has(at - operator.len(), operator)
    }

    /// Whether a name follows `.` or `->`. In Java the arrow starts a lambda or a case.
    pub fn is_member(&self, at: usize) -> bool {
        self.before(at) == "." || !self.is_java && self.follows(at, "->")
    }

    /// If `.name` or `->name` starts here, returns the name.
    pub fn member_at(&self, at: usize) -> Option<usize> {
        [at + 1, at + 2].into_iter().find(|&name| {
            self.is_name(name) && self.is_member(name) && (name == at + 1 || self.text(at) == "-")
        })
    }

    /// If a name such as `map` or `this.map` starts here, returns the first token after it.
    pub fn path_end(&self, start: usize) -> Option<usize> {
        let first = Some(start).filter(|_| self.is_name(start) && !self.is_member(start));
        std::iter::successors(first, |&name| self.member_at(name + 1)).last().map(|name| name + 1)
    }

    /// Whether an assignment operator starts here.
    pub fn is_assignment(&self, at: usize) -> bool {
        let compound = ["+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", ">>>="];
        self.has(at, "=") && !self.has(at, "==") || compound.iter().any(|operator| self.has(at, operator))
    }

    /// Whether the expression in these tokens is assigned to, counted up or down, or read into from a stream.
    pub fn is_written(&self, Range { start, end }: Range<usize>) -> bool {
        let is_stream = !self.is_java && self.follows(start, ">>");
        self.is_assignment(end)
            || is_stream
            || ["++", "--"].iter().any(|step| self.has(end, step) || self.follows(start, step))
    }

    /// If this bracket opens the body of a lambda, returns the lambda's parameters.
    pub fn lambda_parameters(&self, open: usize) -> Option<Range<usize>> {
        if self.text(open) != "{" || self.is_java {
            return (self.text(open) == "{"
                && self.follows(open, "->")
                && !self.is_switch(self.enclosing[open]))
            .then_some(0..0);
        }
        // Go back over a return type and the parameters, to the brackets that hold the captures.
        let level = (0..open).rev().take_while(|&at| Some(at) != self.enclosing[open]);
        let mut outside = level.filter(|&at| self.enclosing[at] == self.enclosing[open]);
        let captures = outside.find(|&at| matches!(self.text(at), "[" | ";" | "=" | "{"))?;
        let parameters = self.skip(captures);
        let is_lambda = self.text(captures) == "["
            && matches!(self.before(captures), "=" | "(" | "," | "return" | ";" | "{");
        is_lambda.then(|| if self.text(parameters) == "(" { self.inside(parameters) } else { 0..0 })
    }

    /// Whether this bracket opens the body of an anonymous Java class.
    pub fn is_anonymous_class(&self, open: usize) -> bool {
        self.is_java && self.text(open) == "{" && self.before(open) == ")" && !self.is_switch(Some(open))
    }

    fn is_switch(&self, open: Option<usize>) -> bool {
        let head = open.filter(|&open| self.before(open) == ")").and_then(|open| self.enclosing[open - 1]);
        head.is_some_and(|head| self.before(head) == "switch")
    }

    /// Lists the tokens of a statement, without the bodies of the lambdas and classes in it.
    pub fn own_tokens(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let is_body = |at| self.lambda_parameters(at).is_some() || self.is_anonymous_class(at);
        let next =
            move |&at: &usize| Some(if at < self.len() && is_body(at) { self.skip(at) } else { at + 1 });
        std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
    }
}
