//! What a file records beside the picture: its title, its description and its resolution.

/// The resolution at which a pixel is a CSS pixel.
pub(crate) const DEFAULT_DPI: u32 = 96;
pub(crate) const POINTS_PER_INCH: f64 = 72.0;

/// What a vector file says about itself.
pub(crate) struct About {
    pub title: String,
    pub description: String,
    pub dpi: Option<u32>,
}
