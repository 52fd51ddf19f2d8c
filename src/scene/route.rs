//! A long line through the cells of a square lattice, with its corners cut.

use super::pen::Pen;
use super::symbol::Symbol;
use crate::model::geometry::Path;
use crate::model::{ByCell, Cell, Colour, Heading, Pass};
use crate::surface::Lattice;

/// Pixels take it as one symbol for each cell; vectors as one continuous stroke.
pub(crate) struct Route {
    pub lattice: Lattice,
    pub colour: Colour,
    /// In pixels.
    pub width: f64,
    /// How many pixels before a cell's centre a turn begins.
    pub chamfer: f64,
    pub stretches: Vec<Stretch>,
}

/// An unbroken part of a track, from the edge of its first cell to the edge of its last.
pub(crate) struct Stretch {
    pub first: Cell,
    /// The way into the first cell, then the way out of each cell.
    pub headings: Vec<Heading>,
}

impl Stretch {
    pub fn passes(&self) -> impl Iterator<Item = Pass> + '_ {
        self.headings.windows(2).scan(self.first, |next, pair| {
            let cell = std::mem::replace(next, next.moved(pair[1].step()));
            Some(Pass { cell, arriving: pair[0], leaving: pair[1] })
        })
    }
}

/// Key bits 0 and 1 are the two straight lines. Bit 2 + n joins side n to the next side clockwise.
const FIRST_TURN_BIT: usize = 2;

impl Route {
    /// The piece of the line on each cell.
    pub fn symbols(&self) -> ByCell<Symbol> {
        let window = self.lattice.window;
        let mut keys = vec![0; window.cell_count()];
        for Pass { cell, arriving, leaving } in self.stretches.iter().flat_map(Stretch::passes) {
            let behind = arriving.turned(2);
            let bit = if arriving == leaving {
                arriving as usize % 2
            } else {
                FIRST_TURN_BIT + if behind.turned(1) == leaving { behind } else { leaving } as usize
            };
            keys[window.index(cell)] |= 1 << bit;
        }
        ByCell::new(window, keys, |key| self.symbol(key))
    }

    fn symbol(&self, key: u32) -> Symbol {
        let mut pen = Pen::new(self.lattice.cell);
        let (width, cut) = (self.width / self.lattice.cell, self.chamfer / self.lattice.cell);
        // The lines run on past the frame, so that neighbouring pieces join without a notch.
        for side in Heading::ALL {
            pen.face(side);
            if (side as usize) < FIRST_TURN_BIT && key & 1 << side as usize != 0 {
                let half = width / 2.0;
                pen.polygon(&[(-0.5, -half), (0.5, -half), (0.5, half), (-0.5, half)], self.colour);
            }
            if key & 1 << (FIRST_TURN_BIT + side as usize) != 0 {
                pen.line(&[(0.6, 0.0), (cut, 0.0), (0.0, cut), (0.0, 0.6)], width, self.colour);
            }
        }
        pen.finish_cell()
    }

    /// The centre line, to be stroked with flat ends and round joints.
    pub fn centre_line(&self) -> Path {
        let mut path = Path::default();
        let half = self.lattice.cell / 2.0;
        for stretch in &self.stretches {
            let mut points =
                vec![self.lattice.centre(stretch.first) - stretch.headings[0].direction() * half];
            let mut end = points[0];
            for Pass { cell, arriving, leaving } in stretch.passes() {
                let centre = self.lattice.centre(cell);
                if arriving != leaving {
                    points.push(centre - arriving.direction() * self.chamfer);
                    points.push(centre + leaving.direction() * self.chamfer);
                }
                end = centre + leaving.direction() * half;
            }
            points.push(end);
            path.add_polygon(points);
        }
        path
    }
}
