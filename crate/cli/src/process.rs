//! Runs a command on one input, with limits on time, memory and output, and leaves nothing of it running.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridstep_checker::hunt::judge::{Ending, MAX_ERRORS, MAX_OUTPUT, RunResult};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::resource_usage::{Exceeded, Limits, ResourceUsage};

/// How often a running program is polled. Most runs are very short, so a longer wait would slow down the whole hunt.
const POLL: Duration = Duration::from_micros(500);
/// The default number of parallel runs is capped at this. More would be faster with many cores, but use more memory.
const MAX_PARALLEL_RUNS: usize = 8;
/// The wait for a pipe to close is bounded, because a process that has left its group could hold it open for ever.
const PIPE_CLOSE_LIMIT: Duration = Duration::from_secs(5);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Installs a Ctrl-C handler. Programs run in their own process groups, so they get no Ctrl-C and we must kill them.
pub fn catch_interrupts() {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).ok();
}

/// How many runs to make at a time.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_PARALLEL_RUNS))
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Starts a command with piped streams, in a process group (on Windows, a job) that can be killed as a whole.
pub fn spawn(mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// Runs the command on the input. Fails if it cannot start, or with [`io::ErrorKind::Interrupted`] after Ctrl-C.
pub fn run(command: Command, input: &str, limits: Limits) -> io::Result<RunResult> {
    let started = Instant::now();
    let mut child = spawn(command)?;
    let (stdin, input) = (child.stdin().take(), input.to_string());
    // The input is written on another thread and errors are ignored, because a program need not read all of it.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let (output, errors) =
        (Capture::of(child.stdout().take(), MAX_OUTPUT), Capture::of(child.stderr().take(), MAX_ERRORS));

    let (mut status, mut exceeded, mut usage) = (None, None, ResourceUsage::of(child.id(), limits));
    while status.is_none() && exceeded.is_none() && !output.is_full() && !is_interrupted() {
        thread::sleep(POLL);
        exceeded = usage.exceeded();
        status = child.try_wait().ok().flatten();
    }
    let milliseconds = started.elapsed().as_millis() as u32;
    // Kill the group even after a normal exit, to end any processes that the program started.
    child.start_kill().ok();
    child.wait().ok();
    if is_interrupted() {
        return Err(io::ErrorKind::Interrupted.into());
    }

    let (output, mut errors) = (output.finish(), errors.finish());
    let ending = match status {
        _ if output.len() >= MAX_OUTPUT => Ending::Flooded,
        None if exceeded == Some(Exceeded::Memory) => {
            return Ok(RunResult::out_of_memory(output, milliseconds));
        }
        None => Ending::TimedOut,
        Some(status) if status.success() => Ending::Finished,
        Some(status) => {
            errors.push_str(&format!("({status})\n"));
            Ending::Crashed
        }
    };
    Ok(RunResult { ending, output, errors, milliseconds })
}

/// Reads a pipe to its end on a thread, keeping only its first bytes.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, [0; 1 << 14]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                if let Some(mut kept) = shared.lock().ok().filter(|kept| kept.len() < most) {
                    kept.extend_from_slice(&buffer[..length]);
                }
            }
        });
        Self { kept, reader }
    }

    fn is_full(&self) -> bool {
        self.kept.lock().is_ok_and(|kept| kept.len() >= MAX_OUTPUT)
    }

    /// Waits for the pipe to close, and returns the text that was kept.
    fn finish(self) -> String {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < PIPE_CLOSE_LIMIT {
            thread::sleep(POLL / 10);
        }
        self.kept.lock().map(|kept| String::from_utf8_lossy(&kept).into_owned()).unwrap_or_default()
    }
}
