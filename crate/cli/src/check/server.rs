//! Talks to a process that runs a program many times: the checker's Python harness or its Java server.
//!
//! We send it a line with the time limit, and it replies `gridstep ENDING MILLISECONDS`. The program's input and output
//! go through files, so that nothing it prints can be mistaken for a reply.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gridstep_checker::hunt::Trial;
use gridstep_checker::hunt::judge::{Ending, MAX_ERRORS, MAX_OUTPUT, RunResult};
use gridstep_checker::program::INPUT_FILE;
use process_wrap::std::ChildWrapper;

use crate::process;
use crate::resource_usage::{Exceeded, Limits, ResourceUsage};

/// The milliseconds that a server may take to start. This is generous, since a busy computer can be slow to start one.
const START_LIMIT: u32 = 60_000;
/// The extra milliseconds that the Java server gets beyond the limit, so that it can stop the program and reply.
const JAVA_GRACE: u32 = 3_000;

pub struct Server {
    child: Box<dyn ChildWrapper>,
    replies: Receiver<String>,
    folder: PathBuf,
    /// The Java server enforces the limits on time and memory itself.
    is_java: bool,
}

impl Server {
    /// Starts a server. If it rejects the program, as for a Python syntax error, the inner error is its message.
    pub fn start(command: Command, folder: &Path) -> io::Result<Result<Self, String>> {
        let is_java = Path::new(command.get_program()).ends_with("java");
        let mut child = process::spawn(command)?;
        let (sender, replies) = mpsc::channel();
        let (output, errors) = (child.stdout().take(), child.stderr().take());
        thread::spawn(move || {
            let lines = BufReader::new(output?).split(b'\n').map_while(Result::ok);
            let reply =
                |line: Vec<u8>| Some(String::from_utf8(line).ok()?.strip_prefix("gridstep ")?.trim().into());
            lines.filter_map(reply).try_for_each(|reply| sender.send(reply)).ok()
        });
        thread::spawn(move || errors.map(|mut errors| io::copy(&mut errors, &mut io::sink())));
        let server = Self { child, replies, folder: folder.into(), is_java };
        match server.reply(Limits::time(START_LIMIT))? {
            Ok(reply) if reply.starts_with("ready") => Ok(Ok(server)),
            Ok(_) => Ok(Err(server.read("gridstep.err", MAX_ERRORS))),
            Err(_) => Err(io::Error::other("the runtime did not start")),
        }
    }

    /// Runs one trial. Also returns the server, unless it cannot be used for another run.
    pub fn run(mut self, trial: &Trial) -> io::Result<(RunResult, Option<Self>)> {
        // The file is overwritten in place, because truncating it first would make the system flush it to disk.
        let mut input =
            File::options().write(true).create(true).truncate(false).open(self.folder.join(INPUT_FILE))?;
        input.write_all(trial.input.as_bytes())?;
        input.set_len(trial.input.len() as u64)?;
        drop(input);
        let started = Instant::now();
        // A write error is ignored. If the server has died, there will be no reply, which is handled below.
        self.child
            .stdin()
            .as_mut()
            .map(|stdin| stdin.write_all(format!("{}\n", trial.milliseconds).as_bytes()));
        let reply = self.reply(match self.is_java {
            true => Limits::time(trial.milliseconds + JAVA_GRACE),
            false => Limits::time_and_memory(trial.milliseconds),
        })?;
        let words: Vec<&str> = reply.iter().flat_map(|reply| reply.split(' ')).collect();
        let Some((ending, milliseconds)) =
            words.first_chunk().and_then(|[ending, time]| Ending::from_name(ending).zip(time.parse().ok()))
        else {
            let milliseconds = started.elapsed().as_millis() as u32;
            let ending = match reply {
                Err(Some(Exceeded::Memory)) => {
                    return Ok((RunResult::out_of_memory(String::new(), milliseconds), None));
                }
                Err(Some(Exceeded::Time)) => Ending::TimedOut,
                _ => Ending::Crashed,
            };
            return Ok((
                RunResult { ending, output: String::new(), errors: String::new(), milliseconds },
                None,
            ));
        };
        let result = RunResult {
            ending,
            output: self.read("gridstep.out", MAX_OUTPUT),
            errors: self.read("gridstep.err", MAX_ERRORS),
            milliseconds,
        };
        // A third word, `stuck`, says that a thread of the program is still running in the server.
        Ok((result, (words.len() == 2).then_some(self)))
    }

    /// Waits for a reply. If there is none, the inner error is the limit that was exceeded, or `None` if the server
    /// died.
    fn reply(&self, limits: Limits) -> io::Result<Result<String, Option<Exceeded>>> {
        let mut usage = ResourceUsage::of(self.child.id(), limits);
        while !process::is_interrupted() {
            let exceeded = usage.exceeded();
            match self.replies.recv_timeout(Duration::from_millis(10)) {
                Ok(reply) => return Ok(Ok(reply)),
                Err(RecvTimeoutError::Timeout) if exceeded.is_none() => {}
                Err(_) => return Ok(Err(exceeded)),
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    fn read(&self, name: &str, most: usize) -> String {
        let mut bytes = Vec::new();
        File::open(self.folder.join(name))
            .and_then(|file| file.take(most as u64).read_to_end(&mut bytes))
            .ok();
        String::from_utf8_lossy(&bytes).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.start_kill().ok();
        self.child.wait().ok();
    }
}
