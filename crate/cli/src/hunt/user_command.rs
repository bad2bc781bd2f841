//! Runs the command that the user gave to `gridstep hunt`.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{io, thread};

use gridstep_checker::hunt::Trial;
use gridstep_checker::hunt::judge::RunResult;

use crate::error::CommandError;
use crate::messages::printable_path;
use crate::process;
use crate::resource_usage::Limits;

pub struct UserCommand<'a>(pub &'a [OsString]);

impl UserCommand<'_> {
    /// Runs all the trials at the same time.
    pub fn run_all(&self, trials: &[Trial]) -> Result<Vec<RunResult>, CommandError> {
        thread::scope(|scope| {
            let running: Vec<_> = trials.iter().map(|trial| scope.spawn(|| self.run(trial))).collect();
            running.into_iter().map(|run| run.join().unwrap_or(Err(CommandError::Interrupted))).collect()
        })
    }

    fn run(&self, trial: &Trial) -> Result<RunResult, CommandError> {
        let mut command = Command::new(&self.0[0]);
        // The judges give Java a large stack. If the user passes a stack size too, theirs comes later and wins.
        if Path::new(&self.0[0]).file_stem().is_some_and(|name| name == "java") {
            command.arg("-Xss128m");
        }
        command.args(&self.0[1..]);
        process::run(command, &trial.input, Limits::time(trial.milliseconds)).map_err(|error| {
            match error.kind() {
                io::ErrorKind::Interrupted => CommandError::Interrupted,
                _ => CommandError::Message(self.explain(&error)),
            }
        })
    }

    /// Explains why the command could not be started, with advice for the usual reasons.
    fn explain(&self, error: &io::Error) -> String {
        let path = Path::new(&self.0[0]);
        let name = printable_path(path);
        let advice = match path.extension().and_then(|end| end.to_str()) {
            _ if name.contains(' ') && !path.exists() => {
                "give the command after -- as separate words, without quotes".into()
            }
            Some("py") => format!("run it through Python: -- python3 {name}"),
            Some("c" | "cc" | "cpp") => {
                format!("compile it first (g++ -O2 -o main {name}), then use: -- ./main")
            }
            Some("java" | "class") => "compile it with javac, then use: -- java Main".into(),
            _ if error.kind() != io::ErrorKind::NotFound => {
                "check that it is a program and that you may run it".into()
            }
            _ if path.exists() && path.components().count() == 1 => {
                format!("a program in this folder needs its path: -- ./{name}")
            }
            _ => "it was not found; check its spelling, and that it is on PATH".into(),
        };
        format!("cannot start `{name}`: {error}\n{advice}")
    }
}
