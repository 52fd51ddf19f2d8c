//! The places to which marks are tied.

use super::cell::Cell;
use super::geometry::Point;

/// A place on a surface. Each kind of surface has its own kind, and its marks have no other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    Cell(Cell),
    /// It counts from its plane's origin.
    Point(Point),
    /// An index into its graph's nodes.
    Node(usize),
}

impl Anchor {
    /// For code that works only on grids.
    pub fn cell(self) -> Cell {
        let Self::Cell(cell) = self else { unreachable!("a grid's places are cells") };
        cell
    }

    /// For code that works only on planes.
    pub fn point(self) -> Point {
        let Self::Point(point) = self else { unreachable!("a plane's places are points") };
        point
    }

    /// For code that works only on graphs.
    pub fn node(self) -> usize {
        let Self::Node(node) = self else { unreachable!("a graph's places are nodes") };
        node
    }

    pub fn all_of(cells: &[Cell]) -> Vec<Self> {
        cells.iter().copied().map(Self::Cell).collect()
    }

    pub fn of_points(points: &[Point]) -> Vec<Self> {
        points.iter().copied().map(Self::Point).collect()
    }

    /// For code that works only on planes.
    pub fn points(anchors: &[Self]) -> Vec<Point> {
        anchors.iter().map(|anchor| anchor.point()).collect()
    }
}
