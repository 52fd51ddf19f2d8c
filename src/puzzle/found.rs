//! Says in one line which grids were found in a file.

use super::case::Input;
use crate::input::plain::{Located, Split};
use crate::model::{counted, grouped};

const MAX_LISTED: usize = 3;

impl Input {
    /// What was read, if the grids had to be found.
    pub(crate) fn summary(&self) -> Option<String> {
        let grids = self.found_grids()?;
        let mut parts: Vec<String> = grids.iter().take(MAX_LISTED).map(describe).collect();
        if grids.len() > MAX_LISTED {
            let more = grouped(grids.len() - MAX_LISTED);
            parts.push(format!("and {more} more, to line {}", grids[grids.len() - 1].lines.end()));
        }
        Some(format!("{} of {}", counted(grids.len(), "grid"), parts.join("; ")))
    }
}

fn describe(grid: &Located) -> String {
    let rows = counted(grid.rows(), "row");
    let columns = counted(grid.columns as usize, "column");
    let split = if grid.split() == Split::Words { "words" } else { "characters" };
    let (first, last) = grid.lines.clone().into_inner();
    let lines =
        if first == last { format!("line {first}") } else { format!("lines {first}-{last}") };
    format!("{rows} × {columns}, {split}, {lines}")
}
