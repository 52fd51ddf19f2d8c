//! A scene with every length multiplied.

use super::items::{Item, Scene};
use crate::surface::Plate;

impl Scene {
    /// `factor` is a whole number, so that every lattice stays on whole pixels.
    pub fn scaled(mut self, factor: f64) -> Self {
        if factor == 1.0 {
            return self;
        }
        self.width *= factor as u32;
        self.height *= factor as u32;
        self.symbols = self.symbols.into_iter().map(|symbol| symbol.scaled(factor)).collect();
        for item in &mut self.items {
            item.scale(factor);
        }
        self
    }
}

impl Item {
    fn scale(&mut self, factor: f64) {
        match self {
            Self::Stamp(_, at) => *at = *at * factor,
            Self::Scatter(scatter) => {
                for (_, at) in &mut scatter.stamps {
                    *at = *at * factor;
                }
                scatter.corner = scatter.corner * factor;
                scatter.tile = scatter.tile * factor;
            }
            Self::Stamps(stamps) => stamps.lattice = stamps.lattice.scaled(factor),
            Self::Slab(slab) => {
                slab.lattice = slab.lattice.scaled(factor);
                let Plate { top, bottom, left, right } = &mut slab.plate;
                for edge in [top, bottom, left, right] {
                    *edge *= factor;
                }
            }
            Self::Board(board) => {
                board.lattice = board.lattice.scaled(factor);
                board.lines.before *= factor;
                board.lines.after *= factor;
            }
            Self::Route(route) => {
                route.lattice = route.lattice.scaled(factor);
                route.track.width *= factor;
                route.track.chamfer *= factor;
            }
            Self::Trace(trace) => {
                for point in trace.contours.iter_mut().flatten() {
                    *point = *point * factor;
                }
                trace.corner = trace.corner * factor;
                trace.tile = trace.tile * factor;
                trace.width = trace.width.map(|width| width * factor);
            }
        }
    }
}
