//! How lines and fills look.

use crate::model::geometry::Point;
use crate::model::{Colour, Window};

/// With more cells than this across a page, a line of the usual width is a hairline.
const MAX_CELLS_ACROSS: f64 = 54.0;
/// A line gains its usual width again for this many more.
const CELLS_PER_WIDTH: f64 = 30.0;

/// How many times as wide as usual a line has to be, to show once a window is fitted to a page.
pub(crate) fn page_factor(window: Window) -> f64 {
    let excess = window.rows.max(window.columns) as f64 - MAX_CELLS_ACROSS;
    1.0 + excess.max(0.0) / CELLS_PER_WIDTH
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub colour: Colour,
    /// In cells.
    pub width: f64,
    /// The length of a dash, of a gap and so on, in widths. A solid line has none.
    pub dashes: &'static [f64],
}

impl Stroke {
    pub fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: &[] }
    }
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
    Steep,
    Shallow,
}

impl Pattern {
    /// The normal of each set of lines.
    pub fn normals(self) -> &'static [Point] {
        const SLANTED: [Point; 2] = [Point::new(0.75, 0.75), Point::new(0.75, -0.75)];
        const STRAIGHT: [Point; 2] = [Point::new(0.0, 1.0), Point::new(1.0, 0.0)];
        const LEANING: [Point; 2] = [Point::new(1.0, 0.5), Point::new(-0.5, 1.0)];
        match self {
            Self::Steep => &LEANING[..1],
            Self::Shallow => &LEANING[1..],
            Self::Rising => &SLANTED[..1],
            Self::Falling => &SLANTED[1..],
            Self::Level => &STRAIGHT[..1],
            Self::Upright => &STRAIGHT[1..],
            Self::Diamonds => &SLANTED,
            Self::Squares => &STRAIGHT,
        }
    }
}

/// The look of a filled cell or region.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Shading {
    pub colour: Colour,
    pub hatch: Option<Hatch>,
}

impl From<Colour> for Shading {
    fn from(colour: Colour) -> Self {
        Self { colour, hatch: None }
    }
}
