//! How a grid's cells lie against each other.

use super::phrase::kebab_case;

/// How a grid's cells lie against each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tiling {
    /// Squares
    #[default]
    Square,
    /// The crossings of lines, as on a Go board
    Points,
    /// Hexagons; each row is half a cell right of the row above
    Hex,
    /// Hexagons; each row is half a cell left of the row above
    HexLeft,
    /// Hexagons; rows 1, 3, 5 are half a cell to the right
    HexOdd,
    /// Hexagons; rows 2, 4, 6 are half a cell to the right
    HexEven,
    /// Hexagons; each row is centred
    #[serde(alias = "hex-centered")]
    #[cfg_attr(feature = "cli", value(alias = "hex-centered"))]
    HexCentred,
}

/// What lies across each side, clockwise from the right: rows down, and half cells right.
const SQUARE_SIDES: [(i32, i32); 4] = [(0, 2), (1, 0), (0, -2), (-1, 0)];
const HEX_SIDES: [(i32, i32); 6] = [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)];

impl Tiling {
    pub(crate) fn is_hexagonal(self) -> bool {
        !matches!(self, Self::Square | Self::Points)
    }

    /// How many sides a cell has. They are numbered clockwise from the right.
    pub(crate) fn sides(self) -> usize {
        self.side_steps().len()
    }

    pub(crate) fn side_steps(self) -> &'static [(i32, i32)] {
        if self.is_hexagonal() { &HEX_SIDES } else { &SQUARE_SIDES }
    }

    /// The first row that cannot be centred under the one above, as their hexagons would overlap.
    pub(crate) fn first_uncentred(lengths: &[u32]) -> Option<usize> {
        (1..lengths.len()).find(|&row| lengths[row].abs_diff(lengths[row - 1]).is_multiple_of(2))
    }

    /// How many half cells each row lies right of the row above, if that is the same for all rows.
    pub(crate) fn slant(self) -> Option<i32> {
        match self {
            Self::Square | Self::Points => Some(0),
            Self::Hex => Some(1),
            Self::HexLeft => Some(-1),
            Self::HexOdd | Self::HexEven | Self::HexCentred => None,
        }
    }
}

impl std::fmt::Display for Tiling {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&kebab_case(self))
    }
}
