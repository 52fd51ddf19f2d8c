//! Files that look like figures, and that nothing makes any more.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use glob::{MatchOptions, Pattern};

use super::file::Project;
use crate::cli::console;
use crate::cli::jobs::job::{self, Job, Naming, Task};
use crate::host::resolved;
use crate::plan::Numbering;
use crate::regression::name::Natural;

/// A file for the step after the last is from a run that had more.
pub(crate) fn warn_of_later_steps(jobs: &[Job]) {
    for Task { job, index } in
        job::tasks(jobs).filter(|task| task.job.spec.steps.picked().is_none())
    {
        let Numbering { case, step: Some(step) } = job.figures.numbering(index) else { continue };
        let next = Numbering { case, step: Some(step + 1) };
        if index + 1 < job.figures.len() && job.figures.numbering(index + 1).case == case {
            continue;
        }
        let path = job.path_of(next);
        if path != job.path_of(job.figures.numbering(index)) && path.is_file() {
            console::warning(
                &path,
                "this step is left from an earlier run; delete it and any after it",
            );
        }
    }
}

/// The files whose names fit an entry's output, with any case, any step and, if its inputs are a
/// glob, any stem.
pub(crate) fn of_project(project: &Project, jobs: &[Job]) -> Vec<String> {
    let mut namings = Vec::new();
    for request in project.entries.iter().map(|entry| &entry.request) {
        if request.is_globbed {
            namings.push(request.naming.clone());
            continue;
        }
        namings.extend(request.sources.iter().map(|source| request.naming.for_source(source)));
    }
    let mut known =
        HashSet::<PathBuf>::from_iter(job::tasks(jobs).map(|task| resolved(&task.path())));
    known.extend(jobs.iter().flat_map(|job| job.figures.files()).map(resolved));
    let unknown = namings.iter().flat_map(fitting).filter(|path| !known.contains(&resolved(path)));
    let sorted = BTreeSet::from_iter(unknown.map(|path| Natural(path.to_string_lossy().into())));
    sorted.into_iter().map(|name| name.0.to_string()).collect()
}

fn fitting(Naming { folder, template }: &Naming) -> Vec<PathBuf> {
    let pattern = |number: &str| {
        let folder = PathBuf::from(Pattern::escape(&folder.to_string_lossy()));
        let whole: PathBuf = folder.join(template.glob(number)).components().collect();
        whole.to_string_lossy().trim_start_matches("./").to_owned()
    };
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let (Ok(found), Ok(strict)) =
        (glob::glob_with(&pattern("[0-9]*"), options), Pattern::new(&numberless(&pattern("0"))))
    else {
        return Vec::new();
    };
    // A glob cannot say "only digits", so names are matched again with each number cut to one.
    found
        .flatten()
        .filter(|path| path.is_file() && strict.matches(&numberless(&path.to_string_lossy())))
        .collect()
}

fn numberless(name: &str) -> String {
    let mut characters =
        Vec::from_iter(name.chars().map(|it| if it.is_ascii_digit() { '0' } else { it }));
    characters.dedup_by(|a, b| [*a, *b] == ['0'; 2]);
    characters.into_iter().collect()
}
