//! Paints a scene that has no lattice, such as a plane or a graph, band by band.
//!
//! Few of its tiles would repeat, and each of its many long shapes would be kept as tiles of its
//! own. The pixels are the very same as those of a sweep.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::area::Area;
use super::atlas::{Atlas, SpriteId};
use super::band::Band;
use super::mosaic::{Mosaic, Strip};
use super::painted::Painted;
use super::rgba::opaque;
use super::shade::Shade;
use super::subpixel::Subpixel;
use crate::model::Meter;
use crate::model::geometry::Point;
use crate::scene::{Item, Scene, SymbolId, Trace};

/// An image has about this many bands. A smaller band stays in the cache, but each goes through all
/// the strokes.
const BAND_COUNT: u64 = 16;
const MIN_BAND_PIXELS: u64 = 1 << 16;
const MAX_BAND_PIXELS: u64 = 1 << 20;
const TILE_WIDTH: usize = 128;
const TILE_HEIGHT: i32 = 32;

enum Stroke<'a> {
    Sprite { sprite: SpriteId, x: i32, y: i32 },
    Trace(&'a Trace),
}

/// `None` if the scene has a lattice.
pub(super) fn paint(scene: &Scene, atlas: &mut Atlas, meter: Meter<'_>) -> Option<Mosaic> {
    if !scene
        .items
        .iter()
        .all(|item| matches!(item, Item::Stamp(..) | Item::Scatter(_) | Item::Trace(_)))
    {
        return None;
    }
    let strokes = strokes_of(scene, atlas);
    let width = scene.width as i32;
    let height = scene.height as i32;
    let pixels = u64::from(scene.width) * u64::from(scene.height);
    let band_pixels = (pixels / BAND_COUNT).clamp(MIN_BAND_PIXELS, MAX_BAND_PIXELS) as i32;
    let tile_height = (band_pixels / width).clamp(1, TILE_HEIGHT);
    let band_height = (band_pixels / width / tile_height).max(1) * tile_height;

    let mut band = Band::new(width, height, scene.background.map(opaque).unwrap_or_default());
    let mut cutter = Cutter::default();
    for top in (0..height).step_by(band_height as usize) {
        band.move_to(top..height.min(top + band_height));
        for stroke in &strokes {
            match *stroke {
                Stroke::Sprite { sprite, x, y } => band.stamp(atlas, sprite, x, y),
                Stroke::Trace(trace) => band.trace(trace),
            }
        }
        cutter.cut(&band, tile_height);
        meter.report(band.area.bottom as usize, height as usize);
    }
    Some(cutter.mosaic)
}

/// From back to front.
fn strokes_of<'a>(scene: &'a Scene, atlas: &mut Atlas) -> Vec<Stroke<'a>> {
    let mut sprites = vec![[None; Subpixel::COUNT]; scene.symbols.len()];
    let mut stamp = |symbol: SymbolId, at: Point| {
        let ([x, y], subpixel) = Subpixel::split(at);
        let make = || atlas.sprite(&scene.symbols[symbol], subpixel);
        Stroke::Sprite { sprite: *sprites[symbol][subpixel.index()].get_or_insert_with(make), x, y }
    };
    let mut strokes = Vec::new();
    for item in &scene.items {
        match item {
            Item::Stamp(symbol, at) => strokes.push(stamp(*symbol, *at)),
            Item::Scatter(scatter) => {
                strokes.extend(scatter.stamps.iter().map(|&(symbol, at)| stamp(symbol, at)))
            }
            Item::Trace(trace) => strokes.push(Stroke::Trace(trace)),
            Item::Stamps(_) | Item::Slab(_) | Item::Board(_) | Item::Route(_) => {}
        }
    }
    strokes
}

/// Cuts bands into tiles.
#[derive(Default)]
struct Cutter {
    mosaic: Mosaic,
    /// By colour and width, the tiles that have just one colour. A large figure is mostly these.
    flat_tiles: FxHashMap<(Shade, usize), u32>,
    shades: Vec<Shade>,
}

impl Cutter {
    fn cut(&mut self, band: &Band, tile_height: i32) {
        let Area { top, right, .. } = band.area;
        let width = right as usize;
        let mut row = top as u32;
        for strip in band.shades.chunks(width * tile_height as usize) {
            let first = self.mosaic.order.len();
            for left in (0..width).step_by(TILE_WIDTH) {
                let tile_width = TILE_WIDTH.min(width - left);
                let tile = self
                    .tile(strip.chunks(width).map(|row| &row[left..left + tile_width]), tile_width);
                self.mosaic.order.push(tile);
            }
            let rows = row..row + (strip.len() / width) as u32;
            row = rows.end;
            self.mosaic.strips.push(Strip { rows, tiles: first..self.mosaic.order.len() });
        }
    }

    /// The index of the tile with some rows.
    fn tile<'a>(&mut self, rows: impl Iterator<Item = &'a [Shade]> + Clone, width: usize) -> u32 {
        let painted = &mut self.mosaic.painted;
        let next = painted.len() as u32;
        let mut pixels = rows.clone().flatten();
        if let Some(&first) = pixels.next()
            && pixels.all(|&shade| shade == first)
        {
            return *self.flat_tiles.entry((first, width)).or_insert_with(|| {
                painted.push(Arc::new(Painted::new(&vec![first; width], width)));
                next
            });
        }
        self.shades.clear();
        rows.for_each(|row| self.shades.extend_from_slice(row));
        painted.push(Arc::new(Painted::new(&self.shades, width)));
        next
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Raster, raster_hash, sweep};
    use super::*;
    use crate::model::{Colour, Opacity};
    use crate::scene::{Canvas, Pen};
    use crate::text::Fonts;
    use crate::theme::Theme;

    /// A figure with a grid and a plane side by side is swept, and the plane must look the same there.
    #[test]
    fn it_gives_the_pixels_of_a_sweep() {
        let theme = Theme::default();
        let fonts = Fonts::default();
        for background in [Some(Colour([250, 240, 230])), None] {
            let mut canvas = Canvas::new(&theme, &fonts);
            let point = |seed: u32| {
                Point::new(f64::from(seed * 7919 % 1400), f64::from(seed * 104_729 % 1100)) * 0.937
                    - Point::new(40.0, 40.0)
            };
            for shape in 0..30 {
                let corners: Vec<Point> = (0..5).map(|corner| point(shape * 5 + corner)).collect();
                let colour = Colour::from_number(shape * 0x08_3d71);
                canvas.tint_contours(vec![corners.clone()], colour, Opacity(10 + 3 * shape as u8));
                canvas.stroke_lines(vec![corners], 2.5, colour);
                canvas.stamp(Pen::new(1.0).disc(9.0, colour).finish(), point(shape + 1000));
            }
            let crowd =
                (0..200).map(|line| vec![point(line + 2000), point(3 * line + 3000)]).collect();
            canvas.stroke_lines(crowd, 0.75, Colour::default());
            let scene = canvas.finish(1200, 1000, background);

            let mut atlas = Atlas::default();
            let hash = |mosaic: Mosaic| raster_hash(&Raster::of_mosaic(&scene, mosaic));
            assert_eq!(
                hash(paint(&scene, &mut atlas, Meter::IDLE).unwrap()),
                hash(sweep::paint(&scene, &mut atlas, Meter::IDLE))
            );
        }
    }
}
