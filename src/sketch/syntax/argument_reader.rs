//! What is known of a line while its words are read.

use std::path::Path;

use super::arguments::Arguments;
use super::at::At;
use super::blanks::{Blanks, PlaceWord};
use super::colouring::Colouring;
use super::error::SyntaxError;
use super::expression_reader::Names;
use super::grammar::{Grammar, Param, SurfaceKind};
use super::terms::Places;

/// `parse.rs` sorts the words, `values.rs` and `gridless_places.rs` read those that may name fields,
/// and `unknown.rs` explains the rest.
pub(super) struct ArgumentReader<'a> {
    pub grammar: &'a Grammar,
    pub surface: SurfaceKind,
    pub names: Names<'a>,
    /// Whether the line stands below a `read` or has a `for`. In any other, braces are as released.
    pub has_names: bool,
    /// Where the paths of sources start.
    pub folder: &'a Path,
    /// Whether one of its words is in quotes or braces, so that no bare word is its text.
    pub has_marked_text: bool,
    /// Whether it names an icon whose lines have a width.
    pub has_stroked_icon: bool,
    /// On a graph, where the word stands that is its text and no node.
    pub text_offset: Option<usize>,
    pub arguments: Arguments,
    pub blanks: Blanks,
    pub colouring: Colouring,
    pub switch_offsets: Vec<At<Param>>,
    pub warnings: Vec<String>,
}

impl<'a> ArgumentReader<'a> {
    pub fn new(
        grammar: &'a Grammar,
        surface: SurfaceKind,
        names: Names<'a>,
        has_names: bool,
        folder: &'a Path,
    ) -> Self {
        Self {
            grammar,
            surface,
            names,
            has_names,
            folder,
            has_marked_text: false,
            has_stroked_icon: false,
            text_offset: None,
            arguments: Arguments::default(),
            blanks: Blanks::default(),
            colouring: Colouring::default(),
            switch_offsets: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Whether a bare word may be the line's text, which the newer keywords then give way to.
    pub fn may_be_bare_text(&self) -> bool {
        let has_its_text = !self.grammar.bare_words.are_rows() && !self.arguments.texts.is_empty();
        self.grammar.has_released_text && !self.has_marked_text && !has_its_text
    }

    pub fn add_place_word(&mut self, place: PlaceWord) {
        let stand_in = place.term(Places::Nowhere);
        self.blanks.of_place(self.arguments.places.len()).place = Some(place);
        self.arguments.places.push(stand_in);
    }

    /// Where a switch stands, if the line has it.
    pub fn offset_of(&self, switch: Param) -> Option<usize> {
        let written = self.switch_offsets.iter().find(|written| written.value == switch)?;
        self.arguments.has(switch).then_some(written.offset)
    }

    /// Refuses a switch that the line has, unless its verb takes it by itself.
    pub fn refuse_untaken(&self, switch: Param) -> Result<(), SyntaxError> {
        match self.offset_of(switch) {
            Some(offset) if !self.grammar.takes(switch) => {
                Err(self.grammar.meaningless(offset, switch.word().unwrap_or_default()))
            }
            _ => Ok(()),
        }
    }
}
