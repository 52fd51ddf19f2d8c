//! Colours in the place of text that is too small to read.

use super::cells::{CellContents, MAX_NAMED_CONTENTS};
use super::palette::distinct;
use super::ramp::{ramp_colour, ramp_entry, ramp_level};
use crate::diagram::{LegendEntry, ListedWhen, Scale, Swatch};

/// They are stronger than a fill, so that they can be told apart in a tiny cell.
const STRENGTH: u32 = 85;

/// Gives each content a colour, and returns the entries that say which is which. Numbers share a
/// ramp.
pub(super) fn add_stand_ins(contents: &mut CellContents<'_>, scale: &Scale) -> Vec<LegendEntry> {
    let CellContents { terrain, theme, .. } = *contents;
    let table = &terrain.table;
    let range = scale.range;
    let names: Vec<&str> = scale.values.iter().map(|value| &*value.text).collect();

    let mut entries = Vec::new();
    let mut shows_numbers = false;
    let mut colour_of = |text: &str| {
        let Ok(rank) = names.binary_search(&text) else {
            shows_numbers = true;
            let number = table.comma.number(text).unwrap_or_default();
            return ramp_colour(ramp_level(number, range), theme);
        };
        let colour = distinct(rank, STRENGTH, theme);
        if rank < MAX_NAMED_CONTENTS {
            let swatch = Swatch::Patch { fill: Some(colour.into()), edge: None };
            entries.push(LegendEntry::new(1 + rank, text, swatch));
        }
        colour
    };
    let mut keys = vec![0; table.contents.len()];
    for cell in contents.request.window.cells() {
        let Some(text) = contents.own_text(cell) else { continue };
        if contents.is_filled(cell) {
            continue;
        }
        let key = &mut keys[terrain.content_of(cell)];
        if *key == 0 {
            *key = contents.fill_key(colour_of(text).into());
        }
        contents.fills.set(cell, *key);
    }
    if shows_numbers {
        entries.push(ramp_entry(0, "", range, theme));
    }
    for entry in &mut entries {
        entry.listed_when = ListedWhen::TextIsIllegible;
    }
    entries
}
