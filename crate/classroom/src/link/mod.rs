//! Links: `#<game>/1/<payload>`. `docs/links.md` specifies the format.
//!
//! This file handles the outside of a link: name, version, base64url, checksum and deflate. `parts.rs` handles the
//! fields inside. Nothing here knows the site's address or the browser's history.

mod address;
pub mod hand_in;
mod mistakes;
mod parts;
mod puzzle;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridstep_core::InputError;
use gridstep_core::bytes::{ByteReader, CRC};
use gridstep_core::limits::MAX_BYTES;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::Document;
pub use address::{Address, address, scene_route};

const VERSION: u32 = 1;

/// Chat apps cut messages at 1,000 to 4,000 characters, so a longer link is better sent as a file.
pub const SAFE_LENGTH: usize = 2_000;

/// Returns the part of a link that starts with `#`.
pub fn encode(document: &Document) -> String {
    encode_payload(document.game.name(), &content(document))
}

/// Returns the uncompressed bytes of a document. Unlike the compressor's output, they are the same in every release.
pub(crate) fn content(document: &Document) -> Vec<u8> {
    let mut content = Vec::new();
    parts::write(document, &mut content);
    content
}

/// Opens a whole link, from any host, or just the part after its `#`.
pub fn decode(link: &str) -> Result<Document, InputError> {
    if link.len() > MAX_BYTES {
        return Err(InputError::TOO_LARGE);
    }
    match address(link) {
        Some(Address::Document(game, rest)) => {
            parts::read(game, &mut ByteReader::new(&decode_payload(game.name(), rest)?), false)
        }
        Some(Address::UnknownGame) => Err(InputError::LinkNewer),
        Some(Address::Scene(..) | Address::HandIn(_) | Address::Recording(_)) | None => {
            Err(InputError::NotALink)
        }
    }
}

/// Returns the link of a recording. Its bytes are the checker's, and are not looked into here.
pub fn encode_recording(packed: &[u8]) -> String {
    encode_payload(address::RECORDING, packed)
}

pub fn decode_recording(link: &str) -> Result<Vec<u8>, InputError> {
    match address(link) {
        Some(Address::Recording(rest)) => decode_payload(address::RECORDING, rest),
        _ => Err(InputError::NotALink),
    }
}

/// CRC-32 finds every change of one character.
fn checksum(name: &str, deflated: &[u8]) -> [u8; 4] {
    let mut digest = CRC.digest();
    digest.update(name.as_bytes());
    digest.update(deflated);
    digest.finalize().to_le_bytes()
}

fn encode_payload(name: &str, content: &[u8]) -> String {
    /// Larger content gets deflate's level 4 instead of 9. Boards have few long repeats, so the harder search for them
    /// would take a noticeable time and gain little.
    const MAX_BYTES_AT_BEST_LEVEL: usize = 1 << 16;
    let mut payload = compress_to_vec(content, if content.len() < MAX_BYTES_AT_BEST_LEVEL { 9 } else { 4 });
    payload.extend(checksum(name, &payload));
    format!("#{name}/{VERSION}/{}", URL_SAFE_NO_PAD.encode(payload))
}

fn decode_payload(name: &str, rest: &str) -> Result<Vec<u8>, InputError> {
    let (version, payload) = rest.split_once('/').ok_or(InputError::LinkDamaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(InputError::LinkNewer),
        _ => return Err(InputError::LinkDamaged),
    }
    match decompress_to_vec_with_limit(&checked(name, payload).ok_or(InputError::LinkDamaged)?, MAX_BYTES) {
        Ok(content) => Ok(content),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(InputError::TOO_LARGE),
        Err(_) => Err(InputError::LinkDamaged),
    }
}

/// Returns the deflated bytes of the payload that `text` starts with. Mail programs wrap long lines, and people go on
/// writing after a link, so it tries ending at each space or line break until the checksum matches.
fn checked(name: &str, text: &str) -> Option<Vec<u8>> {
    /// Each try decodes the whole payload, so about this many bytes in total bound the number of tries.
    const MAX_WORK: usize = 4 << 20;
    let (mut joined, mut gaps) = (Vec::new(), Vec::new());
    for byte in text.bytes().take_while(|byte| byte.is_ascii_whitespace() || address::is_payload(*byte)) {
        if !byte.is_ascii_whitespace() {
            joined.push(byte);
        } else if gaps.last() != Some(&joined.len()) {
            gaps.push(joined.len());
        }
    }
    gaps.push(joined.len());
    let last_gaps = gaps[1..].iter().rev().take(2 + MAX_WORK / (joined.len() + 1));
    gaps[..1].iter().chain(last_gaps).find_map(|&end| {
        let payload = URL_SAFE_NO_PAD.decode(&joined[..end]).ok()?;
        let (deflated, sum) = payload.split_last_chunk()?;
        (*sum == checksum(name, deflated)).then(|| deflated.to_vec())
    })
}

/// Wraps any content in a link with a valid checksum, so that tests and fuzzers can reach the code behind that check.
#[doc(hidden)]
pub fn encode_payload_for_tests(name: &str, content: &[u8]) -> String {
    encode_payload(name, content)
}
