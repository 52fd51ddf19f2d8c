//! An image as painted tiles, before they are stored for a file.

use std::ops::Range;
use std::sync::Arc;

use super::painted::Painted;

#[derive(Default)]
pub(super) struct Mosaic {
    pub strips: Vec<Strip>,
    /// The strips' tiles from left to right, as indices into `painted`.
    pub order: Vec<u32>,
    pub painted: Vec<Arc<Painted>>,
}

/// A run of image rows that all cross the same tiles.
pub(super) struct Strip {
    pub rows: Range<u32>,
    /// A part of [`Mosaic::order`].
    pub tiles: Range<usize>,
}
