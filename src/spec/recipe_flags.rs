//! A recipe as a line of flags. Baselines of version 1 hold this text, so it must not change.

use std::fmt;

use super::options::Options;
use super::recipe::{Recipe, Recorded};

fn flag(key: &str, value: &str) -> String {
    match (key, value.split_once(':')) {
        ("title" | "add" | "caption", _) => format!("--{key} '{value}'"),
        ("mark", Some((place, label))) => format!("--{key} {place}:'{label}'"),
        _ => format!("--{key} {value}"),
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut valued = Vec::new();
        let mut switches = Vec::new();
        let mut repeated = Vec::new();
        for key in Options::keys().into_iter().chain([Self::SOURCES.to_owned()]) {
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
