//! The time and memory that a running program uses, with the processes that it has started.
//!
//! Its time is processor time, so a busy computer does not make a right program run out of it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use gridstep_checker::hunt::judge::MAX_MEMORY;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs are over before they are first measured.
const MEASURE_EVERY: Duration = Duration::from_millis(50);
/// Finding a program's children means listing all processes, which is slow.
const LIST_EVERY: Duration = Duration::from_secs(1);
/// A program that gets no processor time for so long is taken to be asleep, and goes by the clock.
const ASLEEP_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    time: Duration,
    /// In bytes.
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

pub struct Usage {
    limits: Limits,
    system: System,
    root: Pid,
    /// The program's processes, and the milliseconds that each had used when it was last measured.
    family: HashMap<Pid, u64>,
    /// The time before the first measurement counts in full.
    used: Duration,
    started: Instant,
    measured: Instant,
    listed: Option<Instant>,
    /// When it was last seen to have used more time.
    worked: Instant,
}

impl Usage {
    /// Counts from now on, so the process may have made other runs before.
    pub fn of(process: u32, limits: Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            system: System::new(),
            root: Pid::from_u32(process),
            family: HashMap::new(),
            used: MEASURE_EVERY,
            started: now,
            measured: now,
            listed: None,
            worked: now,
        }
    }

    /// May be asked at any rate.
    pub fn exceeded(&mut self) -> Option<Exceeded> {
        if self.measured.elapsed() >= MEASURE_EVERY && self.measure() > self.limits.memory {
            return Some(Exceeded::Memory);
        }
        let is_spent = self.used >= self.limits.time || self.measured - self.worked >= ASLEEP_AFTER;
        (is_spent && self.started.elapsed() >= self.limits.time).then_some(Exceeded::Time)
    }

    /// Adds the time used since the last measurement, and returns the memory in use.
    fn measure(&mut self) -> u64 {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let mut family: Vec<Pid> = self.family.keys().copied().collect();
        if self.listed.is_none_or(|listed| listed.elapsed() >= LIST_EVERY) {
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
            (family, self.listed) = (self.descendants(), Some(Instant::now()));
        } else {
            self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&family), true, wanted);
        }
        self.measured = Instant::now();
        let mut memory = 0;
        for process in family.iter().filter_map(|&id| self.system.process(id)) {
            let total = process.accumulated_cpu_time();
            if let Some(before) = self.family.insert(process.pid(), total).filter(|&before| total > before) {
                self.used += Duration::from_millis(total - before);
                self.worked = self.measured;
            }
            memory += process.memory();
        }
        memory
    }

    /// The program's own process is the first.
    fn descendants(&self) -> Vec<Pid> {
        let (mut found, mut searched) = (vec![self.root], 0);
        while let Some(&id) = found.get(searched) {
            let started = self.system.process(id).map_or(0, sysinfo::Process::start_time);
            for (&other, process) in self.system.processes() {
                // Windows keeps the id of a parent that has ended, and gives it out again.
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
