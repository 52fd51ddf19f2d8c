//! One `[[figure]]` of a build file, over its defaults, as a request.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml::de::DeTable;

use crate::cli::globs;
use crate::cli::jobs::input_flags::{Blank, InputFlags};
use crate::cli::jobs::job::Naming;
use crate::cli::jobs::request::{PanelRequest, Request};
use crate::cli::jobs::source::Source;
use crate::cli::watch;
use crate::export::Format;
use crate::input::plain::Split;
use crate::model::{Error, Ranges, Result, Setting, Tiling, one_or_many, toml_file};
use crate::puzzle::{GridReader, Puzzle, Reader};
use crate::spec::{Options, PanelSpec};

/// The keys of [`InputKeys`]. All others are drawing options.
const INPUT_KEYS: [&str; 9] =
    ["input", "output", "puzzle", "strict", "blank", "lines", "header", "split", "tiling"];
/// What a figure says besides how it is drawn.
#[derive(Default, Deserialize)]
#[serde(default)]
struct InputKeys {
    #[serde(deserialize_with = "one_or_many")]
    input: Vec<String>,
    output: Option<PathBuf>,
    puzzle: Option<Puzzle>,
    strict: bool,
    blank: Option<Blank>,
    lines: Option<Ranges>,
    header: Option<String>,
    split: Option<Split>,
    tiling: Option<Tiling>,
}

impl InputKeys {
    /// A default gives way where the figure has no use for it.
    fn flags(&self, is_own: impl Fn(&str) -> bool) -> InputFlags {
        let Self { puzzle, strict, blank, split, tiling, .. } = *self;
        let (lines, header) = (self.lines.clone(), self.header.clone());
        let grid = GridReader { lines, header, split, tiling };
        let mut flags = InputFlags { reader: Reader { puzzle, strict }, grid, blank };
        if is_own("blank") && !is_own("puzzle") {
            flags.reader.puzzle = None;
        }
        let has_own = flags.grid_flags().iter().any(|flag| is_own(flag.key()));
        if flags.puzzle() == Some(Puzzle::Grid) {
            flags.reader.strict &= is_own("strict");
        } else if !has_own {
            (flags.grid, flags.blank) = (GridReader::new(), None);
        }
        if !is_own("header") && (is_own("lines") || is_own("blank")) {
            flags.grid.header = None;
        }
        if !is_own("lines") && (is_own("header") || is_own("blank")) {
            flags.grid.lines = None;
        }
        flags
    }
}

/// A table of the file, with the keys that it takes over from the tables round it.
#[derive(Clone, Default)]
pub(crate) struct Layered<'a> {
    pub merged: DeTable<'a>,
    own: DeTable<'a>,
}

impl<'a> Layered<'a> {
    pub fn with(&self, own: DeTable<'a>) -> Self {
        let mut merged = self.merged.clone();
        merged.extend(own.clone());
        Self { merged, own }
    }

    fn is_own(&self, key: &str) -> bool {
        self.own.contains_key(key)
    }

    /// Checks every key and value.
    pub fn check(&self, text: &str) -> Result<()> {
        self.decode(text).map(drop)
    }

    fn decode(&self, text: &str) -> Result<(InputKeys, Options)> {
        let (mut input_keys, mut options) = (DeTable::new(), DeTable::new());
        let option_keys = Options::keys();
        for (key, value) in self.merged.clone() {
            let name: &str = key.get_ref();
            if INPUT_KEYS.contains(&name) {
                input_keys.insert(key, value);
            } else if name == "neighbors" || option_keys.iter().any(|known| known == name) {
                options.insert(key, value);
            } else {
                let help = "a figure has `input`, `output`, and any option of `gridfig render` under its flag's name";
                let error = Error::input(format!("unknown key `{name}`")).with_help(help);
                return Err(error.at_offset(text, key.span().start));
            }
        }
        let [input_keys, options] = [input_keys, options].map(|table| Spanned::new(0..0, table));
        Ok((toml_file::decode(input_keys, text)?, toml_file::decode(options, text)?))
    }

    /// `base` is the folder of the file, and `text` its text.
    pub fn request(&self, panels: &[DeTable<'a>], base: &Path, text: &str) -> Result<Request> {
        let (input_keys, mut options) = self.decode(text)?;
        let output = input_keys.output.as_ref().ok_or_else(|| missing(Setting::Output))?;
        refuse_control_characters(Setting::Output, &output.to_string_lossy())?;
        options.together |= !panels.is_empty();
        let naming = self.settle(&mut options, base, output)?;
        let flags = input_keys.flags(|key| self.is_own(key));
        let mut defaulted = vec![Setting::Teeth, Setting::Hide];
        defaulted.retain(|flag| !self.is_own(flag.key()) || !panels.is_empty());
        let mut request = Request {
            sources: Vec::new(),
            is_globbed: input_keys.input.iter().any(|it| it.contains(['*', '?', '['])),
            flags,
            options,
            naming,
            panels: Vec::new(),
            defaulted,
            unfound: None,
        };
        for panel in panels {
            let panel = self.panel(panel, &request.options, base, text, &mut request.unfound)?;
            request.panels.push(panel);
        }
        if panels.is_empty() {
            request.flags.check()?;
            request.sources = sources(&input_keys, base, &mut request.unfound)?;
        }
        Ok(request)
    }

    /// A default gives way where the figure has no use for it.
    fn settle(&self, options: &mut Options, base: &Path, output: &Path) -> Result<Naming> {
        if !self.is_own("format") && Format::of(output).is_some() {
            options.format = None;
        }
        match (self.is_own("cell"), self.is_own("width")) {
            (true, false) => options.width = None,
            (false, true) => options.cell = None,
            _ => {}
        }
        if !self.is_own("columns") && !options.has_panels() {
            options.columns = None;
        }
        let naming = Naming::new(base, output, options)?;
        if !self.is_own("delay") && !options.is_animated() {
            options.delay = None;
        }
        if !self.is_own("dpi") && options.is_animated() && options.text_size.is_none() {
            options.dpi = None;
        }
        options.validate()?;
        for path in options.files() {
            refuse_control_characters(Setting::Input, &path.to_string_lossy())?;
        }
        options.rebase(base);
        Ok(naming)
    }

    fn panel(
        &self,
        own: &DeTable<'a>,
        figure: &Options,
        base: &Path,
        text: &str,
        unfound: &mut Option<Error>,
    ) -> Result<PanelRequest> {
        let is_allowed = |key: &str| {
            key != "output" && (PanelSpec::KEYS.contains(&key) || INPUT_KEYS.contains(&key))
        };
        if let Some(key) = own.keys().find(|key| !is_allowed(key.get_ref())) {
            let help = format!(
                "a panel has `input`, the keys that say how to read it, and {}",
                PanelSpec::KEYS.join(", ")
            );
            let error = Error::input(format!("a panel has no key `{key}`")).with_help(help);
            return Err(error.at_offset(text, key.span().start));
        }
        let layered = self.with(own.clone());
        let (mut input_keys, mut options) = layered.decode(text)?;
        if layered.is_own("blank") && !layered.is_own("input") {
            input_keys.input.clear();
        }
        options.rebase(base);
        let mut panel = PanelSpec::new(options);
        // The figure's captions are for its panels in turn, so no panel inherits them.
        if !layered.is_own("caption") {
            panel.caption.clear();
        }
        let options = panel.within(figure);
        let flags = input_keys.flags(|key| layered.is_own(key));
        flags.check()?;
        Ok(PanelRequest { sources: sources(&input_keys, base, unfound)?, flags, options })
    }
}

fn missing(key: Setting) -> Error {
    Error::option(key, format!("this figure has no `{}`", key.key()))
}

/// In double quotes, TOML reads the `\n` of `figures\new.png` as a line break.
fn refuse_control_characters(key: Setting, path: &str) -> Result<()> {
    let Some(control) = path.chars().find(|character| character.is_control()) else {
        return Ok(());
    };
    let cause = format!(
        "this path holds a control character, as TOML reads {} in double quotes",
        control.escape_default()
    );
    Err(Error::option(key, cause).with_help("write folders with /, which works on every system"))
}

/// A pattern that matches no file stands for itself, and the first such sets `unfound`.
fn sources(
    input_keys: &InputKeys,
    base: &Path,
    unfound: &mut Option<Error>,
) -> Result<Vec<Source>> {
    if input_keys.input.is_empty() {
        return input_keys
            .blank
            .map(|_| vec![Source::new("")])
            .ok_or_else(|| missing(Setting::Input));
    }
    let mut sources = Vec::new();
    for pattern in &input_keys.input {
        refuse_control_characters(Setting::Input, pattern)?;
        let matches = globs::matches(base, pattern)?;
        let (folder, pattern) = (base.to_owned(), pattern.clone());
        watch::note_glob(|| watch::Expanded {
            folder,
            pattern: pattern.clone(),
            matches: matches.clone(),
        });
        if matches.is_empty() {
            let error = Error::option(Setting::Input, format!("`{pattern}` matches no file"));
            unfound.get_or_insert(error.with_help("paths are relative to this file"));
            sources.push(Source::new(base.join(&pattern)));
        }
        sources.extend(matches.into_iter().map(Source::new));
    }
    Ok(sources)
}
