//! Flat square cells with grid lines between them.

use super::pen::Pen;
use super::symbol::{Shape, Symbol};
use crate::model::geometry::{Bounds, Path};
use crate::model::{ByCell, Cell, Colour, Heading};
use crate::surface::Lattice;

/// The colours of a cell and of its share of the grid lines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tint {
    pub fill: Colour,
    pub line: Colour,
}

/// Pixels take it as one symbol for each cell. Vectors take it as one outline for each style,
/// because shapes that only abut show seams.
pub(crate) struct Board {
    pub lattice: Lattice,
    /// Every cell has one.
    pub tints: ByCell<Tint>,
    /// The widths of a cell's lines: at its top and left, and at its bottom and right.
    pub line_widths: [f64; 2],
}

impl Board {
    pub fn line_widths(cell: f64) -> [f64; 2] {
        let width = if cell < 6.0 { 0.0 } else { (cell / 36.0).round().max(1.0) };
        [(width / 2.0).ceil(), (width / 2.0).floor()]
    }

    pub fn symbol(&self, Tint { fill, line }: Tint) -> Symbol {
        let (half, [before, after]) = (self.lattice.cell / 2.0, self.line_widths);
        let inside = Bounds::new(before - half, before - half, half - after, half - after);
        Pen::new(1.0).square(half, line).fill(Path::polygon(inside.corners()), fill).finish()
    }

    /// The first tint under everything, then the other tints' regions, then the lines.
    pub fn shapes(&self) -> Vec<Shape> {
        let (mut outlines, lines) = (self.outlines(), self.lines());
        let tints = &self.tints.values;
        if let Some(first) = tints.iter().position(Option::is_some) {
            outlines[first] = Path::polygon(self.lattice.bounds().corners());
        }
        let mut shapes = Vec::new();
        for (path, tint) in outlines.into_iter().zip(tints) {
            shapes.extend(tint.map(|tint| Shape { path, colour: tint.fill }));
        }
        for (path, tint) in lines.into_iter().zip(tints) {
            shapes.extend(tint.map(|tint| Shape { path, colour: tint.line }));
        }
        shapes.retain(|shape| !shape.path.0.is_empty());
        shapes
    }

    fn has(&self, cell: Cell, key: u32) -> bool {
        let window = self.tints.window;
        window.contains(cell) && self.tints.keys[window.index(cell)] == key
    }

    fn cell_box(&self, cell: Cell) -> Bounds {
        Bounds::around(self.lattice.centre(cell), self.lattice.cell, self.lattice.cell)
    }

    /// For each key, a walk round each region with the cells on the right hand, so that holes run
    /// the other way.
    fn outlines(&self) -> Vec<Path> {
        let window = self.tints.window;
        let mut paths = vec![Path::default(); self.tints.values.len()];
        let mut is_top_done = vec![false; window.cell_count()];
        for (start, &key) in window.cells().zip(&self.tints.keys) {
            if is_top_done[window.index(start)] || self.has(start.moved((-1, 0)), key) {
                continue;
            }
            let (mut cell, mut heading) = (start, Heading::East);
            let mut corners = Vec::new();
            while corners.is_empty() || (cell, heading) != (start, Heading::East) {
                is_top_done[window.index(cell)] |= heading == Heading::East;
                let corner = self.cell_box(cell).corners()[(heading as usize + 1) % 4];
                let ahead = cell.moved(heading.step());
                let ahead_left = ahead.moved(heading.turned(3).step());
                let before = heading;
                (cell, heading) = match (self.has(ahead, key), self.has(ahead_left, key)) {
                    (false, _) => (cell, heading.turned(1)),
                    (true, false) => (ahead, heading),
                    (true, true) => (ahead_left, heading.turned(3)),
                };
                if heading != before {
                    corners.push(corner);
                }
            }
            paths[key as usize].add_polygon(corners);
        }
        paths
    }

    /// For each key, two strips for each unbroken run of its cells, along rows and along columns.
    fn lines(&self) -> Vec<Path> {
        let [before, after] = self.line_widths;
        let mut paths = vec![Path::default(); self.tints.values.len()];
        for (first, &key) in self.tints.window.cells().zip(&self.tints.keys) {
            for heading in [Heading::East, Heading::South] {
                if self.has(first.moved(heading.turned(2).step()), key) {
                    continue;
                }
                let mut last = first;
                while self.has(last.moved(heading.step()), key) {
                    last = last.moved(heading.step());
                }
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
                for strip in strips {
                    if strip.width() * strip.height() > 0.0 {
                        paths[key as usize].add_polygon(strip.corners());
                    }
                }
            }
        }
        paths
    }
}
