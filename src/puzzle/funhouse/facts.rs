//! What baselines and `solve --json` say about a room.

use serde::{Deserialize, Serialize};

use super::Beam;
use crate::diagram::Facts;
use crate::model::{Position, counted};
use crate::puzzle::facts::{from_facts, pair, to_facts};

#[derive(Serialize, Deserialize)]
struct RoomFacts {
    entry: [usize; 2],
    exit: [usize; 2],
    bounces: usize,
}

pub(super) fn of(beam: &Beam) -> Facts {
    let (entry, exit) = (pair(beam.entry()), pair(beam.exit()));
    to_facts(RoomFacts { entry, exit, bounces: beam.bounce_count })
}

pub(super) fn changes(old: &Facts, new: &Facts) -> Vec<String> {
    let mut changes = Vec::new();
    let [Some(old), Some(new)] = [old, new].map(from_facts::<RoomFacts>) else { return changes };
    for (name, old, new) in [("entry", old.entry, new.entry), ("exit", old.exit, new.exit)] {
        if old != new {
            let [old, new] = [old, new].map(|[row, column]| Position { row, column });
            changes.push(format!("{name} moved from {old} to {new}"));
        }
    }
    if old.bounces != new.bounces {
        let before = counted(old.bounces, "bounce");
        changes.push(format!("the beam went from {before} to {}", new.bounces));
    }
    changes
}

#[cfg(feature = "cli")]
pub(super) fn json(beam: &Beam, heading: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct RoomLine<Heading, List> {
        #[serde(flatten)]
        heading: Heading,
        entry: [usize; 2],
        exit: [usize; 2],
        bounces: List,
    }
    let bounces = crate::puzzle::facts::Streamed(|| beam.bounces().map(pair));
    RoomLine { heading, entry: pair(beam.entry()), exit: pair(beam.exit()), bounces }
}
