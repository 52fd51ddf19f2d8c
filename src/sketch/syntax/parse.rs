//! Sorts the words after a verb into its arguments, and refuses those that it has no use for.

use std::sync::Arc;

use super::argument_reader::ArgumentReader;
use super::at::At;
use super::blanks::PlaceWord;
use super::error::SyntaxError;
use super::grammar::{BareWords, ManyPlaces, PARAM_WORDS, Param};
use super::ink::{Ink, not_a_colour};
use super::move_keys::MoveKeys;
use super::names::{DIRECTIONS, SIDES, icon_named, look_up};
use super::source_lines::{SourceLines, parse_source};
use super::styles::IconPicture;
use super::terms::parse_term;
use super::words::LineWord;
use crate::diagram::IconShape;
use crate::model::Ranges;

impl ArgumentReader<'_> {
    pub fn read_words(&mut self, verb: &LineWord, words: &[LineWord]) -> Result<(), SyntaxError> {
        if self.grammar.bare_words == BareWords::Cases {
            return self.read_cases(verb, words);
        }
        self.has_marked_text = words.iter().any(LineWord::is_marked_as_text);
        self.has_stroked_icon = self.grammar.bare_words == BareWords::Icon
            && words
                .iter()
                .any(|word| icon_named(&word.keyword()).is_some_and(IconShape::has_strokes));
        self.text_offset = self.offset_of_text(words);
        for word in words {
            match word.key.as_deref() {
                Some(key) => self.read_keyed(key, word)?,
                None => self.read_bare(word)?,
            }
        }
        if let Some(keys) = &self.arguments.keys
            && self.arguments.places.iter().all(|term| term.moves.is_none())
        {
            let help = "write, say, 2,2 moves=HHNV keys=UNVH";
            return Err(SyntaxError::new(keys.offset, "keys= has no meaning without moves=", help));
        }
        if let Some(range) = words.iter().find(|word| word.key.as_deref() == Some("range"))
            && !self.arguments.has(Param::Heat)
        {
            let help = "write, say, `fill all heat range=0..20`";
            return Err(range.error("range= has no meaning without heat", help));
        }
        self.settle_colouring(verb)
    }

    fn read_cases(&mut self, verb: &LineWord, words: &[LineWord]) -> Result<(), SyntaxError> {
        let parts: Vec<&str> = words.iter().map(|word| word.text.trim_matches(',')).collect();
        let list = parts.join(",");
        if list.eq_ignore_ascii_case("all") {
            return Ok(());
        }
        let first = words.first().unwrap_or(verb);
        let cases: Ranges =
            list.parse().map_err(|cause| first.error(cause, "or write `case all`"))?;
        if cases.contains(0) {
            return Err(first.error("cases count from 1", self.grammar.usage()));
        }
        self.arguments.cases = Some(Arc::new(cases));
        Ok(())
    }

    fn read_keyed(&mut self, key: &str, word: &LineWord) -> Result<(), SyntaxError> {
        let grammar = self.grammar;
        let require = |is_taken: bool| {
            if is_taken {
                Ok(())
            } else {
                Err(grammar.meaningless(word.offset, &format!("{key}=")))
            }
        };
        match key {
            "width" if self.has_stroked_icon => {
                (self.arguments.stroke, self.blanks.stroke) = self.size(key, word)?;
            }
            // Either key serves for the other.
            "size" | "width" => {
                require(grammar.takes(Param::Size) || grammar.takes(Param::Width))?;
                (self.arguments.size, self.blanks.size) = self.size(key, word)?;
            }
            "opacity" => {
                require(grammar.takes(Param::Opacity))?;
                self.read_opacity(word)?;
            }
            "range" => {
                require(grammar.takes_colours_by_value())?;
                self.read_range(word)?;
            }
            "label" => {
                require(grammar.takes(Param::Label))?;
                self.read_label(word)?;
            }
            "colour" | "color" => {
                require(grammar.takes(Param::Colour))?;
                let ink = Ink::parse_any_spelling(&word.text);
                self.arguments.ink = Some(ink.ok_or_else(|| not_a_colour(&word.text, word))?);
            }
            "by" => {
                require(grammar.takes_colours_by_value())?;
                self.blanks.by = Some(self.names.expression(&word.text, word.text_offset)?);
                self.colouring.by = Some(word.text.clone());
            }
            "colours" | "colors" => {
                require(grammar.takes_colours_by_value())?;
                self.colouring.choose(word)?;
            }
            "except" | "avoid" => {
                let param = if key == "except" { Param::Except } else { Param::Avoid };
                require(grammar.takes(param))?;
                if grammar.is_on_cells {
                    self.read_gathered(param, word)?;
                } else {
                    self.read_gathered_node(param, word)?;
                }
            }
            "r" if grammar.takes(Param::Radius) => self.read_radius(word)?,
            "weight" if grammar.takes(Param::Weight) => self.read_weight(word)?,
            "places" | "moves" | "keys" if !grammar.is_on_cells => {
                let cause = format!("{key}= has no meaning on a {}", self.surface.noun());
                return Err(word.error(cause, "take the places from a source with `read`"));
            }
            "places" => {
                require(grammar.takes_places())?;
                self.read_place(word)?;
            }
            "moves" => {
                require(grammar.takes_places())?;
                self.read_moves(word)?;
            }
            "keys" => {
                require(grammar.takes_places())?;
                let value = MoveKeys::parse(word)?;
                self.arguments.keys = Some(At { offset: word.offset, value });
            }
            _ => return Err(self.unknown_key(key, word)),
        }
        Ok(())
    }

    /// Reads a word that has no key: a keyword, a source, a place or a text, in that order.
    fn read_bare(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let name = &word.text;
        let is_field = !word.has_quotes && self.names.has(name);
        if self.read_keyword(word)? {
            if is_field {
                let mend = format!("the field's number is ({name}), and its text {{{name}}}");
                self.warnings.push(format!("`{name}` is a keyword here; {mend}"));
            }
            return Ok(());
        }
        if self.read_gridless_place(word)? {
            return Ok(());
        }
        if let Some(blank) = self.braced_fields(word) {
            return self.read_braced(blank, word);
        }
        if let Some(lines) = parse_source(word, self.folder)? {
            return self.read_source(lines, word);
        }
        if self.expects_place() {
            if let Some(term) = parse_term(word, self.folder)? {
                self.arguments.places.push(term);
                return Ok(());
            }
            if let Some(corners) = self.bare_corners(word)? {
                self.add_place_word(PlaceWord::Cells(corners));
                return Ok(());
            }
        }
        self.read_text(word)?;
        if is_field {
            self.warnings.push(format!("`{name}` is plain text here; the field is {{{name}}}"));
        }
        Ok(())
    }

    /// Whether a word may be a cell. Once a table has its corner or a row, a word such as `1,2` is a row too.
    fn expects_place(&self) -> bool {
        let is_first = self.arguments.places.is_empty() && self.arguments.texts.is_empty();
        self.grammar.takes_places()
            && self.grammar.is_on_cells
            && (is_first || !self.grammar.bare_words.are_rows())
    }

    /// Returns whether the word was a keyword.
    fn read_keyword(&mut self, word: &LineWord) -> Result<bool, SyntaxError> {
        let keyword = word.keyword();
        if let Some(switch) = look_up(&PARAM_WORDS, &keyword)
            && !(switch.gives_way_to_text() && self.grammar.has_released_text)
        {
            self.read_switch(switch, &keyword, word)?;
            return Ok(true);
        }
        if let Some(ink) = Ink::parse(&keyword)
            && !(ink.gives_way_to_text() && self.is_text_before_colour())
        {
            self.read_colour(ink, word)?;
            return Ok(true);
        }
        if let Some(value) = look_up(&SIDES, &keyword)
            && self.grammar.sides.contains(&value)
            && !self.may_be_bare_text()
        {
            self.arguments.sides.push(At { offset: word.offset, value });
            return Ok(true);
        }
        Ok(self.read_name(&keyword))
    }

    /// Whether a newer colour's name is text, as it was in a release.
    fn is_text_before_colour(&self) -> bool {
        let takes_only_text = self.grammar.has_released_text && !self.grammar.takes(Param::Colour);
        takes_only_text || self.may_be_bare_text()
    }

    fn read_switch(
        &mut self,
        switch: Param,
        keyword: &str,
        word: &LineWord,
    ) -> Result<(), SyntaxError> {
        let is_taken = match switch {
            // The rest of the line says whether these have records or values to work on.
            Param::Grow | Param::Heat => self.grammar.bare_words != BareWords::Headings,
            Param::Joined => self.grammar.many_places == ManyPlaces::OneShape,
            _ => self.grammar.takes(switch),
        };
        if !is_taken {
            return Err(self.grammar.meaningless(word.offset, keyword));
        }
        self.arguments.switches.add(switch);
        self.switch_offsets.push(At { offset: word.offset, value: switch });
        Ok(())
    }

    /// Checks that the line is coloured in one way.
    fn settle_colouring(&mut self, verb: &LineWord) -> Result<(), SyntaxError> {
        let arguments = &mut self.arguments;
        let colouring = &mut self.colouring;
        let has_chosen = !colouring.chosen.is_empty();
        if colouring.by.is_some() {
            colouring.is_heat = arguments.switches.remove(Param::Heat);
            let has_own = arguments.has(Param::Auto) || arguments.has(Param::Checker);
            if arguments.ink.is_some() || has_own || (colouring.is_heat && has_chosen) {
                let help = "keep one; to choose the colours, write by=v colours=R:red,B:blue";
                return Err(verb.error("this line is coloured in two ways", help));
            }
        } else if has_chosen && !arguments.has(Param::Auto) {
            let help = "write, say, by=v colours=R:red,B:blue";
            return Err(verb.error("colours= has no meaning without by= or auto", help));
        }
        if has_chosen || colouring.by.is_some() {
            arguments.colouring = Some(Arc::new(std::mem::take(colouring)));
        }
        self.refuse_untaken(Param::Heat)
    }

    fn read_colour(&mut self, ink: Ink, word: &LineWord) -> Result<(), SyntaxError> {
        if !self.grammar.takes(Param::Colour) {
            return Err(self.grammar.meaningless(word.offset, "a colour"));
        }
        if self.arguments.ink.replace(ink).is_some() {
            return Err(word.error("this line has two colours", "keep one"));
        }
        Ok(())
    }

    /// Returns whether the word named an icon or a direction that the verb still needed.
    fn read_name(&mut self, keyword: &str) -> bool {
        let arguments = &mut self.arguments;
        match self.grammar.bare_words {
            BareWords::Icon if arguments.icon.is_none() => {
                arguments.icon = icon_named(keyword).map(IconPicture::Shape);
                arguments.icon.is_some()
            }
            BareWords::Direction if arguments.direction.is_none() => {
                arguments.direction = look_up(&DIRECTIONS, keyword);
                arguments.direction.is_some()
            }
            BareWords::Icon
            | BareWords::Direction
            | BareWords::Nothing
            | BareWords::Text
            | BareWords::MarkedText
            | BareWords::Rows
            | BareWords::Headings
            | BareWords::Cases => false,
        }
    }

    fn read_source(&mut self, value: SourceLines, word: &LineWord) -> Result<(), SyntaxError> {
        let has_rows = self.arguments.source.is_some() || !self.arguments.texts.is_empty();
        if !self.grammar.bare_words.are_rows() || has_rows {
            return Err(self.misplaced_source(word));
        }
        self.arguments.source = Some(At { offset: word.offset, value });
        Ok(())
    }
}
