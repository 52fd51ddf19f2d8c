//! A shape of any size as tiles of coverage, found one row of tiles at a time.

use std::ops::Range;

use super::area::Area;
use super::atlas::Atlas;
use super::mask::{FULL, Mask};
use super::rgba::translucent;
use super::scanner::{SAMPLES, Scanner};
use super::span::{Paint, Span};
use crate::model::Opacity;
use crate::scene::Trace;

/// A trace is taken up in slices of about this many corners, so that few of its edges are held at once.
const CORNERS_PER_SLICE: usize = 1 << 18;
/// Each slice goes through all the corners.
const MAX_SLICES: usize = 8;

/// A trace whose rows of tiles are asked for from the top.
pub(super) struct TraceScan<'a> {
    trace: &'a Trace,
    scanner: Scanner,
    slice_height: i32,
    /// The row of pixels under those that the scanner has taken up.
    slice_end: i32,
    /// The latest row of tiles: its rows of pixels, and what it puts on them.
    rows: Range<i32>,
    spans: Vec<Span>,
    insides: Vec<Inside>,
}

/// The part of a line of samples that lies inside.
struct Inside {
    line: i32,
    samples: Range<i32>,
}

/// How much of a row of tiles lies inside.
struct Coverage {
    /// The samples of each pixel, in reading order.
    pixels: Vec<u8>,
    /// By column, whether any pixel has one.
    is_touched: Vec<bool>,
}

/// The rows of pixels in the whole tiles that a trace may touch, on a canvas of some height.
pub(super) fn rows_of_tiles(trace: &Trace, height: u32) -> Range<i32> {
    let heights = trace.heights();
    let on_canvas = |y: f64| y.clamp(0.0, height.into()) as i32;
    let area = Area {
        top: on_canvas(heights.start),
        bottom: on_canvas(heights.end + 1.0),
        ..Area::default()
    };
    let tiles = area.whole_tiles(trace.corner, trace.tile);
    tiles.top..tiles.bottom
}

impl<'a> TraceScan<'a> {
    /// `rows` are the trace's [`rows_of_tiles`], and the canvas has some width and height.
    pub fn new(trace: &'a Trace, rows: Range<i32>, width: u32, height: u32) -> Self {
        let corner_count: usize = trace.contours.iter().map(Vec::len).sum();
        let slices = corner_count.div_ceil(CORNERS_PER_SLICE).clamp(1, MAX_SLICES);
        Self {
            trace,
            scanner: Scanner::new(width as i32, height as i32),
            slice_height: rows.len().div_ceil(slices).next_multiple_of(trace.tile.y as usize)
                as i32,
            slice_end: rows.start,
            rows: rows.start..rows.start,
            spans: Vec::new(),
            insides: Vec::new(),
        }
    }

    /// What the trace puts on a row of pixels.
    pub fn spans_at(&mut self, y: i32, atlas: &mut Atlas) -> &[Span] {
        while self.rows.end <= y {
            self.scan_next_row(atlas);
        }
        &self.spans
    }

    fn scan_next_row(&mut self, atlas: &mut Atlas) {
        let top = self.rows.end;
        let bottom = top + self.trace.tile.y as i32;
        if top == self.slice_end {
            self.slice_end += self.slice_height;
            self.scanner.start(self.trace, top..self.slice_end);
        }
        self.insides.clear();
        if self.scanner.next_row().is_some_and(|row| row < bottom) {
            for line in top * SAMPLES..bottom * SAMPLES {
                self.scanner.cross(line, |samples| self.insides.push(Inside { line, samples }));
            }
        }
        self.rows = top..bottom;
        self.spans = tiles(self.trace, &self.insides, top..bottom, atlas);
    }
}

/// Cuts one row of tiles into sprites, and into solid boxes where it is wholly covered.
fn tiles(trace: &Trace, insides: &[Inside], rows: Range<i32>, atlas: &mut Atlas) -> Vec<Span> {
    let Some(least) = insides.iter().map(|inside| inside.samples.start / SAMPLES).min() else {
        return Vec::new();
    };
    let most = insides.iter().map(|inside| inside.samples.end / SAMPLES).max().unwrap_or(least);
    let tile_width = trace.tile.x as i32;
    let left = least - (least - trace.corner.x.floor() as i32).rem_euclid(tile_width);
    let stride = ((most + 1 - left) as usize).next_multiple_of(tile_width as usize);
    let coverage = coverage(insides, left, stride, rows.clone());

    let colour = translucent(trace.colour, trace.opacity);
    let mut spans: Vec<Span> = Vec::new();
    let area = Area { left: 0, top: 0, right: tile_width, bottom: rows.len() as i32 };
    let mut mask = Mask { area, coverage: Vec::new() };
    for offset in (0..stride).step_by(tile_width as usize) {
        let columns = offset..offset + tile_width as usize;
        // A winding line leaves most tiles between its ends empty.
        if !coverage.is_touched[columns.clone()].contains(&true) {
            continue;
        }
        mask.coverage.clear();
        for row in coverage.pixels.chunks_exact(stride) {
            mask.coverage.extend_from_slice(&row[columns.clone()]);
        }
        let x = left + offset as i32;
        let right = x + tile_width;
        if trace.opacity != Opacity::FULL || mask.coverage.iter().any(|&part| part != FULL) {
            let paint =
                Paint::Sprite { sprite: atlas.mask_sprite(colour, &mask), x, y: rows.start };
            spans.push(Span { left: x, right, paint });
            continue;
        }
        match spans.last_mut() {
            Some(Span { right: end, paint: Paint::Solid(_), .. }) if *end == x => *end = right,
            _ => spans.push(Span { left: x, right, paint: Paint::Solid(colour) }),
        }
    }
    spans
}

/// Some rows of `stride` pixels, which start at a column.
fn coverage(insides: &[Inside], left: i32, stride: usize, rows: Range<i32>) -> Coverage {
    let mut pixels = vec![0u8; stride * rows.len()];
    for Inside { line, samples } in insides {
        let row = &mut pixels[(line / SAMPLES - rows.start) as usize * stride..][..stride];
        let first = (samples.start / SAMPLES - left) as usize;
        let last = (samples.end / SAMPLES - left) as usize;
        // Counting from the start of the first pixel, and then taking off the excess, needs no case
        // for a part that lies within one pixel.
        for pixel in &mut row[first..last] {
            *pixel += SAMPLES as u8;
        }
        row[last] += (samples.end % SAMPLES) as u8;
        row[first] -= (samples.start % SAMPLES) as u8;
    }
    let mut is_touched = vec![false; stride];
    for row in pixels.chunks_exact(stride) {
        for (is_touched, &pixel) in is_touched.iter_mut().zip(row) {
            *is_touched |= pixel > 0;
        }
    }
    Coverage { pixels, is_touched }
}
