//! Sets a graph's components side by side, in several rows if they are many.

use crate::model::geometry::{Bounds, Point};

const GAP: f64 = 0.7;
/// A row may always be this wide.
const LEAST_ROW_WIDTH: f64 = 20.0;
/// More components make a block that is about this many times as wide as tall.
const SHAPE: f64 = 2.0;

/// How far to move each box. Those of a row share their tops or else their middles.
pub(super) fn offsets(boxes: &[Bounds], shares_tops: bool) -> Vec<Point> {
    let area: f64 = boxes.iter().map(|part| (part.width() + GAP) * (part.height() + GAP)).sum();
    let widest = boxes.iter().map(|part| part.width()).fold(0.0, f64::max);
    // Two large components still stand side by side.
    let first_two: f64 = boxes.iter().take(2).map(|part| part.width() + GAP).sum();
    let row_width = (area * SHAPE).sqrt().max(widest).max(first_two).max(LEAST_ROW_WIDTH);

    let mut offsets = Vec::with_capacity(boxes.len());
    let mut top = 0.0;
    while offsets.len() < boxes.len() {
        let row = first_row(&boxes[offsets.len()..], row_width);
        let height = row.iter().map(|part| part.height()).fold(0.0, f64::max);
        let mut left = 0.0;
        for part in row {
            let drop = if shares_tops { 0.0 } else { (height - part.height()) / 2.0 };
            offsets.push(Point::new(left, top + drop) - part.min);
            left += part.width() + GAP;
        }
        top += height + GAP;
    }
    offsets
}

/// As many boxes as fit, and at least one.
fn first_row(boxes: &[Bounds], row_width: f64) -> &[Bounds] {
    let mut width = boxes[0].width();
    for (index, part) in boxes.iter().enumerate().skip(1) {
        width += GAP + part.width();
        if width > row_width {
            return &boxes[..index];
        }
    }
    boxes
}
