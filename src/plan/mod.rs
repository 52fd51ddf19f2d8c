//! Cases and options to figures.

mod figures;
#[cfg(feature = "cli")]
pub(crate) mod overview;

pub use figures::Figures;
