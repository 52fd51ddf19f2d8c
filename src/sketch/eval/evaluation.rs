//! What a statement comes to on one case: all that is needed to paint it.

use std::sync::Arc;

use super::rays::Ray;
use super::regions::CellGroup;
use super::search::UNREACHED;
use super::shapes::{OnGraph, OnPlane};
use super::terrain::Terrain;
use super::values::Values;
use crate::diagram::{HeadingStrip, Label, Target, Wording};
use crate::model::{Anchor, Cell, CellList, Colour, Opacity, SideName};
use crate::sketch::syntax::{
    Filling, IconStyle, LabelStyle, LineStyle, PathStyle, RegionsStyle, TextStyle, ValuesStyle,
};

/// A label or a heading counts once for each started run of this many characters.
const SHORT_TEXT: usize = 10;

fn weight(text: &str) -> usize {
    text.chars().count().div_ceil(SHORT_TEXT).max(1)
}

/// Cells are in the order named. A shape that needs a cell and has none comes to `Nothing`.
pub(crate) enum Evaluation {
    Nothing,
    /// A route was asked for between places that nothing joins.
    NoRoute,
    Caption(Arc<str>),
    Fill {
        cells: CellList,
        filling: Filling,
        opacity: Opacity,
    },
    Block {
        cells: CellList,
    },
    Open {
        cells: CellList,
    },
    /// What a growing `cells` line has put where, as indices into the terrain's contents.
    Written {
        contents: Vec<(Cell, u32)>,
    },
    Text {
        cells: CellList,
        text: Option<Arc<str>>,
        style: TextStyle,
    },
    CornerText {
        cells: CellList,
        text: Arc<str>,
        corner: SideName,
        style: TextStyle,
    },
    Labels {
        targets: Vec<Target>,
        text: Arc<str>,
        style: LabelStyle,
    },
    Headings {
        side: SideName,
        stacks: Arc<[Vec<Arc<str>>]>,
        style: TextStyle,
    },
    Icon {
        cells: CellList,
        style: IconStyle,
    },
    Outline {
        cells: CellList,
        style: LineStyle,
    },
    Piece {
        cells: CellList,
        style: LineStyle,
    },
    Band {
        stops: Vec<Cell>,
        style: LineStyle,
    },
    Area {
        corners: Vec<Cell>,
        style: LineStyle,
    },
    /// `sides` are their numbers, in order.
    Walls {
        cells: CellList,
        sides: Vec<usize>,
        style: LineStyle,
    },
    Path {
        stops: Vec<Cell>,
        text: Option<Arc<str>>,
        style: PathStyle,
    },
    Values {
        values: Values,
        style: ValuesStyle,
    },
    Regions {
        groups: Vec<CellGroup>,
        style: RegionsStyle,
    },
    Beam {
        rays: Vec<Ray>,
        style: LineStyle,
    },
    OnPlane(Box<OnPlane>),
    OnGraph(Box<OnGraph>),
}

impl Evaluation {
    /// How many moves or waves follow the first cell. `grow` makes a step of each.
    pub fn move_count(&self) -> usize {
        match self {
            Self::Path { stops, .. } => stops.len() - 1,
            Self::Values { values, .. } => {
                let reached = values.entries.iter().filter(|&&entry| entry != UNREACHED);
                reached.max().map_or(0, |&furthest| furthest as usize)
            }
            Self::Beam { rays, .. } => rays[rays.len() - 1].wave as usize,
            Self::OnPlane(shape) => shape.move_count(),
            Self::OnGraph(shape) => shape.move_count(),
            Self::Nothing
            | Self::NoRoute
            | Self::Caption(_)
            | Self::Fill { .. }
            | Self::Block { .. }
            | Self::Open { .. }
            | Self::Written { .. }
            | Self::Text { .. }
            | Self::CornerText { .. }
            | Self::Labels { .. }
            | Self::Headings { .. }
            | Self::Icon { .. }
            | Self::Outline { .. }
            | Self::Piece { .. }
            | Self::Band { .. }
            | Self::Area { .. }
            | Self::Walls { .. }
            | Self::Regions { .. } => 0,
        }
    }

    /// Adds its labels or its headings, and returns how many short texts those come to.
    pub fn add_wording(&self, wording: &mut Wording, colour: Option<Colour>) -> usize {
        let label =
            |target: Target, text: &Arc<str>| Label { colour, ..Label::plain(target, text) };
        let mut add = |own: Option<Label>| {
            let count = own.as_ref().map_or(0, |own| weight(&own.text));
            wording.labels.extend(own.map(|own| Label { colour, ..own }));
            count
        };
        match self {
            Self::OnPlane(shape) => add(shape.label()),
            Self::OnGraph(shape) => add(shape.label()),
            Self::Labels { targets, text, style } => {
                let LabelStyle { side, tie, text: TextStyle { size, .. } } = *style;
                for target in targets {
                    wording.labels.push(Label { side, tie, size, ..label(target.clone(), text) });
                }
                targets.len() * weight(text)
            }
            Self::Path { stops, text: Some(text), style } => {
                let line =
                    Target::Line { stops: Anchor::all_of(stops).into(), course: style.course };
                add(Some(label(line, text)))
            }
            Self::Headings { side, stacks, style } => {
                let size = style.size;
                wording.headings.push(HeadingStrip {
                    side: *side,
                    stacks: Arc::clone(stacks),
                    size,
                    colour,
                });
                stacks.iter().flatten().map(|word| weight(word)).sum()
            }
            _ => 0,
        }
    }

    /// Notes, for each cell in reading order, whether this takes the place of the cell's own text.
    pub(super) fn hide_own_texts(&self, is_hidden: &mut [bool], terrain: &Terrain) {
        let (cells, hides) = match self {
            Self::Icon { cells, .. } => (cells, true),
            // Without a text of its own, it shows the cell's again.
            Self::Text { cells, text, .. } => (cells, text.is_some()),
            Self::Values { values, .. } => {
                for (is_hidden, &entry) in is_hidden.iter_mut().zip(&values.entries) {
                    *is_hidden |= entry != UNREACHED;
                }
                return;
            }
            Self::Nothing
            | Self::NoRoute
            | Self::Caption(_)
            | Self::Fill { .. }
            | Self::Block { .. }
            | Self::Open { .. }
            | Self::Written { .. }
            | Self::CornerText { .. }
            | Self::Labels { .. }
            | Self::Headings { .. }
            | Self::Outline { .. }
            | Self::Piece { .. }
            | Self::Band { .. }
            | Self::Area { .. }
            | Self::Walls { .. }
            | Self::Path { .. }
            | Self::Regions { .. }
            | Self::Beam { .. }
            | Self::OnPlane(_)
            | Self::OnGraph(_) => return,
        };
        for cell in cells.iter().filter(|&cell| terrain.grid.contains(cell)) {
            is_hidden[terrain.index_of(cell)] = hides;
        }
    }
}
