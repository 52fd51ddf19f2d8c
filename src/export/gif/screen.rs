//! What a player shows so far, and the pixels that a frame must add to that.

use super::patch::Patch;
use super::reduction::{CLEAR, Reduction};
use crate::model::Colour;
use crate::raster::{PlacedTile, Rectangle, Rgba, TileMap};

pub(super) struct Screen {
    area: Rectangle,
    /// In reading order.
    pixels: Vec<Rgba>,
    matte: Colour,
    /// It is `None` before the first frame and after a wipe.
    latest: Option<Shown>,
}

/// A part of an image, as the screen was given it.
struct Shown {
    image: TileMap,
    part: Rectangle,
    reduction: Reduction,
}

impl Screen {
    pub fn new(area: Rectangle, matte: Colour) -> Self {
        Self { pixels: vec![CLEAR; area.pixel_count()], area, matte, latest: None }
    }

    /// Shows a part of an image, and returns the pixels that it takes.
    pub fn show(&mut self, image: TileMap, part: &Rectangle) -> Patch {
        let reduction = Reduction::new(&image, part, self.matte);
        let shown = Shown { image, part: part.clone(), reduction };
        let latest = self.latest.take();
        let mut patch = Patch::new(part);
        for tile in shown.tiles_to_paint(latest.as_ref()) {
            self.paint(&tile, &shown, &mut patch);
        }
        self.latest = Some(shown);
        if patch.has_too_many_colours() {
            return self.whole_patch(part);
        }
        patch
    }

    pub fn wipe(&mut self, part: &Rectangle) {
        for row in part.rows.clone() {
            self.pixels[self.area.indices_of(row, &part.columns)].fill(CLEAR);
        }
        self.latest = None;
    }

    fn paint(&mut self, tile: &PlacedTile<'_>, shown: &Shown, patch: &mut Patch) {
        let colours: Vec<Rgba> =
            tile.colours().iter().map(|&colour| shown.reduction.shown(colour)).collect();
        let mut indices = vec![None; colours.len()];
        tile.for_each_run(&shown.part, |run| {
            let colour = colours[run.colour];
            let pixels = &mut self.pixels[self.area.indices_of(run.row, &run.columns)];
            if pixels.iter().all(|&pixel| pixel == colour) {
                return;
            }
            // Keeping some pixels of a run would save no bytes.
            pixels.fill(colour);
            let index = *indices[run.colour].get_or_insert_with(|| patch.index_of(colour));
            patch.indices[shown.part.indices_of(run.row, &run.columns)].fill(index);
        });
    }

    /// A patch that keeps no pixel, and so needs no place in its palette for that.
    fn whole_patch(&self, part: &Rectangle) -> Patch {
        let mut patch = Patch::opaque(part);
        for row in part.rows.clone() {
            let pixels = &self.pixels[self.area.indices_of(row, &part.columns)];
            for (index, &pixel) in part.indices_of(row, &part.columns).zip(pixels) {
                patch.indices[index] = patch.index_of(pixel);
            }
        }
        patch
    }
}

impl Shown {
    /// Its tiles, but for those that the screen has from the frame before.
    fn tiles_to_paint(&self, before: Option<&Self>) -> Vec<PlacedTile<'_>> {
        let tiles = self.image.tiles_in(&self.part);
        let Some(before) = before else { return tiles.collect() };
        let looks_the_same =
            |&colour: &Rgba| self.reduction.shown(colour) == before.reduction.shown(colour);
        let keeps_colours: Vec<bool> = self
            .image
            .colours_by_kind()
            .map(|colours| colours.iter().all(looks_the_same))
            .collect();
        let mut has_twin = before.image.twin_finder();
        let is_on_screen = |tile: &PlacedTile<'_>| {
            keeps_colours[tile.kind] && before.part.contains(&tile.area.within(&self.part))
        };
        tiles.filter(|tile| !(is_on_screen(tile) && has_twin(tile))).collect()
    }
}
