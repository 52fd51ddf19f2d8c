//! Tells a listener how far some long work has come.

/// It stands for a stretch of the whole work, which runs from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Meter<'a> {
    listener: &'a (dyn Fn(f64) + Sync),
    start: f64,
    length: f64,
}

impl<'a> Meter<'a> {
    /// Nothing listens to it.
    pub const IDLE: Self = Self::new(&|_| {});

    pub const fn new(listener: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { listener, start: 0.0, length: 1.0 }
    }

    /// One for a first share of its stretch, and one for the rest.
    pub fn split(self, share: f64) -> (Self, Self) {
        let first = Self { length: self.length * share, ..self };
        (
            first,
            Self { start: self.start + first.length, length: self.length - first.length, ..self },
        )
    }

    pub fn report(self, done: usize, total: usize) {
        (self.listener)(self.start + self.length * done as f64 / total as f64);
    }
}
