//! Says in one line which grids were found in a file.

use super::case::{Case, Input};
use crate::input::plain::Split;
use crate::input::{Lines, maze};
use crate::model::{Message, Setting, counted, grouped, message};

const MAX_LISTED: usize = 3;

impl Input {
    /// What was read, if the grids had to be found.
    pub(crate) fn summary(&self) -> Option<Message> {
        if let Some(frames) = self.frames() {
            return frames.summary();
        }
        let count = self.case_count();
        let mut parts = Vec::new();
        for number in 1..=count.min(MAX_LISTED) {
            parts.push(self.describe(&self.case(number).ok()?)?);
        }
        let last_line = self.case(count).ok()?.lines()?.last_row;
        if count > MAX_LISTED {
            parts.push(format!("and {} more, to line {last_line}", grouped(count - MAX_LISTED)));
        }
        let summary = message!(counted(count, "grid"), " of ", parts.join("; "));
        if !self.looks_like_maze() {
            return Some(summary);
        }
        Some(message!(summary, "; for thin walls, add ", Setting::Split.set_to("walls")))
    }

    fn describe(&self, case: &Case) -> Option<String> {
        let split = match self.found_grids() {
            Some(grids) => grids[case.number() - 1].split(),
            None => self.reader().split.filter(|&split| split == Split::Walls)?,
        };
        let split = match split {
            Split::Chars => "characters",
            Split::Words => "words",
            Split::Walls => "walls",
        };
        let rows = counted(case.rows(), "row");
        let columns = counted(case.columns(), "column");
        let first = case.lines()?.first_row;
        let last = case.lines()?.last_row;
        let lines =
            if first == last { format!("line {first}") } else { format!("lines {first}-{last}") };
        Some(format!("{rows} × {columns}, {split}, {lines}"))
    }

    /// Whether the first grid was read as characters, though it has wall lines in turn with rows.
    fn looks_like_maze(&self) -> bool {
        let Some([grid, ..]) = self.found_grids() else { return false };
        let from_top = Lines::new(self.text()).skip(*grid.lines.start() as usize - 1);
        let walls: Vec<bool> = from_top.take(3).map(maze::is_wall_line).collect();
        walls == [true, false, true]
    }
}
