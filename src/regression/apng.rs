//! The frames of an animated PNG as a viewer shows them.
//!
//! The `image` crate composes frames too, but disposes of them otherwise than the specification
//! says, and refuses 16 bits.

use std::io::Cursor;
use std::path::Path;

use png::{BlendOp, DecodingError, DisposeOp, FrameControl, InterlaceInfo};

use super::load::{self, RowReader};
use super::samples::{DEEPENING, Samples};
use crate::model::Result;

/// An animation's frames are held whole, several at once.
const MAX_FRAME_PIXELS: u64 = 1 << 25;

/// A still image is an animation of one frame.
pub(super) struct Animation<'a> {
    reader: png::Reader<Cursor<&'a [u8]>>,
    file: &'a Path,
    /// How the file stores a pixel.
    stored: Samples,
    buffer: FrameBuffer,
    frames_left: u32,
    /// The frame that is showing.
    shown: Option<FrameControl>,
    /// The buffer from before that frame, if disposing of it restores that.
    earlier: Vec<u8>,
}

/// RGBA at the file's depth, so that a blend is rounded as a flattened copy of the frame would be.
struct FrameBuffer {
    width: u32,
    height: u32,
    samples: Samples,
    bytes: Vec<u8>,
}

impl<'a> Animation<'a> {
    pub fn new(bytes: &'a [u8], file: &'a Path) -> Result<Self> {
        let reader = load::reader(bytes, MAX_FRAME_PIXELS).map_err(|error| error.in_file(file))?;
        let (width, height) = reader.info().size();
        let stored = Samples::of(&reader);
        let samples = Samples { channels: 4, ..stored };
        let bytes = vec![0; width as usize * height as usize * samples.pixel_bytes()];
        let frames_left = match reader.info().animation_control {
            Some(control) => control.num_frames,
            None => 1,
        };
        let buffer = FrameBuffer { width, height, samples, bytes };
        Ok(Self { reader, file, stored, buffer, frames_left, shown: None, earlier: Vec::new() })
    }

    /// The next frame, unless the animation has ended.
    pub fn next(&mut self) -> Result<Option<RowReader<'_>>> {
        if self.frames_left == 0 {
            return Ok(None);
        }
        self.frames_left -= 1;
        self.advance().map_err(|cause| load::undecodable(cause).in_file(self.file))?;
        let FrameBuffer { width, height, samples, bytes } = &self.buffer;
        Ok(Some(RowReader::held(*width, *height, *samples, bytes)))
    }

    fn advance(&mut self) -> Result<(), DecodingError> {
        let frame = self.next_control()?;
        if let Some(shown) = self.shown.replace(frame) {
            self.dispose(&shown);
        }
        if frame.dispose_op == DisposeOp::Previous {
            self.earlier.clone_from(&self.buffer.bytes);
        }
        let row_bytes = frame.width as usize * self.stored.pixel_bytes();
        let decoded = self.decode(row_bytes, frame.height)?;
        for (y, row) in (frame.y_offset..).zip(decoded.chunks(row_bytes)) {
            for x in 0..frame.width {
                let pixel = self.stored.pixel(row, x as usize);
                self.buffer.paint(frame.x_offset + x, y, pixel, frame.blend_op);
            }
        }
        Ok(())
    }

    fn next_control(&mut self) -> Result<FrameControl, DecodingError> {
        let info = self.reader.info();
        if info.animation_control.is_none() {
            return Ok(FrameControl {
                width: info.width,
                height: info.height,
                ..Default::default()
            });
        }
        match info.frame_control {
            Some(first) if self.shown.is_none() => Ok(first),
            // This also passes over an image that is only for viewers that cannot animate.
            _ => self.reader.next_frame_info().copied(),
        }
    }

    fn dispose(&mut self, frame: &FrameControl) {
        match frame.dispose_op {
            DisposeOp::None => {}
            DisposeOp::Previous => std::mem::swap(&mut self.buffer.bytes, &mut self.earlier),
            DisposeOp::Background => {
                for y in frame.y_offset..frame.y_offset + frame.height {
                    let start = self.buffer.offset(frame.x_offset, y);
                    let end = self.buffer.offset(frame.x_offset + frame.width, y);
                    self.buffer.bytes[start..end].fill(0);
                }
            }
        }
    }

    /// Goes row by row, as `next_frame` spreads an interlaced frame over the whole image's width.
    fn decode(&mut self, row_bytes: usize, height: u32) -> Result<Vec<u8>, DecodingError> {
        let mut bytes = vec![0; row_bytes * height as usize];
        let pixel_bits = 8 * self.stored.pixel_bytes() as u8;
        let mut filled = 0;
        while let Some(row) = self.reader.next_interlaced_row()? {
            match row.interlace() {
                InterlaceInfo::Adam7(pass) => {
                    png::expand_interlaced_row(&mut bytes, row_bytes, row.data(), pass, pixel_bits);
                }
                InterlaceInfo::Null(_) => {
                    bytes[filled..filled + row_bytes].copy_from_slice(row.data());
                    filled += row_bytes;
                }
            }
        }
        Ok(bytes)
    }
}

impl FrameBuffer {
    fn offset(&self, x: u32, y: u32) -> usize {
        (y as usize * self.width as usize + x as usize) * self.samples.pixel_bytes()
    }

    fn paint(&mut self, x: u32, y: u32, mut pixel: [u16; 4], blend: BlendOp) {
        let offset = self.offset(x, y);
        let bytes = &mut self.bytes[offset..offset + self.samples.pixel_bytes()];
        let step = if self.samples.is_deep { 1 } else { DEEPENING };
        if blend == BlendOp::Over {
            pixel = over(pixel, self.samples.pixel(bytes, 0), step);
        }
        if self.samples.is_deep {
            bytes.copy_from_slice(pixel.map(u16::to_be_bytes).as_flattened());
        } else {
            bytes.copy_from_slice(&pixel.map(|sample| (sample / step) as u8));
        }
    }
}

/// One pixel laid over another, both with straight alpha. Each sample is rounded to a multiple of
/// `step`.
fn over(top: [u16; 4], below: [u16; 4], step: u16) -> [u16; 4] {
    const OPAQUE: u64 = u16::MAX as u64;
    let top_weight = u64::from(top[3]) * OPAQUE;
    let below_weight = u64::from(below[3]) * (OPAQUE - u64::from(top[3]));
    let weight = top_weight + below_weight;
    if weight == 0 {
        return [0; 4];
    }
    let rounded = |sum: u64, divisor: u64| {
        let divisor = divisor * u64::from(step);
        ((sum + divisor / 2) / divisor) as u16 * step
    };
    let mixed = |channel: usize| {
        let sum = u64::from(top[channel]) * top_weight + u64::from(below[channel]) * below_weight;
        rounded(sum, weight)
    };
    [mixed(0), mixed(1), mixed(2), rounded(weight, OPAQUE)]
}
