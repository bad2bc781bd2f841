//! The places in a source that have probes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// `a[i][j]`, or in Python `a[i, j]`.
    Read,
    Write,
    /// Python's `(r, c) in a`.
    Test,
    /// Two sums that are assigned one after the other, as a next cell's row and column are.
    Move,
    /// The start of each round of a `for`.
    Loop,
}

/// A place in the source that has a probe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub kind: SiteKind,
    /// From 1.
    pub line: u32,
    /// What is looked into, and with what, as the source has them.
    pub array: String,
    pub indices: String,
    /// A `break` or the like follows closely.
    pub may_end: bool,
}
