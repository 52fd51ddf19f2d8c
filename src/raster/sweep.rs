//! Cuts the canvas into strips, and each strip into tiles, at the edges of what lies on it.

use std::ops::Range;

use super::atlas::{Atlas, Stack, StackId};
use super::placement;
use super::rgba::{Rgba, opaque};
use super::span::{Paint, Span};
use crate::scene::Scene;

/// Wider or taller gaps are cut up, or each would be a large tile of its own.
const MAX_TILE_WIDTH: i32 = 256;
const MAX_TILE_HEIGHT: i32 = 64;

/// Places along one axis, as a bit for each pixel edge.
struct Cuts {
    bits: Vec<u64>,
    length: i32,
}

impl Cuts {
    fn new(length: u32) -> Self {
        Self { bits: vec![0; length as usize / 64 + 1], length: length as i32 }
    }

    /// Returns the place, moved onto the canvas if it lay outside.
    fn mark(&mut self, place: i32) -> i32 {
        let place = place.clamp(0, self.length);
        self.bits[place as usize / 64] |= 1 << (place % 64);
        place
    }

    /// Lists the places in order, both ends included, and forgets them.
    fn drain(&mut self, max_gap: i32, places: &mut Vec<i32>) {
        self.mark(self.length);
        places.clear();
        places.push(0);
        let mut previous = 0;
        for (word, bits) in (0..).zip(&mut self.bits) {
            while *bits != 0 {
                let place = word * 64 + bits.trailing_zeros() as i32;
                *bits &= *bits - 1;
                while previous < place {
                    previous = place.min(previous + max_gap);
                    places.push(previous);
                }
            }
        }
    }
}

/// A tile so far. Solid boxes hide what is below, so they need no entry in the atlas.
#[derive(Clone, Copy)]
enum Pile {
    Flat(Rgba),
    Stacked(StackId),
}

/// Calls `each` from top to bottom with a strip's rows and its tiles from left to right.
pub(super) fn cut(scene: &Scene, atlas: &mut Atlas, mut each: impl FnMut(Range<u32>, &[StackId])) {
    let placements = placement::place(scene, atlas);
    let mut row_cuts = Cuts::new(scene.height);
    // Each placement's top, bottom and depth, with the next to start at the end.
    let mut waiting: Vec<(i32, i32, usize)> = Vec::with_capacity(placements.len());
    for (depth, placement) in placements.iter().enumerate() {
        let (mut top, mut bottom) = (i32::MAX, 0);
        placement.for_each_row(|rows| {
            top = top.min(row_cuts.mark(rows.start));
            bottom = row_cuts.mark(rows.end);
        });
        waiting.push((top, bottom, depth));
    }
    waiting.sort_unstable_by(|a, b| b.cmp(a));
    let mut ys = Vec::new();
    row_cuts.drain(MAX_TILE_HEIGHT, &mut ys);

    let background = Pile::Flat(scene.background.map(opaque).unwrap_or_default());
    let mut column_cuts = Cuts::new(scene.width);
    let mut tile_at = vec![0u32; scene.width as usize + 1];
    let (mut active, mut spans, mut xs) = (Vec::new(), Vec::new(), Vec::new());
    let (mut piles, mut stacks) = (Vec::new(), Vec::new());
    for (&top, &bottom) in ys.iter().zip(&ys[1..]) {
        while let Some((_, end, depth)) = waiting.pop_if(|next| next.0 <= top) {
            active.push((depth, end));
        }
        active.retain(|&(_, end)| end > top);
        active.sort();

        spans.clear();
        for &(depth, _) in &active {
            placements[depth].spans_at(top, &mut spans);
        }
        for Span { left, right, .. } in &mut spans {
            (*left, *right) = (column_cuts.mark(*left), column_cuts.mark(*right));
        }
        column_cuts.drain(MAX_TILE_WIDTH, &mut xs);
        for (tile, &x) in (0..).zip(&xs) {
            tile_at[x as usize] = tile;
        }

        let height = (bottom - top) as u16;
        let settle = |atlas: &mut Atlas, pile: Pile, tile: usize| match pile {
            Pile::Flat(colour) => atlas.stack(Stack::Ground {
                width: (xs[tile + 1] - xs[tile]) as u16,
                height,
                colour,
            }),
            Pile::Stacked(stack) => stack,
        };
        piles.clear();
        piles.resize(xs.len() - 1, background);
        for &Span { left, right, paint } in &spans {
            for tile in tile_at[left as usize] as usize..tile_at[right as usize] as usize {
                piles[tile] = match paint {
                    Paint::Solid(colour) => Pile::Flat(colour),
                    Paint::Sprite(sprite, x, y) => {
                        let below = settle(atlas, piles[tile], tile);
                        Pile::Stacked(atlas.stack(Stack::Over {
                            below,
                            sprite,
                            x: x - xs[tile],
                            y: y - top,
                        }))
                    }
                };
            }
        }
        stacks.clear();
        stacks.extend(piles.iter().enumerate().map(|(tile, &pile)| settle(atlas, pile, tile)));
        each(top as u32..bottom as u32, &stacks);
    }
}
