//! The WebAssembly module that the page loads at the start. It only converts values between JavaScript and the library
//! crates. It holds no rules, and knows nothing of the page's screens.
//!
//! A case is passed to the page as packed bytes, which the page never reads. Long lists are passed as typed arrays. Bad
//! input throws a `CoreError` object.

mod boards;
mod cases;
mod documents;
mod links;
mod reading;
mod score_map;
mod views;
