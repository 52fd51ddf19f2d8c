//! The library's way to set options.

use std::path::PathBuf;

use super::{Cases, Crop, Format, Mark, Options, Place, View};

impl Options {
    /// The defaults: the solved view in the light theme, with nothing added.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws only these cases, counting from 1, where a whole input is given.
    #[must_use]
    pub fn cases(self, numbers: impl IntoIterator<Item = usize>) -> Self {
        Self {
            case: Some(Cases(numbers.into_iter().map(|number| number..=number).collect())),
            ..self
        }
    }

    /// Chooses how much of the solution to show.
    #[must_use]
    pub fn view(self, view: View) -> Self {
        Self { view: Some(view), ..self }
    }

    /// Draws one figure for each step, from the puzzle to the finished view.
    #[must_use]
    pub fn steps(self, steps: bool) -> Self {
        Self { steps, ..self }
    }

    /// Marks each cell where this answer file differs from the solution.
    #[must_use]
    pub fn answer(self, file: impl Into<PathBuf>) -> Self {
        Self { answer: Some(file.into()), ..self }
    }

    /// Shows only the cells between two corners, each a row and a column, both included.
    #[must_use]
    pub fn crop(self, corner: (usize, usize), opposite: (usize, usize)) -> Self {
        Self { crop: Some(Crop(Place(corner.0, corner.1), Place(opposite.0, opposite.1))), ..self }
    }

    /// Numbers the rows and columns.
    #[must_use]
    pub fn rulers(self, rulers: bool) -> Self {
        Self { rulers, ..self }
    }

    /// Explains the marks that are present.
    #[must_use]
    pub fn legend(self, legend: bool) -> Self {
        Self { legend, ..self }
    }

    /// Writes a title above the figure. `{case}` stands for the case's number.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Counts rows and columns from 0 in these options and in the rulers.
    #[must_use]
    pub fn zero_based(self, zero_based: bool) -> Self {
        Self { zero_based, ..self }
    }

    /// Sets the distance between centres along a row, from 4 to 512.
    #[must_use]
    pub fn cell(self, pixels: u32) -> Self {
        Self { cell: Some(pixels), ..self }
    }

    /// Makes the image exactly this wide: the largest cell that fits, then padding.
    #[must_use]
    pub fn width(self, pixels: u32) -> Self {
        Self { width: Some(pixels), ..self }
    }

    /// Puts an input's cases in one figure; with steps, a case's steps in one filmstrip.
    #[must_use]
    pub fn sheet(self, sheet: bool) -> Self {
        Self { sheet, ..self }
    }

    /// Sets how many panels a sheet has side by side.
    #[must_use]
    pub fn columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Chooses `light`, `dark`, `print` or a theme file.
    #[must_use]
    pub fn theme(self, theme: impl Into<PathBuf>) -> Self {
        Self { theme: Some(theme.into()), ..self }
    }

    /// Sets titles, labels, captions and the legend in a TrueType or OpenType font.
    #[must_use]
    pub fn font(self, file: impl Into<PathBuf>) -> Self {
        Self { font: Some(file.into()), ..self }
    }

    /// Leaves the background clear.
    #[must_use]
    pub fn transparent(self, transparent: bool) -> Self {
        Self { transparent, ..self }
    }

    /// Says which format the figures are meant for. [`Format::Gif`] makes each case one animation.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Stores a resolution in the file. It sets a PDF's physical size.
    #[must_use]
    pub fn dpi(self, dpi: u32) -> Self {
        Self { dpi: Some(dpi), ..self }
    }

    /// Sets how long each frame of an animation shows. It needs [`Format::Gif`].
    #[must_use]
    pub fn delay(self, milliseconds: u32) -> Self {
        Self { delay: Some(milliseconds), ..self }
    }

    /// Highlights one more cell.
    #[must_use]
    pub fn mark(self, row: usize, column: usize) -> Self {
        self.labelled_mark(row, column, "")
    }

    /// Highlights one more cell, and labels it.
    #[must_use]
    pub fn labelled_mark(mut self, row: usize, column: usize, label: impl Into<String>) -> Self {
        self.mark.push(Mark { place: Place(row, column), label: label.into() });
        self
    }

    /// Shows the places that one more cell touches.
    #[must_use]
    pub fn neighbours(mut self, row: usize, column: usize) -> Self {
        self.neighbours.push(Place(row, column));
        self
    }
}
