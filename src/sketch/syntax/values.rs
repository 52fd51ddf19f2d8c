//! Reads the sizes, places, moves and texts of a line, each of which may name fields.

use super::argument_reader::ArgumentReader;
use super::arguments::Weight;
use super::at::At;
use super::blanks::{Corners, GatheredBlank, PlaceWord, TextBlank};
use super::error::SyntaxError;
use super::expression::Expression;
use super::fields::starts_name;
use super::grammar::{BareWords, Param};
use super::number::Number;
use super::source_lines::parse_source;
use super::styles::{FALLING_RANGE, IconPicture, MAX_SIZE, is_size};
use super::terms::{Moves, Term, parse_term};
use super::words::LineWord;
use crate::diagram::ValueRange;
use crate::input::number;
use crate::input::plain::is_one_character;
use crate::model::{MAX_TEXT_CHARACTERS, Opacity, counted};

/// A text as it stands, or else its stand-in and its blank.
struct LineText {
    text: String,
    blank: Option<TextBlank>,
}

/// What follows a key that takes a number.
enum Written {
    Number(f64),
    Blank(Expression),
}

impl ArgumentReader<'_> {
    /// A size as it stands, or else its blank.
    pub fn size(
        &self,
        key: &str,
        word: &LineWord,
    ) -> Result<(Option<f64>, Option<Expression>), SyntaxError> {
        let cause = format!("{key}= takes a number of cells, above 0 and up to {MAX_SIZE}");
        let no_size = word.error(cause, format!("write, say, {key}=0.5"));
        match self.number_or_blank(word) {
            Ok(Written::Number(size)) if is_size(size) => Ok((Some(size), None)),
            Ok(Written::Blank(blank)) => Ok((None, Some(blank))),
            Err(error) if self.has_names => Err(error),
            Ok(Written::Number(_)) | Err(_) => Err(no_size),
        }
    }

    pub fn read_opacity(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let unfit = word.error("opacity= takes a number from 0 to 1", "write, say, opacity=0.4");
        match self.number_or_blank(word) {
            Ok(Written::Number(share)) => {
                self.arguments.opacity = Some(Opacity::of(share).ok_or(unfit)?);
                self.blanks.opacity = None;
            }
            Ok(Written::Blank(blank)) => self.blanks.opacity = Some(blank),
            Err(error) => return Err(if self.has_names { error } else { unfit }),
        }
        Ok(())
    }

    /// The radius is a blank even where it is a number, so that one place checks it.
    pub fn read_radius(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        self.blanks.radius = Some(self.names.expression(&word.text, word.text_offset)?);
        self.arguments.radius = Some(0.0);
        Ok(())
    }

    pub fn read_weight(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        if word.has_quotes || word.text.starts_with('{') {
            let help = "write it bare, as in weight=w; an edge's text follows its nodes in quotes";
            return Err(word.error("a weight is a number", help));
        }
        match Number::parse(&word.text) {
            Ok(number) => {
                self.arguments.weight = Some(Weight { number, text: word.text.as_str().into() })
            }
            Err(_) => {
                self.blanks.weight = Some(self.names.expression(&word.text, word.text_offset)?)
            }
        }
        Ok(())
    }

    pub fn read_range(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let unfit = |cause: &str| word.error(cause, "write, say, range=0..20");
        let not_ends = || unfit("range= takes two numbers with `..` between them");
        let (least, greatest) = word.text.split_once("..").ok_or_else(not_ends)?;
        if let (Some(least), Some(greatest)) = (number(least), number(greatest)) {
            let range = ValueRange::between(least, greatest);
            self.arguments.range = Some(range.ok_or_else(|| unfit(FALLING_RANGE))?.into());
            self.blanks.range = None;
            return Ok(());
        }
        let end = |text: &str, offset: usize| {
            let end = self.names.expression(text, word.text_offset + offset);
            end.map_err(|error| if self.has_names { error } else { not_ends() })
        };
        self.blanks.range = Some([end(least, 0)?, end(greatest, least.len() + "..".len())?]);
        Ok(())
    }

    fn number_or_blank(&self, word: &LineWord) -> Result<Written, SyntaxError> {
        match word.text.parse() {
            Ok(number) if !self.names.has(&word.text) => Ok(Written::Number(number)),
            _ => self.names.expression(&word.text, word.text_offset).map(Written::Blank),
        }
    }

    pub fn read_label(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        check_length(word)?;
        let LineText { text, blank } = self.text(word)?;
        self.arguments.label = blank.is_none().then(|| text.into());
        self.blanks.label = blank;
        Ok(())
    }

    /// Reads the word of `places=`.
    pub fn read_place(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        match self.keyed_term(word)? {
            Some(term) => self.arguments.places.push(term),
            None => self.add_place_word(PlaceWord::Cells(self.keyed_corners(word)?)),
        }
        Ok(())
    }

    /// Reads the word of `except=` or `avoid=`.
    pub fn read_gathered(&mut self, param: Param, word: &LineWord) -> Result<(), SyntaxError> {
        match self.keyed_term(word)? {
            Some(term) => self.arguments.gathered(param).push(term),
            None => {
                let place = PlaceWord::Cells(self.keyed_corners(word)?);
                self.blanks.gathered.push(GatheredBlank { param, place });
            }
        }
        Ok(())
    }

    fn keyed_term(&self, word: &LineWord) -> Result<Option<Term>, SyntaxError> {
        if self.braced_fields(word).is_some() {
            return Err(word.error("braces make a text, not a place", "write it bare, as in r,c"));
        }
        parse_term(word, self.folder)
    }

    fn keyed_corners(&self, word: &LineWord) -> Result<Corners, SyntaxError> {
        self.corners(word)?.ok_or_else(|| {
            let help = "write a cell such as 2,3, a rectangle, @S, or a source such as {answer}:2-";
            word.error(format!("`{:.40}` is not a place", word.text), help)
        })
    }

    /// `None` if the word was not meant as a place of expressions.
    fn corners(&self, word: &LineWord) -> Result<Option<Corners>, SyntaxError> {
        if word.has_quotes || !word.text.contains(',') || word.text == "," {
            return Ok(None);
        }
        match Corners::parse(word, self.names) {
            Ok(corners) => Ok(Some(corners)),
            Err(error) if self.has_names || word.text.starts_with(starts_name) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// As [`Self::corners`], but a word such as `a,b` stays text where it could be that.
    pub fn bare_corners(&self, word: &LineWord) -> Result<Option<Corners>, SyntaxError> {
        let is_rows = self.grammar.bare_words.are_rows();
        let may_be_text = self.may_be_bare_text();
        if !self.has_names && (may_be_text || is_rows) {
            return Ok(None);
        }
        match self.corners(word) {
            Err(_) if may_be_text && (is_rows || !self.arguments.places.is_empty()) => Ok(None),
            outcome => outcome,
        }
    }

    pub fn read_moves(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let places = &self.arguments.places;
        if places.last().is_none_or(|start| start.moves.is_some()) {
            let help = "write, say, 2,2 moves=RRDL";
            return Err(word.error("moves= needs a cell to start from", help));
        }
        let index = places.len() - 1;
        let value = if self.braced_fields(word).is_none()
            && let Some(lines) = parse_source(word, self.folder)?
        {
            Moves::Read(lines)
        } else {
            let LineText { text, blank } = self.text(word)?;
            if let Some(blank) = blank {
                self.blanks.of_place(index).moves = Some(blank.with_whole_words(self.names.fields));
            }
            Moves::Written(text)
        };
        self.arguments.places[index].moves = Some(Box::new(At { offset: word.offset, value }));
        Ok(())
    }

    /// A bare word such as `{t}` is a text if its names are known, and else a source.
    pub fn braced_fields(&self, word: &LineWord) -> Option<TextBlank> {
        if !self.has_names || word.is_quoted || !word.text.starts_with('{') {
            return None;
        }
        TextBlank::parse(word, self.names).ok().filter(|blank| blank.constant().is_none())
    }

    pub fn read_braced(&mut self, blank: TextBlank, word: &LineWord) -> Result<(), SyntaxError> {
        let is_first_row = self.grammar.bare_words.are_rows()
            && self.arguments.texts.is_empty()
            && self.arguments.source.is_none();
        // A heading that is no list is a text, so that a `for` can gather it.
        let is_table = |value: &&Expression| {
            value.varies.depth > 0 || self.grammar.bare_words != BareWords::Headings
        };
        let Some(table) = blank.alone().filter(|_| is_first_row).filter(is_table) else {
            return self.read_text(word);
        };
        self.blanks.table = Some(table.clone());
        self.arguments.texts.push(At { offset: word.offset, value: String::new() });
        Ok(())
    }

    pub fn read_text(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        let LineText { text, blank } = self.text(word)?;
        // Beside a text in quotes, a bare word is more likely a misspelt keyword.
        let is_stray = !self.grammar.has_released_text
            && self.grammar.bare_words.are_text()
            && self.has_marked_text
            && !word.is_marked_as_text();
        let Self { arguments, blanks, .. } = self;
        let is_wanted = match self.grammar.bare_words {
            BareWords::Rows | BareWords::Headings => {
                arguments.source.is_none() && blanks.table.is_none()
            }
            BareWords::Text => arguments.texts.is_empty(),
            BareWords::MarkedText => arguments.texts.is_empty() && word.is_marked_as_text(),
            BareWords::Icon => {
                arguments.icon.is_none() && (blank.is_some() || is_one_character(&text))
            }
            BareWords::Nothing | BareWords::Direction | BareWords::Cases => false,
        };
        if !is_wanted || is_stray {
            return Err(self.unknown(word));
        }
        if !self.grammar.bare_words.are_rows() {
            check_length(word)?;
        }
        if self.grammar.bare_words == BareWords::Icon {
            arguments.icon = Some(IconPicture::Character(text.into()));
            blanks.icon = blank;
            return Ok(());
        }
        blanks.texts.extend(blank.map(|blank| (arguments.texts.len(), blank)));
        arguments.texts.push(At { offset: word.offset, value: text });
        Ok(())
    }

    fn text(&self, word: &LineWord) -> Result<LineText, SyntaxError> {
        // A bare brace by itself is only a character.
        let has_pair = word.text.contains('{') && word.text.contains('}');
        if !self.has_names || !(word.has_quotes || has_pair) {
            return Ok(LineText { text: word.text.clone(), blank: None });
        }
        let blank = TextBlank::parse(word, self.names)?;
        Ok(match blank.constant() {
            Some(text) => LineText { text, blank: None },
            None => LineText { text: String::new(), blank: Some(blank) },
        })
    }
}

fn check_length(word: &LineWord) -> Result<(), SyntaxError> {
    if word.text.chars().count() > MAX_TEXT_CHARACTERS {
        let limit = counted(MAX_TEXT_CHARACTERS, "character");
        return Err(word.error(format!("this text is past the limit of {limit}"), "shorten it"));
    }
    Ok(())
}
