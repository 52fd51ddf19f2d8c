//! Connected groups of gears, and the proof that a group is blocked.

use super::solve::{Drive, GearState, Proofs, meshed};
use super::syntax::{EMPTY, STARTER};
use crate::model::Position;

/// What a whole group of meshed gears does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroupState {
    /// Every gear turns, one way or the other.
    Turning,
    /// The group has no starter.
    Free,
    /// The group is driven against itself.
    Blocked,
}

/// Gears that are connected by meshes. A group has at least one gear.
#[derive(Clone, Debug)]
pub struct Group<'a> {
    drive: &'a Drive,
    /// In reading order.
    members: Vec<u32>,
}

impl Drive {
    pub(super) fn proofs(&self) -> &Proofs {
        self.proofs.get_or_init(|| {
            let walks: Vec<Vec<usize>> =
                self.groups().filter_map(|group| group.walk_indices()).collect();
            let mut is_walked = vec![false; self.grid.cells().len()];
            for &index in walks.iter().flatten() {
                is_walked[index] = true;
            }
            Proofs { walks, is_walked }
        })
    }

    /// The groups of gears, in the reading order of their first gears.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let cells = self.grid.cells();
        let mut seen = vec![false; cells.len()];
        (0..cells.len()).filter_map(move |first| {
            if cells[first] == EMPTY || std::mem::replace(&mut seen[first], true) {
                return None;
            }
            let mut members = vec![first as u32];
            let mut visited = 0;
            while let Some(&index) = members.get(visited) {
                visited += 1;
                for other in meshed(&self.grid, index as usize) {
                    if !std::mem::replace(&mut seen[other], true) {
                        members.push(other as u32);
                    }
                }
            }
            members.sort_unstable();
            Some(Group { drive: self, members })
        })
    }

    /// From a gear back to its nearest starter. Two such ways that meet stay together.
    fn way_to_starter(&self, gear: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(gear), |&index| {
            let nearer = self.from_starter[index].checked_sub(1)?;
            meshed(&self.grid, index).find(|&other| self.from_starter[other] == nearer)
        })
    }
}

impl Group<'_> {
    /// What the group does.
    pub fn state(&self) -> GroupState {
        match self.drive.state_at(self.members[0] as usize) {
            Some(GearState::Blocked) => GroupState::Blocked,
            Some(GearState::Free) => GroupState::Free,
            Some(GearState::Clockwise | GearState::CounterClockwise) | None => GroupState::Turning,
        }
    }

    /// All the group's gears, starters included, in reading order.
    pub fn gears(&self) -> impl Iterator<Item = Position> + '_ {
        self.indices().map(|index| self.position(index))
    }

    /// The group's starters, in reading order.
    pub fn starters(&self) -> impl Iterator<Item = Position> + '_ {
        let cells = self.drive.grid.cells();
        self.indices().filter(|&index| cells[index] == STARTER).map(|index| self.position(index))
    }

    /// Why a blocked group is blocked: the gears of a shortest walk with an odd number of meshes
    /// from a starter to a starter, perhaps the same one. `None` for any other group.
    pub fn walk(&self) -> Option<Vec<Position>> {
        Some(self.walk_indices()?.into_iter().map(|index| self.position(index)).collect())
    }

    /// Any odd walk crosses a clash, and has to get from there to a starter on both sides, so the
    /// clash nearest to the starters gives a shortest one.
    pub(super) fn walk_indices(&self) -> Option<Vec<usize>> {
        let clashes = self.indices().filter_map(|index| Some((index, self.drive.clash(index)?)));
        let (near, far) = clashes.min_by_key(|&(index, _)| self.drive.from_starter[index])?;
        let mut walk: Vec<usize> = self.drive.way_to_starter(near).collect();
        walk.reverse();
        walk.extend(self.drive.way_to_starter(far));
        Some(walk)
    }

    fn indices(&self) -> impl Iterator<Item = usize> + '_ {
        self.members.iter().map(|&index| index as usize)
    }

    fn position(&self, index: usize) -> Position {
        self.drive.grid.cell(index).position()
    }
}
