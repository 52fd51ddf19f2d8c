//! Which of a baseline's entries belong to an input.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::console::shown;
use crate::cli::jobs::job::Job;
use crate::cli::jobs::naming::Naming;
use crate::cli::jobs::paths::portable;
use crate::cli::jobs::source::Source;
use crate::host::relative;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;
use crate::regression::Check;
use crate::regression::entry::EntryOrigin;
use crate::regression::name::composed;

/// The name that a figure of an input has in the baseline.
pub(super) fn entry_name(job: &Job, numbering: Numbering) -> String {
    portable(job.naming.template.expand(numbering))
}

fn is_alike(one: &str, other: &str) -> bool {
    composed(one) == composed(other)
}

/// One input of a check.
pub(super) struct Owner {
    baseline: PathBuf,
    pub origin: Arc<EntryOrigin>,
}

impl Owner {
    pub fn new(source: &Source, naming: &Naming) -> Self {
        let baseline = naming.folder.clone();
        let path = match source.file() {
            Some(file) => portable(relative(&baseline, file)),
            None => String::new(),
        };
        let series = portable(naming.template.for_source(source).expand(Numbering::default()));
        let origin = EntryOrigin { input: portable(source.stem()), series, path };
        Self { baseline, origin: Arc::new(origin) }
    }

    /// An input that has only moved keeps its entries.
    pub fn owns(&self, recorded: &EntryOrigin) -> bool {
        is_alike(&recorded.input, &self.origin.input)
            && is_alike(&recorded.series, &self.origin.series)
            && self.namesake(recorded).is_none()
    }

    /// The file that an entry came from, if that is another with the same stem and is still there.
    fn namesake(&self, recorded: &EntryOrigin) -> Option<PathBuf> {
        let has_same_stem = is_alike(&recorded.input, &self.origin.input);
        if !has_same_stem || is_alike(&recorded.path, &self.origin.path) {
            return None;
        }
        let file = self.baseline.join(&recorded.path);
        file.is_file().then_some(file)
    }
}

/// Refuses to replace the picture of a namesake, as secret/1.in would that of sample/1.in.
pub(super) fn refuse_takeovers(jobs: &[Job], check: &Check) -> Result<()> {
    for job in jobs {
        let owner = Owner::new(&job.source, &job.naming);
        for task in job.tasks() {
            let name = entry_name(job, task.numbering());
            if let Some(recorded) = check.origin_if_changed(&name)
                && let Some(namesake) = owner.namesake(recorded)
            {
                return Err(takeover(job.source.name(), &name, &namesake));
            }
        }
    }
    Ok(())
}

fn takeover(input: &Path, name: &str, namesake: &Path) -> Error {
    let ours = shown(input);
    let theirs = shown(&relative(".".as_ref(), namesake));
    let cause = format!("{ours} would replace {name}, which belongs to {theirs}");
    let help = "keep both with --name '{dir}-{stem}-{case}.png' or '{path}-{case}.png', or only \
                this run's with --prune";
    Error::option(Setting::Name, cause).with_help(help)
}
