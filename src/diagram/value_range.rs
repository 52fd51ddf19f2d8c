//! The range of the numbers that a ramp shows.

use crate::input::ExactNumber;

/// The least and the greatest of some numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ValueRange {
    least: ExactNumber,
    greatest: ExactNumber,
}

impl ValueRange {
    pub const EMPTY: Self = Self {
        least: ExactNumber::new(f64::INFINITY),
        greatest: ExactNumber::new(f64::NEG_INFINITY),
    };

    pub fn add(&mut self, number: ExactNumber) {
        self.least = self.least.min(number);
        self.greatest = self.greatest.max(number);
    }

    /// `None` if the ends are the wrong way round.
    pub fn between(least: ExactNumber, greatest: ExactNumber) -> Option<Self> {
        (least <= greatest).then_some(Self { least, greatest })
    }

    pub fn union(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), greatest: self.greatest.max(other.greatest) }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.greatest
    }

    /// Where a number lies in the range, from 0 to 1. A range of one number has it at 0.
    pub fn share(self, number: ExactNumber) -> f64 {
        let share = number.half_above(self.least) / self.greatest.half_above(self.least);
        if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
    }

    /// Long numbers are rounded, unless that would make two different ends read the same.
    pub fn spelled_ends(self) -> [String; 2] {
        let ends = [self.least, self.greatest];
        let short = ends.map(|end| rounded(end.nearest()));
        let is_whole_of_64_bits = self.greatest.nearest().abs() <= u64::MAX as f64;
        if short[0] == short[1] && self.least != self.greatest && is_whole_of_64_bits {
            let in_full = |end: ExactNumber| match end.nearest() {
                tiny if is_tiny(tiny) => format!("{tiny:e}"),
                _ => end.to_string(),
            };
            return ends.map(in_full);
        }
        short
    }
}

/// Whether a number starts with more zeros than a reader would count.
fn is_tiny(number: f64) -> bool {
    number != 0.0 && number.abs() < 1e-6
}

fn rounded(number: f64) -> String {
    const MAX_IN_FULL: f64 = 1e15;
    if is_tiny(number) {
        let exact = format!("{number:e}");
        let short = format!("{number:.3e}");
        return if exact.len() <= short.len() { exact } else { short };
    }
    if number.abs() < MAX_IN_FULL { number.to_string() } else { format!("{number:.3e}") }
}
