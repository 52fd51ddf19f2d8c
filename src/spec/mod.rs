//! The drawing options, declared once for the library, the flags and `gridfig.toml`.

mod declare;
mod file_or_bytes;
mod options;
mod places;
mod recipe;
mod rules;
mod view;

#[cfg(feature = "cli")]
use std::path::Path;

use crate::export::{DEFAULT_DPI, Format, POINTS_PER_INCH};
use crate::theme::Theme;
pub(crate) use file_or_bytes::FileOrBytes;
pub use options::Options;
pub(crate) use places::{Crop, MarkedPlace, WrittenPlace};
pub(crate) use recipe::{Recipe, Recorded};
pub(crate) use rules::{MAX_TEXT_CHARACTERS, MIN_CELL};
pub use view::View;

impl Options {
    pub(crate) fn file_format(&self) -> Format {
        self.format.unwrap_or(if self.spin { Format::Gif } else { Format::Png })
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.file_format() == Format::Gif
    }

    pub(crate) fn shown_views(&self) -> &[View] {
        if self.view.is_empty() { &[View::Solved] } else { &self.view }
    }

    pub(crate) fn has_steps(&self) -> bool {
        self.steps || self.step.is_some()
    }

    /// Whether all the cases share one figure. With steps, a sheet is one case's filmstrip.
    pub(crate) fn is_sheet_of_cases(&self) -> bool {
        self.together || (self.sheet && !self.has_steps())
    }

    pub(crate) fn has_figure_per_step(&self) -> bool {
        self.has_steps() && !(self.sheet || self.together || self.is_paged || self.is_animated())
    }

    /// Makes a case's steps the pages of one file, if they would be a PDF each.
    pub(crate) fn bind_pages(&mut self) {
        self.is_paged |= self.has_figure_per_step() && self.file_format() == Format::Pdf;
    }

    pub(crate) fn scale_factor(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }

    /// The em of the text round the grids in pixels, if the options set it.
    pub(crate) fn text_pixels(&self) -> Option<f64> {
        Some(self.text_size? * f64::from(self.dpi.unwrap_or(DEFAULT_DPI)) / POINTS_PER_INCH)
    }

    pub(crate) fn added_lines(&self) -> Vec<&str> {
        self.add.iter().flat_map(|lines| lines.trim_end_matches('\n').split('\n')).collect()
    }

    pub(crate) fn built_in_theme(&self) -> Option<Theme> {
        Theme::built_in(self.theme.as_ref()?.path()?.to_str()?)
    }

    /// Makes the relative paths of the files that these options read start from a folder.
    #[cfg(feature = "cli")]
    pub(crate) fn rebase(&mut self, folder: &Path) {
        self.folder = folder.to_owned();
        let has_theme_file = self.built_in_theme().is_none();
        let mut materials = vec![&mut self.sketch, &mut self.answer, &mut self.font];
        if has_theme_file {
            materials.push(&mut self.theme);
        }
        for material in materials.into_iter().flatten() {
            material.rebase(folder);
        }
    }

    /// The files that these options read.
    #[cfg(feature = "cli")]
    pub(crate) fn files(&self) -> Vec<&Path> {
        let mut materials = vec![&self.sketch, &self.answer, &self.font];
        if self.built_in_theme().is_none() {
            materials.push(&self.theme);
        }
        materials.into_iter().flatten().filter_map(FileOrBytes::path).collect()
    }
}
