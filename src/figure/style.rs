//! Options that have been checked, with the files that they name loaded.

use std::path::Path;

use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::hash::fingerprint;
use crate::options::{Options, View};
use crate::text::Fonts;
use crate::theme::Theme;
use crate::{files, input};

pub(crate) struct Style {
    pub options: Options,
    pub theme: Theme,
    pub fonts: Fonts,
    /// The contents of the answer file.
    pub answer: Option<Vec<u8>>,
    /// Every option that bears on pixels and is not at its default, spelled as flags. Baselines
    /// store it, so the spelling must not change.
    pub recipe: String,
}

impl Style {
    pub fn new(options: &Options) -> Result<Self> {
        Self::reading_answer_with(options, files::read)
    }

    pub fn reading_answer_with(
        options: &Options,
        read: impl Fn(&Path) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        options.validate()?;
        let theme = match options.theme_file() {
            Some(path) => read_theme(path).map_err(|error| error.blaming("theme"))?,
            None => options
                .theme
                .as_ref()
                .and_then(|name| Theme::built_in(name.to_str()?))
                .unwrap_or_default(),
        };
        let (mut fonts, mut font_print) = (Fonts::default(), None);
        if let Some(path) = &options.font {
            let bytes = files::read(path).map_err(|error| error.blaming("font"))?;
            font_print = Some(fingerprint(&bytes));
            fonts =
                Fonts::with_custom(bytes).map_err(|error| error.in_file(path).blaming("font"))?;
        }
        let answer = options.answer.as_deref().map(read).transpose();
        let answer = answer.map_err(|error| error.blaming("answer"))?;
        let recipe = recipe(options, &theme, font_print, answer.as_ref().map(fingerprint));
        Ok(Self { options: options.clone(), theme, fonts, answer, recipe })
    }

    /// The marks that have a label.
    pub fn labels(&self) -> Vec<(Cell, &str)> {
        let marks = self
            .options
            .mark
            .iter()
            .map(|mark| (self.options.cell_at(mark.place), mark.label.trim()));
        marks.filter(|(_, label)| !label.is_empty()).collect()
    }
}

fn read_theme(path: &Path) -> Result<Theme> {
    if path.extension().is_none() && !path.exists() {
        return Err(Error::option("theme", format!("there is no theme `{}`", path.display()))
            .with_help(format!("choose {} or a .toml file", Theme::NAMES.join(", "))));
    }
    Theme::parse(&input::read_text(path)?).map_err(|error| error.in_file(path))
}

fn recipe(
    options: &Options,
    theme: &Theme,
    font: Option<String>,
    answer: Option<String>,
) -> String {
    // Naming every field makes a new option a compile error until it has its place here.
    let Options {
        view,
        crop,
        rulers,
        legend,
        title,
        mark,
        neighbours,
        zero_based,
        cell,
        width,
        columns,
        transparent,
        steps,
        sheet,
        case: _,
        answer: _,
        theme: _,
        font: _,
        format: _,
        dpi: _,
        delay: _,
    } = options;
    let theme =
        options.theme.as_ref().map(|_| theme.identity()).filter(|identity| identity != "light");
    let theme = theme.map(|identity| match identity.split_once(' ') {
        Some((base, changes)) => format!("{base}+{}", fingerprint(changes)),
        None => identity,
    });
    let view =
        view.filter(|&view| view != View::Solved).map(|view| format!("{view:?}").to_lowercase());
    let text = |text: &str| format!("'{text}'");
    let valued = [
        ("view", view),
        ("crop", crop.map(|crop| crop.to_string())),
        ("title", title.as_deref().map(text)),
        ("cell", cell.map(|pixels| pixels.to_string())),
        ("width", width.map(|pixels| pixels.to_string())),
        ("columns", columns.map(|count| count.to_string())),
        ("theme", theme),
        ("font", font),
        ("answer", answer),
    ];
    let switches = [
        ("steps", steps),
        ("sheet", sheet),
        ("rulers", rulers),
        ("legend", legend),
        ("zero-based", zero_based),
        ("transparent", transparent),
    ];
    let mut flags: Vec<String> = valued
        .into_iter()
        .filter_map(|(name, value)| Some(format!("--{name} {}", value?)))
        .collect();
    flags.extend(switches.into_iter().filter(|(_, on)| **on).map(|(name, _)| format!("--{name}")));
    flags.extend(mark.iter().map(|mark| match mark.label.as_str() {
        "" => format!("--mark {}", mark.place),
        label => format!("--mark {}:{}", mark.place, text(label)),
    }));
    flags.extend(neighbours.iter().map(|place| format!("--neighbours {place}")));
    flags.join(" ")
}
