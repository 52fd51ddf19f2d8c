//! What `solve --json` says about an engine.

use serde::Serialize;
use serde::ser::SerializeMap;

use super::groups::{Group, GroupState};
use super::solve::Drive;
use super::solve::GearState::{Clockwise, CounterClockwise};
use crate::puzzle::facts::{Streamed, pair};

pub(super) fn json_line(drive: &Drive, heading: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct EngineLine<Heading, List> {
        #[serde(flatten)]
        heading: Heading,
        groups: List,
    }
    let groups = move || drive.groups().map(move |group| GroupJson { drive, group });
    EngineLine { heading, groups: Streamed(groups) }
}

struct GroupJson<'a> {
    drive: &'a Drive,
    group: Group<'a>,
}

impl Serialize for GroupJson<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { drive, group } = self;
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("state", state_name(group.state()))?;
        fields.serialize_entry("gears", &Streamed(|| group.gears().map(pair)))?;
        fields.serialize_entry("starters", &Streamed(|| group.starters().map(pair)))?;
        for (key, state) in [("clockwise", Clockwise), ("counter_clockwise", CounterClockwise)] {
            let turns = |gear: &_| drive.state(*gear) == Some(state);
            fields.serialize_entry(key, &Streamed(|| group.gears().filter(turns).map(pair)))?;
        }
        let walk = group.walk().map(|walk| walk.into_iter().map(pair).collect::<Vec<_>>());
        fields.serialize_entry("walk", &walk)?;
        fields.end()
    }
}

fn state_name(state: GroupState) -> &'static str {
    match state {
        GroupState::Turning => "turning",
        GroupState::Free => "free",
        GroupState::Blocked => "blocked",
    }
}
