//! The parts of a line that name fields, and so are filled in for each record.

use std::sync::Arc;

use super::error::SyntaxError;
use super::expression::{Expression, ExpressionKind, Varies};
use super::expression_reader::{ExpressionReader, Names};
use super::fields::Fields;
use super::grammar::Param;
use super::terms::{Places, Term};
use super::words::LineWord;

/// Each stands for a part of the line's arguments.
#[derive(Default)]
pub(crate) struct Blanks {
    pub places: Vec<PlaceBlank>,
    pub gathered: Vec<GatheredBlank>,
    pub size: Option<Expression>,
    pub stroke: Option<Expression>,
    pub opacity: Option<Expression>,
    pub radius: Option<Expression>,
    pub weight: Option<Expression>,
    pub range: Option<[Expression; 2]>,
    pub label: Option<TextBlank>,
    pub icon: Option<TextBlank>,
    /// Each with its index among the line's texts.
    pub texts: Vec<(usize, TextBlank)>,
    /// The expression of a table such as `{t}`.
    pub table: Option<Expression>,
    pub by: Option<Expression>,
}

pub(crate) struct PlaceBlank {
    /// Its index among the line's places.
    pub index: usize,
    pub place: Option<PlaceWord>,
    pub moves: Option<TextBlank>,
}

pub(crate) struct GatheredBlank {
    /// Whether it stands after `except=` or `avoid=`.
    pub param: Param,
    pub place: PlaceWord,
}

pub(crate) enum PlaceWord {
    Cells(Corners),
    /// They have no `*`.
    Points(Corners),
    Node {
        offset: usize,
        name: Expression,
    },
    NamedNode(TextBlank),
}

/// A cell or a point, or a rectangle.
pub(crate) struct Corners {
    pub offset: usize,
    pub first: Corner,
    pub opposite: Option<Corner>,
}

/// Two coordinates in the order written, with `None` for a `*`.
pub(crate) type Corner = [Option<Expression>; 2];

pub(crate) struct TextBlank {
    pub offset: usize,
    pub parts: Vec<TextPart>,
}

pub(crate) enum TextPart {
    Plain(String),
    Value(Expression),
}

impl Blanks {
    /// The expressions of all but the places, and of all but what is gathered.
    pub(super) fn besides_places(&self) -> impl Iterator<Item = &Expression> {
        let texts = self.texts.iter().map(|(_, text)| text).chain(&self.label).chain(&self.icon);
        let numbers =
            [&self.size, &self.stroke, &self.opacity, &self.radius, &self.weight, &self.by];
        let numbers = numbers.into_iter().flatten().chain(self.range.iter().flatten());
        texts.flat_map(TextBlank::expressions).chain(numbers)
    }

    /// The expressions that have one value in each line that is written out.
    pub(super) fn own(&self) -> impl Iterator<Item = &Expression> {
        self.places.iter().flat_map(PlaceBlank::expressions).chain(self.besides_places())
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Expression> {
        let gathered = self.gathered.iter().flat_map(|blank| blank.place.expressions());
        self.own().chain(gathered).chain(&self.table)
    }

    /// The blank of the place at an index, which is the last to have one.
    pub(super) fn of_place(&mut self, index: usize) -> &mut PlaceBlank {
        if self.places.last().is_none_or(|last| last.index != index) {
            self.places.push(PlaceBlank { index, place: None, moves: None });
        }
        let last = self.places.len() - 1;
        &mut self.places[last]
    }
}

impl PlaceBlank {
    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let place = self.place.iter().flat_map(PlaceWord::expressions);
        place.chain(self.moves.iter().flat_map(TextBlank::expressions))
    }

    pub(super) fn is_point(&self) -> bool {
        self.moves.is_none() && self.place.as_ref().is_some_and(PlaceWord::is_point)
    }
}

impl PlaceWord {
    pub fn offset(&self) -> usize {
        match self {
            Self::Cells(corners) | Self::Points(corners) => corners.offset,
            Self::Node { offset, .. } => *offset,
            Self::NamedNode(name) => name.offset,
        }
    }

    /// The term that it makes with its places filled in.
    pub fn term(&self, places: Places) -> Term {
        Term { offset: self.offset(), places, is_rectangle: !self.is_point(), moves: None }
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let expressions: Vec<&Expression> = match self {
            Self::Cells(corners) | Self::Points(corners) => corners.expressions().collect(),
            Self::Node { name, .. } => vec![name],
            Self::NamedNode(name) => name.expressions().collect(),
        };
        expressions.into_iter()
    }

    fn is_point(&self) -> bool {
        match self {
            Self::Cells(corners) | Self::Points(corners) => {
                corners.opposite.is_none() && !corners.has_star()
            }
            Self::Node { .. } | Self::NamedNode(_) => true,
        }
    }
}

impl Corners {
    pub(super) fn parse(word: &LineWord, names: Names<'_>) -> Result<Self, SyntaxError> {
        let mut reader = names.reader(&word.text, word.text_offset);
        let first = corner(&mut reader)?;
        let opposite = if reader.take(":") { Some(corner(&mut reader)?) } else { None };
        reader.finish()?;
        Ok(Self { offset: word.offset, first, opposite })
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.first.iter().chain(self.opposite.iter().flatten()).flatten()
    }

    pub(super) fn has_star(&self) -> bool {
        self.first.iter().chain(self.opposite.iter().flatten()).any(Option::is_none)
    }
}

fn corner(reader: &mut ExpressionReader<'_>) -> Result<Corner, SyntaxError> {
    let first = if reader.take("*") { None } else { Some(reader.expression()?) };
    reader.expect(",")?;
    let second = if reader.take("*") { None } else { Some(reader.expression()?) };
    Ok([first, second])
}

impl TextBlank {
    pub(super) fn parse(word: &LineWord, names: Names<'_>) -> Result<Self, SyntaxError> {
        let mut parts = Vec::new();
        let mut rest = word.text.as_str();
        while let Some(start) = rest.find(['{', '}']) {
            let (plain, from_brace) = rest.split_at(start);
            let (brace, after) = from_brace.split_at(1);
            let offset = word.text_offset + word.text.len() - after.len();
            parts.push(TextPart::Plain(plain.to_owned()));
            if let Some(after_twin) = after.strip_prefix(brace) {
                parts.push(TextPart::Plain(brace.to_owned()));
                rest = after_twin;
                continue;
            }
            let Some((inside, after)) = after.split_once('}').filter(|_| brace == "{") else {
                let help = format!("write {brace}{brace} for the brace itself");
                return Err(SyntaxError::new(offset - 1, "this brace has no partner", help));
            };
            parts.push(TextPart::Value(names.expression(inside, offset)?));
            rest = after;
        }
        parts.push(TextPart::Plain(rest.to_owned()));
        parts.retain(|part| !matches!(part, TextPart::Plain(text) if text.is_empty()));
        Ok(Self { offset: word.offset, parts })
    }

    /// The text, if it names nothing.
    pub(super) fn constant(&self) -> Option<String> {
        let mut text = String::new();
        for part in &self.parts {
            let TextPart::Plain(plain) = part else { return None };
            text += plain;
        }
        Some(text)
    }

    /// The expression, if that is all of it.
    pub(super) fn alone(&self) -> Option<&Expression> {
        if let [TextPart::Value(only)] = &self.parts[..] { Some(only) } else { None }
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.parts.iter().filter_map(|part| match part {
            TextPart::Plain(_) => None,
            TextPart::Value(expression) => Some(expression),
        })
    }

    /// Takes each list of characters as the one word that it came from.
    pub(super) fn with_whole_words(mut self, fields: &Fields) -> Self {
        for part in &mut self.parts {
            if let TextPart::Value(value) = part
                && let ExpressionKind::Field(used) = &value.kind
                && fields.all[used.field].is_characters
                && used.picks.len() < used.lists.len()
            {
                value.kind = ExpressionKind::WholeWord(Arc::clone(used));
                value.varies = Varies { depth: value.varies.depth - 1, ..value.varies };
            }
        }
        self
    }
}
