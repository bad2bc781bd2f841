//! A source as words, literals and marks: enough to find and change things in it without knowing any types.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, keyword or number.
    Word,
    /// A string or a character, with its quotes.
    Literal,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

pub struct Tokens<'a> {
    source: &'a str,
    pub all: Vec<Token<'a>>,
    comments: Vec<Range<usize>>,
    edits: Vec<(Range<usize>, String)>,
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
                (Some(Kind::Mark), first.len_utf8())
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

    /// Empty past either end.
    pub fn text(&self, index: usize) -> &'a str {
        self.all.get(index).map_or("", |token| token.text)
    }

    /// Where each run of these tokens starts. They are parted by spaces.
    pub fn find(&self, pattern: &str) -> Vec<usize> {
        let matches =
            |&start: &usize| (start..).zip(pattern.split(' ')).all(|(at, text)| self.text(at) == text);
        (0..self.all.len()).filter(matches).collect()
    }

    /// The bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.all.len()).find(|&at| {
            depth += i32::from(matches!(self.text(at), "(" | "[" | "{"))
                - i32::from(matches!(self.text(at), ")" | "]" | "}"));
            depth <= 0
        })
    }

    /// The first token from `start` on that `is_end` holds for outside any bracket, or that closes an earlier one.
    pub fn end_from(&self, mut start: usize, is_end: impl Fn(usize) -> bool) -> usize {
        while start < self.all.len() && !is_end(start) && !matches!(self.text(start), ")" | "]" | "}") {
            start = self.closing(start).map_or(self.all.len(), |close| close + 1);
        }
        start
    }

    /// For each token, the innermost bracket that is open at it. A closing one is still inside its own.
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

    /// Some tokens on one line, with a space wherever the source has a gap.
    pub fn spelt(&self, tokens: Range<usize>) -> String {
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

    /// From 1.
    pub fn line(&self, index: usize) -> u32 {
        self.source[..self.start(index)].matches('\n').count() as u32 + 1
    }

    fn start(&self, index: usize) -> usize {
        self.all.get(index).map_or(self.source.len(), |token| token.start)
    }

    /// Puts `text` in place of some tokens, or with an empty range before one.
    pub fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        let start = self.start(tokens.start);
        let end = tokens.clone().next_back().map_or(start, |last| self.end(last));
        self.edits.push((start..end, text.into()));
    }

    /// Puts `text` right after a token, on its line.
    pub fn append(&mut self, index: usize, text: impl Into<String>) {
        self.edits.push((self.end(index)..self.end(index), text.into()));
    }

    pub fn drop_comments(&mut self) {
        self.edits.extend(self.comments.drain(..).map(|comment| (comment, " ".into())));
    }

    /// The source after the changes, with each line still on its number. One inside another is left out.
    pub fn changed(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), std::cmp::Reverse(range.end)));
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

/// A literal that is never closed ends with its line, unless it is one of those that span lines.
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
