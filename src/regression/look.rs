//! The number that tells one release's drawing from another's.

/// Goes up with every release that changes any pixel of any figure.
///
/// Baselines record it, so that a check can tell a new drawing from a new input.
pub const LOOK_REVISION: u32 = 3;
