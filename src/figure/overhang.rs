//! How far past each side of a grid something is drawn.

use super::layers::bulk_box;
use crate::diagram::Extent;
use crate::model::geometry::Bounds;
use crate::spec::Spec;
use crate::surface::Lattice;

/// The least margin of a figure, as a share of a cell and in pixels.
pub(super) const MARGIN_CELLS: f64 = 0.125;
pub(super) const MIN_MARGIN: f64 = 3.0;

/// The box round a grid and all that its cells show at any step.
pub(super) fn inked_bounds(extent: &Extent, lattice: &Lattice, spec: &Spec) -> Bounds {
    let mut cells = lattice.bounds();
    for &cell in &extent.outside {
        if lattice.visible().contains(cell) {
            cells = cells.union(lattice.cell_box(cell));
        }
    }
    let with_margin = cells.grown((lattice.cell * MARGIN_CELLS).max(MIN_MARGIN).round());
    let mut bounds = cells;
    for bulge in &extent.bulges {
        let Some(window) = bulge.cells.intersection(lattice.visible()) else { continue };
        let centres = Bounds::of(window.corners().map(|corner| lattice.centre(corner)));
        let bulk = bulk_box(&bulge.bulk, lattice, &spec.fonts, spec.theme());
        let ink = Bounds { min: centres.min + bulk.min, max: centres.max + bulk.max };
        // What the margin holds needs no more room.
        if !with_margin.contains(ink) {
            bounds = bounds.union(ink);
        }
    }
    bounds
}
