//! Cases and a spec to figures: which subjects there are, and which panels show them.

mod answers;
mod contents;
#[cfg(feature = "settings")]
mod data;
mod figures;
mod from_options;
mod kept;
mod numbering;
#[cfg(feature = "cli")]
pub(crate) mod overview;
mod panels;
mod series;
#[cfg(feature = "settings")]
mod settings;
mod subjects;

#[cfg(feature = "cli")]
pub(crate) use answers::ContestOutput;
#[cfg(feature = "settings")]
pub use data::Data;
pub use figures::Figures;
#[cfg(feature = "cli")]
pub(crate) use numbering::Numbering;
#[cfg(feature = "cli")]
pub(crate) use series::Series;
#[cfg(feature = "settings")]
pub use settings::Settings;
