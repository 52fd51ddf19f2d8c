//! Row and column numbers along the left and the top or bottom of a lattice.

use crate::model::geometry::{Bounds, Point};
use crate::model::{Cell, Coordinates, RowShift};
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;
use crate::text::{Fonts, Text};
use crate::theme::colour;

/// The numbers that are labelled when not all can be.
const ROUND_STEPS: [i32; 12] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

#[derive(Clone, Default)]
pub(super) struct Rulers {
    marks: Vec<RulerMark>,
    /// `None` where the numbers need no ticks.
    tick_width: Option<f64>,
}

/// One number, and the tick that leads to it from the grid.
#[derive(Clone)]
struct RulerMark {
    text: Text,
    centre: Point,
    foot: Point,
    run: Point,
}

/// What all the marks of one grid share. Lengths are pixels.
struct Ruling<'a> {
    lattice: &'a Lattice,
    fonts: &'a Fonts,
    coordinates: Coordinates,
    overhang: Bounds,
    grid_left: f64,
    size: f64,
    tick: f64,
    gap: f64,
}

impl Rulers {
    /// `overhang` says how far past each side of the grid something else is drawn.
    pub fn new(
        lattice: &Lattice,
        fonts: &Fonts,
        size: f64,
        coordinates: Coordinates,
        overhang: Bounds,
    ) -> Self {
        let window = lattice.window;
        let columns = labelled_columns(lattice, fonts, size, coordinates);
        let rows = labelled_rows(lattice, size, coordinates);
        // A number beside every cell is clear without a tick, unless a plate lies between them.
        let has_ticks =
            lattice.grid.has_plate || columns.len() < window.columns || rows.len() < window.rows;
        let gap = (size * 0.35).round();
        let tick = if has_ticks { (size * 0.45).round() } else { gap / 2.0 };
        let grid_left = lattice.bounds().min.x;
        let ruling = Ruling { lattice, fonts, coordinates, overhang, grid_left, size, tick, gap };
        let mut marks: Vec<RulerMark> =
            columns.into_iter().filter_map(|column| ruling.column_mark(column)).collect();
        marks.extend(rows.into_iter().map(|row| ruling.row_mark(row)));
        Self { marks, tick_width: has_ticks.then(|| (size / 12.0).max(1.0)) }
    }

    /// The box of each number and each tick.
    pub fn boxes(&self) -> Vec<Bounds> {
        let mut boxes = Vec::new();
        for RulerMark { text, centre, foot, run } in &self.marks {
            boxes.push(Bounds::around(*centre, text.width, text.cap_height() + 2.0));
            if self.tick_width.is_some() {
                boxes.push(Bounds::of([*foot, *foot + *run]).grown(0.5));
            }
        }
        boxes
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, offset: Point) {
        let colour = canvas.theme[colour::CAPTION];
        if let Some(width) = self.tick_width {
            for mark in &self.marks {
                let run = mark.run.snapped(64.0);
                let tick =
                    Pen::new(1.0).line(&[(0.0, 0.0), (run.x, run.y)], width, colour).finish();
                canvas.stamp(tick, mark.foot + offset);
            }
        }
        for mark in &self.marks {
            canvas.text(&mark.text, mark.centre + offset, colour);
        }
    }
}

impl Ruling<'_> {
    /// `None` where the row beside the ruler is too short to have the column.
    fn column_mark(&self, column: i32) -> Option<RulerMark> {
        let lattice = self.lattice;
        let is_below = self.coordinates.axes.counts_upwards();
        let row = if is_below { lattice.window.last().row } else { lattice.window.first.row };
        let outward = if is_below { 1.0 } else { -1.0 };
        let overhang = if is_below { self.overhang.max.y } else { -self.overhang.min.y };
        let cell = Cell::new(row, column);
        if !lattice.grid.contains(cell) {
            return None;
        }
        let cell_centre = lattice.centre(cell);
        // Beside a plate, the mark follows its column's slant.
        let along = |y: f64| {
            let slant = lattice.drift(y - (cell_centre.y - lattice.origin.y));
            Point::new(cell_centre.x + if lattice.grid.has_plate { slant } else { 0.0 }, y)
        };
        let text = self.fonts.line(&self.coordinates.column_name(column), self.size);
        let foot = along(cell_centre.y + outward * (lattice.rim() + overhang));
        let tip = along(foot.y + outward * self.tick);
        let centre = along(tip.y + outward * self.gap + outward * text.cap_height() / 2.0);
        Some(RulerMark { text, centre, foot, run: tip - foot })
    }

    fn row_mark(&self, row: i32) -> RulerMark {
        let text = self.fonts.line(&self.coordinates.row_number(row).to_string(), self.size);
        let start = self.lattice.centre(Cell::new(row, self.lattice.window.first.column));
        let foot = Point::new(self.left_edge(start) + self.overhang.min.x, start.y);
        let centre = foot - Point::new(self.tick + self.gap + text.width / 2.0, 0.0);
        RulerMark { text, centre, foot, run: Point::new(-self.tick, 0.0) }
    }

    /// Where the grid ends, left of the row whose first centre is `start`.
    fn left_edge(&self, start: Point) -> f64 {
        let lattice = self.lattice;
        if lattice.grid.has_plate {
            return lattice.plate(0.0).left + lattice.drift(start.y);
        }
        match lattice.grid.tiling.row_shift() {
            // Numbers that followed these rows would zigzag.
            RowShift::Alternating { .. } => self.grid_left,
            RowShift::Steady(_) | RowShift::Centred => start.x - lattice.cell / 2.0,
        }
    }
}

fn labelled_columns(
    lattice: &Lattice,
    fonts: &Fonts,
    size: f64,
    coordinates: Coordinates,
) -> Vec<i32> {
    let ends = [lattice.window.first, lattice.window.last()];
    let [left, right] = ends.map(|end| coordinates.column_name(end.column));
    // A negative number may be the longest.
    let mut longest = if left.len() > right.len() { left } else { right };
    if coordinates.axes.has_letters() {
        longest = "w".repeat(longest.len());
    }
    let spacing = (fonts.line(&longest, size).width + size * 0.6) / lattice.cell;
    thinned(
        lattice.window.column_range().collect(),
        |column| column + coordinates.least.column,
        spacing,
    )
}

fn labelled_rows(lattice: &Lattice, size: f64, coordinates: Coordinates) -> Vec<i32> {
    let mut rows: Vec<i32> = lattice.window.row_range().collect();
    if coordinates.axes.counts_upwards() {
        rows.reverse();
    }
    thinned(rows, |row| coordinates.row_number(row), size * 1.2 / lattice.rise)
}

/// The indices to number when labels need `spacing` cells: round numbers, and the first if it fits.
fn thinned(mut indices: Vec<i32>, number: impl Fn(i32) -> i32, spacing: f64) -> Vec<i32> {
    let first = indices[0];
    let step = ROUND_STEPS.into_iter().find(|&step| f64::from(step) >= spacing).unwrap_or(10_000);
    indices.retain(|&index| number(index) % step == 0);
    if indices.first().is_none_or(|&next| f64::from(next.abs_diff(first)) >= spacing.max(1.0)) {
        indices.insert(0, first);
    }
    indices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Axes, Counting, Tiling, Window};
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
                        &Fonts::default(),
                        14.0,
                        Counting { axes: Axes::Rc, base }.on_grid(2000, None),
                        Bounds::default(),
                    );
                    let boxes = rulers.boxes();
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
