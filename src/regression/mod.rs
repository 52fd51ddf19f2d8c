//! Whether pictures changed, and how: baselines of hashes, pixel differences and the report.

mod apng;
mod causes;
mod check;
pub(crate) mod diff;
pub(crate) mod entry;
mod finding;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) mod item;
mod line_changes;
pub(crate) mod load;
mod manifest;
pub(crate) mod name;
mod overlay;
mod regions;
pub(crate) mod report;
mod scan;
mod store;

pub use check::Check;
pub use diff::{Difference, Tolerance, compare, compare_files};
pub use finding::{Finding, Status};
pub use regions::Region;

/// Goes up with every release that changes any pixel of any figure.
///
/// Baselines record it, so that a check can tell a new drawing from a new input.
pub const LOOK_REVISION: u32 = 3;
