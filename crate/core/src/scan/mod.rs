//! Splits a text into values, so that a game can read its cases from them. It does not know any game's layout.
//!
//! Clean judge input is read straight from its bytes, with [`CleanText`]. For anything else, `words` splits each line
//! into numbers, letters and other text, and [`tokenise`] keeps the values and sets labels, remarks and answers
//! aside. Whatever is skipped or assumed is reported as a [`Note`].

mod answers;
mod clean;
mod cursor;
mod labels;
mod note_kind;
mod notes;
mod place;
mod tokens;
mod words;

pub use answers::assign;
pub use clean::CleanText;
pub use cursor::{Cursor, FoundCases};
pub use note_kind::{GameNote, NoteKind};
pub use notes::{Note, Notes};
pub use place::{Place, ReadError, ScanError, lines, visible};
pub use tokens::{Scan, Token, tokenise};
pub use words::Letter;
