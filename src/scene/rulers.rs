//! Row and column numbers along the left and the top of a lattice.

use std::ops::Range;

use super::{Canvas, Lattice};
use crate::diagram::Pen;
use crate::geometry::{Bounds, Point};
use crate::grid::Cell;
use crate::text::Text;
use crate::theme::{Colour, colour};

#[derive(Clone, Default)]
pub(crate) struct Rulers {
    labels: Vec<(Text, Point)>,
    /// Where each tick starts, and how it runs.
    ticks: Vec<(Point, Point)>,
    tick_width: f64,
}

impl Rulers {
    /// `base` is the number of the grid's first row and column.
    pub fn new(lattice: &Lattice, size: f64, base: i32) -> Self {
        let window = lattice.window;
        let ground = lattice.ground(0.0, Colour::default());
        let label = |index: i32| Text::plain(&(index + base).to_string(), size);
        let (tick, gap) = ((size * 0.45).round(), (size * 0.35).round());
        let mut rulers = Self { tick_width: (size / 12.0).max(1.0), ..Self::default() };

        let widest = label(window.column_range().end - 1).width;
        let columns = thinned(window.column_range(), base, (widest + size * 0.6) / lattice.cell);
        let rows = thinned(window.row_range(), base, size * 1.2 / lattice.rise);
        // A number beside every cell of a square grid is clear without a tick.
        let ticked =
            lattice.is_hexagonal() || columns.len() < window.columns || rows.len() < window.rows;
        let tick = if ticked { tick } else { gap / 2.0 };

        for column in columns {
            let text = label(column);
            let x = lattice.centre(Cell::new(window.first.row, column)).x;
            let along = |y: f64| Point::new(x + lattice.drift(y), y);
            let (foot, tip) = (along(ground.top), along(ground.top - tick));
            let middle = tip.y - gap - text.cap_height() / 2.0;
            rulers.ticks.extend(ticked.then_some((foot, tip - foot)));
            rulers.labels.push((text, along(middle)));
        }
        for row in rows {
            let text = label(row);
            let y = lattice.centre(Cell::new(row, window.first.column)).y;
            let foot = Point::new(ground.left + lattice.drift(y), y);
            let centre = foot - Point::new(tick + gap + text.width / 2.0, 0.0);
            rulers.ticks.extend(ticked.then_some((foot, Point::new(-tick, 0.0))));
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
        numbers
            .chain(self.ticks.iter().map(|&(foot, run)| Bounds::of([foot, foot + run]).grown(0.5)))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, offset: Point) {
        let colour = canvas.theme[colour::CAPTION];
        for &(foot, run) in &self.ticks {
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
fn thinned(indices: Range<i32>, base: i32, spacing: f64) -> Vec<i32> {
    let mut round = [1, 10, 100, 1000].into_iter().flat_map(|ten| [ten, 2 * ten, 5 * ten]);
    let step = round.find(|&step| f64::from(step) >= spacing).unwrap_or(10_000);
    let mut kept: Vec<i32> = indices.clone().filter(|i| (i + base) % step == 0).collect();
    if kept.first().is_none_or(|&next| f64::from(next - indices.start) >= spacing.max(1.0)) {
        kept.insert(0, indices.start);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagram::{Field, Tiling};
    use crate::grid::Window;

    #[test]
    fn numbers_never_touch_each_other() {
        for tiling in [Tiling::Square, Tiling::Hex] {
            for cell in [4, 6, 9, 16, 24, 33, 64] {
                for (first, count, base) in [(0, 1, 1), (0, 120, 0), (0, 120, 1), (997, 30, 1)] {
                    let window =
                        Window { first: Cell::new(first, first), rows: count, columns: count };
                    let rulers = Rulers::new(
                        &Lattice::new(&Field::new(tiling, 2000, 2000), window, cell),
                        14.0,
                        base,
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
