//! What each verb asks for, with just the parts that it takes.

use std::slice;
use std::sync::Arc;

use super::at::At;
use super::number::Number;
use super::source_lines::SourceLines;
use super::styles::{
    Filling, IconStyle, LabelStyle, LineStyle, PathStyle, RegionsStyle, TextStyle, ValuesStyle,
};
use super::terms::Term;
use crate::model::{Heading, Opacity, Ranges, SideName};

pub(crate) enum Action {
    /// The lines that follow serve these cases, or with `None` all of them.
    Case(Option<Arc<Ranges>>),
    Step,
    Caption(Arc<str>),
    Edit(Edit),
    Fill {
        cells: Vec<Term>,
        filling: Filling,
        opacity: Opacity,
    },
    /// Without a text, it styles the cells' own.
    Text {
        cells: Vec<Term>,
        text: Option<Arc<str>>,
        style: TextStyle,
    },
    CornerText {
        cells: Vec<Term>,
        text: Arc<str>,
        corner: SideName,
        style: TextStyle,
    },
    Label {
        places: Vec<Term>,
        text: Arc<str>,
        style: LabelStyle,
    },
    /// A row of items is the words of one heading.
    Headings {
        side: SideName,
        rows: TableRows,
        style: TextStyle,
    },
    Icon {
        cells: Vec<Term>,
        style: IconStyle,
    },
    Outline {
        cells: Vec<Term>,
        style: LineStyle,
    },
    Piece {
        cells: Vec<Term>,
        style: LineStyle,
    },
    Band {
        stops: Stops,
        is_curved: bool,
        style: LineStyle,
    },
    Area {
        corners: Stops,
        style: LineStyle,
    },
    Path {
        stops: Stops,
        text: Option<Arc<str>>,
        style: PathStyle,
    },
    Circle {
        centres: Vec<Term>,
        radius: f64,
        style: LineStyle,
    },
    Edge {
        ends: Box<[Term; 2]>,
        /// Its own, or else its weight as that is spelled.
        text: Option<Arc<str>>,
        weight: Option<Number>,
        is_directed: bool,
        style: LineStyle,
    },
    Values {
        rows: TableRows,
        style: ValuesStyle,
    },
    Distances {
        from: Vec<Term>,
        search: Search,
        style: ValuesStyle,
    },
    Route {
        ends: Box<[Term; 2]>,
        search: Search,
        text: Option<Arc<str>>,
        style: PathStyle,
    },
    Regions {
        cells: Vec<Term>,
        search: Search,
        joining: Joining,
        style: RegionsStyle,
    },
    Beam {
        from: Box<Term>,
        heading: Heading,
        search: Search,
        style: LineStyle,
    },
}

/// A change to what the cells hold or to where a search can go. Every line of its step sees it.
pub(crate) enum Edit {
    /// Without a corner, the rows start at the grid's first cell.
    Cells {
        corner: Option<Box<Term>>,
        rows: TableRows,
    },
    Block {
        cells: Vec<Term>,
    },
    Open {
        cells: Vec<Term>,
    },
    Wall {
        cells: Vec<Term>,
        sides: Vec<At<SideName>>,
        style: LineStyle,
    },
}

/// The places that a line goes through, in order.
pub(crate) struct Stops {
    pub terms: Vec<Term>,
    /// Whether it returns to the first.
    pub is_closed: bool,
}

pub(crate) enum TableRows {
    Written(Vec<At<String>>),
    Read(Box<At<SourceLines>>),
    Items(At<ItemRows>),
}

/// The rows of a table such as `{t}`, in which each item is one cell.
pub(crate) type ItemRows = Vec<Vec<Arc<str>>>;

/// Where a search may go.
pub(crate) struct Search {
    pub avoid: Vec<Term>,
    /// Whether squares that share only a corner are neighbours.
    pub has_diagonals: bool,
    /// Whether entering a cell costs the number that it holds.
    pub is_weighted: bool,
}

/// Which neighbours belong to one region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joining {
    Any,
    Equal,
}

/// The parts of an action that name cells or sources.
#[derive(Default)]
pub(crate) struct Operands<'a> {
    pub places: &'a [Term],
    pub avoid: &'a [Term],
    pub rows: Option<&'a TableRows>,
}

impl Action {
    pub fn operands<'a>(&'a self) -> Operands<'a> {
        let of = |places: &'a [Term]| Operands { places, ..Operands::default() };
        let searching = |places: &'a [Term], search: &'a Search| Operands {
            avoid: &search.avoid,
            ..of(places)
        };
        match self {
            Self::Case(_) | Self::Step | Self::Caption(_) => Operands::default(),
            Self::Edit(Edit::Cells { corner, rows }) => {
                let places = corner.as_deref().map(slice::from_ref).unwrap_or_default();
                Operands { rows: Some(rows), ..of(places) }
            }
            Self::Edit(Edit::Block { cells } | Edit::Open { cells } | Edit::Wall { cells, .. })
            | Self::Fill { cells, .. }
            | Self::Text { cells, .. }
            | Self::CornerText { cells, .. }
            | Self::Label { places: cells, .. }
            | Self::Icon { cells, .. }
            | Self::Circle { centres: cells, .. }
            | Self::Outline { cells, .. }
            | Self::Piece { cells, .. } => of(cells),
            Self::Band { stops, .. }
            | Self::Area { corners: stops, .. }
            | Self::Path { stops, .. } => of(&stops.terms),
            Self::Values { rows, .. } | Self::Headings { rows, .. } => {
                Operands { rows: Some(rows), ..Operands::default() }
            }
            Self::Edge { ends, .. } => of(&ends[..]),
            Self::Beam { from, search, .. } => searching(slice::from_ref(from), search),
            Self::Route { ends, search, .. } => searching(&ends[..], search),
            Self::Distances { from: cells, search, .. } | Self::Regions { cells, search, .. } => {
                searching(cells, search)
            }
        }
    }

    pub fn needs_surface(&self) -> bool {
        !matches!(self, Self::Case(_) | Self::Step | Self::Caption(_))
    }

    pub fn edit(&self) -> Option<&Edit> {
        if let Self::Edit(edit) = self { Some(edit) } else { None }
    }

    /// Whether it works something out that a problem's statement should not give away.
    pub fn is_search(&self) -> bool {
        matches!(
            self,
            Self::Distances { .. } | Self::Route { .. } | Self::Regions { .. } | Self::Beam { .. }
        )
    }

    /// Whether it may have labels or headings.
    pub fn has_wording(&self) -> bool {
        matches!(
            self,
            Self::Label { .. }
                | Self::Headings { .. }
                | Self::Path { text: Some(_), .. }
                | Self::Route { text: Some(_), .. }
                | Self::Edge { .. }
        )
    }

    /// Whether it gives cells new contents.
    pub fn writes_cells(&self) -> bool {
        matches!(self, Self::Edit(Edit::Cells { .. }))
    }
}
