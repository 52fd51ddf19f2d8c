//! Reads one line of a sketch into a statement.

use std::path::Path;
use std::sync::Arc;

use super::statement::{
    At, DIRECTIONS, GRAMMARS, Grammar, LineAddress, Moves, SIDES, SWITCHES, Statement, Switch,
    Term, Verb,
};
use super::terms;
use super::words::{self, LineWord, SyntaxError, suggestion};
use crate::diagram::IconShape;
use crate::input::plain::for_each_character;
use crate::model::{MAX_TEXT_CHARACTERS, Ranges, counted};
use crate::sketch::paint::{COLOUR_NAMES, Ink};

const MAX_SIZE: f64 = 4.0;

struct Parser<'a> {
    grammar: &'static Grammar,
    statement: Statement,
    /// Where the paths of sources start.
    folder: &'a Path,
}

fn look_up<T: Copy>(table: &[(&str, T)], keyword: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == keyword).map(|&(_, value)| value)
}

/// `None` for a blank line or a comment.
pub(crate) fn statement(
    line: &str,
    origin: LineAddress,
    folder: &Path,
) -> Result<Option<Statement>, SyntaxError> {
    if line.trim_start_matches(crate::input::is_blank).starts_with('#') {
        return Ok(None);
    }
    let tokens = words::split(line)?;
    let Some((first, rest)) = tokens.split_first() else { return Ok(None) };
    let keyword = first.keyword();
    let Some(grammar) = GRAMMARS.iter().find(|grammar| grammar.name() == keyword) else {
        let verbs = GRAMMARS.iter().map(Grammar::name);
        let all = || format!("the verbs are {}", Vec::from_iter(verbs.clone()).join(", "));
        let help = suggestion(&first.text, verbs.clone()).unwrap_or_else(all);
        return Err(first.slip(format!("`{:.40}` is not a verb", first.text), help));
    };
    let (places, except, avoid, switches, texts, sides) = Default::default();
    let (cases, ink, size, label, source, icon, direction) = Default::default();
    #[rustfmt::skip]
    let statement = Statement {
        verb: grammar.verb, origin, offset: first.offset,
        cases, places, except, avoid, switches, ink, size, label, texts, source, icon, sides, direction,
    };
    let mut parser = Parser { grammar, statement, folder };
    if grammar.verb == Verb::Case {
        parser.read_cases(first, rest)?;
        return Ok(Some(parser.statement));
    }
    for token in rest {
        match token.key.as_deref() {
            Some(key) => parser.read_keyed(key, token)?,
            None => parser.read_word(token)?,
        }
    }
    parser.check_complete(line.trim_end().len())?;
    Ok(Some(parser.statement))
}

impl Parser<'_> {
    fn usage(&self) -> String {
        format!("write, say, `{}`", self.grammar.example)
    }

    fn takes_places(&self) -> bool {
        !matches!(self.grammar.verb, Verb::Values | Verb::Caption | Verb::Step)
    }

    fn read_cases(&mut self, verb: &LineWord, tokens: &[LineWord]) -> Result<(), SyntaxError> {
        let list =
            Vec::from_iter(tokens.iter().map(|token| token.text.trim_matches(','))).join(",");
        if !list.eq_ignore_ascii_case("all") {
            let at = tokens.first().unwrap_or(verb);
            let cases: Ranges =
                list.parse().map_err(|cause| at.slip(cause, "or write `case all`"))?;
            if cases.contains(0) {
                return Err(at.slip("cases count from 1", self.usage()));
            }
            self.statement.cases = Some(Arc::new(cases));
        }
        Ok(())
    }

    fn read_keyed(&mut self, key: &str, token: &LineWord) -> Result<(), SyntaxError> {
        let takes = |word: &str| self.grammar.takes(word);
        match key {
            "size" | "width" if takes("size=") || takes("width=") => {
                let size = token.text.parse().ok().filter(|&size| size > 0.0 && size <= MAX_SIZE);
                let cause = format!("{key}= takes a number of cells, above 0 and up to {MAX_SIZE}");
                self.statement.size =
                    Some(size.ok_or_else(|| token.slip(cause, format!("write, say, {key}=0.5")))?);
            }
            "label" if takes("label=") => self.statement.label = Some(short_text(token)?),
            "colour" | "color" if takes("colour") => {
                let name = token.text.to_ascii_lowercase().replace("gray", "grey");
                self.statement.ink = Some(Ink::parse(&name).ok_or_else(|| self.unknown(token))?);
            }
            "except" if takes("except=") => self.statement.except.push(self.term(token)?),
            "avoid" if takes("avoid=") => self.statement.avoid.push(self.term(token)?),
            "places" if self.takes_places() => self.statement.places.push(self.term(token)?),
            "moves" if self.takes_places() => self.read_moves(token)?,
            "size" | "width" | "label" | "colour" | "color" | "except" | "avoid" | "places"
            | "moves" => {
                return Err(self.meaningless(token, &format!("{key}=")));
            }
            _ => {
                let known = ["size", "width", "label", "except", "avoid", "places", "moves"];
                let help = suggestion(key, known.into_iter());
                let help = help.unwrap_or_else(|| "put plain text in quotes".to_owned());
                return Err(token.slip(format!("there is no `{key:.40}=`"), help));
            }
        }
        Ok(())
    }

    fn term(&self, token: &LineWord) -> Result<At<Term>, SyntaxError> {
        let Some(places) = terms::places(token, self.folder)? else {
            let help = "write a cell such as 2,3, a rectangle, @S, or a source such as {answer}:2-";
            return Err(token.slip(format!("`{:.40}` is not a place", token.text), help));
        };
        Ok(At { offset: token.offset, value: Term { places, moves: None } })
    }

    fn read_moves(&mut self, token: &LineWord) -> Result<(), SyntaxError> {
        let value = match terms::excerpt(token, self.folder)? {
            Some(excerpt) => Moves::Read(excerpt),
            None => Moves::Written(token.text.clone()),
        };
        match self.statement.places.last_mut() {
            Some(term) if term.value.moves.is_none() => {
                term.value.moves = Some(At { offset: token.offset, value });
                Ok(())
            }
            _ => Err(token.slip("moves= needs a cell to start from", "write, say, 2,2 moves=RRDL")),
        }
    }

    fn read_word(&mut self, token: &LineWord) -> Result<(), SyntaxError> {
        let keyword = token.keyword();
        if self.read_keyword(&keyword, token)? {
            return Ok(());
        }
        let (verb, statement) = (self.grammar.verb, &mut self.statement);
        let takes_rows = matches!(verb, Verb::Values | Verb::Cells);
        if let Some(value) = terms::excerpt(token, self.folder)? {
            if !takes_rows || statement.source.is_some() || !statement.texts.is_empty() {
                let help = "for cells, write places={answer} or 2,2 moves={answer}; put plain text in quotes";
                return Err(token.slip("a source cannot stand here", help));
            }
            statement.source = Some(At { offset: token.offset, value });
            return Ok(());
        }
        let expects_place =
            verb != Verb::Cells || (statement.places.is_empty() && statement.texts.is_empty());
        if self.takes_places()
            && expects_place
            && let Some(places) = terms::places(token, self.folder)?
        {
            let term = Term { places, moves: None };
            self.statement.places.push(At { offset: token.offset, value: term });
            return Ok(());
        }
        self.read_text(token)
    }

    /// Returns whether the word was a keyword of this verb.
    fn read_keyword(&mut self, keyword: &str, token: &LineWord) -> Result<bool, SyntaxError> {
        let (verb, statement) = (self.grammar.verb, &mut self.statement);
        if let Some(switch) = look_up(&SWITCHES, keyword) {
            let is_usable =
                self.grammar.takes(keyword) || (switch == Switch::Once && verb != Verb::Step);
            if !is_usable {
                return Err(self.meaningless(token, keyword));
            }
            statement.switches.push(switch);
        } else if let Some(ink) = Ink::parse(keyword) {
            if !self.grammar.takes("colour") {
                return Err(self.meaningless(token, "a colour"));
            }
            if statement.ink.replace(ink).is_some() {
                return Err(token.slip("this line has two colours", "keep one"));
            }
        } else if verb == Verb::Icon
            && statement.icon.is_none()
            && let Some(icon) =
                look_up(&ICON_NAMES, if keyword == "disk" { "disc" } else { keyword })
        {
            statement.icon = Some(icon);
        } else if verb == Verb::Wall
            && let Some(value) = SIDES.iter().position(|(name, _)| *name == keyword)
        {
            statement.sides.push(At { offset: token.offset, value });
        } else if verb == Verb::Beam
            && statement.direction.is_none()
            && let Some(heading) = look_up(&DIRECTIONS, keyword)
        {
            statement.direction = Some(heading);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn read_text(&mut self, token: &LineWord) -> Result<(), SyntaxError> {
        let statement = &mut self.statement;
        let mut characters = 0;
        for_each_character(&token.text, |_| characters += 1);
        let value = match self.grammar.verb {
            Verb::Values | Verb::Cells if statement.source.is_none() => token.text.clone(),
            Verb::Text | Verb::Caption if statement.texts.is_empty() => short_text(token)?,
            Verb::Icon if statement.icon.is_none() && characters == 1 => {
                statement.icon = Some(IconShape::Arrow(0.0));
                short_text(token)?
            }
            _ => return Err(self.unknown(token)),
        };
        statement.texts.push(At { offset: token.offset, value });
        Ok(())
    }

    fn meaningless(&self, token: &LineWord, what: &str) -> SyntaxError {
        let cause = format!("{what} has no meaning for `{}`", self.grammar.name());
        token.slip(cause, format!("leave it out; {}", self.usage()))
    }

    fn unknown(&self, token: &LineWord) -> SyntaxError {
        let mut known =
            Vec::from_iter(self.grammar.words.split(' ').filter(|&word| word != "colour"));
        known.extend(["once", "all"]);
        if self.grammar.takes("colour") {
            known.extend(COLOUR_NAMES);
        }
        match self.grammar.verb {
            Verb::Icon => known.extend(ICON_NAMES.map(|(name, _)| name)),
            Verb::Wall => known.extend(SIDES.map(|(name, _)| name)),
            Verb::Beam => known.extend(DIRECTIONS.map(|(name, _)| name)),
            _ => {}
        }
        let text = &token.text;
        let help = match suggestion(text, known.into_iter()) {
            _ if token.is_quoted => format!("a word in quotes is plain text; {}", self.usage()),
            _ if text.starts_with('#') => {
                "a colour is #rrggbb, and a comment takes a line of its own".to_owned()
            }
            _ if text.starts_with(|first: char| first.is_ascii_digit()) => {
                "a cell is two numbers and a comma with no space, such as 2,3".to_owned()
            }
            Some(suggestion) => suggestion,
            None if !self.statement.texts.is_empty() => "put text with spaces in quotes".to_owned(),
            None => self.usage(),
        };
        token.slip(format!("`{}` has no use for `{text:.40}`", self.grammar.name()), help)
    }

    /// `end` is where the line ends.
    fn check_complete(&self, end: usize) -> Result<(), SyntaxError> {
        let Statement { verb, places, texts, source, .. } = &self.statement;
        let (least, most) = match verb {
            Verb::Values | Verb::Caption | Verb::Step => (0, 0),
            Verb::Cells => (0, 1),
            Verb::Distances | Verb::Beam => (1, 1),
            Verb::Route => (2, 2),
            _ => (1, usize::MAX),
        };
        let name = self.grammar.name();
        if let Some(extra) = places.get(most) {
            let cause = format!("`{name}` takes {}", counted(most, "place"));
            return Err(SyntaxError::new(extra.offset, cause, self.usage()));
        }
        let lacking = match verb {
            _ if places.len() < least && least > 1 => "a place to start and one to end",
            _ if places.len() < least => "a place",
            Verb::Icon if self.statement.icon.is_none() => "an icon's name, or one character",
            Verb::Wall if self.statement.sides.is_empty() => "a side",
            Verb::Beam if self.statement.direction.is_none() => "a direction",
            Verb::Caption if texts.is_empty() => "a text",
            Verb::Values | Verb::Cells if texts.is_empty() && source.is_none() => {
                "rows or a source"
            }
            _ => return self.check_fill(),
        };
        Err(SyntaxError::new(end, format!("`{name}` needs {lacking}"), self.usage()))
    }

    fn check_fill(&self) -> Result<(), SyntaxError> {
        let statement = &self.statement;
        let by_content = [Switch::Auto, Switch::Heat].map(|switch| statement.has(switch));
        let has_colour = statement.ink.is_some() || statement.has(Switch::Checker);
        let ways = by_content.into_iter().chain([has_colour]).filter(|&is_given| is_given);
        if statement.verb == Verb::Fill && ways.count() > 1 {
            return Err(SyntaxError::new(
                statement.offset,
                "this line fills in two ways",
                "keep one",
            ));
        }
        Ok(())
    }
}

fn short_text(token: &LineWord) -> Result<String, SyntaxError> {
    if token.text.chars().count() > MAX_TEXT_CHARACTERS {
        let limit = counted(MAX_TEXT_CHARACTERS, "character");
        return Err(token.slip(format!("this text is past the limit of {limit}"), "shorten it"));
    }
    Ok(token.text.clone())
}

pub(crate) const ICON_NAMES: [(&str, IconShape); 17] = [
    ("disc", IconShape::Disc),
    ("ring", IconShape::Ring),
    ("square", IconShape::Square),
    ("diamond", IconShape::Diamond),
    ("triangle", IconShape::Triangle),
    ("star", IconShape::Star),
    ("cross", IconShape::Cross),
    ("tick", IconShape::Tick),
    ("flag", IconShape::Flag),
    ("right", IconShape::Arrow(0.0)),
    ("down-right", IconShape::Arrow(45.0)),
    ("down", IconShape::Arrow(90.0)),
    ("down-left", IconShape::Arrow(135.0)),
    ("left", IconShape::Arrow(180.0)),
    ("up-left", IconShape::Arrow(225.0)),
    ("up", IconShape::Arrow(270.0)),
    ("up-right", IconShape::Arrow(315.0)),
];
