//! Where the targets of labels lie, in pixels. This is all that placing knows of the surface.

use crate::diagram::{Label, Target};
use crate::model::geometry::{Bounds, Point, polyline};
use crate::model::{Colour, SideName};

pub(crate) enum Site {
    Place(Body),
    Span(Body),
    /// It has some length.
    Line(Vec<Point>),
}

impl Site {
    /// The longest of the pieces of a line that show.
    pub fn longest_of(mut pieces: Vec<Vec<Point>>) -> Option<Self> {
        pieces.retain(|piece| polyline::length(piece) > 0.0);
        let longest =
            pieces.into_iter().max_by(|a, b| polyline::length(a).total_cmp(&polyline::length(b)));
        longest.map(Self::Line)
    }
}

/// Something that a label stands beside.
pub(crate) struct Body {
    /// The box round all of it.
    pub whole: Bounds,
    /// The box that a label keeps out of, on a side where the surface goes on.
    pub inner: Bounds,
    /// On a side where it ends, this reaches past its edge, and past any headings and rulers.
    pub outer: Bounds,
    pub(super) open_sides: Vec<SideName>,
    pub(super) far_sides: Vec<SideName>,
    /// The ways in which it goes on past the edge of a crop, as -1 and 1.
    pub(super) cut: Bounds,
    /// The radius of its corners.
    pub rounding: f64,
    /// Whether a label among its neighbours could pass for theirs.
    pub needs_tail: bool,
}

impl Body {
    pub fn enclosed(whole: Bounds, needs_tail: bool) -> Self {
        Self {
            whole,
            inner: whole,
            outer: whole,
            open_sides: Vec::new(),
            far_sides: Vec::new(),
            cut: Bounds::default(),
            rounding: 0.0,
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

/// A patch that hides the lines under a label.
pub(crate) struct GroundPatch {
    pub bounds: Bounds,
    /// `None` is the paper's.
    pub colour: Option<Colour>,
}

/// How much of an icon or a text a box covers, in square pixels. Something smaller than `least_area`,
/// such as a dot, counts as that large.
pub(crate) fn covered_area(content: Bounds, bounds: Bounds, least_area: f64) -> f64 {
    let area = (content.width() * content.height()).max(1.0);
    content.overlap(bounds) * (least_area / area).max(1.0)
}

pub(crate) trait Sites {
    /// `None` if the target is not shown.
    fn of(&self, target: &Target) -> Option<Site>;

    /// The pixels of a size of 1.
    fn cell(&self) -> f64;

    /// Whether places have edges, and are no mere points.
    fn has_cells(&self) -> bool;

    /// How much of the icons and texts a box would cover, as [`covered_area`] counts each.
    fn covered_content(&self, bounds: Bounds, least_area: f64) -> f64;

    /// How much of the line round the surface a box would cover, in square pixels.
    fn covered_frame(&self, bounds: Bounds) -> f64;

    /// Whether a label in some box would be about as near to another place as to its own.
    fn has_rival(&self, bounds: Bounds, own: Bounds) -> bool;

    /// For a label that takes some box with an em. `None` if there is nothing to hide.
    fn patch_under(&self, label: &Label, bounds: Bounds, em: f64) -> Option<GroundPatch>;
}
