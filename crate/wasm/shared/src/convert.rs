//! Converts values and errors between Rust and JavaScript.

use gridstep_core::scan::{Place, ReadError};
use gridstep_core::{InputError, Phrase, Point};
use js_sys::TypeError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CASE: &str = "export type Case = Uint8Array;";

/// An error in the user's input, with a sentence that describes it. Unlike a WebAssembly trap, it leaves the module
/// usable for the next call.
#[derive(Serialize, Tsify)]
pub struct CoreError {
    kind: InputError,
    sentence: Phrase,
    place: Option<Box<Place>>,
    case: Option<u32>,
    cell: Option<Point>,
}

impl From<ReadError> for CoreError {
    fn from(ReadError { kind, place, case, cell }: ReadError) -> Self {
        let sentence = kind.sentence(place.as_ref().map_or("", |place| &place.text));
        Self { kind, sentence, place, case, cell }
    }
}

impl From<InputError> for CoreError {
    fn from(kind: InputError) -> Self {
        ReadError::from(kind).into()
    }
}

/// A value that is thrown in JavaScript when an exported function returns it as an error.
pub struct Exception(JsValue);

pub type Result<T> = std::result::Result<T, Exception>;

impl Exception {
    pub fn of(error: &impl Serialize) -> Self {
        serde_wasm_bindgen::to_value(error).map_or_else(Self::from, Self)
    }
}

impl From<Exception> for JsValue {
    fn from(thrown: Exception) -> Self {
        thrown.0
    }
}

impl From<serde_wasm_bindgen::Error> for Exception {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }
}

impl From<ReadError> for Exception {
    fn from(error: ReadError) -> Self {
        Self::of(&CoreError::from(error))
    }
}

impl From<InputError> for Exception {
    fn from(kind: InputError) -> Self {
        ReadError::from(kind).into()
    }
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    // Serde treats a struct with a flattened field as a map, which would otherwise become a JavaScript `Map`.
    Ok(Ts::new_unchecked(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?))
}

pub fn option_to_js<T: Tsify + Serialize>(value: Option<T>) -> Result<Option<Ts<T>>> {
    value.as_ref().map(to_js).transpose()
}

/// A value of the wrong shape is a mistake in the calling code, so it throws a `TypeError`.
pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(|error| {
        let message = js_sys::Error::from(JsValue::from(error)).message();
        Exception(TypeError::new(&String::from(message)).into())
    })
}
