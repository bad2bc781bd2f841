//! Links: `#pinball/1/<payload>`. `docs/links.md` specifies the format.
//!
//! This file is the envelope: name, version, base64url, checksum and deflate. [`cases`] and
//! [`parts`] are what it holds.

mod bytes;
mod cases;
mod parts;
mod puzzle;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub use cases::{pack_case, unpack_case};

use crate::limits::MAX_BYTES;
use crate::{Document, GameId, Problem};
use bytes::Reader;

const VERSION: u32 = 1;

/// Chat apps cut messages at 1,000 to 4,000 characters, so a longer link is better sent as a file.
pub const SAFE_LENGTH: usize = 2_000;

/// The part of a link from its `#` on.
pub fn encode(document: &Document) -> String {
    let mut content = Vec::new();
    parts::write(document, &mut content);
    seal(document.game.name(), &content)
}

/// Opens a whole link, from any host, or just the part after its `#`.
pub fn decode(link: &str) -> Result<Document, Problem> {
    let (name, content) = unseal(link)?;
    let game = GameId::from_name(name).ok_or(Problem::NotALink)?;
    parts::read(game, &mut Reader::new(&content), false)
}

/// Whether a text is meant as a link, be it whole or damaged, rather than as a judge's input.
pub fn looks_like_link(text: &str) -> bool {
    split(text).is_some_and(|(name, _)| GameId::from_name(name).is_some())
}

/// The name that a link starts with, and all that follows its slash.
fn split(link: &str) -> Option<(&str, &str)> {
    let link = link.trim_matches(|c: char| c.is_whitespace() || "\u{feff}<>\"'".contains(c));
    let (address, fragment) = link.split_once('#').unwrap_or(("", link));
    if address.contains('\n') { None } else { fragment.split_once('/') }
}

/// CRC-32 finds every change of one character. Without a table it adds next to nothing to the download.
fn checksum(name: &str, deflated: &[u8]) -> [u8; 4] {
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    digest.update(name.as_bytes());
    digest.update(deflated);
    digest.finalize().to_le_bytes()
}

fn seal(name: &str, content: &[u8]) -> String {
    // Boards have few long repeats, so a harder search for them would only cost time.
    let mut payload = compress_to_vec(content, if content.len() < 1 << 16 { 9 } else { 4 });
    payload.extend(checksum(name, &payload));
    format!("#{name}/{VERSION}/{}", URL_SAFE_NO_PAD.encode(payload))
}

fn unseal(link: &str) -> Result<(&str, Vec<u8>), Problem> {
    if link.len() > MAX_BYTES {
        return Err(Problem::TOO_LARGE);
    }
    let (name, rest) = split(link).filter(|_| looks_like_link(link)).ok_or(Problem::NotALink)?;
    let (version, payload) = rest.split_once('/').ok_or(Problem::LinkDamaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Problem::LinkNewer),
        _ => return Err(Problem::LinkDamaged),
    }
    // Mail programs wrap long lines.
    let payload: Vec<u8> = payload.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let payload = URL_SAFE_NO_PAD.decode(payload).map_err(|_| Problem::LinkDamaged)?;
    let (deflated, sum) = payload.split_last_chunk().ok_or(Problem::LinkDamaged)?;
    if *sum != checksum(name, deflated) {
        return Err(Problem::LinkDamaged);
    }
    match decompress_to_vec_with_limit(deflated, MAX_BYTES) {
        Ok(content) => Ok((name, content)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Problem::TOO_LARGE),
        Err(_) => Err(Problem::LinkDamaged),
    }
}

/// A link with a valid checksum round any content, which lets tests and fuzzers reach the decoder proper.
#[doc(hidden)]
pub fn seal_for_tests(name: &str, content: &[u8]) -> String {
    seal(name, content)
}
