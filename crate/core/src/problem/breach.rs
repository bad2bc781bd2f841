//! A problem that only one game can have.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Problem;
use crate::{Phrase, Point};

/// One of a game's own rules is broken. In JSON it has the shape of any other problem: its code and its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub code: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
    /// In English a clause. `{found}` stands for the mention of the offending text.
    pub phrase: Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Fact {
    Number(u32),
    Cell(Point),
    Cells(Vec<Point>),
}

impl Problem {
    pub fn breach(code: &'static str, facts: Vec<(&'static str, Fact)>, phrase: Phrase) -> Self {
        Self::Breach(Box::new(Breach { code, facts, phrase }))
    }
}

impl Serialize for Breach {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Breach", 1 + self.facts.len())?;
        fields.serialize_field("code", self.code)?;
        self.facts.iter().try_for_each(|(name, fact)| fields.serialize_field(name, fact))?;
        fields.end()
    }
}
