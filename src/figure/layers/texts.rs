//! The glyphs of the text in cells, with what sets them off from their ground.

use rustc_hash::FxHashMap;

use super::lettering::Lettering;
use crate::model::ByCell;
use crate::model::geometry::{Path, Point};
use crate::scene::{Canvas, Item, Pen, Stamps, Symbol};
use crate::surface::Lattice;
use crate::text::Fonts;

/// An edge is this many copies of the glyphs, each moved in another direction.
const EDGE_COPIES: u32 = 12;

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

    // A layer for each place in the texts needs few symbols, however many texts there are.
    let all = letterings.values.iter().flatten();
    let longest = all.map(|lettering| lettering.text.glyphs.len()).max().unwrap_or(0);
    let mut known = FxHashMap::default();
    for place in 0..longest {
        let symbols = letterings.map(|Lettering { colour, text, start, .. }| {
            let &(glyph, offset) = text.glyphs.get(place)?;
            let at = (*start + offset).snapped(4.0);
            *known.entry((glyph, at, text.size.to_bits(), *colour)).or_insert_with(|| {
                let path = canvas.fonts.outline(glyph, text.size).mapped(|point| point + at);
                canvas.define_unless_empty(path, *colour)
            })
        });
        let lattice = lattice.over(symbols.window);
        canvas.push(Item::Stamps(Box::new(Stamps { lattice, symbols })));
    }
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
