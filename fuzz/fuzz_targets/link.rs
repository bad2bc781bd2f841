//! Any link, and any content under a valid checksum, is refused or survives another trip.
#![no_main]

use gridstep_classroom::link::{decode, encode, encode_payload_for_tests};
use gridstep_games::GameId;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = GameId::ALL[bytes.len() % GameId::ALL.len()].name();
    for link in [String::from_utf8_lossy(bytes).into_owned(), encode_payload_for_tests(name, bytes)] {
        if let Ok(document) = decode(&link) {
            assert_eq!(decode(&encode(&document)), Ok(document));
        }
    }
});
