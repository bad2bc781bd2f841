//! Any text is refused, or read as cases that can be solved and that survive being written again.
#![no_main]

use gridstep_games::GameId;
use gridstep_games::text::{Options, read, write_cases};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for game in GameId::ALL.map(Some).into_iter().chain([None]) {
        let options = Options { game, open: None, strict: bytes.len() % 5 == 0, bare_answers: bytes.len() % 2 == 0 };
        if let Ok(reading) = read(&text, options) {
            let cases = reading.input.cases;
            assert!(cases.iter().all(|case| case.answer().is_ok()));
            assert_eq!(read(&write_cases(&cases), Options { game, ..Options::default() }).unwrap().input.cases, cases);
        }
    }
});
