//! What released versions of the command printed. Add to `tests/frozen`, but never change a file in it.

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
        let ran = gridstep(&args.iter().map(String::as_str).collect::<Vec<_>>(), &stdin);
        assert_eq!((ran.status, &ran.err), (status, &stderr), "{args:?} on {stdin:?}");
        if args[0] == "link" && status == 0 {
            assert_eq!(meaning(&ran.out), meaning(&stdout), "{args:?} on {stdin:?}");
        } else {
            assert_eq!(ran.out, stdout, "{args:?} on {stdin:?}");
        }
    }
}

/// What stands before and after a printed link's payload, and the document in it. The compressor's bytes may change.
fn meaning(printed: &str) -> (&str, Document, &str) {
    let (start, _payload) = printed.rsplit_once('/').unwrap();
    (start, link::decode(printed).unwrap(), &printed[printed.trim_end().len()..])
}
