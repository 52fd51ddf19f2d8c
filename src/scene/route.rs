//! A long line through the cells of a square lattice, with its corners cut.

use super::pen::Pen;
use super::symbol::Symbol;
use crate::model::geometry::Path;
use crate::model::{ByCell, Cell, Colour, Heading, Pass};
use crate::surface::Lattice;

/// Pixels take it as one symbol for each cell; vectors as one continuous stroke.
pub(crate) struct Route {
    pub lattice: Lattice,
    pub track: Track,
}

/// A long line from side to side of square cells. Its lengths are pixels.
pub(crate) struct Track {
    pub colour: Colour,
    pub width: f64,
    /// How far before a cell's centre a turn begins.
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
        let mut cell = self.first;
        self.headings.windows(2).map(move |pair| {
            let pass = Pass { cell, arriving: pair[0], leaving: pair[1] };
            cell = cell.moved(pass.leaving.step());
            pass
        })
    }
}

/// Key bits 0 and 1 are the two straight lines. Bit 2 + n joins side n to the next side clockwise.
const FIRST_TURN_BIT: usize = 2;

fn key_bit(pass: Pass) -> usize {
    if !pass.is_turn() {
        return pass.arriving as usize % 2;
    }
    let behind = pass.arriving.opposite();
    let first_side = if behind.turned_right() == pass.leaving { behind } else { pass.leaving };
    FIRST_TURN_BIT + first_side as usize
}

impl Route {
    /// The piece of the line on each cell.
    pub fn symbols(&self) -> ByCell<Symbol> {
        let window = self.lattice.window;
        let mut keys = vec![0; window.cell_count()];
        for pass in self.track.stretches.iter().flat_map(Stretch::passes) {
            keys[window.index(pass.cell)] |= 1 << key_bit(pass);
        }
        ByCell::new(window, keys, |key| self.symbol(key))
    }

    fn symbol(&self, key: u32) -> Symbol {
        let mut pen = Pen::new(self.lattice.cell);
        let width = self.track.width / self.lattice.cell;
        let cut = self.track.chamfer / self.lattice.cell;
        // The lines run on past the frame, so that neighbouring pieces join without a notch.
        for side in Heading::ALL {
            pen.face(side);
            if (side as usize) < FIRST_TURN_BIT && key & 1 << side as usize != 0 {
                let half = width / 2.0;
                pen.polygon(
                    &[(-0.5, -half), (0.5, -half), (0.5, half), (-0.5, half)],
                    self.track.colour,
                );
            }
            if key & 1 << (FIRST_TURN_BIT + side as usize) != 0 {
                pen.line(
                    &[(0.6, 0.0), (cut, 0.0), (0.0, cut), (0.0, 0.6)],
                    width,
                    self.track.colour,
                );
            }
        }
        pen.finish_cell()
    }

    /// The centre line, to be stroked with flat ends and round joints.
    pub fn centre_line(&self) -> Path {
        let mut path = Path::default();
        let half = self.lattice.cell / 2.0;
        for stretch in &self.track.stretches {
            let mut points =
                vec![self.lattice.centre(stretch.first) - stretch.headings[0].direction() * half];
            let mut end = points[0];
            for Pass { cell, arriving, leaving } in stretch.passes() {
                let centre = self.lattice.centre(cell);
                if arriving != leaving {
                    points.push(centre - arriving.direction() * self.track.chamfer);
                    points.push(centre + leaving.direction() * self.track.chamfer);
                }
                end = centre + leaving.direction() * half;
            }
            points.push(end);
            path.add_polygon(points);
        }
        path
    }
}
