//! A problem that only one game can have.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::InputError;
use crate::{Phrase, Point};

/// One of a game's own rules is broken. In JSON it has the shape of any other problem: its code and its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    pub code: &'static str,
    pub details: Vec<(&'static str, Detail)>,
    /// In English a clause. `{found}` stands for the mention of the offending text.
    pub phrase: Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Detail {
    Number(u32),
    Cell(Point),
    Cells(Vec<Point>),
}

impl InputError {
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
