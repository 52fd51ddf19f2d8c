//! Lines and regions that run over many cells.

use crate::model::geometry::Point;
use crate::model::{Cell, Colour};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub colour: Colour,
    /// In cells.
    pub width: f64,
    /// The length of a dash, of a gap and so on, in widths. A solid line has none.
    pub dashes: &'static [f64],
}

/// Thin lines over a fill, which tell fills apart where colour cannot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hatch {
    pub pattern: Pattern,
    pub colour: Colour,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pattern {
    Rising,
    Falling,
    Level,
    Upright,
    Diamonds,
    Squares,
}

impl Pattern {
    /// The normal of each set of lines.
    pub fn normals(self) -> &'static [Point] {
        const SLANTED: [Point; 2] = [Point::new(0.75, 0.75), Point::new(0.75, -0.75)];
        const STRAIGHT: [Point; 2] = [Point::new(0.0, 1.0), Point::new(1.0, 0.0)];
        match self {
            Self::Rising => &SLANTED[..1],
            Self::Falling => &SLANTED[1..],
            Self::Level => &STRAIGHT[..1],
            Self::Upright => &STRAIGHT[1..],
            Self::Diamonds => &SLANTED,
            Self::Squares => &STRAIGHT,
        }
    }
}

/// A line through the centres of cells. It gives way to text and icons, and to other trails.
pub(crate) struct Trail {
    /// There is at least one.
    pub stops: Vec<Cell>,
    pub stroke: Stroke,
    pub has_head: bool,
    /// Whether each leg is a jump of its own.
    pub is_curved: bool,
    /// An edge that sets the line off from a colourful ground.
    pub casing: Option<Colour>,
}

/// Something with an inside.
#[derive(Clone)]
pub(crate) struct Patch {
    pub form: PatchForm,
    pub fill: Option<Colour>,
    pub hatch: Option<Hatch>,
    pub edge: Option<Stroke>,
}

#[derive(Clone)]
pub(crate) enum PatchForm {
    /// Each group of cells together, holes included, with its sides moved in and its corners rounded.
    Groups { groups: Vec<Vec<Cell>>, inset: f64, rounding: f64 },
    /// A polygon through centres.
    Polygon(Vec<Cell>),
    /// A wide line through centres, with round ends.
    Band { stops: Vec<Cell>, width: f64 },
}

/// Thin walls on some sides of some cells.
pub(crate) struct Walls {
    pub cells: Vec<Cell>,
    /// A bit for each side.
    pub sides: u8,
    pub stroke: Stroke,
}
