//! The colour of one pixel.

use crate::model::{Colour, Opacity};

/// Straight, not premultiplied. A fully transparent pixel is four zeros.
pub(crate) type Rgba = [u8; 4];

/// A colour as one number, which hashes in a fraction of the time of four bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ColourKey(u32);

impl ColourKey {
    pub fn of(colour: Rgba) -> Self {
        Self(u32::from_le_bytes(colour))
    }

    pub fn colour(self) -> Rgba {
        self.0.to_le_bytes()
    }
}

pub(super) fn opaque(Colour([red, green, blue]): Colour) -> Rgba {
    [red, green, blue, u8::MAX]
}

pub(super) fn translucent(Colour([red, green, blue]): Colour, opacity: Opacity) -> Rgba {
    [red, green, blue, ((u32::from(opacity.0) * 255 + 50) / 100) as u8]
}

/// What shows where one colour lies over another. The upper one is not wholly clear.
pub(super) fn composed(over: Rgba, under: Rgba) -> Rgba {
    let over_weight = u32::from(over[3]) * 255;
    let under_weight = u32::from(under[3]) * (255 - u32::from(over[3]));
    let total = over_weight + under_weight;
    let channel = |index: usize| {
        let sum = u32::from(over[index]) * over_weight + u32::from(under[index]) * under_weight;
        ((sum + total / 2) / total) as u8
    };
    [channel(0), channel(1), channel(2), ((total + 127) / 255) as u8]
}
