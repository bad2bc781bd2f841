//! A simple tokenizer for all the supported languages. It is enough to find and edit code without parsing it.

use std::cmp::Reverse;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, keyword or number.
    Word,
    /// A string or a character, with its quotes.
    Literal,
    /// A single character of punctuation.
    Punctuation,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

/// The tokens of a source, and the edits that [`Tokens::edited`] will apply. Tokens are addressed by their index.
#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a str,
    pub all: Vec<Token<'a>>,
    comments: Vec<Range<usize>>,
    edits: Vec<(Range<usize>, String)>,
}

/// The order in which edits are applied. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EditOrder {
    start: usize,
    /// An insertion comes before a replacement at the same place, which would otherwise swallow it.
    is_replacement: bool,
    /// A replacement comes before the shorter ones inside it.
    end: Reverse<usize>,
}

impl<'a> Tokens<'a> {
    /// Python has `#` comments; the others have `//` and `/* */`.
    pub fn new(source: &'a str, is_python: bool) -> Self {
        let (mut all, mut comments, mut start) = (Vec::new(), Vec::new(), 0);
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
        while let Some(first) = source[start..].chars().next() {
            let rest = &source[start..];
            let (kind, length) = if rest.starts_with(if is_python { "#" } else { "//" }) {
                (None, rest.find('\n').unwrap_or(rest.len()))
            } else if !is_python && rest.starts_with("/*") {
                (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
            } else if first == '"' || first == '\'' {
                (Some(Kind::Literal), literal_length(rest))
            } else if is_in_word(first) {
                (Some(Kind::Word), rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()))
            } else {
                (Some(Kind::Punctuation), first.len_utf8())
            };
            match kind {
                None => comments.push(start..start + length),
                Some(kind) if !first.is_whitespace() => {
                    all.push(Token { kind, text: &rest[..length], start });
                }
                Some(_) => {}
            }
            start += length;
        }
        Self { source, all, comments, edits: Vec::new() }
    }

    /// Returns a token's text, or an empty string if the index is out of range.
    pub fn text(&self, index: usize) -> &'a str {
        self.all.get(index).map_or("", |token| token.text)
    }

    /// Returns the start of each match of `pattern`, which is a list of tokens separated by spaces.
    pub fn find(&self, pattern: &str) -> Vec<usize> {
        let matches =
            |&start: &usize| (start..).zip(pattern.split(' ')).all(|(at, text)| self.text(at) == text);
        (0..self.all.len()).filter(matches).collect()
    }

    /// Returns the bracket that closes the one at `open`. If that token is not an opening bracket, it returns `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.all.len()).find(|&at| {
            depth += i32::from(matches!(self.text(at), "(" | "[" | "{"))
                - i32::from(matches!(self.text(at), ")" | "]" | "}"));
            depth <= 0
        })
    }

    /// Scans from `start`, skipping over bracketed groups. Returns the first token for which `is_end` is true, or that
    /// closes a bracket opened before `start`.
    pub fn end_from(&self, mut start: usize, is_end: impl Fn(usize) -> bool) -> usize {
        while start < self.all.len() && !is_end(start) && !matches!(self.text(start), ")" | "]" | "}") {
            start = self.closing(start).map_or(self.all.len(), |close| close + 1);
        }
        start
    }

    /// Returns, for each token, the innermost bracket around it. A closing bracket counts as inside its own pair.
    pub fn enclosing(&self) -> Vec<Option<usize>> {
        let mut open = Vec::new();
        let around = |at: usize| {
            let innermost = open.last().copied();
            match self.text(at) {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
            innermost
        };
        (0..self.all.len()).map(around).collect()
    }

    /// Joins tokens into one line, with a single space wherever the source has whitespace or a comment.
    pub fn joined(&self, tokens: Range<usize>) -> String {
        let gap = |at: usize| if at > tokens.start && !self.gap_before(at).is_empty() { " " } else { "" };
        tokens.clone().flat_map(|at| [gap(at), self.text(at)]).collect()
    }

    /// The spaces and comments between a token and the one before.
    pub fn gap_before(&self, index: usize) -> &'a str {
        &self.source[index.checked_sub(1).map_or(0, |before| self.end(before))..self.start(index)]
    }

    fn end(&self, index: usize) -> usize {
        self.start(index) + self.text(index).len()
    }

    /// Returns the line number of a token, counted from 1.
    pub fn line(&self, index: usize) -> u32 {
        self.source[..self.start(index)].matches('\n').count() as u32 + 1
    }

    fn start(&self, index: usize) -> usize {
        self.all.get(index).map_or(self.source.len(), |token| token.start)
    }

    /// Replaces a range of tokens with `text`. An empty range inserts `text` before the token at its start.
    pub fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        let start = self.start(tokens.start);
        let end = tokens.clone().next_back().map_or(start, |last| self.end(last));
        self.edits.push((start..end, text.into()));
    }

    /// Inserts `text` right after a token, on the same line.
    pub fn append(&mut self, index: usize, text: impl Into<String>) {
        self.edits.push((self.end(index)..self.end(index), text.into()));
    }

    pub fn drop_comments(&mut self) {
        self.edits.extend(self.comments.drain(..).map(|comment| (comment, " ".into())));
    }

    /// Returns the source with the edits applied and every line number kept. An edit inside another edit is dropped.
    pub fn edited(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| EditOrder {
            start: range.start,
            is_replacement: !range.is_empty(),
            end: Reverse(range.end),
        });
        let (mut out, mut done) = (String::new(), 0);
        for (range, text) in self.edits {
            if range.start >= done {
                out.extend([&self.source[done..range.start], &text]);
                out.extend(self.source[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        out + &self.source[done..]
    }
}

/// Returns the length of the literal at the start of `text`. An unclosed one ends with its line, unless it has triple
/// quotes.
fn literal_length(text: &str) -> usize {
    let quote = ["\"\"\"", "'''"].into_iter().find(|&quote| text.starts_with(quote)).unwrap_or(&text[..1]);
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}
