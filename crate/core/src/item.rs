//! Names for the parts of a judge's input, which error messages use. A game adds the names of its own parts.

use serde::{Serialize, Serializer};

use crate::Phrase;
use crate::phrase::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputItem(pub &'static ItemName);

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ItemName {
    /// The public name, as in JSON.
    pub code: &'static str,
    pub en: &'static str,
    pub ko: &'static str,
}

impl InputItem {
    pub const CASE_COUNT: Self =
        Self(&ItemName { code: "case-count", en: "the number of cases T", ko: "케이스 개수 T" });
    pub const SIZE: Self = Self(&ItemName { code: "size", en: "the board size N", ko: "보드 크기 N" });
    pub const ROW: Self = Self(&ItemName { code: "row", en: "a row of the board", ko: "보드의 행" });
    pub const CELL: Self = Self(&ItemName { code: "cell", en: "a cell value", ko: "칸의 값" });

    pub fn phrase(self) -> Phrase {
        Phrase::new(self.0.en, self.0.ko)
    }

    /// Returns English words such as "3 rows" or "1 apple line".
    pub fn lines(self, count: u32) -> String {
        let noun = if self == Self::ROW { "row".into() } else { format!("{} line", self.0.code) };
        counted(count, &noun)
    }
}

impl Serialize for InputItem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.code)
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const ITEM: &str = "export type InputItem = string;";
