//! The options that a baseline keeps, to say why a figure changed.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input::{Line, Lines};
use crate::model::fingerprint;

const PANEL_PREFIX: &str = "panel-";
/// No figure has more panels, so a manifest that names a later one has been edited.
pub(crate) const MAX_PANELS: usize = 100_000;
/// Every entry of a baseline repeats its sketch's lines, so only this much of them is kept.
const MAX_SKETCH_LINES: usize = 100;
const MAX_LINE_CHARACTERS: usize = 60;

/// Every option that bears on pixels and is not at its default. A file stands as its fingerprint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Recipe(pub BTreeMap<String, Recorded>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(untagged)]
pub(crate) enum Recorded {
    One(String),
    Switch(bool),
    Many(Vec<String>),
}

pub(super) trait Recordable {
    /// `None` if the option is not set.
    fn recorded(&self) -> Option<Recorded>;
}

impl Recordable for bool {
    fn recorded(&self) -> Option<Recorded> {
        self.then_some(Recorded::Switch(true))
    }
}

impl<T: fmt::Display> Recordable for Option<T> {
    fn recorded(&self) -> Option<Recorded> {
        self.as_ref().map(|value| Recorded::One(value.to_string()))
    }
}

impl<T: fmt::Display> Recordable for Vec<T> {
    fn recorded(&self) -> Option<Recorded> {
        (!self.is_empty()).then(|| Recorded::Many(self.iter().map(T::to_string).collect()))
    }
}

impl Recipe {
    /// The key of the files that a sketch reads, each as `name=fingerprint`.
    pub const SOURCES: &str = "sources";

    /// The key of what a theme file sets, each as `colour key=value` or `word key=value`.
    pub const THEME_VALUES: &str = "theme-values";

    /// The key of the lines in a sketch's file.
    pub const SKETCH_LINES: &str = "sketch-lines";

    /// The key under which older baselines have each panel's own options, spelled as flags.
    pub const SPELLED_PANELS: &str = "panel";

    /// Keeps a panel's own options under keys such as `panel-2-view`.
    pub fn set_panel(&mut self, number: usize, own: Self) {
        for (key, value) in own.0 {
            self.0.insert(format!("{PANEL_PREFIX}{number}-{key}"), value);
        }
    }

    /// Each panel's own options, up to the last that has any.
    pub fn panels(&self) -> Vec<Self> {
        let mut panels = Vec::new();
        for (key, value) in &self.0 {
            if let Some((number, key)) =
                key.strip_prefix(PANEL_PREFIX).and_then(|key| key.split_once('-'))
                && let Ok(number @ 1..=MAX_PANELS) = number.parse::<usize>()
            {
                panels.resize(panels.len().max(number), Self::default());
                panels[number - 1].0.insert(key.to_owned(), value.clone());
            }
        }
        panels
    }

    /// Keeps enough of a sketch's file to say which lines changed. A comment stands as an empty
    /// line.
    pub fn set_sketch_lines(&mut self, text: &str) {
        let mut lines = Lines::new(text);
        let mut kept = Vec::new();
        for line in lines.by_ref().take(MAX_SKETCH_LINES).map(Line::trimmed) {
            kept.push(if line.starts_with('#') { String::new() } else { shortened(line) });
        }
        if lines.remaining() > 0 {
            let rest = text[text.len() - lines.remaining()..].replace('\r', "");
            kept.push(format!("(this and all later lines) {}", fingerprint(rest)));
        }
        self.0.insert(Self::SKETCH_LINES.to_owned(), Recorded::Many(kept));
    }

    /// What this recipe sets otherwise than another.
    pub fn beyond(&self, other: &Self) -> Self {
        let mut own = self.clone();
        own.0.retain(|key, value| other.0.get(key) != Some(value));
        own
    }

    /// Records a value, unless it is unset or empty.
    pub(super) fn set(&mut self, key: &str, value: &impl Recordable) {
        if let Some(value) = value.recorded() {
            self.0.insert(key.to_owned(), value);
        }
    }

    pub(super) fn set_text(&mut self, key: &str, text: impl Into<String>) {
        self.0.insert(key.to_owned(), Recorded::One(text.into()));
    }

    /// Forgets an option that only spells out its default.
    pub fn drop_default(&mut self, key: &str, default: &str) {
        if matches!(self.0.get(key), Some(Recorded::One(value)) if value == default) {
            self.0.remove(key);
        }
    }
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_LINE_CHARACTERS) {
        Some((end, _)) => format!("{}… {}", &line[..end], fingerprint(line)),
        None => line.to_owned(),
    }
}
