//! A text with a name, whose lines can be found by number: a sketch, or what one reads.

use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::input::{Line, Lines, decode, is_blank};
use crate::model::{Error, Excerpt, Message, fingerprint};

/// The index has the start of one line in this many.
const INDEX_STEP: usize = 16;

pub(crate) struct SourceText {
    /// What errors call it.
    name: Option<Message>,
    text: Arc<str>,
    index: OnceLock<LineIndex>,
    fingerprint: OnceLock<String>,
}

struct LineIndex {
    starts: Vec<u32>,
    /// The number of the last line that is not blank.
    count: usize,
}

impl LineIndex {
    fn new(text: &str) -> Self {
        let mut index = Self { starts: vec![0], count: 0 };
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next() {
            if line.number % INDEX_STEP == 0 {
                index.starts.push((text.len() - lines.remaining()) as u32);
            }
            if !line.trimmed().is_empty() {
                index.count = line.number;
            }
        }
        index
    }
}

impl SourceText {
    pub fn new(name: Option<Message>, text: Arc<str>) -> Self {
        Self { name, text, index: OnceLock::new(), fingerprint: OnceLock::new() }
    }

    pub fn of_file(file: Option<&Path>, bytes: &[u8]) -> Self {
        Self::new(file.map(|file| file.display().into()), decode(bytes).into())
    }

    pub fn name(&self) -> Option<&Message> {
        self.name.as_ref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_blank)
    }

    /// It stays the same when a checkout changes the line endings.
    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| fingerprint(self.text.replace('\r', "")))
    }

    fn index(&self) -> &LineIndex {
        self.index.get_or_init(|| LineIndex::new(&self.text))
    }

    pub fn line_count(&self) -> usize {
        self.index().count
    }

    /// Those of some lines, counting from 1, that the text has.
    pub fn lines(&self, numbers: RangeInclusive<usize>) -> impl Iterator<Item = Line<'_>> {
        let (first, last) = numbers.into_inner();
        let entry = (first - 1) / INDEX_STEP;
        let rest = match self.index().starts.get(entry) {
            Some(&start) => &self.text[start as usize..],
            None => "",
        };
        Lines::new(rest)
            .map(move |line| Line { number: line.number + entry * INDEX_STEP, ..line })
            .skip_while(move |line| line.number < first)
            .take_while(move |line| line.number <= last)
    }

    /// The part of the text that holds some lines.
    pub fn part(&self, numbers: RangeInclusive<usize>) -> &str {
        &self.text[self.bytes(numbers)]
    }

    /// Where some lines stand. Without any, it is the end of the line before them.
    pub fn bytes(&self, numbers: RangeInclusive<usize>) -> Range<usize> {
        let end_of = |line: Line<'_>| line.offset_in(&self.text) + line.text.len();
        let before = numbers.start().saturating_sub(1).max(1);
        let mut lines = self.lines(numbers);
        let Some(first) = lines.next() else {
            let end = self.line(before).map_or(self.text.len(), end_of);
            return end..end;
        };
        first.offset_in(&self.text)..end_of(lines.last().unwrap_or(first))
    }

    pub fn line(&self, number: usize) -> Option<Line<'_>> {
        self.lines(number..=number).next()
    }

    /// The line that holds a byte, or that ends there.
    pub fn line_at(&self, byte: usize) -> Line<'_> {
        let starts = &self.index().starts;
        let entry = starts.partition_point(|&start| (start as usize) < byte).saturating_sub(1);
        let lines = self.lines(entry * INDEX_STEP + 1..=usize::MAX);
        let begun = lines.take_while(|line| line.offset_in(&self.text) <= byte);
        begun.last().unwrap_or(Line { number: 1, text: &self.text[..0] })
    }

    /// Points an error at a byte of the whole text.
    pub fn place_at(&self, error: Error, byte: usize) -> Error {
        let line = self.line_at(byte);
        self.place(error, line.number, byte - line.offset_in(&self.text))
    }

    pub fn excerpt(&self, number: usize, offset: usize) -> Excerpt {
        Excerpt::new(
            self.name.clone(),
            number,
            self.line(number).map_or("", |line| line.text),
            offset,
        )
    }

    /// The excerpt at a byte of the whole text.
    pub fn excerpt_at(&self, byte: usize) -> Excerpt {
        let line = self.line_at(byte);
        self.excerpt(line.number, byte - line.offset_in(&self.text))
    }

    /// Points an error at a byte of a line.
    pub fn place(&self, error: Error, number: usize, offset: usize) -> Error {
        let error = error.at(number, self.line(number).map_or("", |line| line.text), offset);
        match &self.name {
            Some(name) => error.in_text(name.clone()),
            None => error,
        }
    }
}
