//! A whole build file: its jobs, with each fault pointed at the key that caused it.

use std::path::{Path, PathBuf};

use super::only::Only;
use super::outline::{self, ProjectFigure};
use crate::cli::console::Verbosity;
use crate::cli::jobs::clashes;
use crate::cli::jobs::request::{Failure, Planned, Request};
use crate::cli::jobs::source::Source;
use crate::host::read_file;
use crate::input;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;

pub(crate) const DEFAULT_FILE: &str = "gridfig.toml";

pub(crate) struct Project {
    pub path: PathBuf,
    text: String,
    pub figures: Vec<ProjectFigure>,
}

impl Project {
    /// Takes the file, or the folder that holds it.
    pub fn read(path: &Path) -> Result<Self> {
        let path = if path.is_dir() { path.join(DEFAULT_FILE) } else { path.to_owned() };
        let text = input::decode(&read_file(&path)?).into_owned();
        let figures = outline::figures(&path, &text).map_err(|error| error.in_file(&path))?;
        Ok(Self { path, text, figures })
    }

    /// The jobs of the figures that are wanted, none of which writes another's file or one that is
    /// read. A fault in one figure's files fails that figure alone.
    pub fn plan(&self, only: &Only) -> Result<Planned> {
        let mut all = Planned::default();
        let mut figure_of_job = Vec::new();
        for figure in &self.figures {
            let planned = plan_figure(figure);
            for job in planned.jobs {
                all.jobs.push(job);
                figure_of_job.push(figure);
            }
            for Failure { source, error } in planned.failures {
                if may_be_wanted(&figure.request, &source, only) {
                    all.failures.push(Failure { source, error: self.point(figure, error) });
                }
            }
        }
        let inputs = self.figures.iter().flat_map(|figure| figure.request.input_files());
        clashes::refuse(&all.jobs, inputs.chain([self.path.as_path()]))
            .map_err(|clash| self.point(figure_of_job[clash.job], clash.error))?;
        for job in &mut all.jobs {
            only.narrow(job);
        }
        Ok(all)
    }

    /// Points an error at the key of a figure that caused it.
    fn point(&self, figure: &ProjectFigure, error: Error) -> Error {
        match self.offset_in_added_line(figure, &error) {
            Some(offset) => error.moved_to(&self.path, &self.text, offset),
            None => figure.offsets.point(error, &self.path, &self.text),
        }
    }

    /// Where a fault in one of the lines of `add` stands in the file.
    fn offset_in_added_line(&self, figure: &ProjectFigure, error: &Error) -> Option<usize> {
        let line = error.faulty_line()?;
        if line.is_empty() || error.blamed_setting() != Some(Setting::Add) {
            return None;
        }
        let value_start = figure.offsets.of("add")?;
        // Escapes may spell the line otherwise.
        let Some(line_start) = self.text[value_start..].find(line) else {
            return Some(value_start);
        };
        let bytes_before: usize = line.chars().take(error.column()? - 1).map(char::len_utf8).sum();
        Some(value_start + line_start + bytes_before)
    }
}

/// A fault of the whole figure is one failure, under the name of its output.
fn plan_figure(figure: &ProjectFigure) -> Planned {
    let request = &figure.request;
    let error = match &figure.unfound {
        Some(unfound) => unfound.clone(),
        None => match request.plan(Verbosity::Quiet) {
            Ok(planned) => return planned,
            Err(error) => error,
        },
    };
    let naming = match &request.sources[..] {
        [source] => request.naming.for_source(source),
        _ => request.naming.clone(),
    };
    let source = Source::new(naming.path(Numbering::default()));
    Planned { jobs: Vec::new(), failures: vec![Failure { source, error }] }
}

/// Whether a failure could have cost a figure that `--only` asks for.
fn may_be_wanted(request: &Request, failed: &Source, only: &Only) -> bool {
    let is_input = request.sources.iter().any(|source| source.path == failed.path);
    if is_input && !request.options.together {
        return only.may_take(&request.naming, failed);
    }
    let together = Source::together();
    let of_panels = request.panels.iter().flat_map(|panel| &panel.sources);
    let mut namers = request.sources.iter().chain(of_panels).chain([&together]);
    namers.any(|source| only.may_take(&request.naming, source))
}
