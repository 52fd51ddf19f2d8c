//! Numbered lines, and what a line looks like on its own.

use crate::model::{Error, Message};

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

    /// The visible width of the indentation, with tab stops every eight.
    pub(super) fn indent(self) -> usize {
        let blanks = self.text.chars().take_while(|&character| is_blank(character));
        blanks.fold(0, |width, blank| match blank {
            '\t' => width / 8 * 8 + 8,
            _ => width + usize::from(!is_zero_width(blank)),
        })
    }

    /// The offset of the first visible space between two marks.
    pub(super) fn inner_gap(self) -> Option<usize> {
        Some(self.start() + self.trimmed().find(char::is_whitespace)?)
    }

    pub(super) fn start(self) -> usize {
        self.marks().next().map_or(0, |(offset, _)| offset)
    }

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
        let (text, ending) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        // CRLF converted to CRLF once more is still one line ending.
        let width = ["\r\r\n", "\r\n"].into_iter().find(|long| ending.starts_with(long));
        self.rest = &ending[width.map_or(1, str::len).min(ending.len())..];
        self.number += 1;
        Some(Line { number: self.number, text })
    }
}
