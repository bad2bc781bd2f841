//! Grades the programs of a whole class. The command and the page both go through these steps:
//!
//! 1. [`Files`] takes the files that the teacher gives, opens zip files, and finds the program in each file.
//! 2. [`Files::hand_ins`] divides them among the students.
//! 3. The driver finds out which problem each program is for, and [`choose`] picks one program for each.
//! 4. The driver checks that program, and makes a [`Row`] of the report.
//! 5. The rows become a [`table`] and [`feedback`] sheets.
//!
//! This crate runs no program and touches no disk: a zip file is unpacked in memory. It must not name a game.

mod choice;
mod content;
pub mod feedback;
mod files;
mod hand_in;
mod names;
mod platforms;
mod reason;
mod row;
mod student_file;
mod students;
pub mod table;

pub use choice::{Choice, choose, class_games, is_settled};
pub use files::{Files, Found, limits};
pub use hand_in::{HandIn, ProgramFile};
pub use reason::Reason;
pub use row::{Outcome, Row, Verdict};

/// Picks the reader's language.
pub type Localize = fn(&gridstep_core::Phrase) -> &str;
