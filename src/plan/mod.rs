//! Cases and a spec to figures: which subjects there are, and which panels show them.

mod answers;
mod contents;
mod figures;
mod from_options;
mod kept;
mod numbering;
#[cfg(feature = "cli")]
pub(crate) mod overview;
mod panels;
mod series;
mod subjects;

#[cfg(feature = "cli")]
pub(crate) use answers::ContestOutput;
pub use figures::Figures;
#[cfg(feature = "cli")]
pub(crate) use numbering::Numbering;
#[cfg(feature = "cli")]
pub(crate) use series::Series;
