//! A text as values, for a game to recognise its cases in.
//!
//! Clean judge input is read straight from its bytes, with [`Bytes`]. For anything else, `words` splits
//! each line into numbers, turn letters and other text, and [`tokenise`] keeps the values and sets
//! labels, remarks and answers aside. Whatever is skipped or assumed becomes a [`Note`].

mod answers;
mod clean;
mod cursor;
mod labels;
mod notes;
mod place;
mod remark;
mod tokens;
mod words;

pub use answers::assign;
pub use clean::Bytes;
pub use cursor::{Cursor, Found};
pub use notes::{Note, Notes};
pub use place::{Fault, Place, ReadError, lines, visible};
pub use remark::Remark;
pub use tokens::{Scan, Token, tokenise};
