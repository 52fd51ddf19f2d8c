//! The warnings and errors of a batch of figures, printed without repeats.

use std::collections::HashSet;
use std::path::Path;

use super::console;
use super::outcome::Outcome;
use crate::model::{Error, Warning, counted};

/// A full disk fails every file in the same way.
const MAX_ERRORS_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Diagnostics {
    warned: HashSet<Warning>,
    errors: usize,
}

impl Diagnostics {
    pub fn warn(&mut self, about: &Path, warnings: Vec<Warning>) {
        for warning in warnings {
            if self.warned.insert(warning.clone()) {
                console::pass_on(about, &warning);
            }
        }
    }

    pub fn fail(&mut self, error: &Error) {
        self.errors += 1;
        if self.errors <= MAX_ERRORS_SHOWN {
            console::error(error);
        }
    }

    /// Says how many failed, if not all of them were shown.
    pub fn finish(self) -> Outcome {
        if self.errors > MAX_ERRORS_SHOWN {
            console::remark(format_args!("{} failed in all", counted(self.errors, "figure")));
        }
        Outcome::trouble_if(self.errors > 0)
    }
}
