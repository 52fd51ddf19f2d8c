//! The room that trails leave round text and icons.

use std::ops::Range;

use super::lettering::Lettering;
use crate::diagram::{Layer, TextPlace};
use crate::model::geometry::Point;
use crate::model::{ByCell, Cell};
use crate::surface::Lattice;
use crate::text::Fonts;

/// A leg is tested against the cells at this many points in each cell's length.
const SAMPLES_PER_CELL: f64 = 3.0;
/// A gap grows to at most this many cells from its centre, which leaves a dash between wide texts.
const MAX_GROWN_RADIUS: f64 = 0.45;

/// For each layer of text or icons, the radii of the ellipse round each that a trail keeps out of.
#[derive(Default)]
pub(super) struct Clearances(Vec<ByCell<Point>>);

impl Clearances {
    /// `text_size` is that of the grid's own text.
    pub fn new(layers: &[Layer], lattice: &Lattice, text_size: Option<f64>, fonts: &Fonts) -> Self {
        let cell = lattice.cell;
        let mut all = Vec::new();
        for layer in layers {
            let radii = match layer {
                Layer::Icons(icons) => icons.map(|icon| {
                    (icon.clearance > 0.0).then(|| Point::new(cell, cell) * icon.clearance)
                }),
                Layer::Texts(texts) => texts.map(|text| {
                    if matches!(text.place, TextPlace::Corner { .. }) {
                        return None;
                    }
                    let ink = Lettering::new(text, lattice, text_size, fonts)?.bounds();
                    let reach = Point::new(ink.max.x, ink.max.y.max(-ink.min.y));
                    Some(reach * 1.12 + Point::new(0.05, 0.07) * cell)
                }),
                Layer::Plate { .. }
                | Layer::Border { .. }
                | Layer::Floor(_)
                | Layer::Lines(_)
                | Layer::Track(_)
                | Layer::WrongCells(_)
                | Layer::Claims(_)
                | Layer::Marks(_) => continue,
            };
            if !radii.is_empty() {
                all.push(radii);
            }
        }
        Self(all)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, cell: Cell) -> Option<Point> {
        let radii = self.0.iter().filter_map(|layer| layer.get(cell)).copied();
        radii.reduce(|a, b| Point::new(a.x.max(b.x), a.y.max(b.y)))
    }

    /// The shares of a leg that run through an ellipse, grown by `margin`.
    pub fn gaps(&self, from: Point, to: Point, margin: f64, lattice: &Lattice) -> Vec<Range<f64>> {
        let samples = ((to - from).length() / lattice.cell * SAMPLES_PER_CELL).ceil().max(1.0);
        let near = |sample: u32| lattice.cell_near(from.towards(to, f64::from(sample) / samples));
        let mut cells: Vec<Cell> = (0..=samples as u32).map(near).collect();
        cells.dedup();
        let grown =
            |radius: f64| (radius + margin).min(radius.max(lattice.cell * MAX_GROWN_RADIUS));
        let mut gaps = Vec::new();
        for cell in cells {
            let Some(radii) = self.at(cell) else { continue };
            let radii = Point::new(grown(radii.x), grown(radii.y));
            gaps.extend(share_within(radii, from - lattice.centre(cell), to - from));
        }
        gaps.sort_by(|a, b| a.start.total_cmp(&b.start));
        gaps
    }
}

/// The share of the line from `start` along `run` that lies in an ellipse round the origin.
fn share_within(radii: Point, start: Point, run: Point) -> Option<Range<f64>> {
    // Scaled like this, the ellipse is the unit circle.
    let start = Point::new(start.x / radii.x, start.y / radii.y);
    let run = Point::new(run.x / radii.x, run.y / radii.y);
    let nearest = -start.dot(run) / run.dot(run);
    let miss = (start + run * nearest).length();
    let half = (1.0 - miss * miss).sqrt() / run.length();
    let crosses = miss < 1.0 && nearest + half > 0.0 && nearest - half < 1.0;
    crosses.then(|| (nearest - half).max(0.0)..(nearest + half).min(1.0))
}
