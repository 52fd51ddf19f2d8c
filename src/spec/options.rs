//! Every drawing option. Their order here is their order in the help and in a recipe.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use super::View;
use super::declare::options;
use super::file_or_bytes::FileOrBytes;
use super::in_memory::InMemory;
use super::places::{Crop, MarkedPlace, WrittenPlace};
use super::recipe::Recipe;
use super::steps::StepList;
use super::view::{views, words};
use crate::export::Format;
use crate::model::{Axes, Ranges, one_or_many};
use crate::sketch::Sketch;

#[cfg(feature = "settings")]
mod heading {
    pub const SHOW: &str = "What to show";
    pub const ANNOTATIONS: &str = "Annotations";
    pub const LAYOUT: &str = "Size and layout";
    pub const LOOK: &str = "Look";
    pub const FILE: &str = "File format";
}

options! {
    /// Draw only these cases, such as 1,3-5
    case: Option<Ranges>, flag(long, value_name = "LIST", help_heading = heading::SHOW),
    recorded = false,
    /// Draws only these cases, counting from 1, where a whole input is given.
    fn cases(numbers: impl IntoIterator<Item = usize>) => Some(Ranges::of(numbers));

    /// What to show; several, such as puzzle,solved, stand side by side [default: solved]
    #[serde(deserialize_with = "views")]
    view: Vec<View>, flag(long, value_delimiter = ',', help_heading = heading::SHOW),
    recorded = false,
    /// Chooses how much of the solution to show.
    fn view(view: View) => vec![view],
    /// Shows several views side by side, at one scale.
    fn views(views: impl IntoIterator<Item = View>) => views.into_iter().collect();

    /// Draw what this file's lines say on the grid; - is stdin
    sketch: Option<FileOrBytes>, flag(long, value_name = "FILE", help_heading = heading::SHOW),
    recorded = false,
    /// Draws what a sketch's file says. The paths of its sources start from its folder.
    fn sketch_file(file: impl Into<PathBuf>) => Some(FileOrBytes::File(file.into())),
    /// Takes the contents of a sketch's file. Unlike a [`Sketch`], it may name the fields that
    /// [`field`](Self::field), [`list`](Self::list) and [`table`](Self::table) give.
    fn sketch_text(contents: impl AsRef<[u8]>) => Some(FileOrBytes::Memory(contents.as_ref().into()));

    /// The files and fields that a program has in memory.
    #[serde(skip)]
    in_memory: InMemory, flag(skip), recorded = false;

    /// Add a line to the sketch, such as 'route @S @G'; repeatable
    #[serde(deserialize_with = "one_or_many")]
    add: Vec<String>, flag(short, long, value_name = "LINE", help_heading = heading::SHOW),
    recorded = true;

    /// Where the paths in added lines start.
    #[serde(skip)]
    folder: PathBuf, flag(skip), recorded = false;

    /// Draw one image per step, from the puzzle to the finished view
    steps: bool, flag(long, help_heading = heading::SHOW), recorded = true,
    /// Draws one figure for each step, from the puzzle to the finished view.
    fn steps(steps: bool) => steps;

    /// Draw only these steps, such as 0,2,5- or last
    step: Option<StepList>, flag(long, value_name = "LIST", help_heading = heading::SHOW),
    recorded = false,
    /// Draws only these steps, counting from 0.
    fn only_steps(numbers: impl IntoIterator<Item = usize>) => Some(StepList::of(numbers)),
    /// Draws only the last step, however many a case has.
    fn last_step() => Some(StepList::last());

    /// Draw only every Nth step, and the last
    every: Option<u32>, flag(long, value_name = "N", help_heading = heading::SHOW),
    recorded = false,
    /// Draws only one step in so many, and the last.
    fn every(steps: u32) => Some(steps);

    /// Leave these parts out: beam, exit, lit, plate, pegs, lines, x-axis and more
    #[serde(deserialize_with = "words")]
    hide: Vec<String>,
    flag(long, value_name = "PARTS", value_delimiter = ',', help_heading = heading::SHOW),
    recorded = true,
    /// Leaves parts out, such as `beam`, `exit`, `lit`, `plate`, `pegs` or `lines`.
    fn hide(parts: impl IntoIterator<Item: Into<String>>) => parts.into_iter().map(Into::into).collect();

    /// Show part of the grid, which is still solved as a whole, or of the plane
    crop: Option<Crop>, flag(long, value_name = "R1,C1:R2,C2", allow_hyphen_values = true, help_heading = heading::SHOW),
    recorded = true,
    /// Shows only the cells between two corners, each a row and a column, both included.
    fn crop(corner: (usize, usize), opposite: (usize, usize)) =>
        Some(Crop::Cells([corner.into(), opposite.into()])),
        /// Shows only the part of a plane between two corners, each an x and a y.
        fn crop_plane(corner: (f64, f64), opposite: (f64, f64)) => Some(Crop::of_points(corner, opposite));

    /// Write a title above the figure; {case} is the case's number
    title: Option<String>, flag(long, value_name = "TEXT", help_heading = heading::ANNOTATIONS),
    recorded = true,
    /// Writes a title above the figure. `{case}` stands for the case's number.
    fn title(title: impl Into<String>) => Some(title.into());

    /// Caption the next panel; "" leaves it bare; repeatable
    #[serde(deserialize_with = "one_or_many")]
    caption: Vec<String>, flag(long, value_name = "TEXT", help_heading = heading::ANNOTATIONS),
    recorded = true;

    /// Distance between centres along a row, 4 to 512; on a plane, any length of a unit [default: 64, less past about 2,400 px a side]
    cell: Option<f64>, flag(long, value_name = "PX", help_heading = heading::LAYOUT),
    recorded = true,
    /// Sets the distance between centres along a row, from 4 to 512.
    fn cell(pixels: u32) => Some(pixels.into()),
        /// Sets the length of a unit on a plane, which is its [`cell`](Self::cell) but need not be whole.
        fn unit(pixels: f64) => Some(pixels);

    /// Make the image exactly this wide
    width: Option<u32>, flag(long, value_name = "PX", help_heading = heading::LAYOUT),
    recorded = true,
    /// Makes the image exactly this wide: the largest cell that fits, then padding.
    fn width(pixels: u32) => Some(pixels);

    /// Put a file's cases in one image; with --steps, a case's steps in one filmstrip
    sheet: bool, flag(long, help_heading = heading::LAYOUT), recorded = true,
    /// Puts an input's cases in one figure; with steps, a case's steps in one filmstrip.
    fn sheet(sheet: bool) => sheet;

    /// Put the cases of all the files on one sheet
    together: bool, flag(long, help_heading = heading::LAYOUT), recorded = true;

    /// Multiply every length, for dense screens: 1 to 8
    scale: Option<f64>, flag(long, value_name = "N", help_heading = heading::LAYOUT),
    recorded = true,
    /// Multiplies every length, from 1 to 8 times.
    fn scale(factor: u32) => Some(factor.into());

    /// The size of titles, captions, labels, rulers and the legend, in points at --dpi
    text_size: Option<f64>, flag(long, value_name = "PT", help_heading = heading::LAYOUT),
    recorded = true,
    /// Sets titles, captions, labels, rulers and the legend in points at the [`dpi`](Self::dpi).
    fn text_size(points: f64) => Some(points);

    /// How many panels a sheet has side by side
    columns: Option<u32>, flag(long, value_name = "N", help_heading = heading::LAYOUT),
    recorded = true,
    /// Sets how many panels a sheet has side by side.
    fn columns(columns: u32) => Some(columns);

    /// Number the rows and columns
    rulers: bool, flag(long, help_heading = heading::ANNOTATIONS), recorded = true,
    /// Numbers the rows and columns.
    fn rulers(rulers: bool) => rulers;

    /// Explain the marks that are present
    legend: bool, flag(long, help_heading = heading::ANNOTATIONS), recorded = true,
    /// Explains the marks that are present.
    fn legend(legend: bool) => legend;

    /// Highlight a cell, with or without a label; repeatable
    #[serde(deserialize_with = "one_or_many")]
    mark: Vec<MarkedPlace>, flag(long, value_name = "R,C[:LABEL]", help_heading = heading::ANNOTATIONS),
    recorded = true;

    /// Show the places that a cell touches; repeatable
    #[serde(deserialize_with = "one_or_many", alias = "neighbors")]
    neighbours: Vec<WrittenPlace>,
    flag(long, alias = "neighbors", value_name = "R,C", help_heading = heading::ANNOTATIONS),
    recorded = true;

    /// How places are written and rulers count [default: rc]
    axes: Option<Axes>, flag(long, help_heading = heading::ANNOTATIONS), recorded = true,
    /// Chooses how rulers count. With any axes but the default, methods that take a row and a column
    /// take the column first.
    fn axes(axes: Axes) => Some(axes);

    /// Count rows and columns from 0 in flags, sketches and rulers
    zero_based: bool, flag(long, help_heading = heading::ANNOTATIONS), recorded = true,
    /// Counts rows and columns from 0 in these options, in a sketch and in the rulers.
    fn zero_based(zero_based: bool) => zero_based;

    /// light, dark, print, ink or FILE.toml [default: light]
    theme: Option<FileOrBytes>, flag(long, help_heading = heading::LOOK), recorded = false,
    /// Chooses `light`, `dark`, `print`, `ink` or a theme file.
    fn theme(theme: impl Into<PathBuf>) => Some(FileOrBytes::File(theme.into())),
    /// Takes the contents of a theme file.
    fn theme_text(contents: impl AsRef<[u8]>) => Some(FileOrBytes::Memory(contents.as_ref().into()));

    /// A TrueType or OpenType font for the text in and round the grid
    font: Option<FileOrBytes>, flag(long, value_name = "FILE", help_heading = heading::LOOK),
    recorded = false,
    /// Sets the text in and round the grid in a TrueType or OpenType font.
    fn font(file: impl Into<PathBuf>) => Some(FileOrBytes::File(file.into())),
    /// Takes the contents of a font file.
    fn font_bytes(contents: impl AsRef<[u8]>) => Some(FileOrBytes::Memory(contents.as_ref().into()));

    /// Mark each cell where this answer differs from the solution; a sketch reads it as {answer}
    answer: Option<FileOrBytes>, flag(long, value_name = "FILE", help_heading = heading::SHOW),
    recorded = false,
    /// Marks each cell where this answer file differs from a puzzle's solution. A sketch reads it
    /// as `{answer}`.
    fn answer(file: impl Into<PathBuf>) => Some(FileOrBytes::File(file.into())),
    /// Takes the contents of an answer file.
    fn answer_text(contents: impl AsRef<[u8]>) => Some(FileOrBytes::Memory(contents.as_ref().into()));

    /// Draw gears with teeth
    teeth: bool, flag(long, help_heading = heading::LOOK), recorded = true,
    /// Draws gears with teeth that mesh.
    fn teeth(teeth: bool) => teeth;

    /// Make a seamless GIF in which the gears turn
    spin: bool, flag(long, help_heading = heading::LOOK), recorded = true,
    /// Makes each figure a seamless animation in which the gears turn.
    fn spin(spin: bool) => spin;

    /// Whether a case's steps are the pages of one PDF.
    #[serde(skip)]
    is_paged: bool, flag(skip), recorded = false;

    /// Leave the background clear
    transparent: bool, flag(long, help_heading = heading::LOOK), recorded = true,
    /// Leaves the background clear.
    fn transparent(transparent: bool) => transparent;

    /// The file format [default: by the output's extension, else png]
    format: Option<Format>, flag(long, help_heading = heading::FILE), recorded = false,
    /// Says which format the figures are meant for. [`Format::Gif`] makes each case one animation.
    fn format(format: Format) => Some(format);

    /// The resolution stored in the file; it sets a PDF's size [default for PDF: 96]
    dpi: Option<u32>, flag(long, value_name = "N", help_heading = heading::FILE), recorded = false,
    /// Stores a resolution in the file. It sets a PDF's physical size.
    fn dpi(dpi: u32) => Some(dpi);

    /// How long each frame of a GIF shows [default: 500, or 40 with --spin]
    delay: Option<u32>, flag(long, value_name = "MS", help_heading = heading::FILE),
    recorded = false,
    /// Sets how long each frame of an animation shows. It needs [`Format::Gif`].
    fn delay(milliseconds: u32) => Some(milliseconds);
}

impl Options {
    /// The defaults: the solved view in the light theme, with nothing added.
    pub fn new() -> Self {
        Self::default()
    }

    /// Captions the next panel. An empty text leaves it bare.
    #[must_use]
    pub fn caption(mut self, text: impl Into<String>) -> Self {
        self.caption.push(text.into());
        self
    }

    /// Adds a line after those of the sketch.
    #[must_use]
    pub fn add_line(mut self, line: impl Into<String>) -> Self {
        self.add.push(line.into());
        self
    }

    /// Draws a sketch on each grid. The paths of its sources start from the working folder.
    #[must_use]
    pub fn sketch(self, sketch: &Sketch) -> Self {
        Self { sketch: Some(FileOrBytes::Memory(Arc::clone(&sketch.text))), ..self }
    }

    /// Gives the contents of a file that the sketch names, so that it is not looked for on disk.
    #[must_use]
    pub fn file(mut self, name: impl Into<PathBuf>, contents: impl AsRef<[u8]>) -> Self {
        self.in_memory.files.add(&name.into(), contents.as_ref());
        self
    }

    /// Gives the sketch a field, as if a `read` above its first line had read it.
    ///
    /// ```
    /// use gridfig::{Figures, GridReader, Options};
    ///
    /// let options = Options::new()
    ///     .sketch_text("grid n,n\nicon r,c disc")
    ///     .field("n", 5)
    ///     .list("r", [1, 4])
    ///     .list("c", [2, 5]);
    /// let input = GridReader::new().parse_for("", &options)?;
    /// assert_eq!(input.case(1)?.rows(), 5);
    /// assert_eq!(Figures::new(&input, &options)?.len(), 1);
    /// # Ok::<(), gridfig::Error>(())
    /// ```
    #[must_use]
    pub fn field(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.in_memory.set_field(name.into(), 0, [[value]]);
        self
    }

    /// Gives the sketch a [`field`](Self::field) that is a list, as `a[n]` is.
    #[must_use]
    pub fn list(
        mut self,
        name: impl Into<String>,
        items: impl IntoIterator<Item: Display>,
    ) -> Self {
        self.in_memory.set_field(name.into(), 1, [items]);
        self
    }

    /// Gives the sketch a [`field`](Self::field) that is a list of lists, as `t[R][C]` is.
    #[must_use]
    pub fn table<Row>(
        mut self,
        name: impl Into<String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self
    where
        Row: IntoIterator<Item: Display>,
    {
        self.in_memory.set_field(name.into(), 2, rows);
        self
    }

    /// Highlights one more cell.
    #[must_use]
    pub fn mark(self, row: usize, column: usize) -> Self {
        self.labelled_mark(row, column, "")
    }

    /// Highlights one more cell, and labels it.
    #[must_use]
    pub fn labelled_mark(mut self, row: usize, column: usize, label: impl Into<String>) -> Self {
        self.mark.push(MarkedPlace { place: (row, column).into(), label: label.into() });
        self
    }

    /// Shows the places that one more cell touches.
    #[must_use]
    pub fn neighbours(mut self, row: usize, column: usize) -> Self {
        self.neighbours.push((row, column).into());
        self
    }
}
