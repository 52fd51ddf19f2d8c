//! Lines and their arrowheads. Those of one stroke in a row are drawn as one shape.

use crate::diagram::{Hatch, Stroke};
use crate::figure::layers::with_dashes;
use crate::model::geometry::{Point, polygon, polyline};
use crate::scene::Canvas;

/// In pixels.
const MIN_WIDTH: f64 = 0.75;
/// A head is as long as so many widths of its line and so many cells more.
const HEAD_WIDTHS: f64 = 2.6;
const HEAD_CELLS: f64 = 0.1;
/// In lengths of the head.
const HALF_HEAD_WIDTH: f64 = 0.4;
/// In widths of the line.
const DOT_DIAMETER: f64 = 2.4;
/// In cells.
const HATCH_SPACING: f64 = 1.0 / 6.0;
pub(super) const HATCH_WIDTH: f64 = 1.0 / 60.0;

/// What waits to be drawn with one stroke.
pub(super) struct Inking {
    cell: f64,
    stroke: Option<Stroke>,
    lines: Vec<Vec<Point>>,
    heads: Vec<Vec<Point>>,
    dots: Vec<Vec<Point>>,
}

pub(super) fn pixel_width(stroke: Stroke, cell: f64) -> f64 {
    (stroke.width * cell).max(MIN_WIDTH)
}

/// The lines of a hatch inside a contour.
pub(super) fn hatch_lines(
    contour: &[Point],
    hatch: Hatch,
    origin: Point,
    cell: f64,
) -> Vec<Vec<Point>> {
    let contours = [contour.to_vec()];
    let spacing = (cell * HATCH_SPACING).max(4.0);
    let normals = hatch.pattern.normals().iter();
    normals
        .flat_map(|&normal| polygon::hatched(&contours, origin, normal, spacing))
        .map(Vec::from)
        .collect()
}

impl Inking {
    pub fn new(cell: f64) -> Self {
        Self { cell, stroke: None, lines: Vec::new(), heads: Vec::new(), dots: Vec::new() }
    }

    /// Sets the stroke of what follows.
    pub fn take_up(&mut self, canvas: &mut Canvas<'_>, stroke: Stroke) {
        if self.stroke != Some(stroke) {
            self.draw(canvas);
            self.stroke = Some(stroke);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let Some(stroke) = self.stroke.take() else { return };
        let width = pixel_width(stroke, self.cell);
        let lines = with_dashes(std::mem::take(&mut self.lines), stroke, width);
        canvas.stroke_lines(lines, width, stroke.colour);
        canvas.fill_contours(std::mem::take(&mut self.heads), stroke.colour);
        canvas.stroke_lines(std::mem::take(&mut self.dots), width * DOT_DIAMETER, stroke.colour);
    }

    /// A line of one point is a dot.
    pub fn add_line(&mut self, line: Vec<Point>) {
        match line.len() {
            0 => {}
            1 => self.dots.push(line),
            // The edges of a squeezed star come in runs that are equal to the pixel.
            _ if self.lines.last() == Some(&line) => {}
            _ => self.lines.push(line),
        }
    }

    fn head_length(&self) -> f64 {
        let width = self.stroke.map_or(0.0, |stroke| pixel_width(stroke, self.cell));
        HEAD_WIDTHS * width + HEAD_CELLS * self.cell
    }

    fn add_head(&mut self, tip: Point, ahead: Point, length: f64) {
        let base = tip - ahead * length;
        let side = ahead.quarter_turn() * (length * HALF_HEAD_WIDTH);
        self.heads.push(vec![tip, base + side, base - side]);
    }

    /// A line whose head has its tip at the last point.
    pub fn add_arrow(&mut self, mut line: Vec<Point>) {
        let &[start, .., tip] = &line[..] else { return self.add_line(line) };
        let full = self.head_length();
        let length = full.min(polyline::length(&line)).max(full / 2.0);
        // The line ends inside the head, so that its round end does not blunt the tip.
        polyline::shorten(&mut line, 0.9 * length);
        let behind = line.last().copied().unwrap_or(start);
        self.add_head(tip, (tip - behind).unit(), length);
        if line.len() > 1 {
            self.lines.push(line);
        }
    }

    /// A head in the middle of a leg, if that is long enough to show it.
    pub fn add_middle_head(&mut self, leg: &[Point]) {
        let length = self.head_length();
        let leg_length = polyline::length(leg);
        if leg_length >= 1.5 * length {
            let [middle, ahead] = polyline::at(leg, leg_length / 2.0);
            self.add_head(middle + ahead * (length / 2.0), ahead, length);
        }
    }
}
