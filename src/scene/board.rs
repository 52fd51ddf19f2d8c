//! Flat square cells with grid lines between them.

use super::Lattice;
use crate::diagram::{Pen, Shape, Symbol};
use crate::geometry::{Bounds, Path, Point};
use crate::grid::{Cell, Heading};
use crate::theme::Colour;

/// Pixels take it as one symbol for each cell. Vectors take it as one outline for each style,
/// because shapes that only abut show seams.
pub(crate) struct Board {
    pub lattice: Lattice,
    /// For each cell in reading order, its style counting from 1.
    pub keys: Vec<u8>,
    /// The colours of a cell and of its share of the grid lines.
    pub styles: Vec<(Colour, Colour)>,
}

impl Board {
    /// The widths in pixels of a cell's lines: at its top and left, and at its bottom and right.
    fn line_widths(&self) -> (f64, f64) {
        let width =
            if self.lattice.cell < 6.0 { 0.0 } else { (self.lattice.cell / 36.0).round().max(1.0) };
        ((width / 2.0).ceil(), (width / 2.0).floor())
    }

    pub fn symbol(&self, key: u8) -> Symbol {
        let (fill, line) = self.styles[usize::from(key) - 1];
        let (half, (before, after)) = (self.lattice.cell / 2.0, self.line_widths());
        let inside = Bounds::new(before - half, before - half, half - after, half - after);
        Pen::new(1.0).square(half, line).fill(Path::polygon(inside.corners()), fill).finish()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let base = Path::polygon(self.lattice.bounds().corners());
        let mut shapes = vec![Shape { path: base, colour: self.styles[0].0 }];
        let keyed = || (1u8..).zip(&self.styles);
        let fills = keyed().skip(1).map(|(key, style)| (self.outline(key), style.0));
        let lines = keyed().map(|(key, style)| (self.lines(key), style.1));
        let drawn = fills.chain(lines).filter(|(path, _)| !path.0.is_empty());
        shapes.extend(drawn.map(|(path, colour)| Shape { path, colour }));
        shapes
    }

    /// `cell` counts from the window's corner, and may lie outside it.
    fn has(&self, cell: Cell, key: u8) -> bool {
        let window = self.lattice.window;
        cell.row < window.rows
            && cell.column < window.columns
            && self.keys[cell.row * window.columns + cell.column] == key
    }

    fn cell_box(&self, cell: Cell) -> Bounds {
        let size = self.lattice.cell;
        let offset = Point::new(cell.column as f64, cell.row as f64) * size;
        Bounds::around(self.lattice.origin + offset, size, size)
    }

    /// Walks round each region with the cells on the right hand, so holes run the other way.
    fn outline(&self, key: u8) -> Path {
        let columns = self.lattice.window.columns;
        let mut path = Path::default();
        let mut top_done = vec![false; self.keys.len()];
        for index in 0..self.keys.len() {
            let start = Cell::new(index / columns, index % columns);
            if top_done[index] || !self.has(start, key) || self.has(start.moved((-1, 0)), key) {
                continue;
            }
            let (mut cell, mut heading) = (start, Heading::East);
            let mut corners = Vec::new();
            while corners.is_empty() || (cell, heading) != (start, Heading::East) {
                top_done[cell.row * columns + cell.column] |= heading == Heading::East;
                let corner = self.cell_box(cell).corners()[(heading as usize + 1) % 4];
                let ahead = cell.moved(heading.step());
                let ahead_left = ahead.moved(heading.turned(3).step());
                let before = heading;
                (cell, heading) = match (self.has(ahead, key), self.has(ahead_left, key)) {
                    (false, _) => (cell, heading.turned(1)),
                    (true, false) => (ahead, heading),
                    (true, true) => (ahead_left, heading.turned(3)),
                };
                corners.extend((heading != before).then_some(corner));
            }
            path.add_polygon(corners);
        }
        path
    }

    /// Two strips for each unbroken run of a style's cells, along rows and along columns.
    fn lines(&self, key: u8) -> Path {
        let (before, after) = self.line_widths();
        let columns = self.lattice.window.columns;
        let mut path = Path::default();
        for index in (0..self.keys.len()).filter(|&index| self.keys[index] == key) {
            let first = Cell::new(index / columns, index % columns);
            for heading in [Heading::East, Heading::South] {
                if self.has(first.moved(heading.turned(2).step()), key) {
                    continue;
                }
                let onward =
                    std::iter::successors(Some(first), |cell| Some(cell.moved(heading.step())));
                let last = onward.take_while(|&cell| self.has(cell, key)).last().unwrap_or(first);
                let Bounds { min, max } = self.cell_box(first).union(self.cell_box(last));
                let strips = match heading {
                    Heading::East => [
                        Bounds::new(min.x, min.y, max.x, min.y + before),
                        Bounds::new(min.x, max.y - after, max.x, max.y),
                    ],
                    _ => [
                        Bounds::new(min.x, min.y, min.x + before, max.y),
                        Bounds::new(max.x - after, min.y, max.x, max.y),
                    ],
                };
                for strip in strips.into_iter().filter(|strip| strip.width() * strip.height() > 0.0)
                {
                    path.add_polygon(strip.corners());
                }
            }
        }
        path
    }
}
