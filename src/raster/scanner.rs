//! Finds the parts of each line of samples that lie inside a trace, from the top down.

use std::cmp::Reverse;
use std::ops::Range;

use crate::model::geometry::Point;
use crate::scene::Trace;

/// A pixel has this many samples each way.
pub(super) const SAMPLES: i32 = 8;
/// With a crossing for every so many samples, adding them up in place costs less than sorting.
const SAMPLES_PER_CROSSING: usize = 48;

/// More new edges than this are sorted in at once, and not one by one.
const MAX_INSERTED: usize = 32;

/// A side that crosses some lines of samples.
struct Edge {
    lines: Range<i32>,
    /// Where it crosses the first of them, and how far it moves from one to the next, in samples.
    x: f64,
    slope: f32,
    winding: i8,
}

/// Where an edge crosses a line of samples.
#[derive(Clone, Copy)]
struct Crossing {
    x: i32,
    winding: i32,
}

/// It keeps its buffers from one trace to the next.
pub(super) struct Scanner {
    /// The canvas, in samples.
    width: i32,
    height: i32,
    /// The highest is last.
    waiting: Vec<Edge>,
    active: Vec<Edge>,
    /// No active edge ends before this line.
    next_end: i32,
    crossings: Vec<Crossing>,
    /// Whether they hold for the next line too, as they do while the same upright edges cross it.
    keeps_crossings: bool,
    /// By sample, the windings of a crowded line. They are zeros between lines.
    windings: Vec<i32>,
}

impl Scanner {
    /// For a canvas of some pixels.
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width: width.saturating_mul(SAMPLES),
            height: height.saturating_mul(SAMPLES),
            waiting: Vec::new(),
            active: Vec::new(),
            next_end: i32::MAX,
            crossings: Vec::new(),
            keeps_crossings: false,
            windings: Vec::new(),
        }
    }

    /// Takes up as much of a trace as lies in some rows of pixels.
    pub fn start(&mut self, trace: &Trace, rows: Range<i32>) {
        self.waiting.clear();
        self.active.clear();
        self.next_end = i32::MAX;
        self.keeps_crossings = false;
        let wanted = rows.start * SAMPLES..rows.end.saturating_mul(SAMPLES);
        trace.for_each_side(rows.start.into()..rows.end.into(), |from, to| {
            self.add_side(from, to, &wanted)
        });
        self.waiting.sort_unstable_by_key(|edge| Reverse(edge.lines.start));
    }

    fn add_side(&mut self, from: Point, to: Point, wanted: &Range<i32>) {
        let (top, bottom, winding) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let top = top * f64::from(SAMPLES);
        let bottom = bottom * f64::from(SAMPLES);
        let lines = self.line_under(top.y)..self.line_under(bottom.y);
        if lines.start.max(wanted.start) < lines.end.min(wanted.end) {
            let slope = (bottom.x - top.x) / (bottom.y - top.y);
            let x = top.x + (f64::from(lines.start) + 0.5 - top.y) * slope;
            self.waiting.push(Edge { lines, x, slope: slope as f32, winding });
        }
    }

    /// The first line whose samples lie at some height or under it.
    fn line_under(&self, y: f64) -> i32 {
        // This rounds up without a call, which `ceil` is on most processors.
        let line = (y - 0.5).clamp(0.0, self.height.into());
        line as i32 + i32::from(f64::from(line as i32) < line)
    }

    /// A row of pixels over which nothing is left to find, unless the trace is done.
    pub fn next_row(&self) -> Option<i32> {
        Some(self.active.first().or(self.waiting.last())?.lines.start / SAMPLES)
    }

    /// Hands over the samples of a line that lie inside, from the left. Lines come in order.
    pub fn cross(&mut self, line: i32, mut inside: impl FnMut(Range<i32>)) {
        let old_count = self.active.len();
        while let Some(edge) = self.waiting.pop_if(|edge| edge.lines.start <= line) {
            self.next_end = self.next_end.min(edge.lines.end);
            self.active.push(edge);
        }
        let new_count = self.active.len() - old_count;
        if new_count > 0 || !self.keeps_crossings {
            self.find_crossings(line, new_count);
        }
        let mut winding = 0;
        let mut entry = 0;
        for &Crossing { x, winding: turn } in &self.crossings {
            if winding == 0 {
                entry = x;
            }
            winding += turn;
            if winding == 0 && x > entry {
                inside(entry..x);
            }
        }
        if self.next_end <= line + 1 {
            self.active.retain(|edge| edge.lines.end > line + 1);
            self.next_end = self.active.iter().map(|edge| edge.lines.end).min().unwrap_or(i32::MAX);
            self.keeps_crossings = false;
        }
    }

    fn find_crossings(&mut self, line: i32, new_count: usize) {
        if self.active.len() * SAMPLES_PER_CROSSING > self.width as usize {
            self.count_crossings(line);
        } else {
            self.sort_crossings(line, new_count);
        }
        self.keeps_crossings = self.active.iter().all(|edge| edge.slope == 0.0);
    }

    /// The edges are kept in the order of their crossings, which changes little from line to line.
    fn sort_crossings(&mut self, line: i32, new_count: usize) {
        if new_count > MAX_INSERTED {
            self.active.sort_by_cached_key(|edge| edge.crossing(line, self.width).x);
        }
        self.crossings.clear();
        for index in 0..self.active.len() {
            let crossing = self.active[index].crossing(line, self.width);
            self.crossings.push(crossing);
            let mut place = index;
            while place > 0 && self.crossings[place - 1].x > crossing.x {
                self.crossings.swap(place - 1, place);
                self.active.swap(place - 1, place);
                place -= 1;
            }
        }
    }

    fn count_crossings(&mut self, line: i32) {
        self.windings.resize(self.width as usize + 1, 0);
        for edge in &self.active {
            let Crossing { x, winding } = edge.crossing(line, self.width);
            self.windings[x as usize] += winding;
        }
        self.crossings.clear();
        for (x, winding) in (0..).zip(&mut self.windings).filter(|(_, winding)| **winding != 0) {
            self.crossings.push(Crossing { x, winding: std::mem::take(winding) });
        }
    }
}

impl Edge {
    fn crossing(&self, line: i32, width: i32) -> Crossing {
        let x = self.x + f64::from(line - self.lines.start) * f64::from(self.slope);
        Crossing { x: ((x + 0.5) as i32).clamp(0, width), winding: self.winding.into() }
    }
}
