//! What a layout gives.

use super::curve::Curve;
use crate::model::geometry::Point;

pub(super) struct Placement {
    /// By node.
    pub centres: Vec<Point>,
    /// By edge, the curve that the layout wants for it.
    pub curves: Vec<Curve>,
    /// Whether an edge had to run against the layers.
    pub has_backward_edge: bool,
}

impl Placement {
    pub fn straight(centres: Vec<Point>, edge_count: usize) -> Self {
        Self { centres, curves: vec![Curve::STRAIGHT; edge_count], has_backward_edge: false }
    }

    /// With every distance multiplied.
    pub fn spread(&self, factor: f64) -> Self {
        Self {
            centres: self.centres.iter().map(|&centre| centre * factor).collect(),
            curves: self.curves.iter().map(|curve| curve.scaled(factor)).collect(),
            has_backward_edge: self.has_backward_edge,
        }
    }
}
