//! The settings for reading any problem's grid.

use std::ops::RangeInclusive;

use crate::input::plain::{Guide, Split};
use crate::model::{Error, Hint, Message, Ranges, Result, Setting, Tiling, message};

/// How to read any problem's grid. The default finds the grids by their shape and their headers.
///
/// ```
/// let input = gridfig::GridReader::new().parse("2 3 7\nS.#\n..G\nRDR\n")?;
/// assert_eq!((input.case(1)?.rows(), input.case(1)?.columns()), (2, 3));
/// # Ok::<(), gridfig::Error>(())
/// ```
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(
    feature = "settings",
    derive(clap::Args),
    command(next_help_heading = "Reading any grid")
)]
#[serde(default)]
pub struct GridReader {
    /// These lines are the grids, such as 3-7,9-
    #[cfg_attr(feature = "settings", arg(long, value_name = "LIST"))]
    pub(crate) lines: Option<Ranges>,
    /// Each grid follows these words: R rows, C columns, N both, _ anything
    #[cfg_attr(feature = "settings", arg(long, value_name = "WORDS"))]
    pub(crate) header: Option<String>,
    /// How a line divides into cells [default: whichever fits]
    #[cfg_attr(feature = "settings", arg(long))]
    pub(crate) split: Option<Split>,
    /// How the cells lie against each other [default: square]
    #[cfg_attr(feature = "settings", arg(long))]
    pub(crate) tiling: Option<Tiling>,
    /// Take a file's grids as the steps of one figure
    #[cfg_attr(feature = "settings", arg(long))]
    pub(crate) frames: bool,
}

impl GridReader {
    /// A reader with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes each range of lines, counting from 1, as a grid. Short rows end in empty cells.
    #[must_use]
    pub fn lines(self, grids: impl IntoIterator<Item = RangeInclusive<usize>>) -> Self {
        Self { lines: Some(Ranges(grids.into_iter().collect())), ..self }
    }

    /// Says which words stand above each grid: `R` rows, `C` columns, `N` both, `_` anything.
    #[must_use]
    pub fn header(self, words: impl Into<String>) -> Self {
        Self { header: Some(words.into()), ..self }
    }

    /// Says how a line divides into cells.
    #[must_use]
    pub fn split(self, split: Split) -> Self {
        Self { split: Some(split), ..self }
    }

    /// Says how the cells lie against each other.
    #[must_use]
    pub fn tiling(self, tiling: Tiling) -> Self {
        Self { tiling: Some(tiling), ..self }
    }

    /// Takes a file's grids as the steps of one case, instead of a case each.
    #[must_use]
    pub fn frames(self, frames: bool) -> Self {
        Self { frames, ..self }
    }

    /// Refuses the settings that only a grid in a file can use, as `other` does not look for one.
    pub(crate) fn refuse_finding(&self, other: impl Into<Message>, help: &str) -> Result<()> {
        let (setting, named) = if self.lines.is_some() {
            (Setting::Lines, Hint::Name(Setting::Lines))
        } else if self.header.is_some() {
            (Setting::Header, Hint::Name(Setting::Header))
        } else if self.frames {
            (Setting::Frames, Hint::Name(Setting::Frames))
        } else if self.split == Some(Split::Walls) {
            (Setting::Split, Setting::Split.set_to("walls"))
        } else {
            return Ok(());
        };
        Err(Error::option(setting, message!(named, " cannot go with ", other)).with_help(help))
    }

    fn check_walls(&self) -> Result<()> {
        let refuse = |other: Hint| {
            let cause = message!(Setting::Split.set_to("walls"), " cannot go with ", other);
            let help = "the walls say where a maze's square cells are; leave one of them out";
            Err(Error::option(Setting::Split, cause).with_help(help))
        };
        if self.header.is_some() {
            return refuse(Hint::Name(Setting::Header));
        }
        match self.tiling {
            Some(tiling) if tiling.is_staggered() => refuse(Setting::Tiling.set_to(tiling)),
            _ => Ok(()),
        }
    }

    pub(crate) fn guide(&self) -> Result<Guide> {
        if self.split == Some(Split::Walls) {
            self.check_walls()?;
        }
        if self.lines.is_some() && self.header.is_some() {
            let cause = message!(Setting::Header, " cannot go with ", Setting::Lines);
            let help = "each says where the grids are; keep one";
            return Err(Error::option(Setting::Header, cause).with_help(help));
        }
        let lines = self.lines.clone().map(|ranges| ranges.0);
        let is_bad = |range: &RangeInclusive<usize>| range.is_empty() || *range.start() == 0;
        if lines.as_ref().is_some_and(|ranges| ranges.is_empty() || ranges.iter().any(is_bad)) {
            let cause = message!(Setting::Lines, " needs line numbers from 1");
            return Err(Error::option(Setting::Lines, cause));
        }
        let bad_header =
            |cause: String| Error::option(Setting::Header, message!(Setting::Header, ": ", cause));
        let header = self.header.as_deref().map(str::parse).transpose().map_err(bad_header)?;
        Ok(Guide { lines, header, split: self.split, tiling: self.tiling.unwrap_or_default() })
    }
}
