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
        return respelled(&old.to_string(), &new.to_string()).into_iter().collect();
    };
    let mut causes = of_options(before, after);
    let (old_panels, new_panels) = (panels(before), panels(after));
    let bare = StoredOptions::default();
    for index in 0..old_panels.len().max(new_panels.len()) {
        let was = old_panels.get(index).unwrap_or(&bare);
        let is = new_panels.get(index).unwrap_or(&bare);
        causes
            .extend(of_stored(was, is).iter().map(|cause| format!("panel {}: {cause}", index + 1)));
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

fn respelled(before: &str, after: &str) -> Option<String> {
    let shown = |it: &str| if it.is_empty() { "none".to_owned() } else { format!("`{it}`") };
    (before != after)
        .then(|| format!("the options changed from {} to {}", shown(before), shown(after)))
}

fn of_options(old: &Recipe, new: &Recipe) -> Vec<String> {
    let (mut causes, mut before, mut after) = (Vec::new(), old.clone(), new.clone());
    let mut explain = |key: &str, cause: Vec<String>| {
        causes.extend(cause);
        before.0.remove(key);
        after.0.remove(key);
    };
    for key in ["font", "answer", "sketch"] {
        let Some((was, is)) = old.0.get(key).zip(new.0.get(key)) else { continue };
        let cause = (was != is).then(|| format!("the file given to --{key} changed"));
        explain(key, cause.into_iter().collect());
    }
    if old.0.contains_key(Recipe::SKETCH_LINES) && new.0.contains_key(Recipe::SKETCH_LINES) {
        let [was, is] = [old, new].map(|recipe| lines(recipe, Recipe::SKETCH_LINES));
        let place = |number| format!("line {number} of the sketch");
        explain(Recipe::SKETCH_LINES, line_changes::between(&was, &is, place));
    }
    let [was, is] = [old, new].map(|recipe| lines(recipe, "add"));
    explain("add", line_changes::between(&was, &is, |number| format!("added line {number}")));
    if theme_base(old) == theme_base(new) && old.0.get("theme") != new.0.get("theme") {
        explain("theme", theme_changes(old, new));
    }
    let [old_sources, new_sources] = [old, new].map(|it| pairs(it, Recipe::SOURCES));
    let edited = new_sources
        .iter()
        .filter(|(name, print)| old_sources.get(*name).is_some_and(|it| it != *print));
    explain(
        Recipe::SOURCES,
        edited.map(|(name, _)| format!("the sketch's source {{{name}}} changed")).collect(),
    );
    causes.extend(respelled(&before.to_string(), &after.to_string()));
    causes
}

fn theme_base(recipe: &Recipe) -> &str {
    let Some(Recorded::One(identity)) = recipe.0.get("theme") else { return "light" };
    identity.split('+').next().unwrap_or(identity)
}

fn theme_changes(old: &Recipe, new: &Recipe) -> Vec<String> {
    let [before, after] = [old, new].map(|it| pairs(it, Recipe::THEME_VALUES));
    let mut changes = Vec::new();
    for key in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let [was, is] =
            [&before, &after].map(|values| values.get(key).copied().unwrap_or("its default"));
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

fn lines<'a>(recipe: &'a Recipe, key: &str) -> Vec<&'a str> {
    let Some(Recorded::Many(texts)) = recipe.0.get(key) else { return Vec::new() };
    texts.iter().flat_map(|text| text.trim_end_matches('\n').split('\n')).map(str::trim).collect()
}
