//! The texts that a sketch reads places, moves and tables from.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::input::{Line, Lines};
use crate::model::{Error, fingerprint};

/// The index has the start of one line in this many.
const INDEX_STEP: usize = 16;

pub(crate) struct SourceText {
    name: Option<PathBuf>,
    text: Arc<str>,
    index: OnceLock<LineIndex>,
    fingerprint: OnceLock<String>,
}

struct LineIndex {
    starts: Vec<u32>,
    /// The number of the last line that is not blank.
    count: usize,
}

impl SourceText {
    pub fn new(name: Option<&Path>, text: Arc<str>) -> Self {
        Self {
            name: name.map(Path::to_owned),
            text,
            index: OnceLock::new(),
            fingerprint: OnceLock::new(),
        }
    }

    pub fn name(&self) -> Option<&Path> {
        self.name.as_deref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// It stays the same when a checkout changes the line endings.
    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| fingerprint(self.text.replace('\r', "")))
    }

    fn index(&self) -> &LineIndex {
        self.index.get_or_init(|| {
            let (mut lines, mut index) =
                (Lines::new(&self.text), LineIndex { starts: vec![0], count: 0 });
            while let Some(line) = lines.next() {
                if line.number % INDEX_STEP == 0 {
                    index.starts.push((self.text.len() - lines.remaining()) as u32);
                }
                if !line.trimmed().is_empty() {
                    index.count = line.number;
                }
            }
            index
        })
    }

    pub(crate) fn line_count(&self) -> usize {
        self.index().count
    }

    /// Those of some lines, counting from 1, that the text has.
    pub(crate) fn lines(&self, numbers: RangeInclusive<usize>) -> impl Iterator<Item = Line<'_>> {
        let (first, last) = numbers.into_inner();
        let skipped = (first - 1) / INDEX_STEP;
        let start =
            self.index().starts.get(skipped).map_or(self.text.len(), |&start| start as usize);
        let lines = Lines::new(&self.text[start..]);
        let lines =
            lines.map(move |line| Line { number: line.number + skipped * INDEX_STEP, ..line });
        lines
            .skip_while(move |line| line.number < first)
            .take_while(move |line| line.number <= last)
    }

    /// The part of the text that holds some lines.
    pub(crate) fn part(&self, numbers: RangeInclusive<usize>) -> &str {
        let mut lines = self.lines(numbers);
        let Some(first) = lines.next() else { return "" };
        let last = lines.last().unwrap_or(first);
        &self.text[first.offset_in(&self.text)..last.offset_in(&self.text) + last.text.len()]
    }

    pub(crate) fn line(&self, number: usize) -> Option<Line<'_>> {
        self.lines(number..=number).next()
    }

    /// Points an error at a byte of a line.
    pub(crate) fn place(&self, error: Error, number: usize, offset: usize) -> Error {
        let error = error.at(number, self.line(number).map_or("", |line| line.text), offset);
        self.name.iter().fold(error, |error, name| error.in_file(name))
    }
}
