//! What a command or an entry of a build file asks for, and the jobs that result.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::job::Job;
use super::loading::load_spec;
use super::naming::Naming;
use super::source::{Source, is_dash};
use crate::cli::console::{self, Verbosity};
use crate::cli::progress;
use crate::model::{Error, Result, Setting};
use crate::plan::{Figures, Series};
use crate::puzzle::{Input, Puzzle};
use crate::spec::{InputFlags, Options, Spec};

/// All that one command, or one entry of a build file, asks for.
pub(crate) struct Request {
    pub sources: Vec<Source>,
    /// Whether a glob found the sources, so that there may once have been others.
    pub is_globbed: bool,
    pub flags: InputFlags,
    pub options: Options,
    pub naming: Naming,
    /// The panels of a figure that names them one by one. It has no sources of its own.
    pub panels: Vec<PanelRequest>,
    /// The options that are only defaults, and so no fault where the inputs have no use for them.
    pub defaulted: Vec<Setting>,
}

pub(crate) struct PanelRequest {
    pub sources: Vec<Source>,
    pub flags: InputFlags,
    pub options: Options,
}

/// What became of some inputs. One that fails does not stop the others.
#[derive(Default)]
pub(crate) struct Planned {
    pub jobs: Vec<Job>,
    pub failures: Vec<Failure>,
}

/// An input that gives no figures, and why.
pub(crate) struct Failure {
    pub source: Source,
    pub error: Error,
}

impl Planned {
    pub fn print_failures(&self) {
        for failure in &self.failures {
            console::error(&failure.error);
        }
    }
}

impl Request {
    pub fn new(
        files: &[PathBuf],
        flags: &InputFlags,
        options: Options,
        naming: Naming,
    ) -> Result<Self> {
        Ok(Self {
            sources: Source::list(files, flags)?,
            is_globbed: false,
            flags: flags.clone(),
            options,
            naming,
            panels: Vec::new(),
            defaulted: Vec::new(),
        })
    }

    pub fn input_files(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().filter_map(Source::file)
    }

    pub fn reads_stdin(&self) -> bool {
        self.sources.iter().any(|source| is_dash(&source.path))
            || self.options.files().into_iter().any(is_dash)
    }

    /// A job for each input, or one for all that go together.
    pub fn plan(&self, verbosity: Verbosity) -> Result<Planned> {
        // A spinner would overwrite what is being typed.
        let is_typed = self.reads_stdin() && io::stdin().is_terminal();
        let shown = if is_typed { Verbosity::Quiet } else { verbosity };
        progress::preparing(shown, || {
            self.plan_with(verbosity, |_, input, spec| Series::new(input, spec))
        })
    }

    /// As [`Self::plan`], with another way to choose the cases of each input.
    pub fn plan_with(
        &self,
        verbosity: Verbosity,
        series_of: impl Fn(&Source, &Input, &Arc<Spec>) -> Result<Series>,
    ) -> Result<Planned> {
        let (spec, sources) = load_spec(&self.options, &self.flags, &self.sources)?;
        let mut planned = Planned::default();
        if let Some(first) = self.panels.first() {
            // A fault in any panel is the whole figure's.
            let figures = Figures::composed(&spec, self.panel_series(verbosity)?)?;
            self.add(&mut planned, &first.sources[0], &spec, Ok(figures));
            return Ok(planned);
        }

        let mut puzzles = Vec::new();
        let mut together = Vec::new();
        for source in &sources {
            let input = match source.read(&self.flags, spec.parsed_sketch(), verbosity) {
                Ok(input) => input,
                Err(error) => {
                    self.add(&mut planned, source, &spec, Err(error));
                    continue;
                }
            };
            puzzles.extend(input.puzzle());
            let series = series_of(source, &input, &spec);
            if let Some(warnings) = series.as_ref().ok().and_then(Series::warnings_if_empty) {
                warnings.iter().for_each(|warning| console::pass_on(source.name(), warning));
                source.say_it_is_empty();
            }
            match series {
                Ok(series) if self.options.together => together.push(series),
                Ok(series) => {
                    self.add(&mut planned, source, &spec, Figures::of(&spec, vec![series]));
                }
                Err(error) => self.add(&mut planned, source, &spec, Err(error)),
            }
        }
        self.check_suits(&spec, &puzzles)?;

        // A sheet that lacks one of its inputs would pass for a whole one.
        if self.options.together && planned.failures.is_empty() {
            let source = match &sources[..] {
                [only] => only.clone(),
                _ => Source::together(),
            };
            self.add(&mut planned, &source, &spec, Figures::of(&spec, together));
        }
        Ok(planned)
    }

    fn panel_series(&self, verbosity: Verbosity) -> Result<Vec<Series>> {
        let mut series = Vec::new();
        for panel in &self.panels {
            let (spec, sources) = load_spec(&panel.options, &panel.flags, &panel.sources)?;
            for source in &sources {
                let input = source.read(&panel.flags, spec.parsed_sketch(), verbosity)?;
                self.check_suits(&spec, input.puzzle().as_slice())?;
                series.push(Series::new(&input, &spec)?);
            }
        }
        Ok(series)
    }

    fn check_suits(&self, spec: &Spec, puzzles: &[Puzzle]) -> Result<()> {
        let Err(error) = spec.check_suits_any(puzzles) else { return Ok(()) };
        if error.blamed_setting().is_some_and(|setting| self.defaulted.contains(&setting)) {
            return Ok(());
        }
        Err(error)
    }

    /// Adds the figures of a source as a job, or their fault as a failure.
    fn add(
        &self,
        planned: &mut Planned,
        source: &Source,
        spec: &Arc<Spec>,
        figures: Result<Figures>,
    ) {
        let source = source.clone();
        match figures {
            Ok(figures) => {
                let naming = self.naming.for_source(&source);
                planned.jobs.push(Job { source, figures, spec: Arc::clone(spec), naming });
            }
            Err(error) if self.options.together => planned.failures.push(Failure { source, error }),
            Err(error) => {
                let error = error.in_file(source.name());
                planned.failures.push(Failure { source, error });
            }
        }
    }
}
