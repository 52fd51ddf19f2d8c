//! The pixel hash, which names a picture however its file is compressed.

use image::RgbaImage;
use sha2::{Digest, Sha256};

use super::rgba::Rgba;
use super::tiled::Raster;
use crate::model::hex;

/// An image is hashed in parts of this size, so that it is never copied whole.
const PIXELS_AT_ONCE: usize = 4096;

/// The hash of an image: the lower-case hex SHA-256 of its width and height (big-endian `u32`
/// each) followed by its straight RGBA8 rows, with each fully transparent pixel as four zeros.
///
/// This is what [`Figure::hash`](crate::Figure::hash) and `--json` give for the same pixels.
pub fn pixel_hash(image: &RgbaImage) -> String {
    let mut hasher = PixelHasher::new(image.width(), image.height());
    for pixels in image.as_chunks().0.chunks(PIXELS_AT_ONCE) {
        hasher.add(pixels.iter().copied());
    }
    hasher.finish()
}

pub(crate) fn raster_hash(raster: &Raster) -> String {
    let mut hasher = PixelHasher::new(raster.width, raster.height);
    raster.for_each_row(|row| hasher.digest.update(row.as_flattened()));
    hasher.finish()
}

pub(crate) struct PixelHasher {
    digest: Sha256,
    pixels: Vec<Rgba>,
}

impl PixelHasher {
    pub fn new(width: u32, height: u32) -> Self {
        let size = [width.to_be_bytes(), height.to_be_bytes()];
        Self { digest: Sha256::new_with_prefix(size.as_flattened()), pixels: Vec::new() }
    }

    pub fn add(&mut self, pixels: impl Iterator<Item = Rgba>) {
        self.pixels.clear();
        self.pixels.extend(pixels.map(|pixel| if pixel[3] == 0 { [0; 4] } else { pixel }));
        self.digest.update(self.pixels.as_flattened());
    }

    pub fn finish(self) -> String {
        hex(&self.digest.finalize())
    }
}
