//! Writes a case as the judge does, and reads that layout quickly.

use std::fmt::{self, Write};

use gridstep_core::limits::JudgeLimit;
use gridstep_core::scan::{CleanText, Cursor, FoundCases, GameNote, Letter, ScanError, Token};
use gridstep_core::traits::{Likelihood, Meaning, Notation};
use gridstep_core::{Phrase, Point, Side, phrase};

use super::{Setup, Turn, errors, judge, recognise};

const RIGHT_AS_R: &GameNote = &GameNote {
    code: "right-as-r",
    phrase: Phrase::new("read R as a right turn, which the judge writes D", "R을 D(오른쪽)로 읽었습니다."),
};

impl Notation for Setup {
    const IS_DETECTED: bool = true;
    const LETTERS: &'static [Letter] = &[
        Letter { written: 'L', meaning: 'L', note: None },
        Letter { written: 'D', meaning: 'D', note: None },
        Letter { written: 'R', meaning: 'D', note: Some(RIGHT_AS_R) },
    ];

    fn write(&self, _like_judge: bool, out: &mut String) -> fmt::Result {
        writeln!(out, "{}\n{}", self.size(), self.apples().len())?;
        for apple in self.apples() {
            writeln!(out, "{} {}", apple.row, apple.column)?;
        }
        writeln!(out, "{}", self.turns().len())?;
        self.turns()
            .iter()
            .try_for_each(|turn| writeln!(out, "{} {}", turn.second, char::from(judge::letter(turn.side))))
    }

    fn shape(&self) -> Vec<(u32, u32)> {
        vec![(2, 1), (self.apples().len() as u32, 2), (1, 1), (self.turns().len() as u32, 2)]
    }

    fn explain(&self, line: usize) -> Meaning {
        let turn_count = 2 + self.apples().len();
        match line {
            0 => Phrase::new("board size N", "보드 크기 N").into(),
            1 => Phrase::new("number of apples K", "사과 개수 K").into(),
            _ if line < turn_count => {
                let apple = self.apples()[line - 2];
                Meaning {
                    cells: Some((apple, apple)),
                    ..phrase!("apple at {apple}", "{apple}에 사과").into()
                }
            }
            _ if line == turn_count => Phrase::new("number of turns L", "방향 전환 횟수 L").into(),
            _ => {
                let Turn { second, side } = self.turns()[line - turn_count - 1];
                let side = side.phrase();
                let label =
                    phrase!("after second {second}, turn {side}", "{second}초가 끝나면 {side}으로", side);
                Meaning { step: Some(second), ..label.into() }
            }
        }
    }

    fn read_clean(bytes: &mut CleanText) -> Option<Self> {
        let size = bytes.size()?;
        let mut apples = Vec::new();
        for _ in 0..bytes.line_up_to(u32::from(size).pow(2))? {
            let row = bytes.up_to(size.into())?;
            bytes.skip(b' ')?;
            apples.push(Point::new(row as u16, bytes.line_up_to(size.into())? as u16));
        }
        let mut setup = Setup::with_apples(size, apples).ok()?;
        for _ in 0..bytes.line_up_to(u32::MAX)? {
            let second = bytes.up_to(u32::MAX)?;
            bytes.skip(b' ')?;
            let side = [Side::Left, Side::Right]
                .into_iter()
                .find(|&side| bytes.skip(judge::letter(side)).is_some())?;
            bytes.end_line()?;
            setup.push_turn(Turn { second, side }).ok()?;
        }
        Some(setup)
    }

    fn recognise(cursor: Cursor, bare_answers: bool) -> Result<FoundCases<Self>, ScanError> {
        recognise::read(cursor, bare_answers)
    }

    fn claims(tokens: &[Token]) -> bool {
        tokens.iter().any(|token| token.letter.is_some())
    }

    /// A case has no line of three values unless it is all on one line.
    fn likelihood(error: &ScanError, start: Cursor) -> Likelihood {
        if start.row_is(1) && (1..=3).any(|skipped| start.skipping(skipped).row().len() >= 3) {
            Likelihood::Unlikely
        } else if error.kind == errors::unknown_turn() {
            Likelihood::Likely
        } else {
            Likelihood::Possible
        }
    }

    fn line_outside(&self, limit: JudgeLimit) -> usize {
        let turn_count = 2 + self.apples().len();
        match limit {
            judge::SIZES => 0,
            judge::APPLES => 1,
            judge::TURNS => turn_count,
            _ => turn_count + 1 + self.turns().partition_point(|turn| turn.second <= limit.max),
        }
    }
}
