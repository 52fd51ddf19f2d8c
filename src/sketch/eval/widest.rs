//! The few texts, of many, that could be the widest.

use std::collections::BTreeSet;

/// This many of the longest texts are measured.
const MAX_MEASURED: usize = 128;

#[derive(Default)]
pub(crate) struct WidestTexts {
    /// Each text after its number of characters.
    longest: BTreeSet<(usize, String)>,
}

impl WidestTexts {
    pub fn add(&mut self, text: &str) {
        // All digits have one width, so numbers of one length count once.
        let zeroed = text.replace(|next: char| next.is_ascii_digit(), "0");
        self.longest.insert((zeroed.chars().count(), zeroed));
        if self.longest.len() > MAX_MEASURED {
            self.longest.pop_first();
        }
    }

    pub fn texts(&self) -> Vec<String> {
        self.longest.iter().map(|(_, text)| text.clone()).collect()
    }
}
