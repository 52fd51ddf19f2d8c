//! Row and column numbers along the left and the top or bottom of a lattice.

use crate::model::geometry::{Bounds, Point};
use crate::model::{Cell, Coordinates, RowShift};
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;
use crate::text::Text;
use crate::theme::colour;

#[derive(Clone, Default)]
pub(crate) struct Rulers {
    labels: Vec<(Text, Point)>,
    ticks: Vec<Tick>,
    tick_width: f64,
}

#[derive(Clone, Copy)]
struct Tick {
    foot: Point,
    run: Point,
}

impl Rulers {
    /// `clear` says how far past each side of the grid something else is drawn.
    pub fn new(lattice: &Lattice, size: f64, coordinates: Coordinates, clear: Bounds) -> Self {
        let window = lattice.window;
        let column_label = |column: i32| Text::plain(&coordinates.column_name(column), size);
        let (tick, gap) = ((size * 0.45).round(), (size * 0.35).round());
        let mut rulers = Self { tick_width: (size / 12.0).max(1.0), ..Self::default() };

        let mut widest = column_label(window.last().column).width;
        if coordinates.axes.has_letters() {
            let letters = coordinates.column_name(window.last().column).len();
            widest = Text::plain(&"w".repeat(letters), size).width;
        }
        let column_spacing = (widest + size * 0.6) / lattice.cell;
        let columns = thinned(window.column_range(), |it| it + coordinates.base, column_spacing);
        let row_spacing = size * 1.2 / lattice.rise;
        let rows = match coordinates.axes.counts_upwards() {
            true => thinned(window.row_range().rev(), |it| coordinates.row_number(it), row_spacing),
            false => thinned(window.row_range(), |it| coordinates.row_number(it), row_spacing),
        };
        // A number beside every cell is clear without a tick, unless a plate lies between them.
        let has_ticks =
            lattice.grid.has_plate || columns.len() < window.columns || rows.len() < window.rows;
        let tick = if has_ticks { tick } else { gap / 2.0 };

        let (edge_row, outward, beyond) = match coordinates.axes.counts_upwards() {
            true => (window.last().row, 1.0, clear.max.y),
            false => (window.first.row, -1.0, -clear.min.y),
        };
        for column in columns {
            let cell = Cell::new(edge_row, column);
            if !lattice.grid.contains(cell) {
                continue;
            }
            let (text, centre) = (column_label(column), lattice.centre(cell));
            let along = |y: f64| {
                let slant = lattice.drift(y - (centre.y - lattice.origin.y));
                Point::new(centre.x + if lattice.grid.has_plate { slant } else { 0.0 }, y)
            };
            let edge = centre.y + outward * (lattice.rim() + beyond);
            let (foot, tip) = (along(edge), along(edge + outward * tick));
            let middle = tip.y + outward * gap + outward * text.cap_height() / 2.0;
            if has_ticks {
                rulers.ticks.push(Tick { foot, run: tip - foot });
            }
            rulers.labels.push((text, along(middle)));
        }
        let left = lattice.bounds().min.x;
        for row in rows {
            let text = Text::plain(&coordinates.row_number(row).to_string(), size);
            let start = lattice.centre(Cell::new(row, window.first.column));
            let edge = match lattice.grid.tiling.row_shift() {
                _ if lattice.grid.has_plate => lattice.plate(0.0).left + lattice.drift(start.y),
                RowShift::Alternating { .. } => left,
                RowShift::Steady(_) | RowShift::Centred => start.x - lattice.cell / 2.0,
            };
            let foot = Point::new(edge + clear.min.x, start.y);
            let centre = foot - Point::new(tick + gap + text.width / 2.0, 0.0);
            if has_ticks {
                rulers.ticks.push(Tick { foot, run: Point::new(-tick, 0.0) });
            }
            rulers.labels.push((text, centre));
        }
        rulers
    }

    /// The box of each number and each tick.
    pub fn boxes(&self) -> impl Iterator<Item = Bounds> + '_ {
        let numbers = self
            .labels
            .iter()
            .map(|(text, at)| Bounds::around(*at, text.width, text.cap_height() + 2.0));
        numbers.chain(
            self.ticks.iter().map(|&Tick { foot, run }| Bounds::of([foot, foot + run]).grown(0.5)),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, offset: Point) {
        let colour = canvas.theme[colour::CAPTION];
        for &Tick { foot, run } in &self.ticks {
            let run = run.snapped(64.0);
            let tick =
                Pen::new(1.0).line(&[(0.0, 0.0), (run.x, run.y)], self.tick_width, colour).finish();
            canvas.stamp(tick, foot + offset);
        }
        for (text, centre) in &self.labels {
            canvas.text(text, *centre + offset, colour);
        }
    }
}

/// The indices to number when labels need `spacing` cells: round numbers, and the first if it fits.
fn thinned(
    indices: impl Iterator<Item = i32> + Clone,
    number: impl Fn(i32) -> i32,
    spacing: f64,
) -> Vec<i32> {
    let mut round = [1, 10, 100, 1000].into_iter().flat_map(|ten| [ten, 2 * ten, 5 * ten]);
    let step = round.find(|&step| f64::from(step) >= spacing).unwrap_or(10_000);
    let mut kept: Vec<i32> = indices.clone().filter(|&index| number(index) % step == 0).collect();
    let Some(first) = indices.clone().next() else { return kept };
    if kept.first().is_none_or(|&next| f64::from(next.abs_diff(first)) >= spacing.max(1.0)) {
        kept.insert(0, first);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Axes, Tiling, Window};
    use crate::surface::GridShape;

    #[test]
    fn numbers_never_touch_each_other() {
        for tiling in [Tiling::Square, Tiling::Hex] {
            for cell in [4, 6, 9, 16, 24, 33, 64] {
                for (first, count, base) in [(0, 1, 1), (0, 120, 0), (0, 120, 1), (997, 30, 1)] {
                    let window =
                        Window { first: Cell::new(first, first), rows: count, columns: count };
                    let rulers = Rulers::new(
                        &Lattice::new(&GridShape::new(tiling, 2000, 2000), window, cell),
                        14.0,
                        Coordinates { axes: Axes::Rc, base, rows: 2000 },
                        Bounds::default(),
                    );
                    let boxes: Vec<_> = rulers.boxes().collect();
                    assert!(boxes.len() >= 2);
                    for (index, a) in boxes.iter().enumerate() {
                        assert!(
                            boxes[..index].iter().all(|b| a.overlap(*b) == 0.0),
                            "{tiling:?} {cell}"
                        );
                    }
                }
            }
        }
    }
}
