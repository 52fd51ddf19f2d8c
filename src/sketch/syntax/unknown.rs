//! The errors for words that a verb has no use for.

use super::argument_reader::ArgumentReader;
use super::blanks::TextBlank;
use super::error::{SyntaxError, with_suggestion};
use super::expression_reader::NO_SPACES;
use super::grammar::{BareWords, Param, SurfaceKind};
use super::ink::COLOUR_NAMES;
use super::source_lines::is_named_source;
use super::styles::IconPicture;
use super::words::LineWord;
use crate::model::SideName;

const QUOTE_TEXT: &str = "put text in quotes";

impl ArgumentReader<'_> {
    /// Every keyword that could have been meant.
    fn keywords(&self) -> Vec<&'static str> {
        let mut known = self.grammar.words();
        if self.surface != SurfaceKind::Plane {
            known.push("all");
        }
        if self.grammar.takes(Param::Colour) {
            known.extend(COLOUR_NAMES);
        }
        known
    }

    pub fn unknown_key(&self, key: &str, word: &LineWord) -> SyntaxError {
        let cause = format!("there is no `{key:.40}=`");
        if self.names.has(key) {
            return word.error(cause, format!("to pick records, write `if {key}=…`"));
        }
        let mut help = self.grammar.offer();
        if self.grammar.bare_words.are_text() {
            help = format!("put plain text in quotes; {help}");
        }
        let words = self.grammar.words();
        let keys: Vec<&str> = words.iter().filter_map(|word| word.strip_suffix('=')).collect();
        word.error(cause, with_suggestion(key, &keys, help))
    }

    pub fn unknown(&self, word: &LineWord) -> SyntaxError {
        let cause = format!("`{}` has no use for `{:.40}`", self.grammar.name, word.text);
        word.error(cause, self.help_with_unknown(word))
    }

    fn help_with_unknown(&self, word: &LineWord) -> String {
        if word.is_quoted
            && !self.grammar.is_on_cells
            && self.grammar.bare_words == BareWords::Nothing
        {
            return "write a text with `text` or `label`".to_owned();
        }
        let is_number = self.names.expression(&word.text, 0).is_ok();
        if is_number && self.grammar.takes(Param::Radius) && !self.arguments.places.is_empty() {
            return format!("write the radius as r={:.40}", word.text);
        }
        if word.is_quoted {
            return format!("a word in quotes is plain text; {}", self.grammar.usage());
        }
        if let Some(help) = self.help_with_records(word) {
            return help.to_owned();
        }
        if word.text.starts_with('#') {
            return "a colour is #rrggbb, and a comment takes a line of its own".to_owned();
        }
        let is_like_cells = word.text.contains([',', '@']) || word.keyword() == "all";
        if word.text.starts_with(|first: char| first.is_ascii_digit())
            || (is_like_cells && !self.grammar.is_on_cells)
        {
            let help = self.surface.place_help();
            return match self.grammar.bare_words {
                BareWords::Headings => QUOTE_TEXT.to_owned(),
                BareWords::MarkedText => format!("{help}; {QUOTE_TEXT}"),
                _ => help.to_owned(),
            };
        }
        let other_names = ["above", "below", "over", "under", "up", "down"];
        if self.grammar.sides.contains(&SideName::Top) && other_names.contains(&&*word.keyword()) {
            return "the sides are top, right, bottom and left".to_owned();
        }
        let mut help = self.grammar.offer();
        let has_character = matches!(self.arguments.icon, Some(IconPicture::Character(_)));
        if matches!(self.surface, SurfaceKind::Graph { .. }) && self.grammar.takes_places() {
            help = format!("put a node's name or a text in quotes; {help}");
        } else if self.grammar.bare_words == BareWords::MarkedText {
            help = format!("{QUOTE_TEXT}; {help}");
        } else if has_character || !self.arguments.texts.is_empty() {
            help = format!("put text with spaces in quotes; {help}");
        }
        with_suggestion(&word.text, &self.keywords(), help)
    }

    /// The mend for a word that was likely meant as part of a clause or an expression.
    fn help_with_records(&self, word: &LineWord) -> Option<&'static str> {
        match word.keyword().as_str() {
            "if" => return Some("write the comparison with no spaces, as in `if t=1`"),
            "for" => return Some("write the range with no spaces, as in `for k=1..n`"),
            "and" | "or" => return Some("repeat `if`; for either of two, write the line twice"),
            _ => {}
        }
        if !self.has_names {
            return None;
        }
        if word.text.starts_with('{') {
            return Some(
                "a field is only a number or a text: write r,c for a place, or by=v for a colour",
            );
        }
        if word.text.starts_with(['+', '-', '*', '/', '%', ',', ':', '=', '<', '>', '!']) {
            return Some(NO_SPACES);
        }
        let is_expression = self.names.expression(&word.text, 0).is_ok();
        is_expression.then_some("a place is two numbers and a comma with no space, such as r+1,c")
    }

    /// The error for a word in braces that is no field, where no source can stand.
    pub fn misplaced_source(&self, word: &LineWord) -> SyntaxError {
        if self.has_names
            && !is_named_source(&word.text)
            && let Err(error) = TextBlank::parse(word, self.names)
        {
            return error;
        }
        let help = "for cells, write places={answer} or 2,2 moves={answer}; \
            put plain text in quotes";
        word.error("a source cannot stand here", help)
    }
}
