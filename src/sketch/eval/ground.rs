//! What the lines of one step are evaluated on.

use std::sync::Arc;

use super::network::Network;
use super::terrain::Terrain;
use crate::surface::plane::Plane;

#[derive(Clone)]
pub(crate) enum Ground {
    Grid(Arc<Terrain>),
    Plane(Arc<Plane>),
    /// A search takes the edges that show in `step`.
    Graph {
        network: Arc<Network>,
        step: usize,
    },
}

impl Ground {
    pub fn terrain(&self) -> Option<&Arc<Terrain>> {
        if let Self::Grid(terrain) = self { Some(terrain) } else { None }
    }
}
