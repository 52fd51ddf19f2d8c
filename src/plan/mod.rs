//! Cases and options to figures: which subjects there are, and which panels show them.

mod figures;
#[cfg(feature = "cli")]
pub(crate) mod overview;
mod panels;
mod series;
mod setup;
mod subjects;

pub use figures::Figures;
#[cfg(feature = "cli")]
pub(crate) use figures::Numbering;
#[cfg(feature = "cli")]
pub(crate) use series::Series;
pub(crate) use setup::Setup;
#[cfg(feature = "cli")]
pub(crate) use subjects::Submitted;
