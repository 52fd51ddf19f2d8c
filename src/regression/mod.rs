//! Whether pictures changed, and how: baselines of hashes, pixel differences and the report.

mod apng;
mod check;
pub(crate) mod diff;
pub(crate) mod entry;
mod finding;
mod frame_changes;
#[cfg(feature = "cli")]
pub(crate) mod gif_frames;
mod input_changes;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) mod item;
mod line_changes;
pub(crate) mod load;
mod look;
mod manifest;
pub(crate) mod name;
mod option_changes;
mod overlay;
mod page;
mod reference;
mod regions;
#[cfg(feature = "cli")]
mod renumbering;
pub(crate) mod report;
mod samples;
mod scan;
mod store;
mod tolerance;

pub use check::Check;
pub use diff::{Difference, compare, compare_files};
pub use finding::{Finding, Status};
pub use look::LOOK_REVISION;
pub use regions::Region;
pub use tolerance::Tolerance;
