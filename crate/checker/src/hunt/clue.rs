//! Hints for failures that no catalogued mistake describes, such as deep recursion or an array that is too small. A
//! clue is given only when its symptoms show in the error messages, the failing inputs or the answers.

use gridstep_core::traits::{CaseOutcome, CommonMistakes};
use gridstep_core::{Phrase, phrase};
use gridstep_games::{Case, ListedGame, with_case, with_game};

use super::judge::Fault;
use super::record::{Failure, RunRecord, is_small};
use crate::diagnosis::evidence::Observation;

/// State carried between cases is suspected only if the failure shrank to this many cases, since it takes just two.
const MAX_CASES_FOR_CARRIED_STATE: usize = 3;
/// A pattern in the answers is reported only with this many answers, because fewer could follow it by chance.
const MIN_ANSWERS_FOR_PATTERN: usize = 5;

/// Returns the clue for a failure, if one applies. `has_cause` says that the diagnosis has already named a mistake, in
/// which case the inputs and the answers are not searched for patterns.
pub fn clue(record: &RunRecord, failure: &Failure, has_cause: bool) -> Option<Phrase> {
    if let Some(other) = record.other_game_solved {
        return Some(other_game(record.game.title(), other.title()));
    }
    let from_errors = (failure.fault == Fault::Crash).then(|| in_errors(failure)).flatten();
    if from_errors.is_some() || has_cause {
        return from_errors;
    }
    let failed = record.failed.iter().filter(|(_, fault)| fault.is_like(failure.fault));
    let inputs: Vec<&[Case]> = failed.map(|(cases, _)| &cases[..]).collect();
    in_inputs(record, failure, &inputs).or_else(|| in_answers(record.observations()))
}

pub fn other_game(checked: Phrase, written: Phrase) -> Phrase {
    phrase!(
        "This seems to be a program for {written}, but it was checked as {checked}.",
        "{written} 코드로 보이는데 {checked} 문제로 검사했습니다.",
        written,
        checked
    )
}

/// Looks for a clue in the error messages of a crash.
fn in_errors(Failure { cases, errors, .. }: &Failure) -> Option<Phrase> {
    let says = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
    let (en, ko) = if says(&["FileNotFound", "NoSuchFile"]) {
        (
            "Your program opens a file, so it fails on every input. Read from standard input instead, because that is where the judge gives the input.",
            "파일을 열다가 실패합니다. 채점 서버는 입력을 표준 입력으로 줍니다.",
        )
    } else if says(&["ModuleNotFoundError"]) {
        (
            "Your program imports a module that was not found. The judge has only Python’s standard library.",
            "없는 모듈을 import하고 있습니다. 채점 서버에는 Python 표준 라이브러리만 있습니다.",
        )
    } else if says(&["base 10: ''", "base 10: '\\n'", "input string: \"\""]) && has_trailing_space(cases) {
        (
            "Your program tries to turn an empty string into a number. The judge’s rows end with a space, so split each line in a way that ignores extra spaces.",
            "빈 문자열을 숫자로 바꾸려 합니다. 채점 입력은 줄 끝에 공백이 있으니 연속된 공백을 하나로 보고 나누세요.",
        )
    } else if super::judge::is_out_of_memory(errors) {
        (
            "Your program runs out of memory. Does a list or a queue grow in a loop that never ends, or is an array far too large?",
            "메모리가 부족합니다. 끝나지 않는 반복문에서 리스트나 큐가 계속 커지거나, 배열이 지나치게 크지 않나요?",
        )
    } else if says(super::judge::STACK_OVERFLOWS) && !is_small(cases) {
        (
            "The recursion is too deep: one game can take tens of thousands of steps. Use a loop.",
            "재귀가 너무 깊습니다. 한 게임에서 수만 번 이동할 수도 있으니 반복문으로 바꾸세요.",
        )
    } else {
        return None;
    };
    Some(Phrase::new(en, ko))
}

fn has_trailing_space(cases: &[Case]) -> bool {
    gridstep_games::text::write_like_judge(cases).contains(" \n")
}

/// Looks for a clue in what `inputs` have in common. They are all the inputs that failed in the same way as `failure`.
fn in_inputs(record: &RunRecord, failure: &Failure, inputs: &[&[Case]]) -> Option<Phrase> {
    let most = record.game.sizes().max as u16;
    let has_board = |input: &[Case], least: u16| input.iter().any(|case| case.size() >= least);
    let is_index_error =
        ["IndexError", "IndexOutOfBounds", "NoSuchElement", "NullPointer", "out of bounds", "SIGSEGV"]
            .iter()
            .any(|sign| failure.errors.contains(sign));
    let (en, ko) = if record.passed == 0 && !is_index_error {
        return None;
    } else if failure.fault == Fault::NoAnswer
        && failure.got.matches('#').count() == 1
        && inputs.iter().all(|input| input.len() > 1)
    {
        (
            "Your program answers only the first case. The input starts with T, the number of cases.",
            "첫 케이스의 답만 출력합니다. 입력의 첫 줄은 케이스 수 T입니다.",
        )
    } else if inputs.len() > 1
        && inputs.iter().all(|input| input.len() > 1)
        && failure.cases.len() <= MAX_CASES_FOR_CARRIED_STATE
    {
        (
            "Your program fails only when the input has several cases. A variable may still hold a value from the previous case.",
            "케이스가 둘 이상일 때만 틀립니다. 케이스마다 변수를 초기화하는지 확인하세요.",
        )
    } else if failure.fault == Fault::Timeout && !inputs.iter().any(|input| is_small(input)) {
        (
            "Only large boards run out of time, so the program may be too slow rather than stuck.",
            "큰 보드에서만 시간이 초과됩니다. 무한 루프가 아니라 너무 느린 것일 수 있습니다.",
        )
    } else if failure.fault == Fault::Crash && inputs.iter().all(|input| has_board(input, most - 1)) {
        return Some(phrase!(
            "Your program fails only on the largest boards. N can be as large as {most}. Are your arrays large enough, including the walls?",
            "가장 큰 보드에서만 실패합니다. N은 {most}까지입니다. 벽까지 포함해 배열 크기가 충분한가요?"
        ));
    } else if !is_index_error && inputs.len() > 1 && inputs.iter().copied().flatten().all(is_long_game) {
        (
            "Your program fails only in long games. Is its queue large enough for the whole path? Does its loop stop after a fixed time?",
            "오래 이어지는 게임에서만 틀립니다. 큐로 쓰는 배열의 크기가 충분한지, 시간에 상한을 두지 않았는지 확인하세요.",
        )
    } else if is_index_error {
        let cases = inputs.iter().copied().flatten();
        return with_game!(record.game, G => G::index_clue(&cases.filter_map(G::in_case).collect::<Vec<_>>()));
    } else {
        return None;
    };
    Some(Phrase::new(en, ko))
}

fn is_long_game(case: &Case) -> bool {
    with_case!(case, typed => typed.is_long_game())
}

/// Looks for a clue in the program's answers: they are always off by one, or always the same.
fn in_answers(observations: &[Observation]) -> Option<Phrase> {
    let both = |(case, seen): (&Case, &CaseOutcome)| match (case.answer(), seen) {
        (Ok(right), &CaseOutcome::Answer(theirs)) => Some((right, theirs)),
        _ => None,
    };
    let pairs: Vec<_> =
        observations.iter().flat_map(|each| each.cases.iter().zip(&each.seen)).filter_map(both).collect();
    let &(first_right, first) = pairs.first().filter(|_| pairs.len() >= MIN_ANSWERS_FOR_PATTERN)?;
    let (en, ko) = if pairs.iter().all(|(right, theirs)| theirs - right == -1) {
        (
            "Every answer is 1 too small. Do you count the last move?",
            "답이 항상 1 작습니다. 마지막 이동도 세었나요?",
        )
    } else if pairs.iter().all(|(right, theirs)| theirs - right == 1) {
        (
            "Every answer is 1 too large. What value does your counter start with?",
            "답이 항상 1 큽니다. 초깃값을 확인해 보세요.",
        )
    } else if pairs.iter().all(|pair| pair.1 == first) && pairs.iter().any(|pair| pair.0 != first_right) {
        (
            "The answer is the same for every input. Does your program use a sample written in its code instead of the input?",
            "어떤 입력에도 답이 같습니다. 입력 대신 코드에 적어 둔 예제를 쓰고 있지 않나요?",
        )
    } else {
        return None;
    };
    Some(Phrase::new(en, ko))
}
