//! Where the targets of labels lie on a grid.

use super::sites::{Body, GroundPatch, Site, Sites, covered_area};
use crate::diagram::{Course, Label, Target};
use crate::figure::layers::{cropped, jump};
use crate::model::geometry::{Bounds, Point};
use crate::model::{Anchor, ByCell, Cell, GridLines, SideName, Window};
use crate::surface::Lattice;

/// What a cell shows is taken to reach at least this many cells from its centre.
const LEAST_REACH: f64 = 0.12;
/// A label points this near to the centre of an empty cell.
const EMPTY_REACH: f64 = 0.25;

/// So much of a cell's width and height is usually blank on each side.
const BLANK_RIM: Point = Point::new(0.1, 0.3);

pub(crate) struct GridSites<'a> {
    pub lattice: &'a Lattice,
    /// The box round the grid's headings and rulers, if it has any.
    pub margin_text: Option<Bounds>,
    /// The boxes round what the cells show, in pixels from their centres.
    pub contents: &'a [ByCell<Bounds>],
}

impl Sites for GridSites<'_> {
    fn cell(&self) -> f64 {
        self.lattice.cell
    }

    /// On crossing lines, a place is a point and has no edge.
    fn has_cells(&self) -> bool {
        self.lattice.grid.tiling.lines() != GridLines::Through
    }

    fn of(&self, target: &Target) -> Option<Site> {
        match target {
            Target::Place(place) => self.place(place.cell()),
            Target::Span([from, to]) => self.span(Window::between(from.cell(), to.cell())),
            Target::Line { stops, course } => self.line(stops, *course),
            Target::Edge(_) | Target::Walk { .. } => None,
        }
    }

    fn covered_content(&self, bounds: Bounds, least_area: f64) -> f64 {
        if self.contents.is_empty() {
            return 0.0;
        }
        let lattice = self.lattice;
        let corners = bounds.corners().map(|corner| lattice.cell_near(corner));
        let near = Window::around(corners).and_then(|near| near.intersection(lattice.visible()));
        let mut covered = 0.0;
        for cell in near.into_iter().flat_map(Window::cells) {
            let Some(content) = self.content(cell) else { continue };
            covered += covered_area(content, bounds, least_area);
        }
        covered
    }

    fn covered_frame(&self, bounds: Bounds) -> f64 {
        if !self.has_cells() || self.lattice.grid.tiling.is_staggered() {
            return 0.0;
        }
        let frame = self.lattice.bounds();
        frame.grown(1.0).overlap(bounds) - frame.grown(-2.0).overlap(bounds)
    }

    /// Among cells, a label has a tail.
    fn has_rival(&self, _: Bounds, _: Bounds) -> bool {
        false
    }

    fn patch_under(&self, label: &Label, bounds: Bounds, _: f64) -> Option<GroundPatch> {
        let cells = self.lattice.bounds();
        (cells.overlap(bounds) > 0.0)
            .then(|| GroundPatch { bounds: bounds.within(cells), colour: label.ground })
    }
}

impl GridSites<'_> {
    fn content(&self, cell: Cell) -> Option<Bounds> {
        let boxes = self.contents.iter().filter_map(|layer| layer.get(cell)).copied();
        Some(boxes.reduce(Bounds::union)?.moved(self.lattice.centre(cell)))
    }

    /// The box that reaches some cells from a cell's centre.
    fn square(&self, cell: Cell, reach: f64) -> Bounds {
        Bounds::of([self.lattice.centre(cell)]).grown(reach * self.lattice.cell)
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
        Site::longest_of(cropped(&line, self.lattice))
    }
}
