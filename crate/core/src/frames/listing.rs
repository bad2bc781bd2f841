//! Which lines of a listing a step runs.

use serde::Serialize;

/// A line of a listing, named by its `@mark`, and the variables that it sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListingLine {
    pub mark: &'static str,
    pub sets: Vec<(&'static str, VariableSource)>,
}

impl ListingLine {
    pub fn new(mark: &'static str, sets: &[(&'static str, VariableSource)]) -> Self {
        Self { mark, sets: sets.to_vec() }
    }
}

/// Says where in a step's frame a variable's value is found, so that all steps of one kind can share their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum VariableSource {
    Unset,
    Fixed(i8),
    Step,
    Row,
    Column,
    EnteredRow,
    EnteredColumn,
    Direction,
    Count,
    CountPlusOne,
    RowFromZero,
    ColumnFromZero,
    /// The variable with this index in the recording.
    Recorded(u8),
}
