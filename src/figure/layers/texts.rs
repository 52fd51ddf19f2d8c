//! The glyphs of the text in cells, with what sets them off from their ground.

use rustc_hash::FxHashMap;

use super::lettering::Lettering;
use crate::model::geometry::{Path, Point};
use crate::model::{ByCell, Cell};
use crate::scene::{Canvas, Item, Pen, Stamps, Symbol};
use crate::surface::Lattice;
use crate::text::Fonts;

/// An edge is this many copies of the glyphs, each moved in another direction.
const EDGE_COPIES: u32 = 12;
/// A stamp takes as much memory as this many cells of a layer.
const CELLS_PER_STAMP: usize = 32;
/// So few layers, or layers so small, cost too little to weigh against stamps.
const ALWAYS_DENSE_PLACES: usize = 3;
const ALWAYS_DENSE_CELLS: usize = 2500;

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, letterings: &ByCell<Lettering>) {
    let backings = letterings.map(|lettering| {
        let colour = lettering.backing?;
        let pad = lettering.text.size * 0.3;
        let pill = lettering.bounds().grown(pad);
        let radius = pill.height().min(pill.width()) / 2.0;
        Some(Pen::new(1.0).fill(Path::rounded(pill, radius), colour).finish())
    });
    canvas.stamp_cells(lattice, backings, |symbol| symbol);
    if letterings.values.iter().flatten().any(|lettering| lettering.edge.is_some()) {
        let edges = letterings.map(|lettering| edge(lettering, canvas.fonts));
        canvas.stamp_cells(lattice, edges, |symbol| symbol);
    }

    draw_glyphs(canvas, lattice, letterings);
}

/// The glyphs at one place in the texts are drawn together. That needs few symbols, however many
/// texts there are.
fn draw_glyphs(canvas: &mut Canvas<'_>, lattice: &Lattice, letterings: &ByCell<Lettering>) {
    let all = letterings.values.iter().flatten();
    let longest = all.map(|lettering| lettering.text.glyphs.len()).max().unwrap_or(0);
    let mut known = FxHashMap::default();
    let mut symbol_at = |canvas: &mut Canvas<'_>, place: usize, lettering: &Lettering| {
        let Lettering { colour, text, start, .. } = lettering;
        let &(glyph, offset) = text.glyphs.get(place)?;
        let at = (*start + offset).snapped(4.0);
        *known.entry((glyph, at, text.size.to_bits(), *colour)).or_insert_with(|| {
            let path = canvas.fonts.outline(glyph, text.size).mapped(|point| point + at);
            canvas.define_unless_empty(path, *colour)
        })
    };
    let lattice = lattice.over(letterings.window);
    let dense_places = count_dense_places(letterings, longest);
    for place in 0..dense_places {
        let symbols = letterings.map(|lettering| symbol_at(canvas, place, lettering));
        canvas.push(Item::Stamps(Box::new(Stamps { lattice: lattice.clone(), symbols })));
    }
    if dense_places == longest {
        return;
    }
    let mut long_texts = longer_than(dense_places, letterings);
    let mut stamps = Vec::new();
    for place in dense_places..longest {
        long_texts.retain(|(_, lettering)| lettering.text.glyphs.len() > place);
        for &(cell, lettering) in &long_texts {
            stamps.extend(
                symbol_at(canvas, place, lettering).map(|symbol| (symbol, lattice.centre(cell))),
            );
        }
    }
    canvas.push_scatter(stamps);
}

/// For how many places a layer over all the cells costs less than a stamp for each glyph.
fn count_dense_places(letterings: &ByCell<Lettering>, longest: usize) -> usize {
    if longest <= ALWAYS_DENSE_PLACES || letterings.keys.len() <= ALWAYS_DENSE_CELLS {
        return longest;
    }
    let mut cells_by_length = vec![0; longest + 1];
    for &key in &letterings.keys {
        if let Some(lettering) = &letterings.values[key as usize] {
            cells_by_length[lettering.text.glyphs.len()] += 1;
        }
    }
    let mut cell_count = 0;
    for length in (ALWAYS_DENSE_PLACES + 1..=longest).rev() {
        cell_count += cells_by_length[length];
        if cell_count * CELLS_PER_STAMP >= letterings.keys.len() {
            return length;
        }
    }
    ALWAYS_DENSE_PLACES
}

/// In reading order.
fn longer_than(glyphs: usize, letterings: &ByCell<Lettering>) -> Vec<(Cell, &Lettering)> {
    let written = letterings.window.cells().filter_map(|cell| Some((cell, letterings.get(cell)?)));
    written.filter(|(_, lettering)| lettering.text.glyphs.len() > glyphs).collect()
}

fn edge(lettering: &Lettering, fonts: &Fonts) -> Option<Symbol> {
    let colour = lettering.edge?;
    let text = &lettering.text;
    let width = (text.size * 0.035).max(0.8);
    let mut pen = Pen::new(1.0);
    for &(glyph, offset) in &text.glyphs {
        let outline = fonts.outline(glyph, text.size);
        let at = (lettering.start + offset).snapped(4.0);
        for copy in 0..EDGE_COPIES {
            let aside = Point::toward(f64::from(copy * 360 / EDGE_COPIES)) * width;
            pen.fill(outline.clone().mapped(|point| point + at + aside), colour);
        }
    }
    Some(pen.finish())
}
