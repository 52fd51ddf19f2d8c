//! Checks the options, and loads what they name.

use std::path::Path;
use std::sync::Arc;

use crate::error::{Error, Flag, Result};
use crate::figure::Style;
use crate::hash::fingerprint;
use crate::input::decode;
use crate::options::{Material, Options, Recorded};
use crate::puzzle::{Input, Puzzle};
use crate::text::Fonts;
use crate::theme::Theme;
use crate::{files, puzzle};

/// All that figures need besides their input.
pub(crate) struct Setup {
    pub style: Arc<Style>,
    /// The contents of the answer file.
    pub answer: Option<Vec<u8>>,
}

impl Setup {
    pub fn new(options: &Options, input: &Input) -> Result<Self> {
        Self::reading_with(options, input.puzzle(), files::read)
    }

    /// `read` fetches the files that may be stdin.
    pub fn reading_with(
        options: &Options,
        puzzle: Option<Puzzle>,
        read: impl Fn(&Path) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        options.validate()?;
        if puzzle != Some(Puzzle::Grid) {
            options.validate_for_puzzle()?;
        }
        let mut recipe = options.recipe();
        let theme = load_theme(options).map_err(|error| error.blaming(Flag::Theme))?;
        recipe.set("theme", Some(Recorded::One(theme.identity())));
        recipe.drop_default("theme", "light");
        recipe.drop_default("view", "solved");
        recipe.drop_default("axes", "rc");

        let mut fonts = Fonts::default();
        if let Some(font) = &options.font {
            let bytes = font.bytes(files::read).map_err(|error| error.blaming(Flag::Font))?;
            recipe.set("font", Some(Recorded::One(fingerprint(&bytes))));
            let refused = |error| font.name_in(error).blaming(Flag::Font);
            fonts = Fonts::with_custom(bytes).map_err(refused)?;
        }
        let mut answer = None;
        if let Some(material) = &options.answer {
            let bytes = material.bytes(read).map_err(|error| error.blaming(Flag::Answer))?;
            recipe.set("answer", Some(Recorded::One(fingerprint(&bytes))));
            answer = Some(bytes);
        }
        let style = Style { options: options.clone(), theme: Arc::new(theme), fonts, recipe };
        Ok(Self { style: Arc::new(style), answer })
    }

    pub fn options(&self) -> &Options {
        &self.style.options
    }
}

fn load_theme(options: &Options) -> Result<Theme> {
    let Some(material) = &options.theme else { return Ok(Theme::default()) };
    if let Some(theme) = options.built_in_theme() {
        return Ok(theme);
    }
    if let Material::File(path) = material
        && path.extension().is_none()
        && !path.exists()
    {
        return Err(Error::option(Flag::Theme, format!("there is no theme `{}`", path.display()))
            .with_help(format!("choose {} or a .toml file", Theme::NAMES.join(", "))));
    }
    let bytes = material.bytes(files::read)?;
    Theme::parse(&decode(&bytes), &puzzle::vocabulary()).map_err(|error| material.name_in(error))
}
