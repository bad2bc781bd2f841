//! Compares the command's output with that of released versions. Add files to `tests/frozen`, but never change one.

mod common;

use gridstep_classroom::{Document, link};

use common::gridstep;

#[derive(serde::Deserialize)]
struct Recorded {
    args: Vec<String>,
    stdin: String,
    status: i32,
    stdout: String,
    stderr: String,
}

#[test]
fn every_command_prints_what_it_did() {
    let runs: Vec<Recorded> =
        serde_json::from_str(include_str!("../../../tests/frozen/commands-1.json")).unwrap();
    for Recorded { args, stdin, status, stdout, stderr } in runs {
        let result = gridstep(&args.iter().map(String::as_str).collect::<Vec<_>>(), &stdin);
        assert_eq!((result.status, &result.err), (status, &stderr), "{args:?} on {stdin:?}");
        if args[0] == "link" && status == 0 {
            assert_eq!(meaning(&result.out), meaning(&stdout), "{args:?} on {stdin:?}");
        } else if args[0] == "solve" && args.iter().any(|argument| argument == "--json") && status == 0 {
            assert_eq!(without_outputs(&result.out), stdout, "{args:?} on {stdin:?}");
        } else {
            assert_eq!(result.out, stdout, "{args:?} on {stdin:?}");
        }
    }
}

/// Splits a printed link into the text before its payload, its document and the text after. The payload itself is not
/// compared, because the compressor's bytes may change.
fn meaning(printed: &str) -> (&str, Document, &str) {
    let (start, _payload) = printed.rsplit_once('/').unwrap();
    (start, link::decode(printed).unwrap(), &printed[printed.trim_end().len()..])
}

/// Removes each case's `output` from printed JSON, because that field is newer than the recording.
fn without_outputs(json: &str) -> String {
    let mut parts = json.split(",\"output\":\"");
    let start = parts.next().unwrap();
    parts.fold(start.to_owned(), |kept, part| kept + part.split_once('"').unwrap().1)
}
