//! Where a surface lies in a figure.

use super::graph::GraphChart;
use super::grid::Lattice;
use super::plane::Projection;
use crate::model::Anchor;
use crate::model::geometry::{Bounds, Point};

/// A surface at some size and place, in pixels.
#[derive(Clone)]
pub(crate) enum Chart {
    Grid(Lattice),
    Plane(Projection),
    Graph(GraphChart),
}

impl Chart {
    pub fn lattice(&self) -> Option<&Lattice> {
        if let Self::Grid(lattice) = self { Some(lattice) } else { None }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Grid(lattice) => lattice.bounds(),
            Self::Plane(projection) => projection.frame,
            Self::Graph(chart) => chart.bounds(),
        }
    }

    /// The pixels of a size of 1.
    pub fn cell(&self) -> f64 {
        match self {
            Self::Grid(lattice) => lattice.cell,
            Self::Plane(projection) => projection.pen,
            Self::Graph(chart) => chart.cell,
        }
    }

    /// Where a mark's anchor lies, unless that is outside the window of a plane.
    pub fn point(&self, anchor: Anchor) -> Option<Point> {
        match self {
            Self::Grid(lattice) => Some(lattice.point(anchor)),
            Self::Plane(projection) => {
                projection.plane.shows(anchor.point()).then(|| projection.point(anchor.point()))
            }
            Self::Graph(chart) => Some(chart.node(anchor.node()).centre),
        }
    }

    pub fn moved(&self, by: Point) -> Self {
        match self {
            Self::Grid(lattice) => Self::Grid(lattice.moved(by)),
            Self::Plane(projection) => Self::Plane(projection.moved(by)),
            Self::Graph(chart) => Self::Graph(chart.moved(by)),
        }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        match self {
            Self::Grid(lattice) => Self::Grid(lattice.scaled(factor)),
            Self::Plane(projection) => Self::Plane(projection.scaled(factor)),
            Self::Graph(chart) => Self::Graph(chart.scaled(factor)),
        }
    }

    /// The x of the middle of its top and of its bottom. On a slanted grid, they differ.
    pub fn middles(&self) -> [f64; 2] {
        let Self::Grid(lattice) = self else { return [self.bounds().centre().x; 2] };
        [lattice.window.first.row, lattice.window.last().row].map(|row| {
            let [left, right] = lattice.row_ends(row);
            (left.x + right.x) / 2.0
        })
    }
}
