//! Scene items as sprites and solid boxes on whole pixels.

use std::borrow::{Borrow, Cow};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::area::Area;
use super::atlas::{Atlas, SpriteId};
use super::scan::rows_of_tiles;
use super::slab;
use super::span::{Paint, Span};
use super::subpixel::Subpixel;
use crate::model::geometry::{Bounds, Point};
use crate::model::{ByCell, Cell};
use crate::scene::{Item, Scene, Symbol, Trace};
use crate::surface::Lattice;

pub(super) enum Placement<'a> {
    One(Area, Paint),
    Lattice(Box<Sprites<'a>>),
    /// With its rows of pixels. It is scanned only while the sweep crosses it.
    Trace(&'a Trace, Range<i32>),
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
            Self::Trace(trace, rows) => {
                let height = trace.tile.y as i32;
                for top in rows.clone().step_by(height as usize) {
                    each(top..top + height);
                }
            }
        }
    }
}

impl Sprites<'_> {
    /// Lists each box that a row of pixels crosses.
    pub fn spans_at(&self, y: i32, spans: &mut Vec<Span>) {
        let Self { frame, top, columns, cell, rise, .. } = *self;
        let first = ((y - top - frame.bottom).div_euclid(rise) + 1).max(0);
        let last = (y - top - frame.top).div_euclid(rise).min(self.row_starts.len() as i32 - 1);
        for row in first..=last {
            let keys = &self.keys[row as usize * columns..][..columns];
            let start = self.row_starts[row as usize];
            let anchor_y = top + row * rise;
            for (column, &key) in (0..).zip(keys) {
                if let Some((sprite, area)) = self.by_key[key as usize] {
                    let x = start + column * cell;
                    let paint = Paint::Sprite { sprite, x, y: anchor_y };
                    spans.push(Span { left: x + area.left, right: x + area.right, paint });
                }
            }
        }
    }
}

/// From back to front.
pub(super) fn place<'a>(scene: &'a Scene, atlas: &mut Atlas) -> Vec<Placement<'a>> {
    let mut placements = Vec::with_capacity(scene.items.len());
    let mut stamped = FxHashMap::default();
    let mut stamp = |symbol: usize, at: Point, atlas: &mut Atlas| {
        let ([x, y], subpixel) = Subpixel::split(at);
        let make = || atlas.sprite(&scene.symbols[symbol], subpixel);
        let sprite = *stamped.entry((symbol, subpixel)).or_insert_with(make);
        (atlas.area(sprite).moved(x, y), Paint::Sprite { sprite, x, y })
    };
    for item in &scene.items {
        match item {
            Item::Stamp(symbol, at) => {
                let (area, paint) = stamp(*symbol, *at, atlas);
                placements.push(Placement::One(area, paint));
            }
            Item::Scatter(scatter) => {
                for &(symbol, at) in &scatter.stamps {
                    let (area, paint) = stamp(symbol, at, atlas);
                    placements.push(Placement::One(
                        area.whole_tiles(scatter.corner, scatter.tile),
                        paint,
                    ));
                }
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
                placements.push(Placement::Trace(trace, rows_of_tiles(trace, scene.height)));
            }
            Item::Slab(slab) => slab::for_each_box(slab, atlas, |area, paint| {
                placements.push(Placement::One(area, paint));
            }),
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
    let ([left, top], subpixel) = Subpixel::split(lattice.origin);
    let mut frame = Bounds::default();
    let mut by_key = Vec::new();
    for symbol in symbols {
        let Some(symbol) = symbol else {
            by_key.push(None);
            continue;
        };
        frame = frame.union(symbol.borrow().frame);
        let sprite = atlas.sprite(symbol.borrow(), subpixel);
        by_key.push(Some((sprite, atlas.area(sprite))));
    }
    let window = lattice.window;
    let row_start = |row: i32| {
        left + (lattice.centre(Cell::new(row, window.first.column)) - lattice.origin).x as i32
    };
    Placement::Lattice(Box::new(Sprites {
        keys,
        by_key,
        frame: Area::covering(frame.moved(subpixel.shift())),
        row_starts: window.row_range().map(row_start).collect(),
        top,
        columns: window.columns,
        cell: lattice.cell as i32,
        rise: lattice.rise as i32,
    }))
}
