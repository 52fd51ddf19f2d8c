//! What a front end has to draw, and how that is read.

use std::path::{Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;

use crate::input::MAX_SIDE;
use crate::model::{Error, Result, Setting, message};
use crate::puzzle::{Input, Puzzle};
use crate::sketch::ParsedSketch;
use crate::spec::{InputFlags, Spec};

/// The input of some [`Settings`](crate::Settings).
///
/// Lines and rows are one grid, taken as they are. Where a puzzle, a sketch's `read` or an option
/// such as `header` needs a file instead, they are the lines of one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Data {
    /// No input, as a blank grid and some sketches need none.
    #[default]
    Nothing,
    /// A file on disk, or one that [`Options::file`](crate::Options::file) gives.
    File(PathBuf),
    /// Rows in which each character is a cell.
    Lines(Vec<String>),
    /// Rows of cells.
    Rows(Vec<Vec<String>>),
}

impl Data {
    /// The most rows and columns that a grid can have.
    pub const MAX_SIDE: usize = MAX_SIDE;

    pub(super) fn read(&self, flags: &InputFlags, spec: &Spec) -> Result<Input> {
        let sketch = spec.parsed_sketch();
        let parse = |text: String| flags.parse(text.into_bytes(), sketch);
        let is_grid = takes_rows_as_grid(flags, sketch);
        match self {
            Self::Nothing if needs_input(flags, sketch) => Err(no_input()),
            Self::Nothing => parse(String::new()),
            Self::File(path) => read_file(path, flags, spec),
            Self::Lines(lines) => {
                let lines = lines.iter().map(|line| line.trim_end_matches(['\r', '\n']));
                if is_grid {
                    return flags.grid.rows(lines.map(|line| line.graphemes(true)));
                }
                parse(lines.collect::<Vec<&str>>().join("\n"))
            }
            Self::Rows(rows) if is_grid => flags.grid.rows(rows),
            Self::Rows(rows) => {
                parse(rows.iter().map(|row| row.join(" ")).collect::<Vec<String>>().join("\n"))
            }
        }
    }
}

fn read_file(path: &Path, flags: &InputFlags, spec: &Spec) -> Result<Input> {
    let input = flags.parse(spec.assets.read(path)?, spec.parsed_sketch());
    Ok(input.map_err(|error| error.in_file(path))?.read_from(Some(path)))
}

fn takes_rows_as_grid(flags: &InputFlags, sketch: Option<&ParsedSketch>) -> bool {
    flags.puzzle() == Some(Puzzle::Grid)
        && flags.grid_flags().iter().all(|&flag| flag == Setting::Tiling)
        && sketch.is_none_or(ParsedSketch::draws_found_grid)
}

fn needs_input(flags: &InputFlags, sketch: Option<&ParsedSketch>) -> bool {
    flags.blank.is_none() && sketch.is_none_or(ParsedSketch::needs_input)
}

fn no_input() -> Error {
    let help = "give some data, or draw without any by a `grid`, `plane` or `graph` line, or by ";
    Error::option(Setting::Input, "there is no input to draw")
        .with_help(message!(help, Setting::Blank))
}
