//! The words of one line, sorted by kind. A verb makes its action of them.

use std::sync::Arc;

use super::action::{ItemRows, Search, Stops, TableRows};
use super::at::At;
use super::colouring::Colouring;
use super::grammar::{Param, Switches};
use super::ink::Ink;
use super::move_keys::MoveKeys;
use super::number::Number;
use super::source_lines::SourceLines;
use super::styles::{
    Filling, IconPicture, IconStyle, LabelStyle, LineStyle, PathStyle, TextStyle, ValuesStyle,
};
use super::terms::Term;
use crate::diagram::{Course, IconShape, Tie, ValueRange};
use crate::model::{Heading, Opacity, Ranges, SideName};

/// A greater `width=` by itself is the icon's size, as it was in a release.
const MAX_ICON_STROKE: f64 = 0.2;

/// Only what the verb's grammar takes is ever set.
#[derive(Clone, Default)]
pub(crate) struct Arguments {
    pub places: Vec<Term>,
    pub except: Vec<Term>,
    pub avoid: Vec<Term>,
    pub switches: Switches,
    pub ink: Option<Ink>,
    /// A size or a width, in cells.
    pub size: Option<f64>,
    /// The `width=` of an icon that is drawn with lines.
    pub stroke: Option<f64>,
    pub opacity: Option<Opacity>,
    /// In the units of its plane.
    pub radius: Option<f64>,
    pub weight: Option<Weight>,
    pub label: Option<Arc<str>>,
    /// A text, a caption, or the rows of a table.
    pub texts: Vec<At<String>>,
    pub source: Option<At<SourceLines>>,
    pub items: Option<At<ItemRows>>,
    pub colouring: Option<Arc<Colouring>>,
    /// The value of `by=`.
    pub by: Option<Arc<str>>,
    pub range: Option<Arc<ValueRange>>,
    pub icon: Option<IconPicture>,
    pub sides: Vec<At<SideName>>,
    pub direction: Option<Heading>,
    pub keys: Option<At<MoveKeys>>,
    pub cases: Option<Arc<Ranges>>,
}

#[derive(Clone)]
pub(crate) struct Weight {
    pub number: Number,
    /// A field keeps its spelling.
    pub text: Arc<str>,
}

/// Why some arguments make no action.
pub(crate) enum Unfit {
    /// What the verb needs, such as "a side".
    Lacks(&'static str),
    /// It says what the words contradict each other in.
    Contradiction(&'static str),
}

impl Arguments {
    pub fn has(&self, switch: Param) -> bool {
        self.switches.has(switch)
    }

    /// The places of `except=` or of `avoid=`.
    pub fn gathered(&mut self, param: Param) -> &mut Vec<Term> {
        if param == Param::Except { &mut self.except } else { &mut self.avoid }
    }

    pub fn text_style(&self) -> TextStyle {
        TextStyle { ink: self.ink, size: self.size }
    }

    pub fn label_style(&self) -> Result<LabelStyle, Unfit> {
        let side = self.one_side()?;
        let tie = match (self.has(Param::Arrow), self.has(Param::Brace)) {
            (false, false) => Tie::None,
            (true, false) => Tie::Arrow,
            (false, true) => Tie::Brace,
            (true, true) => {
                return Err(Unfit::Contradiction("this label has an arrow and a brace"));
            }
        };
        if tie == Tie::Brace && side.is_some_and(SideName::is_corner) {
            return Err(Unfit::Contradiction("this label has a brace and a corner"));
        }
        Ok(LabelStyle { text: self.text_style(), side, tie })
    }

    pub fn take_icon_style(&mut self) -> IconStyle {
        let picture = self.icon.take().unwrap_or(IconPicture::Shape(IconShape::Dot));
        let style = IconStyle { picture, ink: self.ink, size: self.size, stroke: self.stroke };
        match self.stroke {
            Some(width) if width > MAX_ICON_STROKE && self.size.is_none() => {
                IconStyle { size: Some(width), stroke: None, ..style }
            }
            _ => style,
        }
    }

    pub fn values_style(&self) -> ValuesStyle {
        ValuesStyle { text: self.text_style(), is_heat: self.has(Param::Heat) }
    }

    pub fn line_style(&self) -> LineStyle {
        LineStyle {
            ink: self.ink,
            width: self.size,
            is_dashed: self.has(Param::Dashed),
            opacity: self.opacity,
        }
    }

    pub fn path_style(&self) -> Result<PathStyle, Unfit> {
        let course = match (self.has(Param::Curved), self.has(Param::Sharp)) {
            (false, false) => Course::Smooth,
            (true, false) => Course::Curved,
            (false, true) => Course::Sharp,
            (true, true) => return Err(Unfit::Contradiction("this line is curved and sharp")),
        };
        let is_endless = self.has(Param::Endless);
        if is_endless && (course == Course::Curved || self.has(Param::Closed)) {
            return Err(Unfit::Contradiction("an endless line cannot be curved or closed"));
        }
        Ok(PathStyle {
            line: self.line_style(),
            has_head: !self.has(Param::Line),
            course,
            is_endless,
        })
    }

    pub fn filling(&self) -> Result<Filling, Unfit> {
        let has_own_colour = self.has(Param::Checker) || self.ink.is_some();
        match (has_own_colour, self.has(Param::Auto), self.has(Param::Heat)) {
            (true, false, false) if self.has(Param::Checker) => Ok(Filling::Checker(self.ink)),
            (_, false, false) => Ok(Filling::Plain(self.ink)),
            (false, true, false) => Ok(Filling::Auto),
            (false, false, true) => Ok(Filling::Heat),
            _ => Err(Unfit::Contradiction("this line fills in two ways")),
        }
    }

    pub fn one_side(&self) -> Result<Option<SideName>, Unfit> {
        if self.sides.len() > 1 {
            return Err(Unfit::Contradiction("this line has two sides"));
        }
        Ok(self.sides.first().map(|side| side.value))
    }

    pub fn take_places(&mut self) -> Vec<Term> {
        std::mem::take(&mut self.places)
    }

    /// The first of the places, whose number has been checked.
    pub fn take_place(&mut self) -> Term {
        self.places.remove(0)
    }

    pub fn take_stops(&mut self) -> Stops {
        Stops { terms: self.take_places(), is_closed: self.has(Param::Closed) }
    }

    pub fn take_search(&mut self) -> Search {
        Search {
            avoid: std::mem::take(&mut self.avoid),
            has_diagonals: self.has(Param::Diagonal),
            is_weighted: self.has(Param::Weighted),
        }
    }

    pub fn take_text(&mut self) -> Option<Arc<str>> {
        self.texts.pop().map(|text| text.value.into())
    }

    pub fn take_rows(&mut self) -> Result<TableRows, Unfit> {
        if let Some(items) = self.items.take() {
            return Ok(TableRows::Items(items));
        }
        if let Some(source) = self.source.take() {
            return Ok(TableRows::Read(Box::new(source)));
        }
        if self.texts.is_empty() {
            return Err(Unfit::Lacks("rows or a source"));
        }
        Ok(TableRows::Written(std::mem::take(&mut self.texts)))
    }
}
