//! What one line of a sketch says.

use std::path::PathBuf;
use std::sync::Arc;

use crate::diagram::IconShape;
use crate::input::ExactNumber;
use crate::model::{Heading, Ranges};
use crate::sketch::paint::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Fill,
    Block,
    Open,
    Text,
    Icon,
    Outline,
    Piece,
    Band,
    Area,
    Wall,
    Path,
    Line,
    Values,
    Cells,
    Caption,
    Step,
    Case,
    Distances,
    Route,
    Regions,
    Beam,
}

/// A word that changes what a verb does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Switch {
    Once,
    Grow,
    Auto,
    Heat,
    Checker,
    Line,
    Closed,
    Dashed,
    Curved,
    Diagonal,
    Equal,
    Numbered,
}

pub(crate) const SWITCHES: [(&str, Switch); 12] = [
    ("once", Switch::Once),
    ("grow", Switch::Grow),
    ("auto", Switch::Auto),
    ("heat", Switch::Heat),
    ("checker", Switch::Checker),
    ("line", Switch::Line),
    ("closed", Switch::Closed),
    ("dashed", Switch::Dashed),
    ("curved", Switch::Curved),
    ("diagonal", Switch::Diagonal),
    ("equal", Switch::Equal),
    ("numbered", Switch::Numbered),
];

/// Each name of a cell's side, with its bits on a square and on a hexagon.
pub(crate) const SIDES: [(&str, [u8; 2]); 8] = [
    ("right", [0b0001, 0b00_0001]),
    ("bottom", [0b0010, 0b00_0110]),
    ("left", [0b0100, 0b00_1000]),
    ("top", [0b1000, 0b11_0000]),
    ("bottom-right", [0, 0b00_0010]),
    ("bottom-left", [0, 0b00_0100]),
    ("top-left", [0, 0b01_0000]),
    ("top-right", [0, 0b10_0000]),
];

pub(crate) const DIRECTIONS: [(&str, Heading); 8] = [
    ("right", Heading::East),
    ("down", Heading::South),
    ("left", Heading::West),
    ("up", Heading::North),
    ("east", Heading::East),
    ("south", Heading::South),
    ("west", Heading::West),
    ("north", Heading::North),
];

/// What a verb takes.
pub(crate) struct Grammar {
    pub verb: Verb,
    /// The verb, and an example of its words.
    pub example: &'static str,
    /// The keywords that it takes besides `once`, with `colour` for any colour.
    pub words: &'static str,
}

const fn grammar(verb: Verb, example: &'static str, words: &'static str) -> Grammar {
    Grammar { verb, example, words }
}

#[rustfmt::skip]
pub(crate) const GRAMMARS: [Grammar; 21] = [
    grammar(Verb::Fill, "fill 1,1:2,3 blue", "colour auto heat checker label= except="),
    grammar(Verb::Block, "block 2,3", "label= except="),
    grammar(Verb::Open, "open 2,3", "except="),
    grammar(Verb::Text, "text 2,3 \"T\"", "colour size= label= except="),
    grammar(Verb::Icon, "icon @S disc blue", "colour size= label= except="),
    grammar(Verb::Outline, "outline 1,1:2,3 red", "colour dashed width= label= except="),
    grammar(Verb::Piece, "piece 1,1:1,2 blue", "colour dashed width= label= except="),
    grammar(Verb::Band, "band 1,1 4,4 orange", "colour closed width= label= except="),
    grammar(Verb::Area, "area 1,1 1,4 3,2 blue", "colour dashed width= label= except="),
    grammar(Verb::Wall, "wall 2,3 top left", "colour width= label= except="),
    grammar(Verb::Path, "path 1,1 1,4 3,4", "colour line closed dashed curved grow width= label= except="),
    grammar(Verb::Line, "line 1,1 1,4 3,4", "colour closed dashed curved grow width= label= except="),
    grammar(Verb::Values, "values \"0 1 2\" \"1 . 3\"", "colour heat size= label="),
    grammar(Verb::Cells, "cells 2,3 \".wB\"", ""),
    grammar(Verb::Caption, "caption \"before\"", ""),
    grammar(Verb::Step, "step", ""),
    grammar(Verb::Case, "case 1,3-", ""),
    grammar(Verb::Distances, "distances @S heat", "colour heat diagonal grow size= label= except= avoid="),
    grammar(Verb::Route, "route @S @G", "colour line dashed curved diagonal grow width= label= except= avoid="),
    grammar(Verb::Regions, "regions @L numbered", "colour equal numbered diagonal width= label= except= avoid="),
    grammar(Verb::Beam, "beam 1,1 right", "colour grow width= label= except= avoid="),
];

impl Grammar {
    pub fn name(&self) -> &'static str {
        self.example.split(' ').next().unwrap_or_default()
    }

    pub fn takes(&self, word: &str) -> bool {
        self.words.split(' ').any(|known| known == word)
    }
}

impl Verb {
    /// Whether it changes what the cells hold or where a search can go.
    pub fn changes_terrain(self) -> bool {
        matches!(self, Self::Cells | Self::Block | Self::Open | Self::Wall)
    }

    pub fn may_leave_grid(self) -> bool {
        matches!(self, Self::Path | Self::Line | Self::Text | Self::Icon | Self::Fill)
    }

    /// Whether `all`, a row or a rectangle passes over solid cells.
    pub fn spares_solids(self) -> bool {
        use Verb::{Distances, Fill, Icon, Piece, Regions, Route, Text};
        matches!(self, Fill | Text | Icon | Piece | Regions | Distances | Route)
    }
}

/// Which line of which text a statement is.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineAddress {
    pub part: usize,
    pub line: usize,
}

/// Something that a line says, with the byte at which it does.
#[derive(Clone)]
pub(crate) struct At<T> {
    pub offset: usize,
    pub value: T,
}

pub(crate) struct Statement {
    pub verb: Verb,
    pub origin: LineAddress,
    /// Where the verb stands in the line.
    pub offset: usize,
    /// The cases that it serves, unless it serves all.
    pub cases: Option<Arc<Ranges>>,
    pub places: Vec<At<Term>>,
    pub except: Vec<At<Term>>,
    pub avoid: Vec<At<Term>>,
    pub switches: Vec<Switch>,
    pub ink: Option<Ink>,
    /// A size or a width, in cells.
    pub size: Option<f64>,
    pub label: Option<String>,
    /// A text, a caption, or the rows of a table.
    pub texts: Vec<At<String>>,
    pub source: Option<At<SourceLines>>,
    pub icon: Option<IconShape>,
    /// Indices into [`SIDES`].
    pub sides: Vec<At<usize>>,
    pub direction: Option<Heading>,
}

impl Statement {
    pub fn has(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    /// Whether it has an entry in the legend, but only during its own step.
    pub fn is_listed_once(&self) -> bool {
        self.has(Switch::Once)
            && (self.label.is_some() || self.has(Switch::Heat) || self.has(Switch::Auto))
    }

    pub fn text(&self) -> Option<&str> {
        self.texts.first().map(|text| text.value.as_str())
    }

    pub fn terms(&self) -> impl Iterator<Item = &At<Term>> {
        self.places.iter().chain(&self.except).chain(&self.avoid)
    }

    /// Everything that it reads from a source.
    pub fn excerpts(&self) -> Vec<At<&SourceLines>> {
        let mut excerpts = Vec::new();
        if let Some(At { offset, value }) = &self.source {
            excerpts.push(At { offset: *offset, value });
        }
        for term in self.terms() {
            if let Places::Listed(value) = &term.value.places {
                excerpts.push(At { offset: term.offset, value });
            }
            if let Some(At { offset, value: Moves::Read(value) }) = &term.value.moves {
                excerpts.push(At { offset: *offset, value });
            }
        }
        excerpts
    }
}

/// One word that names cells, with the moves that follow it.
#[derive(Clone)]
pub(crate) struct Term {
    pub places: Places,
    pub moves: Option<At<Moves>>,
}

#[derive(Clone)]
pub(crate) enum Places {
    All,
    /// Two opposite corners, which for one cell are the same.
    Between([Corner; 2]),
    /// The cells that hold one of some characters, or a word.
    Holding(String),
    Characters(char, char),
    Numbers(ExactNumber, ExactNumber),
    Listed(SourceLines),
}

/// Two coordinates in the order written. `None` is any value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Corner {
    pub first: Option<i32>,
    pub second: Option<i32>,
    pub is_lettered: bool,
}

#[derive(Clone)]
pub(crate) enum Moves {
    Written(String),
    Read(SourceLines),
}

/// Some lines of a source.
#[derive(Clone)]
pub(crate) struct SourceLines {
    pub source: SourceName,
    pub lines: LineSpan,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum SourceName {
    Input,
    Answer,
    File(PathBuf),
}

/// Lines count from 1, and `last` is `None` where they run to the end.
#[derive(Clone, Copy)]
pub(crate) enum LineSpan {
    Numbered { first: usize, last: Option<usize> },
    AfterGrid { first: usize, last: Option<usize> },
    OfCase,
}
