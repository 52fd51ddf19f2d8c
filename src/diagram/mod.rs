//! What is drawn on a surface, as plain data. Puzzles and sketches make diagrams, and figures draw
//! them.

mod bulge;
mod icon;
mod icon_shape;
mod layer;
mod legend;
mod look;
mod mark;
mod number;
mod request;
mod scales;
mod stack;
mod style;
mod subject;
mod value_range;
mod wording;

pub(crate) use bulge::{Bulge, Bulk, Cells, Spill};
pub(crate) use icon::Icon;
pub(crate) use icon_shape::{IconShape, RAISED_LIFT, ShapeIcon};
pub(crate) use layer::{CellText, Claim, Layer, TextPlace};
pub(crate) use legend::{LegendEntry, ListedWhen, Swatch};
pub(crate) use look::Look;
pub(crate) use mark::{
    Course, Edge, Highlight, Mark, Node, NodeText, POINT_ICON_SIZE, POINT_TEXT_SIZE, Patch,
    PatchForm, Picture, Pin, PinText, Trail, Walls,
};
pub(crate) use number::{BadgeColours, Number, Numbers};
pub(crate) use request::{DiagramRequest, Legible, Reveal};
pub(crate) use scales::{Scale, ScaleKey, ScaleValue, Scales};
pub(crate) use stack::Diagram;
pub(crate) use style::{Hatch, Pattern, Shading, Stroke, page_factor};
pub(crate) use subject::{Described, Extent, Facts, Fault, Subject};
pub(crate) use value_range::ValueRange;
pub(crate) use wording::{HeadingStrip, Label, Target, Tie, Wording};
