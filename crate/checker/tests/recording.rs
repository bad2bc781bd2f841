//! Tests printed boards, the bytes of a shared recording, and that the recorder's calls keep a source's lines.

#[path = "../../games/tests/common/mod.rs"]
mod common;

use gridstep_checker::program::{Code, ProgramLanguage};
use gridstep_checker::recording::{Limits, Recording, RecordingError, Replay, Stride, printed};
use proptest::prelude::*;

use common::seeded;

/// Returns each frame as its sentence and its rows, such as `day 1: 0 1/1 0`.
fn frames(text: &str) -> Vec<String> {
    let mut replay = Replay::new(printed::read(text).unwrap());
    let columns = replay.array().shape()[2] as usize;
    let describe = |frame| {
        let values: Vec<_> = replay.layer(frame, 0).collect();
        let row = |row: &[u32]| {
            row.iter().map(|&value| replay.recording.shown(value)).collect::<Vec<_>>().join(" ")
        };
        let rows: Vec<_> = values.chunks(columns).map(row).collect();
        format!("{}: {}", replay.frame(frame).sentence.en, rows.join("/"))
    };
    (0..printed::read(text).unwrap().steps.len()).map(describe).collect()
}

#[test]
fn boards_are_read_however_a_program_prints_them() {
    for text in [
        "day 1\n0 1\n1 0\nday 2\n1 1\n1 0\n",
        "\u{feff}day 1:\r\n0\t1\t\r\n1\t0\t\r\n\r\nday 2:\r\n1\t1\t\r\n1\t0\t\r\n7\r\n",
        "=== day 1 ===\n01\n10\n--------\n=== day 2 ===\n11\n10\n--------",
        "day 1\n[0, 1]\n[1, 0]\n**********\nday 2\n[1, 1]\n[1, 0]",
        "day 1 [[0, 1], [1, 0]]\nday 2 [[1, 1], [1, 0]]",
        "day 1\n[[0, 1],\n [1, 0]]\nday 2\n[[1 1]\n [1 0]]",
        "day 1\n['01', '10']\nday 2\n[['1', '1'], ['1', '0']]",
        "day 1\n| 0 | 1 |\n| 1 | 0 |\nday 2\n| 1 | 1 |\n| 1 | 0 |",
    ] {
        assert_eq!(frames(text), ["day 1: 0 1/1 0", "day 2: 1 1/1 0"], "{text}");
    }
    assert_eq!(frames("1초 후 (2, 3)\n#.#\n.S."), ["1초 후 (2, 3): # . #/. S ."]);
    assert_eq!(frames("[true, false]\n[false, false]"), ["Board 1: true false/false false"]);
    assert_eq!(frames("-1 12\n 3  4\n\n5 6\n7 8"), ["Board 1: -1 12/3 4", "Board 2: 5 6/7 8"]);
}

#[test]
fn answers_and_log_lines_are_no_boards() {
    assert_eq!(frames("0000\n0100\n\n12\n15").len(), 1);
    for text in ["", "hello world", "0 1 0", "@ 1 2\n@ 1 3\n@ 2 3"] {
        assert_eq!(printed::read(text).err(), Some(RecordingError::NoBoard), "{text}");
    }
}

#[test]
fn boards_with_nothing_between_them_are_split_if_another_shows_their_height() {
    assert_eq!(frames("start\n000\n000\n000\nmoves\n100\n000\n000\n110\n000\n000").len(), 3);
}

/// Goes through everything that the page may ask of a recording.
fn show_all(recording: Recording) {
    let mut replay = Replay::new(recording);
    replay.recording.cautions();
    for array in 0..replay.recording.arrays.len() {
        for stride in [Stride::Changes, Stride::EveryLine, Stride::Line { line: 1 }] {
            replay.show(array, stride, Some(1));
            replay.recording.shades(replay.array());
            for frame in (0..replay.frames().len()).rev() {
                replay.frame(frame);
                assert!(replay.layer(frame, 0).count() <= replay.array().cell_count());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_printed_text_is_packed_whole(text in "([01#a\\[\\], =']|\n|\n[01] [01]){0,60}") {
        if let Ok(recording) = printed::read(&text) {
            prop_assert_eq!(&Recording::unpack(&recording.pack()).unwrap(), &recording);
            show_all(recording);
        }
    }

    #[test]
    fn damaged_bytes_are_refused_or_can_be_shown(changes in prop::collection::vec((any::<prop::sample::Index>(), 0u8..9), 1..4)) {
        let mut packed = printed::read("a\n0 1\n1 0\nb\n1 1\n2 0").unwrap().pack();
        for (index, byte) in changes {
            *index.get_mut(&mut packed) = byte;
        }
        if let Ok(recording) = Recording::unpack(&packed) {
            show_all(recording);
        }
    }

    #[test]
    fn any_source_takes_the_recorders_calls_and_keeps_its_lines(body in "([a-c1,;:=+.*&<>(){}\\[\\]\n ]|for |if |do |int |case |->|\\[a\\]\\[b\\]){0,40}") {
        for language in [ProgramLanguage::Java, ProgramLanguage::Cpp, ProgramLanguage::C] {
            let source = format!("class A {{ void f() {{ {body} }} }}\nLAST_LINE");
            let code = Code { name: String::new(), source, language, recording: None };
            let last_line = |code: &Code| {
                let files = code.build_after(&[]).unwrap().files;
                let text = &files.iter().find(|file| file.1.contains("LAST_LINE")).unwrap().1;
                text[text.find("class A").unwrap()..].lines().position(|line| line.contains("LAST_LINE"))
            };
            prop_assert_eq!(last_line(&code.recorded(Limits::to_check(true))), last_line(&code));
        }
    }
}
