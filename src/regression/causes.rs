//! Why a figure no longer has the pixels of its entry.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{BaselineEntry, StoredOptions};
use super::line_changes;
use crate::diagram::Facts;
use crate::figure::{Drawing, Figure};
use crate::model::counted;
use crate::spec::{Recipe, Recorded};

/// What changed in the grids, in their puzzle's terms.
pub(super) fn of_input(old: &BaselineEntry, new: &BaselineEntry, figure: &Figure) -> Vec<String> {
    let (mut causes, old_facts, new_facts) = (Vec::new(), old.parsed_facts(), new.parsed_facts());
    if old.grids != new.grids {
        let [before, after] =
            [&old_facts, &new_facts].map(|all| all.iter().map(|it| it.get("case")));
        let cause = if before.eq(after) { "the input changed" } else { "it shows other cases" };
        causes.push(cause.to_owned());
    }
    for (place, (subject, after)) in figure.subjects().zip(&new_facts).enumerate() {
        // Several files may each bring a case of this number, so the one in this place comes first.
        let mut candidates = old_facts.get(place).into_iter().chain(&old_facts);
        let Some(before) = candidates.find(|it| it.get("case") == after.get("case")) else {
            continue;
        };
        if before == after {
            continue;
        }
        let mut changes = subject.changes(before, after);
        if size(before) != size(after) {
            changes.insert(0, format!("the grid went from {} to {}", size(before), size(after)));
        }
        let case =
            if new.case.is_none() { format!("case {}: ", subject.number()) } else { String::new() };
        causes.extend(changes.into_iter().map(|change| format!("{case}{change}")));
    }
    causes
}

fn size(facts: &Facts) -> String {
    let count = |key: &str| facts.get(key).and_then(toml::Value::as_integer).unwrap_or(0) as usize;
    format!("{} by {}", counted(count("rows"), "row"), counted(count("columns"), "column"))
}

/// How the frames or pages differ, where the picture that stands for them does not show it.
#[derive(Default)]
pub(super) struct FrameChange {
    pub notes: Vec<String>,
    /// The first frame that differs, if the stored picture is unchanged.
    pub first: Option<usize>,
}

pub(super) fn of_frames(
    old: &BaselineEntry,
    new: &BaselineEntry,
    drawing: &Drawing<'_>,
) -> FrameChange {
    const EARLIER: &str = "its last frame is the same, and an earlier one is not";
    let mut change = FrameChange::default();
    let is_hidden = old.hash == new.hash;
    let after = new.frame_hashes().unwrap_or_default();
    let Some(before) = old.frame_hashes() else {
        if after.len() == 1 {
            change.notes.push("it had several frames or pages, and now has one".to_owned());
        } else if is_hidden {
            change.notes.push(EARLIER.to_owned());
        }
        return change;
    };
    if before.len() != after.len() && old.knows_frames() {
        let (was, is) = (before.len(), after.len());
        change.notes.push(format!("the number of its frames or pages went from {was} to {is}"));
    }
    if is_hidden && after.len() > 1 {
        change.first = (0..after.len()).find(|&index| before.get(index) != after.get(index));
        change.notes.push(match change.first {
            Some(index) => {
                format!("{EARLIER}: the first to differ is {}", drawing.frame_name(index))
            }
            None => EARLIER.to_owned(),
        });
    }
    change
}

/// What changed in the options, in the files that they name, and in gridfig.
pub(super) fn of_drawing(old: &BaselineEntry, new: &BaselineEntry) -> Vec<String> {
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
