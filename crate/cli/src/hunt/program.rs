//! Runs somebody's program on one input, with limits on time and output, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridstep_core::hunt::Trial;
use gridstep_core::hunt::judge::{Ending, MOST_OUTPUT, Ran};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::failure::Failure;

const POLL: Duration = Duration::from_millis(1);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program<'a>(&'a [OsString]);

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> Self {
        // The program has a process group of its own, so Ctrl-C reaches it only through us.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).ok();
        Self(command)
    }

    pub fn run(&self, trial: &Trial) -> Result<Ran, Failure> {
        let started = Instant::now();
        let mut child = self.spawn().map_err(|error| Failure::Refused(self.explain(&error)))?;
        let (stdin, input) = (child.stdin().take(), trial.input.clone());
        // A program need not read all its input.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let (output, errors) = (Capture::of(child.stdout().take()), Capture::of(child.stderr().take()));

        let mut status = None;
        let limit = Duration::from_millis(trial.milliseconds.into());
        while status.is_none() && started.elapsed() < limit && !output.is_full() && !INTERRUPTED.load(Relaxed)
        {
            thread::sleep(POLL);
            status = child.try_wait().ok().flatten();
        }
        let milliseconds = started.elapsed().as_millis() as u32;
        // Also after a normal end, for whatever it started.
        child.start_kill().ok();
        child.wait().ok();
        if INTERRUPTED.load(Relaxed) {
            return Err(Failure::Interrupted);
        }

        let (output, mut errors) = (output.finish(), errors.finish());
        let ending = match status {
            _ if output.len() >= MOST_OUTPUT => Ending::Flooded,
            None => Ending::TimedOut,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => {
                errors.push_str(&format!("({status})\n"));
                Ending::Crashed
            }
        };
        Ok(Ran { ending, output, errors, milliseconds })
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.0[0], |command| {
            command.args(&self.0[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn explain(&self, error: &io::Error) -> String {
        let path = Path::new(&self.0[0]);
        let name = path.display().to_string();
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

/// Reads a pipe to its end on a thread, keeping the first [`MOST_OUTPUT`] bytes.
struct Capture(Arc<Mutex<Vec<u8>>>, JoinHandle<()>);

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, [0; 1 << 14]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                if let Some(mut kept) = shared.lock().ok().filter(|kept| kept.len() < MOST_OUTPUT) {
                    kept.extend_from_slice(&buffer[..length]);
                }
            }
        });
        Self(kept, reader)
    }

    fn is_full(&self) -> bool {
        self.0.lock().is_ok_and(|kept| kept.len() >= MOST_OUTPUT)
    }

    /// A process that has left its group could hold the pipe open for ever, so the wait is bounded.
    fn finish(self) -> String {
        let started = Instant::now();
        while !self.1.is_finished() && started.elapsed() < Duration::from_millis(500) {
            thread::sleep(POLL / 10);
        }
        self.0.lock().map(|kept| String::from_utf8_lossy(&kept).into_owned()).unwrap_or_default()
    }
}
