//! How wide the other data of an input usually is. Only a wider block is surely a grid.

/// A place has this many numbers, and so has an edge without a weight.
pub(super) const PAIR: usize = 2;
/// A point has at most this many numbers, and so has an edge with its weight.
pub(super) const MAX_POINT: usize = 3;
/// A query has at most this many numbers.
pub(super) const MAX_QUERY: usize = 5;
