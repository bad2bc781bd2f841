//! Measures the time and memory that a running program uses, including the processes that it has started.
//!
//! The time is processor time, so that a busy computer does not make a right program time out.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use gridstep_checker::hunt::judge::MAX_MEMORY;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Measuring has a cost, and with this interval most runs end before they are measured at all.
const MEASURE_EVERY: Duration = Duration::from_millis(50);
/// Child processes are looked for less often, because that means listing all processes, which is slow.
const LIST_EVERY: Duration = Duration::from_secs(1);
/// A program that uses no processor time for this long is taken to be asleep, and is timed by the wall clock instead.
const ASLEEP_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    time: Duration,
    /// The memory limit is in bytes.
    memory: u64,
}

impl Limits {
    pub fn time(milliseconds: u32) -> Self {
        Self { time: Duration::from_millis(milliseconds.into()), memory: u64::MAX }
    }

    pub fn time_and_memory(milliseconds: u32) -> Self {
        Self { memory: MAX_MEMORY, ..Self::time(milliseconds) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exceeded {
    Time,
    Memory,
}

pub struct ResourceUsage {
    limits: Limits,
    system: System,
    root: Pid,
    /// The program's processes, each with the processor milliseconds that it had used when it was last measured.
    family: HashMap<Pid, u64>,
    /// The processor time used so far. The interval before the first measurement is counted in full.
    used: Duration,
    started: Instant,
    last_measured: Instant,
    last_listed: Option<Instant>,
    /// When the program was last seen to have used more processor time.
    last_active: Instant,
}

impl ResourceUsage {
    /// Starts measuring a process. Earlier time is not counted, so the same process can serve many runs.
    pub fn of(process: u32, limits: Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            system: System::new(),
            root: Pid::from_u32(process),
            family: HashMap::new(),
            used: MEASURE_EVERY,
            started: now,
            last_measured: now,
            last_listed: None,
            last_active: now,
        }
    }

    /// Returns the limit that the program has passed, if any. This is cheap to call often, since it measures only once
    /// in each [`MEASURE_EVERY`].
    pub fn exceeded(&mut self) -> Option<Exceeded> {
        if self.last_measured.elapsed() >= MEASURE_EVERY && self.measure() > self.limits.memory {
            return Some(Exceeded::Memory);
        }
        let is_spent = self.used >= self.limits.time || self.last_measured - self.last_active >= ASLEEP_AFTER;
        (is_spent && self.started.elapsed() >= self.limits.time).then_some(Exceeded::Time)
    }

    /// Adds the time used since the last measurement, and returns the memory in use.
    fn measure(&mut self) -> u64 {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let mut family: Vec<Pid> = self.family.keys().copied().collect();
        if self.last_listed.is_none_or(|listed| listed.elapsed() >= LIST_EVERY) {
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
            (family, self.last_listed) = (self.descendants(), Some(Instant::now()));
        } else {
            self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&family), true, wanted);
        }
        self.last_measured = Instant::now();
        let mut memory = 0;
        for process in family.iter().filter_map(|&id| self.system.process(id)) {
            let total = process.accumulated_cpu_time();
            if let Some(before) = self.family.insert(process.pid(), total).filter(|&before| total > before) {
                self.used += Duration::from_millis(total - before);
                self.last_active = self.last_measured;
            }
            memory += process.memory();
        }
        memory
    }

    /// Returns the program's own process, followed by all its descendants.
    fn descendants(&self) -> Vec<Pid> {
        let (mut found, mut searched) = (vec![self.root], 0);
        while let Some(&id) = found.get(searched) {
            let started = self.system.process(id).map_or(0, sysinfo::Process::start_time);
            for (&other, process) in self.system.processes() {
                // On Windows an orphan keeps its parent's id, which may be reused. So a real child must also have
                // started after its parent.
                if process.parent() == Some(id) && process.start_time() >= started && !found.contains(&other)
                {
                    found.push(other);
                }
            }
            searched += 1;
        }
        found
    }
}
