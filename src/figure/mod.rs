//! Panels of subjects to a figure: where each goes, and the scene that results.

mod arrange;
mod compose;
mod content;
mod drawing;
mod fit;
mod highlight;
mod labels;
mod layers;
mod layout;
mod legend;
mod legends;
mod neighbours;
mod numbers;
mod plot;
mod rulers;
mod style;

use std::borrow::Cow;
use std::fmt;
use std::io::Write;
use std::path::Path;

use image::RgbaImage;

use crate::diagram::Subject;
use crate::export::Format;
use crate::host::write_file;
use crate::model::{Cell, Error, Position, Result, Setting, Warning};
use crate::spec::Recipe;
use crate::surface::Lattice;
use content::Motion;
pub(crate) use content::{Content, FigureKind, Panel, steps};
pub(crate) use drawing::Drawing;
#[cfg(feature = "cli")]
pub(crate) use fit::{DEFAULT_SIDE, grid_pixels};
use layout::Layout;
pub(crate) use style::Style;

/// One picture, laid out and within the limits. It is drawn anew by each method that needs pixels.
#[derive(Clone)]
pub struct Figure {
    content: Content,
    layout: Layout,
}

impl Figure {
    pub(crate) fn of(content: Content) -> Result<Self> {
        Ok(Self { layout: fit::layout(&content)?, content })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        (self.layout.width * self.scale()) as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        (self.layout.height * self.scale()) as u32
    }

    fn scale(&self) -> f64 {
        self.content.style.options.scale_factor()
    }

    /// The number of the case shown, or `None` for a sheet of cases.
    pub fn case(&self) -> Option<usize> {
        (self.content.kind != FigureKind::Sheet).then(|| self.content.panels[0].subject.number())
    }

    /// The step shown, if this is one of a case's [steps](crate::Options::steps).
    pub fn step(&self) -> Option<usize> {
        if self.content.kind == FigureKind::Single { self.content.panels[0].step } else { None }
    }

    /// The centre of a cell as `[x, y]` in pixels from the image's corner. `None` in a figure of
    /// several panels, and for a cell that is not shown.
    pub fn centre(&self, position: Position) -> Option<[f64; 2]> {
        let cell = Cell::of(position)?;
        let is_shown =
            |lattice: &Lattice| lattice.window.contains(cell) && lattice.grid.contains(cell);
        let centre = self.lattice().filter(is_shown)?.centre(cell);
        Some([centre.x, centre.y])
    }

    /// The pixels, all in memory. An animation gives its last frame.
    pub fn to_image(&self) -> RgbaImage {
        self.draw().raster().to_image()
    }

    /// The [`pixel_hash`](crate::pixel_hash) of the image, computed without holding the image.
    pub fn hash(&self) -> String {
        self.draw().hash()
    }

    /// What cannot be drawn as asked, such as a character that no font has.
    pub fn warnings(&self) -> Vec<Warning> {
        self.draw().warnings
    }

    /// Writes a file whole or not at all, making its folder if need be. The name ends in `.png`,
    /// `.svg`, `.pdf` or `.gif`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let format = Format::of(path).ok_or_else(|| {
            Error::option(
                Setting::Format,
                format!("{} does not end in .png, .svg, .pdf or .gif", path.display()),
            )
        })?;
        let figure = self.suited_to(format)?;
        write_file(path, |out| figure.draw().write(format, out))
    }

    /// Writes the figure to a stream. [`Format::Gif`] animates the case's steps.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<()> {
        let written =
            self.suited_to(format)?.draw().write(format, &mut out).and_then(|()| out.flush());
        written.map_err(|cause| Error::io("write", Path::new("the figure"), cause))
    }

    fn suited_to(&self, format: Format) -> Result<Cow<'_, Self>> {
        fit::check_format(&self.content, format)?;
        if format != Format::Gif || self.content.is_animated() {
            return Ok(Cow::Borrowed(self));
        }
        self.content.style.options.clone().format(format).validate()?;
        let mut content = Content { motion: Motion::Steps, ..self.content.clone() };
        for panel in &mut content.panels {
            panel.step = None;
        }
        Self::of(content).map(Cow::Owned)
    }

    pub(crate) fn draw(&self) -> Drawing<'_> {
        Drawing::new(self)
    }

    /// Where the grid lies, if there is just one.
    pub(crate) fn lattice(&self) -> Option<Lattice> {
        let is_alone = self.content.kind == FigureKind::Single && self.content.panels.len() == 1;
        is_alone.then(|| self.layout.lattice(&self.layout.slots[0]).scaled(self.scale()))
    }

    /// The first panel's cell size.
    #[cfg(feature = "cli")]
    pub(crate) fn cell(&self) -> f64 {
        self.layout.cell()
    }

    /// Each subject shown, once.
    pub(crate) fn subjects(&self) -> impl Iterator<Item = &dyn Subject> {
        self.content.subjects()
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.content.style.recipe
    }

    pub(crate) fn dpi(&self) -> Option<u32> {
        self.content.style.options.dpi
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Figure(case {}, {}×{} px)",
            self.content.case_numbers(),
            self.width(),
            self.height()
        )
    }
}
