//! One surface with all that lies round it, at one size.

use super::grid_plot::GridPlot;
use super::gridless::GridlessPlot;
use super::labels::Notes;
use super::layers::Omissions;
use super::panel::Panel;
use super::sizes::Sizes;
use crate::diagram::{Bulge, Diagram, Extent, Legible};
use crate::model::geometry::{Bounds, Point};
use crate::model::{Cell, Coordinates, Window};
use crate::scene::Canvas;
use crate::spec::Spec;
use crate::surface::{Chart, GridShape};

#[derive(Clone)]
pub(super) struct Plot {
    pub chart: Chart,
    pub legible: Legible,
    /// Its edges lie on whole pixels.
    pub bounds: Bounds,
    kind: PlotKind,
}

#[derive(Clone)]
enum PlotKind {
    Grid(GridPlot),
    Gridless(GridlessPlot),
}

/// All that a plot takes from its panel. Panels with equal keys share one.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct PlotKey<'a> {
    grid: Option<&'a GridShape>,
    window: Window,
    rulers: Option<Coordinates>,
    text_ems_bits: u64,
    outside: &'a [Cell],
    bulges: &'a [Bulge],
    /// The address of an extent that has wordings or no grid, as those are too long to compare.
    extent: Option<*const Extent>,
}

impl<'a> PlotKey<'a> {
    pub fn of(panel: &'a Panel) -> Self {
        let extent = panel.subject.extent();
        Self {
            grid: panel.grid(),
            window: panel.window,
            rulers: panel.rulers,
            text_ems_bits: panel.text_ems.to_bits(),
            outside: &extent.outside,
            bulges: &extent.bulges,
            extent: (!extent.wordings.is_empty() || panel.grid().is_none()).then_some(extent),
        }
    }
}

impl Plot {
    /// `notes` gathers the labels that have no room on a grid.
    pub fn new(panel: &Panel, spec: &Spec, cell: u32, sizes: &Sizes, notes: &mut Notes) -> Self {
        let chart = panel.chart(cell, spec.size);
        let Chart::Grid(lattice) = &chart else {
            let plot = GridlessPlot::new(&*panel.subject, &chart, spec, sizes);
            let legible = Legible { numbers: true, text: true };
            return Self { chart, legible, bounds: plot.bounds, kind: PlotKind::Gridless(plot) };
        };
        let plot = GridPlot::new(panel, lattice.clone(), spec, sizes, notes);
        Self { chart, legible: plot.legible(), bounds: plot.bounds, kind: PlotKind::Grid(plot) }
    }

    /// How far it reaches over its surface.
    pub fn headroom(&self) -> f64 {
        (self.chart.bounds().min.y - self.bounds.min.y).floor()
    }

    /// `offset` moves the plot onto the canvas.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        diagram: Diagram,
        spec: &Spec,
        offset: Point,
        omissions: &mut Omissions,
    ) {
        match &self.kind {
            PlotKind::Grid(plot) => plot.draw(canvas, diagram, spec, offset, omissions),
            PlotKind::Gridless(plot) => {
                plot.draw(canvas, diagram, &self.chart.moved(offset), offset, omissions)
            }
        }
    }
}
