//! A diagram: the layers on a subject's surface, in four strata.

use super::layer::Layer;
use super::legend::LegendEntry;
use super::wording::Wording;

/// One window of one subject at one step. Each list of layers runs from the bottom up.
#[derive(Default)]
pub(crate) struct Diagram {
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
