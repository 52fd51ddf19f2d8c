//! The icons that any diagram can use, drawn in cell units.

use super::icon::Icon;
use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point, polygon};
use crate::scene::{Pen, Symbol};
use crate::theme::{Role, colour};

/// In a smaller cell, an icon takes nearly all the room, to be seen at all.
const MIN_ROOMY_CELL: f64 = 12.0;
const CRAMPED_SIZE: f64 = 0.9;
/// An icon with a text under it stands this many cells above the centre.
pub(crate) const RAISED_LIFT: f64 = 0.155;
/// The width of an icon's lines, as a share of its size.
const USUAL_STROKE: f64 = 0.15;
/// A ring's line is this much finer than those of other icons.
const RING_SHARE: f64 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IconShape {
    Dot,
    Disc,
    Ring,
    Square,
    Diamond,
    Triangle,
    Star,
    Cross,
    Tick,
    Flag,
    /// With its direction in degrees, clockwise from the right.
    Arrow(f64),
    /// A mirror or a splitter, with the direction in which it lies.
    Mirror(f64),
}

/// A shape with its size and colours.
#[derive(Clone, Copy)]
pub(crate) struct ShapeIcon {
    pub shape: IconShape,
    /// In cells.
    pub size: f64,
    /// The width of its lines in cells, if it is not the usual.
    pub stroke: Option<f64>,
    pub fill: Colour,
    /// It sets the icon off from a ground of its own colour.
    pub edge: Option<Colour>,
    /// Whether a square has round corners.
    pub is_rounded: bool,
}

impl ShapeIcon {
    /// For a cell of some size in pixels.
    pub fn symbol(self, cell: f64) -> Symbol {
        let size = if cell < MIN_ROOMY_CELL { self.size.max(CRAMPED_SIZE) } else { self.size };
        let mut pen = Pen::new(cell * size);
        if let Some(edge) = self.edge {
            self.draw(&mut pen, (cell * 0.03).max(1.0) / (cell * size), edge);
        }
        self.draw(&mut pen, 0.0, self.fill);
        pen.finish()
    }

    /// Draws it about one unit across, grown on every side by `rim`.
    fn draw(self, pen: &mut Pen, rim: f64, colour: Colour) {
        if self.shape == IconShape::Square && !self.is_rounded {
            pen.square(0.49 + rim, colour);
            return;
        }
        let share = if self.shape == IconShape::Ring { RING_SHARE } else { 1.0 };
        let stroke = self.stroke.map_or(USUAL_STROKE, |cells| (cells / self.size).min(0.5) / share);
        self.shape.draw(pen, stroke, rim, colour);
    }

    pub fn on_cell(self, cell: f64) -> Icon {
        Icon {
            symbol: self.symbol(cell),
            details: vec![Bounds::default().grown(self.size / 2.0)],
            // A trail runs right up to a mirror.
            clearance: if self.shape.is_mirror() { 0.0 } else { self.size * 0.55 + 0.05 },
        }
    }

    /// In the upper part of a cell.
    pub fn raised(self, cell: f64) -> Icon {
        let Icon { symbol, details, clearance } = self.on_cell(cell);
        let lift = Point::new(0.0, -RAISED_LIFT);
        Icon {
            symbol: symbol.moved(lift * cell),
            details: details.into_iter().map(|detail| detail.moved(lift)).collect(),
            clearance: clearance + RAISED_LIFT,
        }
    }
}

impl IconShape {
    /// The colour that it has if none is given.
    pub fn usual_role(self) -> Role {
        match self {
            Self::Disc
            | Self::Ring
            | Self::Square
            | Self::Diamond
            | Self::Triangle
            | Self::Star => colour::BLUE,
            Self::Cross | Self::Flag => colour::RED,
            Self::Tick => colour::GREEN,
            Self::Dot | Self::Arrow(_) => colour::TEXT,
            Self::Mirror(_) => colour::MIRROR,
        }
    }

    /// How far it reaches from its centre, as a share of its size.
    pub fn reach(self) -> f64 {
        if matches!(self, Self::Diamond | Self::Triangle | Self::Star) { 0.6 } else { 0.52 }
    }

    /// Whether text on it lies on its colour.
    pub fn is_filled(self) -> bool {
        matches!(self, Self::Disc | Self::Square | Self::Diamond | Self::Triangle | Self::Star)
    }

    /// Whether it is drawn with lines, which have a width.
    pub fn has_strokes(self) -> bool {
        matches!(self, Self::Ring | Self::Cross | Self::Tick | Self::Arrow(_))
    }

    pub fn is_mirror(self) -> bool {
        matches!(self, Self::Mirror(_))
    }

    fn draw(self, pen: &mut Pen, stroke: f64, rim: f64, colour: Colour) {
        let grown = |corners: &[(f64, f64)]| {
            let corners: Vec<Point> = corners.iter().map(|&corner| corner.into()).collect();
            Path::polygon(polygon::inset(&corners, -rim))
        };
        let line = pen.at_least(stroke, 1.2) + 2.0 * rim;
        match self {
            Self::Dot | Self::Disc => pen.disc(0.5 + rim, colour),
            Self::Ring => {
                let radius = 0.51 - (line - 2.0 * rim) * 0.42;
                pen.arc(radius, (0.0, 180.0), line * RING_SHARE, colour);
                pen.arc(radius, (180.0, 360.0), line * RING_SHARE, colour)
            }
            Self::Square => {
                pen.fill(Path::rounded(Bounds::default().grown(0.49 + rim), 0.12 + rim), colour)
            }
            Self::Diamond => {
                pen.fill(grown(&[(0.0, -0.6), (0.6, 0.0), (0.0, 0.6), (-0.6, 0.0)]), colour)
            }
            Self::Triangle => pen.fill(grown(&[(0.0, -0.56), (0.57, 0.43), (-0.57, 0.43)]), colour),
            Self::Star => pen.fill(Path::polygon(polygon::inset(&star_corners(), -rim)), colour),
            Self::Cross => {
                pen.line(&[(-0.34, -0.34), (0.34, 0.34)], line, colour);
                pen.line(&[(-0.34, 0.34), (0.34, -0.34)], line, colour)
            }
            Self::Tick => pen.line(&[(-0.4, 0.04), (-0.13, 0.33), (0.41, -0.33)], line, colour),
            Self::Flag => {
                pen.fill(grown(&[(-0.32, -0.52), (0.5, -0.21), (-0.32, 0.1)]), colour);
                pen.line(&[(-0.32, -0.48), (-0.32, 0.5)], line * 0.75, colour)
            }
            Self::Arrow(degrees) => {
                let ahead = Point::toward(degrees);
                let at = |forward: f64, aside: f64| {
                    let point = ahead * forward + ahead.quarter_turn() * aside;
                    (point.x, point.y)
                };
                pen.line(&[at(-0.42, 0.0), at(0.1, 0.0)], line, colour);
                pen.fill(grown(&[at(0.52, 0.0), at(0.04, 0.3), at(0.04, -0.3)]), colour)
            }
            Self::Mirror(degrees) => {
                let end = Point::toward(degrees) * if degrees % 90.0 == 0.0 { 0.38 } else { 0.47 };
                let width = pen.at_least(0.1, 1.2) + 2.0 * rim;
                pen.line(&[(-end.x, -end.y), (end.x, end.y)], width, colour)
            }
        };
    }
}

fn star_corners() -> Vec<Point> {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { 0.62 } else { 0.27 };
        Point::toward(f64::from(index * 36) - 90.0) * reach + Point::new(0.0, 0.05)
    };
    (0..10).map(corner).collect()
}
