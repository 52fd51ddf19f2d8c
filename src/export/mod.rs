//! One file for each format. PNG and GIF take rasters; SVG and PDF take the scene.

mod deflate;
mod format;
pub(crate) mod gif;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod svg;
mod vector;

pub use format::Format;

/// The resolution at which a pixel is a CSS pixel.
pub(crate) const DEFAULT_DPI: u32 = 96;
pub(crate) const POINTS_PER_INCH: f64 = 72.0;

/// What a vector file says about itself.
pub(crate) struct About {
    pub title: String,
    pub description: String,
    pub dpi: Option<u32>,
}
