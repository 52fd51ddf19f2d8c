//! Cuts a build file into its defaults, figures and panels, and keeps where each value stands.

use std::collections::HashMap;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::entry;
use super::input_keys::InputFinder;
use super::table::{LayeredTable, as_table};
use crate::cli::jobs::request::Request;
use crate::model::toml_file::{self, Version};
use crate::model::{Error, Result};

const VERSION: i64 = 1;

/// One `[[figure]]`, with the defaults applied and its paths made relative to the working folder.
pub(crate) struct ProjectFigure {
    pub request: Request,
    /// Why some of its inputs were not found. That fails this figure, and no other of its file.
    pub(super) unfound: Option<Error>,
    pub(super) offsets: Offsets,
}

/// Where a figure's table and each of its values start in the text.
pub(super) struct Offsets {
    table: usize,
    values: HashMap<String, usize>,
}

impl Offsets {
    /// A key that only the panels have is found in the first that has it.
    fn new(table: usize, figure: &DeTable<'_>, panels: &[DeTable<'_>]) -> Self {
        let mut values = HashMap::new();
        for (key, value) in figure.iter().chain(panels.iter().flatten()) {
            values.entry(key.get_ref().to_string()).or_insert(value.span().start);
        }
        Self { table, values }
    }

    pub fn of(&self, key: &str) -> Option<usize> {
        self.values.get(key).copied()
    }

    /// Points an error at the value that it blames, or else at the figure.
    pub fn point(&self, error: Error, file: &Path, text: &str) -> Error {
        let value = error.blamed_setting().and_then(|setting| self.of(setting.key()));
        error.caused_at(file, text, value.unwrap_or(self.table))
    }
}

pub(super) fn figures(file: &Path, text: &str) -> Result<Vec<ProjectFigure>> {
    let mut defaults = LayeredTable::empty(text);
    let mut figure_values = Vec::new();
    for (key, value) in toml_file::table(text, VERSION, Version::Required)?.into_inner() {
        let at_key = |error: Error| error.at_offset(text, key.span().start);
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("version", _) => {}
            ("defaults", _) => defaults = defaults.overlaid_with(as_table(&value, text)?),
            ("figure", DeValue::Array(found)) => figure_values = found.to_vec(),
            ("figure", _) => {
                let cause = "each figure starts with [[figure]], in double brackets";
                return Err(at_key(Error::input(cause)));
            }
            (other, _) => {
                let help = "the file has `version`, [defaults] and [[figure]] entries";
                return Err(at_key(Error::input(format!("unknown key `{other}`"))).with_help(help));
            }
        }
    }
    // A slip in the defaults is an error even if every figure overrides it.
    defaults.decode()?;
    figure_values.iter().map(|value| figure(value, &defaults, file)).collect()
}

fn figure<'a>(
    value: &Spanned<DeValue<'a>>,
    defaults: &LayeredTable<'a>,
    file: &Path,
) -> Result<ProjectFigure> {
    let text = defaults.text;
    let mut own = as_table(value, text)?;
    let panels = match own.remove("panel") {
        Some(panels) => panel_tables(&panels, text)?,
        None => Vec::new(),
    };
    let table = defaults.overlaid_with(own);
    let offsets = Offsets::new(value.span().start, &table.merged, &panels);
    let base = file.parent().unwrap_or(Path::new(""));
    let mut finder = InputFinder::new(base);
    match entry::request(&table, &panels, base, &mut finder) {
        Ok(request) => Ok(ProjectFigure { request, unfound: finder.unfound, offsets }),
        Err(error) => Err(offsets.point(error, file, text)),
    }
}

fn panel_tables<'a>(value: &Spanned<DeValue<'a>>, text: &str) -> Result<Vec<DeTable<'a>>> {
    let Some(panels) = value.get_ref().as_array() else {
        let error = Error::input("each panel starts with [[figure.panel]], in double brackets");
        return Err(error.at_offset(text, value.span().start));
    };
    panels.iter().map(|panel| as_table(panel, text)).collect()
}
