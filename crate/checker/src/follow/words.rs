//! A departure in words. Asterisks mark what is stressed.

use gridstep_core::traits::{Displaying, Following};
use gridstep_core::{Phrase, phrase};
use gridstep_games::{Case, with_case};

use super::trail::DepartureKind::*;
use super::{Departure, FollowError, Trail};

impl FollowError {
    pub fn sentence(self) -> Phrase {
        let (en, ko) = match self {
            Self::Disturbed => (
                "Your program’s path is not shown: watched, it does not do the same as when left alone.",
                "내 코드의 경로는 보여 드리지 못합니다. 추적하면서 실행하면 결과가 달라집니다.",
            ),
            Self::CrashesBefore { case } => {
                let place = case + 1;
                return phrase!(
                    "Your program crashes in case {place}, before it is seen to make a move there.",
                    "내 코드는 {place}번 케이스에서 첫 이동이 확인되기 전에 런타임 에러로 끝납니다."
                );
            }
            Self::NoPath => (
                "Your program’s path could not be made out from the cells that it looks at.",
                "코드가 확인하는 칸만으로는 경로를 알아내지 못했습니다.",
            ),
            Self::Cut => (
                "The record of your program’s path has no room for this game. Try a smaller board, or an earlier launch.",
                "경로 기록이 너무 길어서 이 게임까지 담지 못했습니다. 더 작은 보드나 더 앞의 발사로 해 보세요.",
            ),
            Self::Headless => (
                "The log starts in the middle of the game. Paste it from its first line.",
                "로그가 게임 중간에서 시작합니다. 첫 줄부터 붙여넣어 주세요.",
            ),
            Self::NoLog => (
                "No line of the log has the shape of that print line.",
                "위 출력문과 같은 형식의 줄이 로그에 없습니다.",
            ),
        };
        Phrase::new(en, ko)
    }
}

impl Trail {
    pub fn sentence(&self, case: &Case) -> Phrase {
        let (told, place) =
            (with_case!(case, own => self.sentence_on(own)).unwrap_or_default(), self.case + 1);
        let told = if place > 1 {
            phrase!("Case {place}: {told}", "{place}번 케이스: {told}", told)
        } else {
            told
        };
        match self.numbering.is_transposed && self.departure.is_some() {
            true => phrase!(
                "{told} Cells are (column, row), as in your code.",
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

    fn sentence_on<G: Displaying + Following>(&self, own: &G) -> Option<Phrase> {
        let Some(departure @ Departure { kind, step, line }) = self.departure else {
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
        let who = if line > 0 {
            phrase!("Your line {line}", "내 코드는 {line}번째 줄에서")
        } else {
            Phrase::new("Your program", "내 코드는")
        };
        Some(match kind {
            Skips => phrase!(
                "*Your program never tries the launch {from}.*",
                "*내 코드는 {from} 발사를 해 보지 않습니다.*"
            ),
            Forbidden => phrase!(
                "*Your program launches from {start}, which is not empty.* Beside it is the best launch that the rules allow.",
                "*내 코드는 빈칸이 아닌 {start}에서 발사합니다.* 옆은 규칙대로 했을 때의 최고 점수 발사입니다."
            ),
            Vanishes if self.launch.is_some() => phrase!(
                "*Your program does not play the launch {from} out.* It skips it, or misses its score of {right}.",
                "*내 코드는 {from} 발사를 끝까지 진행하지 않습니다.* 이 발사를 건너뛰거나 {right}점을 세지 않습니다."
            ),
            Counts if self.launch.is_none() => phrase!(
                "*The paths agree, and only the count differs.* The game ends in second {right}; your program prints {printed}.",
                "*경로는 같고 답만 다릅니다.* 게임은 {right}초에 끝나는데 내 코드의 출력은 {printed}입니다."
            ),
            Counts if self.hides_walls => phrase!(
                "*No cell that your program looks at is off the path, but its score differs.* The best launch, {from}, scores {right}; it prints {printed}. The fault may be at a wall, where it looks at none.",
                "*내 코드가 확인하는 칸은 경로와 맞지만 점수가 다릅니다.* 최고 점수 발사인 {from}은 {right}점인데 출력은 {printed}입니다. 칸을 확인하지 않는 벽에서 틀렸을 수도 있습니다."
            ),
            Counts if self.astray + self.untried > 0 => phrase!(
                "*On the best launch, {from}, the paths agree, and only the score differs.* It scores {right}; your program prints {printed}.",
                "*최고 점수 발사인 {from}의 경로는 같고 점수만 다릅니다.* 정답은 {right}점인데 내 코드의 출력은 {printed}입니다."
            ),
            Counts => phrase!(
                "*All paths agree, and only the score differs.* The best launch, {from}, scores {right}; your program prints {printed}.",
                "*경로는 모두 같고 점수만 다릅니다.* {from} 발사가 {right}점인데 내 코드의 출력은 {printed}입니다."
            ),
            _ => {
                let head = match self.launch {
                    Some(_) => phrase!(
                        "{unit} {step} of the launch {from} is the first to differ.",
                        "{from} 발사의 {step}{unit}에서 처음 달라집니다.",
                        unit
                    ),
                    None => phrase!(
                        "{unit} {step} is the first to differ.",
                        "{step}{unit}에 처음 달라집니다.",
                        unit
                    ),
                };
                let deed = self.deed(departure, recording.frame(now).entered);
                // A program that goes to the wrong cell has usually got the turn or the jump before it wrong.
                let is_redirected = |step: usize| {
                    let frame = recording.frame(step);
                    frame.entered != frame.at || frame.direction != recording.frame(step - 1).direction
                };
                let rules = match now {
                    0 => Phrase::default(),
                    2.. if matches!(kind, Leaves | Loops) && is_redirected(now - 1) => {
                        let (before, then) = (tell(now - 1), tell(now));
                        phrase!("{before} {then}", "{before} {then}", before, then)
                    }
                    _ => tell(now),
                };
                phrase!(
                    "*{head}* {rules} {who} {deed}.",
                    "*{head}* {rules} {who} {deed}.",
                    head,
                    rules,
                    who,
                    deed
                )
            }
        })
    }

    /// What the program does in the step in which the rules enter `right`.
    fn deed(&self, Departure { kind, step, .. }: Departure, right: gridstep_core::Point) -> Phrase {
        let (own, found) = (self.steps.get(step as usize).map(|step| step.entered), &self.found);
        let elsewhere = own.filter(|&own| own != right).map(|own| self.numbering.name(own));
        let first = match &elsewhere {
            Some(cell) => phrase!("goes to {cell} and ", "{cell} 칸으로 간 뒤 "),
            None if found.is_empty() => Phrase::default(),
            None => phrase!("finds {found} there and ", "그 칸의 값({found})을 보고 "),
        };
        let then = match (kind, elsewhere) {
            (Leaves, Some(cell)) => return phrase!("goes to {cell} instead", "{cell} 칸으로 갑니다"),
            (Vanishes, _) => {
                return Phrase::new(
                    "never gets to that cell: the game ends before",
                    "이 칸을 확인하지 않은 채 게임을 끝냅니다",
                );
            }
            (Miscounts, _) => {
                return phrase!("has a score of {found} there", "그 칸에서 점수가 {found}입니다");
            }
            (Stops, _) if found.is_empty() => {
                Phrase::new("gets there, and goes no further", "그 칸까지 간 뒤 더 가지 않습니다")
            }
            (Stops, _) => Phrase::new("goes no further", "더 가지 않습니다"),
            (Loops, _) => Phrase::new("goes round for ever", "무한 루프에 빠집니다"),
            (Crashes, _) => Phrase::new("crashes", "런타임 에러를 냅니다"),
            _ => Phrase::new("goes on", "계속 갑니다"),
        };
        phrase!("{first}{then}", "{first}{then}", first, then)
    }

    fn agreement(&self, right: i64) -> Phrase {
        let (steps, untried, astray) = (self.steps.len() - 1, self.untried, self.astray);
        let agreed = match self.is_cut {
            true => phrase!(
                "*No difference up to step {steps}, where the record of your program ends.*",
                "*{steps}번째 이동까지는 차이가 없고, 내 코드의 기록은 여기서 끝납니다.*"
            ),
            false => Phrase::new(
                "*Your program goes the way of the rules here.*",
                "*여기서는 내 코드의 경로가 규칙과 같습니다.*",
            ),
        };
        if let Some(printed) = self.printed.filter(|&printed| i64::from(printed) != right && astray == 0) {
            return phrase!(
                "{agreed} But it prints {printed}, not {right}: the fault is in what this does not show.",
                "{agreed} 하지만 출력 {printed}, 정답 {right}이므로 여기에 보이지 않는 부분이 틀렸습니다.",
                agreed
            );
        }
        match (astray, untried) {
            (0, 0) => agreed,
            (0, _) => phrase!(
                "{agreed} Launches that it does not show: {untried}.",
                "{agreed} 기록에 없는 발사가 {untried}개 있습니다.",
                agreed
            ),
            _ => phrase!(
                "{agreed} Other launches on which it does not: {astray}.",
                "{agreed} 경로가 다른 발사가 {astray}개 있습니다.",
                agreed
            ),
        }
    }
}
