//! A job is the figures of one input and their files. A task is one of those figures.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::naming::Naming;
use super::source::Source;
use crate::export::Format;
use crate::figure::Figure;
use crate::plan::{Figures, Numbering};
use crate::spec::Spec;

pub(crate) struct Job {
    pub source: Source,
    pub figures: Figures,
    pub spec: Arc<Spec>,
    pub naming: Naming,
}

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub job: &'a Job,
    pub index: usize,
}

pub(crate) fn tasks(jobs: &[Job]) -> impl Iterator<Item = Task<'_>> + Clone {
    jobs.iter().flat_map(Job::tasks)
}

/// Every file that the figures are made from.
pub(crate) fn files_read(jobs: &[Job]) -> impl Iterator<Item = &Path> {
    jobs.iter().flat_map(|job| job.figures.files())
}

impl Job {
    pub fn format(&self) -> Format {
        self.spec.format
    }

    pub fn tasks(&self) -> impl Iterator<Item = Task<'_>> + Clone {
        (0..self.figures.len()).map(|index| Task { job: self, index })
    }
}

impl Task<'_> {
    pub fn figure(self) -> Figure {
        self.job.figures.figure(self.index)
    }

    pub fn numbering(self) -> Numbering {
        self.job.figures.numbering(self.index)
    }

    pub fn path(self) -> PathBuf {
        self.job.naming.path(self.numbering())
    }
}
