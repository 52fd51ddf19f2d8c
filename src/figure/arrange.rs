//! Sets panels side by side and row under row.

use super::content::{Content, Kind};
use super::layout::Slot;
use super::plot::Plot;
use crate::geometry::Point;
use crate::scene::Lattice;

/// How many panels stand side by side, and about how many cells wide that is.
pub(super) fn columns(content: &Content) -> (usize, f64) {
    const UNIT: u32 = 100;
    let mut total = Point::ORIGIN;
    for panel in &content.panels {
        let bounds = Lattice::new(panel.field(), panel.window, UNIT).bounds();
        total = total + (bounds.max - bounds.min);
    }
    let count = content.panels.len();
    let mean = total * (1.0 / f64::from(UNIT) / count as f64);
    let columns = match content.style.options.columns {
        Some(columns) => (columns as usize).min(count),
        None if content.kind == Kind::Filmstrip && (mean.x + 1.0) * count as f64 <= 64.0 => count,
        None => {
            // A sheet is somewhat wider than tall, with no more columns than its rows need.
            let wanted = (count as f64 * 1.5 * (mean.y + 1.5) / (mean.x + 1.0)).sqrt().round();
            count.div_ceil(count.div_ceil((wanted as usize).clamp(1, count)))
        }
    };
    (columns, mean.x * columns as f64)
}

/// Sets the slots in a table whose corner is (0, 0), and returns its size.
pub(super) fn table(
    slots: &mut [Slot],
    plots: &[Plot],
    columns: usize,
    gap: f64,
    under_caption: f64,
) -> Point {
    let mut widths = vec![0f64; columns];
    for (index, slot) in slots.iter().enumerate() {
        let needed = plots[slot.plot]
            .bounds
            .width()
            .max(slot.caption.item.width().max(slot.subcaption.item.x).ceil());
        widths[index % columns] = widths[index % columns].max(needed);
    }
    let mut y = 0.0;
    for row in slots.chunks_mut(columns) {
        let caption = row.iter().map(|slot| slot.caption.item.height()).fold(0.0, f64::max);
        let top = y + if caption > 0.0 { caption + under_caption } else { 0.0 };
        let height = row.iter().map(|slot| plots[slot.plot].bounds.height()).fold(0.0, f64::max);
        let subcaption = row.iter().map(|slot| slot.subcaption.item.y).fold(0.0, f64::max);
        let bottom = top + height + if subcaption > 0.0 { 1.5 * under_caption } else { 0.0 };
        let mut x = 0.0;
        for (slot, width) in row.iter_mut().zip(&widths) {
            let Plot { bounds, lattice, .. } = &plots[slot.plot];
            slot.offset =
                Point::new(x + ((width - bounds.width()) / 2.0).floor(), top) - bounds.min;
            // A caption follows the first row, which on a slanted grid is not the box's middle.
            let first_row =
                lattice.origin.x + lattice.cell * (lattice.window.columns - 1) as f64 / 2.0;
            let half = slot.caption.item.width() / 2.0;
            let middle = (first_row + slot.offset.x).min(x + width - half).max(x + half);
            slot.caption.top = Point::new(middle, y + caption - slot.caption.item.height());
            slot.subcaption.top = Point::new(x + width / 2.0, bottom);
            x += width + gap;
        }
        y = bottom.round() + subcaption + gap;
    }
    Point::new(widths.iter().sum::<f64>() + gap * (columns - 1) as f64, y - gap)
}
