//! An error that only one game can have, such as a wormhole without a partner.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::InputError;
use crate::{Phrase, Point};

/// One of a game's own rules is broken. In JSON it looks like any other error: a `code` and some further fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    pub code: &'static str,
    pub details: Vec<(&'static str, Detail)>,
    /// The message, which in English starts in lower case. `{found}` is replaced with a quotation of the wrong text.
    pub phrase: Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Detail {
    Number(u32),
    Cell(Point),
    Cells(Vec<Point>),
}

impl RuleError {
    /// The cell that the error is about, if it names one.
    pub fn cell(&self) -> Option<Point> {
        self.details
            .iter()
            .find_map(|(_, detail)| if let Detail::Cell(at) = detail { Some(*at) } else { None })
    }
}

impl InputError {
    /// An error about one cell of the board. The reader points at that cell's place in the text.
    pub fn at_cell(code: &'static str, at: Point, phrase: Phrase) -> Self {
        Self::of_rule(code, vec![("cell", Detail::Cell(at))], phrase)
    }
    pub fn of_rule(code: &'static str, details: Vec<(&'static str, Detail)>, phrase: Phrase) -> Self {
        Self::RuleError(Box::new(RuleError { code, details, phrase }))
    }
}

impl Serialize for RuleError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("RuleError", 1 + self.details.len())?;
        fields.serialize_field("code", self.code)?;
        self.details.iter().try_for_each(|(name, fact)| fields.serialize_field(name, fact))?;
        fields.end()
    }
}
