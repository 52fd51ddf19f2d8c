//! The colour of one pixel.

use crate::model::Colour;

/// Straight, not premultiplied. A fully transparent pixel is four zeros.
pub(crate) type Rgba = [u8; 4];

pub(super) fn opaque(Colour([red, green, blue]): Colour) -> Rgba {
    [red, green, blue, u8::MAX]
}
