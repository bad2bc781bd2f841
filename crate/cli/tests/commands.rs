//! Tests the subcommands that read an input, and how they report bad input and bad usage.

mod common;

use common::gridstep;

const PINBALL: &str = "2\n5\n6 2 0 0 2\n6 1 4 4 0\n0 7 0 0 5\n0 0 4 1 5\n1 0 7 0 3\n1\n0\n";
const SNAKE: &str = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";

#[test]
fn solve_prints_only_the_judges_output() {
    let result = gridstep(&["solve"], PINBALL);
    assert_eq!((result.status, result.out.as_str()), (0, "#1 7\n#2 1\n"));
    assert!(result.err.contains("case 2 is outside the judge's limits"));
    let result = gridstep(&["solve", "--strict", "--game", "snake", "-"], SNAKE);
    assert_eq!((result.status, result.out.as_str(), result.err.as_str()), (0, "4\n", ""));
}

#[test]
fn solve_points_out_a_mismatch() {
    let result = gridstep(&["solve", "--json"], format!("{SNAKE}ans: 5\n"));
    let report: serde_json::Value = serde_json::from_str(&result.out).unwrap();
    assert_eq!(
        report["cases"],
        serde_json::json!([{ "answer": 4, "output": "4\n", "cause": "tail", "expected": 5 }])
    );
    assert!(result.err.contains("expects 5, but the answer is 4"));
}

#[test]
fn reads_what_windows_saves() {
    let text = format!("예제 입력\r\n{}", SNAKE.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    for bytes in
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), encoding_rs::EUC_KR.encode(&text).0.to_vec()]
    {
        assert_eq!(gridstep(&["solve"], bytes).out, "4\n");
    }
}

#[test]
fn errors_show_the_place() {
    let result = gridstep(&["solve"], "1\n3\n0 0 0\n0 11 0\n0 0 0\n");
    assert_eq!((result.status, result.out.as_str()), (2, ""));
    insta::assert_snapshot!(result.err);
}

#[test]
fn bad_usage_exits_with_two() {
    for arguments in
        [&["solve", "no-such-file"][..], &["solve", "--game", "chess"], &["unlink", "#snake/1/AA"], &[]]
    {
        let result = gridstep(arguments, "");
        assert_eq!((result.status, result.out.as_str()), (2, ""), "{arguments:?}");
    }
}

/// This runs only on Unix, because Windows does not allow control characters in a file name.
#[cfg(unix)]
#[test]
fn a_name_cannot_send_the_terminal_commands() {
    let folder = tempfile::tempdir().unwrap();
    let named = |end: &str| format!("{}/a\x1b]0;b\x07\r\u{9b}{end}", folder.path().to_str().unwrap());
    let (bad, missing, pack) = (named("bad"), named("missing"), named("pack"));
    std::fs::write(&bad, "5\n0\n1\n3 \x1b[2J\n").unwrap();
    for arguments in [
        &["solve", &bad][..],
        &["solve", &missing],
        &["solve", "input", &bad],
        &["route", &missing],
        &["check", &bad],
        &["check", &missing],
        &["hunt", "snake", "--", &missing],
        &["gen", "snake", "--count", "1", &pack],
        &["gen", "snake", "--count", "1", "--seed", "2", &pack],
        &["gen", "snake", &bad],
    ] {
        let result = gridstep(arguments, "");
        let printed = result.out + &result.err;
        assert!(printed.contains("a\u{fffd}]0;b"), "{printed:?}");
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
}

#[test]
fn trace_draws_each_step() {
    insta::assert_snapshot!("snake", gridstep(&["trace"], SNAKE).out);
    insta::assert_snapshot!("pinball", gridstep(&["trace"], "1\n2\n0 6\n6 4\n").out);
}

#[test]
fn unlink_undoes_link() {
    for input in [PINBALL, SNAKE] {
        let link = gridstep(&["link"], input).out;
        assert!(link.starts_with("http://127.0.0.1:5173/#"));
        assert_eq!(gridstep(&["unlink", link.trim()], "").out, input);
        assert_eq!(gridstep(&["solve"], &link).out, gridstep(&["solve"], input).out);
    }
    assert!(
        gridstep(&["link", "--base", "https://example.org/g/#old"], SNAKE)
            .out
            .starts_with("https://example.org/g/#snake/1/")
    );
}

#[test]
fn a_link_of_another_game_than_the_given_is_refused() {
    let link = gridstep(&["link"], SNAKE).out;
    let result = gridstep(&["solve", "--game", "pinball"], &link);
    assert_eq!((result.status, result.out.as_str()), (2, ""));
    assert_eq!(result.err, "error: this is a snake link, but --game is pinball\n");
    assert_eq!(gridstep(&["solve", "--game", "snake"], &link).out, "4\n");
}

#[test]
fn a_skipped_fence_is_a_warning() {
    let result = gridstep(&["solve"], "```\n4\n1\n1 2\n2\n2 D\n5 L\n```\n```\n1 2 0 0\n0 0 0 0\n```\n");
    assert_eq!((result.status, result.out.as_str()), (0, "7\n"));
    assert!(result.err.contains("warning: line 9: skipped a code block"), "{}", result.err);
}

#[test]
fn route_replaces_the_turns_with_the_shortest_way() {
    let result = gridstep(&["route"], "3\n2\n3 2\n1 2\n1\n1 L\n");
    assert_eq!((result.status, result.out.as_str()), (0, "3\n2\n3 2\n1 2\n1\n1 D\n"));
    assert!(result.err.contains("3 seconds with 1 turn (optimal)"));
    assert_eq!(gridstep(&["route"], "4\n1\n1 3\n0\n").out, "4\n1\n1 3\n1\n2 D\n");
    assert_eq!(gridstep(&["route"], PINBALL).status, 2);
}
