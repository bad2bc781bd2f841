//! Compares a program's output with the right answers, and says what kind of fault it has.

use gridstep_core::Phrase;
use gridstep_core::traits::CaseOutcome;
use gridstep_games::GameId;
use gridstep_games::text::write_answer;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};

/// A driver keeps at most this many bytes of output. No right output comes near it.
pub const MAX_OUTPUT: usize = 8 << 20;
/// It keeps this many bytes of standard error, where a recorded copy writes its events.
pub const MAX_ERRORS: usize = 64 << 20;
/// The bytes of memory that a program may use. The judges allow far less, so this only protects the computer.
pub const MAX_MEMORY: u64 = 1 << 30;

/// The result of running a program on one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunResult {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub milliseconds: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Finished,
    Crashed,
    TimedOut,
    /// The program was stopped because it printed [`MAX_OUTPUT`] bytes.
    Flooded,
    /// The browser's stack overflowed. It is far smaller than a judge's, so the program may still be right.
    TooDeep,
}

impl Ending {
    /// Parses the name that the Python and Java runners report, such as `timed-out`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
    }
}

/// The names that Python and Java give a stack overflow in their error messages.
pub const STACK_OVERFLOWS: &[&str] = &["RecursionError", "StackOverflowError"];

const OUT_OF_MEMORY: &str = "(stopped at 1 GB of memory)\n";

/// Whether the error messages of a crash say that memory ran out, either in our words or in the language's own.
pub fn is_out_of_memory(errors: &str) -> bool {
    [OUT_OF_MEMORY, "MemoryError", "bad_alloc"].iter().any(|sign| errors.contains(sign))
}

impl RunResult {
    /// The result of a run that was stopped for using more than [`MAX_MEMORY`].
    pub fn out_of_memory(output: String, milliseconds: u32) -> Self {
        Self { ending: Ending::Crashed, output, errors: OUT_OF_MEMORY.into(), milliseconds }
    }

    pub fn overflows_stack(&self) -> bool {
        self.ending == Ending::TooDeep || STACK_OVERFLOWS.iter().any(|sign| self.errors.contains(sign))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    WrongNumber {
        case: u32,
    },
    NoAnswer,
    Timeout,
    Crash,
    TooMuchOutput,
    /// The right answers were printed, but with other lines too.
    DebugPrints,
    /// The numbers are right, but they are not in the format that the judge expects.
    WrongFormat,
}

impl Fault {
    /// Orders faults by how much a student learns from them. The fault with the lowest rank is reported.
    pub fn rank(self) -> u8 {
        match self {
            Self::WrongNumber { .. } => 0,
            Self::NoAnswer => 1,
            Self::Crash => 2,
            Self::Timeout | Self::TooMuchOutput => 3,
            Self::DebugPrints | Self::WrongFormat => 4,
        }
    }

    /// Whether two faults are of the same kind, so that one may stand in for the other while an input is made smaller.
    pub fn is_like(self, other: Self) -> bool {
        self.rank() == other.rank()
    }

    pub fn headline(self) -> Phrase {
        let (en, ko) = match self {
            Self::WrongNumber { .. } => ("Wrong answer.", "틀렸습니다"),
            Self::NoAnswer => (
                "Wrong answer: the program ended without printing all its answers.",
                "틀렸습니다: 출력되지 않은 답이 있습니다",
            ),
            Self::Timeout => (
                "Timeout: the program is in an endless loop, too slow, or waiting for more input.",
                "시간 초과: 무한 루프이거나 너무 느립니다",
            ),
            Self::Crash => ("Crash: the program ended with an error.", "런타임 에러"),
            Self::TooMuchOutput => (
                "Too much output: the program may be printing in an endless loop.",
                "출력 초과: 무한 루프 안에서 출력하고 있나요?",
            ),
            Self::DebugPrints => (
                "Extra output: the numbers are right so far, but you must remove your debug prints.",
                "불필요한 출력: 지금까지 답은 맞지만 디버그 출력을 지워야 합니다",
            ),
            Self::WrongFormat => (
                "Wrong output format: the numbers are right so far, but they are not in the format that the judge expects.",
                "출력 형식 오류: 지금까지 숫자는 맞지만 문제의 출력 형식과 다릅니다",
            ),
        };
        Phrase::new(en, ko)
    }

    /// The index of the case at fault, or 0 if that is not known.
    pub fn case(self) -> usize {
        if let Self::WrongNumber { case } = self { case as usize } else { 0 }
    }
}

/// Returns the fault, which is `None` if the output is right, and the outcome of each case as far as the output shows
/// it. `right` holds all the numbers of the right output.
pub fn judge(game: GameId, right: &[i64], result: &RunResult) -> (Option<Fault>, Vec<CaseOutcome>) {
    let numbers = match result.ending {
        Ending::Crashed | Ending::TooDeep => return (Some(Fault::Crash), Vec::new()),
        Ending::TimedOut => return (Some(Fault::Timeout), vec![CaseOutcome::NeverEnds]),
        Ending::Flooded => return (Some(Fault::TooMuchOutput), Vec::new()),
        Ending::Finished if game.cases().is_none() && right.len() > 1 => {
            return judge_lines(right, &result.output);
        }
        Ending::Finished => numbers_in(game, &result.output, right),
    };
    let outcomes: Vec<CaseOutcome> =
        (0..right.len()).map(|index| outcome_of(game, numbers.get(index))).collect();
    let wanted: Vec<String> =
        right.iter().enumerate().map(|(index, &answer)| write_answer(game, index, &[answer])).collect();
    let printed: Vec<&str> = lines(&result.output).collect();
    let fault = if let Some(case) = numbers.iter().zip(right).position(|(&number, &right)| number != right) {
        Some(Fault::WrongNumber { case: case as u32 })
    } else if numbers.len() < right.len() {
        Some(Fault::NoAnswer)
    } else if printed.len() > wanted.len() {
        Some(Fault::DebugPrints)
    } else {
        let is_same =
            |(printed, wanted): (&&str, &String)| printed.split_whitespace().eq(wanted.split_whitespace());
        (!printed.iter().zip(&wanted).all(is_same)).then_some(Fault::WrongFormat)
    };
    (fault, outcomes)
}

/// Judges an output of several lines, which is that of one case. As at a judge, spaces at the ends of lines and blank
/// lines do not matter, but the order of the numbers and the line breaks between them do.
fn judge_lines(right: &[i64], output: &str) -> (Option<Fault>, Vec<CaseOutcome>) {
    let numbers_of =
        |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>();
    let number_lines: Vec<Vec<i64>> = lines(output).filter_map(numbers_of).collect();
    let numbers = number_lines.concat();
    let fault = if numbers.is_empty() {
        Some(Fault::NoAnswer)
    } else if numbers != right {
        Some(Fault::WrongNumber { case: 0 })
    } else if lines(output).count() > number_lines.len() {
        Some(Fault::DebugPrints)
    } else {
        (number_lines.len() != right.len()).then_some(Fault::WrongFormat)
    };
    (fault, vec![CaseOutcome::of(numbers)])
}

/// Where no answer is negative, programs print a negative number to say that they found nothing.
fn outcome_of(game: GameId, number: Option<&i64>) -> CaseOutcome {
    let answer = number.filter(|&&number| number >= 0 || game.has_negative_answers());
    answer.map_or(CaseOutcome::NoAnswer, |&answer| CaseOutcome::Answer(answer))
}

fn lines(output: &str) -> impl DoubleEndedIterator<Item = &str> {
    output.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).filter(|line| !line.is_empty())
}

fn integers(line: &str) -> impl DoubleEndedIterator<Item = i64> {
    let words = line.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    words.filter_map(|word| word.trim_end_matches(".0").trim_matches('.').parse().ok())
}

/// Picks out the numbers that a program meant as its answers from whatever else it printed. It prefers lines of the
/// form `#1 7`, then lines that hold only a number, and then the last number of each line.
pub fn numbers_in(game: GameId, output: &str, right: &[i64]) -> Vec<i64> {
    let mut numbered = Vec::new();
    for line in lines(output).filter(|line| game.cases().is_some() && line.starts_with('#')) {
        if let [case, answer] = integers(line).collect::<Vec<_>>()[..]
            && case == numbered.len() as i64 + 1
        {
            numbered.push(answer);
        }
    }
    // If the cases are numbered wrongly, read the answers in another way. That is a format fault, not a missing answer.
    if numbered.len() < lines(output).filter(|line| line.starts_with('#')).count().min(right.len()) {
        numbered.clear();
    }
    let bare: Vec<i64> = lines(output).filter_map(|line| line.parse().ok()).collect();
    let last: Vec<i64> = lines(output).filter_map(|line| integers(line).next_back()).collect();
    // The right answer may be followed by another number, such as a timing. But if that number is one greater, the
    // program is printing its step counter, and the last number is its answer.
    if let ([first, _], [answer]) = (&bare[..], right)
        && *first == *answer
        && bare[1] != first + 1
    {
        return vec![*first];
    }
    // If there are more lines than answers, numbers inside text count as answers only if they are the right ones.
    let is_right = last.iter().rev().zip(right.iter().rev()).all(|(&number, &right)| number == right);
    let last = if last.len() <= right.len() || is_right { last } else { Vec::new() };
    let mut numbers = [numbered, bare].into_iter().find(|numbers| !numbers.is_empty()).unwrap_or(last);
    numbers.split_off(numbers.len().saturating_sub(right.len()))
}
