//! How a command ended, which is its exit status.

use super::console;
use crate::model::Result;

/// How a command ended. Of two outcomes, the greater counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Success = 0,
    Differences = 1,
    Trouble = 2,
}

impl Outcome {
    pub fn differences_if(found: bool) -> Self {
        if found { Self::Differences } else { Self::Success }
    }

    /// Prints an error that does not stop the command, and remembers it.
    pub fn survive<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(console::error).inspect_err(|_| *self = Self::Trouble).ok()
    }
}
