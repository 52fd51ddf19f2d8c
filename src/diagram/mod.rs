//! What is drawn on a grid, as plain data in cells. Puzzles make diagrams, and figures draw them.

mod drawn;
mod icon_shape;
mod layer;
mod legend;
mod look;
mod number;
mod subject;

use crate::model::{Cell, Colour};
use crate::scene::Pen;
pub(crate) use drawn::{Hatch, Patch, PatchForm, Pattern, Stroke, Trail, Walls};
pub(crate) use icon_shape::{ICON_NAMES, IconShape};
pub(crate) use layer::{CellText, Icon, Layer, Track};
pub(crate) use legend::{LegendEntry, ListedWhen};
pub(crate) use look::Look;
pub(crate) use number::{Number, Numbers};
pub(crate) use subject::{DiagramRequest, Facts, Fault, Legible, Reveal, Subject};

/// One window of one subject at one step.
#[derive(Default)]
pub(crate) struct Diagram {
    /// What the cells lie on, from the bottom.
    pub ground: Vec<Layer>,
    /// What stands on them, from the bottom.
    pub layers: Vec<Layer>,
    pub numbers: Numbers,
    pub claims: Vec<Claim>,
    /// In any order, and perhaps with repeats.
    pub legend: Vec<LegendEntry>,
}

/// A cell that an answer gets wrong.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub cell: Cell,
    /// `None` where the answer stops short.
    pub claimed: Option<char>,
    /// How the picture shows what is claimed, where that is not by its character.
    pub sign: Option<Sign>,
}

/// Draws a sign about one unit across.
pub(crate) type Sign = fn(&mut Pen, Colour);
