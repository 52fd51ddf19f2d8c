//! A shape of any size as tiles of coverage, found one row of tiles at a time.

use std::ops::Range;

use super::area::Area;
use super::atlas::Atlas;
use super::mask::{FULL, Mask};
use super::rgba::translucent;
use super::span::{Paint, Span};
use crate::model::Opacity;
use crate::model::geometry::polygon::sides;
use crate::scene::Trace;

/// A pixel has this many samples each way.
const SAMPLES: i32 = 8;

/// One row of tiles.
pub(super) struct TileRow {
    pub rows: Range<i32>,
    pub spans: Vec<Span>,
}

/// A side that crosses some lines of samples.
struct Edge {
    lines: Range<i32>,
    /// Where it crosses the first of them, and how far it moves from one to the next, in samples.
    x: f64,
    slope: f32,
    winding: i8,
}

/// The edges that cross the canvas, with the highest last.
fn edges(trace: &Trace, height: i32) -> Vec<Edge> {
    let mut edges = Vec::new();
    trace.for_each_outline(|corners| {
        for (from, to) in sides(corners) {
            let (top, bottom, winding) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
            let top = top * f64::from(SAMPLES);
            let bottom = bottom * f64::from(SAMPLES);
            let line = |y: f64| ((y - 0.5).ceil() as i32).clamp(0, height.saturating_mul(SAMPLES));
            let lines = line(top.y)..line(bottom.y);
            if !lines.is_empty() {
                let slope = (bottom.x - top.x) / (bottom.y - top.y);
                let x = top.x + (f64::from(lines.start) + 0.5 - top.y) * slope;
                edges.push(Edge { lines, x, slope: slope as f32, winding });
            }
        }
    });
    edges.sort_unstable_by_key(|edge| std::cmp::Reverse(edge.lines.start));
    edges
}

/// The part of a line of samples that lies inside.
struct Inside {
    line: i32,
    samples: Range<i32>,
}

/// Where an edge crosses a line of samples. These sort from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EdgeCrossing {
    x: i32,
    winding: i8,
}

/// The rows of tiles that a trace touches on a canvas of this size, from the top.
pub(super) fn scan(trace: &Trace, width: i32, height: i32, atlas: &mut Atlas) -> Vec<TileRow> {
    let tile_height = trace.tile.y as i32;
    let mut waiting = edges(trace, height);
    let mut active: Vec<Edge> = Vec::new();
    let mut crossings = Vec::new();
    let mut insides = Vec::new();
    let mut tile_rows = Vec::new();
    let mut top = 0;
    while let Some(next) = active.first().or(waiting.last()) {
        let start = (next.lines.start / SAMPLES).max(top);
        top = start - (start - trace.corner.y.floor() as i32).rem_euclid(tile_height);
        insides.clear();
        for line in top * SAMPLES..(top + tile_height) * SAMPLES {
            while let Some(edge) = waiting.pop_if(|edge| edge.lines.start <= line) {
                active.push(edge);
            }
            crossings.clear();
            for edge in &active {
                let x = edge.x + f64::from(line - edge.lines.start) * f64::from(edge.slope);
                let x = ((x + 0.5) as i32).clamp(0, width * SAMPLES);
                crossings.push(EdgeCrossing { x, winding: edge.winding });
            }
            add_insides(line, &mut crossings, &mut insides);
            active.retain(|edge| edge.lines.end > line + 1);
        }
        let rows = top..top + tile_height;
        tile_rows.push(TileRow { spans: tiles(trace, &insides, rows.clone(), atlas), rows });
        top += tile_height;
    }
    tile_rows
}

fn add_insides(line: i32, crossings: &mut [EdgeCrossing], insides: &mut Vec<Inside>) {
    crossings.sort_unstable();
    let mut winding = 0;
    let mut entry = 0;
    for &EdgeCrossing { x, winding: turn } in &*crossings {
        if winding == 0 {
            entry = x;
        }
        winding += i32::from(turn);
        if winding == 0 && x > entry {
            insides.push(Inside { line, samples: entry..x });
        }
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
