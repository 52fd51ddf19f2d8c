//! How long the lines are that a step draws on a grid. Drawing them takes memory in proportion.

use super::evaluator::Evaluator;
use crate::model::{Cell, CellList, CellSet, Error, Result, Setting, grouped, message};
use crate::surface::GridShape;

/// A step may draw this many sides of cells, and legs of paths.
const MAX_LENGTH: u64 = 1 << 24;
/// A leg of a path, or a wall, takes as much memory as this many sides of an outline.
pub(super) const SIDES_PER_LEG: usize = 2;
/// A shape takes this much more, however short it is.
pub(super) const SIDES_PER_SHAPE: usize = 12;

impl Evaluator<'_, '_> {
    pub(super) fn charge_length(&mut self, sides: usize) -> Result<()> {
        self.context.drawn_length += sides as u64;
        if self.context.drawn_length <= MAX_LENGTH {
            return Ok(());
        }
        let cause = format!(
            "with this line a step's borders, walls and paths are past the limit of 2^{} ({}) sides of cells",
            MAX_LENGTH.ilog2(),
            grouped(MAX_LENGTH)
        );
        let help = message!("colour the cells with `fill`, or show less with ", Setting::Crop);
        Err(self.place(Error::limit(cause).with_help(help), self.statement.offset))
    }

    /// Counts the border round those of some cells that the figure shows.
    pub(super) fn charge_border(&mut self, cells: &CellList, grid: &GridShape) -> Result<()> {
        let shown = self.shown_cells(cells);
        // A lone cell is the most usual group, and needs no set.
        if cells.len() == 1 {
            return self.charge_length(shown.count() * grid.side_count());
        }
        let members = CellSet::new(shown.clone());
        let mut length = 0;
        for cell in shown {
            let sides = 0..grid.side_count();
            length += sides.filter(|&side| !members.contains(grid.across(cell, side))).count();
        }
        self.charge_length(length)
    }

    pub(super) fn shown_cells<'l>(
        &self,
        cells: &'l CellList,
    ) -> impl Iterator<Item = Cell> + Clone + use<'l> {
        let crop = self.context.crop;
        cells.iter().filter(move |&cell| crop.is_none_or(|window| window.contains(cell)))
    }
}
