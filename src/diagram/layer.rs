//! The layers of a diagram. Most are dense: they have a place for each cell of a window.

use super::icon::Icon;
use super::mark::Mark;

use crate::model::{ByCell, Colour, SideName};
use crate::scene::{Symbol, Tint, Track};

pub(crate) enum Layer {
    /// The ground under all the cells, made smaller by `inset` pixels.
    Plate {
        inset: f64,
        colour: Colour,
    },
    /// The line round square cells whose own lines are as dark, so that it has to even them out.
    Border {
        is_bold: bool,
    },
    Floor(ByCell<Tint>),
    /// The grid lines alone.
    Lines(ByCell<Tint>),
    Icons(ByCell<Icon>),
    Texts(ByCell<CellText>),
    Track(Track),
    /// A frame round each cell that an answer gets wrong.
    WrongCells(ByCell<()>),
    /// What the answer has in those cells.
    Claims(ByCell<Claim>),
    /// Things that are few, or that run over many cells. The trails of one layer share lanes.
    Marks(Vec<Mark>),
}

#[derive(Clone)]
pub(crate) struct CellText {
    pub text: Box<str>,
    pub colour: Colour,
    /// The em, in cells. Without one, the text has the size of the grid's other text, or less if it
    /// needs to.
    pub size: Option<f64>,
    pub place: TextPlace,
    /// A patch behind the text, where lines or an icon would run through it.
    pub backing: Option<Colour>,
    /// A line round its glyphs, where they have the tone of their ground.
    pub edge: Option<Colour>,
    /// Whether it is one entry of a table, and so is cut short rather than left out.
    pub is_entry: bool,
}

/// Where a text stands in its cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextPlace {
    Middle,
    /// In the middle of a round icon, which leaves it this many cells.
    Within(f64),
    /// It serves as an icon, and has a text under it.
    Raised,
    UnderIcon,
    Corner {
        corner: SideName,
        /// Whether the corner beside it has a text too.
        is_paired: bool,
    },
}

/// What a wrong answer has in a cell, which is shown on a small square.
pub(crate) enum Claim {
    /// The answer stops short of the cell.
    Nothing,
    Character(char),
    /// A picture that stands for the character, drawn for a square of [`Claim::side`].
    Sign(Symbol),
}

impl Claim {
    /// The side of the square in a cell of some size: an even number of pixels.
    pub fn side(cell: f64) -> f64 {
        (cell * 0.21).round().max(5.0) * 2.0
    }
}
