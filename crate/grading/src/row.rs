//! One student's result for one problem.

use gridstep_checker::diagnosis::{Diagnosis, Guess};
use gridstep_checker::hunt::Finding;
use gridstep_checker::hunt::judge::Fault;
use gridstep_checker::program::report::{CheckReport, CheckVerdict};
use gridstep_checker::program::{Code, ProgramLanguage};
use gridstep_classroom::link;
use gridstep_core::{Phrase, phrase};
use gridstep_games::GameId;
use gridstep_games::mistakes::{entries, title, titles};
use serde::{Deserialize, Serialize};

use crate::{Choice, HandIn, Reason};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    Timeout,
    Crash,
    CompileError,
    #[default]
    Skipped,
}

/// What a table and a feedback sheet say of a check. It is much smaller than the report.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub verdict: Verdict,
    pub verdict_name: Phrase,
    pub headline: Phrase,
    /// The mistake, or else whichever of the symptom, the line and the guess are known, or else the headline. For a skipped
    /// program, the reason.
    pub cause: Phrase,
    /// The causes to count. They have no variants or line numbers, so that alike causes add up.
    pub counted_causes: Vec<Phrase>,
    /// The part from `#` on of the link that opens the failing input. It is empty if there is none.
    pub link: String,
    pub line: Option<u32>,
    /// Sentences for the student. Asterisks mark bold text, and backticks code.
    pub explanations: Vec<Phrase>,
    /// The failing input, the outputs and the messages, each with its title.
    pub texts: Vec<(Phrase, String)>,
    pub cautions: Vec<Phrase>,
    /// A file was skipped that may not be a hand-in at all.
    pub is_other_file: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    pub student: String,
    pub file: String,
    pub code: Option<Code>,
    pub game: Option<GameId>,
    pub outcome: Outcome,
    /// What the teacher should know about how the program and its problem were chosen.
    pub notes: Vec<Phrase>,
}

impl Verdict {
    fn name(self) -> Phrase {
        match self {
            Self::Pass => Phrase::new("pass", "통과"),
            Self::Wrong => Phrase::new("wrong", "오답"),
            Self::Timeout => Phrase::new("timeout", "시간 초과"),
            Self::Crash => Phrase::new("crash", "런타임 에러"),
            Self::CompileError => Phrase::new("compile-error", "컴파일 에러"),
            Self::Skipped => Phrase::new("skipped", "검사 못 함"),
        }
    }
}

impl Row {
    pub fn new(hand_in: &HandIn, choice: &Choice, outcome: Outcome) -> Self {
        let program = &hand_in.programs[choice.program];
        let guessed = choice.game.filter(|_| choice.is_guess && !outcome.link.is_empty()).map(|game| {
            let title = game.title();
            phrase!(
                "gridstep only guessed that this program is for {title}. If it is for another problem, ignore this result.",
                "{title} 문제의 코드라고 추측해서 검사했습니다. 다른 문제의 코드라면 이 결과는 의미가 없습니다.",
                title
            )
        });
        Self {
            student: hand_in.student.clone(),
            file: program.file.clone(),
            code: Some(program.code.clone()),
            game: choice.game,
            outcome,
            notes: guessed.into_iter().chain(choice.notes.clone()).collect(),
        }
    }

    pub(crate) fn without_program(student: &str, file: &str, name: &str, reason: Reason) -> Self {
        let outcome = Outcome {
            is_other_file: reason.is_about_other_file(),
            ..Outcome::skipped(reason.sentence(name))
        };
        Self {
            student: student.into(),
            file: file.into(),
            code: None,
            game: None,
            outcome,
            notes: Vec::new(),
        }
    }

    /// Makes the row of a student whose turn has not come.
    pub fn unchecked(hand_in: &HandIn) -> Self {
        let file = hand_in.programs.last().map_or("", |program| &program.file);
        Self::without_program(&hand_in.student, file, file, Reason::NotCheckedYet)
    }

    pub fn language(&self) -> Option<ProgramLanguage> {
        self.code.as_ref().map(|code| code.language)
    }

    pub fn remarks(&self) -> impl Iterator<Item = &Phrase> {
        self.outcome.cautions.iter().chain(&self.notes)
    }

    /// Returns the problem's title and number.
    pub fn problem(&self) -> Phrase {
        let with_number = |game: GameId| {
            let (title, number) = (game.title(), game.number());
            phrase!("{title} ({number})", "{title} ({number})", title)
        };
        self.game.map(with_number).unwrap_or_default()
    }
}

impl Outcome {
    pub fn skipped(reason: Phrase) -> Self {
        let headline = Phrase::new("This could not be checked.", "검사하지 못했습니다.");
        let explanations = vec![reason.clone()];
        Self {
            verdict_name: Verdict::Skipped.name(),
            headline,
            cause: reason,
            explanations,
            ..Self::default()
        }
    }

    pub fn of(report: &CheckReport) -> Self {
        let verdict = match report.verdict {
            CheckVerdict::Pass => Verdict::Pass,
            CheckVerdict::Wrong => Verdict::Wrong,
            CheckVerdict::Timeout => Verdict::Timeout,
            CheckVerdict::Crash => Verdict::Crash,
            CheckVerdict::CompileError => Verdict::CompileError,
        };
        let (finding, line) = (report.finding.as_ref(), report.line.or(report.departure_line()));
        let named =
            finding.and_then(|finding| Some((finding.view.game, finding.diagnosis.suspects.first()?)));
        let known = [
            symptom(report),
            line.map(|line| phrase!("line {line}", "{line}번째 줄")),
            finding.and_then(guess),
        ];
        let listed = |one: Phrase, other: Phrase| phrase!("{one}, {other}", "{one}, {other}", one, other);
        Self {
            verdict,
            verdict_name: verdict.name(),
            headline: report.headline.clone(),
            cause: named
                .map(|(game, set)| titles(game, set))
                .or(known.into_iter().flatten().reduce(listed))
                .or((verdict != Verdict::Pass).then(|| report.headline.clone()))
                .unwrap_or_default(),
            counted_causes: match named {
                Some((game, set)) => entries(game, set).map(|entry| entry.title.clone()).collect(),
                None if verdict == Verdict::CompileError => vec![Phrase::new("Compile error", "컴파일 에러")],
                None => symptom(report).into_iter().collect(),
            },
            link: finding.map(|finding| link::encode(&finding.view.clone().into())).unwrap_or_default(),
            line,
            explanations: explanations(report),
            texts: texts(report),
            cautions: report.cautions.iter().map(|caution| caution.text.clone()).collect(),
            is_other_file: false,
        }
    }
}

fn guess(Finding { diagnosis: Diagnosis { guess, compared, .. }, view, .. }: &Finding) -> Option<Phrase> {
    let Guess { suspects, explained, .. } = guess.as_ref()?;
    let mistake = titles(view.game, suspects.first()?);
    Some(phrase!(
        "a guess: {mistake} (explains {explained} of {compared} results)",
        "추측: {mistake} (결과 {compared}개 중 {explained}개 일치)",
        mistake
    ))
}

/// Describes a failure that no mistake explains, by the start of its clue, its output fault or the name of its error.
fn symptom(report: &CheckReport) -> Option<Phrase> {
    let start = |phrase: &Phrase| {
        let [en, ko] = [&phrase.en, &phrase.ko].map(|text| text.split([':', '.']).next().unwrap_or_default());
        phrase!("{en}", "{ko}")
    };
    match report.finding.as_ref().map(|finding| (&finding.clue, finding.fault)) {
        Some((Some(clue), _)) => Some(start(clue)),
        Some((_, Fault::NoAnswer)) => Some(Phrase::new("Answers are missing", "출력되지 않은 답이 있음")),
        Some((_, fault @ (Fault::DebugPrints | Fault::WrongFormat | Fault::TooMuchOutput))) => {
            Some(start(&fault.headline()))
        }
        _ => {
            let is_error =
                |word: &&str| ["Error", "Exception"].iter().any(|end| word.ends_with(end) && word != end);
            let error = report.messages.split(|letter: char| !letter.is_ascii_alphabetic()).find(is_error)?;
            Some(phrase!("{error}", "{error}"))
        }
    }
}

fn explanations(report: &CheckReport) -> Vec<Phrase> {
    let Some(Finding { clue, diagnosis, view, .. }) = &report.finding else { return report.scope.clone() };
    let causes = diagnosis.suspects.iter().take(1).flat_map(|set| entries(view.game, set)).map(|entry| {
        let (title, explanation) = (title(view.game, entry), &entry.explanation);
        phrase!(
            "Likely cause: *{title}.* {explanation}",
            "의심되는 원인: *{title}.* {explanation}",
            title,
            explanation
        )
    });
    let guessed = diagnosis.guess.iter().filter_map(|Guess { suspects, doubt, .. }| {
        let title = titles(view.game, suspects.first()?);
        Some(phrase!("Only a guess: *{title}.* {doubt}", "추측: *{title}.* {doubt}", title, doubt))
    });
    report.explanation().into_iter().chain(clue).cloned().chain(causes).chain(guessed).collect()
}

fn texts(report: &CheckReport) -> Vec<(Phrase, String)> {
    let of_failure = report.finding.iter().flat_map(|finding| {
        [
            (Phrase::new("Failing input", "반례"), finding.input.clone()),
            (Phrase::new("Correct output", "정답"), finding.expected.clone()),
            (Phrase::new("Your output", "내 출력"), finding.got.clone()),
        ]
    });
    let messages = (Phrase::new("Messages", "메시지"), report.messages.clone());
    of_failure.chain(Some(messages).filter(|(_, text)| !text.trim().is_empty())).collect()
}
