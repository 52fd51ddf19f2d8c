//! Trails in pixels: rounded, clear of text and icons, and with their arrowheads.

use super::clearances::Clearances;
use super::jumps::{Landings, jump};
use super::lanes::Lanes;
use super::strokes::{MIN_DETAILED_CELL, closed, cropped, has_rounding, stroke_width, with_dashes};
use crate::diagram::{Course, Trail, page_factor};
use crate::model::Anchor;
use crate::model::geometry::{Point, polyline};
use crate::scene::Canvas;
use crate::surface::Lattice;
use crate::theme::Theme;

/// In pixels.
const MIN_WIDTH: f64 = 1.5;
const MIN_HEAD_LENGTH: f64 = 4.0;
/// In widths of the line.
const HEAD_LENGTH: f64 = 3.1;
const TYPESET_HEAD_LENGTH: f64 = 4.2;
const DOT_DIAMETER: f64 = 2.4;
/// In lengths of the head.
const HALF_HEAD_WIDTH: f64 = 0.48;
/// In cells.
const CORNER_RADIUS: f64 = 0.24;
/// On a grid that is too large for a page, a head has at least this many pixels, and grows by this
/// many cells for each width that a line gains.
const MIN_PAGE_HEAD: f64 = 7.0;
const HEAD_GROWTH: f64 = 0.8;

/// The length that a head needs to show once the grid is fitted to a page.
fn page_head_length(lattice: &Lattice) -> f64 {
    let factor = page_factor(lattice.window);
    if factor == 1.0 {
        return 0.0;
    }
    ((factor - 1.0) * HEAD_GROWTH * lattice.cell).max(MIN_PAGE_HEAD) + lattice.cell * 0.2
}

/// In widths of the line.
fn head_length(theme: &Theme) -> f64 {
    if theme.is_typeset() { TYPESET_HEAD_LENGTH } else { HEAD_LENGTH }
}

/// How far from its last place the head of a line may reach. A usual width never passes its cell.
pub(super) fn head_reach(width: Option<f64>, lattice: &Lattice, theme: &Theme) -> f64 {
    let length = width.unwrap_or(0.0) * lattice.cell * head_length(theme);
    length.max(page_head_length(lattice)) * HALF_HEAD_WIDTH
}

/// One trail's lines, arrowheads and dots.
struct Tracer<'a> {
    trail: &'a Trail,
    lattice: &'a Lattice,
    clearances: &'a Clearances,
    width: f64,
    /// In widths of the line.
    head_length: f64,
    lines: Vec<Vec<Point>>,
    heads: Vec<Vec<Point>>,
    dots: Vec<Vec<Point>>,
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    trail: &Trail,
    lanes: &mut Lanes<'_>,
    landings: &Landings,
    clearances: &Clearances,
) {
    let mut tracer = Tracer {
        trail,
        lattice,
        clearances,
        width: stroke_width(trail.stroke, lattice).max(MIN_WIDTH),
        head_length: head_length(canvas.theme),
        lines: Vec::new(),
        heads: Vec::new(),
        dots: Vec::new(),
    };
    match trail.course {
        Course::Smooth => tracer.add_walk(lanes, has_rounding(lattice, canvas.theme)),
        Course::Curved => tracer.add_jumps(landings),
        Course::Sharp => tracer.add_sharp_line(),
    }
    tracer.add_start();
    tracer.draw(canvas);
}

impl Tracer<'_> {
    fn last_stop(&self) -> Anchor {
        self.trail.stops[self.trail.stops.len() - 1]
    }

    fn add_jumps(&mut self, landings: &Landings) {
        // Text or an icon already keeps a head apart from the next jump.
        let needs_gap =
            |stop: Anchor| landings.is_shared(stop) && self.clearances.at(stop.cell()).is_none();
        let gap = self.width * 1.3;
        for leg in self.trail.stops.windows(2).filter(|leg| leg[0] != leg[1]) {
            let mut line = jump(leg[0], leg[1], self.lattice);
            let gap = gap.min(polyline::length(&line) / 8.0);
            if needs_gap(leg[0]) {
                polyline::shorten_start(&mut line, gap * 1.2);
            }
            if needs_gap(leg[1]) && self.trail.has_head {
                polyline::shorten(&mut line, gap * 1.4);
            }
            self.add(&line, self.trail.has_head.then_some(leg[1]));
        }
    }

    fn add_sharp_line(&mut self) {
        let line: Vec<Point> =
            self.trail.stops.iter().map(|&stop| self.lattice.point(stop)).collect();
        self.add(&line, self.trail.has_head.then(|| self.last_stop()));
    }

    fn add_walk(&mut self, lanes: &mut Lanes<'_>, is_rounded: bool) {
        let cell = self.lattice.cell;
        let (lines, width) = lanes.lay(self.trail, self.width);
        self.width = width;
        let rounding = if is_rounded { cell * CORNER_RADIUS } else { 0.0 };
        for (index, line) in lines.iter().enumerate() {
            let has_head = self.trail.has_head && index + 1 == lines.len();
            let smooth = match &line[..] {
                [first, .., last] if first == last && !has_head && rounding > 0.0 => {
                    closed(&polyline::rounded_loop(&line[..line.len() - 1], rounding))
                }
                _ => polyline::rounded(line, rounding),
            };
            self.add(&smooth, has_head.then(|| self.last_stop()));
        }
    }

    /// An arrow starts with a dot, unless something else stands there.
    fn add_start(&mut self) {
        let trail = self.trail;
        let first = trail.stops[0];
        let is_alone = trail.stops.iter().all(|&stop| stop == first);
        let is_open_arrow =
            trail.has_head && trail.course != Course::Curved && first != self.last_stop();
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
        if !self.clearances.is_empty() && self.trail.course != Course::Sharp {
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
        let full = (self.width * self.head_length).max(MIN_HEAD_LENGTH);
        let room = polyline::length(line);
        let length = full.min(room + self.width).max(full * 0.65);
        let length = length.max(page_head_length(self.lattice).min(room / 2.0));
        let start = line[0];
        let end = line[line.len() - 1];
        // A line's round end reaches past its last point, and so may the tip.
        let stops_short = self.clearances.at(target.cell()).is_some();
        let beyond = match self.trail.course {
            Course::Sharp => 0.0,
            Course::Smooth | Course::Curved if stops_short => self.width / 2.0,
            Course::Smooth | Course::Curved => length * 0.3,
        };
        polyline::shorten(line, length - beyond);
        let behind = line.last().copied().unwrap_or(start);
        let ahead = (end - behind).unit();
        let tip = end + ahead * beyond;
        let base = tip - ahead * length;
        let side = ahead.quarter_turn() * (length * HALF_HEAD_WIDTH);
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
