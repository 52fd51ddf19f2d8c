//! A beam's rays as icons: on each cell, the halves of the line and the arrowheads.

use crate::diagram::Icon;
use crate::model::{ByCell, Colour, Heading, Window};
use crate::scene::Pen;
use crate::sketch::eval::Ray;
use crate::surface::GridShape;

/// A straight stretch gets another arrowhead after this many cells.
const ARROW_SPACING: u32 = 6;
/// A key has a bit for each heading in each of these.
const ARMS: u32 = 0;
const ARROWS: u32 = 4;
const ENDS: u32 = 8;
/// The cell outside the grid from which the light comes.
const LEAD_IN: u32 = 12;

fn bit(kind: u32, heading: Heading) -> u32 {
    1 << (kind + heading as u32)
}

/// `last_wave` is as far as the light has come.
pub(crate) fn icons(
    rays: &[Ray],
    last_wave: u32,
    grid: &GridShape,
    window: Window,
    cell: f64,
    width: f64,
    colour: Colour,
) -> ByCell<Icon> {
    let mut keys = vec![0; window.cell_count()];
    let before = rays[0].cell.moved(rays[0].arriving.opposite().step());
    if !grid.contains(before) && window.contains(before) {
        keys[window.index(before)] |= bit(LEAD_IN, rays[0].arriving);
    }
    for ray in rays.iter().take_while(|ray| ray.wave <= last_wave) {
        if !window.contains(ray.cell) {
            continue;
        }
        let ends = ray.ends || (ray.wave == last_wave && last_wave < rays[rays.len() - 1].wave);
        let key = &mut keys[window.index(ray.cell)];
        *key |=
            bit(ARMS, ray.arriving.opposite()) | bit(if ends { ENDS } else { ARMS }, ray.leaving);
        if ray.arriving == ray.leaving && ray.straight % ARROW_SPACING == 0 && !ends {
            *key |= bit(ARROWS, ray.arriving);
        }
    }
    ByCell::new(window, keys, |key| Icon::new(draw(key, cell, width, colour)))
}

fn draw(key: u32, cell: f64, width: f64, colour: Colour) -> crate::scene::Symbol {
    let mut pen = Pen::new(cell);
    // The line is odd or even with the cell, so that its edges are sharp.
    let odd = cell % 2.0;
    let half = (((width * cell - odd) / 2.0).round() * 2.0 + odd).max(2.0 - odd) / cell / 2.0;
    let (length, spread) = ((half * 6.4).clamp(0.28, 0.42), (half * 3.1).clamp(0.14, 0.3));
    // An arm reaches into the next cell, or vector readers would show a seam.
    let far = 0.5 + 0.5 / cell;
    for heading in Heading::ALL {
        let has = |kind: u32| key & bit(kind, heading) != 0;
        let bar = |from: f64, to: f64| [(from, -half), (to, -half), (to, half), (from, half)];
        let head = |base: f64| [(base, -spread), (base + length, 0.0), (base, spread)];
        pen.face(heading);
        if has(ARMS) {
            pen.polygon(&bar(-half, far), colour);
        }
        if has(LEAD_IN) {
            pen.polygon(&bar(-0.25, far), colour);
        }
        if has(ENDS) {
            pen.polygon(&bar(-half, 0.52 - length), colour).polygon(&head(0.5 - length), colour);
        }
        if has(ARROWS) && cell >= 10.0 {
            pen.polygon(&head(-0.44), colour);
        }
    }
    pen.finish_cell()
}
