//! Reads PNG files from any source, and says plainly what is wrong with those that are not.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, Limits};

use crate::error::{Error, Result};
use crate::hash::{PixelHasher, pixel_hash};
use crate::phrase::grouped;

/// The most pixels of an image that is held in memory to be compared.
const MAX_HELD_PIXELS: u64 = 1 << 27;
/// The most pixels of an image that is only hashed: as many as a figure can have.
const MAX_STREAMED_PIXELS: u64 = 1 << 30;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

fn open(path: &Path) -> Result<BufReader<File>> {
    File::open(path).map(BufReader::new).map_err(|cause| Error::io("read", path, cause))
}

pub(crate) fn read(path: &Path) -> Result<DynamicImage> {
    decode(open(path)?).map_err(|error| error.in_file(path))
}

pub(crate) fn decode(mut source: impl BufRead + Seek) -> Result<DynamicImage> {
    inspect(&mut source, MAX_HELD_PIXELS)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(8 * MAX_HELD_PIXELS + (64 << 20));
    PngDecoder::with_limits(source, limits).and_then(DynamicImage::from_decoder).map_err(damaged)
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("the PNG is damaged: {cause}"))
}

/// Checks the signature, the size and that the chunks reach their end, all without decoding.
fn inspect(source: &mut (impl BufRead + Seek), max_pixels: u64) -> Result<()> {
    let truncated =
        || Error::input("the PNG is truncated").with_help("copy or make the file again");
    let mut head = Vec::new();
    source.by_ref().take(33).read_to_end(&mut head).map_err(damaged)?;
    if head.starts_with(b"version https://git-lfs") {
        return Err(Error::input("this is a Git LFS pointer, not the image")
            .with_help("run `git lfs pull`"));
    }
    if head.is_empty() {
        return Err(Error::input("the file is empty, not a PNG"));
    }
    if !head.starts_with(&SIGNATURE[..head.len().min(SIGNATURE.len())]) {
        return Err(Error::input("this is not a PNG file"));
    }
    let [_, _, _, name, width, height, _, _] = head.as_chunks::<4>().0[..] else {
        return Err(truncated());
    };
    let [width, height] = [width, height].map(|side| u64::from(u32::from_be_bytes(side)));
    if name == *b"IHDR" && width * height > max_pixels {
        let (power, limit) = (max_pixels.ilog2(), grouped(max_pixels));
        let cause =
            format!("the image is {width}×{height}, past the limit of 2^{power} ({limit}) pixels");
        return Err(Error::limit(cause));
    }
    let mut walk = || -> io::Result<()> {
        let mut chunk = [[0; 4]; 2];
        loop {
            source.read_exact(chunk.as_flattened_mut())?;
            source.seek_relative(u32::from_be_bytes(chunk[0]).into())?;
            source.read_exact(&mut chunk[0])?;
            if chunk[1] == *b"IEND" {
                return source.rewind();
            }
        }
    };
    walk().map_err(|cause| {
        if cause.kind() == io::ErrorKind::UnexpectedEof { truncated() } else { damaged(cause) }
    })
}

/// What identifies a stored picture.
#[derive(PartialEq, Eq)]
pub(crate) struct Identity {
    /// `None` if the pixels need more than eight bits, and so are no figure's.
    pub hash: Option<String>,
    pub pixels_per_metre: Option<u32>,
}

/// Hashes a file row by row, unless it is interlaced or 16-bit.
pub(crate) fn identify(path: &Path) -> Result<Identity> {
    let mut source = open(path)?;
    let placed = |error: Error| error.in_file(path);
    inspect(&mut source, MAX_STREAMED_PIXELS).map_err(placed)?;
    let mut decoder = png::Decoder::new(source);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(damaged).map_err(placed)?;
    let info = reader.info();
    let pixels_per_metre =
        info.pixel_dims.filter(|dims| dims.unit == png::Unit::Meter).map(|dims| dims.xppu);
    if info.interlaced || info.bit_depth == png::BitDepth::Sixteen {
        let image = read(path)?;
        let shallow = image.to_rgba16().iter().all(|sample| sample % 257 == 0);
        return Ok(Identity {
            hash: shallow.then(|| pixel_hash(&image.into_rgba8())),
            pixels_per_metre,
        });
    }
    let mut hasher = PixelHasher::new(info.width, info.height);
    let channels = reader.output_color_type().0.samples();
    while let Some(row) = reader.next_row().map_err(damaged).map_err(placed)? {
        let row = row.data();
        match channels {
            1 => hasher.add(row.iter().map(|&grey| [grey, grey, grey, u8::MAX])),
            2 => {
                hasher.add(row.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]))
            }
            3 => hasher.add(row.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX])),
            _ => hasher.add(row.as_chunks().0.iter().copied()),
        }
    }
    Ok(Identity { hash: Some(hasher.finish()), pixels_per_metre })
}
