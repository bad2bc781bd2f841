//! The boundary between the core and JavaScript. It converts values and holds no rule.
//!
//! A case crosses as its packed bytes, which the page treats as opaque, and bulk results cross as typed
//! arrays. Bad input throws a `ReadError` object, for the page to put into words.

mod documents;
mod replay;
