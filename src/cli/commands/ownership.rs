//! Which of a baseline's entries belong to an input.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use crate::cli::console::shown;
use crate::cli::jobs::job::{Job, Naming};
use crate::cli::jobs::source::Source;
use crate::cli::jobs::template::{as_text, path_within};
use crate::export::Format;
use crate::host::relative;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;
use crate::regression::Check;
use crate::regression::entry::EntryOrigin;
use crate::regression::name::composed;

/// A path as the manifest has it on every system.
pub(crate) fn portable(path: &OsStr) -> String {
    as_text(path).replace(MAIN_SEPARATOR, "/")
}

pub(crate) fn name(job: &Job, numbering: Numbering) -> String {
    portable(&job.naming.template.expand(numbering))
}

/// The name of a build file's figure: its path from that file, ending in `.png` whatever its format.
pub(crate) fn name_in_project(project: &Path, job: &Job, numbering: Numbering) -> String {
    let path = path_within(project.parent().unwrap_or(project), &job.path_of(numbering));
    portable(path.as_os_str()) + if job.format() == Format::Png { "" } else { ".png" }
}

/// All figures of a build file have that file as their path, whatever their inputs.
pub(crate) fn project_path(baseline: &Path, project: &Path) -> String {
    portable(relative(baseline, project).as_os_str())
}

fn is_alike(one: &str, other: &str) -> bool {
    composed(one) == composed(other)
}

/// One input of a check.
pub(crate) struct Owner {
    /// The baseline's.
    folder: PathBuf,
    pub origin: Arc<EntryOrigin>,
}

impl Owner {
    pub fn new(source: &Source, naming: &Naming) -> Self {
        let path = source.file().map(|file| relative(&naming.folder, file)).unwrap_or_default();
        let origin = EntryOrigin {
            input: portable(&source.stem()),
            series: portable(&naming.template.for_source(source).expand(Numbering::default())),
            path: portable(path.as_os_str()),
        };
        Self { folder: naming.folder.clone(), origin: Arc::new(origin) }
    }

    /// An input that has only moved keeps its entries.
    pub fn owns(&self, recorded: &EntryOrigin) -> bool {
        is_alike(&recorded.input, &self.origin.input)
            && is_alike(&recorded.series, &self.origin.series)
            && self.namesake(recorded).is_none()
    }

    /// The file that an entry came from, if that is another with the same stem and is still there.
    fn namesake(&self, recorded: &EntryOrigin) -> Option<PathBuf> {
        let is_other = is_alike(&recorded.input, &self.origin.input)
            && !is_alike(&recorded.path, &self.origin.path);
        let file = is_other.then(|| self.folder.join(&recorded.path));
        file.filter(|file| file.is_file())
    }

    /// Refuses to replace the picture of a namesake, as secret/1.in would that of sample/1.in.
    pub fn refuse_takeover(&self, job: &Job, check: &Check) -> Result<()> {
        for index in 0..job.figures.len() {
            let name = name(job, job.figures.numbering(index));
            if let Some(file) = check.origin_if_changed(&name).and_then(|old| self.namesake(old)) {
                let (theirs, ours) = (relative(".".as_ref(), &file), job.source.name());
                let (theirs, ours) = (shown(&theirs), shown(ours));
                let cause = format!("{ours} would replace {name}, which belongs to {theirs}");
                return Err(Error::option(Setting::Name, cause).with_help(
                    "keep both with --name '{dir}-{stem}-{case}.png' or '{path}-{case}.png', or only this run's with --prune",
                ));
            }
        }
        Ok(())
    }
}
