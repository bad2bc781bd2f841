//! Explains to the student where their program first differs from the rules. Asterisks mark bold text.

use gridstep_core::traits::{Displaying, Following};
use gridstep_core::{Phrase, Point, phrase};
use gridstep_games::{Case, with_case};

use super::trail::DepartureKind::*;
use super::{Departure, FollowError, Trail};

impl FollowError {
    pub fn sentence(self) -> Phrase {
        let (en, ko) = match self {
            Self::Disturbed => (
                "Your program’s path cannot be shown, because the program behaves differently while its moves are being recorded.",
                "이동을 기록하면서 실행하면 결과가 달라져서, 내 코드의 경로는 보여 드릴 수 없습니다.",
            ),
            Self::CrashesBefore { case } => {
                let place = case + 1;
                return phrase!(
                    "Your program crashes in case {place}. No move was recorded in that case before the crash.",
                    "내 코드는 {place}번 케이스에서 런타임 에러가 납니다. 이 케이스에서는 에러 전에 기록된 이동이 없습니다."
                );
            }
            Self::NoPath => (
                "gridstep could not work out your program’s path from the cells that the program reads.",
                "내 코드가 읽는 칸만으로는 이동 경로를 알아내지 못했습니다.",
            ),
            Self::Cut => (
                "Your program makes too many moves to record this game. Try a smaller board, or a launch that your program tries earlier.",
                "이동이 너무 많아서 이 게임까지 기록하지 못했습니다. 더 작은 보드나, 내 코드가 더 먼저 시도하는 발사로 해 보세요.",
            ),
            Self::Headless => (
                "The log starts in the middle of the game. Paste it from its first line.",
                "로그가 게임 중간에서 시작합니다. 첫 줄부터 붙여넣어 주세요.",
            ),
            Self::NoLog => (
                "No line in the log matches the format of the print statement above.",
                "위 출력문과 같은 형식의 줄이 로그에 없습니다.",
            ),
        };
        Phrase::new(en, ko)
    }
}

pub fn endless_loop(line: u32) -> Phrase {
    phrase!(
        "After that, the loop at *line {line}* does not end.",
        "그 뒤 *{line}번째 줄*의 반복문이 끝나지 않습니다."
    )
}

impl Trail {
    pub fn sentence(&self, case: &Case) -> Phrase {
        self.sentence_with_element(case, None)
    }

    /// `element` is the array element that the program read in the wrong step, such as `map[0][0]`. A link holds
    /// nothing of the source, so a trail from a link cannot name it.
    pub fn sentence_with_element(&self, case: &Case, element: Option<&str>) -> Phrase {
        let (told, place) =
            (with_case!(case, own => self.sentence_on(own, element)).unwrap_or_default(), self.case + 1);
        let told = if place > 1 {
            phrase!("Case {place}: {told}", "{place}번 케이스: {told}", told)
        } else {
            told
        };
        match self.numbering.is_transposed && self.departure.is_some() {
            true => phrase!(
                "{told} Cells are written as (column, row), as in your code.",
                "{told} 칸은 내 코드처럼 (열, 행)으로 적었습니다.",
                told
            ),
            false => told,
        }
    }

    /// What the program comes to.
    pub fn outcome(&self) -> Option<Phrase> {
        match (self.printed, self.departure.map(|each| each.kind)) {
            (Some(answer), _) => Some(phrase!("{answer}", "{answer}")),
            (_, Some(Loops)) => Some(gridstep_core::traits::CaseOutcome::NeverEnds.phrase()),
            (_, Some(Crashes)) => Some(Phrase::new("crash", "런타임 에러")),
            _ => None,
        }
    }

    fn sentence_on<G: Displaying + Following>(&self, own: &G, element: Option<&str>) -> Option<Phrase> {
        let Some(departure @ Departure { kind, step, .. }) = self.departure else {
            return Some(self.agreement(own.answer().ok()?));
        };
        let recording = own.record(self.launch, step as usize).ok()??;
        let cell = |at| self.numbering.name(at);
        // Only the departure itself is stressed.
        let tell = |step: usize| recording.sentence(step, cell);
        let (now, unit) = (recording.last_step(), G::STEP_NAME);
        let from = self
            .launch
            .map(|launch| format!("{} {}", cell(launch.at), launch.direction.symbol()))
            .unwrap_or_default();
        let (start, right) = (cell(self.steps[0].at), own.answer().ok()?);
        let printed = self.printed.unwrap_or(0);
        Some(match kind {
            Skips => phrase!(
                "*Your program never tries the launch {from}.*",
                "*내 코드는 {from} 발사를 해 보지 않습니다.*"
            ),
            Forbidden => phrase!(
                "*Your program launches the ball from {start}, which is not an empty cell.* The other board shows the best launch that the rules allow.",
                "*내 코드는 빈칸이 아닌 {start}에서 발사합니다.* 옆 보드는 규칙에 맞는 발사 중 점수가 가장 높은 것입니다."
            ),
            Vanishes if self.launch.is_some() => phrase!(
                "*Your program does not finish the launch {from}.* It either skips this launch or does not count its score of {right}.",
                "*내 코드는 {from} 발사를 끝까지 진행하지 않습니다.* 이 발사를 건너뛰거나 {right}점을 세지 않습니다."
            ),
            Counts if self.launch.is_none() => phrase!(
                "*Your program’s path is correct, but its answer is wrong.* The game ends in second {right}, but your program prints {printed}.",
                "*이동 경로는 맞지만 답이 틀렸습니다.* 게임은 {right}초에 끝나는데 내 코드의 출력은 {printed}입니다."
            ),
            Counts if self.hides_walls => phrase!(
                "*Every cell that your program reads is on the correct path, but its score is wrong.* The best launch, {from}, scores {right}, but your program prints {printed}. The mistake may be at a wall, because your program reads no cell there.",
                "*내 코드가 읽는 칸은 모두 올바른 경로에 있지만 점수가 틀렸습니다.* 점수가 가장 높은 {from} 발사는 {right}점인데 내 코드의 출력은 {printed}입니다. 벽에서는 칸을 읽지 않아 확인하지 못했으니, 벽 처리가 틀렸을 수도 있습니다."
            ),
            Counts if self.astray + self.untried > 0 => phrase!(
                "*On the best launch, {from}, your program’s path is correct, but its score is wrong.* That launch scores {right}, but your program prints {printed}.",
                "*점수가 가장 높은 {from} 발사의 경로는 맞지만 점수가 틀렸습니다.* 정답은 {right}점인데 내 코드의 출력은 {printed}입니다."
            ),
            Counts => phrase!(
                "*All of your program’s paths are correct, but its score is wrong.* The best launch, {from}, scores {right}, but your program prints {printed}.",
                "*이동 경로는 모두 맞지만 점수가 틀렸습니다.* {from} 발사가 {right}점인데 내 코드의 출력은 {printed}입니다."
            ),
            _ => {
                let head = match self.launch {
                    Some(_) => phrase!(
                        "{unit} {step} of the launch {from} is where your program first differs from the rules.",
                        "{from} 발사의 {step}{unit}에서 내 코드가 처음으로 규칙과 달라집니다.",
                        unit
                    ),
                    None => phrase!(
                        "{unit} {step} is where your program first differs from the rules.",
                        "{step}{unit}에 내 코드가 처음으로 규칙과 달라집니다.",
                        unit
                    ),
                };
                let actual =
                    self.program_step(departure, recording.frame(now).entered, &G::PIECE_NAME, element);
                // A program that goes to the wrong cell has usually got the turn or the jump before it wrong.
                let is_redirected = |step: usize| {
                    let frame = recording.frame(step);
                    frame.entered != frame.at || frame.direction != recording.frame(step - 1).direction
                };
                let rules = match now {
                    0 => return Some(phrase!("*{head}* {actual}", "*{head}* {actual}", head, actual)),
                    2.. if matches!(kind, Leaves | Loops) && is_redirected(now - 1) => {
                        let (before, then) = (tell(now - 1), tell(now));
                        phrase!("{before} {then}", "{before} {then}", before, then)
                    }
                    _ => tell(now),
                };
                phrase!(
                    "*{head}* What should happen: “{rules}” {actual}",
                    "*{head}* 올바른 진행: “{rules}” {actual}",
                    head,
                    rules,
                    actual
                )
            }
        })
    }

    /// Says what the program does in the step in which the rules move `piece` into the cell `right`.
    fn program_step(
        &self,
        departure: Departure,
        right: Point,
        piece: &Phrase,
        element: Option<&str>,
    ) -> Phrase {
        let Departure { kind, step, line } = departure;
        let (own, found) = (self.steps.get(step as usize).map(|step| step.entered), &self.found);
        let elsewhere = own.filter(|&own| own != right).map(|own| self.numbering.name(own));
        let place = if line > 0 {
            phrase!("At line {line}", "그런데 내 코드는 {line}번째 줄에서")
        } else {
            Phrase::new("In your program", "그런데 내 코드는")
        };
        let result = match kind {
            Vanishes => {
                return phrase!(
                    "{place}, the game ends before your {piece} gets to that cell.",
                    "{place} {piece}이 그 칸에 가기 전에 게임을 끝냅니다.",
                    place,
                    piece
                );
            }
            Miscounts => {
                return phrase!(
                    "{place}, the score at that cell is {found}.",
                    "{place} 그 칸까지의 점수를 {found}점으로 계산합니다.",
                    place
                );
            }
            Stops if found.is_empty() && elsewhere.is_none() => phrase!(
                "your {piece} reaches that cell and stops",
                "{piece}을 그 칸까지 옮긴 뒤 멈춥니다",
                piece
            ),
            Stops => phrase!("your {piece} stops there", "{piece}을 더 움직이지 않습니다", piece),
            Loops => phrase!(
                "your {piece} goes into an endless loop",
                "{piece}을 끝없이 움직입니다(무한 루프)",
                piece
            ),
            Crashes => Phrase::new("a runtime error occurs", "런타임 에러를 냅니다"),
            _ => phrase!("your {piece} keeps moving", "{piece}을 계속 움직입니다", piece),
        };
        match elsewhere {
            Some(cell) if kind == Leaves => phrase!(
                "{place}, your {piece} is on {cell} instead.",
                "{place} {piece}이 {cell} 칸에 있습니다.",
                place,
                piece
            ),
            Some(cell) => phrase!(
                "{place}, your {piece} is on {cell} instead. Then {result}.",
                "{place} {piece}이 {cell} 칸에 있습니다. 그 뒤 {result}.",
                place,
                piece,
                result
            ),
            None if found.is_empty() => {
                phrase!("{place}, {result}.", "{place} {result}.", place, result)
            }
            None => {
                let source = match element {
                    Some(element) => phrase!("`{element}`", "`{element}`"),
                    None => Phrase::new("that cell", "그 칸"),
                };
                // The value read need not be the reason for a crash or an endless loop.
                let link = if matches!(kind, GoesOn | Stops) { "so" } else { "and then" };
                let reader = if line > 0 { format!("Line {line}") } else { "Your program".into() };
                let korean_place = &place.ko;
                phrase!(
                    "{reader} reads {found} from {source}, {link} {result}.",
                    "{korean_place} {source}의 값({found})을 읽고 {result}.",
                    source,
                    result
                )
            }
        }
    }

    fn agreement(&self, right: i64) -> Phrase {
        let (steps, untried, astray) = (self.steps.len() - 1, self.untried, self.astray);
        let agreed = match self.is_cut {
            true => phrase!(
                "*Your program follows the rules up to step {steps}. Its later moves were not recorded.*",
                "*{steps}번째 이동까지는 내 코드가 규칙대로 움직입니다. 그 뒤의 이동은 기록되지 않았습니다.*"
            ),
            false => Phrase::new(
                "*Your program’s path follows the rules here.*",
                "*여기서는 내 코드가 규칙대로 움직입니다.*",
            ),
        };
        if let Some(printed) = self.printed.filter(|&printed| i64::from(printed) != right && astray == 0) {
            return phrase!(
                "{agreed} But it prints {printed} instead of {right}, so the mistake is in a part that this replay does not show.",
                "{agreed} 하지만 정답은 {right}인데 출력은 {printed}입니다. 이 화면에 나오지 않는 부분에 실수가 있습니다.",
                agreed
            );
        }
        match (astray, untried) {
            (0, 0) => agreed,
            (0, _) => phrase!(
                "{agreed} Your program was not seen to try {untried} of the possible launches.",
                "{agreed} 내 코드가 시도한 기록이 없는 발사가 {untried}개 있습니다.",
                agreed
            ),
            _ => phrase!(
                "{agreed} But its path is wrong on {astray} of the other launches.",
                "{agreed} 하지만 다른 발사 {astray}개에서는 경로가 틀립니다.",
                agreed
            ),
        }
    }
}
