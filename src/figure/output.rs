//! The ways in which a program gets a figure's pixels and files.

use std::borrow::Cow;
use std::io::Write;
use std::path::Path;

use image::RgbaImage;

use super::content::Content;
use super::drawing::Drawing;
use super::laid_out::Figure;
use super::limits::check_format;
use crate::export::Format;
use crate::host::write_file;
use crate::model::{Error, Meter, Result, Setting, Warning};
use crate::spec::Motion;

impl Figure {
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
        let Some(format) = Format::of(path) else {
            let cause = format!("{} does not end in .png, .svg, .pdf or .gif", path.display());
            return Err(Error::option(Setting::Format, cause));
        };
        let figure = self.suited_to(format)?;
        write_file(path, |out| figure.draw().write(format, out))
    }

    /// Writes the figure to a stream. [`Format::Gif`] animates the case's steps.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<()> {
        let failure = |cause| Error::io("write", Path::new("the figure"), cause);
        self.suited_to(format)?.draw().write(format, &mut out).map_err(failure)?;
        out.flush().map_err(failure)
    }

    /// The contents of a file, as [`write`](Self::write) gives them.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>> {
        Ok(self.suited_to(format)?.draw().to_bytes(format))
    }

    /// A figure that was not planned as a GIF is laid out again to become one.
    fn suited_to(&self, format: Format) -> Result<Cow<'_, Self>> {
        check_format(&self.content, format)?;
        if format != Format::Gif || self.content.motion.is_gif() {
            return Ok(Cow::Borrowed(self));
        }
        if let Some(refusal) = &self.content.spec.gif_refusal {
            return Err(refusal.clone());
        }
        let mut content = Content { motion: Motion::Animation, ..self.content.clone() };
        for panel in &mut content.panels {
            panel.step = None;
        }
        Self::fitted(content).map(Cow::Owned)
    }

    pub(crate) fn draw(&self) -> Drawing<'_> {
        self.draw_with(Meter::IDLE)
    }

    pub(crate) fn draw_with<'a>(&'a self, meter: Meter<'a>) -> Drawing<'a> {
        Drawing::new(self, meter)
    }
}
