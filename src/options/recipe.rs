//! The options that a baseline keeps, to say why a figure changed.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Options;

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

pub(super) trait Record {
    /// `None` if the option is not set.
    fn recorded(&self) -> Option<Recorded>;
}

impl Record for bool {
    fn recorded(&self) -> Option<Recorded> {
        self.then_some(Recorded::Switch(true))
    }
}

impl<T: fmt::Display> Record for Option<T> {
    fn recorded(&self) -> Option<Recorded> {
        self.as_ref().map(|value| Recorded::One(value.to_string()))
    }
}

impl<T: fmt::Display> Record for Vec<T> {
    fn recorded(&self) -> Option<Recorded> {
        (!self.is_empty()).then(|| Recorded::Many(self.iter().map(T::to_string).collect()))
    }
}

impl Recipe {
    /// The key of the files that a sketch reads, each as `name=fingerprint`.
    pub const SOURCES: &str = "sources";

    /// The key of what a theme file sets, each as `colour key=value` or `word key=value`.
    pub const THEME_VALUES: &str = "theme-values";

    /// The key of each panel's own options, spelled as flags.
    pub const PANELS: &str = "panel";

    /// What this recipe sets otherwise than another.
    pub fn beyond(&self, other: &Self) -> Self {
        let mut own = self.clone();
        own.0.retain(|key, value| other.0.get(key) != Some(value));
        own
    }

    pub fn set(&mut self, key: &str, value: Option<Recorded>) {
        if let Some(value) = value {
            self.0.insert(key.to_owned(), value);
        }
    }

    /// Forgets an option that only spells out its default.
    pub fn drop_default(&mut self, key: &str, default: &str) {
        if matches!(self.0.get(key), Some(Recorded::One(value)) if value == default) {
            self.0.remove(key);
        }
    }
}

fn flag(key: &str, value: &str) -> String {
    match (key, value.split_once(':')) {
        ("title" | "add" | "caption" | Recipe::PANELS, _) => format!("--{key} '{value}'"),
        ("mark", Some((place, label))) => format!("--{key} {place}:'{label}'"),
        _ => format!("--{key} {value}"),
    }
}

/// Spells the options as flags. Baselines of version 1 hold this text, so it must not change.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut valued, mut switches, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
        for key in
            Options::keys().into_iter().chain([Self::SOURCES, Self::PANELS].map(str::to_owned))
        {
            match self.0.get(&key) {
                Some(Recorded::One(value)) => valued.push(flag(&key, value)),
                Some(Recorded::Switch(_)) => switches.push(format!("--{key}")),
                Some(Recorded::Many(values)) => {
                    repeated.extend(values.iter().map(|value| flag(&key, value)));
                }
                None => {}
            }
        }
        f.write_str(&[valued, switches, repeated].concat().join(" "))
    }
}
