//! How a PNG's row stores its pixels, and how to read one of them.

use std::io::Cursor;

use png::BitDepth;

/// A 16-bit sample is an 8-bit one times this.
pub(super) const DEEPENING: u16 = 257;

/// How the pixels of a row are stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Samples {
    /// Grey, grey and alpha, RGB or RGBA: from 1 to 4.
    pub channels: usize,
    /// Whether a sample has 16 bits, and not 8.
    pub is_deep: bool,
}

impl Samples {
    pub fn of(reader: &png::Reader<Cursor<&[u8]>>) -> Self {
        let (colour, depth) = reader.output_color_type();
        Self { channels: colour.samples(), is_deep: depth == BitDepth::Sixteen }
    }

    pub fn pixel_bytes(self) -> usize {
        self.channels << usize::from(self.is_deep)
    }

    /// A pixel as 16-bit RGBA. A fully transparent one is four zeros.
    #[inline]
    pub fn pixel(self, row: &[u8], x: usize) -> [u16; 4] {
        let sample = |channel: usize| {
            let index = x * self.channels + channel;
            if self.is_deep {
                u16::from_be_bytes([row[2 * index], row[2 * index + 1]])
            } else {
                u16::from(row[index]) * DEEPENING
            }
        };
        let pixel = match self.channels {
            1 => [sample(0), sample(0), sample(0), u16::MAX],
            2 => [sample(0), sample(0), sample(0), sample(1)],
            3 => [sample(0), sample(1), sample(2), u16::MAX],
            _ => [sample(0), sample(1), sample(2), sample(3)],
        };
        if pixel[3] == 0 { [0; 4] } else { pixel }
    }
}
