//! A beam's rays as icons, and the mirrors that turn it.

use super::cells::CellContents;
use crate::diagram::{IconShape, Stroke};
use crate::model::{Heading, Window};
use crate::scene::{Pen, Symbol, centred_width};
use crate::sketch::eval::Ray;
use crate::sketch::syntax::{IconPicture, IconStyle};
use crate::surface::GridShape;

/// A straight stretch gets another arrowhead after this many cells.
const ARROW_SPACING: u32 = 6;
/// Smaller arrowheads would only be lumps.
const MIN_ARROW_CELL: f64 = 10.0;

/// What a beam can show on a cell. A cell's key has a bit for each part in each heading.
#[derive(Clone, Copy)]
enum BeamPart {
    /// The line from the centre to a side.
    Arm,
    Arrowhead,
    /// An arm that ends in an arrowhead.
    End,
    /// The line on the cell outside the grid from which the light comes.
    LeadIn,
}

impl BeamPart {
    fn bit(self, heading: Heading) -> u32 {
        1 << (self as usize * Heading::ALL.len() + heading as usize)
    }
}

/// The key of each cell of a window. `last_wave` is as far as the light has come.
pub(super) fn beam_keys(
    rays: &[Ray],
    last_wave: u32,
    grid: &GridShape,
    window: Window,
) -> Vec<u32> {
    let mut keys = vec![0; window.cell_count()];
    let before = rays[0].cell_before();
    if !grid.contains(before) && window.contains(before) {
        keys[window.index(before)] |= BeamPart::LeadIn.bit(rays[0].arriving);
    }
    let is_unfinished = last_wave < rays[rays.len() - 1].wave;
    for ray in rays.iter().take_while(|ray| ray.wave <= last_wave) {
        if !window.contains(ray.cell) {
            continue;
        }
        let ends = ray.ends || (is_unfinished && ray.wave == last_wave);
        let way_out = if ends { BeamPart::End } else { BeamPart::Arm };
        let key = &mut keys[window.index(ray.cell)];
        *key |= BeamPart::Arm.bit(ray.arriving.opposite()) | way_out.bit(ray.leaving);
        if ray.arriving == ray.leaving && ray.straight % ARROW_SPACING == 0 && !ends {
            *key |= BeamPart::Arrowhead.bit(ray.arriving);
        }
    }
    keys
}

pub(super) fn beam_symbol(key: u32, cell: f64, Stroke { colour, width, .. }: Stroke) -> Symbol {
    let least_width = 2.0 - cell % 2.0;
    let half = centred_width(width * cell, cell).max(least_width) / cell / 2.0;
    let head_length = (half * 6.4).clamp(0.28, 0.42);
    let head_spread = (half * 3.1).clamp(0.14, 0.3);
    // An arm reaches into the next cell, or vector readers would show a seam.
    let far = 0.5 + 0.5 / cell;
    let bar = |from: f64, to: f64| [(from, -half), (to, -half), (to, half), (from, half)];
    let head = |base: f64| [(base, -head_spread), (base + head_length, 0.0), (base, head_spread)];
    let mut pen = Pen::new(cell);
    for heading in Heading::ALL {
        let has = |part: BeamPart| key & part.bit(heading) != 0;
        pen.face(heading);
        if has(BeamPart::Arm) {
            pen.polygon(&bar(-half, far), colour);
        }
        if has(BeamPart::LeadIn) {
            pen.polygon(&bar(-0.25, far), colour);
        }
        if has(BeamPart::End) {
            pen.polygon(&bar(-half, 0.52 - head_length), colour);
            pen.polygon(&head(0.5 - head_length), colour);
        }
        if has(BeamPart::Arrowhead) && cell >= MIN_ARROW_CELL {
            pen.polygon(&head(-0.44), colour);
        }
    }
    pen.finish_cell()
}

/// Where there is a beam, the characters that turn it are drawn as mirrors.
pub(super) fn add_mirrors(cells: &mut CellContents<'_>) {
    const MIRRORS: [(&str, f64); 4] = [("-", 0.0), ("\\", 45.0), ("|", 90.0), ("/", 135.0)];
    let keys = MIRRORS.map(|(_, degrees)| {
        let picture = IconPicture::Shape(IconShape::Mirror(degrees));
        cells.icons.add(IconStyle { picture, ink: None, size: None, stroke: None })
    });
    for cell in cells.request.window.cells() {
        let Some(text) = cells.own_text(cell) else { continue };
        if let Some(index) = MIRRORS.iter().position(|(character, _)| *character == text) {
            cells.icons.set(cell, keys[index]);
        }
    }
}
