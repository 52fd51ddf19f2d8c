//! Cuts the format of a `read` line into its items. It looks no name up.

use super::at::At;
use super::error::SyntaxError;
use super::fields::{MAX_DEPTH, continues_name, starts_name};
use crate::input::is_blank;

pub(super) const USAGE: &str = "write, say, `read n m (u v w)[m]`";

pub(super) struct WrittenItem<'a> {
    pub offset: usize,
    pub core: Core<'a>,
    /// What stands in each pair of square brackets after it.
    pub counts: Vec<At<&'a str>>,
}

pub(super) enum Core<'a> {
    Word(&'a str),
    WordIfOnLine(&'a str),
    Characters(&'a str),
    Record(Vec<WrittenItem<'a>>),
    RestOfLine,
    Unless(&'a str),
    Cases,
}

struct FormatReader<'a> {
    line: &'a str,
    rest: &'a str,
}

/// `start` is the byte of the line at which the format begins.
pub(super) fn split_format(line: &str, start: usize) -> Result<Vec<WrittenItem<'_>>, SyntaxError> {
    let mut reader = FormatReader { line, rest: &line[start..] };
    let items = reader.items(0)?;
    if !reader.rest.is_empty() {
        return Err(reader.error("this bracket closes nothing", USAGE));
    }
    Ok(items)
}

impl<'a> FormatReader<'a> {
    fn offset(&self) -> usize {
        self.line.len() - self.rest.len()
    }

    fn error(&self, cause: impl Into<String>, help: &str) -> SyntaxError {
        SyntaxError::new(self.offset(), cause, help)
    }

    /// Passes over a sign or a keyword, if it comes next.
    fn take(&mut self, sign: &str) -> bool {
        let is_next =
            self.rest.get(..sign.len()).is_some_and(|next| next.eq_ignore_ascii_case(sign));
        if is_next {
            self.rest = &self.rest[sign.len()..];
        }
        is_next
    }

    fn take_until(&mut self, is_end: impl FnMut(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Reads up to a closing bracket or the line's end.
    fn items(&mut self, depth: usize) -> Result<Vec<WrittenItem<'a>>, SyntaxError> {
        let mut items = Vec::new();
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            if self.rest.is_empty() || self.rest.starts_with(')') {
                return Ok(items);
            }
            items.push(self.item(depth)?);
        }
    }

    fn item(&mut self, depth: usize) -> Result<WrittenItem<'a>, SyntaxError> {
        let offset = self.offset();
        let alone = |core| Ok(WrittenItem { offset, core, counts: Vec::new() });
        if self.take("...") || self.take("…") {
            return alone(Core::RestOfLine);
        }
        if self.take("unless=") {
            return alone(Core::Unless(self.value()?));
        }
        if self.take("(") {
            return self.record(offset, depth + 1);
        }
        if !self.rest.starts_with(starts_name) {
            return Err(self.stray());
        }
        let name = self.take_until(|next| !continues_name(next));
        if self.take("?") {
            return alone(Core::WordIfOnLine(name));
        }
        let mut core = if self.take(":chars") { Core::Characters(name) } else { Core::Word(name) };
        let counts = self.counts()?;
        if name.eq_ignore_ascii_case("cases") && counts.len() <= 1 && self.take(":") {
            core = Core::Cases;
        } else if self.rest.starts_with(|next| !is_blank(next) && next != ')') {
            return Err(self.stray());
        }
        Ok(WrittenItem { offset, core, counts })
    }

    fn record(&mut self, offset: usize, depth: usize) -> Result<WrittenItem<'a>, SyntaxError> {
        if depth > MAX_DEPTH {
            return Err(too_deep(offset));
        }
        let items = self.items(depth)?;
        if !self.take(")") {
            return Err(SyntaxError::new(offset, "this bracket is never closed", USAGE));
        }
        if items.is_empty() {
            return Err(SyntaxError::new(offset, "this record has no field", USAGE));
        }
        let counts = self.counts()?;
        if counts.is_empty() {
            let help = "write (x y)[n], (x y)[] or (x y)[line], with no space before the [";
            return Err(self.error("a record needs a count right after it", help));
        }
        Ok(WrittenItem { offset, core: Core::Record(items), counts })
    }

    fn counts(&mut self) -> Result<Vec<At<&'a str>>, SyntaxError> {
        let mut counts = Vec::new();
        while self.take("[") {
            let offset = self.offset();
            let mut open = 1;
            let value = self.take_until(|next| {
                open += i64::from(next == '[') - i64::from(next == ']');
                open == 0
            });
            if !self.take("]") {
                return Err(SyntaxError::new(offset - 1, "this bracket is never closed", USAGE));
            }
            counts.push(At { offset, value });
        }
        Ok(counts)
    }

    /// The word after `unless=`, or the words in its quotes.
    fn value(&mut self) -> Result<&'a str, SyntaxError> {
        let is_quoted = self.take("\"") || self.take("“");
        let value = if is_quoted {
            self.take_until(|next| next == '"' || next == '”')
        } else {
            self.take_until(|next| is_blank(next) || next == ')')
        };
        let is_closed = !is_quoted || self.take("\"") || self.take("”");
        if value.trim_matches(is_blank).is_empty() || !is_closed {
            let help = "write, say, unless=-1 or unless=\"no solution\"";
            return Err(self.error("unless= needs a word, or words in closed quotes", help));
        }
        Ok(value)
    }

    /// The error for a character that can start no item.
    fn stray(&self) -> SyntaxError {
        let next = self.rest.chars().next().unwrap_or(' ');
        let help = match next {
            ',' | ';' => "put only spaces between fields; `read numbers …` passes over commas",
            '[' => "a count follows its field with no space, as in a[n]",
            ':' => "write s:chars or s:chars[n] for characters, and cases[T]: for cases",
            '?' => "only a single word can be optional, as in b?",
            '{' => "the source comes first, as in `read {answer} k p[k]`",
            '#' => "write _ for a word that is not needed; a comment takes a line of its own",
            _ => "a field's name starts with a letter; write _ for a word that is not needed",
        };
        self.error(format!("`{next}` cannot stand here in a format"), help)
    }
}

pub(super) fn too_deep(offset: usize) -> SyntaxError {
    let cause = format!("lists are past the limit of {MAX_DEPTH} deep");
    SyntaxError::new(offset, cause, "leave some out")
}
