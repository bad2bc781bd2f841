//! The judges' input and output formats.

use std::fmt::Write;

use crate::pinball::Layout;
use crate::snake::Setup;
use crate::{Case, GameId};

/// Cases of one game as input. The snake judge gives one case at a time; several are parted by blank lines.
pub fn write_cases(cases: &[Case]) -> String {
    write(cases, "\n")
}

/// As [`write_cases`], with the space that ends each row of the pinball judge's own files.
pub fn write_like_judge(cases: &[Case]) -> String {
    write(cases, " \n")
}

/// One line of output, for the case at `index`.
pub fn write_answer(game: GameId, index: usize, answer: u32) -> String {
    match game {
        GameId::Pinball => format!("#{} {answer}\n", index + 1),
        GameId::Snake => format!("{answer}\n"),
    }
}

/// The whole output for some cases, all of which can be played.
pub fn write_answers(cases: &[Case]) -> String {
    cases
        .iter()
        .enumerate()
        .filter_map(|(index, case)| Some(write_answer(case.game(), index, case.answer().ok()?)))
        .collect()
}

fn write(cases: &[Case], row_end: &str) -> String {
    let mut out = String::new();
    for (index, case) in cases.iter().enumerate() {
        let written = match case {
            Case::Pinball(layout) => {
                let count = if index == 0 { writeln!(out, "{}", cases.len()) } else { Ok(()) };
                count.and_then(|()| write_layout(layout, row_end, &mut out))
            }
            Case::Snake(setup) => {
                out.extend((index > 0).then_some('\n'));
                write_setup(setup, &mut out)
            }
        };
        debug_assert!(written.is_ok(), "writing to a string cannot fail");
    }
    out
}

fn write_layout(layout: &Layout, row_end: &str, out: &mut String) -> std::fmt::Result {
    writeln!(out, "{}", layout.size())?;
    for row in layout.cells().chunks(layout.size().into()) {
        for cell in row {
            match cell.value() {
                digit @ 0..=9 => out.push(char::from(b'0' + digit as u8)),
                value => write!(out, "{value}")?,
            }
            out.push(' ');
        }
        out.pop();
        out.push_str(row_end);
    }
    Ok(())
}

fn write_setup(setup: &Setup, out: &mut String) -> std::fmt::Result {
    writeln!(out, "{}\n{}", setup.size(), setup.apples().len())?;
    for apple in setup.apples() {
        writeln!(out, "{} {}", apple.row, apple.column)?;
    }
    writeln!(out, "{}", setup.turns().len())?;
    setup.turns().iter().try_for_each(|turn| writeln!(out, "{} {}", turn.second, turn.side.letter()))
}
