//! Whether pictures changed, and how: baselines of hashes, pixel differences and the report.

mod check;
mod diff;
mod finding;
pub(crate) mod load;
mod manifest;
pub(crate) mod report;
mod store;

pub use check::Check;
pub use diff::{Difference, Region, Tolerance, compare, compare_files};
pub use finding::{Finding, Status};
#[cfg(feature = "cli")]
pub(crate) use manifest::Origin;

/// Goes up with every release that changes any pixel of any figure.
///
/// Baselines record it, so that a check can tell a new drawing from a new input.
pub const LOOK_REVISION: u32 = 2;
