//! Flat square cells with grid lines between them.

use super::pen::Pen;
use super::symbol::{Shape, Symbol};
use crate::model::geometry::{Bounds, Path};
use crate::model::{ByCell, Cell, Colour, Heading};
use crate::surface::Lattice;
use crate::theme::Theme;

/// In smaller cells, grid lines would hide the fills.
const MIN_LINED_CELL: f64 = 6.0;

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
    /// Every cell has a key. One with no tint is left clear.
    pub tints: ByCell<Tint>,
    pub lines: LineWidths,
}

/// How many pixels of the grid lines lie inside a square cell.
#[derive(Clone, Copy)]
pub(crate) struct LineWidths {
    /// At its top and left.
    pub before: f64,
    /// At its bottom and right.
    pub after: f64,
}

impl LineWidths {
    pub fn new(cell: f64, theme: &Theme) -> Self {
        let share = if theme.is_typeset() { 64.0 } else { 36.0 };
        let width = if cell < MIN_LINED_CELL { 0.0 } else { (cell / share).round().max(1.0) };
        Self { before: (width / 2.0).ceil(), after: (width / 2.0).floor() }
    }

    /// What the lines leave of a cell, from its centre.
    pub fn inside(self, cell: f64) -> Bounds {
        let half = cell / 2.0;
        Bounds::new(self.before - half, self.before - half, half - self.after, half - self.after)
    }

    /// One cell with its lines.
    pub fn square(self, cell: f64, tint: Tint) -> Symbol {
        let inside = Path::polygon(self.inside(cell).corners());
        Pen::new(1.0).square(cell / 2.0, tint.line).fill(inside, tint.fill).finish()
    }
}

impl Board {
    pub fn symbol(&self, tint: Tint) -> Symbol {
        self.lines.square(self.lattice.cell, tint)
    }

    /// The first tint under everything, then the other tints' regions, then the lines.
    pub fn shapes(&self) -> Vec<Shape> {
        let tints = &self.tints.values;
        let mut outlines = self.outlines();
        let is_full = self.tints.keys.iter().all(|&key| tints[key as usize].is_some());
        let under = tints.iter().position(Option::is_some).filter(|_| is_full);
        let has_seams = self.add_underlaps(&mut outlines, under);
        if let Some(first) = under {
            outlines[first] = Path::polygon(self.lattice.bounds().corners());
        }
        let mut shapes = Vec::new();
        for (path, tint) in outlines.into_iter().zip(tints) {
            if let Some(tint) = tint {
                shapes.push(Shape { path, colour: tint.fill });
            }
        }
        for (path, tint) in self.line_paths().into_iter().zip(tints) {
            // Lines that cannot be seen would only bring their own edges to the seams.
            if let Some(tint) = tint.filter(|tint| !has_seams || tint.line != tint.fill) {
                shapes.push(Shape { path, colour: tint.line });
            }
        }
        shapes.retain(|shape| !shape.path.0.is_empty());
        shapes
    }

    /// Where no line covers the edge between two tints, viewers let the ground show through it. So
    /// the earlier reaches under the later. Returns whether any does. The key `under` lies under
    /// everything.
    fn add_underlaps(&self, outlines: &mut [Path], under: Option<usize>) -> bool {
        let ByCell { window, keys, values } = &self.tints;
        let is_unlined = |key: usize| {
            values[key].is_some_and(|tint| tint.line == tint.fill || self.lines.before == 0.0)
        };
        let size = self.lattice.cell;
        let mut has_any = false;
        for (cell, &key) in window.cells().zip(keys) {
            let key = key as usize;
            if Some(key) == under || !is_unlined(key) {
                continue;
            }
            for heading in Heading::ALL {
                let other = cell.moved(heading.step());
                let other_key = if window.contains(other) { keys[window.index(other)] } else { 0 };
                if other_key as usize > key && is_unlined(other_key as usize) {
                    let edge = self.lattice.centre(cell) + heading.direction() * (size / 2.0);
                    outlines[key].add_polygon(Bounds::around(edge, size, size).corners());
                    has_any = true;
                }
            }
        }
        has_any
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
            if is_top_done[window.index(start)] || self.has(start.moved(Heading::North.step()), key)
            {
                continue;
            }
            let mut cell = start;
            let mut heading = Heading::East;
            let mut corners = Vec::new();
            while corners.is_empty() || (cell, heading) != (start, Heading::East) {
                is_top_done[window.index(cell)] |= heading == Heading::East;
                let corner = self.cell_box(cell).corners()[(heading as usize + 1) % 4];
                let ahead = cell.moved(heading.step());
                let ahead_left = ahead.moved(heading.turned_left().step());
                let before = heading;
                if !self.has(ahead, key) {
                    heading = heading.turned_right();
                } else if self.has(ahead_left, key) {
                    cell = ahead_left;
                    heading = heading.turned_left();
                } else {
                    cell = ahead;
                }
                if heading != before {
                    corners.push(corner);
                }
            }
            paths[key as usize].add_polygon(corners);
        }
        paths
    }

    /// For each key, two strips for each unbroken run of its cells, along rows and along columns.
    fn line_paths(&self) -> Vec<Path> {
        let LineWidths { before, after } = self.lines;
        let mut paths = vec![Path::default(); self.tints.values.len()];
        for (first, &key) in self.tints.window.cells().zip(&self.tints.keys) {
            for heading in [Heading::East, Heading::South] {
                if self.has(first.moved(heading.opposite().step()), key) {
                    continue;
                }
                let mut last = first;
                while self.has(last.moved(heading.step()), key) {
                    last = last.moved(heading.step());
                }
                let Bounds { min, max } = self.cell_box(first).union(self.cell_box(last));
                let strips = if heading == Heading::East {
                    [
                        Bounds::new(min.x, min.y, max.x, min.y + before),
                        Bounds::new(min.x, max.y - after, max.x, max.y),
                    ]
                } else {
                    [
                        Bounds::new(min.x, min.y, min.x + before, max.y),
                        Bounds::new(max.x - after, min.y, max.x, max.y),
                    ]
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
