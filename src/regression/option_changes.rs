//! What changed in the way that a figure is drawn since its entry was recorded.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{BaselineEntry, StoredOptions};
use super::line_changes;
use crate::spec::{Recipe, Recorded};

/// What changed in the options, in the files that they name, and in gridfig.
pub(super) fn between(old: &BaselineEntry, new: &BaselineEntry) -> Vec<String> {
    let mut causes = of_stored(&old.options, &new.options);
    if old.look != new.look {
        causes.push(format!(
            "gridfig's drawing changed: look revision {} is now {}",
            old.look, new.look
        ));
    }
    causes
}

fn of_stored(old: &StoredOptions, new: &StoredOptions) -> Vec<String> {
    let (StoredOptions::Data(before), StoredOptions::Data(after)) = (old, new) else {
        return match respelled(&old.to_string(), &new.to_string()) {
            Some(cause) => vec![cause],
            None => Vec::new(),
        };
    };
    let mut causes = of_options(before, after);
    let old_panels = panels(before);
    let new_panels = panels(after);
    let bare = StoredOptions::default();
    for index in 0..old_panels.len().max(new_panels.len()) {
        let was = old_panels.get(index).unwrap_or(&bare);
        let is = new_panels.get(index).unwrap_or(&bare);
        for cause in of_stored(was, is) {
            causes.push(format!("panel {}: {cause}", index + 1));
        }
    }
    causes
}

fn panels(recipe: &Recipe) -> Vec<StoredOptions> {
    match recipe.0.get(Recipe::SPELLED_PANELS) {
        Some(Recorded::Many(spelled)) => {
            spelled.iter().cloned().map(StoredOptions::Flags).collect()
        }
        _ => recipe.panels().into_iter().map(StoredOptions::Data).collect(),
    }
}

/// Quotes both sets of options whole, if they differ.
fn respelled(before: &str, after: &str) -> Option<String> {
    if before == after {
        return None;
    }
    let shown =
        |flags: &str| if flags.is_empty() { "none".to_owned() } else { format!("`{flags}`") };
    Some(format!("the options changed from {} to {}", shown(before), shown(after)))
}

/// Explains the keys that it can one by one, and quotes the rest.
fn of_options(old: &Recipe, new: &Recipe) -> Vec<String> {
    let mut causes = Vec::new();
    let mut explained = Vec::new();

    for key in ["font", "answer", "sketch"] {
        if let (Some(was), Some(is)) = (old.0.get(key), new.0.get(key)) {
            if was != is {
                causes.push(format!("the file given to --{key} changed"));
            }
            explained.push(key);
        }
    }

    if old.0.contains_key(Recipe::SKETCH_LINES) && new.0.contains_key(Recipe::SKETCH_LINES) {
        let was = lines(old, Recipe::SKETCH_LINES);
        let is = lines(new, Recipe::SKETCH_LINES);
        let place = |number| format!("line {number} of the sketch");
        causes.extend(line_changes::between(&was, &is, place));
        explained.push(Recipe::SKETCH_LINES);
    }

    let place = |number| format!("added line {number}");
    causes.extend(line_changes::between(&lines(old, "add"), &lines(new, "add"), place));
    explained.push("add");

    if theme_base(old) == theme_base(new) && old.0.get("theme") != new.0.get("theme") {
        causes.extend(theme_changes(old, new));
        explained.push("theme");
    }

    causes.extend(source_changes(old, new));
    explained.push(Recipe::SOURCES);

    if let Some(cause) =
        respelled(&spelled_without(old, &explained), &spelled_without(new, &explained))
    {
        causes.push(cause);
    }
    causes
}

fn spelled_without(recipe: &Recipe, keys: &[&str]) -> String {
    let mut rest = recipe.clone();
    for &key in keys {
        rest.0.remove(key);
    }
    rest.to_string()
}

fn source_changes(old: &Recipe, new: &Recipe) -> Vec<String> {
    let sources = |recipe| {
        lines(recipe, Recipe::SOURCES).into_iter().filter_map(|source| source.rsplit_once('='))
    };
    let mut before: Vec<(&str, &str)> = sources(old).collect();
    let mut changes = Vec::new();
    for (name, fingerprint) in sources(new) {
        // Files of two folders may share a name, and then they pair up in order.
        let Some(index) = before.iter().position(|&(recorded, _)| recorded == name) else {
            continue;
        };
        if before.remove(index).1 != fingerprint {
            changes.push(format!("the sketch's source {{{name}}} changed"));
        }
    }
    changes
}

fn theme_base(recipe: &Recipe) -> &str {
    let Some(Recorded::One(identity)) = recipe.0.get("theme") else { return "light" };
    identity.split('+').next().unwrap_or(identity)
}

fn theme_changes(old: &Recipe, new: &Recipe) -> Vec<String> {
    let before = pairs(old, Recipe::THEME_VALUES);
    let after = pairs(new, Recipe::THEME_VALUES);
    let keys: BTreeSet<&str> = before.keys().chain(after.keys()).copied().collect();
    let mut changes = Vec::new();
    for key in keys {
        let was = before.get(key).copied().unwrap_or("its default");
        let is = after.get(key).copied().unwrap_or("its default");
        if was != is {
            changes.push(format!("the theme's {key} went from {was} to {is}"));
        }
    }
    changes
}

/// The values of a key that lists `name=value`.
fn pairs<'a>(recipe: &'a Recipe, key: &str) -> BTreeMap<&'a str, &'a str> {
    let Some(Recorded::Many(values)) = recipe.0.get(key) else { return BTreeMap::new() };
    values.iter().filter_map(|value| value.split_once('=')).collect()
}

/// The trimmed lines of a key that lists texts.
fn lines<'a>(recipe: &'a Recipe, key: &str) -> Vec<&'a str> {
    let Some(Recorded::Many(texts)) = recipe.0.get(key) else { return Vec::new() };
    texts.iter().flat_map(|text| text.trim_end_matches('\n').split('\n')).map(str::trim).collect()
}
