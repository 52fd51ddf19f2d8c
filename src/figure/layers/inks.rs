//! The boxes round what cells show, in pixels from their centres.

use super::lettering::Lettering;
use super::trails::head_reach;
use crate::diagram::{Bulk, CellText, Layer, TextPlace};
use crate::model::geometry::Bounds;
use crate::model::{ByCell, Colour};
use crate::surface::Lattice;
use crate::text::Fonts;
use crate::theme::Theme;

/// For each layer of text or icons. `text_size` is that of the grid's own text.
pub(crate) fn content_boxes(
    layers: &[Layer],
    lattice: &Lattice,
    text_size: Option<f64>,
    fonts: &Fonts,
) -> Vec<ByCell<Bounds>> {
    let mut all = Vec::new();
    for layer in layers {
        if let Layer::Icons(icons) = layer {
            all.push(icons.map(|icon| {
                let boxes = icon.details.iter().map(|detail| detail.scaled(lattice.cell));
                boxes.reduce(Bounds::union)
            }));
        }
        if let Layer::Texts(texts) = layer {
            all.push(texts.map(|text| {
                let lettering = Lettering::new(text, lattice, text_size, fonts)?;
                Some(lettering.bounds().grown(lettering.text.size * 0.08))
            }));
        }
    }
    all
}

pub(crate) fn bulk_box(bulk: &Bulk, lattice: &Lattice, fonts: &Fonts, theme: &Theme) -> Bounds {
    let round = |reach: f64| Bounds::default().grown(reach);
    match bulk {
        Bulk::Round(reach) => round(reach.length() * lattice.cell),
        Bulk::Rim(reach) => Bounds::of(lattice.corners()).grown(reach.length() * lattice.cell),
        Bulk::Head(width) => round(head_reach(width.map(|width| width.length()), lattice, theme)),
        Bulk::Text { text, size, corner } => {
            let in_corner = |corner| TextPlace::Corner { corner, is_paired: false };
            let written = CellText {
                text: (**text).into(),
                colour: Colour::default(),
                size: Some(size.length()),
                place: corner.map_or(TextPlace::Middle, in_corner),
                backing: None,
                edge: None,
                is_entry: false,
            };
            let lettering = Lettering::new(&written, lattice, None, fonts);
            lettering.map_or(round(0.0), |set| fonts.ink(&set.text).moved(set.start))
        }
    }
}
