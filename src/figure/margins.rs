//! What lies round a grid at any step, from the inside: its overhang, its headings and its rulers.

use super::headings::Headings;
use super::overhang::inked_bounds;
use super::panel::Panel;
use super::rulers::Rulers;
use crate::model::geometry::Bounds;
use crate::spec::Spec;
use crate::surface::Lattice;

/// A ruler's tick that touched a heading would read as its sign, so it keeps this many ems away.
const RULER_GAP: f64 = 0.35;

pub(super) struct Margins {
    /// The box round the grid and what its cells show.
    pub inked: Bounds,
    /// Those of the last step that has any.
    heading_boxes: Vec<Bounds>,
    pub rulers: Rulers,
    /// The box round it all.
    pub outer: Bounds,
}

impl Margins {
    pub fn new(panel: &Panel, lattice: &Lattice, spec: &Spec, ruler_size: f64) -> Self {
        let fonts = &spec.fonts;
        let extent = panel.subject.extent();
        let inked = inked_bounds(extent, lattice, spec);
        let mut outer = inked;
        let mut heading_boxes = Vec::new();
        for wording in extent.wordings.iter().filter(|wording| !wording.headings.is_empty()) {
            heading_boxes =
                Headings::new(&wording.headings, lattice, inked, fonts).boxes().collect();
            outer = heading_boxes.iter().copied().fold(outer, Bounds::union);
        }
        let mut rulers = Rulers::default();
        if let Some(coordinates) = panel.rulers {
            let gap = if outer == inked { 0.0 } else { (ruler_size * RULER_GAP).round() };
            let overhang = overhang(outer, lattice.bounds(), gap);
            rulers = Rulers::new(lattice, fonts, ruler_size, coordinates, overhang);
            outer = rulers.boxes().into_iter().fold(outer, Bounds::union);
        }
        Self { inked, heading_boxes, rulers, outer }
    }

    pub fn text_boxes(&self) -> Vec<Bounds> {
        let mut boxes = self.rulers.boxes();
        boxes.extend(&self.heading_boxes);
        boxes
    }
}

/// How far each side of a box lies from that of a grid. The top and the left are negative.
/// A side that lies outside it is moved out by a gap.
fn overhang(outer: Bounds, grid: Bounds, gap: f64) -> Bounds {
    let past = |length: f64| if length == 0.0 { 0.0 } else { length + gap.copysign(length) };
    let min = outer.min - grid.min;
    let max = outer.max - grid.max;
    Bounds::new(past(min.x), past(min.y), past(max.x), past(max.y))
}
