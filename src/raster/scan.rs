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
    // The last pixel and the one after it both take a change of coverage.
    let stride = ((most + 2 - left) as usize).next_multiple_of(tile_width as usize);
    let changes = coverage_changes(insides, left, stride, rows.clone());
    // A winding line leaves most tiles between its ends empty.
    let mut is_touched = vec![false; stride / tile_width as usize];
    let tile_of = |pixel: i32| ((pixel - left) / tile_width) as usize;
    for Inside { samples, .. } in insides {
        is_touched[tile_of(samples.start / SAMPLES)..=tile_of(samples.end / SAMPLES + 1)]
            .fill(true);
    }

    let colour = translucent(trace.colour, trace.opacity);
    let mut spans: Vec<Span> = Vec::new();
    let area = Area { left: 0, top: 0, right: tile_width, bottom: rows.len() as i32 };
    let mut mask = Mask { area, coverage: Vec::new() };
    // For each row, the coverage left of the next tile.
    let mut totals = vec![0u8; rows.len()];
    for (tile, _) in is_touched.iter().enumerate().filter(|&(_, &is_touched)| is_touched) {
        let offset = tile * tile_width as usize;
        mask.coverage.clear();
        for (row, total) in changes.chunks_exact(stride).zip(&mut totals) {
            mask.coverage.extend(row[offset..offset + tile_width as usize].iter().map(|&change| {
                *total = total.wrapping_add(change);
                *total
            }));
        }
        let x = left + offset as i32;
        let right = x + tile_width;
        if mask.coverage.iter().all(|&part| part == 0) {
            continue;
        }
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

/// How many more samples of each pixel lie inside than of the pixel on its left.
fn coverage_changes(insides: &[Inside], left: i32, stride: usize, rows: Range<i32>) -> Vec<u8> {
    let mut pixels = vec![0u8; stride * rows.len()];
    for Inside { line, samples } in insides {
        let row = &mut pixels[(line / SAMPLES - rows.start) as usize * stride..][..stride];
        for (sample, sign) in [(samples.start, 1), (samples.end, -1)] {
            let pixel = (sample / SAMPLES - left) as usize;
            let part = sample % SAMPLES;
            row[pixel] = row[pixel].wrapping_add((sign * (SAMPLES - part)) as u8);
            row[pixel + 1] = row[pixel + 1].wrapping_add((sign * part) as u8);
        }
    }
    pixels
}
