//! A looping GIF. Frames stream, and each holds only the rectangle that changed.

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use crate::raster::{Raster, Rgba};
use crate::theme::Colour;

/// The last frame rests for this many delays, and for at least this many hundredths of a second.
const REST_DELAYS: u32 = 4;
const MIN_REST: u32 = 200;

/// A pixel that lets the page, or the frame before, show through.
const CLEAR: Rgba = [0; 4];

/// All frames have one size of at most 65,535 a side. GIF has no partial transparency, so edges are
/// blended with `matte`.
pub(crate) fn write(
    frames: impl ExactSizeIterator<Item = Raster>,
    (width, height): (u32, u32),
    delay_ms: u32,
    matte: Colour,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    let (last, delay) = (frames.len() - 1, (delay_ms + 5) / 10);
    let mut previous: Option<Raster> = None;
    for (index, raster) in frames.enumerate() {
        let (columns, rows) = match &previous {
            Some(previous) => changed(previous, &raster),
            None => (0..width as usize, 0..height),
        };
        let mut frame = indexed(&raster, columns, rows, matte);
        frame.delay =
            if index == last { (delay * REST_DELAYS).max(MIN_REST) } else { delay } as u16;
        encoder.write_frame(&frame).map_err(io_error)?;
        previous = Some(raster);
    }
    encoder.into_inner().map(drop).map_err(io_error)
}

/// The columns and rows that differ; one pixel if none does, as a frame cannot be empty.
fn changed(old: &Raster, new: &Raster) -> (Range<usize>, Range<u32>) {
    let mut found: Option<(Range<usize>, Range<u32>)> = None;
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for y in 0..new.height {
        for (raster, pixels) in [(old, &mut before), (new, &mut after)] {
            raster.for_each_row(y..y + 1, |row| row.clone_into(pixels));
        }
        if before == after {
            continue;
        }
        let mut differing = (0..after.len()).filter(|&x| before[x] != after[x]);
        let left = differing.next().unwrap_or(0);
        let right = differing.next_back().unwrap_or(left) + 1;
        found = Some(match found {
            Some((columns, rows)) => {
                (columns.start.min(left)..columns.end.max(right), rows.start..y + 1)
            }
            None => (left..right, y..y + 1),
        });
    }
    found.unwrap_or((0..1, 0..1))
}

fn indexed(
    raster: &Raster,
    columns: Range<usize>,
    rows: Range<u32>,
    matte: Colour,
) -> Frame<'static> {
    let for_each_run = |each: &mut dyn FnMut(Rgba, usize)| {
        raster.for_each_row(rows.clone(), |row| {
            for run in row[columns.clone()].chunk_by(|a, b| a == b) {
                each(matted(run[0], matte), run.len());
            }
        });
    };
    let mut counts: FxHashMap<Rgba, usize> = FxHashMap::default();
    for_each_run(&mut |colour, length| *counts.entry(colour).or_default() += length);
    let mut colours: Vec<Rgba> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| {
        (*colour != CLEAR, std::cmp::Reverse(counts[colour]), *colour)
    });
    // Past 256 colours, the rarest edge shades take the nearest of the others.
    let palette = &colours[..colours.len().min(256)];
    let nearest = |colour: &Rgba| {
        let distance = |other: &Rgba| -> u32 {
            colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        (0..=u8::MAX)
            .zip(palette)
            .min_by_key(|(_, other)| distance(other))
            .map_or(0, |(index, _)| index)
    };
    let indices: FxHashMap<Rgba, u8> =
        colours.iter().map(|colour| (*colour, nearest(colour))).collect();
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for_each_run(&mut |colour, length| {
        pixels.extend(std::iter::repeat_n(indices[&colour], length))
    });
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: indices.get(&CLEAR).copied(),
        palette: Some(palette.iter().flat_map(|colour| &colour[..3]).copied().collect()),
        buffer: pixels.into(),
        ..Frame::default()
    }
}

fn matted(pixel: Rgba, matte: Colour) -> Rgba {
    let alpha = u32::from(pixel[3]);
    let mix = |index: usize| {
        ((u32::from(pixel[index]) * alpha + u32::from(matte.0[index]) * (255 - alpha) + 127) / 255)
            as u8
    };
    if alpha == 0 { CLEAR } else { [mix(0), mix(1), mix(2), u8::MAX] }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
