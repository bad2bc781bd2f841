//! A time limit for a search. The core has no clock of its own, so the caller passes one in.

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Returns the current time in milliseconds, counted from any fixed moment.
    clock: &'a dyn Fn() -> f64,
    deadline: f64,
}

impl<'a> Budget<'a> {
    pub fn new(clock: &'a dyn Fn() -> f64, milliseconds: f64) -> Self {
        Self { clock, deadline: clock() + milliseconds }
    }

    pub fn is_spent(self) -> bool {
        (self.clock)() >= self.deadline
    }

    /// Returns a smaller budget that has this fraction of the remaining time.
    pub fn share(self, fraction: f64) -> Self {
        Self::new(self.clock, (self.deadline - (self.clock)()) * fraction)
    }
}
