//! The report of a check, with its text in English and Korean.

use gridstep_core::phrase::counted;
use gridstep_core::traits::Paths;
use gridstep_core::{Phrase, phrase};
use gridstep_games::{Case, GameId, generate};
use serde::Serialize;

use super::{Code, Program, game_of};
use crate::compare::{self, ComparedRun};
use crate::follow::{self, DepartureKind, FollowError, FollowedRun, Subject};
use crate::hunt::clue::other_game;
use crate::hunt::judge::{Ending, Fault, RunResult, judge};
use crate::hunt::record::{RunRecord, excerpt};
use crate::hunt::{Finding, Trial};
use crate::recording::RecordingError;

/// A program that passes gets a warning if it is this many times slower than our listing. A lower factor would also
/// warn about ordinary differences in style.
const SLOW_FACTOR: u32 = 3;
/// The program must also take more than this many milliseconds, because shorter times are mostly noise.
const MIN_SLOW_MILLISECONDS: u32 = 200;
/// The timed case gets this many times the usual limit, so that a slow program can still be timed.
const TIMED_LIMIT_FACTOR: u32 = 2;

/// A recorded copy gets this many times the usual limit. It stops itself when its recording is full.
const RECORDED_LIMIT_FACTOR: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CheckVerdict {
    Pass,
    Wrong,
    Timeout,
    Crash,
    CompileError,
}

impl From<Fault> for CheckVerdict {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Timeout => Self::Timeout,
            Fault::Crash => Self::Crash,
            _ => Self::Wrong,
        }
    }
}

/// The milliseconds that a program and the listing took for [`timed_trial`].
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The student's time, or `None` if the program ran out of time.
    pub yours: Option<u32>,
    pub ours: u32,
}

/// The trial on which a passing program is timed: one case of the largest size. Being slow on it is not a failure.
pub fn timed_trial(game: GameId) -> Trial {
    Trial::new(vec![generate::largest(game)], TIMED_LIMIT_FACTOR * super::TIME_LIMIT)
}

/// The small inputs on which a program is recorded, to learn how it stores the board.
pub fn calibration_inputs(game: GameId) -> Vec<Vec<Case>> {
    if game.paths() == Paths::None {
        compare::calibration_inputs(game)
    } else {
        follow::calibration_inputs(game)
    }
}

/// What the recorded copy is run on: the calibration inputs, and last this input.
pub fn recorded_trials(game: GameId, input: &[Case]) -> Vec<Trial> {
    let inputs = calibration_inputs(game).into_iter().chain([input.to_vec()]);
    inputs.map(|cases| Trial::new(cases, RECORDED_LIMIT_FACTOR * super::TIME_LIMIT)).collect()
}

impl Timing {
    /// Returns `None` if the listing failed, or if the program failed in any way other than a timeout.
    pub fn of(trial: &Trial, yours: &RunResult, ours: &RunResult) -> Option<Self> {
        let case = trial.cases.first()?;
        let time = |result: &RunResult| {
            judge(case.game(), &case.output().ok()?, result).0.is_none().then_some(result.milliseconds)
        };
        let yours = if yours.ending == Ending::TimedOut { None } else { Some(time(yours)?) };
        Some(Self { yours, ours: time(ours)? })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Caution {
    pub text: Phrase,
    /// The source line that the caution is about, counted from 1.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CheckReport {
    pub verdict: CheckVerdict,
    pub headline: Phrase,
    pub cases: u32,
    pub finding: Option<Finding>,
    /// The program's own path on the failing input.
    pub followed: Option<FollowedRun>,
    /// In a game without paths, its arrays on that input.
    pub compared: Option<ComparedRun>,
    /// Why neither could be recorded.
    pub not_followed: Option<Phrase>,
    /// The compiler's messages or the traceback.
    pub messages: String,
    /// The source line that those messages blame.
    pub line: Option<u32>,
    /// What to fix before submitting, whatever the verdict is.
    pub cautions: Vec<Caution>,
    /// For a pass, sentences that say what was and was not tested.
    pub scope: Vec<Phrase>,
}

impl CheckReport {
    /// Makes the report for a program whose source is not available.
    pub fn new(record: &RunRecord, finding: Option<Finding>) -> Self {
        let cases = record.cases_tried;
        let counted = counted(cases, "case");
        let passed = phrase!("Your program passed all {counted}.", "케이스 {cases}개를 모두 통과했습니다");
        Self {
            verdict: finding.as_ref().map_or(CheckVerdict::Pass, |finding| finding.fault.into()),
            headline: finding.as_ref().map_or(passed, |finding| finding.headline.clone()),
            cases,
            messages: finding.as_ref().map(|finding| finding.errors.clone()).unwrap_or_default(),
            followed: None,
            compared: None,
            not_followed: None,
            line: None,
            cautions: Vec::new(),
            scope: if finding.is_some() { Vec::new() } else { scope(record) },
            finding,
        }
    }

    /// Makes the report, and adds what the source and the timing show.
    pub fn of(
        program: &Program,
        record: &RunRecord,
        finding: Option<Finding>,
        timing: Option<Timing>,
    ) -> Self {
        let mut report = Self::new(record, finding);
        (report.messages, report.line) = program.code().explain(&report.messages);
        report.cautions.extend(local_file_caution(program));
        let written_for = game_of(&program.name, &program.source, Some(program.language));
        if let Some(finding) = &mut report.finding {
            finding.errors.clone_from(&report.messages);
            if let Some(other) =
                written_for.filter(|&other| other != program.game && record.largest.area() == 0)
            {
                finding.clue = Some(other_game(program.game.title(), other.title()));
            }
        } else if let Some(timing) = timing {
            report.add_timing(program, timing);
        }
        report
    }

    /// `compile_errors` has the compiler's messages for each build that was tried.
    pub fn not_compiled(code: &Code, compile_errors: &[String]) -> Self {
        let (messages, line) = code.explain(super::c::retry::most_informative(compile_errors));
        Self {
            verdict: CheckVerdict::CompileError,
            headline: Phrase::new("Compile error.", "컴파일 에러"),
            cases: 0,
            finding: None,
            followed: None,
            compared: None,
            not_followed: None,
            messages: excerpt(&messages),
            line,
            cautions: Vec::new(),
            scope: Vec::new(),
        }
    }

    /// Adds a caution for any compiler warning that matters at the judge.
    pub fn with_warnings(mut self, program: &Program, warnings: &str) -> Self {
        self.cautions.extend(program.code().missing_return(warnings).map(|line| Caution {
            text: phrase!(
                "The function that ends on line {line} does not return a value, so it may crash on the judge. Make it void, or return a value.",
                "{line}번째 줄에서 끝나는 함수가 값을 반환하지 않아 채점 서버에서 런타임 에러가 날 수 있습니다. void로 바꾸거나 값을 반환하세요."
            ),
            line: Some(line),
        }));
        self
    }

    /// Returns the trials for [`Program::recorded`]. There are none after a pass, or if only the output format is wrong.
    pub fn trials_to_record(&self) -> Vec<Trial> {
        self.finding_to_record()
            .map(|Finding { view, .. }| recorded_trials(view.game, &view.cases))
            .unwrap_or_default()
    }

    fn finding_to_record(&self) -> Option<&Finding> {
        self.finding.as_ref().filter(|each| !matches!(each.fault, Fault::DebugPrints | Fault::WrongFormat))
    }

    /// Adds what the recordings show. `runs` are the results of [`Self::trials_to_record`], or empty if the recorded
    /// copy did not compile.
    pub fn add_recordings(&mut self, program: &Program, runs: &[RunResult]) {
        let is_wanted = self.finding_to_record().is_some();
        let Some(finding) = self.finding.as_mut().filter(|_| is_wanted) else { return };
        let (source_map, plain) = (program.recorded().source_map(), finding.run_result());
        if program.game.paths() == Paths::None {
            let compared = compare::compare(&finding.view.cases[0], &source_map, runs, &plain);
            self.not_followed = compared.as_ref().err().copied().map(RecordingError::sentence);
            self.compared = compared.ok();
            return;
        }
        let subject = Subject { input: &finding.view.cases, case: None, launch: None, crash_line: self.line };
        match follow::follow(subject, &source_map, runs, &plain) {
            Ok(followed) => {
                if followed.trail.departure.is_some_and(|departure| departure.kind == DepartureKind::Counts) {
                    finding.doubt_skipped_launch();
                }
                followed.show_in(&mut finding.view);
                self.followed = Some(followed);
            }
            Err(not_followed) => {
                if let FollowError::CrashesBefore { case } = not_followed {
                    finding.show_case_alone(case);
                }
                self.not_followed = Some(not_followed.sentence());
            }
        }
    }

    /// Says where the program first differs from the rules, as far as its recordings show that.
    pub fn explanation(&self) -> Option<&Phrase> {
        self.followed
            .as_ref()
            .map(|each| &each.sentence)
            .or(self.compared.as_ref().and_then(|each| each.sentence.as_ref()))
    }

    /// Returns the source line at which the program first breaks the rules. Returns `None` if its path is right and only
    /// its answer is wrong, since no line is then to blame.
    pub fn departure_line(&self) -> Option<u32> {
        let departure = self.followed.as_ref().and_then(|each| each.trail.departure);
        let of_path = departure.filter(|each| each.kind != DepartureKind::Counts).map(|each| each.line);
        let of_value = self.compared.as_ref().and_then(|each| Some(each.difference.as_ref()?.line));
        of_path.or(of_value).filter(|&line| line > 0)
    }

    pub fn is_pass(&self) -> bool {
        self.verdict == CheckVerdict::Pass
    }

    fn add_timing(&mut self, program: &Program, Timing { yours, ours }: Timing) {
        let (trial, language) = (timed_trial(program.game), program.listing().language.title());
        let shown = |milliseconds: u32| phrase!("{milliseconds} ms", "{milliseconds} ms");
        let (size, limit) = (trial.cases[0].dimensions(), trial.milliseconds);
        let theirs = yours.map_or(phrase!("over {limit} ms", "{limit} ms 이상"), |time| shown(time.max(1)));
        let listing = shown(ours.max(1));
        self.scope.push(phrase!(
            "On one {size} case, your program takes {theirs} and our {language} solution takes {listing}.",
            "{size} 케이스 하나에 내 코드는 {theirs}, {language} 예시 코드는 {listing} 걸렸습니다.",
            theirs,
            listing
        ));
        if yours.is_none_or(|yours| yours > (SLOW_FACTOR * ours).max(MIN_SLOW_MILLISECONDS)) {
            let text = Phrase::new(
                "Your program is much slower than our solution. If the judge accepts most cases but not all, you may be over its time limit.",
                "예시 코드보다 훨씬 느립니다. 채점에서 일부 케이스만 틀린다면 시간 초과일 수 있습니다.",
            );
            self.cautions.push(Caution { text, line: None });
        }
    }
}

fn local_file_caution(program: &Program) -> Option<Caution> {
    let line = program.local_file_line()?;
    let text = phrase!(
        "Line {line} opens a file on your computer. gridstep gave it the test input instead. Remove that line before you submit.",
        "{line}번째 줄에서 내 컴퓨터의 파일을 엽니다. 여기서는 테스트 입력을 대신 넣었지만, 제출하기 전에는 지워야 합니다."
    );
    Some(Caution { text, line: Some(line) })
}

fn scope(&RunRecord { largest, too_deep, unrepeated, .. }: &RunRecord) -> Vec<Phrase> {
    let deep = counted(too_deep, "large input");

    let notes = [
        Some(phrase!(
            "We tested a counterexample for each known mistake, and boards up to {largest}.",
            "알려진 실수마다 반례를 넣어 보았고, {largest} 크기까지의 보드로 검사했습니다."
        )),
        Some(Phrase::new(
            "We did not test the judge’s own cases or its time and memory limits, so your program may still fail there.",
            "채점 서버의 실제 케이스와 시간·메모리 제한은 확인하지 않았으므로, 정답이라는 보장은 아닙니다.",
        )),
        (too_deep > 0).then(|| {
            phrase!(
                "We also skipped {deep}, because the recursion there is too deep for a browser.",
                "큰 입력 {too_deep}개는 재귀가 브라우저의 한계보다 깊어서 확인하지 못했습니다."
            )
        }),
        unrepeated_failures(unrepeated),
    ];
    notes.into_iter().flatten().collect()
}

/// Says how many failures were left out because they did not happen again, if there were any.
pub fn unrepeated_failures(count: u32) -> Option<Phrase> {
    let failures = counted(count, "failure");
    (count > 0).then(|| {
        phrase!(
            "We ignored {failures} that did not happen again on a second run.",
            "다시 실행했을 때 재현되지 않은 실패 {count}건은 세지 않았습니다."
        )
    })
}
