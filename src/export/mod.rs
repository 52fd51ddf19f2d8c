//! One file for each format. PNG and GIF take tiles of pixels; SVG and PDF take the scene.

mod about;
mod deflate;
mod format;
pub(crate) mod gif;
pub(crate) mod pdf;
pub(crate) mod png;
mod slot;
pub(crate) mod svg;
mod vector;

pub(crate) use about::{About, DEFAULT_DPI, POINTS_PER_INCH};
pub use format::Format;
