//! Reads the places of a line on a plane or a graph.

use super::argument_reader::ArgumentReader;
use super::blanks::{Corners, GatheredBlank, PlaceWord, TextBlank};
use super::error::SyntaxError;
use super::expression::ExpressionKind;
use super::fields::is_name;
use super::grammar::{BareWords, PARAM_WORDS, Param, SurfaceKind};
use super::ink::Ink;
use super::names::{SIDES, icon_named, look_up};
use super::node_name::NodeName;
use super::number::Number;
use super::terms::{Places, Term, parse_points};
use super::words::LineWord;

/// A place as it stands, or one that names fields.
enum ReadPlace {
    Fixed(Places),
    Blank(PlaceWord),
}

impl ArgumentReader<'_> {
    /// Returns whether the word was a place.
    pub fn read_gridless_place(&mut self, word: &LineWord) -> Result<bool, SyntaxError> {
        let place = match self.surface {
            _ if !self.grammar.takes_places() => None,
            SurfaceKind::Grid => None,
            SurfaceKind::Plane => self.point(word)?,
            SurfaceKind::Graph { .. } if self.text_offset == Some(word.offset) => None,
            SurfaceKind::Graph { .. } => self.node(word)?,
        };
        let is_rectangle = self.surface == SurfaceKind::Plane && word.text.contains(':');
        match place {
            None => return Ok(false),
            Some(_) if is_rectangle && !["area", "label"].contains(&self.grammar.name) => {
                let cause =
                    format!("a rectangle has no meaning for `{}` on a plane", self.grammar.name);
                return Err(word.error(cause, "put a space between two points"));
            }
            Some(ReadPlace::Blank(blank)) => self.add_place_word(blank),
            Some(ReadPlace::Fixed(places)) => {
                self.arguments.places.push(Term {
                    offset: word.offset,
                    places,
                    is_rectangle,
                    moves: None,
                });
            }
        }
        Ok(true)
    }

    /// Reads the word of `except=` or `avoid=`.
    pub fn read_gathered_node(&mut self, param: Param, word: &LineWord) -> Result<(), SyntaxError> {
        match self.node(word)? {
            Some(ReadPlace::Blank(place)) => {
                self.blanks.gathered.push(GatheredBlank { param, place })
            }
            Some(ReadPlace::Fixed(places)) => {
                let term = Term { offset: word.offset, places, is_rectangle: false, moves: None };
                self.arguments.gathered(param).push(term);
            }
            None => {
                return Err(word.error(
                    format!("`{:.40}` is not a node", word.text),
                    self.surface.place_help(),
                ));
            }
        }
        Ok(())
    }

    fn point(&self, word: &LineWord) -> Result<Option<ReadPlace>, SyntaxError> {
        if word.is_marked_as_text()
            || word.has_quotes
            || !word.text.contains(',')
            || word.text == ","
        {
            return Ok(None);
        }
        if let Some(corners) = parse_points(&word.text) {
            return Ok(Some(ReadPlace::Fixed(Places::Points(Box::new(corners)))));
        }
        match Corners::parse(word, self.names) {
            Ok(corners) if corners.has_star() => {
                Err(word
                    .error("a plane has no rows or columns for `*`", "write `line A B endless`"))
            }
            Ok(corners) => Ok(Some(ReadPlace::Blank(PlaceWord::Points(corners)))),
            Err(_) if self.may_be_bare_text() && !self.arguments.places.is_empty() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// `None` for a word that is more likely a misspelt keyword or a text without its quotes.
    fn node(&self, word: &LineWord) -> Result<Option<ReadPlace>, SyntaxError> {
        let named = |name: &str| Ok(Some(ReadPlace::Fixed(Places::Node(NodeName::of(name)))));
        if word.has_quotes && !self.has_names {
            return named(&word.text);
        }
        if word.has_quotes || word.text.starts_with('{') {
            let blank = TextBlank::parse(word, self.names)?;
            return match blank.constant() {
                Some(name) => named(&name),
                None => Ok(Some(ReadPlace::Blank(PlaceWord::NamedNode(blank)))),
            };
        }
        if word.text.eq_ignore_ascii_case("all") {
            return Ok(Some(ReadPlace::Fixed(Places::All)));
        }
        let name = match self.names.expression(&word.text, word.text_offset) {
            Ok(name) => name,
            Err(_) if word.text.chars().count() == 1 => return Ok(None),
            Err(_) if word.text.contains("..") || word.text.contains(':') => {
                let help = "count with `for`, as in `fill k red for k=1..3`";
                return Err(word.error("a graph has no ranges of nodes", help));
            }
            Err(_) if is_name(&word.text) || word.text.contains([',', '@', '#']) => {
                return Ok(None);
            }

            Err(error) => return Err(error),
        };
        Ok(Some(match name.kind {
            ExpressionKind::Number(Number::Whole(number)) => {
                ReadPlace::Fixed(Places::Node(NodeName::Number(number)))
            }
            _ => ReadPlace::Blank(PlaceWord::Node { offset: word.offset, name }),
        }))
    }

    /// On a graph, a quoted word may be a node too. This finds the one that is the line's text.
    pub fn offset_of_text(&self, words: &[LineWord]) -> Option<usize> {
        let SurfaceKind::Graph { has_count } = self.surface else { return None };
        let last = words.iter().rfind(|word| word.is_marked_as_text())?;
        let is_node = |word: &&LineWord| {
            word.key.is_none() && !is_keyword(word) && !matches!(self.node(word), Ok(None))
        };
        let node_count = words.iter().filter(is_node).count();
        let nodes_before =
            words.iter().take_while(|word| word.offset < last.offset).filter(is_node).count();
        let is_text = match self.grammar.bare_words {
            BareWords::Icon if words.iter().any(|word| icon_named(&word.keyword()).is_some()) => {
                false
            }
            BareWords::Icon | BareWords::Text => node_count > 1,
            // A line through any number of nodes has a text only where no node has a name.
            BareWords::MarkedText if self.grammar.places.most() > 2 => {
                has_count && nodes_before >= 2 && last.text.parse::<i64>().is_err()
            }
            BareWords::MarkedText => nodes_before >= 2,
            _ => false,
        };
        is_text.then_some(last.offset)
    }
}

fn is_keyword(word: &LineWord) -> bool {
    let keyword = word.keyword();
    look_up(&PARAM_WORDS, &keyword).is_some()
        || look_up(&SIDES, &keyword).is_some()
        || Ink::parse(&keyword).is_some()
}
