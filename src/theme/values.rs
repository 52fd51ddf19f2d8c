//! A theme's colours and words.

use std::collections::BTreeMap;
use std::ops::Index;

use super::colour;
use super::roles::{BUILT_IN, Role, Word};
use crate::model::{Colour, fingerprint};

/// On a middle tone, light text reads better than its contrast ratio says, by about this factor.
const LIGHT_TEXT_ADVANTAGE: f64 = 1.2;
/// A typeset figure has lines this much finer.
const TYPESET_LINE_SHARE: f64 = 0.7;
/// Text needs more contrast than this to keep the colour that it was given.
const MIN_TEXT_CONTRAST: f64 = 1.6;

/// A built-in theme, and the values that a file sets otherwise.
#[derive(Default)]
pub(crate) struct Theme {
    /// An index into [`BUILT_IN`].
    pub(super) base: usize,
    pub(super) colours: BTreeMap<&'static str, Colour>,
    pub(super) words: BTreeMap<&'static str, String>,
}

impl Theme {
    pub const NAMES: [&str; BUILT_IN.len()] = BUILT_IN;

    pub fn built_in(name: &str) -> Option<Self> {
        let base = BUILT_IN.iter().position(|known| *known == name)?;
        Some(Self { base, ..Self::default() })
    }

    /// Whether colours are greys, so that patterns and dashes have to tell things apart.
    pub fn is_print(&self) -> bool {
        BUILT_IN[self.base] == "print"
    }

    /// Whether it looks typeset: thin lines, square corners, and no colour that was not asked for.
    pub fn is_typeset(&self) -> bool {
        BUILT_IN[self.base] == "ink"
    }

    /// The share of their usual width that lines have.
    pub fn line_share(&self) -> f64 {
        if self.is_typeset() { TYPESET_LINE_SHARE } else { 1.0 }
    }

    pub fn is_dark(&self) -> bool {
        let paper = self[colour::PAPER];
        paper.contrast(Colour([255; 3])) > paper.contrast(Colour([0; 3]))
    }

    /// The colour that a text was given, unless that would not show on its ground.
    pub fn legible(&self, chosen: Option<Colour>, ground: Colour) -> Colour {
        match chosen {
            Some(chosen) if chosen.contrast(ground) > MIN_TEXT_CONTRAST => chosen,
            _ => self.ink_on(ground),
        }
    }

    /// The colour of text that stands out most on a ground.
    pub fn ink_on(&self, ground: Colour) -> Colour {
        let text = self[colour::TEXT];
        let paper = self[colour::PAPER];
        let (light, dark) = if self.is_dark() { (text, paper) } else { (paper, text) };
        let is_light_better =
            ground.contrast(light) * LIGHT_TEXT_ADVANTAGE >= ground.contrast(dark);
        if is_light_better { light } else { dark }
    }

    pub fn word(&self, word: Word) -> &str {
        self.words.get(word.key).map_or(word.default, String::as_str)
    }

    /// What differs from the base, so that a baseline can name what was edited.
    pub fn own_values(&self) -> Vec<String> {
        let mut values = Vec::new();
        for (key, colour) in &self.colours {
            values.push(format!("colour {key}={}", toml_string(colour)));
        }
        for (key, word) in &self.words {
            values.push(format!("word {key}={}", toml_string(word)));
        }
        values
    }

    /// The base, and a fingerprint of what differs from it. It stays the same when a release adds
    /// roles, so baselines can store it.
    pub fn identity(&self) -> String {
        let mut changes = Vec::new();
        for (key, colour) in &self.colours {
            changes.push(format!("{key}={}", toml_string(colour)));
        }
        for (key, word) in &self.words {
            changes.push(format!("{key}={}", toml_string(word)));
        }
        changes.sort();
        if changes.is_empty() {
            return BUILT_IN[self.base].to_owned();
        }
        format!("{}+{}", BUILT_IN[self.base], fingerprint(changes.join(" ")))
    }
}

pub(super) fn toml_string(text: impl ToString) -> String {
    toml::Value::from(text.to_string()).to_string()
}

impl Index<Role> for Theme {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        self.colours.get(role.key).unwrap_or(&role.default[self.base])
    }
}
