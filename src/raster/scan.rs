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

/// One row of tiles.
pub(super) struct TileRow {
    pub rows: Range<i32>,
    pub spans: Vec<Span>,
}

/// The part of a line of samples that lies inside.
struct Inside {
    line: i32,
    samples: Range<i32>,
}

/// The rows of tiles that a trace touches on a canvas of this size, from the top.
pub(super) fn scan(trace: &Trace, width: i32, height: i32, atlas: &mut Atlas) -> Vec<TileRow> {
    let tile_height = trace.tile.y as i32;
    let mut scanner = Scanner::new(width, height);
    scanner.start(trace, 0..height);
    let mut insides = Vec::new();
    let mut tile_rows = Vec::new();
    let mut top = 0;
    while let Some(next_row) = scanner.next_row() {
        let start = next_row.max(top);
        top = start - (start - trace.corner.y.floor() as i32).rem_euclid(tile_height);
        insides.clear();
        for line in top * SAMPLES..(top + tile_height) * SAMPLES {
            scanner.cross(line, |samples| insides.push(Inside { line, samples }));
        }
        let rows = top..top + tile_height;
        tile_rows.push(TileRow { spans: tiles(trace, &insides, rows.clone(), atlas), rows });
        top += tile_height;
    }
    tile_rows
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
    let coverage = coverage(insides, left, stride, rows.clone());

    let colour = translucent(trace.colour, trace.opacity);
    let mut spans: Vec<Span> = Vec::new();
    let area = Area { left: 0, top: 0, right: tile_width, bottom: rows.len() as i32 };
    let mut mask = Mask { area, coverage: Vec::new() };
    for offset in (0..stride).step_by(tile_width as usize) {
        mask.coverage.clear();
        for row in coverage.chunks_exact(stride) {
            mask.coverage.extend_from_slice(&row[offset..offset + tile_width as usize]);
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

/// How many samples of each pixel lie inside. Only the changes are noted, and then added up.
fn coverage(insides: &[Inside], left: i32, stride: usize, rows: Range<i32>) -> Vec<u8> {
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
    let mut total = 0u8;
    for pixel in &mut pixels {
        total = total.wrapping_add(*pixel);
        *pixel = total;
    }
    pixels
}
