//! A text that has been read, with its notes in words.

use gridstep_core::text::{self, Outline};
use gridstep_core::{Document, Phrase};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Reading {
    #[tsify(type = "Doc")]
    document: Document,
    notes: Vec<Told>,
    outline: Outline,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Told {
    sentence: Phrase,
    is_warning: bool,
}

impl From<text::Reading> for Reading {
    fn from(text::Reading { document, notes, outline }: text::Reading) -> Self {
        let notes =
            notes.iter().map(|note| Told { sentence: note.sentence(), is_warning: note.remark.is_warning() });
        Self { document, notes: notes.collect(), outline }
    }
}
