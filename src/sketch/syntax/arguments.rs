//! The words of one line, sorted by kind. A verb makes its action of them.

use std::sync::Arc;

use super::action::{Search, Stops, TableRows};
use super::at::At;
use super::grammar::Param;
use super::ink::Ink;
use super::move_keys::MoveKeys;
use super::source_lines::SourceLines;
use super::styles::{Filling, IconPicture, LineStyle, PathStyle, TextStyle, ValuesStyle};
use super::terms::Term;
use crate::model::{Heading, Ranges, SideName};

/// Only what the verb's grammar takes is ever set.
#[derive(Default)]
pub(super) struct Arguments {
    pub places: Vec<Term>,
    pub except: Vec<Term>,
    pub avoid: Vec<Term>,
    pub switches: Vec<Param>,
    pub ink: Option<Ink>,
    /// A size or a width, in cells.
    pub size: Option<f64>,
    pub label: Option<String>,
    /// A text, a caption, or the rows of a table.
    pub texts: Vec<At<String>>,
    pub source: Option<At<SourceLines>>,
    pub icon: Option<IconPicture>,
    pub sides: Vec<At<SideName>>,
    pub direction: Option<Heading>,
    pub keys: Option<At<MoveKeys>>,
    pub cases: Option<Arc<Ranges>>,
}

/// Why some arguments make no action.
pub(super) enum Unfit {
    /// What the verb needs, such as "a side".
    Lacks(&'static str),
    /// It says what the words contradict each other in.
    Contradiction(&'static str),
}

impl Arguments {
    pub fn has(&self, switch: Param) -> bool {
        self.switches.contains(&switch)
    }

    pub fn text_style(&self) -> TextStyle {
        TextStyle { ink: self.ink, size: self.size }
    }

    pub fn values_style(&self) -> ValuesStyle {
        ValuesStyle { text: self.text_style(), is_heat: self.has(Param::Heat) }
    }

    pub fn line_style(&self) -> LineStyle {
        LineStyle { ink: self.ink, width: self.size, is_dashed: self.has(Param::Dashed) }
    }

    pub fn path_style(&self) -> PathStyle {
        PathStyle {
            line: self.line_style(),
            has_head: !self.has(Param::Line),
            is_curved: self.has(Param::Curved),
        }
    }

    pub fn filling(&self) -> Result<Filling, Unfit> {
        let mut ways = Vec::new();
        if self.has(Param::Checker) {
            ways.push(Filling::Checker(self.ink));
        } else if self.ink.is_some() {
            ways.push(Filling::Plain(self.ink));
        }
        if self.has(Param::Auto) {
            ways.push(Filling::Auto);
        }
        if self.has(Param::Heat) {
            ways.push(Filling::Heat);
        }
        match ways[..] {
            [] => Ok(Filling::Plain(None)),
            [only] => Ok(only),
            _ => Err(Unfit::Contradiction("this line fills in two ways")),
        }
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

    pub fn take_text(&mut self) -> Option<String> {
        self.texts.pop().map(|text| text.value)
    }

    pub fn take_rows(&mut self) -> Result<TableRows, Unfit> {
        if let Some(source) = self.source.take() {
            return Ok(TableRows::Read(Box::new(source)));
        }
        if self.texts.is_empty() {
            return Err(Unfit::Lacks("rows or a source"));
        }
        Ok(TableRows::Written(std::mem::take(&mut self.texts)))
    }
}
