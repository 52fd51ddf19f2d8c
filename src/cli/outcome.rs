//! How a command ended, which is its exit status.

/// Of two outcomes, the greater counts.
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

    pub fn trouble_if(failed: bool) -> Self {
        if failed { Self::Trouble } else { Self::Success }
    }
}
