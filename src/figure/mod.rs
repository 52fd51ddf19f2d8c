//! Panels of subjects to a figure: where each goes, and the scene that results.

mod about;
mod annotations;
mod arrange;
mod compose;
mod content;
mod drawing;
mod fit;
mod grid_plot;
mod gridless;
mod headings;
mod labels;
mod laid_out;
mod layers;
mod layout;
mod legend_box;
mod legends;
mod limits;
mod margins;
mod omissions;
mod output;
mod overhang;
mod panel;
mod picking;
mod plot;
mod rulers;
mod sizes;
mod slot;
mod swatches;
mod words;

pub(crate) use content::{Content, FigureKind};
pub(crate) use drawing::Drawing;
#[cfg(feature = "cli")]
pub(crate) use fit::DEFAULT_SIDE;
pub use laid_out::Figure;
#[cfg(feature = "cli")]
pub(crate) use limits::{MAX_GIF_PIXELS, grid_pixels};
pub(crate) use panel::{Panel, step_numbers};
