//! One program, built in a temporary folder of its own.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use gridstep_checker::hunt::Trial;
use gridstep_checker::hunt::judge::{Ending, RunResult};
use gridstep_checker::program::ProgramLanguage::*;
use gridstep_checker::program::{Build, Program};
use tempfile::TempDir;

use super::server::Server;
use super::tools::{Tool, Tools};
use crate::process;
use crate::usage::Limits;

/// In milliseconds.
const COMPILE_LIMIT: u32 = 120_000;
/// A short-lived JVM is quicker without its second compiler. The messages are read, so their language is fixed.
const JAVAC: &[&str] = &[
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-Duser.language=en",
    "-nowarn",
    "-proc:none",
    "-Xmaxerrs",
    "5",
    "-cp",
    ".",
];
/// Classes that live for one case gain nothing from that compiler either, and a small nursery stays in the cache.
const JAVA: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    "-Xmn16m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Xmx1g",
    "-Djava.io.tmpdir=.",
    "-Djava.awt.headless=true",
    "-cp",
    ".",
    "GridstepServer",
];

pub struct Runner {
    pub warnings: String,
    /// Python and Java are slow to start, so one process serves many runs. It goes before its folder does.
    server: Option<Server>,
    is_served: bool,
    command: Vec<OsString>,
    input_file: Option<String>,
    folder: TempDir,
}

impl Runner {
    /// The inner error is what the compiler says of each build that was tried.
    pub fn build(tools: &Tools, program: &Program) -> io::Result<Result<Self, Vec<String>>> {
        let mut compile_errors = Vec::new();
        while let Some(build) = program.build_after(&compile_errors) {
            match Self::attempt(tools, program, build)? {
                Ok(runner) => return Ok(Ok(runner)),
                Err(messages) => compile_errors.push(messages),
            }
        }
        Ok(Err(compile_errors))
    }

    fn attempt(tools: &Tools, program: &Program, build: Build) -> io::Result<Result<Self, String>> {
        let Tool { path: tool, link_arguments } = tools.program(program.language)?;
        let folder = TempDir::with_prefix("gridstep-")?;
        for (name, text) in &build.files {
            let path = folder.path().join(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, text)?;
        }
        let names = || build.files.iter().map(|(name, _)| name);
        let compile = |level: &str| {
            let mut compiler = Command::new(tool);
            if program.language == Java {
                compiler.args(JAVAC).args(names());
            } else {
                compiler
                    .args(&build.arguments)
                    .args(names().take(1))
                    .args([level, "-o", "main.exe"])
                    .args(*link_arguments);
            }
            compiler.current_dir(folder.path());
            process::run(compiler, "", Limits::time(COMPILE_LIMIT))
        };
        let mut warnings = String::new();
        if program.language != Python {
            let RunResult { ending, errors, .. } = compile("-O2")?;
            if ending != Ending::Finished {
                return Ok(Err(errors
                    .lines()
                    .filter(|line| !line.starts_with("(exit"))
                    .collect::<Vec<_>>()
                    .join("\n")));
            } else if program.missing_return(&errors).is_some() {
                // As its author's own build runs it. The report warns of the judge's.
                compile("-O0")?;
            }
            warnings = errors;
        }
        let command: Vec<OsString> = match program.language {
            Python => [tool.as_str(), "-X", "utf8", "-B", "harness.py"].map(OsString::from).into(),
            Java => {
                let java = Path::new(tool).with_file_name("java").into();
                std::iter::once(java).chain(JAVA.iter().map(OsString::from)).collect()
            }
            Cpp | C => vec![folder.path().join("main.exe").into()],
        };
        let is_served = matches!(program.language, Python | Java);
        let mut runner =
            Self { warnings, server: None, is_served, command, input_file: build.input_file, folder };
        if is_served {
            match Server::start(runner.command(), runner.folder.path())? {
                Ok(server) => runner.server = Some(server),
                Err(messages) => return Ok(Err(messages)),
            }
        }
        Ok(Ok(runner))
    }

    pub fn run(&mut self, trial: &Trial) -> io::Result<RunResult> {
        if !self.is_served {
            self.input_file
                .as_ref()
                .map(|name| fs::write(self.folder.path().join(name), &trial.input))
                .transpose()?;
            return process::run(self.command(), &trial.input, Limits::time_and_memory(trial.milliseconds));
        }
        let server = match self.server.take().filter(|_| !trial.is_alone) {
            Some(server) => server,
            None => Server::start(self.command(), self.folder.path())?.map_err(io::Error::other)?,
        };
        let ran;
        (ran, self.server) = server.run(trial)?;
        Ok(ran)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(self.folder.path()).env("ONLINE_JUDGE", "1");
        command
    }
}
