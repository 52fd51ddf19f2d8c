//! The facts that a baseline keeps about a case, and how to say what changed between two of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Solution;
use super::solution::Solved;
use crate::grid::Position;
use crate::phrase::counted;

/// Part of the manifest's format. Rows and columns count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Summary {
    pub case: usize,
    rows: usize,
    columns: usize,
    entry: Option<[usize; 2]>,
    exit: Option<[usize; 2]>,
    bounces: Option<usize>,
    /// How many are clockwise, counter-clockwise, free and blocked.
    gears: Option<[usize; 4]>,
    /// The rows of the judges' output, with spaces between them.
    states: Option<String>,
}

impl Summary {
    /// An engine of more than `max_states` cells keeps only its counts.
    pub fn new(solution: &Solution, max_states: usize) -> Self {
        let case = solution.case();
        let sized = Self {
            case: case.number(),
            rows: case.rows(),
            columns: case.columns(),
            ..Self::default()
        };
        let pair = |position: Position| Some([position.row, position.column]);
        match solution.solved() {
            Solved::Funhouse(beam) => Self {
                entry: pair(beam.entry()),
                exit: pair(beam.exit()),
                bounces: Some(beam.bounces().count()),
                ..sized
            },
            Solved::Gears(drive) => {
                let rows = || solution.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
                let states = (case.rows() * case.columns() <= max_states).then(rows);
                Self { gears: Some(drive.counts()), states, ..sized }
            }
        }
    }

    /// What changed since `old`, in the puzzle's words.
    pub fn changes_since(&self, old: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        let resized = (old.rows, old.columns) != (self.rows, self.columns);
        if resized {
            let size = |of: &Self| {
                format!("{} by {}", counted(of.rows, "row"), counted(of.columns, "column"))
            };
            changes.push(format!("the grid went from {} to {}", size(old), size(self)));
        }
        for (name, old, new) in [("entry", old.entry, self.entry), ("exit", old.exit, self.exit)] {
            if let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) {
                let [old, new] = [old, new].map(|[row, column]| Position { row, column });
                changes.push(format!("{name} moved from {old} to {new}"));
            }
        }
        if let Some((old, new)) = old.bounces.zip(self.bounces).filter(|(old, new)| old != new) {
            changes.push(format!("the beam went from {} to {new}", counted(old, "bounce")));
        }
        match (old.states.as_ref().zip(self.states.as_ref()), old.gears.zip(self.gears)) {
            (Some((old, new)), _) if !resized => changes.extend(state_changes(old, new)),
            (_, Some((old, new))) => changes.extend(count_changes(old, new)),
            _ => {}
        }
        changes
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
