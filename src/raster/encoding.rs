//! How a raster stores its pixels: as few bytes for each as its colours allow.

use super::rgba::Rgba;

/// As many colours as one byte can tell apart.
pub(crate) const MAX_PALETTE: usize = 256;

/// How a pixel is stored. Nothing is lost either way, so no pixel depends on the rest of the
/// figure.
pub(crate) enum Encoding {
    /// One byte, an index into this palette of at most 256 colours. Translucent ones come first.
    Indexed(Vec<Rgba>),
    Rgb,
    Rgba,
}

impl Encoding {
    pub fn bytes_per_pixel(&self) -> usize {
        match self {
            Self::Indexed(_) => 1,
            Self::Rgb => 3,
            Self::Rgba => 4,
        }
    }

    /// Empty unless the pixels are indices.
    pub(super) fn palette(&self) -> &[Rgba] {
        match self {
            Self::Indexed(palette) => palette,
            Self::Rgb | Self::Rgba => &[],
        }
    }

    /// No colour comes twice.
    pub(super) fn for_colours(mut colours: Vec<Rgba>) -> Self {
        if colours.len() <= MAX_PALETTE {
            colours.sort_unstable_by_key(|&[red, green, blue, alpha]| [alpha, red, green, blue]);
            Self::Indexed(colours)
        } else if colours.iter().all(|colour| colour[3] == u8::MAX) {
            Self::Rgb
        } else {
            Self::Rgba
        }
    }
}
