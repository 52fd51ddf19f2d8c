//! PNG, indexed where the colours allow, and streamed band by band.

use std::io::{self, Write};

use png::{ColorType, EncodingError, PixelDimensions, Unit};

use super::deflate;
use crate::model::Meter;
use crate::raster::{Encoding, Raster};

const METRES_PER_INCH: f64 = 0.0254;

/// PNG stores a resolution in whole pixels to the metre.
pub(crate) fn pixels_per_metre(dpi: u32) -> u32 {
    (f64::from(dpi) / METRES_PER_INCH).round() as u32
}

pub(crate) fn write(
    raster: &Raster,
    dpi: Option<u32>,
    meter: Meter<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, raster.width, raster.height);
    encoder.set_color(match &raster.encoding {
        Encoding::Indexed(_) => ColorType::Indexed,
        Encoding::Rgb => ColorType::Rgb,
        Encoding::Rgba => ColorType::Rgba,
    });
    if let Encoding::Indexed(palette) = &raster.encoding {
        let colours: Vec<u8> = palette.iter().flat_map(|colour| &colour[..3]).copied().collect();
        encoder.set_palette(colours);
        // Translucent colours come first, and PNG takes the rest to be opaque.
        let alphas: Vec<u8> =
            palette.iter().map(|colour| colour[3]).take_while(|&alpha| alpha < u8::MAX).collect();
        if !alphas.is_empty() {
            encoder.set_trns(alphas);
        }
    }
    if let Some(dpi) = dpi {
        let resolution = pixels_per_metre(dpi);
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: resolution,
            yppu: resolution,
            unit: Unit::Meter,
        }));
    }
    let mut writer = encoder.write_header().map_err(io_error)?;
    deflate::compress(raster, meter, |bytes| {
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
