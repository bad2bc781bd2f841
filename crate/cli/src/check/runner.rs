//! Builds one program in its own temporary folder, and runs it there.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use gridstep_checker::hunt::Trial;
use gridstep_checker::hunt::judge::{Ending, RunResult};
use gridstep_checker::program::ProgramLanguage::*;
use gridstep_checker::program::{Build, Code, JAVA_ARGUMENTS, JAVAC_ARGUMENTS};
use tempfile::TempDir;

use super::server::Server;
use super::tools::{Tool, Tools};
use crate::process;
use crate::resource_usage::Limits;

/// The milliseconds that a compiler may take. This is generous, since it only has to stop one that is stuck.
const COMPILE_LIMIT: u32 = 120_000;

pub struct Runner {
    pub warnings: String,
    /// Python and Java are slow to start, so one process serves many runs. This field comes before `folder`, so that
    /// the process is killed before its folder is deleted.
    server: Option<Server>,
    is_served: bool,
    command: Vec<OsString>,
    input_file: Option<String>,
    folder: TempDir,
}

impl Runner {
    /// Builds the program. If it does not compile, the inner error has the compiler's messages for each attempt.
    pub fn build(tools: &Tools, code: &Code) -> io::Result<Result<Self, Vec<String>>> {
        let mut compile_errors = Vec::new();
        while let Some(build) = code.build_after(&compile_errors) {
            match Self::attempt(tools, code, build)? {
                Ok(runner) => return Ok(Ok(runner)),
                Err(messages) => compile_errors.push(messages),
            }
        }
        Ok(Err(compile_errors))
    }

    fn attempt(tools: &Tools, code: &Code, build: Build) -> io::Result<Result<Self, String>> {
        let Tool { path: tool, link_arguments } = tools.get(code.language)?;
        let folder = TempDir::with_prefix("gridstep-")?;
        for (name, text) in &build.files {
            let path = folder.path().join(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, text)?;
        }
        let names = || build.files.iter().map(|(name, _)| name);
        let compile = |level: &str| {
            let mut compiler = Command::new(tool);
            if code.language == Java {
                compiler.args(JAVAC_ARGUMENTS).args(names());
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
        if code.language != Python {
            let RunResult { ending, errors, .. } = compile("-O2")?;
            if ending != Ending::Finished {
                return Ok(Err(errors
                    .lines()
                    .filter(|line| !line.starts_with("(exit"))
                    .collect::<Vec<_>>()
                    .join("\n")));
            } else if code.missing_return(&errors).is_some() {
                // A missing `return` may crash an optimised build. Compile without optimisation, as the author's own
                // build does. The report warns that it may crash at the judge.
                compile("-O0")?;
            }
            warnings = errors;
        }
        let command: Vec<OsString> = match code.language {
            Python => {
                let harness = [tool.as_str(), "-X", "utf8", "-B", "harness.py"];
                harness
                    .into_iter()
                    .chain(build.arguments.iter().map(String::as_str))
                    .map(OsString::from)
                    .collect()
            }
            Java => {
                let java = Path::new(tool).with_file_name("java").into();
                std::iter::once(java).chain(JAVA_ARGUMENTS.iter().map(OsString::from)).collect()
            }
            Cpp | C => vec![folder.path().join("main.exe").into()],
        };
        let is_served = matches!(code.language, Python | Java);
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
        let result;
        (result, self.server) = server.run(trial)?;
        Ok(result)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(self.folder.path()).env("ONLINE_JUDGE", "1");
        command
    }
}
