//! What baselines say about an engine.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Drive;
use crate::diagram::Facts;
use crate::model::counted;
use crate::puzzle::facts::{from_facts, to_facts};
use crate::puzzle::rules::Solved;

#[derive(Serialize, Deserialize)]
struct EngineFacts {
    /// How many are clockwise, counter-clockwise, free and blocked.
    gears: [usize; 4],
    /// The rows of the judges' output, with spaces between them.
    states: Option<String>,
}

pub(super) fn of(drive: &Drive, max_cells: usize) -> Facts {
    let states = (drive.grid.cells().len() <= max_cells).then(|| {
        let cells = drive.answer_cells();
        let rows: Vec<_> = cells.chunks(drive.grid.columns).map(String::from_utf8_lossy).collect();
        rows.join(" ")
    });
    to_facts(EngineFacts { gears: drive.counts(), states })
}

pub(super) fn changes(old: &Facts, new: &Facts) -> Vec<String> {
    let Some(old) = from_facts::<EngineFacts>(old) else { return Vec::new() };
    let Some(new) = from_facts::<EngineFacts>(new) else { return Vec::new() };
    let size = |states: &str| (states.len(), states.find(' '));
    match (&old.states, &new.states) {
        (Some(old), Some(new)) if size(old) == size(new) => state_changes(old, new).collect(),
        _ => count_changes(old.gears, new.gears).collect(),
    }
}

fn state_changes(old: &str, new: &str) -> impl Iterator<Item = String> {
    let word = |state: char| match state {
        '(' | ')' => Some("turning"),
        'F' => Some("free"),
        'B' => Some("blocked"),
        _ => None,
    };
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for (old, new) in old.chars().zip(new.chars()).filter(|(old, new)| old != new) {
        *counts.entry((word(old), word(new))).or_default() += 1;
    }
    counts.into_iter().rev().map(|(change, count)| {
        let gears = counted(count, "gear");
        let was = if count == 1 { "was" } else { "were" };
        match change {
            (None, _) => format!("{gears} {was} added"),
            (_, None) => format!("{gears} {was} removed"),
            (old, new) if old == new => format!("{gears} changed direction"),
            (Some(old), Some(new)) => format!("{gears} went from {old} to {new}"),
        }
    })
}

fn count_changes(old: [usize; 4], new: [usize; 4]) -> impl Iterator<Item = String> {
    let names = ["clockwise", "counter-clockwise", "free", "blocked"];
    let changed = (0..names.len()).filter(move |&state| old[state] != new[state]);
    changed.map(move |state| {
        format!("{} gears went from {} to {}", names[state], old[state], new[state])
    })
}
