//! The tilings, each as a shape of cell, a shift of rows and a kind of lines.

use std::fmt;

use super::cell_shape::CellShape;

/// How a grid's cells lie against each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "settings", derive(clap::ValueEnum))]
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
    #[cfg_attr(feature = "settings", value(alias = "hex-centered"))]
    HexCentred,
}

/// All that the rest of gridfig knows of a tiling. Only this file names the tilings.
struct TilingTraits {
    /// Baselines store it, so it must never change.
    name: &'static str,
    /// It must fit the shift: across each of its sides lies a whole cell.
    shape: CellShape,
    row_shift: RowShift,
    lines: GridLines,
}

/// Where each row starts, in half cells to the right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowShift {
    /// Each row starts this far from the row above, so the grid is a parallelogram.
    Steady(i32),
    /// Every other row is shifted by half a cell. `first` is 1 if the top row is, and else 0.
    Alternating { first: i32 },
    /// Each row is centred under the longest.
    Centred,
}

/// How the lines of a grid are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridLines {
    /// They run straight across the grid between square cells, and a frame goes round them all.
    Between,
    /// They run through the centres of square cells.
    Through,
    /// Each cell has an outline of its own.
    Outlined,
}

impl Tiling {
    fn traits(self) -> TilingTraits {
        let squares = |name, lines| TilingTraits {
            name,
            shape: CellShape::Square,
            row_shift: RowShift::Steady(0),
            lines,
        };
        let hexagons = |name, row_shift| TilingTraits {
            name,
            shape: CellShape::Hexagon,
            row_shift,
            lines: GridLines::Outlined,
        };
        match self {
            Self::Square => squares("square", GridLines::Between),
            Self::Points => squares("points", GridLines::Through),
            Self::Hex => hexagons("hex", RowShift::Steady(1)),
            Self::HexLeft => hexagons("hex-left", RowShift::Steady(-1)),
            Self::HexOdd => hexagons("hex-odd", RowShift::Alternating { first: 1 }),
            Self::HexEven => hexagons("hex-even", RowShift::Alternating { first: 0 }),
            Self::HexCentred => hexagons("hex-centred", RowShift::Centred),
        }
    }

    pub(crate) fn shape(self) -> CellShape {
        self.traits().shape
    }

    pub(crate) fn row_shift(self) -> RowShift {
        self.traits().row_shift
    }

    pub(crate) fn lines(self) -> GridLines {
        self.traits().lines
    }

    /// Whether its rows start at different places, and so may be indented in a file.
    pub(crate) fn is_staggered(self) -> bool {
        self.row_shift() != RowShift::Steady(0)
    }

    /// How many half cells each row lies right of the row above, if that is the same for all rows.
    pub(crate) fn slant(self) -> Option<i32> {
        match self.row_shift() {
            RowShift::Steady(halves) => Some(halves),
            RowShift::Alternating { .. } | RowShift::Centred => None,
        }
    }

    /// Whether its rows may differ in length. In other tilings, a short row ends in empty cells.
    pub(crate) fn has_ragged_rows(self) -> bool {
        self.slant().is_none()
    }

    /// Whether a row that is this much longer or shorter than the last looks like part of its grid.
    pub(crate) fn suits_length_change(self, cells: usize) -> bool {
        match self.row_shift() {
            RowShift::Steady(_) => cells == 0,
            RowShift::Alternating { .. } => cells <= 1,
            RowShift::Centred => cells == 1,
        }
    }

    /// The first row that cannot be centred under the one above, as their cells would overlap.
    pub(crate) fn first_uncentred(lengths: &[u32]) -> Option<usize> {
        (1..lengths.len()).find(|&row| lengths[row].abs_diff(lengths[row - 1]).is_multiple_of(2))
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.traits().name)
    }
}
