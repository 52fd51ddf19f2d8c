//! The words that a verb takes, and how it treats the cells that they name.

use super::error::SyntaxError;
use super::ink::colour_list;
use super::names::{DIRECTIONS, ICONS, side_keyword};
use crate::model::SideName;

/// What a line draws on, as far as its words depend on that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SurfaceKind {
    Grid,
    Plane,
    Graph { has_count: bool },
}

impl SurfaceKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Plane => "plane",
            Self::Graph { .. } => "graph",
        }
    }

    /// How its places are written.
    pub(super) fn place_help(self) -> &'static str {
        match self {
            Self::Grid => "a cell is two numbers and a comma with no space, such as 2,3",
            Self::Plane => "a point is two numbers and a comma with no space, such as 2,3.5 or x,y",
            Self::Graph { .. } => "a node is a number, a field, an expression or a name in quotes",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Grammar {
    pub(super) name: &'static str,
    /// A whole line, which errors offer.
    pub(super) example: &'static str,
    /// When two are equally close to a misspelt word, the earlier is suggested.
    pub(super) params: &'static [Param],
    pub(super) places: PlaceCount,
    pub(super) bare_words: BareWords,
    /// Whether a release took its bare words as text, which newer keywords must then give way to.
    pub(super) has_released_text: bool,
    /// The sides or corners that it takes.
    pub(super) sides: &'static [SideName],
    /// Whether its places are cells, which a source can list and moves can lead between.
    pub(super) is_on_cells: bool,
    /// Whether a place may lie one cell outside the grid.
    pub may_leave_grid: bool,
    /// Whether `all`, a row or a rectangle passes over solid cells. Set it if the verb would paint
    /// over their insides, or search from them.
    pub spares_solids: bool,
    /// Whether it costs as much as naming every cell, whatever its places.
    pub covers_grid: bool,
    pub(super) many_places: ManyPlaces,
}

/// What a verb makes of several places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ManyPlaces {
    /// It joins the records of a single point, too.
    OneShape,
    /// The very picture that a line for each would make.
    EachAlone,
    Other,
}

/// Something that a verb may take besides its places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Param {
    /// Any colour, bare or after `colour=`.
    Colour,
    // These are written alone.
    Once,
    Grow,
    Auto,
    Heat,
    Checker,
    Line,
    Closed,
    Dashed,
    Curved,
    Sharp,
    Diagonal,
    Equal,
    Numbered,
    Weighted,
    Joined,
    Arrow,
    Brace,
    Endless,
    Directed,
    // These have a value.
    Size,
    Width,
    Opacity,
    Label,
    Except,
    Avoid,
    Radius,
    Weight,
}

/// How each parameter but the colour is written.
pub(super) const PARAM_WORDS: [(&str, Param); 27] = [
    ("once", Param::Once),
    ("grow", Param::Grow),
    ("auto", Param::Auto),
    ("heat", Param::Heat),
    ("checker", Param::Checker),
    ("line", Param::Line),
    ("closed", Param::Closed),
    ("dashed", Param::Dashed),
    ("curved", Param::Curved),
    ("sharp", Param::Sharp),
    ("diagonal", Param::Diagonal),
    ("equal", Param::Equal),
    ("numbered", Param::Numbered),
    ("weighted", Param::Weighted),
    ("joined", Param::Joined),
    ("arrow", Param::Arrow),
    ("brace", Param::Brace),
    ("endless", Param::Endless),
    ("directed", Param::Directed),
    ("r=", Param::Radius),
    ("weight=", Param::Weight),
    ("size=", Param::Size),
    ("width=", Param::Width),
    ("opacity=", Param::Opacity),
    ("label=", Param::Label),
    ("except=", Param::Except),
    ("avoid=", Param::Avoid),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PlaceCount {
    None,
    AtMostOne,
    One,
    Two,
    OneOrMore,
}

/// What a word means that is neither a parameter nor a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BareWords {
    Nothing,
    /// One text.
    Text,
    /// One text, which has to be in quotes or braces.
    MarkedText,
    /// An icon's name, or one character.
    Icon,
    Direction,
    /// The rows of a table, or their source.
    Rows,
    /// As those, but each row is for one row or column of the grid.
    Headings,
    /// All the words are one list of cases.
    Cases,
}

impl Param {
    /// Whether its word was plain text in a release, and so stays that where a verb takes text but
    /// not this.
    pub fn gives_way_to_text(self) -> bool {
        matches!(
            self,
            Self::Weighted
                | Self::Joined
                | Self::Sharp
                | Self::Arrow
                | Self::Brace
                | Self::Endless
                | Self::Directed
        )
    }

    pub fn word(self) -> Option<&'static str> {
        PARAM_WORDS.iter().find(|(_, param)| *param == self).map(|(word, _)| *word)
    }
}

/// The parameters without a value that a line has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Switches(u32);

impl Switches {
    pub fn has(self, switch: Param) -> bool {
        self.0 & 1 << switch as u32 != 0
    }

    pub fn add(&mut self, switch: Param) {
        self.0 |= 1 << switch as u32;
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, switch: Param) -> bool {
        let was_there = self.has(switch);
        self.0 &= !(1 << switch as u32);
        was_there
    }
}

impl BareWords {
    pub fn are_text(self) -> bool {
        self == Self::Text || self.are_rows()
    }

    pub fn are_rows(self) -> bool {
        matches!(self, Self::Rows | Self::Headings)
    }
}

impl PlaceCount {
    pub fn least(self) -> usize {
        match self {
            Self::None | Self::AtMostOne => 0,
            Self::One | Self::OneOrMore => 1,
            Self::Two => 2,
        }
    }

    pub fn most(self) -> usize {
        match self {
            Self::None => 0,
            Self::AtMostOne | Self::One => 1,
            Self::Two => 2,
            Self::OneOrMore => usize::MAX,
        }
    }
}

impl Grammar {
    pub(super) fn takes(&self, param: Param) -> bool {
        self.params.contains(&param)
    }

    /// The records of a heading are one strip, which has one colour.
    pub(super) fn takes_colours_by_value(&self) -> bool {
        self.takes(Param::Colour) && self.bare_words != BareWords::Headings
    }

    pub(super) fn takes_places(&self) -> bool {
        self.places != PlaceCount::None
    }

    /// The error for something that the verb does not take.
    pub(super) fn meaningless(&self, offset: usize, what: &str) -> SyntaxError {
        let cause = format!("{what} has no meaning for `{}`", self.name);
        SyntaxError::new(offset, cause, format!("leave it out; {}", self.offer()))
    }

    /// The words that it takes besides colours, places and text.
    pub(super) fn words(&self) -> Vec<&'static str> {
        let mut words: Vec<&str> = self.sides.iter().map(|&side| side_keyword(side)).collect();
        match self.bare_words {
            BareWords::Icon => words.extend(ICONS.map(|(name, _)| name)),
            BareWords::Direction => words.extend(DIRECTIONS.map(|(name, _)| name)),
            BareWords::Nothing
            | BareWords::Text
            | BareWords::MarkedText
            | BareWords::Rows
            | BareWords::Headings
            | BareWords::Cases => {}
        }
        words.extend(self.params.iter().filter_map(|param| param.word()));
        if self.takes_colours_by_value() {
            words.extend(["by=", "colours=", "range="]);
        }
        if self.takes_places() && self.is_on_cells {
            words.extend(["places=", "moves=", "keys="]);
        }
        words
    }

    /// Lists all that it takes, for a help.
    pub(super) fn offer(&self) -> String {
        let words = self.words();
        if words.is_empty() {
            return self.usage();
        }
        let offer = format!("`{}` takes {}", self.name, words.join(", "));
        if !self.takes(Param::Colour) {
            return offer;
        }
        format!("{offer}; and the colours {}", colour_list())
    }

    pub(super) fn usage(&self) -> String {
        format!("write, say, `{}`", self.example)
    }
}
