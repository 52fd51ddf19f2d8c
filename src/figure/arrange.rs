//! Sets panels side by side and row under row.

use std::ops::Range;

use super::content::{Content, FigureKind};
use super::plot::Plot;
use super::slot::Slot;
use crate::model::geometry::Point;

/// A sheet should be about this many times as wide as tall.
const SHEET_SHAPE: f64 = 1.5;
/// A filmstrip stays in one row while that is at most this many cells wide.
const MAX_STRIP_CELLS: f64 = 64.0;
/// Steps that were picked are meant to be read side by side, up to this many.
const MAX_PICKED_STRIP: usize = 12;
/// So are panels that were given one by one.
const MAX_COMPOSED_ROW: usize = 4;

/// The mean width and height of the panels' surfaces, in cells of some size.
pub(super) fn mean_panel_size(content: &Content, cell: u32) -> Point {
    const CELL: u32 = 100;
    let mut total = Point::ORIGIN;
    for panel in &content.panels {
        let size_at = |cell: u32| panel.chart(cell, content.spec.size).bounds().size();
        // Only a grid always grows with its cell.
        let is_grid = panel.grid().is_some();
        total = total
            + if is_grid {
                size_at(CELL)
            } else {
                size_at(cell) * (f64::from(CELL) / f64::from(cell))
            };
    }
    total * (1.0 / f64::from(CELL) / content.panels.len() as f64)
}

/// How many panels stand side by side.
pub(super) fn column_count(content: &Content, mean_size: Point) -> usize {
    let count = content.panels.len();
    if let Some(columns) = content.spec.columns {
        return columns.min(count);
    }
    // Gaps and captions add about this many cells to a panel.
    let padded = mean_size + Point::new(1.0, 1.5);
    let is_one_row = match content.kind {
        FigureKind::Single => true,
        FigureKind::Filmstrip => {
            let are_few_picked = content.spec.steps.picked().is_some() && count <= MAX_PICKED_STRIP;
            are_few_picked || padded.x * count as f64 <= MAX_STRIP_CELLS
        }
        FigureKind::Composed => count <= MAX_COMPOSED_ROW,
        FigureKind::Sheet => false,
    };
    if is_one_row {
        return count;
    }
    let wanted = (count as f64 * SHEET_SHAPE * padded.y / padded.x).sqrt().round() as usize;
    // It takes no more columns than its rows need.
    let rows = count.div_ceil(wanted.clamp(1, count));
    count.div_ceil(rows).next_multiple_of(panels_per_case(content)).min(count)
}

/// How many panels in a row show one case, and so stay together.
fn panels_per_case(content: &Content) -> usize {
    if content.kind == FigureKind::Composed { 1 } else { content.spec.views.len() }
}

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub gap: f64,
    pub under_caption: f64,
    /// Whether the grids of a row start at one height, whatever stands over them.
    pub levels_grids: bool,
}

/// Sets the slots from (0, 0), and returns the size of the whole. Panels of one size make a table,
/// as they do where the spec gives the columns. Others are packed row by row.
pub(super) fn arrange(
    content: &Content,
    slots: &mut [Slot],
    plots: &[Plot],
    columns: usize,
    spacing: Spacing,
) -> Point {
    let plot_size = |slot: &Slot| plots[slot.plot].bounds.size();
    let caption_width = |slot: &Slot| slot.caption.item.width().max(slot.subcaption.item.x).ceil();
    let mut widths: Vec<f64> =
        slots.iter().map(|slot| plot_size(slot).x.max(caption_width(slot))).collect();

    let of_next_case = slots.iter().skip(panels_per_case(content));
    let are_alike = slots.iter().zip(of_next_case).all(|(a, b)| plot_size(a) == plot_size(b));
    let is_table = are_alike
        || content.kind.has_one_case()
        || (content.kind == FigureKind::Composed && columns == slots.len())
        || content.spec.columns.is_some();
    let counts = if is_table {
        share_column_widths(&mut widths, columns);
        slots.chunks(columns).map(<[Slot]>::len).collect()
    } else {
        let mut boxes = Vec::new();
        for (slot, width) in slots.iter().zip(&widths) {
            let height = plot_size(slot).y + slot.caption.item.height() + slot.subcaption.item.y;
            boxes.push(Point::new(width + spacing.gap, height + spacing.gap));
        }
        packed_rows(&boxes, panels_per_case(content))
    };

    let rows = ranges_of_lengths(&counts);
    let row_width = |row: &Range<usize>| {
        widths[row.clone()].iter().sum::<f64>() + spacing.gap * (row.len() - 1) as f64
    };
    let whole_width = rows.iter().map(row_width).fold(0.0, f64::max);
    let mut y = 0.0;
    for row in rows {
        let x = if is_table { 0.0 } else { ((whole_width - row_width(&row)) / 2.0).floor() };
        let bottom =
            set_row(&mut slots[row.clone()], &widths[row], plots, Point::new(x, y), spacing);
        y = bottom + spacing.gap;
    }
    Point::new(whole_width, y - spacing.gap)
}

fn ranges_of_lengths(lengths: &[usize]) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    for length in lengths {
        ranges.push(start..start + length);
        start += length;
    }
    ranges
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

/// The size of two boxes side by side.
fn beside(left: Point, right: Point) -> Point {
    Point::new(left.x + right.x, left.y.max(right.y))
}

/// How many boxes go in each row, at the width that wastes least and is nearest a sheet's shape.
fn packed_rows(boxes: &[Point], per_case: usize) -> Vec<usize> {
    let joined = |views: &[Point]| views.iter().copied().fold(Point::ORIGIN, beside);
    let cases: Vec<Point> = boxes.chunks(per_case).map(joined).collect();
    let square_side = cases.iter().map(|case| case.x * case.y).sum::<f64>().sqrt();
    let widest = cases.iter().map(|case| case.x).fold(0.0, f64::max);
    let mut best = Vec::new();
    let mut least_cost = f64::INFINITY;
    for tenths in 8..=28 {
        let (counts, size) = fill_rows(&cases, widest.max(square_side * f64::from(tenths) / 10.0));
        let misshape = size.x / size.y / SHEET_SHAPE;
        let cost = size.x * size.y * (misshape + 1.0 / misshape).sqrt();
        if cost < least_cost {
            best = counts;
            least_cost = cost;
        }
    }
    best.into_iter().map(|count| count * per_case).collect()
}

/// How many boxes go in each row of some width, and the size of all the rows.
fn fill_rows(boxes: &[Point], width: f64) -> (Vec<usize>, Point) {
    let mut counts = Vec::new();
    let mut size = Point::ORIGIN;
    let mut row_count = 0;
    let mut row_size = Point::ORIGIN;
    for &next in boxes {
        if row_size.x + next.x > width {
            counts.push(row_count);
            size.y += row_size.y;
            row_count = 0;
            row_size = Point::ORIGIN;
        }
        row_count += 1;
        row_size = beside(row_size, next);
        size.x = size.x.max(row_size.x);
    }
    counts.push(row_count);
    size.y += row_size.y;
    (counts, size)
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
    let headroom =
        |slot: &Slot| if spacing.levels_grids { plots[slot.plot].headroom() } else { 0.0 };
    let most_headroom = tallest(&headroom);
    let drop = |slot: &Slot| most_headroom - headroom(slot);
    let height = tallest(&|slot| drop(slot) + plots[slot.plot].bounds.height());
    let subcaption = tallest(&|slot| slot.subcaption.item.y);
    let top = corner.y + if caption > 0.0 { caption + spacing.under_caption } else { 0.0 };
    let over_subcaption =
        if subcaption > 0.0 { (1.5 * spacing.under_caption).round() } else { 0.0 };
    let bottom = top + height + over_subcaption;
    let mut x = corner.x;
    for (slot, width) in row.iter_mut().zip(widths) {
        let Plot { bounds, chart, .. } = &plots[slot.plot];
        slot.offset =
            Point::new(x + ((width - bounds.width()) / 2.0).floor(), top + drop(slot)) - bounds.min;
        // A caption follows the nearest row, which on a slanted grid is not the box's middle.
        let middle = |middle: f64, text_width: f64| {
            let half = text_width / 2.0;
            (middle + slot.offset.x).min(x + width - half).max(x + half)
        };
        let [top_middle, bottom_middle] = chart.middles();
        let over = middle(top_middle, slot.caption.item.width());
        let under = middle(bottom_middle, slot.subcaption.item.x);
        slot.caption.top = Point::new(over, corner.y + caption - slot.caption.item.height());
        slot.subcaption.top = Point::new(under, bottom);
        x += width + spacing.gap;
    }
    bottom + subcaption
}
