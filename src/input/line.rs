//! Numbered lines, and what a line looks like on its own.

use crate::model::{Error, Message};

const TAB_STOP: usize = 8;

/// Whether a character is a space of any kind, the invisible ones included.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_zero_width(character)
}

pub(super) fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// One line without its ending. `number` counts from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(is_blank)
    }

    /// Where the line starts in a text that it is part of.
    pub fn offset_in(self, whole: &str) -> usize {
        self.text.as_ptr().addr() - whole.as_ptr().addr()
    }

    /// The visible characters, with their byte offsets.
    pub fn marks(self) -> impl Iterator<Item = (usize, char)> + 'a {
        self.text.char_indices().filter(|&(_, character)| !is_blank(character))
    }

    /// Blank lines and Markdown fences carry nothing.
    pub fn is_filler(self) -> bool {
        let text = self.trimmed();
        text.is_empty() || text.starts_with("```") || text.starts_with("~~~")
    }

    /// The visible width of the indentation.
    pub(super) fn indent(self) -> usize {
        let mut width = 0;
        for blank in self.text.chars().take_while(|&character| is_blank(character)) {
            if blank == '\t' {
                width = (width / TAB_STOP + 1) * TAB_STOP;
            } else if !is_zero_width(blank) {
                width += 1;
            }
        }
        width
    }

    /// The offset of the first visible space between two marks.
    pub(super) fn inner_gap(self) -> Option<usize> {
        Some(self.start() + self.trimmed().find(char::is_whitespace)?)
    }

    /// The offset of the first mark, or 0 if there is none.
    pub(super) fn start(self) -> usize {
        self.marks().next().map_or(0, |(offset, _)| offset)
    }

    /// The offset just past the last mark.
    pub(super) fn end(self) -> usize {
        self.text.trim_end_matches(is_blank).len()
    }

    pub(super) fn error(self, message: impl Into<Message>) -> Error {
        self.error_at(self.start(), message)
    }

    pub(super) fn error_at(self, offset: usize, message: impl Into<Message>) -> Error {
        Error::input(message).at(self.number, self.text, offset)
    }
}

/// The lines of a text, ended by LF, CRLF or CR.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }

    /// How many bytes are still unread.
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub(super) fn next_filled(&mut self) -> Option<Line<'a>> {
        self.find(|line| !line.is_filler())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = after_line_ending(rest);
        self.number += 1;
        Some(Line { number: self.number, text })
    }
}

fn after_line_ending(text: &str) -> &str {
    let length = match text.as_bytes() {
        // CRLF converted to CRLF once more is still one line ending.
        [b'\r', b'\r', b'\n', ..] => 3,
        [b'\r', b'\n', ..] => 2,
        [_, ..] => 1,
        [] => 0,
    };
    &text[length..]
}
