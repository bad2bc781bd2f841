//! The sentences about a recording. Asterisks mark bold text, and backticks mark code, except in a printed board's label.

use gridstep_core::phrase::counted;
use gridstep_core::{Phrase, phrase};

use super::{Change, End, NO_CELL, Recording, Replay, StepKind, Stride, TextId};

/// Why a run cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingError {
    /// The copy with the recorder's calls does not compile.
    NotBuilt,
    /// It does not do what the program does.
    Differs,
    NoArray,
    /// A text holds no printed board.
    NoBoard,
}

impl RecordingError {
    pub fn sentence(self) -> Phrase {
        let (en, ko) = match self {
            Self::NotBuilt => (
                "gridstep could not add its recorder to this program. That is a limit of gridstep, and no fault of yours. You can print the board in your program and paste the output instead.",
                "이 코드에는 기록 장치를 넣지 못했습니다. 코드의 잘못이 아니라 gridstep의 한계입니다. 대신 코드에서 보드를 출력하고 그 출력을 붙여넣어 보세요.",
            ),
            Self::Differs => (
                "Nothing is shown, because the program behaved differently while it was being recorded. That can happen if it uses random numbers, the clock, or memory that it has not set.",
                "기록하면서 실행한 결과가 원래 결과와 달라서 보여 드리지 않습니다. 난수나 시각, 초기화하지 않은 메모리를 쓰는 코드에서 생길 수 있는 일입니다.",
            ),
            Self::NoArray => (
                "No two-dimensional array of numbers, booleans or characters was seen in this run.",
                "이번 실행에서는 숫자, 불리언, 문자로 된 2차원 배열을 찾지 못했습니다.",
            ),
            Self::NoBoard => (
                "No board was found in this text. A board is two or more rows of the same length, such as “0 1 0” or “[0, 1, 0]”.",
                "이 글에서 보드를 찾지 못했습니다. “0 1 0”이나 “[0, 1, 0]”처럼 길이가 같은 행이 두 줄 이상 이어져야 합니다.",
            ),
        };
        Phrase::new(en, ko)
    }
}

/// Puts a user's text between backticks. It cannot end them early.
pub fn code(text: &str) -> String {
    format!("`{}`", text.replace('`', "'"))
}

impl Recording {
    /// Returns a value as it would be written in a program.
    pub fn literal(&self, value: TextId) -> String {
        let text = &self.texts[value as usize];
        if text.starts_with('\'') { format!("{text}'") } else { text.clone() }
    }

    /// Says where the recording stops short of the whole run, if it does.
    pub fn cautions(&self) -> Vec<Phrase> {
        let changes = self.changes.items.iter().filter(|change| change.before != NO_CELL).count();
        let line = self.steps.last().map_or(0, |step| step.line);
        let details = self.details_end.map(|step| {
            let line = self.steps[step as usize].line;
            phrase!(
                "This run is long. After its first {step} steps, at line {line}, only its changes were recorded, and not every line and read.",
                "실행이 길어서 처음 {step}번의 실행({line}번째 줄) 뒤로는 값이 바뀐 것만 기록했습니다."
            )
        });
        let end = match self.end {
            End::Cut => Some(phrase!(
                "The recording was cut after {changes} changes, at line {line}. The program went on, so the last frame is not its end.",
                "값이 {changes}번 바뀐 뒤 {line}번째 줄에서 기록을 멈췄습니다. 코드는 그 뒤에도 실행되었으므로 마지막 화면이 끝은 아닙니다."
            )),
            End::Endless => Some(phrase!(
                "The program did not end within its time limit. The recording was cut after {changes} changes, at line {line}.",
                "코드가 제한 시간 안에 끝나지 않았습니다. 값이 {changes}번 바뀐 뒤 {line}번째 줄에서 기록을 멈췄습니다."
            )),
            End::Finished | End::Crashed => None,
        };
        end.into_iter().chain(details).collect()
    }

    /// Says which lines gave a cell its latest values.
    pub fn describe_history(&self, cell: u32) -> Option<Phrase> {
        let element = code(&self.array_of(cell).element(cell));
        let mut latest_first =
            self.history(cell).rev().map(|(step, change)| (self.line_of(step, &change), change));
        let (line, change) = latest_first.next()?;
        let [before, after] = [change.before, change.after].map(|value| code(&self.literal(value)));
        if change.line == 0 {
            return Some(phrase!(
                "No line has changed {element} since line {line} made it.",
                "{line}번째 줄에서 만든 뒤로 {element}의 값을 바꾼 줄은 없습니다."
            ));
        }
        let last = phrase!(
            "Line {line} set {element} to {after}.",
            "{element}의 값 {after}: {line}번째 줄에서 넣었습니다."
        );
        let earlier = latest_first.next().filter(|(_, earlier)| earlier.line > 0).map(|(line, _)| {
            phrase!(
                "Before that, line {line} had set it to {before}.",
                "그 전의 값 {before}: {line}번째 줄에서 넣었습니다."
            )
        });
        Some(last.followed_by(earlier))
    }

    /// Says what a change does, in a step of this line.
    fn describe_change(&self, line: u32, change: &Change) -> Phrase {
        let element = code(&self.array_of(change.cell).element(change.cell));
        let [before, after] = [change.before, change.after].map(|value| code(&self.literal(value)));
        match (change.before, change.after) {
            (_, NO_CELL) => {
                phrase!("*Line {line}* removes {element}.", "*{line}번째 줄*에서 {element} 칸이 없어집니다.")
            }
            (NO_CELL, _) => phrase!(
                "*Line {line}* adds {element}, with the value {after}.",
                "*{line}번째 줄*에서 {element} 칸이 생깁니다. 값: {after}"
            ),
            _ => phrase!(
                "*Line {line}* changes {element} from {before} to {after}.",
                "*{line}번째 줄*에서 {element}의 값이 바뀝니다: {before} → {after}"
            ),
        }
    }
}

impl Replay {
    /// `changed` counts the cells that differ from the frame before, and `values` are those of the frame.
    pub(super) fn sentence(&self, frame: usize, changed: usize, values: &[TextId]) -> Phrase {
        let (recording, step) = (&self.recording, self.steps_of(frame).end - 1);
        if let Some(label) = recording.labels.get(step) {
            let (place, label) = (step + 1, label);
            return if label.is_empty() {
                phrase!("Board {place}", "{place}번째 보드")
            } else {
                phrase!("{label}", "{label}")
            };
        }
        let (line, name) = (recording.steps[step].line, code(&self.array().name));
        let is_last = step + 1 == recording.steps.len();
        let is_chosen_line = self.stride() == Stride::Line { line } && recording.is_start_of(step, line);
        let own = match is_chosen_line {
            true => {
                let count = self.frames()[..=frame.min(self.frames().len() - 1)]
                    .iter()
                    .filter(|&&each| recording.is_start_of(each as usize, line))
                    .count();
                match recording.steps[step].kind {
                    StepKind::Round => phrase!(
                        "*Round {count}* of the loop at line {line} starts.",
                        "{line}번째 줄의 *{count}번째 반복*이 시작됩니다."
                    ),
                    _ => phrase!(
                        "This is *run {count}* of line {line}.",
                        "{line}번째 줄이 *{count}번째로* 실행되었습니다."
                    ),
                }
            }
            false if is_last && !recording.changes_array(step, self.array()) => Phrase::default(),
            false => self.describe_step(step, values),
        };
        let cells = counted(changed as u32, "cell");
        let since = match changed {
            _ if frame == 0
                || !matches!(self.stride(), Stride::Line { .. })
                || !(is_chosen_line || is_last) =>
            {
                Phrase::default()
            }
            0 => phrase!("{name} is the same as in the frame before.", "{name} 배열은 앞 화면과 같습니다."),
            _ => phrase!("{cells} of {name} changed.", "{name} 배열에서 {changed}칸이 바뀌었습니다."),
        };
        let end = match recording.end {
            _ if !is_last => Phrase::default(),
            End::Finished => Phrase::new("*The program has ended.*", "*실행이 끝났습니다.*"),
            End::Crashed => phrase!(
                "*The program crashes.* The last line that ran is {line}.",
                "*런타임 에러가 납니다.* 마지막으로 실행한 줄은 {line}번째 줄입니다."
            ),
            End::Endless | End::Cut => phrase!(
                "*The recording was cut here,* at line {line}.",
                "{line}번째 줄에서 *기록이 끊겼습니다.*"
            ),
        };
        own.followed_by([since, end])
    }

    fn describe_step(&self, step: usize, values: &[TextId]) -> Phrase {
        let (recording, line) = (&self.recording, self.recording.steps[step].line);
        // What a step does to the shown array comes before what it does to any other.
        let (all, shown) = (recording.changes.of_step(step), self.array().cells());
        let first = all.iter().find(|change| shown.contains(&change.cell)).or(all.first());
        if let Some(array) = first.map(|change| recording.array_of(change.cell)) {
            let own: Vec<_> = all.iter().filter(|change| array.cells().contains(&change.cell)).collect();
            let (name, count, cells) = (code(&array.name), own.len(), counted(own.len() as u32, "cell"));
            return match own[..] {
                _ if line == 0 => phrase!(
                    "{name} differs in {cells} from here on. No line was seen to write them.",
                    "여기부터 {name} 배열의 {count}칸이 다릅니다. 어느 줄에서 바뀌었는지는 기록되지 않았습니다."
                ),
                [change] => recording.describe_change(line, change),
                _ if own.iter().all(|change| change.before == NO_CELL) => {
                    phrase!(
                        "*Line {line}* gives {name} {count} new cells.",
                        "*{line}번째 줄*에서 {name} 배열에 {count}칸이 생깁니다."
                    )
                }
                _ => phrase!(
                    "*Line {line}* changes {cells} of {name}.",
                    "*{line}번째 줄*에서 {name} 배열의 {count}칸이 바뀝니다."
                ),
            };
        }
        let reads = recording.reads.of_step(step);
        let read = reads.iter().rfind(|cell| shown.contains(cell)).or(reads.last());
        match read.filter(|&&cell| values[cell as usize] != NO_CELL) {
            Some(&cell) => {
                let (element, value) = (
                    code(&recording.array_of(cell).element(cell)),
                    code(&recording.literal(values[cell as usize])),
                );
                phrase!(
                    "*Line {line}* reads {element}, which is {value}.",
                    "*{line}번째 줄*에서 {element}의 값을 읽습니다: {value}"
                )
            }
            None if recording.steps[step].kind == StepKind::Round => {
                phrase!(
                    "A round of the loop at *line {line}* starts.",
                    "*{line}번째 줄*의 반복이 시작됩니다."
                )
            }
            None => phrase!("*Line {line}* runs.", "*{line}번째 줄*을 실행합니다."),
        }
    }
}
