//! What a command or an entry of a build file asks for, and the jobs that result.

use std::sync::Arc;

use super::input_flags::InputFlags;
use super::job::{Job, Naming};
use super::source::{self, Source};
use crate::model::{Error, Result, Setting};
use crate::plan::{Figures, Series};
use crate::puzzle::{Input, Puzzle};
use crate::spec::{Options, Spec};

/// Makes the series of one input: [`every_case`], or a way that forgives more.
pub(crate) type Select<'a> = &'a dyn Fn(&Source, &Input, &Arc<Spec>) -> Result<Series>;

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
    /// Why some of its inputs were not found. That fails this request, and no other of its file.
    pub unfound: Option<Error>,
}

pub(crate) struct PanelRequest {
    pub sources: Vec<Source>,
    pub flags: InputFlags,
    pub options: Options,
}

/// An input that gives no figures, and why.
pub(crate) struct Failure {
    pub source: Source,
    pub error: Error,
}

/// Refuses a selected case that an input does not have.
pub(crate) fn every_case(_: &Source, input: &Input, spec: &Arc<Spec>) -> Result<Series> {
    Series::new(input, spec)
}

impl Request {
    pub fn new(
        files: &[std::path::PathBuf],
        flags: &InputFlags,
        options: Options,
        naming: Naming,
    ) -> Result<Self> {
        let (sources, flags) = (Source::list(files, flags)?, flags.clone());
        Ok(Self {
            sources,
            is_globbed: false,
            flags,
            options,
            naming,
            panels: Vec::new(),
            defaulted: Vec::new(),
            unfound: None,
        })
    }

    /// A job for each input, or one for all that go together. `quiet` leaves out what was read.
    pub fn jobs(&self, select: Select<'_>, quiet: bool) -> Result<Vec<Result<Job, Failure>>> {
        if let Some(error) = &self.unfound {
            return Err(error.clone());
        }
        let spec = source::spec(&self.options, &self.flags, &self.sources)?;
        if let Some(first) = self.panels.first() {
            // A fault in any panel is the whole figure's.
            let figures = Figures::composed(&spec, self.panel_series(quiet)?)?;
            return Ok(vec![self.job(&first.sources[0], &spec, Ok(figures))]);
        }
        let (mut puzzles, mut jobs, mut together) = (Vec::new(), Vec::new(), Vec::new());
        for source in &self.sources {
            let series = source.read(&self.flags, quiet).and_then(|input| {
                puzzles.extend(input.puzzle());
                if input.case_count() == 0 {
                    source.say_it_is_empty();
                }
                select(source, &input, &spec)
            });
            match series {
                Ok(series) if self.options.together => together.push(series),
                series => jobs.push(self.job(
                    source,
                    &spec,
                    series.and_then(|it| Figures::of(&spec, vec![it])),
                )),
            }
        }
        self.check_suits(&spec, &puzzles)?;
        // A sheet that lacks one of its inputs would pass for a whole one.
        if self.options.together && jobs.is_empty() {
            let source =
                if let [only] = &self.sources[..] { only.clone() } else { Source::new("together") };
            jobs.push(self.job(&source, &spec, Figures::of(&spec, together)));
        }
        Ok(jobs)
    }

    fn panel_series(&self, quiet: bool) -> Result<Vec<Series>> {
        let mut series = Vec::new();
        for PanelRequest { sources, flags, options } in &self.panels {
            let spec = source::spec(options, flags, sources)?;
            for source in sources {
                let input = source.read(flags, quiet)?;
                self.check_suits(&spec, input.puzzle().as_slice())?;
                series.push(Series::new(&input, &spec)?);
            }
        }
        Ok(series)
    }

    fn check_suits(&self, spec: &Spec, puzzles: &[Puzzle]) -> Result<()> {
        match spec.check_suits_any(puzzles) {
            Err(error)
                if error.blamed_setting().is_some_and(|flag| self.defaulted.contains(&flag)) =>
            {
                Ok(())
            }
            checked => checked,
        }
    }

    fn job(
        &self,
        source: &Source,
        spec: &Arc<Spec>,
        figures: Result<Figures>,
    ) -> Result<Job, Failure> {
        let source = source.clone();
        let naming = self.naming.for_source(&source);
        match figures {
            Ok(figures) => Ok(Job { source, figures, spec: Arc::clone(spec), naming }),
            Err(error) if self.options.together => Err(Failure { source, error }),
            Err(error) => Err(Failure { error: error.in_file(source.name()), source }),
        }
    }
}
