//! Values and errors on their way across.

use gridstep_core::text::ReadError;
use gridstep_core::{Case, Problem, link};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CASE: &str = "export type Case = Uint8Array;";

pub struct Thrown(JsValue);

pub type Result<T> = std::result::Result<T, Thrown>;

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }
}

impl From<ReadError> for Thrown {
    fn from(error: ReadError) -> Self {
        serde_wasm_bindgen::to_value(&error).map_or_else(Self::from, Self)
    }
}

impl From<Problem> for Thrown {
    fn from(problem: Problem) -> Self {
        ReadError::from(problem).into()
    }
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

pub fn unpack(case: &[u8]) -> Result<Case> {
    Ok(link::unpack_case(case)?)
}
