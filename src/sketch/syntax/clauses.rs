//! The `for` and `if` of a line.

use super::error::SyntaxError;
use super::expression::{Expression, ExpressionKind, Varies};
use super::expression_reader::{ExpressionReader, Names};
use super::fields::{Fields, MAX_DEPTH, is_name};
use super::words::LineWord;

/// In a release, `if` or `for` could be a text that one of these follows.
const RELEASED_KEYS: [&str; 8] =
    ["size", "width", "label", "colour", "color", "except", "places", "moves"];
const COMPARE_SIGNS: [char; 3] = ['=', '<', '>'];
/// A longer sign comes before its start.
const COMPARISONS: [(&str, Comparison); 6] = [
    ("!=", Comparison::Unequal),
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("=", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
];

#[derive(Default)]
pub(super) struct Clauses {
    /// The name of each `for`.
    pub variables: Vec<String>,
    pub ranges: Vec<Range>,
    pub conditions: Vec<Condition>,
}

/// The whole numbers that a `for` goes through.
#[derive(Clone)]
pub(crate) struct Range {
    pub offset: usize,
    pub variable: usize,
    pub ends: [Expression; 2],
}

#[derive(Clone)]
pub(crate) struct Condition {
    pub comparison: Comparison,
    pub sides: [Expression; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Clauses {
    /// Takes the clauses out of the words after a verb. `may_be_released_text` says that the verb
    /// takes text and that nothing has been read, so that an `if` may be that text.
    pub fn take(
        line: &str,
        words: &mut Vec<LineWord>,
        fields: &Fields,
        may_be_released_text: bool,
    ) -> Result<Self, SyntaxError> {
        let mut clauses = Self::default();
        for word in take_clauses(words, "for", |word| is_range(word, line)) {
            clauses.add_range(word.written(line), word.offset, fields)?;
        }
        let names = Names { fields, variables: &clauses.variables };
        let read = |word: &LineWord| condition(names.reader(word.written(line), word.offset));
        let may_be_text = may_be_released_text && clauses.ranges.is_empty();
        let has_marked_text = words.iter().any(LineWord::is_marked_as_text);
        let is_condition = |word: &LineWord| {
            is_comparison(word, line, names)
                && (!may_be_text || (has_marked_text && read(word).is_ok()))
        };
        for word in take_clauses(words, "if", is_condition) {
            clauses.conditions.push(read(&word)?);
        }
        Ok(clauses)
    }

    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty() && self.conditions.is_empty()
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let ends = self.ranges.iter().flat_map(|range| &range.ends);
        ends.chain(self.conditions.iter().flat_map(|condition| &condition.sides))
    }

    fn add_range(&mut self, text: &str, offset: usize, fields: &Fields) -> Result<(), SyntaxError> {
        let (name, ends) = text.split_once('=').unwrap_or((text, ""));
        let names = Names { fields, variables: &self.variables };
        if names.has(name) || ["input", "answer", "case"].contains(&name) {
            let cause = format!("`{name}` already has a meaning");
            return Err(SyntaxError::new(offset, cause, "choose another name"));
        }
        if self.ranges.len() == MAX_DEPTH {
            let cause = format!("this line is past the limit of {MAX_DEPTH} times `for`");
            return Err(SyntaxError::new(offset, cause, "leave some out"));
        }
        let mut reader = names.reader(ends, offset + name.len() + 1);
        let first = reader.expression()?;
        reader.expect("..")?;
        let last = reader.expression()?;
        reader.finish()?;
        self.ranges.push(Range { offset, variable: self.variables.len(), ends: [first, last] });
        self.variables.push(name.to_owned());
        Ok(())
    }
}

/// Removes each `keyword` that a suitable word follows, and returns those words.
fn take_clauses(
    words: &mut Vec<LineWord>,
    keyword: &str,
    suits: impl Fn(&LineWord) -> bool,
) -> Vec<LineWord> {
    let mut clauses = Vec::new();
    let mut rest = std::mem::take(words).into_iter().peekable();
    while let Some(word) = rest.next() {
        let is_keyword = word.text.eq_ignore_ascii_case(keyword) && word.keyword() == keyword;
        match rest.next_if(|next| is_keyword && suits(next)) {
            Some(clause) => clauses.push(clause),
            None => words.push(word),
        }
    }
    clauses
}

fn has_released_key(word: &LineWord) -> bool {
    word.key.as_deref().is_some_and(|key| RELEASED_KEYS.contains(&key))
}

fn is_range(word: &LineWord, line: &str) -> bool {
    let Some((name, ends)) = word.written(line).split_once('=') else { return false };
    // A size was never a range, but a label or a place could look like one.
    let is_size = matches!(word.key.as_deref(), Some("size" | "width"));
    is_name(name) && ends.contains("..") && (is_size || !has_released_key(word))
}

fn is_comparison(word: &LineWord, line: &str, names: Names<'_>) -> bool {
    let written = word.written(line);
    if has_released_key(word) {
        return written.split('=').next().is_some_and(|key| names.has(key));
    }
    // Every other piece between quotes lies outside them.
    written
        .split(['"', '“', '”', '„', '«', '»'])
        .step_by(2)
        .any(|piece| piece.contains(COMPARE_SIGNS))
}

fn condition(mut reader: ExpressionReader<'_>) -> Result<Condition, SyntaxError> {
    let left = side(&mut reader)?;
    let Some(&(_, comparison)) = COMPARISONS.iter().find(|(sign, _)| reader.take(sign)) else {
        return Err(reader.unexpected("one of = != < <= > >="));
    };
    if reader.rest().starts_with(COMPARE_SIGNS) {
        let help = "the comparisons are = != < <= > >=";
        return Err(SyntaxError::new(reader.offset(), "this comparison has a sign too many", help));
    }
    let right = side(&mut reader).map_err(|error| SyntaxError {
        help: format!("{}; put a text in double quotes, as in d=\"h\"", error.help),
        ..error
    })?;
    if reader.rest().starts_with(['<', '>', '=', '!', '&', '|']) {
        let help = "repeat `if`, as in `if 1<x if x<9`; for either of two, write the line twice";
        return Err(SyntaxError::new(reader.offset(), "an `if` takes one comparison", help));
    }
    reader.finish()?;
    Ok(Condition { comparison, sides: [left, right] })
}

/// An expression, or a text in quotes.
fn side(reader: &mut ExpressionReader<'_>) -> Result<Expression, SyntaxError> {
    let offset = reader.offset();
    let closing = if reader.take("\"") {
        "\""
    } else if reader.take("“") {
        "”"
    } else {
        return reader.expression();
    };
    let mut text = String::new();
    loop {
        let piece = reader.rest().split(closing).next().unwrap_or("");
        reader.take(piece);
        reader.expect(closing)?;
        text += piece;
        if !reader.take(closing) {
            let kind = ExpressionKind::Text(text.into());
            return Ok(Expression { offset, varies: Varies::default(), kind });
        }
        text += closing;
    }
}
