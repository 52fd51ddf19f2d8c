//! What a legend says about a diagram.

use std::sync::Arc;

use super::Legible;
use crate::scene::Symbol;
use crate::theme::Theme;

/// Draws a swatch of some size in pixels, as simple as the marks on a cell of some size.
type Swatch = dyn Fn(f64, f64, &Theme) -> Symbol + Send + Sync;

#[derive(Clone)]
pub(crate) struct LegendEntry {
    /// Entries are listed by rank. Two with one rank and one text are the same.
    pub rank: usize,
    pub text: String,
    /// The text left of a scale, whose swatch is [`Self::SCALE_WIDTH`] times as wide as tall.
    pub start: Option<String>,
    pub needs: ListedWhen,
    /// The rank of an entry with the same swatch, whose text would not be true beside this one.
    pub replaces: Option<usize>,
    pub swatch: Arc<Swatch>,
}

/// What must be drawn for an entry to be listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListedWhen {
    Always,
    NumbersAreLegible,
    /// Colours that stand in for text.
    TextIsIllegible,
}

impl LegendEntry {
    /// The rank of the first entry that is about an annotation, and so comes after the subject's.
    pub const ANNOTATIONS: usize = 1 << 30;

    pub const SCALE_WIDTH: f64 = 4.0;

    pub fn new(
        rank: usize,
        text: &str,
        swatch: impl Fn(f64, f64, &Theme) -> Symbol + Send + Sync + 'static,
    ) -> Self {
        Self {
            rank,
            text: text.to_owned(),
            start: None,
            needs: ListedWhen::Always,
            replaces: None,
            swatch: Arc::new(swatch),
        }
    }

    pub fn is_listed(&self, legible: Legible) -> bool {
        match self.needs {
            ListedWhen::Always => true,
            ListedWhen::NumbersAreLegible => legible.numbers,
            ListedWhen::TextIsIllegible => !legible.text,
        }
    }

    /// Puts entries in order, each once.
    pub fn tidy(entries: &mut Vec<Self>) {
        entries.sort_by(|a, b| (a.rank, &a.text).cmp(&(b.rank, &b.text)));
        entries.dedup_by(|a, b| a.rank == b.rank && a.text == b.text);
        let replaced = Vec::from_iter(entries.iter().filter_map(|entry| entry.replaces));
        entries.retain(|entry| !replaced.contains(&entry.rank));
    }
}
