//! Cuts the canvas into strips, and each strip into tiles, at the edges of what lies on it.

use std::ops::Range;

use super::atlas::{Atlas, Stack, StackId};
use super::mosaic::{Mosaic, Strip};
use super::placement::{self, Placement};
use super::rgba::{ColourKey, Rgba, opaque};
use super::scan::TraceScan;
use super::span::{Paint, Span};
use crate::model::Meter;
use crate::scene::Scene;

/// Wider or taller gaps are cut up, or each would be a large tile of its own.
const MAX_TILE_WIDTH: i32 = 256;
const MAX_TILE_HEIGHT: i32 = 64;

/// Cutting takes about this share of the time, and painting the rest.
const CUTTING_SHARE: f64 = 0.7;

const WORD_BITS: i32 = u64::BITS as i32;

/// Places along one axis, as a bit for each pixel edge.
struct Cuts {
    bits: Vec<u64>,
    length: i32,
}

impl Cuts {
    fn new(length: u32) -> Self {
        Self { bits: vec![0; length as usize / WORD_BITS as usize + 1], length: length as i32 }
    }

    /// Returns the place, moved onto the canvas if it lay outside.
    fn mark(&mut self, place: i32) -> i32 {
        let place = place.clamp(0, self.length);
        self.bits[place as usize / WORD_BITS as usize] |= 1 << (place % WORD_BITS);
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
                let place = word * WORD_BITS + bits.trailing_zeros() as i32;
                // This clears the lowest bit that is set.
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

/// A placement that the sweep has yet to reach.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WaitingPlacement {
    top: i32,
    bottom: i32,
    /// Its index among the placements, which run from back to front.
    depth: usize,
}

/// A placement that the current strip crosses.
struct ActivePlacement<'a> {
    depth: usize,
    bottom: i32,
    /// That of a trace.
    scan: Option<Box<TraceScan<'a>>>,
}

impl<'a> ActivePlacement<'a> {
    /// Lists each box that a row of pixels crosses.
    fn spans_at(
        &mut self,
        y: i32,
        placement: &Placement<'a>,
        scene: &Scene,
        atlas: &mut Atlas,
        spans: &mut Vec<Span>,
    ) {
        match placement {
            Placement::One(area, paint) => {
                spans.push(Span { left: area.left, right: area.right, paint: *paint })
            }
            Placement::Lattice(sprites) => sprites.spans_at(y, spans),
            Placement::Trace(trace, rows) => {
                let start =
                    || Box::new(TraceScan::new(trace, rows.clone(), scene.width, scene.height));
                spans.extend(self.scan.get_or_insert_with(start).spans_at(y, atlas));
            }
        }
    }
}

/// Marks where the placements cut the rows, and lists them with the highest last.
fn mark_rows(placements: &[Placement<'_>], row_cuts: &mut Cuts) -> Vec<WaitingPlacement> {
    let mut waiting = Vec::with_capacity(placements.len());
    for (depth, placement) in placements.iter().enumerate() {
        let mut top = i32::MAX;
        let mut bottom = 0;
        placement.for_each_row(|rows| {
            top = top.min(row_cuts.mark(rows.start));
            bottom = row_cuts.mark(rows.end);
        });
        waiting.push(WaitingPlacement { top, bottom, depth });
    }
    waiting.sort_unstable_by(|a, b| b.cmp(a));
    waiting
}

/// Paints each distinct stack once.
pub(super) fn paint(scene: &Scene, atlas: &mut Atlas, meter: Meter<'_>) -> Mosaic {
    let (cutting, painting) = meter.split(CUTTING_SHARE);
    let mut strips = Vec::new();
    let mut order = Vec::new();
    let mut used: Vec<StackId> = Vec::new();
    // By stack, its index in `used` if it is there.
    let mut kinds: Vec<Option<u32>> = Vec::new();
    cut(scene, atlas, |rows, stacks| {
        let start = order.len();
        for &stack in stacks {
            if kinds.len() <= stack as usize {
                kinds.resize(stack as usize + 1, None);
            }
            order.push(*kinds[stack as usize].get_or_insert_with(|| {
                used.push(stack);
                used.len() as u32 - 1
            }));
        }
        cutting.report(rows.end as usize, scene.height as usize);
        strips.push(Strip { rows, tiles: start..order.len() });
    });

    let mut painted = Vec::with_capacity(used.len());
    for &stack in &used {
        painted.push(atlas.painted(stack));
        painting.report(painted.len(), used.len());
    }
    Mosaic { strips, order, painted }
}

/// Calls `each` from top to bottom with a strip's rows and its tiles from left to right.
fn cut(scene: &Scene, atlas: &mut Atlas, mut each: impl FnMut(Range<u32>, &[StackId])) {
    let placements = placement::place(scene, atlas);
    let mut row_cuts = Cuts::new(scene.height);
    let mut waiting = mark_rows(&placements, &mut row_cuts);
    let mut ys = Vec::new();
    row_cuts.drain(MAX_TILE_HEIGHT, &mut ys);

    let background = Pile::Flat(scene.background.map(opaque).unwrap_or_default());
    let mut column_cuts = Cuts::new(scene.width);
    let mut active = Vec::new();
    // Each strip fills these anew. They are made once to spare the allocator.
    let mut tile_at = vec![0u32; scene.width as usize + 1];
    let mut spans = Vec::new();
    let mut xs = Vec::new();
    let mut piles = Vec::new();
    let mut stacks = Vec::new();
    for (&top, &bottom) in ys.iter().zip(&ys[1..]) {
        while let Some(next) = waiting.pop_if(|next| next.top <= top) {
            active.push(ActivePlacement { depth: next.depth, bottom: next.bottom, scan: None });
        }
        active.retain(|placement| placement.bottom > top);
        active.sort_by_key(|placement| placement.depth);

        spans.clear();
        for crossed in &mut active {
            crossed.spans_at(top, &placements[crossed.depth], scene, atlas, &mut spans);
        }
        for Span { left, right, .. } in &mut spans {
            *left = column_cuts.mark(*left);
            *right = column_cuts.mark(*right);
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
                colour: ColourKey::of(colour),
            }),
            Pile::Stacked(stack) => stack,
        };
        piles.clear();
        piles.resize(xs.len() - 1, background);
        for &Span { left, right, paint } in &spans {
            for tile in tile_at[left as usize] as usize..tile_at[right as usize] as usize {
                piles[tile] = match paint {
                    Paint::Solid(colour) => Pile::Flat(colour),
                    Paint::Sprite { sprite, x, y } => {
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
