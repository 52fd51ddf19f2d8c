//! Sorts the words after a verb into its arguments, and refuses those that it has no use for.

use std::path::Path;
use std::sync::Arc;

use super::arguments::Arguments;
use super::at::At;
use super::error::{SyntaxError, suggestion};
use super::grammar::{BareWords, Grammar, PARAM_WORDS, Param, PlaceCount};
use super::ink::{COLOUR_NAMES, Ink};
use super::move_keys::MoveKeys;
use super::names::{self, DIRECTIONS, ICONS, SIDES, look_up};
use super::source_lines::{SourceLines, parse_source};
use super::styles::IconPicture;
use super::terms::{Moves, Term, parse_term};
use super::words::LineWord;
use crate::input::plain::for_each_character;
use crate::model::{MAX_TEXT_CHARACTERS, Ranges, counted};

/// The largest size or width, in cells.
const MAX_SIZE: f64 = 4.0;

struct ArgumentReader<'a> {
    grammar: &'a Grammar,
    arguments: Arguments,
    /// Where the paths of sources start.
    folder: &'a Path,
}

pub(super) fn parse_arguments(
    grammar: &Grammar,
    verb: &LineWord,
    words: &[LineWord],
    folder: &Path,
) -> Result<Arguments, SyntaxError> {
    let mut reader = ArgumentReader { grammar, arguments: Arguments::default(), folder };
    if grammar.bare_words == BareWords::Cases {
        reader.read_cases(verb, words)?;
        return Ok(reader.arguments);
    }
    for word in words {
        match word.key.as_deref() {
            Some(key) => reader.read_keyed(key, word)?,
            None => reader.read_bare(word)?,
        }
    }
    if let Some(keys) = &reader.arguments.keys
        && reader.arguments.places.iter().all(|term| term.moves.is_none())
    {
        let help = "write, say, 2,2 moves=HHNV keys=UNVH";
        return Err(SyntaxError::new(keys.offset, "keys= has no meaning without moves=", help));
    }
    Ok(reader.arguments)
}

impl ArgumentReader<'_> {
    fn takes_places(&self) -> bool {
        self.grammar.places != PlaceCount::None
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
            if is_taken { Ok(()) } else { Err(meaningless(grammar, word, &format!("{key}="))) }
        };
        match key {
            // Either key serves for the other.
            "size" | "width" => {
                require(grammar.takes(Param::Size) || grammar.takes(Param::Width))?;
                self.arguments.size = Some(size(key, word)?);
            }
            "label" => {
                require(grammar.takes(Param::Label))?;
                self.arguments.label = Some(short_text(word)?);
            }
            "colour" | "color" => {
                require(grammar.takes(Param::Colour))?;
                let name = word.text.to_ascii_lowercase().replace("gray", "grey");
                self.arguments.ink = Some(Ink::parse(&name).ok_or_else(|| self.unknown(word))?);
            }
            "except" => {
                require(grammar.takes(Param::Except))?;
                self.arguments.except.push(term(word, self.folder)?);
            }
            "avoid" => {
                require(grammar.takes(Param::Avoid))?;
                self.arguments.avoid.push(term(word, self.folder)?);
            }
            "places" => {
                require(self.takes_places())?;
                self.arguments.places.push(term(word, self.folder)?);
            }
            "moves" => {
                require(self.takes_places())?;
                self.read_moves(word)?;
            }
            "keys" => {
                require(self.takes_places())?;
                let value = MoveKeys::parse(word)?;
                self.arguments.keys = Some(At { offset: word.offset, value });
            }
            _ => {
                let known =
                    ["size", "width", "label", "except", "avoid", "places", "moves", "keys"];
                let help = suggestion(key, &known)
                    .unwrap_or_else(|| "put plain text in quotes".to_owned());
                return Err(word.error(format!("there is no `{key:.40}=`"), help));
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let value = match parse_source(word, self.folder)? {
            Some(lines) => Moves::Read(lines),
            None => Moves::Written(word.text.clone()),
        };
        let Some(start) = self.arguments.places.last_mut().filter(|term| term.moves.is_none())
        else {
            return Err(
                word.error("moves= needs a cell to start from", "write, say, 2,2 moves=RRDL")
            );
        };
        start.moves = Some(Box::new(At { offset: word.offset, value }));
        Ok(())
    }

    /// Reads a word that has no key: a keyword, a source, a place or a text, in that order.
    fn read_bare(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let keyword = word.keyword();
        if let Some(switch) = look_up(&PARAM_WORDS, &keyword)
            && !(switch.gives_way_to_text() && self.grammar.bare_words.are_text())
        {
            return self.read_switch(switch, &keyword, word);
        }
        if let Some(ink) = Ink::parse(&keyword) {
            return self.read_colour(ink, word);
        }
        if self.read_name(&keyword, word) {
            return Ok(());
        }
        if let Some(lines) = parse_source(word, self.folder)? {
            return self.read_source(lines, word);
        }
        // Once a table has its corner or a row, a word such as `1,2` is a row too.
        let Arguments { places, texts, .. } = &self.arguments;
        let is_in_table =
            self.grammar.bare_words == BareWords::Rows && !(places.is_empty() && texts.is_empty());
        if self.takes_places()
            && !is_in_table
            && let Some(term) = parse_term(word, self.folder)?
        {
            self.arguments.places.push(term);
            return Ok(());
        }
        self.read_text(word)
    }

    fn read_switch(
        &mut self,
        switch: Param,
        keyword: &str,
        word: &LineWord,
    ) -> Result<(), SyntaxError> {
        if !self.grammar.takes(switch) {
            return Err(meaningless(self.grammar, word, keyword));
        }
        self.arguments.switches.push(switch);
        Ok(())
    }

    fn read_colour(&mut self, ink: Ink, word: &LineWord) -> Result<(), SyntaxError> {
        if !self.grammar.takes(Param::Colour) {
            return Err(meaningless(self.grammar, word, "a colour"));
        }
        if self.arguments.ink.replace(ink).is_some() {
            return Err(word.error("this line has two colours", "keep one"));
        }
        Ok(())
    }

    /// Returns whether the word named an icon, a side or a direction that the verb still needed.
    fn read_name(&mut self, keyword: &str, word: &LineWord) -> bool {
        let arguments = &mut self.arguments;
        match self.grammar.bare_words {
            BareWords::Icon if arguments.icon.is_none() => {
                arguments.icon = names::icon_named(keyword).map(IconPicture::Shape);
                arguments.icon.is_some()
            }
            BareWords::Direction if arguments.direction.is_none() => {
                arguments.direction = look_up(&DIRECTIONS, keyword);
                arguments.direction.is_some()
            }
            BareWords::Sides => {
                let Some(value) = look_up(&SIDES, keyword) else { return false };
                arguments.sides.push(At { offset: word.offset, value });
                true
            }
            BareWords::Icon
            | BareWords::Direction
            | BareWords::Nothing
            | BareWords::Text
            | BareWords::Rows
            | BareWords::Cases => false,
        }
    }

    fn read_source(&mut self, value: SourceLines, word: &LineWord) -> Result<(), SyntaxError> {
        let has_rows = self.arguments.source.is_some() || !self.arguments.texts.is_empty();
        if self.grammar.bare_words != BareWords::Rows || has_rows {
            let help = "for cells, write places={answer} or 2,2 moves={answer}; \
                put plain text in quotes";
            return Err(word.error("a source cannot stand here", help));
        }
        self.arguments.source = Some(At { offset: word.offset, value });
        Ok(())
    }

    fn read_text(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let arguments = &mut self.arguments;
        let bare_words = self.grammar.bare_words;
        if bare_words == BareWords::Rows && arguments.source.is_none() {
            arguments.texts.push(At { offset: word.offset, value: word.text.clone() });
        } else if bare_words == BareWords::Text && arguments.texts.is_empty() {
            arguments.texts.push(At { offset: word.offset, value: short_text(word)? });
        } else if bare_words == BareWords::Icon
            && arguments.icon.is_none()
            && is_one_character(&word.text)
        {
            arguments.icon = Some(IconPicture::Character(short_text(word)?.into()));
        } else {
            return Err(self.unknown(word));
        }
        Ok(())
    }

    /// Every keyword that could have been meant.
    fn keywords(&self) -> Vec<&'static str> {
        let mut known: Vec<&str> =
            self.grammar.params.iter().filter_map(|param| param.word()).collect();
        known.extend(["once", "all"]);
        if self.grammar.takes(Param::Colour) {
            known.extend(COLOUR_NAMES);
        }
        match self.grammar.bare_words {
            BareWords::Icon => known.extend(ICONS.map(|(name, _)| name)),
            BareWords::Sides => known.extend(SIDES.map(|(name, _)| name)),
            BareWords::Direction => known.extend(DIRECTIONS.map(|(name, _)| name)),
            BareWords::Nothing | BareWords::Text | BareWords::Rows | BareWords::Cases => {}
        }
        known
    }

    fn unknown(&self, word: &LineWord) -> SyntaxError {
        let cause = format!("`{}` has no use for `{:.40}`", self.grammar.name, word.text);
        word.error(cause, self.help_with_unknown(word))
    }

    fn help_with_unknown(&self, word: &LineWord) -> String {
        if word.is_quoted {
            return format!("a word in quotes is plain text; {}", self.grammar.usage());
        }
        if word.text.starts_with('#') {
            return "a colour is #rrggbb, and a comment takes a line of its own".to_owned();
        }
        if word.text.starts_with(|first: char| first.is_ascii_digit()) {
            return "a cell is two numbers and a comma with no space, such as 2,3".to_owned();
        }
        if let Some(suggestion) = suggestion(&word.text, &self.keywords()) {
            return suggestion;
        }
        let has_character = matches!(self.arguments.icon, Some(IconPicture::Character(_)));
        if has_character || !self.arguments.texts.is_empty() {
            return "put text with spaces in quotes".to_owned();
        }
        self.grammar.usage()
    }
}

fn meaningless(grammar: &Grammar, word: &LineWord, what: &str) -> SyntaxError {
    let cause = format!("{what} has no meaning for `{}`", grammar.name);
    word.error(cause, format!("leave it out; {}", grammar.usage()))
}

fn term(word: &LineWord, folder: &Path) -> Result<Term, SyntaxError> {
    parse_term(word, folder)?.ok_or_else(|| {
        let help = "write a cell such as 2,3, a rectangle, @S, or a source such as {answer}:2-";
        word.error(format!("`{:.40}` is not a place", word.text), help)
    })
}

fn size(key: &str, word: &LineWord) -> Result<f64, SyntaxError> {
    if let Ok(size) = word.text.parse::<f64>()
        && size > 0.0
        && size <= MAX_SIZE
    {
        return Ok(size);
    }
    let cause = format!("{key}= takes a number of cells, above 0 and up to {MAX_SIZE}");
    Err(word.error(cause, format!("write, say, {key}=0.5")))
}

fn is_one_character(text: &str) -> bool {
    let mut count = 0;
    for_each_character(text, |_| count += 1);
    count == 1
}

fn short_text(word: &LineWord) -> Result<String, SyntaxError> {
    if word.text.chars().count() > MAX_TEXT_CHARACTERS {
        let limit = counted(MAX_TEXT_CHARACTERS, "character");
        return Err(word.error(format!("this text is past the limit of {limit}"), "shorten it"));
    }
    Ok(word.text.clone())
}
