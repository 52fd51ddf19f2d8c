//! One file for each format. PNG and GIF take rasters; SVG and PDF take the scene.

mod deflate;
pub(crate) mod gif;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod svg;
mod vector;

/// What a vector file says about itself.
pub(crate) struct About {
    pub title: String,
    pub description: String,
    pub dpi: Option<u32>,
}
