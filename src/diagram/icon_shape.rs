//! The icons that a sketch can name, in cell units.

use crate::diagram::Icon;
use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point, polygon};
use crate::scene::Pen;
use crate::theme::{Role, colour};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IconShape {
    Disc,
    Ring,
    Square,
    Diamond,
    Triangle,
    Star,
    Cross,
    Tick,
    Setting,
    /// With its direction in degrees, clockwise from the right.
    Arrow(f64),
    /// A mirror or a splitter, with the direction in which it lies.
    Mirror(f64),
    /// The statement's text.
    Character,
}

pub(crate) const ICON_NAMES: [(&str, IconShape); 17] = [
    ("disc", IconShape::Disc),
    ("ring", IconShape::Ring),
    ("square", IconShape::Square),
    ("diamond", IconShape::Diamond),
    ("triangle", IconShape::Triangle),
    ("star", IconShape::Star),
    ("cross", IconShape::Cross),
    ("tick", IconShape::Tick),
    ("flag", IconShape::Setting),
    ("right", IconShape::Arrow(0.0)),
    ("down-right", IconShape::Arrow(45.0)),
    ("down", IconShape::Arrow(90.0)),
    ("down-left", IconShape::Arrow(135.0)),
    ("left", IconShape::Arrow(180.0)),
    ("up-left", IconShape::Arrow(225.0)),
    ("up", IconShape::Arrow(270.0)),
    ("up-right", IconShape::Arrow(315.0)),
];

impl IconShape {
    pub fn named(keyword: &str) -> Option<Self> {
        let keyword = if keyword == "disk" { "disc" } else { keyword };
        ICON_NAMES.iter().find(|(name, _)| *name == keyword).map(|&(_, shape)| shape)
    }

    pub fn mirror(content: &str) -> Option<Self> {
        let degrees = match content {
            "-" => 0.0,
            "\\" => 45.0,
            "|" => 90.0,
            "/" => 135.0,
            _ => return None,
        };
        Some(Self::Mirror(degrees))
    }

    /// The colour that it has if none is given.
    pub fn usual_role(self) -> Role {
        match self {
            Self::Cross | Self::Setting => colour::RED,
            Self::Tick => colour::GREEN,
            Self::Arrow(_) | Self::Character => colour::TEXT,
            Self::Mirror(_) => colour::MIRROR,
            _ => colour::BLUE,
        }
    }

    /// Whether text on it lies on its colour.
    pub fn is_filled(self) -> bool {
        matches!(self, Self::Disc | Self::Square | Self::Diamond | Self::Triangle | Self::Star)
    }

    /// The icon at a size in cells. `edge` sets it off from a ground of its own colour.
    pub fn icon(self, size: f64, fill: Colour, edge: Option<Colour>) -> Icon {
        let icon = Icon::new(move |cell, _| {
            // In a tiny cell, an icon takes all the room to be seen.
            let size = if cell < 12.0 { size.max(0.9) } else { size };
            let mut pen = Pen::new(cell * size);
            if let Some(edge) = edge {
                self.draw(&mut pen, (cell * 0.03).max(1.0) / (cell * size), edge);
            }
            self.draw(&mut pen, 0.0, fill);
            pen.finish()
        });
        let clearance = match self {
            Self::Mirror(_) => 0.0,
            _ => size * 0.55 + 0.05,
        };
        icon.with_clearance(clearance).with_details([Bounds::default().grown(size / 2.0)])
    }

    /// Draws it about one unit across, grown on every side by `rim`.
    fn draw(self, pen: &mut Pen, rim: f64, colour: Colour) {
        let grown = |corners: &[Point]| Path::polygon(polygon::inset(corners, -rim));
        let points =
            |corners: &[(f64, f64)]| Vec::from_iter(corners.iter().map(|&it| Point::from(it)));
        let line = pen.at_least(0.15, 1.2) + 2.0 * rim;
        match self {
            Self::Disc => pen.disc(0.5 + rim, colour),
            Self::Ring => {
                let radius = 0.51 - (line - 2.0 * rim) * 0.42;
                pen.arc(radius, (0.0, 180.0), line * 0.85, colour).arc(
                    radius,
                    (180.0, 360.0),
                    line * 0.85,
                    colour,
                )
            }
            Self::Square => {
                pen.fill(Path::rounded(Bounds::default().grown(0.49 + rim), 0.12 + rim), colour)
            }
            Self::Diamond => pen
                .fill(grown(&points(&[(0.0, -0.6), (0.6, 0.0), (0.0, 0.6), (-0.6, 0.0)])), colour),
            Self::Triangle => {
                pen.fill(grown(&points(&[(0.0, -0.56), (0.57, 0.43), (-0.57, 0.43)])), colour)
            }
            Self::Star => {
                let corner = |index: u32| {
                    let reach = if index.is_multiple_of(2) { 0.62 } else { 0.27 };
                    Point::toward(f64::from(index * 36) - 90.0) * reach + Point::new(0.0, 0.05)
                };
                pen.fill(grown(&Vec::from_iter((0..10).map(corner))), colour)
            }
            Self::Cross => pen.line(&[(-0.34, -0.34), (0.34, 0.34)], line, colour).line(
                &[(-0.34, 0.34), (0.34, -0.34)],
                line,
                colour,
            ),
            Self::Tick => pen.line(&[(-0.4, 0.04), (-0.13, 0.33), (0.41, -0.33)], line, colour),
            Self::Setting => {
                pen.fill(grown(&points(&[(-0.32, -0.52), (0.5, -0.21), (-0.32, 0.1)])), colour);
                pen.line(&[(-0.32, -0.48), (-0.32, 0.5)], line * 0.75, colour)
            }
            Self::Arrow(degrees) => {
                let ahead = Point::toward(degrees);
                let at = |forward: f64, aside: f64| ahead * forward + ahead.quarter_turn() * aside;
                let [tail, neck] = [at(-0.42, 0.0), at(0.1, 0.0)].map(|it| (it.x, it.y));
                pen.line(&[tail, neck], line, colour);
                pen.fill(grown(&[at(0.52, 0.0), at(0.04, 0.3), at(0.04, -0.3)]), colour)
            }
            Self::Mirror(degrees) => {
                let end = Point::toward(degrees) * if degrees % 90.0 == 0.0 { 0.38 } else { 0.47 };
                pen.line(
                    &[(-end.x, -end.y), (end.x, end.y)],
                    pen.at_least(0.1, 1.2) + 2.0 * rim,
                    colour,
                )
            }
            Self::Character => pen,
        };
    }
}
