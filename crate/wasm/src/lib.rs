//! The WebAssembly module of the page's first screen. It converts values and holds no rule.
//!
//! A case crosses as its packed bytes, which the page treats as opaque, and bulk results cross as typed
//! arrays. Bad input throws a `Refusal` object.

mod documents;
mod links;
mod views;
