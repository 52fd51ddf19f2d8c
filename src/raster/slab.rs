//! A slab as solid boxes, with a sprite for each slanted end.

use super::area::Area;
use super::atlas::{Atlas, SpriteId};
use super::rgba::opaque;
use super::span::Paint;
use super::subpixel::Subpixel;
use crate::model::geometry::{Bounds, Path, Point};
use crate::scene::{Shape, Slab, Symbol};
use crate::surface::Lattice;

/// A slanted side is placed to this many parts of a pixel, which hides rounding error.
const SIDE_PRECISION: f64 = 64.0;

#[derive(Clone, Copy)]
enum SlabSide {
    Left,
    Right,
}

/// The slanted side of one band of a slab.
#[derive(Clone, Copy)]
struct Wedge {
    sprite: SpriteId,
    left: i32,
    width: i32,
}

impl Wedge {
    /// For the first band, which starts at `top`.
    fn new(slab: &Slab, side: SlabSide, top: f64, atlas: &mut Atlas) -> Self {
        let Lattice { origin, rise, .. } = slab.lattice;
        let shift = slab.lattice.shift();
        let x = match side {
            SlabSide::Left => slab.plate.left,
            SlabSide::Right => slab.plate.right,
        };
        // It is measured from the lattice, so that the sprite is the same wherever the slab lies.
        let from_origin = x - origin.x + slab.lattice.drift(top);
        let from_origin = Point::new(from_origin, 0.0).snapped(SIDE_PRECISION).x;
        let start = from_origin - from_origin.floor();
        let width = (start + shift).ceil();

        // The shape passes the sprite's frame on three sides, so only the slanted one shows.
        let edge = |y: f64| Point::new(start + y * shift / rise, y);
        let far = match side {
            SlabSide::Left => width + shift + 1.0,
            SlabSide::Right => -shift - 1.0,
        };
        let corners =
            [edge(-rise), edge(2.0 * rise), Point::new(far, 2.0 * rise), Point::new(far, -rise)];
        let symbol = Symbol {
            frame: Bounds::new(0.0, 0.0, width, rise),
            shapes: vec![Shape { path: Path::polygon(corners), colour: slab.colour }],
        };
        Self {
            sprite: atlas.sprite(&symbol, Subpixel::default()),
            left: (origin.x + from_origin.floor()) as i32,
            width: width as i32,
        }
    }
}

/// The sides repeat with the lattice's rows, so each band is the same two wedges and a solid box.
pub(super) fn for_each_box(slab: &Slab, atlas: &mut Atlas, mut each: impl FnMut(Area, Paint)) {
    let Lattice { origin, cell, rise, .. } = slab.lattice;
    let shift = slab.lattice.shift();
    let solid = Paint::Solid(opaque(slab.colour));
    if shift == 0.0 {
        each(Area::covering(slab.outline().bounds()), solid);
        return;
    }
    // Bands start where rows of cells do, which adds no cuts.
    let first_row_top = origin.y - cell / 2.0;
    let top = first_row_top - ((first_row_top - slab.plate.top) / rise).ceil() * rise;
    let left_wedge = Wedge::new(slab, SlabSide::Left, top, atlas);
    let right_wedge = Wedge::new(slab, SlabSide::Right, top, atlas);

    let rise = rise as i32;
    let bottom = slab.plate.bottom as i32;
    for (band, y) in (0..).zip((top as i32..bottom).step_by(rise as usize)) {
        let drift = band * shift as i32;
        let across = |left: i32, right: i32| Area {
            left: left + drift,
            top: y.max(slab.plate.top as i32),
            right: right + drift,
            bottom: (y + rise).min(bottom),
        };
        each(across(left_wedge.left + left_wedge.width, right_wedge.left), solid);
        for Wedge { sprite, left, width } in [left_wedge, right_wedge] {
            each(across(left, left + width), Paint::Sprite { sprite, x: left + drift, y });
        }
    }
}
