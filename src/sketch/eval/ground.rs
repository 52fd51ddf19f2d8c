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

    /// Whether it was kept from an earlier step, with all that was found on it.
    pub(super) fn is_kept_from(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Grid(ours), Self::Grid(theirs)) => Arc::ptr_eq(ours, theirs),
            (Self::Graph { step: ours, .. }, Self::Graph { step: theirs, .. }) => ours == theirs,
            _ => true,
        }
    }
}
