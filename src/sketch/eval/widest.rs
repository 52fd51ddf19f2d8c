//! The few texts, of many, that could be the widest.

use std::collections::{BTreeMap, BTreeSet};

/// This many of the longest texts are measured.
const MAX_MEASURED: usize = 128;
/// A text is outsize if it has this many characters, is more than twice as long as the others, and
/// is alone or one of a few.
const MIN_OUTSIZE_LENGTH: usize = 5;
const TEXTS_PER_OUTSIZE: usize = 4;

#[derive(Default)]
pub(crate) struct WidestTexts {
    by_length: BTreeMap<usize, OfLength>,
}

/// The texts that have one number of characters.
struct OfLength {
    first: String,
    /// Repeats of the first do not count, so that a table's mark for infinity counts once.
    count: usize,
    /// All digits have one width, so these have zeros for them.
    forms: BTreeSet<String>,
}

impl WidestTexts {
    pub fn add(&mut self, text: &str) {
        let new = || OfLength { first: text.to_owned(), count: 1, forms: BTreeSet::new() };
        let alike = self.by_length.entry(text.chars().count()).or_insert_with(new);
        alike.count += usize::from(alike.first != text);
        alike.forms.insert(text.replace(|next: char| next.is_ascii_digit(), "0"));
        if alike.forms.len() > MAX_MEASURED {
            alike.forms.pop_first();
        }
    }

    pub fn longest(&self) -> Vec<String> {
        [self.usual(), self.outsize()].concat()
    }

    /// The longest of those that are not outsize.
    pub fn usual(&self) -> Vec<String> {
        longest(self.by_length.range(..self.least_outsize_length()))
    }

    pub fn outsize(&self) -> Vec<String> {
        longest(self.by_length.range(self.least_outsize_length()..))
    }

    fn least_outsize_length(&self) -> usize {
        let total: usize = self.by_length.values().map(|alike| alike.count).sum();
        let mut remaining = total;
        let mut previous = None;
        for (&length, alike) in &self.by_length {
            let stands_apart = previous.is_some_and(|shorter| length > 2 * shorter);
            let are_few = remaining == 1 || remaining * TEXTS_PER_OUTSIZE <= total;
            if length >= MIN_OUTSIZE_LENGTH && stands_apart && are_few {
                return length;
            }
            remaining -= alike.count;
            previous = Some(length).filter(|&length| length > 0);
        }
        usize::MAX
    }
}

fn longest<'a>(lengths: impl DoubleEndedIterator<Item = (&'a usize, &'a OfLength)>) -> Vec<String> {
    let forms = lengths.rev().flat_map(|(_, alike)| alike.forms.iter().rev());
    forms.take(MAX_MEASURED).cloned().collect()
}
