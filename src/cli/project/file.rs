//! `gridfig.toml`: its outline, and where in it each fault lies.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::entry::Layered;
use super::only::Only;
use crate::cli::jobs::job::{self, Job};
use crate::cli::jobs::request::{Failure, Request, every_case};
use crate::cli::jobs::source::Source;
use crate::host::read_file;
use crate::input;
use crate::model::toml_file::{self, Version};
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;

pub(crate) const DEFAULT_FILE: &str = "gridfig.toml";
const VERSION: i64 = 1;

pub(crate) struct Project {
    pub path: PathBuf,
    text: String,
    pub entries: Vec<ProjectFigure>,
}

/// One `[[figure]]`, with the defaults applied and its paths made relative to the working folder.
pub(crate) struct ProjectFigure {
    pub request: Request,
    spots: Spots,
}

impl ProjectFigure {
    /// A failure of all the entry's figures, under the name of their output.
    fn failure(&self, error: Error) -> Failure {
        let mut naming = self.request.naming.clone();
        if let [source] = &self.request.sources[..] {
            naming = naming.for_source(source);
        }
        Failure { source: Source::new(naming.path(Numbering::default())), error }
    }

    fn may_be_wanted(&self, failed: &Source, only: &Only) -> bool {
        let Request { naming, sources, panels, options, .. } = &self.request;
        if !options.together && sources.iter().any(|source| source.path == failed.path) {
            return only.may_take(naming, failed);
        }
        let sheet = Source::new("together");
        let of_panels = panels.iter().flat_map(|panel| &panel.sources);
        sources.iter().chain(of_panels).chain([&sheet]).any(|source| only.may_take(naming, source))
    }
}

/// Where a table and each of its values stand in the text.
struct Spots {
    table: usize,
    values: HashMap<String, usize>,
}

impl Spots {
    /// A key that only the panels have is found in the first that has it.
    fn new(table: usize, merged: &DeTable<'_>, panels: &[DeTable<'_>]) -> Self {
        let pairs = panels.iter().rev().flatten().chain(merged);
        Self {
            table,
            values: pairs
                .map(|(key, value)| (key.get_ref().to_string(), value.span().start))
                .collect(),
        }
    }

    fn point(&self, error: Error, file: &Path, text: &str) -> Error {
        let value = error.blamed_setting().and_then(|flag| self.values.get(flag.key()));
        error.caused_at(file, text, value.copied().unwrap_or(self.table))
    }
}

impl Project {
    /// Takes the file, or the folder that holds it.
    pub fn read(path: &Path) -> Result<Self> {
        let path = if path.is_dir() { path.join(DEFAULT_FILE) } else { path.to_owned() };
        let text = input::decode(&read_file(&path)?).into_owned();
        let entries = entries(&path, &text).map_err(|error| error.in_file(&path))?;
        Ok(Self { path, text, entries })
    }

    /// The jobs of the figures that are wanted, none of which writes another's file or one that is
    /// read. A fault in one entry's files fails that entry alone.
    pub fn jobs(&self, only: &Only) -> Result<Vec<Result<Job, Failure>>> {
        let (mut jobs, mut owners, mut failures) = (Vec::new(), Vec::new(), Vec::new());
        for entry in &self.entries {
            let planned = entry.request.jobs(&every_case, true);
            for job in planned.unwrap_or_else(|error| vec![Err(entry.failure(error))]) {
                match job {
                    Ok(job) => {
                        jobs.push(job);
                        owners.push(entry);
                    }
                    Err(Failure { source, error }) if entry.may_be_wanted(&source, only) => {
                        failures.push(Err(Failure { source, error: self.point(entry, error) }));
                    }
                    Err(_) => {}
                }
            }
        }
        let sources = self.entries.iter().flat_map(|entry| &entry.request.sources);
        job::refuse_clashes(&jobs, sources.filter_map(Source::file).chain([self.path.as_path()]))
            .map_err(|(job, error)| self.point(owners[job], error))?;
        jobs.iter_mut().for_each(|job| only.narrow(job));
        Ok(jobs.into_iter().map(Ok).chain(failures).collect())
    }

    /// Points an error at the key of an entry that caused it.
    fn point(&self, entry: &ProjectFigure, error: Error) -> Error {
        match self.offset_of_added(entry, &error) {
            Some(offset) => error.moved_to(&self.path, &self.text, offset),
            None => entry.spots.point(error, &self.path, &self.text),
        }
    }

    /// Where the fault in an added line stands in the file, unless escapes spell the line otherwise.
    fn offset_of_added(&self, entry: &ProjectFigure, error: &Error) -> Option<usize> {
        let line = error.faulty_line().filter(|line| !line.is_empty())?;
        if error.blamed_setting() != Some(Setting::Add) {
            return None;
        }
        let start = *entry.spots.values.get("add")?;
        let Some(found) = self.text[start..].find(line) else { return Some(start) };
        let before = line.chars().take(error.column()? - 1).map(char::len_utf8).sum::<usize>();
        Some(start + found + before)
    }
}

fn entries(path: &Path, text: &str) -> Result<Vec<ProjectFigure>> {
    let at = |offset: usize, cause: &str| Error::input(cause).at_offset(text, offset);
    let (mut defaults, mut figures) = (Layered::default(), Vec::new());
    for (key, value) in toml_file::table(text, VERSION, Version::Required)?.into_inner() {
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("version", _) => {}
            ("defaults", _) => defaults = defaults.with(table(&value, text)?),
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
    defaults.check(text)?;
    figures.iter().map(|figure| entry(figure, &defaults, path, text)).collect()
}

fn table<'a>(value: &Spanned<DeValue<'a>>, text: &str) -> Result<DeTable<'a>> {
    let refusal =
        || Error::input("expected a table of options").at_offset(text, value.span().start);
    value.get_ref().as_table().cloned().ok_or_else(refusal)
}

fn entry<'a>(
    figure: &Spanned<DeValue<'a>>,
    defaults: &Layered<'a>,
    path: &Path,
    text: &str,
) -> Result<ProjectFigure> {
    let (mut own, mut panels) = (table(figure, text)?, Vec::new());
    if let Some(value) = own.remove("panel") {
        let Some(tables) = value.get_ref().as_array() else {
            let error = Error::input("each panel starts with [[figure.panel]], in double brackets");
            return Err(error.at_offset(text, value.span().start));
        };
        panels = tables.iter().map(|panel| table(panel, text)).collect::<Result<_>>()?;
    }
    let layered = defaults.with(own);
    let spots = Spots::new(figure.span().start, &layered.merged, &panels);
    match layered.request(&panels, path.parent().unwrap_or(Path::new("")), text) {
        Ok(request) => Ok(ProjectFigure { request, spots }),
        Err(error) => Err(spots.point(error, path, text)),
    }
}
