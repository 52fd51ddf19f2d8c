//! Trails in pixels: rounded, clear of text and icons, and with their arrowheads.

use super::clearances::Clearances;
use super::lanes::Lanes;
use super::strokes::{MIN_DETAILED_CELL, closed, cropped, stroke_width, with_dashes};
use crate::diagram::Trail;
use crate::model::Anchor;
use crate::model::geometry::{Point, polyline};
use crate::scene::Canvas;
use crate::surface::Lattice;

/// In pixels.
const MIN_WIDTH: f64 = 1.5;
const MIN_HEAD_LENGTH: f64 = 4.0;
/// In widths of the line.
const HEAD_LENGTH: f64 = 3.1;
const DOT_DIAMETER: f64 = 2.4;
/// In cells.
const CORNER_RADIUS: f64 = 0.24;

/// One trail's lines, arrowheads and dots.
struct Tracer<'a> {
    trail: &'a Trail,
    lattice: &'a Lattice,
    clearances: &'a Clearances,
    width: f64,
    lines: Vec<Vec<Point>>,
    heads: Vec<Vec<Point>>,
    dots: Vec<Vec<Point>>,
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    trail: &Trail,
    lanes: &mut Lanes<'_>,
    clearances: &Clearances,
) {
    let mut tracer = Tracer {
        trail,
        lattice,
        clearances,
        width: stroke_width(trail.stroke, lattice).max(MIN_WIDTH),
        lines: Vec::new(),
        heads: Vec::new(),
        dots: Vec::new(),
    };
    if trail.is_curved {
        tracer.add_jumps();
    } else {
        tracer.add_walk(lanes);
    }
    tracer.add_start();
    tracer.draw(canvas);
}

impl Tracer<'_> {
    fn last_stop(&self) -> Anchor {
        self.trail.stops[self.trail.stops.len() - 1]
    }

    fn add_jumps(&mut self) {
        let cell = self.lattice.cell;
        for leg in self.trail.stops.windows(2).filter(|leg| leg[0] != leg[1]) {
            let from = self.lattice.point(leg[0]);
            let to = self.lattice.point(leg[1]);
            // The limit keeps a jump along the edge inside the grid.
            let height = ((to - from).length() * 0.26).clamp(cell * 0.45, cell * 0.8);
            let control = from.towards(to, 0.5) - (to - from).unit().quarter_turn() * height;
            let mut line = Vec::new();
            polyline::add_bend(&mut line, [from, control, to]);
            self.add(&line, self.trail.has_head.then_some(leg[1]));
        }
    }

    fn add_walk(&mut self, lanes: &mut Lanes<'_>) {
        let cell = self.lattice.cell;
        let (lines, width) = lanes.lay(self.trail, self.width);
        self.width = width;
        let rounding = if cell < MIN_DETAILED_CELL { 0.0 } else { cell * CORNER_RADIUS };
        for (index, line) in lines.iter().enumerate() {
            let has_head = self.trail.has_head && index + 1 == lines.len();
            self.add(&polyline::rounded(line, rounding), has_head.then(|| self.last_stop()));
        }
    }

    /// An arrow starts with a dot, unless something else stands there.
    fn add_start(&mut self) {
        let trail = self.trail;
        let first = trail.stops[0];
        let is_alone = trail.stops.iter().all(|&stop| stop == first);
        let is_open_arrow = trail.has_head && !trail.is_curved && first != self.last_stop();
        if (is_alone || is_open_arrow)
            && self.clearances.at(first.cell()).is_none()
            && self.lattice.visible().contains(first.cell())
        {
            let start = self.lines.first().map_or(self.lattice.point(first), |line| line[0]);
            self.dots.push(vec![start]);
        }
    }

    /// `target` is the place that an arrowhead points to.
    fn add(&mut self, line: &[Point], target: Option<Anchor>) {
        let mut pieces = cropped(line, self.lattice);
        if !self.clearances.is_empty() {
            let gaps = |from, to| self.clearances.gaps(from, to, self.width / 2.0, self.lattice);
            pieces = pieces.iter().flat_map(|piece| polyline::broken(piece, gaps)).collect();
        }
        pieces.retain(|piece| piece.len() > 1);
        if let Some(target) = target
            && self.lattice.visible().contains(target.cell())
            && let Some(last) = pieces.last_mut()
        {
            self.add_head(last, target);
        }
        self.lines.append(&mut pieces);
    }

    fn add_head(&mut self, line: &mut Vec<Point>, target: Anchor) {
        let full = (self.width * HEAD_LENGTH).max(MIN_HEAD_LENGTH);
        let length = full.min(polyline::length(line) + self.width).max(full * 0.65);
        let start = line[0];
        let end = line[line.len() - 1];
        // A line's round end reaches past its last point, and so may the tip.
        let stops_short = self.clearances.at(target.cell()).is_some();
        let beyond = if stops_short { self.width / 2.0 } else { length * 0.3 };
        polyline::shorten(line, length - beyond);
        let behind = line.last().copied().unwrap_or(start);
        let ahead = (end - behind).unit();
        let tip = end + ahead * beyond;
        let base = tip - ahead * length;
        let side = ahead.quarter_turn() * (length * 0.48);
        self.heads.push(vec![tip, base + side, base - side]);
        // What is left of a very short line would be a dot, so it hides in the head.
        if let [only] = &mut line[..] {
            *only = base + ahead * (length * 0.35);
        }
    }

    fn draw(self, canvas: &mut Canvas<'_>) {
        let Self { trail, lattice, width, lines, heads, dots, .. } = self;
        let lines = with_dashes(lines, trail.stroke, width);
        if let Some(casing) = trail.casing
            && lattice.cell >= MIN_DETAILED_CELL
        {
            let rim = (lattice.cell * 0.045).max(1.5);
            canvas.stroke_lines(lines.clone(), width + rim, casing);
            canvas.stroke_lines(heads.iter().map(|head| closed(head)).collect(), rim, casing);
            canvas.stroke_lines(dots.clone(), width * DOT_DIAMETER + rim, casing);
        }
        canvas.stroke_lines(lines, width, trail.stroke.colour);
        canvas.fill_contours(heads, trail.stroke.colour);
        canvas.stroke_lines(dots, width * DOT_DIAMETER, trail.stroke.colour);
    }
}
