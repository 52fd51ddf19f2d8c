//! The four directions on a square grid, and a passage through a cell.

use super::cell::Cell;
use super::geometry::Point;

/// A direction on a square grid. The variants run clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// Rows down and columns right.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
            Self::North => (-1, 0),
        }
    }

    /// The step as a unit vector.
    pub fn direction(self) -> Point {
        let (down, right) = self.step();
        Point::new(right.into(), down.into())
    }

    pub fn turned_right(self) -> Self {
        self.turned(1)
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn turned_left(self) -> Self {
        self.turned(3)
    }

    fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }
}

/// A passage through one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    pub cell: Cell,
    pub arriving: Heading,
    pub leaving: Heading,
}

impl Pass {
    pub fn is_turn(self) -> bool {
        self.arriving != self.leaving
    }
}
