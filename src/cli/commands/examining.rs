//! Compares the figures of `gridfig check` with their entries, and finds the entries that are gone.

use std::path::Path;
use std::sync::Arc;

use super::ownership::{Owner, entry_name};
use crate::cli::batch;
use crate::cli::console::Verbosity;
use crate::cli::diagnostics::Diagnostics;
use crate::cli::jobs::job::Job;
use crate::cli::jobs::paths::{path_within, portable};
use crate::cli::project::only::Only;
use crate::export::Format;
use crate::host::relative;
use crate::model::{Meter, Ranges, Result};
use crate::plan::Numbering;
use crate::regression::Check;
use crate::regression::entry::EntryOrigin;

/// Examines the figures of some inputs. Their other entries count as removed, unless `cases` leaves
/// those out.
pub(super) fn examine_inputs(
    check: &mut Check,
    jobs: &Arc<Vec<Job>>,
    cases: Option<&Ranges>,
    verbosity: Verbosity,
) -> Result<()> {
    let owners: Vec<Owner> = jobs.iter().map(|job| Owner::new(&job.source, &job.naming)).collect();
    let origins: Vec<_> = owners.iter().map(|owner| Arc::clone(&owner.origin)).collect();
    examine(check, jobs, &origins, entry_name, verbosity)?;
    check.remove_unseen(|_, origin, case| {
        let is_selected = match (cases, case) {
            (Some(cases), Some(case)) => cases.contains(case),
            _ => true,
        };
        is_selected && owners.iter().any(|owner| owner.owns(origin))
    })
}

/// The entries that a build file has in a baseline.
pub(super) struct ProjectEntries<'a> {
    file: &'a Path,
    /// They all have that file as their path, whatever their inputs.
    recorded_path: String,
}

impl<'a> ProjectEntries<'a> {
    pub fn new(baseline: &Path, file: &'a Path) -> Self {
        Self { file, recorded_path: portable(relative(baseline, file)) }
    }

    /// A figure's path from the build file, ending in `.png` whatever its format.
    fn name(&self, job: &Job, numbering: Numbering) -> String {
        let folder = self.file.parent().unwrap_or(self.file);
        let mut name = portable(path_within(folder, &job.naming.path(numbering)));
        if job.format() != Format::Png {
            name += ".png";
        }
        name
    }

    pub fn examine(
        &self,
        check: &mut Check,
        jobs: &Arc<Vec<Job>>,
        verbosity: Verbosity,
    ) -> Result<()> {
        let mut origins = Vec::new();
        for job in jobs.iter() {
            origins.push(Arc::new(EntryOrigin {
                input: String::new(),
                series: self.name(job, Numbering::default()),
                path: self.recorded_path.clone(),
            }));
        }
        examine(check, jobs, &origins, |job, numbering| self.name(job, numbering), verbosity)
    }

    /// Counts as removed those that are wanted and were not examined.
    pub fn remove_unseen(&self, check: &mut Check, only: &Only) -> Result<()> {
        check.remove_unseen(|name, origin, _| origin.path == self.recorded_path && only.takes(name))
    }
}

/// One figure, by number. The check keeps a way to draw it again, which cannot borrow its job.
#[derive(Clone, Copy)]
struct FigureIndex {
    job: usize,
    figure: usize,
}

/// Compares every figure with its entry. `origins` has one for each job.
fn examine(
    check: &mut Check,
    jobs: &Arc<Vec<Job>>,
    origins: &[Arc<EntryOrigin>],
    name_of: impl Fn(&Job, Numbering) -> String + Sync,
    verbosity: Verbosity,
) -> Result<()> {
    let indices = (0..jobs.len()).flat_map(|job| {
        (0..jobs[job].figures.len()).map(move |figure| FigureIndex { job, figure })
    });
    let examine_one = |index: FigureIndex, meter: Meter<'_>| {
        let job = &jobs[index.job];
        let name = name_of(job, job.figures.numbering(index.figure));
        let jobs = Arc::clone(jobs);
        let redraw = Box::new(move || jobs[index.job].figures.figure(index.figure));
        check.examine(&name, redraw, Arc::clone(&origins[index.job]), meter)
    };
    let mut findings = Vec::new();
    let mut diagnostics = Diagnostics::default();
    batch::run(indices, verbosity, examine_one, |index, examined| {
        let (finding, warnings) = examined?;
        diagnostics.warn(jobs[index.job].source.name(), warnings);
        findings.push(finding);
        Ok(())
    })?;
    for finding in findings {
        check.record(finding)?;
    }
    Ok(())
}
