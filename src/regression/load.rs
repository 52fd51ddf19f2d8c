//! Reads PNG files from any source row by row, and says plainly what is wrong with other files.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use image::RgbaImage;
use png::{DecodingError, Transformations};

use super::samples::{DEEPENING, Samples};
use crate::model::{Error, Result, grouped};
use crate::raster::PixelHasher;

/// The most pixels of an image that is compared.
pub(super) const MAX_COMPARED_PIXELS: u64 = 1 << 27;
/// The most pixels of an image that is only hashed: as many as a figure can have.
const MAX_HASHED_PIXELS: u64 = 1 << 30;
/// Enough for the largest compared image, stored with no compression at all.
const MAX_FILE_BYTES: u64 = 9 * MAX_COMPARED_PIXELS;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Enough to tell a PNG from a Git LFS pointer and from anything else.
const SNIFFED_BYTES: u64 = 64;

pub(crate) fn refuse_lfs_pointer(bytes: &[u8]) -> Result<()> {
    if bytes.starts_with(b"version https://git-lfs") {
        return Err(Error::input("this is a Git LFS pointer, not the image")
            .with_help("run `git lfs pull`"));
    }
    Ok(())
}

/// The bytes of a file or a pipe. Of one that is no PNG, only enough to say so.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        (&file).take(SNIFFED_BYTES).read_to_end(&mut bytes)?;
        if bytes.starts_with(SIGNATURE) {
            bytes.reserve(file.metadata()?.len().min(MAX_FILE_BYTES) as usize);
            file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    read().map_err(|cause| Error::io("read", path, cause))
}

fn truncated() -> Error {
    Error::input("the PNG is truncated").with_help("copy or make the file again")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("the PNG is damaged: {cause}"))
}

pub(super) fn undecodable(cause: DecodingError) -> Error {
    match cause {
        DecodingError::IoError(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => {
            truncated()
        }
        cause => damaged(cause),
    }
}

/// An image that gives its rows from the top, once.
pub(super) struct RowReader<'a> {
    pub width: u32,
    pub height: u32,
    pub samples: Samples,
    pub is_animated: bool,
    pixels_per_metre: Option<u32>,
    file: Option<&'a Path>,
    source: RowSource<'a>,
}

enum RowSource<'a> {
    Streamed(Box<png::Reader<Cursor<&'a [u8]>>>),
    Held { bytes: Cow<'a, [u8]>, taken: usize },
}

impl<'a> RowReader<'a> {
    pub fn of_image(image: &'a RgbaImage) -> Self {
        let samples = Samples { channels: 4, is_deep: false };
        Self::held(image.width(), image.height(), samples, image.as_raw())
    }

    pub fn held(width: u32, height: u32, samples: Samples, bytes: &'a [u8]) -> Self {
        let source = RowSource::Held { bytes: Cow::Borrowed(bytes), taken: 0 };
        Self {
            width,
            height,
            samples,
            is_animated: false,
            pixels_per_metre: None,
            file: None,
            source,
        }
    }

    /// Errors name the file.
    pub fn of_png(bytes: &'a [u8], file: &'a Path, max_pixels: u64) -> Result<Self> {
        let rows = Self::open(bytes, max_pixels).map_err(|error| error.in_file(file))?;
        Ok(Self { file: Some(file), ..rows })
    }

    fn open(bytes: &'a [u8], max_pixels: u64) -> Result<Self> {
        let mut reader = reader(bytes, max_pixels)?;
        let info = reader.info();
        let (width, height) = info.size();
        // `Info::is_animated` misses an animation whose first image is not one of its frames.
        let is_animated = info.animation_control.is_some();
        let samples = Samples::of(&reader);
        let metric = info.pixel_dims.filter(|dims| dims.unit == png::Unit::Meter);
        let source = if info.interlaced {
            // No row of an interlaced image is whole before the last pass.
            inspect(bytes, MAX_COMPARED_PIXELS)?;
            let mut whole = vec![0; width as usize * height as usize * samples.pixel_bytes()];
            reader.next_frame(&mut whole).map_err(undecodable)?;
            reader.finish().map_err(undecodable)?;
            RowSource::Held { bytes: Cow::Owned(whole), taken: 0 }
        } else {
            RowSource::Streamed(Box::new(reader))
        };
        let pixels_per_metre = metric.map(|dims| dims.xppu);
        Ok(Self { width, height, samples, is_animated, pixels_per_metre, file: None, source })
    }

    pub fn read(&mut self, row: &mut Vec<u8>) -> Result<()> {
        let length = self.width as usize * self.samples.pixel_bytes();
        row.resize(length, 0);
        match &mut self.source {
            RowSource::Streamed(reader) => {
                reader.read_row(row).map_err(|cause| self.error(cause))?;
            }
            RowSource::Held { bytes, taken } => {
                row.copy_from_slice(&bytes[*taken..*taken + length]);
                *taken += length;
            }
        }
        Ok(())
    }

    /// Checks that the file goes on to its end.
    pub fn finish(&mut self) -> Result<()> {
        let RowSource::Streamed(reader) = &mut self.source else { return Ok(()) };
        reader.finish().map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: DecodingError) -> Error {
        undecodable(cause).in_file_if_any(self.file)
    }
}

/// Gives pixels of 8 or 16 bits a sample, with no palette.
pub(super) fn reader(bytes: &[u8], max_pixels: u64) -> Result<png::Reader<Cursor<&[u8]>>> {
    inspect(bytes, max_pixels)?;
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.read_info().map_err(undecodable)
}

/// Checks the signature and the size, before any memory is spent on them.
fn inspect(bytes: &[u8], max_pixels: u64) -> Result<()> {
    refuse_lfs_pointer(bytes)?;
    if bytes.is_empty() {
        return Err(Error::input("the file is empty, not a PNG"));
    }
    if !bytes.starts_with(&SIGNATURE[..bytes.len().min(SIGNATURE.len())]) {
        return Err(Error::input("this is not a PNG file"));
    }
    // The first chunk's name follows two words of signature and one of length.
    let [_, _, _, name, width, height, ..] = bytes.as_chunks::<4>().0[..] else {
        return Err(truncated());
    };
    let width = u64::from(u32::from_be_bytes(width));
    let height = u64::from(u32::from_be_bytes(height));
    if name == *b"IHDR" && width * height > max_pixels {
        let power = max_pixels.ilog2();
        let limit = grouped(max_pixels);
        let cause =
            format!("the image is {width}×{height}, past the limit of 2^{power} ({limit}) pixels");
        return Err(Error::limit(cause));
    }
    Ok(())
}

/// What identifies a stored picture.
#[derive(PartialEq, Eq)]
pub(crate) struct Identity {
    /// `None` if it is animated or needs more than eight bits, and so is no figure's.
    pub hash: Option<String>,
    pub pixels_per_metre: Option<u32>,
}

pub(crate) fn identify(png: &[u8], file: &Path) -> Result<Identity> {
    let mut rows = RowReader::of_png(png, file, MAX_HASHED_PIXELS)?;
    let samples = rows.samples;
    let mut hasher = PixelHasher::new(rows.width, rows.height);
    let mut row = Vec::new();
    let mut is_figure = !rows.is_animated;
    for _ in 0..rows.height {
        rows.read(&mut row)?;
        let pixels = (0..rows.width as usize).map(|x| samples.pixel(&row, x));
        if samples.is_deep {
            is_figure &= pixels.clone().flatten().all(|sample| sample % DEEPENING == 0);
        }
        hasher.add(pixels.map(|pixel| pixel.map(|sample| sample as u8)));
    }
    rows.finish()?;
    let hash = if is_figure { Some(hasher.finish()) } else { None };
    Ok(Identity { hash, pixels_per_metre: rows.pixels_per_metre })
}
