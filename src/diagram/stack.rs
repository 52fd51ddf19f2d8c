//! A diagram: layers on a surface, in four strata.

use std::sync::Arc;

use super::layer::Layer;
use super::legend::LegendEntry;
use super::wording::Wording;
use crate::surface::Surface;

/// One window of one subject at one step. Each list of layers runs from the bottom up.
pub(crate) struct Diagram {
    pub surface: Arc<Surface>,
    /// The cells, and what they lie on.
    pub ground: Vec<Layer>,
    /// What stands on them.
    pub objects: Vec<Layer>,
    /// Frames that point something out. They lie over the rulers too.
    pub highlights: Vec<Layer>,
    /// Small things to read, which keep clear of each other.
    pub badges: Vec<Layer>,
    /// It lies over all the layers.
    pub wording: Wording,
    /// In any order, and perhaps with repeats.
    pub legend: Vec<LegendEntry>,
}

impl Diagram {
    pub fn empty(surface: &Arc<Surface>) -> Self {
        Self {
            surface: Arc::clone(surface),
            ground: Vec::new(),
            objects: Vec::new(),
            highlights: Vec::new(),
            badges: Vec::new(),
            wording: Wording::default(),
            legend: Vec::new(),
        }
    }
}
