//! What baselines and `solve --json` say about an engine.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Drive;
use crate::diagram::Facts;
use crate::model::{counted, kebab_case};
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
        Vec::from_iter(cells.chunks(drive.grid.columns).map(String::from_utf8_lossy)).join(" ")
    });
    to_facts(EngineFacts { gears: drive.counts(), states })
}

pub(super) fn changes(old: &Facts, new: &Facts) -> Vec<String> {
    let [Some(old), Some(new)] = [old, new].map(from_facts::<EngineFacts>) else {
        return Vec::new();
    };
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
        let (gears, was) = (counted(count, "gear"), if count == 1 { "was" } else { "were" });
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

#[cfg(feature = "cli")]
pub(super) fn json(drive: &Drive, heading: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct EngineLine<Heading, List> {
        #[serde(flatten)]
        heading: Heading,
        groups: List,
    }
    let groups = move || drive.groups().map(move |group| GroupJson { drive, group });
    EngineLine { heading, groups: crate::puzzle::facts::Streamed(groups) }
}

#[cfg(feature = "cli")]
struct GroupJson<'a> {
    drive: &'a Drive,
    group: super::Group<'a>,
}

#[cfg(feature = "cli")]
impl Serialize for GroupJson<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        use super::GearState::{Clockwise, CounterClockwise};
        use crate::puzzle::facts::{Streamed, pair};

        let Self { drive, group } = self;
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("state", &kebab_case(group.state()))?;
        fields.serialize_entry("gears", &Streamed(|| group.gears().map(pair)))?;
        fields.serialize_entry("starters", &Streamed(|| group.starters().map(pair)))?;
        for (key, state) in [("clockwise", Clockwise), ("counter_clockwise", CounterClockwise)] {
            let turns = |gear: &_| drive.state(*gear) == Some(state);
            fields.serialize_entry(key, &Streamed(|| group.gears().filter(turns).map(pair)))?;
        }
        let walk = group.walk().map(|walk| Vec::from_iter(walk.into_iter().map(pair)));
        fields.serialize_entry("walk", &walk)?;
        fields.end()
    }
}
