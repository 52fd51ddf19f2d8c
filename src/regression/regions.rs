//! Joins changed pixels into regions, a row at a time.

use std::fmt;
use std::ops::Range;

/// The bounding box of changed pixels that touch each other, corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// The leftmost column of pixels, from 0.
    pub x: u32,
    /// The top row of pixels, from 0.
    pub y: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{} at x {}, y {}", self.width, self.height, self.x, self.y)
    }
}

impl Region {
    pub(crate) fn area(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub(super) fn columns(&self) -> Range<u32> {
        self.x..self.x.saturating_add(self.width)
    }

    pub(super) fn rows(&self) -> Range<u32> {
        self.y..self.y.saturating_add(self.height)
    }

    fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = self.columns().end.max(other.columns().end);
        let bottom = self.rows().end.max(other.rows().end);
        Self { x, y, width: right - x, height: bottom - y }
    }
}

/// How many pixels of an image lie in any of some regions, which may overlap.
pub(super) fn covered_area(regions: &[Region], width: u32, height: u32) -> u64 {
    let mut from_left = regions.to_vec();
    from_left.sort_by_key(|region| region.x);
    let mut area = 0;
    for y in 0..height {
        let mut counted_to = 0;
        for region in from_left.iter().filter(|region| region.rows().contains(&y)) {
            let end = region.columns().end.min(width);
            area += u64::from(end.saturating_sub(region.x.max(counted_to)));
            counted_to = counted_to.max(end);
        }
    }
    area
}

#[derive(Default)]
pub(super) struct RegionJoiner {
    /// The regions that reach the last row, and so may still grow.
    open: Vec<Region>,
    /// The runs of the last row.
    above: Vec<OpenRun>,
    closed: Vec<Region>,
}

struct OpenRun {
    columns: Range<u32>,
    /// An index into [`RegionJoiner::open`].
    region: usize,
}

/// The box that stands for all those joined with this one, as in any union-find.
fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

impl RegionJoiner {
    /// Takes the runs of changed pixels of the next row, from the left.
    pub fn add_row(&mut self, y: u32, runs: &[Range<u32>]) {
        let mut boxes = std::mem::take(&mut self.open);
        let first_run = boxes.len();
        boxes.extend(runs.iter().map(|run| Region {
            x: run.start,
            y,
            width: run.len() as u32,
            height: 1,
        }));
        let mut parents: Vec<usize> = (0..boxes.len()).collect();
        // This many runs of the row above end too far left to touch any more of these.
        let mut passed = 0;
        for (index, run) in (first_run..).zip(runs) {
            while passed < self.above.len() && self.above[passed].columns.end < run.start {
                passed += 1;
            }
            for above in &self.above[passed..] {
                if above.columns.start > run.end {
                    break;
                }
                let kept = root(&mut parents, above.region);
                let joined = root(&mut parents, index);
                parents[joined] = kept;
                boxes[kept] = boxes[kept].union(boxes[joined]);
            }
        }

        let mut reopened = vec![None; boxes.len()];
        self.above.clear();
        for (index, run) in (first_run..).zip(runs) {
            let region = root(&mut parents, index);
            let place = *reopened[region].get_or_insert_with(|| {
                self.open.push(boxes[region]);
                self.open.len() - 1
            });
            self.above.push(OpenRun { columns: run.clone(), region: place });
        }
        for index in 0..first_run {
            if parents[index] == index && reopened[index].is_none() {
                self.closed.push(boxes[index]);
            }
        }
    }

    pub fn finish(mut self) -> Vec<Region> {
        self.closed.append(&mut self.open);
        self.closed
    }
}
