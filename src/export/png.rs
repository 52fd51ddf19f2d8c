//! PNG, indexed where the colours allow, and streamed band by band.

use std::io::{self, Write};

use png::{ColorType, EncodingError, PixelDimensions, Unit};

use super::deflate;
use crate::raster::{Encoding, Raster};

/// PNG stores a resolution in whole pixels to the metre.
pub(crate) fn pixels_per_metre(dpi: u32) -> u32 {
    (f64::from(dpi) / 0.0254).round() as u32
}

pub(crate) fn write(raster: &Raster, dpi: Option<u32>, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, raster.width, raster.height);
    encoder.set_color(match &raster.encoding {
        Encoding::Indexed(_) => ColorType::Indexed,
        Encoding::Rgb => ColorType::Rgb,
        Encoding::Rgba => ColorType::Rgba,
    });
    if let Encoding::Indexed(palette) = &raster.encoding {
        encoder.set_palette(
            palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<u8>>(),
        );
        let alphas: Vec<u8> =
            palette.iter().map(|colour| colour[3]).take_while(|&a| a < u8::MAX).collect();
        if !alphas.is_empty() {
            encoder.set_trns(alphas);
        }
    }
    let resolution = dpi.map(pixels_per_metre);
    encoder.set_pixel_dims(resolution.map(|each| PixelDimensions {
        xppu: each,
        yppu: each,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header().map_err(io_error)?;
    deflate::compress(raster, |bytes| {
        writer.write_chunk(png::chunk::IDAT, bytes).map_err(io_error)
    })?;
    writer.finish().map_err(io_error)
}

/// Keeps the kind of an I/O error, which tells a closed pipe from a full disk.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
