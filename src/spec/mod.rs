//! The drawing options, declared once for the library, the flags and `gridfig.toml`, and the
//! checked [`Spec`] that they are lowered to.

#[cfg(feature = "settings")]
mod by_name;
mod checked;
mod declare;
mod file_or_bytes;
mod in_memory;
#[cfg(feature = "settings")]
mod input_flags;
mod lower;
mod meaning;
mod on_grid;
mod options;
mod panel;
mod places;
mod recipe;
mod recipe_flags;
mod rules;
mod steps;
mod suitability;
mod view;

#[cfg(feature = "settings")]
pub use by_name::Declaration;
#[cfg(feature = "settings")]
pub(crate) use by_name::{declarations, parse_named};
pub(crate) use checked::{DEFAULT_CELL, Grouping, MIN_CELL, Motion, Size, Spec, max_cell};
#[cfg(feature = "cli")]
pub(crate) use file_or_bytes::FileOrBytes;
#[cfg(feature = "cli")]
pub(crate) use input_flags::Blank;
#[cfg(feature = "settings")]
pub(crate) use input_flags::InputFlags;
pub use options::Options;
pub(crate) use panel::PanelSpec;
pub(crate) use recipe::{MAX_PANELS, Recipe, Recorded};
pub(crate) use rules::checked_cell;
pub(crate) use steps::Steps;
pub use view::View;
