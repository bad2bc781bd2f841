//! What released versions of the command printed. Add to `tests/frozen`, but never change a file in it.

mod common;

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
        assert_eq!((ran.status, ran.out, ran.err), (status, stdout, stderr), "{args:?} on {stdin:?}");
    }
}
