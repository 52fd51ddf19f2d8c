//! `gridfig.toml`: defaults, and figures with their inputs, outputs and options.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::plan::Naming;
use super::source::Source;
use crate::error::{Error, Result};
use crate::input;
use crate::options::{Format, Options, one_or_many};
use crate::puzzle::{Puzzle, Reader};
use crate::settings::{self, Version};

const VERSION: i64 = 1;
/// The keys of [`Wiring`]. All others are drawing options.
const WIRING_KEYS: [&str; 4] = ["input", "output", "puzzle", "strict"];

pub(super) struct Project {
    pub path: PathBuf,
    text: String,
    pub entries: Vec<Entry>,
}

/// One `[[figure]]`, with the defaults applied and its paths made relative to the working folder.
pub(super) struct Entry {
    pub sources: Vec<Source>,
    pub reader: Reader,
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
}

impl Places {
    fn point(&self, error: Error, file: &Path, text: &str) -> Error {
        let value = error.blamed_option().and_then(|key| self.values.get(key));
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
        entry.places.point(error, &self.path, &self.text)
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
        match settle(path, &wiring, &mut options, |key| own.contains_key(key)) {
            Ok((sources, naming)) => Ok(Entry {
                sources,
                reader: Reader { puzzle: wiring.puzzle, strict: wiring.strict },
                options,
                naming,
                places,
            }),
            Err(error) => Err(places.point(error, path, text)),
        }
    };
    figures.iter().map(entry).collect()
}

fn decode(table: DeTable<'_>, text: &str) -> Result<(Wiring, Options)> {
    let (wiring, options): (DeTable<'_>, DeTable<'_>) =
        table.into_iter().partition(|(key, _)| WIRING_KEYS.contains(&key.get_ref().as_ref()));
    let [wiring, options] = [wiring, options].map(|table| Spanned::new(0..0, table));
    let help =
        "a figure has `input`, `output`, and any option of `gridfig render` under its flag's name";
    Ok((
        settings::decode(wiring, text)?,
        settings::decode(options, text).map_err(|error| {
            if error.message().starts_with("unknown key") { error.or_help(help) } else { error }
        })?,
    ))
}

fn settle(
    file: &Path,
    wiring: &Wiring,
    options: &mut Options,
    is_own: impl Fn(&str) -> bool,
) -> Result<(Vec<Source>, Naming)> {
    let base = file.parent().unwrap_or(Path::new(""));
    let missing = |key: &'static str| Error::option(key, format!("this figure has no `{key}`"));
    let output = wiring.output.as_ref().ok_or_else(|| missing("output"))?;
    if wiring.input.is_empty() {
        return Err(missing("input"));
    }

    // A default gives way where the figure has no use for it.
    options.format = options.format.filter(|_| is_own("format") || Format::of(output).is_none());
    options.cell = options.cell.filter(|_| is_own("cell") || !is_own("width"));
    options.width = options.width.filter(|_| is_own("width") || !is_own("cell"));
    options.columns = options.columns.filter(|_| is_own("columns") || options.sheet);
    let naming = Naming::new(base, output, options)?;
    options.delay = options.delay.filter(|_| is_own("delay") || options.is_animated());
    options.dpi = options.dpi.filter(|_| is_own("dpi") || !options.is_animated());
    options.validate()?;

    options.theme = options.theme_file().map(|theme| base.join(theme)).or(options.theme.take());
    for path in [&mut options.answer, &mut options.font].into_iter().flatten() {
        *path = base.join(&path);
    }
    let mut sources = Vec::new();
    for pattern in &wiring.input {
        sources.extend(matches(base, pattern)?.into_iter().map(Source));
    }
    Ok((sources, naming))
}

/// The files that a path or glob names, in order.
fn matches(base: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let literal = base.join(pattern);
    if literal.is_file() {
        return Ok(vec![literal]);
    }
    let refuse = |cause: String| Error::option("input", cause);
    let folder = base.to_str().ok_or_else(|| {
        refuse("a glob needs a folder whose name is UTF-8; run gridfig inside it".to_owned())
    })?;
    let whole = Path::new(&glob::Pattern::escape(folder)).join(pattern);
    let found = glob::glob(&whole.to_string_lossy())
        .map_err(|cause| refuse(format!("`{pattern}` is not a glob: {}", cause.msg)))?;
    let mut files = Vec::new();
    for path in found {
        let path =
            path.map_err(|cause| Error::io("read", cause.path(), cause.error()).blaming("input"))?;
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
