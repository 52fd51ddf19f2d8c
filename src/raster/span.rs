//! What one box puts on a row of pixels.

use super::atlas::SpriteId;
use super::rgba::Rgba;

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Solid(Rgba),
    /// `x` and `y` are the pixel that holds its anchor.
    Sprite {
        sprite: SpriteId,
        x: i32,
        y: i32,
    },
}

/// The part of a row of pixels that one box covers.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub left: i32,
    pub right: i32,
    pub paint: Paint,
}
