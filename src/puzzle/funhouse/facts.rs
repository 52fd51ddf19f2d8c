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
    to_facts(RoomFacts {
        entry: pair(beam.entry()),
        exit: pair(beam.exit()),
        bounces: beam.bounce_count,
    })
}

pub(super) fn changes(old: &Facts, new: &Facts) -> Vec<String> {
    let mut changes = Vec::new();
    let Some(old) = from_facts::<RoomFacts>(old) else { return changes };
    let Some(new) = from_facts::<RoomFacts>(new) else { return changes };
    let position = |[row, column]: [usize; 2]| Position { row, column };
    for (name, old, new) in [("entry", old.entry, new.entry), ("exit", old.exit, new.exit)] {
        if old != new {
            changes.push(format!("{name} moved from {} to {}", position(old), position(new)));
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
