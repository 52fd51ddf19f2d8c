//! Where the targets of labels lie, in pixels. This is all that placing knows of the surface.

use crate::diagram::{Course, Target};
use crate::figure::layers::{cropped, jump};
use crate::model::geometry::{Bounds, Point, polyline};
use crate::model::{Anchor, ByCell, Cell, GridLines, SideName, Window};
use crate::surface::Lattice;

/// What a cell shows is taken to reach at least this many cells from its centre.
const LEAST_REACH: f64 = 0.12;
/// A label points this near to the centre of an empty cell.
const EMPTY_REACH: f64 = 0.25;

/// So much of a cell's width and height is usually blank on each side.
const BLANK_RIM: Point = Point::new(0.1, 0.3);

pub(super) enum Site {
    Place(Body),
    Span(Body),
    /// It has some length.
    Line(Vec<Point>),
}

/// Something that a label stands beside.
pub(super) struct Body {
    /// The box round all of it.
    pub whole: Bounds,
    /// The box that a label keeps out of, on a side where the surface goes on.
    pub inner: Bounds,
    /// On a side where it ends, this reaches past its edge, and past any headings and rulers.
    pub outer: Bounds,
    open_sides: Vec<SideName>,
    far_sides: Vec<SideName>,
    /// The ways in which it goes on past the edge of a crop, as -1 and 1.
    cut: Bounds,
    /// Whether a label among its neighbours could pass for theirs.
    pub needs_tail: bool,
}

impl Body {
    fn enclosed(whole: Bounds, needs_tail: bool) -> Self {
        Self {
            whole,
            inner: whole,
            outer: whole,
            open_sides: Vec::new(),
            far_sides: Vec::new(),
            cut: Bounds::default(),
            needs_tail,
        }
    }

    /// Whether a label on this side stands outside the surface.
    pub fn is_open(&self, side: SideName) -> bool {
        self.open_sides.iter().any(|open| open.outward().dot(side.outward()) > 0.0)
    }

    /// Whether a crop hides more of it in a level or upright direction.
    pub fn is_cut(&self, way: Point) -> bool {
        self.cut.rim_point(way).dot(way) > 0.0
    }

    /// Whether headings or rulers lie between it and a label on this side.
    pub fn is_far(&self, side: SideName) -> bool {
        self.far_sides.contains(&side)
    }
}

pub(crate) struct Sites<'a> {
    pub lattice: &'a Lattice,
    /// The box round the grid's headings and rulers, if it has any.
    pub margin_text: Option<Bounds>,
    /// The boxes round what the cells show, in pixels from their centres.
    pub contents: &'a [ByCell<Bounds>],
}

impl Sites<'_> {
    /// `None` if the target is not shown.
    pub(super) fn of(&self, target: &Target) -> Option<Site> {
        match target {
            Target::Place(place) => self.place(place.cell()),
            Target::Span([from, to]) => self.span(Window::between(from.cell(), to.cell())),
            Target::Line { stops, course } => self.line(stops, *course),
        }
    }

    /// How much of what the cells show a box would cover, in square pixels. Something smaller than
    /// `least_area`, such as a dot, counts as that large.
    pub(super) fn covered_content(&self, bounds: Bounds, least_area: f64) -> f64 {
        if self.contents.is_empty() {
            return 0.0;
        }
        let lattice = self.lattice;
        let corners = bounds.corners().map(|corner| lattice.cell_near(corner));
        let near = Window::around(&corners).and_then(|near| near.intersection(lattice.visible()));
        let mut covered = 0.0;
        for cell in near.into_iter().flat_map(Window::cells) {
            let Some(content) = self.content(cell) else { continue };
            let area = (content.width() * content.height()).max(1.0);
            covered += content.overlap(bounds) * (least_area / area).max(1.0);
        }
        covered
    }

    /// How much of the line round the cells a box would cover, in square pixels.
    pub(super) fn covered_frame(&self, bounds: Bounds) -> f64 {
        if !self.has_cells() || self.lattice.grid.tiling.is_staggered() {
            return 0.0;
        }
        let frame = self.lattice.bounds();
        frame.grown(1.0).overlap(bounds) - frame.grown(-2.0).overlap(bounds)
    }

    fn content(&self, cell: Cell) -> Option<Bounds> {
        let boxes = self.contents.iter().filter_map(|layer| layer.get(cell)).copied();
        Some(boxes.reduce(Bounds::union)?.moved(self.lattice.centre(cell)))
    }

    /// The box that reaches some cells from a cell's centre.
    fn square(&self, cell: Cell, reach: f64) -> Bounds {
        Bounds::of([self.lattice.centre(cell)]).grown(reach * self.lattice.cell)
    }

    /// On crossing lines, a place is a point and has no edge.
    pub(super) fn has_cells(&self) -> bool {
        self.lattice.grid.tiling.lines() != GridLines::Through
    }

    fn place(&self, cell: Cell) -> Option<Site> {
        if !self.lattice.visible().contains(cell) {
            return None;
        }
        let mut inner = self.square(cell, LEAST_REACH);
        if let Some(content) = self.content(cell) {
            inner = inner.union(content);
        } else if self.has_cells() && self.lattice.grid.contains(cell) {
            inner = self.square(cell, EMPTY_REACH);
        }
        Some(Site::Place(Body { inner, ..self.body(Window::between(cell, cell)) }))
    }

    fn span(&self, window: Window) -> Option<Site> {
        let shown = window.intersection(self.lattice.visible())?;
        let way = |whole: Cell, shown: Cell| {
            let right = (whole.column - shown.column).signum();
            let down = (whole.row - shown.row).signum();
            Point::new(right.into(), down.into())
        };
        let cut =
            Bounds { min: way(window.first, shown.first), max: way(window.last(), shown.last()) };
        Some(Site::Span(Body { cut, ..self.body(shown) }))
    }

    fn body(&self, window: Window) -> Body {
        let lattice = self.lattice;
        let corners = window.corners();
        if !self.has_cells() {
            let centres = Bounds::of(corners.map(|corner| lattice.centre(corner)));
            let inner = centres.grown(LEAST_REACH * lattice.cell);
            return Body::enclosed(inner, false);
        }
        let whole = Bounds::of(corners.iter().flat_map(|&cell| lattice.cell_box(cell).corners()));
        let blank_rim = BLANK_RIM * lattice.cell;
        let inner = Bounds { min: whole.min + blank_rim, max: whole.max - blank_rim };
        let mut body = Body { inner, ..Body::enclosed(whole, true) };
        for side in SideName::STRAIGHT {
            if !corners.iter().any(|&corner| self.is_last_towards(corner, side)) {
                continue;
            }
            body.open_sides.push(side);
            let mut depth = self.depth_of_plate(side);
            if let Some(past_text) = self.depth_of_text(whole, side) {
                body.far_sides.push(side);
                depth = past_text;
            }
            let outward = side.outward();
            body.outer = body.outer.union(Bounds::of([whole.rim_point(outward) + outward * depth]));
        }
        body
    }

    fn is_last_towards(&self, cell: Cell, side: SideName) -> bool {
        let shown = self.lattice.window;
        match side {
            SideName::Top => cell.row <= shown.first.row,
            SideName::Bottom => cell.row >= shown.last().row,
            SideName::Left => cell.column <= shown.first.column,
            _ => cell.column >= shown.last().column.min(self.lattice.grid.row_length(cell.row) - 1),
        }
    }

    /// How far the plate reaches past the cells on one side, with room for its slant.
    fn depth_of_plate(&self, side: SideName) -> f64 {
        let lattice = self.lattice;
        if !lattice.grid.has_plate {
            return 0.0;
        }
        let reach = if side.is_level() {
            lattice.rim()
        } else {
            lattice.plate_reach() + LEAST_REACH * lattice.cell
        };
        reach - lattice.cell / 2.0
    }

    /// How far the headings and rulers on one side reach past some cells at the edge, if it has any.
    fn depth_of_text(&self, cells: Bounds, side: SideName) -> Option<f64> {
        let outward = side.outward();
        let text = self.margin_text?;
        let past_grid = text.depth_past(self.lattice.bounds(), outward);
        if past_grid <= self.lattice.cell * LEAST_REACH {
            return None;
        }
        // The rows of a slanted grid end in different places, and their text follows them.
        let is_slanted = self.lattice.shift() != 0.0 && !side.is_level();
        Some(if is_slanted { past_grid } else { text.depth_past(cells, outward).max(0.0) })
    }

    fn line(&self, stops: &[Anchor], course: Course) -> Option<Site> {
        if let [only] = stops {
            return self.place(only.cell());
        }
        let middle = stops.len() / 2;
        let line = match course {
            Course::Curved => jump(stops[middle - 1], stops[middle], self.lattice),
            Course::Smooth | Course::Sharp => {
                stops.iter().map(|&stop| self.lattice.point(stop)).collect()
            }
        };
        let mut pieces = cropped(&line, self.lattice);
        pieces.retain(|piece| polyline::length(piece) > 0.0);
        let longest =
            pieces.into_iter().max_by(|a, b| polyline::length(a).total_cmp(&polyline::length(b)));
        longest.map(Site::Line)
    }
}
