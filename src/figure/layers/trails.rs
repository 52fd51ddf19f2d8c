//! Trails in pixels: rounded, clear of text and icons, and with their arrowheads.

use std::ops::Range;

use super::lanes::Lanes;
use super::patches::{self, MIN_DETAILED_CELL};
use crate::diagram::Trail;
use crate::model::geometry::{Point, polyline};
use crate::model::{ByCell, Cell};
use crate::scene::Canvas;
use crate::surface::Lattice;

/// For each layer of text or icons, the radii of the ellipse round each that a trail keeps out of.
#[derive(Default)]
pub(super) struct Clearances(pub Vec<ByCell<Point>>);

impl Clearances {
    fn at(&self, cell: Cell) -> Option<Point> {
        let radii = self.0.iter().filter_map(|layer| layer.get(cell)).copied();
        radii.reduce(|a, b| Point::new(a.x.max(b.x), a.y.max(b.y)))
    }

    /// The shares of a leg that run through an ellipse, grown by `margin`.
    fn gaps(&self, from: Point, to: Point, margin: f64, lattice: &Lattice) -> Vec<Range<f64>> {
        let samples = ((to - from).length() / lattice.cell * 3.0).ceil().max(1.0);
        let near = |sample: u32| lattice.cell_near(from.towards(to, f64::from(sample) / samples));
        let mut cells = Vec::from_iter((0..=samples as u32).map(near));
        cells.dedup();
        let mut gaps = Vec::new();
        for cell in cells {
            let Some(radii) = self.at(cell) else { continue };
            // The cap leaves a dash between two wide texts.
            let [x, y] =
                [radii.x, radii.y].map(|it| (it + margin).min(it.max(lattice.cell * 0.45)));
            let on_circle = |point: Point| Point::new(point.x / x, point.y / y);
            let (start, run) = (on_circle(from - lattice.centre(cell)), on_circle(to - from));
            let nearest = -start.dot(run) / run.dot(run);
            let miss = (start + run * nearest).length();
            let half = (1.0 - miss * miss).sqrt() / run.length();
            if miss < 1.0 && nearest + half > 0.0 && nearest - half < 1.0 {
                gaps.push((nearest - half).max(0.0)..(nearest + half).min(1.0));
            }
        }
        gaps.sort_by(|a, b| a.start.total_cmp(&b.start));
        gaps
    }
}

/// One trail's lines, arrowheads and dots.
struct Tracer<'a> {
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
    trails: &[Trail],
    clearances: &Clearances,
) {
    let mut lanes = Lanes::new(trails, lattice);
    for trail in trails {
        let width = patches::width(trail.stroke, lattice).max(1.5);
        let (lines, heads, dots) = Default::default();
        let mut tracer = Tracer { lattice, clearances, width, lines, heads, dots };
        if trail.is_curved {
            tracer.add_jumps(trail);
        } else {
            let (lines, width) = lanes.lay(trail, width);
            tracer.width = width;
            tracer.add_walk(trail, &lines);
        }
        tracer.add_start(trail);
        tracer.draw(canvas, trail);
    }
}

impl Tracer<'_> {
    fn add_jumps(&mut self, trail: &Trail) {
        for leg in trail.stops.windows(2).filter(|leg| leg[0] != leg[1]) {
            let (from, to) = (self.lattice.centre(leg[0]), self.lattice.centre(leg[1]));
            // The limit keeps a jump along the edge inside the grid.
            let height = ((to - from).length() * 0.26)
                .clamp(self.lattice.cell * 0.45, self.lattice.cell * 0.8);
            let control = from.towards(to, 0.5) - (to - from).unit().quarter_turn() * height;
            let mut line = Vec::new();
            polyline::add_bend(&mut line, [from, control, to]);
            self.add(&line, trail.has_head.then_some(leg[1]));
        }
    }

    fn add_walk(&mut self, trail: &Trail, lines: &[Vec<Point>]) {
        let rounding =
            if self.lattice.cell < MIN_DETAILED_CELL { 0.0 } else { self.lattice.cell * 0.24 };
        for (index, line) in lines.iter().enumerate() {
            let has_head = trail.has_head && index + 1 == lines.len();
            let target = has_head.then(|| trail.stops[trail.stops.len() - 1]);
            self.add(&polyline::rounded(line, rounding), target);
        }
    }

    /// An arrow starts with a dot, unless something else stands there.
    fn add_start(&mut self, trail: &Trail) {
        let (first, last) = (trail.stops[0], trail.stops[trail.stops.len() - 1]);
        let is_alone = trail.stops.iter().all(|&stop| stop == first);
        let is_marked = is_alone || (trail.has_head && !trail.is_curved && first != last);
        if is_marked
            && self.clearances.at(first).is_none()
            && self.lattice.visible().contains(first)
        {
            let start = self.lines.first().map_or(self.lattice.centre(first), |line| line[0]);
            self.dots.push(vec![start]);
        }
    }

    /// `target` is the cell that an arrowhead points to.
    fn add(&mut self, line: &[Point], target: Option<Cell>) {
        let mut pieces = vec![line.to_vec()];
        if let Some(frame) = self.lattice.crop_frame() {
            pieces = polyline::clipped(line, &frame);
        }
        if !self.clearances.0.is_empty() {
            let gaps = |from, to| self.clearances.gaps(from, to, self.width / 2.0, self.lattice);
            pieces = pieces.iter().flat_map(|piece| polyline::broken(piece, gaps)).collect();
        }
        pieces.retain(|piece| piece.len() > 1);
        if let Some(target) = target
            && self.lattice.visible().contains(target)
            && let Some(last) = pieces.last_mut()
        {
            self.add_head(last, self.clearances.at(target).is_some());
        }
        self.lines.append(&mut pieces);
    }

    fn add_head(&mut self, line: &mut Vec<Point>, stops_short: bool) {
        let full = (self.width * 3.1).max(4.0);
        let length = full.min(polyline::length(line) + self.width).max(full * 0.65);
        let (start, end) = (line[0], line[line.len() - 1]);
        // A line's round end reaches past its last point, and so may the tip.
        let beyond = if stops_short { self.width / 2.0 } else { length * 0.3 };
        polyline::shorten(line, length - beyond);
        let behind = line.last().copied().unwrap_or(start);
        let ahead = (end - behind).unit();
        let tip = end + ahead * beyond;
        let (base, side) = (tip - ahead * length, ahead.quarter_turn() * (length * 0.48));
        self.heads.push(vec![tip, base + side, base - side]);
        line[0] = if line.len() == 1 { base + ahead * (length * 0.35) } else { line[0] };
    }

    fn draw(self, canvas: &mut Canvas<'_>, trail: &Trail) {
        let Self { lattice, width, lines, heads, dots, .. } = self;
        let lines = patches::with_dashes(lines, trail.stroke, width);
        if let Some(casing) = trail.casing
            && lattice.cell >= MIN_DETAILED_CELL
        {
            let rim = (lattice.cell * 0.045).max(1.5);
            let rims = heads.iter().map(|head| [head, &head[..1]].concat());
            canvas.trace(lattice, lines.clone(), Some(width + rim), casing);
            canvas.trace(lattice, rims.collect(), Some(rim), casing);
            canvas.trace(lattice, dots.clone(), Some(width * 2.4 + rim), casing);
        }
        canvas.trace(lattice, lines, Some(width), trail.stroke.colour);
        canvas.trace(lattice, heads, None, trail.stroke.colour);
        canvas.trace(lattice, dots, Some(width * 2.4), trail.stroke.colour);
    }
}
