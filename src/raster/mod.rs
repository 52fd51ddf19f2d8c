//! A scene to rows of pixels, without ever holding the image.
//!
//! The canvas is cut into tiles along the edges of everything placed on it. Each distinct stack of
//! sprites is painted once; a row of the image is then copied together from rows of those tiles.
//! A scene without a lattice has few repeats, and is painted `direct`ly.

mod area;
mod atlas;
mod band;

mod direct;
mod encoding;
mod hash;
mod mask;
mod mosaic;
mod paint;
mod painted;
mod placement;
mod rectangle;
mod rgba;
mod scan;
mod scanner;
mod shade;
mod slab;
mod span;
mod subpixel;
mod sweep;
mod tile;
mod tile_map;
mod tiled;

pub(crate) use encoding::{Encoding, MAX_PALETTE};
pub use hash::pixel_hash;
pub(crate) use hash::{PixelHasher, raster_hash};
pub(crate) use rectangle::Rectangle;
pub(crate) use rgba::Rgba;
pub(crate) use tile::{Tile, Tiles};
pub(crate) use tile_map::{PixelRun, PlacedTile, TileMap};
pub(crate) use tiled::{Raster, StripPart};
