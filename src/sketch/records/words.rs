//! The words of a source, one after another.

use std::ops::Range;

use crate::input::{Lines, is_blank};

/// A text that was copied from Markdown may still have its fences.
const FENCE: &str = "```";

/// Some bytes of a source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub span: Span,
    /// Whether it is the first of its line.
    pub starts_line: bool,
}

#[derive(Clone)]
pub(super) struct Words<'a> {
    /// The source up to the end of what may be read.
    text: &'a str,
    is_of_numbers: bool,
    /// Where the last word that was taken ends.
    position: usize,
    next: Option<Word>,
    /// Whether no line has been begun, so that "this line" is that of the next word.
    is_between_lines: bool,
}

impl Span {
    pub fn of(bytes: Range<usize>) -> Self {
        Self { start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub fn in_text(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}

impl<'a> Words<'a> {
    pub fn new(source: &'a str, bytes: Range<usize>, is_of_numbers: bool) -> Self {
        let text = &source[..bytes.end];
        let mut words =
            Self { text, is_of_numbers, position: 0, next: None, is_between_lines: true };
        words.move_to(bytes.start, true);
        words
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn peek(&self) -> Option<Word> {
        self.next
    }

    pub fn text_of(&self, word: Word) -> &'a str {
        word.span.in_text(self.text)
    }

    pub fn has_word_on_line(&self) -> bool {
        self.next.is_some_and(|word| self.is_between_lines || !word.starts_line)
    }

    /// Makes the line of the next word the one that is being read.
    pub fn begin_line(&mut self) {
        self.is_between_lines = true;
    }

    /// Passes over the rest of this line.
    pub fn end_line(&mut self) {
        let mut lines = Lines::new(&self.text[self.position..]);
        let line = if self.is_between_lines {
            lines.find(|line| !line.trimmed().is_empty() && !line.trimmed().starts_with(FENCE))
        } else {
            lines.next()
        };
        let end = line.map_or(self.text.len(), |line| line.offset_in(self.text) + line.text.len());
        self.move_to(end, true);
    }

    /// Takes some words if they come next, in any letter case. `phrase` is in lower case.
    pub fn take_phrase(&mut self, phrase: &[String]) -> bool {
        if self.is_of_numbers && self.take_phrase_between_numbers(phrase) {
            return true;
        }
        let mut ahead = self.clone();
        for wanted in phrase {
            if ahead.next().is_none_or(|word| ahead.text_of(word).to_lowercase() != *wanted) {
                return false;
            }
        }
        *self = ahead;
        true
    }

    /// Where only numbers are words, a word such as `IMPOSSIBLE` lies among what is passed over.
    fn take_phrase_between_numbers(&mut self, phrase: &[String]) -> bool {
        let end = self.next.map_or(self.text.len(), |word| word.span.start as usize);
        let mut between = Self::new(self.text, self.position..end, false);
        while !between.take_phrase(phrase) {
            if between.next().is_none() {
                return false;
            }
        }
        self.move_to(between.position, false);
        true
    }

    fn move_to(&mut self, position: usize, is_between_lines: bool) {
        self.position = position;
        self.is_between_lines = is_between_lines;
        self.next = self.find_next();
    }

    fn find_next(&self) -> Option<Word> {
        let mut starts_line = self.is_between_lines;
        let mut start = self.position;
        loop {
            let rest = &self.text[start..];
            let next = rest.chars().next()?;
            if starts_line && next == '`' && rest.starts_with(FENCE) {
                start += rest.find(['\n', '\r'])?;
                continue;
            }
            let length = if self.is_of_numbers {
                number_length(&self.text[..start], rest)
            } else {
                word_length(rest)
            };
            if length > 0 {
                return Some(Word { span: Span::of(start..start + length), starts_line });
            }
            starts_line |= next == '\n' || next == '\r';
            start += next.len_utf8();
        }
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let word = self.next?;
        self.move_to(word.span.end as usize, false);
        Some(word)
    }
}

/// The bytes of a text up to its first blank. Most words are ASCII, which needs no decoding.
fn word_length(text: &str) -> usize {
    let plain = text.bytes().take_while(u8::is_ascii_graphic).count();
    match text.as_bytes().get(plain) {
        None | Some(b' ' | b'\n') => plain,
        Some(_) => text.find(is_blank).unwrap_or(text.len()),
    }
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|next: char| next.is_ascii_digit())
}

/// The text after a sign and the digits that follow it, if it starts with both.
fn after_signed_digits<'a>(text: &'a str, sign: &str) -> Option<&'a str> {
    let digits = text.strip_prefix(sign)?;
    digits.starts_with(|first: char| first.is_ascii_digit()).then(|| after_digits(digits))
}

/// The bytes of the number that starts a text, or 0. `before` is what stands before the text.
fn number_length(before: &str, text: &str) -> usize {
    // The dash of `2-4` is no sign, and the dots of `2..4` and `No.4` are no decimal points.
    let is_after_digit = before.ends_with(|last: char| last.is_ascii_digit());
    let is_after_word = before.ends_with(|last: char| last.is_alphanumeric() || last == '.');
    let unsigned = text.strip_prefix(['-', '−']).filter(|_| !is_after_digit).unwrap_or(text);
    let mut rest = after_digits(unsigned);
    if rest.len() < unsigned.len() || !is_after_word {
        rest = after_signed_digits(rest, ".").unwrap_or(rest);
    }
    if rest.len() == unsigned.len() {
        return 0;
    }
    let mut exponents = ["e", "e-", "e+", "E", "E-", "E+"].into_iter();
    if let Some(after) = exponents.find_map(|sign| after_signed_digits(rest, sign))
        && !after.starts_with(char::is_alphabetic)
    {
        rest = after;
    }
    text.len() - rest.len()
}
