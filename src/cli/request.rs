//! What a command or an entry of a build file asks for, and the jobs that result.

use std::sync::Arc;

use super::plan::{Job, Naming};
use super::reading::InputFlags;
use super::source::{self, Source};
use crate::model::{Error, Result, Setting};
use crate::plan::{Figures, Series, Setup};
use crate::puzzle::{Input, Puzzle};
use crate::spec::Options;

/// Makes the series of one input: [`every_case`], or a way that forgives more.
pub(super) type Select<'a> = &'a dyn Fn(&Source, &Input, &Arc<Setup>) -> Result<Series>;

/// All that one command, or one entry of a build file, asks for.
pub(super) struct Request {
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

pub(super) struct PanelRequest {
    pub sources: Vec<Source>,
    pub flags: InputFlags,
    pub options: Options,
}

/// An input that gives no figures, and why.
pub(super) struct Failure {
    pub source: Source,
    pub error: Error,
}

/// Refuses a selected case that an input does not have.
pub(super) fn every_case(_: &Source, input: &Input, setup: &Arc<Setup>) -> Result<Series> {
    Series::new(input, setup)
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
        let setup = source::setup(&self.options, &self.flags, &self.sources)?;
        if let Some(first) = self.panels.first() {
            // A fault in any panel is the whole figure's.
            let figures = Figures::composed(&setup, self.panel_series(quiet)?)?;
            return Ok(vec![self.job(&first.sources[0], &setup, Ok(figures))]);
        }
        let (mut puzzles, mut jobs, mut together) = (Vec::new(), Vec::new(), Vec::new());
        for source in &self.sources {
            let series = source.read(&self.flags, quiet).and_then(|input| {
                puzzles.extend(input.puzzle());
                if input.case_count() == 0 {
                    source.say_it_is_empty();
                }
                select(source, &input, &setup)
            });
            match series {
                Ok(series) if self.options.together => together.push(series),
                series => jobs.push(self.job(
                    source,
                    &setup,
                    series.and_then(|it| Figures::of(&setup, vec![it])),
                )),
            }
        }
        self.check_suits(&setup, &puzzles)?;
        // A sheet that lacks one of its inputs would pass for a whole one.
        if self.options.together && jobs.is_empty() {
            let source =
                if let [only] = &self.sources[..] { only.clone() } else { Source::new("together") };
            jobs.push(self.job(&source, &setup, Figures::of(&setup, together)));
        }
        Ok(jobs)
    }

    fn panel_series(&self, quiet: bool) -> Result<Vec<Series>> {
        let mut series = Vec::new();
        for PanelRequest { sources, flags, options } in &self.panels {
            let setup = source::setup(options, flags, sources)?;
            for source in sources {
                let input = source.read(flags, quiet)?;
                self.check_suits(&setup, input.puzzle().as_slice())?;
                series.push(Series::new(&input, &setup)?);
            }
        }
        Ok(series)
    }

    fn check_suits(&self, setup: &Setup, puzzles: &[Puzzle]) -> Result<()> {
        match setup.check_suits(puzzles.iter().copied()) {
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
        setup: &Arc<Setup>,
        figures: Result<Figures>,
    ) -> Result<Job, Failure> {
        let source = source.clone();
        let naming = self.naming.for_source(&source);
        match figures {
            Ok(figures) => Ok(Job { source, figures, setup: Arc::clone(setup), naming }),
            Err(error) if self.options.together => Err(Failure { source, error }),
            Err(error) => Err(Failure { error: error.in_file(source.name()), source }),
        }
    }
}
