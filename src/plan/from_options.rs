//! The library's ways from options to figures. Each lowers its options to a spec at once.

use std::path::Path;
use std::sync::Arc;

use super::figures::Figures;
use super::series::Series;
use super::subjects::Subjects;
use crate::figure::Figure;
use crate::host::{Disk, read_file};
use crate::model::Result;
use crate::puzzle::{Case, GridReader, Input, Puzzle};
use crate::spec::{Options, PanelSpec, Spec};

/// The spec for some inputs that a program has read.
fn spec_for(options: &Options, inputs: &[Input]) -> Result<Arc<Spec>> {
    let puzzles: Vec<Puzzle> = inputs.iter().filter_map(Input::puzzle).collect();
    let spec = Spec::new(options, puzzles.first().copied(), Arc::new(Disk))?;
    spec.check_suits_any(&puzzles)?;
    Ok(Arc::new(spec))
}

impl GridReader {
    /// The cases that some options draw of a file's contents. Where their sketch has a `read` of
    /// the input or a `grid` line, it gives the cases and their grids, and `contents` may be empty.
    ///
    /// ```
    /// use gridfig::{Figure, GridReader, Options};
    ///
    /// let options = Options::new().add_line("read R C n (r c)[n]\ngrid R,C\nblock r,c");
    /// let case = GridReader::new().parse_for("3 4 2\n1 2\n3 3\n", &options)?.case(1)?;
    /// assert_eq!((case.rows(), case.columns()), (3, 4));
    /// assert!(Figure::new(&case, &options)?.warnings().is_empty());
    /// # Ok::<(), gridfig::Error>(())
    /// ```
    pub fn parse_for(&self, contents: impl AsRef<[u8]>, options: &Options) -> Result<Input> {
        self.cases_for(contents.as_ref(), None, options)
    }

    /// Reads a file as [`parse_for`](Self::parse_for) would its contents. Errors name it.
    pub fn read_for(&self, path: impl AsRef<Path>, options: &Options) -> Result<Input> {
        let path = path.as_ref();
        self.cases_for(&read_file(path)?, Some(path), options).map_err(|error| error.in_file(path))
    }

    fn cases_for(&self, bytes: &[u8], path: Option<&Path>, options: &Options) -> Result<Input> {
        let spec = Arc::new(Spec::new(options, Some(Puzzle::Grid), Arc::new(Disk))?);
        let input = match spec.parsed_sketch() {
            Some(sketch) => sketch.parse_input(self, bytes.into())?,
            None => self.parse_bytes(bytes.into())?,
        };
        Ok(Subjects::new(&input.read_from(path), &spec, None, &|_| true)?.input)
    }
}

impl Figure {
    /// The figure of one case. For a figure of each step or a sheet of cases, use [`Figures`].
    ///
    /// With [steps](Options::steps) and [`Format::Pdf`](crate::Format::Pdf), it has a page for
    /// each.
    pub fn new(case: &Case, options: &Options) -> Result<Self> {
        let mut options = options.clone();
        options.bind_pages();
        let spec = spec_for(&options, std::slice::from_ref(case.input()))?;
        Figures::of(&spec, vec![Series::of_case(case, &spec)?])?.only()
    }

    /// One sheet of the cases of several inputs, as `--together` makes it.
    pub fn together(inputs: &[Input], options: &Options) -> Result<Self> {
        let spec = spec_for(&Options { together: true, ..options.clone() }, inputs)?;
        let series = inputs.iter().map(|input| Series::new(input, &spec)).collect::<Result<_>>()?;
        Figures::of(&spec, series)?.only()
    }

    /// A figure whose panels each have their own case and options, at one scale.
    ///
    /// A panel's options give its views, steps, crop, sketch, answer, hidden parts and captions.
    /// `options` give the rest: the size, theme, font, title, rulers, legend, axes and marks.
    pub fn of_panels(
        panels: impl IntoIterator<Item = (Case, Options)>,
        options: &Options,
    ) -> Result<Self> {
        let spec = spec_for(&Options { together: true, ..options.clone() }, &[])?;
        let mut series = Vec::new();
        for (case, own) in panels {
            let mut panel = PanelSpec::new(own);
            // The panel comes with its case, so it picks none.
            panel.case = None;
            panel.teeth |= options.teeth;
            let own = Spec::new(&panel.within(options), Some(case.puzzle()), Arc::new(Disk))?;
            series.push(Series::of_case(&case, &Arc::new(own))?);
        }
        Figures::composed(&spec, series)?.only()
    }
}

impl Figures {
    /// Plans the figures, and reads the files that the options name.
    pub fn new(input: &Input, options: &Options) -> Result<Self> {
        let spec = spec_for(options, std::slice::from_ref(input))?;
        Self::of(&spec, vec![Series::new(input, &spec)?])
    }
}
