//! Checks a class's hand-ins in parallel, one for each core, and tells of each row as soon as it is finished.

use std::sync::Mutex;
use std::{io, thread};

use gridstep_checker::program::GameClue;
use gridstep_games::GameId;
use gridstep_grading::{Choice, HandIn, Outcome, Reason, Row, choose, class_games, is_settled};
use indicatif::ProgressBar;

use super::checker::{Built, Checker};
use super::result::Details;
use crate::driver::progress_bar;
use crate::error::print_to_stderr;
use crate::links::Base;
use crate::locale::localize;
use crate::messages::printable;
use crate::process;

type Checked = (Row, Details);

/// A hand-in, and its rows once it has been checked.
pub struct Student {
    hand_in: HandIn,
    pub rows: Option<Vec<Checked>>,
}

struct ClassCheck<'a> {
    checker: &'a Checker,
    base: &'a Base,
    bar: ProgressBar,
}

/// Returns the students in the same order. After an error, such as Ctrl-C, some of them have no rows.
pub fn check_class(hand_ins: Vec<HandIn>, checker: &Checker, base: &Base) -> (Vec<Student>, io::Result<()>) {
    let check = ClassCheck { checker, base, bar: progress_bar(hand_ins.len() as u64) };
    let mut students: Vec<_> = hand_ins.into_iter().map(|hand_in| Student { hand_in, rows: None }).collect();
    // If there are fewer students than cores, the spare cores build our listings.
    let programs = students.iter().flat_map(|student| &student.hand_in.programs);
    let first_programs: Vec<_> = programs
        .filter_map(|program| Some(program.code.for_game(program.clue.game()?)))
        .take(process::cores().saturating_sub(students.len()))
        .collect();
    let result = thread::scope(|scope| {
        for program in &first_programs {
            scope.spawn(|| checker.prepare_listing(program));
        }
        let usual = games_of(&students).first().copied();
        for_each_unchecked(&mut students, |student| check.identify_and_check(student, usual))?;
        // A program that showed no sign of its problem has waited to see what the rest of the class has solved.
        let games = games_of(&students);
        for_each_unchecked(&mut students, |student| check.check(student, &games, None))
    });
    (students, result)
}

fn games_of(students: &[Student]) -> Vec<GameId> {
    let programs = students.iter().flat_map(|student| &student.hand_in.programs);
    class_games(&programs.map(|program| program.clue).collect::<Vec<_>>())
}

fn for_each_unchecked(
    students: &mut [Student],
    work: impl Fn(&mut Student) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let waiting = Mutex::new(students.iter_mut().filter(|student| student.rows.is_none()));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..process::cores())
            .map(|_| scope.spawn(|| std::iter::from_fn(next).try_for_each(&work)))
            .collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Only Ctrl-C stops the class. Any other error is about one student's program.
fn unless_interrupted<T>(result: io::Result<T>) -> io::Result<io::Result<T>> {
    if process::is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(result) }
}

fn skipped(row: Row) -> Checked {
    let details = Details::skipped(&row);
    (row, details)
}

impl ClassCheck<'_> {
    fn identify_and_check(&self, student: &mut Student, usual: Option<GameId>) -> io::Result<()> {
        let mut last_built = None;
        for (index, program) in student.hand_in.programs.iter_mut().enumerate() {
            if !matches!(program.clue, GameClue::Certain(_))
                && let Ok(mut built) = unless_interrupted(self.checker.build(&program.code))?
            {
                let found = unless_interrupted(self.checker.identify(program.clue, usual, &mut built))?;
                (program.clue, last_built) = (found.unwrap_or(program.clue), Some((index, built)));
            }
        }
        if is_settled(&student.hand_in) { self.check(student, &[], last_built) } else { Ok(()) }
    }

    /// `built` is one of the student's programs that need not be built again, with its index.
    fn check(
        &self,
        student: &mut Student,
        games: &[GameId],
        mut built: Option<(usize, Built)>,
    ) -> io::Result<()> {
        let hand_in = &student.hand_in;
        self.bar.set_message(printable(&format!(
            "{}/{} {}",
            self.bar.position(),
            self.count(),
            hand_in.student
        )));
        let mut rows: Vec<_> = hand_in.skipped.iter().cloned().map(skipped).collect();
        for choice in choose(hand_in, games) {
            let own = built.take_if(|(index, _)| *index == choice.program).map(|(_, built)| built);
            let checked = unless_interrupted(self.check_choice(hand_in, &choice, own))?;
            rows.push(checked.unwrap_or_else(|error| {
                let reason =
                    gridstep_core::phrase!("It could not be run: {error}.", "실행할 수 없습니다: {error}.");
                skipped(Row::new(hand_in, &choice, Outcome::skipped(reason)))
            }));
        }
        self.bar.inc(1);
        rows.iter().filter(|_| self.count() > 1).for_each(|(row, _)| self.announce(row));
        student.rows = Some(rows);
        Ok(())
    }

    fn check_choice(&self, hand_in: &HandIn, choice: &Choice, built: Option<Built>) -> io::Result<Checked> {
        let code = &hand_in.programs[choice.program].code;
        let skip = |reason: Reason| {
            Ok(skipped(Row::new(hand_in, choice, Outcome::skipped(reason.sentence(&code.name)))))
        };
        if self.checker.tools.get(code.language).is_err() {
            return skip(Reason::NoCompiler(code.language));
        }
        let Some(game) = choice.game else { return skip(Reason::UnknownProblem) };
        let built = built.map_or_else(|| self.checker.build(code), Ok)?;
        let report = self.checker.check(&code.for_game(game), built)?;
        let row = Row::new(hand_in, choice, Outcome::of(&report));
        let details = Details::of(&row, game, report, self.base);
        Ok((row, details))
    }

    fn count(&self) -> u64 {
        self.bar.length().unwrap_or(0)
    }

    fn announce(&self, Row { student, outcome, .. }: &Row) {
        let (verdict, cause) = (localize(&outcome.verdict_name), localize(&outcome.cause));
        let line = format!("{}/{} {student}: {verdict}  {cause}", self.bar.position(), self.count());
        self.bar.suspend(|| print_to_stderr(printable(&line).trim_end()));
    }
}
