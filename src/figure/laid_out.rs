//! A figure: its content, with the place of everything in it.

use std::fmt;

use super::content::{Content, FigureKind, Frame};
use super::layout::Layout;
use super::panel::last_step;
use crate::diagram::Subject;
use crate::model::{Cell, Position, Warning};
use crate::spec::Recipe;
use crate::surface::Chart;

/// One picture, laid out and within the limits. It is drawn anew by each method that needs pixels.
#[derive(Clone)]
pub struct Figure {
    pub(super) content: Content,
    /// There is at least one.
    pub(super) frames: Vec<Frame>,
    pub(super) layout: Layout,
    /// What was found doubtful in planning all the figures of its input.
    pub(super) planning_warnings: Vec<Warning>,
}

impl Figure {
    pub(crate) fn with_warnings(self, planning_warnings: Vec<Warning>) -> Self {
        Self { planning_warnings, ..self }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        (self.layout.width * self.content.spec.scale) as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        (self.layout.height * self.content.spec.scale) as u32
    }

    /// The number of the case shown, or `None` for a sheet of cases.
    pub fn case(&self) -> Option<usize> {
        self.content.case()
    }

    /// The step shown, if this is one of a case's [steps](crate::Options::steps).
    pub fn step(&self) -> Option<usize> {
        if self.content.kind == FigureKind::Single { self.content.panels[0].step } else { None }
    }

    /// The number of the step at which its cases are finished. It is 0 if they have no steps.
    pub fn last_step(&self) -> usize {
        last_step(&self.content.panels)
    }

    /// The centre of a cell as `[x, y]` in pixels from the image's corner. `None` in a figure of
    /// several panels, for a cell that is not shown, and on a plane or a graph, which has no cells.
    pub fn centre(&self, position: Position) -> Option<[f64; 2]> {
        let cell = Cell::of(position)?;
        let chart = self.chart()?;
        let lattice = chart.lattice()?;
        if !lattice.window.contains(cell) || !lattice.grid.contains(cell) {
            return None;
        }
        let centre = lattice.centre(cell);
        Some([centre.x, centre.y])
    }

    /// Where the surface lies, if there is just one.
    pub(crate) fn chart(&self) -> Option<Chart> {
        if self.content.kind != FigureKind::Single || self.content.panels.len() > 1 {
            return None;
        }
        Some(self.layout.chart(&self.layout.slots[0]).scaled(self.content.spec.scale))
    }

    /// The cell size that gives this layout again.
    pub(crate) fn chosen_cell(&self) -> u32 {
        self.layout.chosen_cell
    }

    /// How many cells its subjects have in all, shown or not, or take as much memory as.
    pub(crate) fn cell_count(&self) -> usize {
        self.subjects().map(|subject| subject.surface().weight()).sum()
    }

    /// The first panel's cell size.
    #[cfg(feature = "cli")]
    pub(crate) fn cell(&self) -> f64 {
        self.layout.cell()
    }

    /// Each subject shown, once.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = &dyn Subject> {
        self.content.subjects().map(|subject| &**subject)
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.content.spec.recipe
    }

    pub(crate) fn dpi(&self) -> Option<u32> {
        self.content.spec.dpi
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases = self.content.case_numbers();
        write!(f, "Figure(case {cases}, {}×{} px)", self.width(), self.height())
    }
}
