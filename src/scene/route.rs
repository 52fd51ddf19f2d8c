//! A long line through the cells of a square lattice, with its corners cut.

use super::Lattice;
use crate::diagram::{Pen, Symbol};
use crate::geometry::{Path, Point};
use crate::grid::{Cell, Heading};
use crate::theme::Colour;

/// Pixels take it as one symbol for each cell; vectors as one continuous stroke.
pub(crate) struct Route {
    pub lattice: Lattice,
    pub colour: Colour,
    /// In pixels.
    pub width: f64,
    /// How many pixels before a cell's centre a turn begins.
    pub chamfer: f64,
    pub runs: Vec<Run>,
}

/// An unbroken stretch, from the edge of its first cell to the edge of its last.
pub(crate) struct Run {
    pub first: Cell,
    /// The way into the first cell, then the way out of each cell.
    pub headings: Vec<Heading>,
}

impl Run {
    /// Each cell with the way in and the way out.
    fn passes(&self) -> impl Iterator<Item = (Cell, Heading, Heading)> + '_ {
        self.headings.windows(2).scan(self.first, |next, pair| {
            let cell = std::mem::replace(next, next.moved(pair[1].step()));
            Some((cell, pair[0], pair[1]))
        })
    }
}

/// Key bits 0 and 1 are the two straight lines. Bit 2 + n joins side n to the next side clockwise.
const FIRST_TURN_BIT: usize = 2;

fn direction(heading: Heading) -> Point {
    let (down, right) = heading.step();
    Point::new(right as f64, down as f64)
}

impl Route {
    /// Adds a pass through a cell, continuing the last run if it `follows` on.
    pub fn extend(runs: &mut Vec<Run>, follows: bool, cell: Cell, ways: [Heading; 2]) {
        match runs.last_mut().filter(|_| follows) {
            Some(run) => run.headings.push(ways[1]),
            None => runs.push(Run { first: cell, headings: ways.to_vec() }),
        }
    }

    pub fn keys(&self) -> Vec<u8> {
        let window = self.lattice.window;
        let mut keys = vec![0; window.rows * window.columns];
        for (cell, arriving, leaving) in self.runs.iter().flat_map(Run::passes) {
            let behind = arriving.turned(2);
            let bit = if arriving == leaving {
                arriving as usize % 2
            } else {
                FIRST_TURN_BIT + if behind.turned(1) == leaving { behind } else { leaving } as usize
            };
            keys[window.index(cell)] |= 1 << bit;
        }
        keys
    }

    pub fn symbol(&self, key: u8) -> Symbol {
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
        for run in &self.runs {
            let mut points =
                vec![self.lattice.centre(run.first) - direction(run.headings[0]) * half];
            let mut end = points[0];
            for (cell, arriving, leaving) in run.passes() {
                let centre = self.lattice.centre(cell);
                if arriving != leaving {
                    points.push(centre - direction(arriving) * self.chamfer);
                    points.push(centre + direction(leaving) * self.chamfer);
                }
                end = centre + direction(leaving) * half;
            }
            points.push(end);
            path.add_polygon(points);
        }
        path
    }
}
