//! The keys of a build file that say what a figure reads and writes, and the inputs that they name.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::cli::jobs::source::Source;
use crate::cli::{globs, watch};
use crate::input::plain::Split;
use crate::model::{Error, Ranges, Result, Setting, Tiling, one_or_many};
use crate::puzzle::{GridReader, Puzzle, Reader};
use crate::spec::{Blank, InputFlags, Options};

/// What a figure says besides how it is drawn.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct InputKeys {
    #[serde(deserialize_with = "one_or_many")]
    pub input: Vec<String>,
    output: Option<PathBuf>,
    puzzle: Option<Puzzle>,
    strict: bool,
    blank: Option<Blank>,
    lines: Option<Ranges>,
    header: Option<String>,
    split: Option<Split>,
    tiling: Option<Tiling>,
    frames: bool,
}

impl InputKeys {
    /// All other keys are drawing options.
    pub const NAMES: [&str; 10] = [
        "input", "output", "puzzle", "strict", "blank", "lines", "header", "split", "tiling",
        "frames",
    ];

    pub fn output(&self) -> Result<&Path> {
        let Some(output) = &self.output else { return Err(missing(Setting::Output)) };
        refuse_control_characters(Setting::Output, &output.to_string_lossy())?;
        Ok(output)
    }

    pub fn has_glob(&self) -> bool {
        self.input.iter().any(|pattern| pattern.contains(['*', '?', '[']))
    }

    /// A key that is not the figure's own gives way where the figure has no use for it.
    pub fn flags(&self, is_own: impl Fn(&str) -> bool) -> InputFlags {
        let mut flags = InputFlags {
            reader: Reader { puzzle: self.puzzle, strict: self.strict },
            grid: GridReader {
                lines: self.lines.clone(),
                header: self.header.clone(),
                split: self.split,
                tiling: self.tiling,
                frames: self.frames,
            },
            blank: self.blank,
        };
        if is_own("blank") && !is_own("puzzle") {
            flags.reader.puzzle = None;
        }
        let has_own_grid_flag = flags.grid_flags().iter().any(|flag| is_own(flag.key()));
        if flags.puzzle() == Some(Puzzle::Grid) {
            flags.reader.strict &= is_own("strict");
        } else if !has_own_grid_flag {
            flags.grid = GridReader::new();
            flags.blank = None;
        }
        if !is_own("header") && (is_own("lines") || is_own("blank")) {
            flags.grid.header = None;
        }
        if !is_own("lines") && (is_own("header") || is_own("blank")) {
            flags.grid.lines = None;
        }
        if !is_own("frames") && is_own("blank") {
            flags.grid.frames = false;
        }
        flags
    }
}

/// Finds the inputs of one figure and of its panels.
pub(super) struct InputFinder<'a> {
    /// The folder of the build file.
    base: &'a Path,
    /// The error for the first pattern that matched no file.
    pub unfound: Option<Error>,
}

impl<'a> InputFinder<'a> {
    pub fn new(base: &'a Path) -> Self {
        Self { base, unfound: None }
    }

    /// A pattern that matches no file stands for itself.
    pub fn sources(&mut self, keys: &InputKeys, options: &Options) -> Result<Vec<Source>> {
        if keys.input.is_empty() {
            return match keys.blank {
                Some(_) => Ok(vec![Source::blank()]),
                None if options.has_sketch() => Ok(vec![Source::missing(missing(Setting::Input))]),
                None => Err(missing(Setting::Input)),
            };
        }
        let mut sources = Vec::new();
        for pattern in &keys.input {
            refuse_control_characters(Setting::Input, pattern)?;
            let matches = globs::matches(self.base, pattern)?;
            watch::log_glob(self.base, pattern, &matches);
            if matches.is_empty() {
                let error = Error::option(Setting::Input, format!("`{pattern}` matches no file"));
                self.unfound.get_or_insert(error.with_help("paths are relative to this file"));
                sources.push(Source::new(self.base.join(pattern)));
            }
            sources.extend(matches.into_iter().map(Source::new));
        }
        Ok(sources)
    }
}

fn missing(key: Setting) -> Error {
    Error::option(key, format!("this figure has no `{}`", key.key()))
}

/// In double quotes, TOML reads the `\n` of `figures\new.png` as a line break.
pub(super) fn refuse_control_characters(key: Setting, path: &str) -> Result<()> {
    let Some(control) = path.chars().find(|character| character.is_control()) else {
        return Ok(());
    };
    let cause = format!(
        "this path holds a control character, as TOML reads {} in double quotes",
        control.escape_default()
    );
    Err(Error::option(key, cause).with_help("write folders with /, which works on every system"))
}
