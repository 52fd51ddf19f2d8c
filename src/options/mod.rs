//! The drawing options, declared once for the library, the flags and `gridfig.toml`.

mod builder;
mod rules;
mod values;

use std::path::PathBuf;

pub(crate) use rules::{MAX_CELL, MIN_CELL};
pub(crate) use values::{Cases, Crop, Mark, Place, one_or_many};
pub use values::{Format, View};

/// What to draw, and how. Each method sets the command-line flag of the same name.
///
/// Values are checked when a [`Figure`](crate::Figure) or [`Figures`](crate::Figures) is made.
/// Rows and columns count from 1, unless [`zero_based`](Self::zero_based) is set.
// A field's doc comment is its flag's help.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// Draw only these cases, such as 1,3-5
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST", help_heading = "What to show"))]
    pub(crate) case: Option<Cases>,
    /// How much of the solution to show [default: solved]
    #[cfg_attr(feature = "cli", arg(long, help_heading = "What to show"))]
    pub(crate) view: Option<View>,
    /// Draw one image per step, from the puzzle to the finished view
    #[cfg_attr(feature = "cli", arg(long, help_heading = "What to show"))]
    pub(crate) steps: bool,
    /// Mark each cell where this answer differs from the solution
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "What to show"))]
    pub(crate) answer: Option<PathBuf>,
    /// Show part of the grid, which is still solved as a whole
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "R1,C1:R2,C2", help_heading = "What to show")
    )]
    pub(crate) crop: Option<Crop>,

    /// Number the rows and columns
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Annotations"))]
    pub(crate) rulers: bool,
    /// Explain the marks that are present
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Annotations"))]
    pub(crate) legend: bool,
    /// Write a title above the figure; {case} is the case's number
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", help_heading = "Annotations"))]
    pub(crate) title: Option<String>,
    /// Highlight a cell, with or without a label; repeatable
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "R,C[:LABEL]", help_heading = "Annotations")
    )]
    #[serde(deserialize_with = "one_or_many")]
    pub(crate) mark: Vec<Mark>,
    /// Show the places that a cell touches; repeatable
    #[cfg_attr(
        feature = "cli",
        arg(long, alias = "neighbors", value_name = "R,C", help_heading = "Annotations")
    )]
    #[serde(deserialize_with = "one_or_many", alias = "neighbors")]
    pub(crate) neighbours: Vec<Place>,
    /// Count rows and columns from 0 in flags and rulers
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Annotations"))]
    pub(crate) zero_based: bool,

    /// Distance between centres along a row, 4 to 512 [default: 64, less past about 2,400 px a side]
    #[cfg_attr(feature = "cli", arg(long, value_name = "PX", help_heading = "Size and layout"))]
    pub(crate) cell: Option<u32>,
    /// Make the image exactly this wide
    #[cfg_attr(feature = "cli", arg(long, value_name = "PX", help_heading = "Size and layout"))]
    pub(crate) width: Option<u32>,
    /// Put a file's cases in one image; with --steps, a case's steps in one filmstrip
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Size and layout"))]
    pub(crate) sheet: bool,
    /// How many panels a sheet has side by side
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Size and layout"))]
    pub(crate) columns: Option<u32>,

    /// light, dark, print or FILE.toml [default: light]
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Look"))]
    pub(crate) theme: Option<PathBuf>,
    /// A TrueType or OpenType font for titles, labels, captions and the legend
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Look"))]
    pub(crate) font: Option<PathBuf>,
    /// Leave the background clear
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Look"))]
    pub(crate) transparent: bool,

    /// The file format [default: by the output's extension, else png]
    #[cfg_attr(feature = "cli", arg(long, help_heading = "File format"))]
    pub(crate) format: Option<Format>,
    /// The resolution stored in the file; it sets a PDF's size [default for PDF: 96]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "File format"))]
    pub(crate) dpi: Option<u32>,
    /// How long each frame of a GIF shows [default: 500]
    #[cfg_attr(feature = "cli", arg(long, value_name = "MS", help_heading = "File format"))]
    pub(crate) delay: Option<u32>,
}

impl Options {
    pub(crate) fn is_animated(&self) -> bool {
        self.format == Some(Format::Gif)
    }

    /// Whether all the cases share one figure. With steps, a sheet is one case's filmstrip.
    pub(crate) fn is_sheet_of_cases(&self) -> bool {
        self.sheet && !self.steps
    }

    pub(crate) fn has_figure_per_step(&self) -> bool {
        self.steps && !self.sheet && !self.is_animated()
    }

    /// The number of the first row and column in flags and rulers.
    pub(crate) fn base(&self) -> usize {
        usize::from(!self.zero_based)
    }

    /// The theme's file, unless the theme is built in.
    pub(crate) fn theme_file(&self) -> Option<&PathBuf> {
        let built_in = |name: &&PathBuf| {
            crate::theme::Theme::NAMES.iter().any(|known| name.as_os_str() == *known)
        };
        self.theme.as_ref().filter(|name| !built_in(name))
    }
}
