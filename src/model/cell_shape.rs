//! The shapes of cells. Only this file tells them apart: other code asks it what a shape can do.

use super::geometry::{Bounds, Point};

/// A shape has one side for each cell that it touches, even where two sides lie in line. So a
/// square in shifted rows is another shape than `Square`, with six sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CellShape {
    Square,
    /// It stands on a corner.
    Hexagon,
}

/// The way from a cell to the one across a side.
#[derive(Clone, Copy)]
pub(crate) struct SideStep {
    pub rows_down: i32,
    pub halves_right: i32,
}

/// A side as people name it. It may stand for two sides of a shape, or for none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum SideName {
    Right,
    Bottom,
    Left,
    Top,
    BottomRight,
    BottomLeft,
    TopLeft,
    TopRight,
}

impl SideName {
    pub const ALL: [Self; 8] = [
        Self::Top,
        Self::Right,
        Self::Bottom,
        Self::Left,
        Self::TopLeft,
        Self::TopRight,
        Self::BottomLeft,
        Self::BottomRight,
    ];
    /// In reading order.
    pub const CORNERS: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    /// In the order in which they are listed.
    pub const STRAIGHT: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn is_corner(self) -> bool {
        Self::CORNERS.contains(&self)
    }

    /// Whether it is the top or the bottom.
    pub fn is_level(self) -> bool {
        matches!(self, Self::Top | Self::Bottom)
    }

    /// The way from the middle of a box to this side. Each part is -1, 0 or 1.
    pub fn outward(self) -> Point {
        match self {
            Self::Right => Point::new(1.0, 0.0),
            Self::Bottom => Point::new(0.0, 1.0),
            Self::Left => Point::new(-1.0, 0.0),
            Self::Top => Point::new(0.0, -1.0),
            Self::BottomRight => Point::new(1.0, 1.0),
            Self::BottomLeft => Point::new(-1.0, 1.0),
            Self::TopLeft => Point::new(-1.0, -1.0),
            Self::TopRight => Point::new(1.0, -1.0),
        }
    }
}

/// The distances between the centres of cells, in whole pixels.
#[derive(Clone, Copy)]
pub(crate) struct Pitch {
    /// From one centre to the next along a row.
    pub cell: f64,
    /// From one row down to the next.
    pub rise: f64,
}

const fn step(rows_down: i32, halves_right: i32) -> SideStep {
    SideStep { rows_down, halves_right }
}

const SQUARE_SIDES: [SideStep; 4] = [step(0, 2), step(1, 0), step(0, -2), step(-1, 0)];
const HEXAGON_SIDES: [SideStep; 6] =
    [step(0, 2), step(1, 1), step(1, -1), step(0, -2), step(-1, -1), step(-1, 1)];

impl CellShape {
    /// What a message calls a cell of this shape.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hexagon => "hexagon",
        }
    }

    /// One step for each cell that it touches. Sides are numbered clockwise from the right, and
    /// each lies opposite the one that comes half their number later.
    pub fn sides(self) -> &'static [SideStep] {
        match self {
            Self::Square => &SQUARE_SIDES,
            Self::Hexagon => &HEXAGON_SIDES,
        }
    }

    /// The numbers of the sides that a name stands for.
    pub fn sides_named(self, name: SideName) -> &'static [usize] {
        match self {
            Self::Square => match name {
                SideName::Right => &[0],
                SideName::Bottom => &[1],
                SideName::Left => &[2],
                SideName::Top => &[3],
                SideName::BottomRight
                | SideName::BottomLeft
                | SideName::TopLeft
                | SideName::TopRight => &[],
            },
            Self::Hexagon => match name {
                SideName::Right => &[0],
                SideName::BottomRight => &[1],
                SideName::BottomLeft => &[2],
                SideName::Left => &[3],
                SideName::TopLeft => &[4],
                SideName::TopRight => &[5],
                SideName::Bottom => &[1, 2],
                SideName::Top => &[4, 5],
            },
        }
    }

    /// Whether its sides are the four [headings](super::Heading). Moves and beams need that.
    pub fn has_headings(self) -> bool {
        match self {
            Self::Square => true,
            Self::Hexagon => false,
        }
    }

    /// Whether some cells touch it only at a corner.
    pub fn has_diagonal_neighbours(self) -> bool {
        match self {
            Self::Square => true,
            Self::Hexagon => false,
        }
    }

    /// Whether all its edges are level or upright, so that lines along them can lie on whole
    /// pixels.
    pub fn is_upright(self) -> bool {
        match self {
            Self::Square => true,
            Self::Hexagon => false,
        }
    }

    /// A number below 3 that no neighbour has. `halves` is how many half cells right of the left
    /// edge the cell starts.
    pub fn checker_colour(self, row: i32, halves: i32, row_count: i32) -> i32 {
        match self {
            // The bottom left square has the first colour, as on a chessboard.
            Self::Square => (row_count - 1 - row + halves / 2).rem_euclid(2),
            Self::Hexagon => (halves - 3 * row).div_euclid(2).rem_euclid(3),
        }
    }

    /// The pitch that comes nearest to a wanted cell size. A shape for shifted rows rounds the
    /// size up to an even one, so that half a cell is whole pixels too.
    pub fn pitch(self, wanted: u32) -> Pitch {
        match self {
            Self::Square => Pitch { cell: wanted.into(), rise: wanted.into() },
            Self::Hexagon => {
                let cell = f64::from(wanted.next_multiple_of(2));
                Pitch { cell, rise: (cell * 3f64.sqrt() / 2.0).round() }
            }
        }
    }

    /// Where its sides meet, from its centre, starting at the top of the right side. Side `n` runs
    /// clockwise from corner `n`.
    pub fn corners(self, pitch: Pitch) -> Vec<Point> {
        let x = pitch.cell / 2.0;
        let y = pitch.rise / 3.0;
        let corners: &[(f64, f64)] = match self {
            Self::Square => &[(x, -x), (x, x), (-x, x), (-x, -x)],
            Self::Hexagon => &[(x, -y), (x, y), (0.0, 2.0 * y), (-x, y), (-x, -y), (0.0, -2.0 * y)],
        };
        corners.iter().map(|&corner| corner.into()).collect()
    }

    /// The visible corners of a frame round a cell, whose edges lie `apothem` from the centre. They
    /// run clockwise, and the second is the top right one.
    pub fn frame_corners(self, apothem: f64) -> Vec<Point> {
        match self {
            Self::Square => Bounds::default().grown(apothem).corners().to_vec(),
            Self::Hexagon => {
                let radius = apothem * 2.0 / 3f64.sqrt();
                (0..6).map(|corner| Point::toward(f64::from(60 * corner - 90)) * radius).collect()
            }
        }
    }
}
