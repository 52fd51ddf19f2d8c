//! Scene items as sprites and solid boxes on whole pixels.

use std::borrow::{Borrow, Cow};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::area::Area;
use super::atlas::{Atlas, SpriteId};
use super::rgba::opaque;
use super::scan::{TileRow, scan};
use super::span::{Paint, Span};
use crate::model::geometry::{Bounds, Path, Point};
use crate::model::{ByCell, Cell};
use crate::scene::{Item, Scene, Shape, Slab, Symbol};
use crate::surface::Lattice;

pub(super) enum Placement<'a> {
    One(Area, Paint),
    Lattice(Box<Sprites<'a>>),
    Scanned(Vec<TileRow>),
}

/// A sprite for each cell of a lattice.
pub(super) struct Sprites<'a> {
    keys: Cow<'a, [u32]>,
    /// Each key's sprite, with the pixels that it may touch, relative to its anchor.
    by_key: Vec<Option<(SpriteId, Area)>>,
    /// The pixels that any of the sprites may touch.
    frame: Area,
    /// The pixel that holds the anchor of each row's first cell.
    row_starts: Vec<i32>,
    top: i32,
    columns: usize,
    cell: i32,
    rise: i32,
}

impl Placement<'_> {
    /// Hands over the pixel rows of each row of boxes, from the top.
    pub fn for_each_row(&self, mut each: impl FnMut(Range<i32>)) {
        match self {
            Self::One(area, _) => each(area.top..area.bottom),
            Self::Lattice(sprites) => {
                for row in 0..sprites.row_starts.len() as i32 {
                    let area = sprites.frame.moved(0, sprites.top + row * sprites.rise);
                    each(area.top..area.bottom);
                }
            }
            Self::Scanned(tile_rows) => tile_rows.iter().for_each(|row| each(row.rows.clone())),
        }
    }

    /// Lists each box that a row of pixels crosses.
    pub fn spans_at(&self, y: i32, spans: &mut Vec<Span>) {
        match self {
            Self::One(area, paint) => {
                spans.push(Span { left: area.left, right: area.right, paint: *paint });
            }
            Self::Lattice(sprites) => sprites.spans_at(y, spans),
            Self::Scanned(tile_rows) => {
                let row = tile_rows.get(tile_rows.partition_point(|row| row.rows.end <= y));
                if let Some(row) = row.filter(|row| row.rows.contains(&y)) {
                    spans.extend(&row.spans);
                }
            }
        }
    }
}

impl Sprites<'_> {
    fn spans_at(&self, y: i32, spans: &mut Vec<Span>) {
        let Self { frame, top, columns, cell, rise, .. } = *self;
        let first = ((y - top - frame.bottom).div_euclid(rise) + 1).max(0);
        let last = (y - top - frame.top).div_euclid(rise).min(self.row_starts.len() as i32 - 1);
        for row in first..=last {
            let keys = &self.keys[row as usize * columns..][..columns];
            let (start, anchor_y) = (self.row_starts[row as usize], top + row * rise);
            for (column, &key) in (0..).zip(keys) {
                if let Some((sprite, area)) = self.by_key[key as usize] {
                    let x = start + column * cell;
                    let paint = Paint::Sprite(sprite, x, anchor_y);
                    spans.push(Span { left: x + area.left, right: x + area.right, paint });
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
            Item::Stamps(stamps) => {
                let ByCell { keys, values, .. } = &stamps.symbols;
                let symbols = values.iter().map(|id| id.map(|id| &scene.symbols[id]));
                placements.push(on_lattice(&stamps.lattice, Cow::from(keys), symbols, atlas));
            }
            Item::Board(board) => {
                let ByCell { keys, values, .. } = &board.tints;
                let symbols = values.iter().map(|tint| tint.map(|tint| board.symbol(tint)));
                placements.push(on_lattice(&board.lattice, Cow::from(keys), symbols, atlas));
            }
            Item::Route(route) => {
                let ByCell { keys, values, .. } = route.symbols();
                let symbols = values.into_iter();
                placements.push(on_lattice(&route.lattice, Cow::from(keys), symbols, atlas));
            }
            Item::Trace(trace) => {
                let size = [scene.width, scene.height].map(|side| side as i32);
                placements.push(Placement::Scanned(scan(trace, size, atlas)));
            }
            Item::Slab(slab) => place_slab(slab, atlas, &mut placements),
        }
    }
    placements
}

fn on_lattice<'a>(
    lattice: &Lattice,
    keys: Cow<'a, [u32]>,
    symbols: impl Iterator<Item = Option<impl Borrow<Symbol>>>,
    atlas: &mut Atlas,
) -> Placement<'a> {
    let ([left, top], phase) = split(lattice.origin);
    let shift = Point::new(phase[0].into(), phase[1].into()) * 0.25;
    let mut frame = Bounds::default();
    let mut by_key = Vec::new();
    for symbol in symbols {
        by_key.push(symbol.map(|symbol| {
            frame = frame.union(symbol.borrow().frame);
            let sprite = atlas.sprite(symbol.borrow(), phase);
            (sprite, atlas.area(sprite))
        }));
    }
    let window = lattice.window;
    let row_start = |row: i32| {
        left + (lattice.centre(Cell::new(row, window.first.column)) - lattice.origin).x as i32
    };
    Placement::Lattice(Box::new(Sprites {
        keys,
        by_key,
        frame: Area::covering(frame.moved(shift)),
        row_starts: window.row_range().map(row_start).collect(),
        top,
        columns: window.columns,
        cell: lattice.cell as i32,
        rise: lattice.rise as i32,
    }))
}

/// The slanted side of one band of a slab.
#[derive(Clone, Copy)]
struct Wedge {
    sprite: SpriteId,
    left: i32,
    width: i32,
}

/// The sides repeat with the lattice's rows, so each band is the same two wedges and a solid box.
fn place_slab(slab: &Slab, atlas: &mut Atlas, placements: &mut Vec<Placement<'_>>) {
    let Lattice { origin, cell, rise, .. } = slab.lattice;
    let shift = slab.lattice.shift();
    let solid = Paint::Solid(opaque(slab.colour));
    if shift == 0.0 {
        return placements.push(Placement::One(Area::covering(slab.outline().bounds()), solid));
    }
    // Bands start where rows of cells do, which adds no cuts.
    let first_row_top = origin.y - cell / 2.0;
    let top = first_row_top - ((first_row_top - slab.plate.top) / rise).ceil() * rise;
    let [left, right] =
        [(slab.plate.left, true), (slab.plate.right, false)].map(|(side, opens_right)| {
            // Measured from the lattice, so that the sprite is the same wherever the slab lies.
            let from_origin =
                Point::new(side - origin.x + slab.lattice.drift(top), 0.0).snapped(64.0).x;
            let start = from_origin - from_origin.floor();
            let width = (start + shift).ceil();
            let edge = |y: f64| Point::new(start + y * shift / rise, y);
            let far = if opens_right { width + shift + 1.0 } else { -shift - 1.0 };
            let corners = [
                edge(-rise),
                edge(2.0 * rise),
                Point::new(far, 2.0 * rise),
                Point::new(far, -rise),
            ];
            let shapes = vec![Shape { path: Path::polygon(corners), colour: slab.colour }];
            let sprite =
                atlas.sprite(&Symbol { frame: Bounds::new(0.0, 0.0, width, rise), shapes }, [0, 0]);
            Wedge { sprite, left: (origin.x + from_origin.floor()) as i32, width: width as i32 }
        });
    let (rise, bottom) = (rise as i32, slab.plate.bottom as i32);
    for (band, y) in (0..).zip((top as i32..bottom).step_by(rise as usize)) {
        let drift = band * shift as i32;
        let across = |left: i32, right: i32| Area {
            left: left + drift,
            top: y.max(slab.plate.top as i32),
            right: right + drift,
            bottom: (y + rise).min(bottom),
        };
        placements.push(Placement::One(across(left.left + left.width, right.left), solid));
        for Wedge { sprite, left: x, width } in [left, right] {
            placements
                .push(Placement::One(across(x, x + width), Paint::Sprite(sprite, x + drift, y)));
        }
    }
}
