//! A limit on how long a search may take. The core has no clock, so the caller lends one.

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Milliseconds since any fixed moment.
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

    /// A fraction of the time that is left.
    pub fn share(self, fraction: f64) -> Self {
        Self::new(self.clock, (self.deadline - (self.clock)()) * fraction)
    }
}
