//! A looping GIF. Frames stream, and each holds only the rectangle that changed.

use std::io::{self, Write};

use gif::{DisposalMethod, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use crate::model::Colour;
use crate::raster::{MAX_PALETTE, Raster, Rectangle, Rgba};

/// The last frame rests for this many delays, and for at least this many hundredths of a second.
const REST_DELAYS: u32 = 4;
const MIN_REST: u32 = 200;
/// GIF counts time in hundredths of a second.
const MS_PER_TICK: u32 = 10;

/// A pixel that lets the page, or the frame before, show through.
const CLEAR: Rgba = [0; 4];

#[derive(Clone, Copy)]
pub(crate) struct Playing {
    pub delay_ms: u32,
    /// Whether the last frame stays for longer.
    pub rests: bool,
    /// GIF has no partial transparency, so edges are blended with this.
    pub matte: Colour,
}

/// What differs from one frame to the next.
struct Change {
    part: Rectangle,
    /// Whether a pixel turns transparent, which drawing over the last frame cannot do.
    clears: bool,
}

/// There is at least one frame, and all have one size of at most 65,535 a side.
pub(crate) fn write(
    mut rasters: impl Iterator<Item = Raster>,
    playing: Playing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(mut raster) = rasters.next() else { return Ok(()) };
    let mut encoder =
        gif::Encoder::new(out, raster.width as u16, raster.height as u16, &[]).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    let delay = (playing.delay_ms + MS_PER_TICK / 2) / MS_PER_TICK;
    let mut part = raster.whole();
    for next in rasters {
        let mut change = change(&raster, &next);
        let mut dispose = DisposalMethod::Keep;
        if change.clears {
            // This frame wipes its rectangle when it ends, and the next draws all of that again.
            part = part.union(&change.part);
            change.part = part.clone();
            dispose = DisposalMethod::Background;
        }
        let frame =
            Frame { delay: delay as u16, dispose, ..indexed(&raster, &part, playing.matte) };
        encoder.write_frame(&frame).map_err(io_error)?;
        raster = next;
        part = change.part;
    }
    let rest = if playing.rests { (delay * REST_DELAYS).max(MIN_REST) } else { delay };
    let mut dispose = DisposalMethod::Keep;
    // Not every player wipes the screen before it plays the first frame again.
    if raster.has_transparency() {
        part = raster.whole();
        dispose = DisposalMethod::Background;
    }
    let frame = Frame { delay: rest as u16, dispose, ..indexed(&raster, &part, playing.matte) };
    encoder.write_frame(&frame).map_err(io_error)?;
    encoder.into_inner().map_err(io_error)?;
    Ok(())
}

/// The pixels that differ; one pixel if none does, as a frame cannot be empty.
fn change(old: &Raster, new: &Raster) -> Change {
    let mut found: Option<Rectangle> = None;
    let mut clears = false;
    let mut before = Vec::new();
    for part in new.parts_changed_since(old) {
        before.clear();
        old.for_each_row(&part, |row| before.extend_from_slice(row));
        let mut old_rows = part.rows.clone().zip(before.chunks(part.columns.len()));
        new.for_each_row(&part, |after| {
            let Some((y, before)) = old_rows.next() else { return };
            if before == after {
                return;
            }
            let mut differing = (0..after.len()).filter(|&x| before[x] != after[x]);
            let left = differing.next().unwrap_or(0);
            let right = differing.next_back().unwrap_or(left) + 1;
            clears |= (left..right).any(|x| after[x] == CLEAR && before[x] != CLEAR);
            let row = Rectangle {
                columns: part.columns.start + left..part.columns.start + right,
                rows: y..y + 1,
            };
            found = match &found {
                Some(earlier) => Some(earlier.union(&row)),
                None => Some(row),
            };
        });
    }
    Change { part: found.unwrap_or(Rectangle { columns: 0..1, rows: 0..1 }), clears }
}

fn indexed(raster: &Raster, part: &Rectangle, matte: Colour) -> Frame<'static> {
    let Rectangle { columns, rows } = part;
    let for_each_run = |each: &mut dyn FnMut(Rgba, usize)| {
        raster.for_each_row(part, |row| {
            for run in row.chunk_by(|a, b| a == b) {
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
    // Past a full palette, the rarest edge shades take the nearest of the others.
    let palette = &colours[..colours.len().min(MAX_PALETTE)];
    let indices: FxHashMap<Rgba, u8> =
        colours.iter().map(|&colour| (colour, nearest(colour, palette))).collect();
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for_each_run(&mut |colour, length| {
        pixels.extend(std::iter::repeat_n(indices[&colour], length))
    });
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        transparent: indices.get(&CLEAR).copied(),
        palette: Some(palette.iter().flat_map(|colour| &colour[..3]).copied().collect()),
        buffer: pixels.into(),
        ..Frame::default()
    }
}

/// The index of the first colour in a palette that none is nearer than.
fn nearest(colour: Rgba, palette: &[Rgba]) -> u8 {
    let distance = |other: &Rgba| -> u32 {
        colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
    };
    match palette.iter().enumerate().min_by_key(|(_, other)| distance(other)) {
        Some((index, _)) => index as u8,
        None => 0,
    }
}

fn matted(pixel: Rgba, matte: Colour) -> Rgba {
    const OPAQUE: u32 = u8::MAX as u32;
    let alpha = u32::from(pixel[3]);
    let mix = |channel: usize| {
        let sum =
            u32::from(pixel[channel]) * alpha + u32::from(matte.0[channel]) * (OPAQUE - alpha);
        ((sum + OPAQUE / 2) / OPAQUE) as u8
    };
    if alpha == 0 { CLEAR } else { [mix(0), mix(1), mix(2), u8::MAX] }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
