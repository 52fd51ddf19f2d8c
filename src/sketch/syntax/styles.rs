//! How a line asks for its thing to look. What it leaves out is chosen when it is painted.

use std::sync::Arc;

use super::ink::Ink;
use crate::diagram::{Course, IconShape, Tie};
use crate::model::{Opacity, SideName};

/// The largest size or width, in cells.
pub(crate) const MAX_SIZE: f64 = 4.0;

/// How many cells inside the sides of its cells the edge of a piece runs, and at most an outline.
pub(crate) const PIECE_INSET: f64 = 0.085;
pub(crate) const MAX_OUTLINE_INSET: f64 = 0.1;

pub(crate) const FALLING_RANGE: &str = "this range starts above its end";

pub(crate) fn is_size(cells: f64) -> bool {
    cells > 0.0 && cells <= MAX_SIZE
}

#[derive(Clone, Copy)]
pub(crate) enum Filling {
    Plain(Option<Ink>),
    Checker(Option<Ink>),
    /// A colour for each content.
    Auto,
    /// A ramp over the numbers that the cells hold.
    Heat,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct TextStyle {
    pub ink: Option<Ink>,
    /// In cells.
    pub size: Option<f64>,
}

#[derive(Clone, Copy)]
pub(crate) struct LabelStyle {
    pub text: TextStyle,
    pub side: Option<SideName>,
    pub tie: Tie,
}

#[derive(Clone, Copy)]
pub(crate) struct ValuesStyle {
    pub text: TextStyle,
    pub is_heat: bool,
}

#[derive(Clone)]
pub(crate) struct IconStyle {
    pub picture: IconPicture,
    pub ink: Option<Ink>,
    /// In cells.
    pub size: Option<f64>,
    /// The width of its lines.
    pub stroke: Option<f64>,
}

impl IconStyle {
    pub fn is_dot(&self) -> bool {
        matches!(self.picture, IconPicture::Shape(IconShape::Dot))
    }
}

#[derive(Clone)]
pub(crate) enum IconPicture {
    Shape(IconShape),
    Character(Arc<str>),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct LineStyle {
    pub ink: Option<Ink>,
    /// In cells.
    pub width: Option<f64>,
    pub is_dashed: bool,
    /// That of the inside, if the line has one.
    pub opacity: Option<Opacity>,
}

#[derive(Clone, Copy)]
pub(crate) struct PathStyle {
    pub line: LineStyle,
    pub has_head: bool,
    pub course: Course,
    /// Whether it runs on to the edges of its plane.
    pub is_endless: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct RegionsStyle {
    pub line: LineStyle,
    pub is_numbered: bool,
}
