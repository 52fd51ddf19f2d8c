//! Sets panels side by side and row under row.

use std::ops::Range;

use super::content::{Content, FigureKind};
use super::layout::Slot;
use super::plot::Plot;
use crate::model::Cell;
use crate::model::geometry::Point;
use crate::surface::Lattice;

/// A strip of more steps than this is wrapped, as nothing could show it whole.
const MAX_STRIP: usize = 12;

/// How many panels stand side by side, and about how many cells wide that is.
pub(super) fn columns(content: &Content) -> (usize, f64) {
    const UNIT: u32 = 100;
    let mut total = Point::ORIGIN;
    for panel in &content.panels {
        let bounds = Lattice::new(panel.grid(), panel.window, UNIT).bounds();
        total = total + (bounds.max - bounds.min);
    }
    let count = content.panels.len();
    let mean = total * (1.0 / f64::from(UNIT) / count as f64);
    let columns = match content.spec.columns {
        Some(columns) => columns.min(count),
        None if content.kind == FigureKind::Filmstrip && (mean.x + 1.0) * count as f64 <= 64.0 => {
            count
        }
        None if content.kind == FigureKind::Single => count,
        // Steps that were picked are meant to be read side by side.
        None if content.kind == FigureKind::Filmstrip
            && content.spec.steps.picked().is_some()
            && count <= MAX_STRIP =>
        {
            count
        }
        None if content.kind == FigureKind::Composed && count <= 4 => count,
        None => {
            // A sheet is somewhat wider than tall, with no more columns than its rows need.
            let wanted = (count as f64 * 1.5 * (mean.y + 1.5) / (mean.x + 1.0)).sqrt().round();
            let columns = count.div_ceil(count.div_ceil((wanted as usize).clamp(1, count)));
            columns.next_multiple_of(views(content)).min(count)
        }
    };
    (columns, mean.x * columns as f64)
}

/// How many panels in a row show one case, and so stay together.
fn views(content: &Content) -> usize {
    if content.kind == FigureKind::Composed { 1 } else { content.spec.views.len() }
}

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub gap: f64,
    pub under_caption: f64,
}

/// Sets the slots from (0, 0), and returns the size of the whole. Panels of one size make a table,
/// as they do where `--columns` asks for one. Others are packed row by row.
pub(super) fn arrange(
    content: &Content,
    slots: &mut [Slot],
    plots: &[Plot],
    columns: usize,
    spacing: Spacing,
) -> Point {
    let width = |slot: &Slot| {
        plots[slot.plot]
            .bounds
            .width()
            .max(slot.caption.item.width().max(slot.subcaption.item.x).ceil())
    };
    let mut widths = Vec::from_iter(slots.iter().map(width));
    let size = |slot: &Slot| plots[slot.plot].bounds.max - plots[slot.plot].bounds.min;
    let is_even = slots
        .iter()
        .zip(&slots[views(content).min(slots.len())..])
        .all(|(a, b)| size(a) == size(b));
    let is_one_row = content.kind.has_one_case()
        || (content.kind == FigureKind::Composed && columns == slots.len());
    let is_table = is_even || is_one_row || content.spec.columns.is_some();

    let counts = if is_table {
        share_column_widths(&mut widths, columns);
        slots.chunks(columns).map(<[Slot]>::len).collect()
    } else {
        let boxes = slots.iter().zip(&widths).map(|(slot, &width)| {
            let height = size(slot).y + slot.caption.item.height() + slot.subcaption.item.y;
            Point::new(width + spacing.gap, height + spacing.gap)
        });
        packed_rows(&Vec::from_iter(boxes), views(content))
    };
    let span =
        |widths: &[f64]| widths.iter().sum::<f64>() + spacing.gap * (widths.len() - 1) as f64;
    let mut rows = Vec::new();
    for count in counts {
        let start = rows.last().map_or(0, |row: &Range<usize>| row.end);
        rows.push(start..start + count);
    }
    let whole = rows.iter().map(|row| span(&widths[row.clone()])).fold(0.0, f64::max);
    let mut y = 0.0;
    for row in rows {
        let x = if is_table { 0.0 } else { ((whole - span(&widths[row.clone()])) / 2.0).floor() };
        y = set_row(&mut slots[row.clone()], &widths[row], plots, Point::new(x, y), spacing)
            + spacing.gap;
    }
    Point::new(whole, y - spacing.gap)
}

/// Gives each panel the width of the widest in its column.
fn share_column_widths(widths: &mut [f64], columns: usize) {
    for index in columns..widths.len() {
        widths[index % columns] = widths[index % columns].max(widths[index]);
    }
    for index in columns..widths.len() {
        widths[index] = widths[index % columns];
    }
}

/// How many boxes go in each row, at the width that wastes least and is somewhat wider than tall.
fn packed_rows(boxes: &[Point], views: usize) -> Vec<usize> {
    let joined = |views: &[Point]| {
        views.iter().fold(Point::ORIGIN, |all, one| Point::new(all.x + one.x, all.y.max(one.y)))
    };
    let cases = Vec::from_iter(boxes.chunks(views).map(joined));
    let side = cases.iter().map(|case| case.x * case.y).sum::<f64>().sqrt();
    let widest = cases.iter().map(|case| case.x).fold(0.0, f64::max);
    let (mut best, mut least_cost) = (Vec::new(), f64::INFINITY);
    for tenths in 8..=28 {
        let (counts, size) = fill_rows(&cases, widest.max(side * f64::from(tenths) / 10.0));
        let shape = size.x / size.y / 1.5;
        let cost = size.x * size.y * (shape + 1.0 / shape).sqrt();
        if cost < least_cost {
            (best, least_cost) = (counts, cost);
        }
    }
    best.into_iter().map(|count| count * views).collect()
}

/// How many boxes go in each row of some width, and the size of all the rows.
fn fill_rows(boxes: &[Point], width: f64) -> (Vec<usize>, Point) {
    let (mut counts, mut size, mut row) = (vec![0], Point::ORIGIN, Point::ORIGIN);
    for one in boxes {
        if row.x + one.x > width {
            counts.push(0);
            (size.y, row) = (size.y + row.y, Point::ORIGIN);
        }
        *counts.last_mut().expect("there is always a row") += 1;
        row = Point::new(row.x + one.x, row.y.max(one.y));
        size.x = size.x.max(row.x);
    }
    (counts, size + Point::new(0.0, row.y))
}

/// Sets one row from its top left corner, and returns its bottom.
fn set_row(
    row: &mut [Slot],
    widths: &[f64],
    plots: &[Plot],
    corner: Point,
    spacing: Spacing,
) -> f64 {
    let tallest = |height: &dyn Fn(&Slot) -> f64| row.iter().map(height).fold(0.0, f64::max);
    let caption = tallest(&|slot| slot.caption.item.height());
    let height = tallest(&|slot| plots[slot.plot].bounds.height());
    let subcaption = tallest(&|slot| slot.subcaption.item.y);
    let top = corner.y + if caption > 0.0 { caption + spacing.under_caption } else { 0.0 };
    let bottom =
        top + height + if subcaption > 0.0 { (1.5 * spacing.under_caption).round() } else { 0.0 };
    let mut x = corner.x;
    for (slot, width) in row.iter_mut().zip(widths) {
        let Plot { bounds, lattice, .. } = &plots[slot.plot];
        slot.offset = Point::new(x + ((width - bounds.width()) / 2.0).floor(), top) - bounds.min;
        // A caption follows the nearest row, which on a slanted grid is not the box's middle.
        let middle = |row: i32, text_width: f64| {
            let (first, last) = (lattice.window.first.column, lattice.window.last().column);
            let last = last.min(lattice.grid.row_length(row) - 1).max(first);
            let [left, right] =
                [first, last].map(|column| lattice.centre(Cell::new(row, column)).x);
            let half = text_width / 2.0;
            ((left + right) / 2.0 + slot.offset.x).min(x + width - half).max(x + half)
        };
        let over = middle(lattice.window.first.row, slot.caption.item.width());
        let under = middle(lattice.window.last().row, slot.subcaption.item.x);
        slot.caption.top = Point::new(over, corner.y + caption - slot.caption.item.height());
        slot.subcaption.top = Point::new(under, bottom);
        x += width + spacing.gap;
    }
    bottom + subcaption
}
