//! `gridfig.toml`: defaults, and figures with their inputs, outputs and options.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::plan::Naming;
use super::reading::{Blank, InputFlags};
use super::source::Source;
use crate::diagram::Tiling;
use crate::error::{Error, Flag, Result};
use crate::input;
use crate::input::plain::Split;
use crate::options::{Format, Options, Ranges, one_or_many};
use crate::puzzle::{GridReader, Puzzle, Reader};
use crate::settings::{self, Version};

const VERSION: i64 = 1;
/// The keys of [`Wiring`]. All others are drawing options.
const WIRING_KEYS: [&str; 9] =
    ["input", "output", "puzzle", "strict", "blank", "lines", "header", "split", "tiling"];

pub(super) struct Project {
    pub path: PathBuf,
    text: String,
    pub entries: Vec<Entry>,
}

/// One `[[figure]]`, with the defaults applied and its paths made relative to the working folder.
pub(super) struct Entry {
    pub sources: Vec<Source>,
    pub flags: InputFlags,
    pub options: Options,
    pub naming: Naming,
    places: Places,
}

/// Where a table and each of its values stand in the text.
struct Places {
    table: usize,
    values: HashMap<String, usize>,
}

/// What a figure says besides how it is drawn.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wiring {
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

impl Wiring {
    /// A default gives way where the figure has no use for it.
    fn flags(&self, is_own: impl Fn(&str) -> bool) -> InputFlags {
        let Self { puzzle, strict, blank, split, tiling, .. } = *self;
        let (lines, header) = (self.lines.clone(), self.header.clone());
        let grid = GridReader { lines, header, split, tiling };
        let mut flags = InputFlags { reader: Reader { puzzle, strict }, grid, blank };
        if is_own("blank") && !is_own("puzzle") {
            flags.reader.puzzle = None;
        }
        let has_own = flags.grid_flags().iter().any(|flag| is_own(&flag.to_string()));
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

impl Places {
    fn point(&self, error: Error, file: &Path, text: &str) -> Error {
        let value = error.blamed_flag().and_then(|flag| self.values.get(&flag.to_string()));
        error.caused_at(file, text, value.copied().unwrap_or(self.table))
    }
}

impl Project {
    pub fn read(path: &Path) -> Result<Self> {
        let text = input::read_text(path)?;
        let entries = entries(path, &text).map_err(|error| error.in_file(path))?;
        Ok(Self { path: path.to_owned(), text, entries })
    }

    /// Points an error at the key of an entry that caused it.
    pub fn point(&self, entry: &Entry, error: Error) -> Error {
        match self.offset_of_added(entry, &error) {
            Some(offset) => error.moved_to(&self.path, &self.text, offset),
            None => entry.places.point(error, &self.path, &self.text),
        }
    }

    /// Where the fault in an added line stands in the file, unless escapes spell the line otherwise.
    fn offset_of_added(&self, entry: &Entry, error: &Error) -> Option<usize> {
        if error.blamed_flag() != Some(Flag::Add) {
            return None;
        }
        let start = *entry.places.values.get("add")?;
        let line = *entry.options.added_lines().get(error.line()? - 1)?;
        let Some(found) = self.text[start..].find(line) else { return Some(start) };
        let before = line.chars().take(error.column()? - 1).map(char::len_utf8).sum::<usize>();
        Some(start + found + before)
    }
}

fn entries(path: &Path, text: &str) -> Result<Vec<Entry>> {
    let at = |offset: usize, cause: &str| Error::input(cause).at_offset(text, offset);
    let table =
        |value: &Spanned<DeValue<'_>>| at(value.span().start, "expected a table of options");
    let (mut defaults, mut figures) = (DeTable::new(), Vec::new());
    for (key, value) in settings::table(text, VERSION, Version::Required)?.into_inner() {
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("version", _) => {}
            ("defaults", DeValue::Table(found)) => defaults = found.clone(),
            ("defaults", _) => return Err(table(&value)),
            ("figure", DeValue::Array(found)) => figures = found.to_vec(),
            ("figure", _) => {
                return Err(at(
                    key.span().start,
                    "each figure starts with [[figure]], in double brackets",
                ));
            }
            (other, _) => {
                return Err(at(key.span().start, &format!("unknown key `{other}`"))
                    .with_help("the file has `version`, [defaults] and [[figure]] entries"));
            }
        }
    }
    // A slip in the defaults is an error even if every figure overrides it.
    decode(defaults.clone(), text)?;
    let entry = |figure: &Spanned<DeValue<'_>>| {
        let own = figure.get_ref().as_table().ok_or_else(|| table(figure))?;
        let mut merged = defaults.clone();
        merged.extend(own.clone());
        let values =
            merged.iter().map(|(key, value)| (key.get_ref().to_string(), value.span().start));
        let places = Places { table: figure.span().start, values: values.collect() };
        let (wiring, mut options) = decode(merged, text)?;
        let is_own = |key: &str| own.contains_key(key);
        let flags = wiring.flags(is_own);
        match flags.check().and_then(|()| settle(path, &wiring, &mut options, is_own)) {
            Ok((sources, naming)) => Ok(Entry { sources, flags, options, naming, places }),
            Err(error) => Err(places.point(error, path, text)),
        }
    };
    figures.iter().map(entry).collect()
}

fn decode(table: DeTable<'_>, text: &str) -> Result<(Wiring, Options)> {
    let (mut wiring, mut options) = (DeTable::new(), DeTable::new());
    let option_keys = Options::keys();
    for (key, value) in table {
        let name: &str = key.get_ref();
        if WIRING_KEYS.contains(&name) {
            wiring.insert(key, value);
        } else if name == "neighbors" || option_keys.iter().any(|known| known == name) {
            options.insert(key, value);
        } else {
            let help = "a figure has `input`, `output`, and any option of `gridfig render` under its flag's name";
            let error = Error::input(format!("unknown key `{name}`")).with_help(help);
            return Err(error.at_offset(text, key.span().start));
        }
    }
    let [wiring, options] = [wiring, options].map(|table| Spanned::new(0..0, table));
    Ok((settings::decode(wiring, text)?, settings::decode(options, text)?))
}

fn settle(
    file: &Path,
    wiring: &Wiring,
    options: &mut Options,
    is_own: impl Fn(&str) -> bool,
) -> Result<(Vec<Source>, Naming)> {
    let base = file.parent().unwrap_or(Path::new(""));
    let missing = |key: Flag| Error::option(key, format!("this figure has no `{key}`"));
    let output = wiring.output.as_ref().ok_or_else(|| missing(Flag::Output))?;
    if wiring.input.is_empty() && wiring.blank.is_none() {
        return Err(missing(Flag::Input));
    }

    // A default gives way where the figure has no use for it.
    if !is_own("format") && Format::of(output).is_some() {
        options.format = None;
    }
    match (is_own("cell"), is_own("width")) {
        (true, false) => options.width = None,
        (false, true) => options.cell = None,
        _ => {}
    }
    if !is_own("columns") && !options.sheet {
        options.columns = None;
    }
    let naming = Naming::new(base, output, options)?;
    if !is_own("delay") && !options.is_animated() {
        options.delay = None;
    }
    if !is_own("dpi") && options.is_animated() {
        options.dpi = None;
    }
    options.validate()?;
    options.rebase(base);

    let mut sources = Vec::new();
    for pattern in &wiring.input {
        sources.extend(matches(base, pattern)?.into_iter().map(Source::new));
    }
    if sources.is_empty() {
        sources.push(Source::new(""));
    }
    Ok((sources, naming))
}

/// The files that a path or glob names, in order.
fn matches(base: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let literal = base.join(pattern);
    if literal.is_file() {
        return Ok(vec![literal]);
    }
    let refuse = |cause: String| Error::option(Flag::Input, cause);
    let folder = base.to_str().ok_or_else(|| {
        refuse("a glob needs a folder whose name is UTF-8; run gridfig inside it".to_owned())
    })?;
    let whole = Path::new(&glob::Pattern::escape(folder)).join(pattern);
    let found = glob::glob(&whole.to_string_lossy())
        .map_err(|cause| refuse(format!("`{pattern}` is not a glob: {}", cause.msg)))?;
    let mut files = Vec::new();
    for path in found {
        let path = path.map_err(|cause| {
            let path = cause.path().to_owned();
            Error::io("read", &path, cause.into()).blaming(Flag::Input)
        })?;
        // As in a shell: editors and macOS leave hidden files beside the real ones.
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if path.is_file() && !is_hidden {
            files.push(path);
        }
    }
    if files.is_empty() {
        return Err(refuse(format!("`{pattern}` matches no file"))
            .with_help("paths are relative to this file"));
    }
    Ok(files)
}
