//! Files that look like a project's figures, and that nothing makes any more.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use glob::{MatchOptions, Pattern};

use super::file::Project;
use crate::cli::jobs::job::{self, Job};
use crate::cli::jobs::naming::Naming;
use crate::host::resolved;
use crate::regression::name::Natural;

/// The files whose names fit a figure's output, with any case, any step and, if its inputs are a
/// glob, any stem.
pub(crate) fn of_project(project: &Project, jobs: &[Job]) -> Vec<String> {
    let mut known: HashSet<PathBuf> = job::tasks(jobs).map(|task| resolved(&task.path())).collect();
    known.extend(job::files_read(jobs).map(resolved));
    let mut leftovers = BTreeSet::new();
    for naming in namings(project) {
        for path in files_that_fit(&naming) {
            if !known.contains(&resolved(&path)) {
                leftovers.insert(Natural(path.to_string_lossy().into()));
            }
        }
    }
    leftovers.into_iter().map(|name| name.0.to_string()).collect()
}

fn namings(project: &Project) -> Vec<Naming> {
    let mut namings = Vec::new();
    for figure in &project.figures {
        let request = &figure.request;
        if request.is_globbed {
            namings.push(request.naming.clone());
        } else {
            namings.extend(request.sources.iter().map(|source| request.naming.for_source(source)));
        }
    }
    namings
}

/// A glob cannot say "only digits", so names are matched again with each number cut to one zero.
fn files_that_fit(naming: &Naming) -> Vec<PathBuf> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let Ok(found) = glob::glob_with(&glob_of(naming, "[0-9]*"), options) else { return Vec::new() };
    let Ok(exact) = Pattern::new(&numbers_as_zeros(&glob_of(naming, "0"))) else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for path in found.flatten() {
        if path.is_file() && exact.matches(&numbers_as_zeros(&path.to_string_lossy())) {
            files.push(path);
        }
    }
    files
}

/// A glob for the files of a naming, with a pattern for the numbers in them.
fn glob_of(naming: &Naming, number: &str) -> String {
    let folder = PathBuf::from(Pattern::escape(&naming.folder.to_string_lossy()));
    let tidy: PathBuf = folder.join(naming.template.glob(number)).components().collect();
    tidy.to_string_lossy().trim_start_matches("./").to_owned()
}

fn numbers_as_zeros(name: &str) -> String {
    let mut shortened = String::new();
    for character in name.chars() {
        if !character.is_ascii_digit() {
            shortened.push(character);
        } else if !shortened.ends_with('0') {
            shortened.push('0');
        }
    }
    shortened
}
