//! The entries of a sketch's legend.

use crate::diagram::{LegendEntry, Shading, Stroke, Swatch};

pub(crate) fn patch(
    rank: usize,
    text: &str,
    fill: Option<Shading>,
    edge: Option<Stroke>,
) -> LegendEntry {
    LegendEntry::new(rank, text, Swatch::Patch { fill, edge })
}

pub(crate) fn line(rank: usize, text: &str, stroke: Stroke, has_head: bool) -> LegendEntry {
    LegendEntry::new(rank, text, Swatch::Line { stroke, has_head })
}
