//! Finds figures that would overwrite an input or each other, before anything is written.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::job::{self, Job, Task};
use crate::cli::console::{self, shown};
use crate::host::{folder_of, resolved};
use crate::model::{Error, Setting};
use crate::plan::Numbering;
use crate::regression::name::composed;

pub(crate) struct Clash {
    /// The index of the job at fault.
    pub job: usize,
    pub error: Error,
}

/// Refuses two figures with one file, and a figure whose file is being read.
pub(crate) fn refuse<'a>(
    jobs: &'a [Job],
    also_read: impl Iterator<Item = &'a Path>,
) -> Result<(), Clash> {
    let read_names: HashSet<&Path> = job::files_read(jobs).chain(also_read).collect();
    let read_files: HashSet<PathBuf> = read_names.into_iter().map(resolved).collect();
    let mut real_paths = RealPaths::default();
    let mut namesakes = Namesakes::default();
    let mut taken: HashMap<PathBuf, Task<'_>> = HashMap::new();
    for (index, job) in jobs.iter().enumerate() {
        for task in job.tasks() {
            let file = real_paths.of(&task.path());
            if read_files.contains(&file) {
                return Err(Clash { job: index, error: overwrites_input(task) });
            }
            namesakes.add(&file, task);
            if let Some(first) = taken.insert(file, task) {
                return Err(Clash { job: index, error: share_a_file(first, task) });
            }
        }
    }
    namesakes.warn();
    Ok(())
}

/// Follows the links in many paths, and in each of their folders only once.
#[derive(Default)]
struct RealPaths {
    folders: HashMap<PathBuf, PathBuf>,
}

impl RealPaths {
    fn of(&mut self, path: &Path) -> PathBuf {
        let Some(name) = path.file_name() else { return resolved(path) };
        if path.is_symlink() {
            return resolved(path);
        }
        let folder = folder_of(path);
        let real_folder = self.folders.entry(folder.to_owned()).or_insert_with(|| resolved(folder));
        real_folder.join(name)
    }
}

/// Looks for two files whose names differ only in letter case, or in how an accent is stored.
#[derive(Default)]
struct Namesakes<'a> {
    hasher: RandomState,
    /// A hash is enough for a warning, and a million of them take little memory.
    by_hash: HashMap<u64, Task<'a>>,
    first_pair: Option<(Task<'a>, Task<'a>)>,
}

impl<'a> Namesakes<'a> {
    fn add(&mut self, file: &Path, task: Task<'a>) {
        let folded = composed(&file.to_string_lossy()).to_lowercase();
        if let Some(earlier) = self.by_hash.insert(self.hasher.hash_one(folded), task) {
            self.first_pair.get_or_insert((earlier, task));
        }
    }

    fn warn(&self) {
        let Some((earlier, later)) = self.first_pair else { return };
        let other = shown(&earlier.path());
        let warning = format!("on macOS and Windows this is the same file as {other}");
        console::warning(&later.path(), warning);
    }
}

fn overwrites_input(task: Task<'_>) -> Error {
    let cause = format!("{} would overwrite an input", shown(&task.path()));
    Error::option(Setting::Output, cause).with_help("choose another name or folder")
}

fn share_a_file(first: Task<'_>, second: Task<'_>) -> Error {
    let cause = format!(
        "{} and {} would both be {}",
        described(first),
        described(second),
        shown(&second.path())
    );
    Error::option(Setting::Output, cause).with_help(how_to_part(first, second))
}

fn described(task: Task<'_>) -> String {
    let input = shown(task.job.source.name());
    match task.numbering() {
        Numbering { case: Some(case), step: Some(step) } => {
            format!("step {step} of case {case} of {input}")
        }
        Numbering { case: Some(case), step: None } => format!("case {case} of {input}"),
        Numbering { case: None, .. } => format!("the sheet of {input}"),
    }
}

/// Names the field that would give two figures different files.
fn how_to_part(first: Task<'_>, second: Task<'_>) -> &'static str {
    let one = &first.job.source;
    let other = &second.job.source;
    if one.path == other.path {
        if !std::ptr::eq(first.job, second.job) {
            return "name each input once, or give each figure a name of its own";
        }
        if first.numbering().case == second.numbering().case {
            return "put {step} in the name, or add --sheet for one filmstrip";
        }
        return "put {case} in the name, pick one case with --case, or add --sheet";
    }
    if one.stem() != other.stem() {
        return "put {stem} in the name, as in '{stem}-{case}.png'";
    }
    if one.folder_name() != other.folder_name() {
        return "put {dir} in the name, as in '{dir}-{stem}-{case}.png', or {path} for nested \
                folders";
    }
    "their stems and folders have the same names, so put {path} in the name, as in \
     '{path}-{case}.png'"
}
