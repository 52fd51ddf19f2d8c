//! Scene items as sprites and solid boxes on whole pixels.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Rgba;
use super::atlas::{Atlas, SpriteId, opaque};
use super::mask::Area;
use crate::diagram::{Shape, Symbol};
use crate::geometry::{Bounds, Path, Point};
use crate::scene::{Item, Lattice, Scene, Slab, for_used_keys};

pub(super) enum Placement<'a> {
    One(Area, Paint),
    Lattice(Box<Sprites<'a>>),
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Solid(Rgba),
    /// With the pixel that holds its anchor.
    Sprite(SpriteId, i32, i32),
}

/// A sprite for each cell of a lattice.
pub(super) struct Sprites<'a> {
    keys: Cow<'a, [u8]>,
    by_key: Vec<Option<SpriteId>>,
    /// The pixels that any of the sprites may touch, relative to its anchor.
    frame: Area,
    anchor: [i32; 2],
    rows: i32,
    columns: usize,
    cell: i32,
    shift: i32,
    rise: i32,
}

impl Placement<'_> {
    /// The top and the bottom of each row of boxes.
    pub fn row_edges(&self) -> impl Iterator<Item = (i32, i32)> {
        let (area, rows, rise) = match self {
            Self::One(area, _) => (*area, 1, 0),
            Self::Lattice(sprites) => {
                (sprites.frame.moved(0, sprites.anchor[1]), sprites.rows, sprites.rise)
            }
        };
        (0..rows).map(move |row| (area.top + row * rise, area.bottom + row * rise))
    }

    /// Lists the left edge, right edge and paint of each box that a row of pixels crosses.
    pub fn spans_at(&self, y: i32, spans: &mut Vec<(i32, i32, Paint)>) {
        let sprites = match self {
            Self::One(area, paint) => return spans.push((area.left, area.right, *paint)),
            Self::Lattice(sprites) => sprites,
        };
        let Sprites { frame, anchor, rows, columns, cell, shift, rise, .. } = **sprites;
        let first = ((y - anchor[1] - frame.bottom).div_euclid(rise) + 1).max(0);
        let last = (y - anchor[1] - frame.top).div_euclid(rise).min(rows - 1);
        for row in first..=last {
            let keys = &sprites.keys[row as usize * columns..][..columns];
            for (column, &key) in (0..).zip(keys) {
                if let Some(sprite) = sprites.by_key[usize::from(key)] {
                    let (x, y) = (anchor[0] + row * shift + column * cell, anchor[1] + row * rise);
                    spans.push((x + frame.left, x + frame.right, Paint::Sprite(sprite, x, y)));
                }
            }
        }
    }
}

/// A point as its pixel and the quarters of a pixel left over.
fn split(point: Point) -> ([i32; 2], [u8; 2]) {
    let quarters = [point.x, point.y].map(|value| (value * 4.0).round() as i64);
    (quarters.map(|value| (value >> 2) as i32), quarters.map(|value| (value & 3) as u8))
}

/// From back to front.
pub(super) fn place<'a>(scene: &'a Scene, atlas: &mut Atlas) -> Vec<Placement<'a>> {
    let mut placements = Vec::with_capacity(scene.items.len());
    let mut stamped = FxHashMap::default();
    for item in &scene.items {
        match item {
            Item::Stamp(symbol, at) => {
                let ([x, y], phase) = split(*at);
                let make = || atlas.sprite(&scene.symbols[*symbol], phase);
                let sprite = *stamped.entry((*symbol, phase)).or_insert_with(make);
                placements.push(Placement::One(
                    atlas.area(sprite).moved(x, y),
                    Paint::Sprite(sprite, x, y),
                ));
            }
            Item::Layer(layer) => {
                let symbols = layer.symbols.iter().map(|id| id.map(|id| &scene.symbols[id]));
                placements.push(on_lattice(&layer.lattice, Cow::from(&layer.keys), symbols, atlas));
            }
            Item::Board(board) => {
                let symbols = for_used_keys(&board.keys, |key| board.symbol(key));
                let symbols = symbols.iter().map(Option::as_ref);
                placements.push(on_lattice(&board.lattice, Cow::from(&board.keys), symbols, atlas));
            }
            Item::Route(route) => {
                let keys = route.keys();
                let symbols = for_used_keys(&keys, |key| route.symbol(key));
                let symbols = symbols.iter().map(Option::as_ref);
                placements.push(on_lattice(&route.lattice, Cow::from(keys), symbols, atlas));
            }
            Item::Slab(slab) => place_slab(slab, atlas, &mut placements),
        }
    }
    placements
}

fn on_lattice<'a, 's>(
    lattice: &Lattice,
    keys: Cow<'a, [u8]>,
    symbols: impl Iterator<Item = Option<&'s Symbol>>,
    atlas: &mut Atlas,
) -> Placement<'a> {
    let (anchor, phase) = split(lattice.origin);
    let shift = Point::new(phase[0].into(), phase[1].into()) * 0.25;
    let mut frame = Bounds::default();
    let by_key = symbols
        .map(|symbol| {
            frame = frame.union(symbol?.frame);
            Some(atlas.sprite(symbol?, phase))
        })
        .collect();
    Placement::Lattice(Box::new(Sprites {
        keys,
        by_key,
        frame: Area::covering(frame.moved(shift)),
        anchor,
        rows: lattice.window.rows as i32,
        columns: lattice.window.columns,
        cell: lattice.cell as i32,
        shift: lattice.shift as i32,
        rise: lattice.rise as i32,
    }))
}

/// The sides repeat with the lattice's rows, so each band is the same two wedges and a solid box.
fn place_slab(slab: &Slab, atlas: &mut Atlas, placements: &mut Vec<Placement<'_>>) {
    let Lattice { origin, cell, shift, rise, .. } = slab.lattice;
    let solid = Paint::Solid(opaque(slab.colour));
    if shift == 0.0 {
        return placements.push(Placement::One(Area::covering(slab.outline().bounds()), solid));
    }
    // Bands start where rows of cells do, which adds no cuts.
    let first_row_top = origin.y - cell / 2.0;
    let top = first_row_top - ((first_row_top - slab.top) / rise).ceil() * rise;
    let [left, right] = [(slab.left, true), (slab.right, false)].map(|(side, opens_right)| {
        // Measured from the lattice, so that the sprite is the same wherever the slab lies.
        let from_origin =
            Point::new(side - origin.x + slab.lattice.drift(top), 0.0).snapped(64.0).x;
        let start = from_origin - from_origin.floor();
        let width = (start + shift).ceil();
        let edge = |y: f64| Point::new(start + y * shift / rise, y);
        let far = if opens_right { width + shift + 1.0 } else { -shift - 1.0 };
        let corners =
            [edge(-rise), edge(2.0 * rise), Point::new(far, 2.0 * rise), Point::new(far, -rise)];
        let shapes = vec![Shape { path: Path::polygon(corners), colour: slab.colour }];
        let wedge =
            atlas.sprite(&Symbol { frame: Bounds::new(0.0, 0.0, width, rise), shapes }, [0, 0]);
        (wedge, (origin.x + from_origin.floor()) as i32, width as i32)
    });
    let (rise, bottom) = (rise as i32, slab.bottom as i32);
    for (band, y) in (0..).zip((top as i32..bottom).step_by(rise as usize)) {
        let drift = band * shift as i32;
        let across = |left: i32, right: i32| Area {
            left: left + drift,
            top: y.max(slab.top as i32),
            right: right + drift,
            bottom: (y + rise).min(bottom),
        };
        placements.push(Placement::One(across(left.1 + left.2, right.1), solid));
        for (wedge, x, width) in [left, right] {
            placements
                .push(Placement::One(across(x, x + width), Paint::Sprite(wedge, x + drift, y)));
        }
    }
}
