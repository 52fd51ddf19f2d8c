//! The kinds of surface.

use std::sync::Arc;

use super::graph::Graph;
use super::grid::GridShape;
use super::plane::Plane;

pub(crate) enum Surface {
    Grid(GridShape),
    Plane(Plane),
    Graph(Arc<Graph>),
}

impl Surface {
    pub fn grid(&self) -> Option<&GridShape> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    pub fn is_plane(&self) -> bool {
        matches!(self, Self::Plane(_))
    }

    /// Its rows and its columns. Only a grid has any.
    pub fn rows_and_columns(&self) -> [usize; 2] {
        self.grid().map_or([0; 2], |grid| [grid.rows, grid.columns])
    }

    /// About how many cells take as much memory as it does with what is drawn on it.
    pub fn weight(&self) -> usize {
        const CELLS_PER_THING: usize = 32;
        self.thing_count() * if self.grid().is_some() { 1 } else { CELLS_PER_THING }
    }

    /// How many cells, icons and shapes, or nodes and edges it has.
    pub fn thing_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.whole().cell_count(),
            Self::Plane(plane) => plane.census.icons + plane.census.shapes,
            Self::Graph(graph) => graph.names.len() + graph.edges.len(),
        }
    }
}
