//! What the options mean together. A front end needs some of this before it has a spec.

use std::path::Path;

use super::checked::{Grouping, Motion};
use super::file_or_bytes::FileOrBytes;
use super::options::Options;
use super::view::View;
use crate::export::{DEFAULT_DPI, Format, POINTS_PER_INCH};
use crate::theme::Theme;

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

    /// The views with commas between them.
    pub(crate) fn listed_views(&self) -> String {
        let names: Vec<String> = self.shown_views().iter().map(View::to_string).collect();
        names.join(",")
    }

    pub(crate) fn has_steps(&self) -> bool {
        self.steps || self.step.is_some() || self.every.is_some()
    }

    pub(crate) fn has_sketch(&self) -> bool {
        self.sketch.is_some() || !self.add.is_empty()
    }

    pub(crate) fn has_panels(&self) -> bool {
        self.sheet || self.together || self.view.len() > 1
    }

    pub(crate) fn grouping(&self) -> Grouping {
        if self.together {
            return Grouping::Sheet;
        }
        if self.sheet {
            return if self.has_steps() { Grouping::Filmstrip } else { Grouping::Sheet };
        }
        if self.has_steps() && !self.is_animated() && !self.is_paged {
            return Grouping::EachStep;
        }
        Grouping::EachCase
    }

    pub(super) fn motion(&self) -> Motion {
        if self.spin {
            Motion::Spin
        } else if self.is_animated() {
            Motion::Animation
        } else if self.is_paged {
            Motion::Pages
        } else {
            Motion::Still
        }
    }

    /// Makes a case's steps the pages of one file, if they would be a PDF each.
    pub(crate) fn bind_pages(&mut self) {
        self.is_paged |= self.grouping() == Grouping::EachStep && self.file_format() == Format::Pdf;
    }

    pub(super) fn scale_factor(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }

    /// The em of the text round the grids in pixels, if the options set it.
    pub(super) fn text_pixels(&self) -> Option<f64> {
        Some(self.text_size? * f64::from(self.dpi.unwrap_or(DEFAULT_DPI)) / POINTS_PER_INCH)
    }

    pub(super) fn built_in_theme(&self) -> Option<Theme> {
        Theme::built_in(self.theme.as_ref()?.path()?.to_str()?)
    }

    /// Makes the relative paths of the files that these options read start from a folder.
    #[cfg(feature = "cli")]
    pub(crate) fn rebase(&mut self, folder: &Path) {
        self.folder = folder.to_owned();
        let has_theme_file = self.built_in_theme().is_none();
        let mut files = vec![&mut self.sketch, &mut self.answer, &mut self.font];
        if has_theme_file {
            files.push(&mut self.theme);
        }
        for file in files.into_iter().flatten() {
            file.rebase(folder);
        }
    }

    /// The files that these options name.
    pub(crate) fn files(&self) -> Vec<&Path> {
        let mut files = vec![&self.sketch, &self.answer, &self.font];
        if self.built_in_theme().is_none() {
            files.push(&self.theme);
        }
        files.into_iter().flatten().filter_map(FileOrBytes::path).collect()
    }
}
