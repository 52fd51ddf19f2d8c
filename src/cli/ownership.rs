//! Which of a baseline's entries belong to an input.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, PathBuf};

use super::console::shown;
use super::plan::Job;
use super::template::as_text;
use crate::error::{Error, Flag, Result};
use crate::files;
use crate::plan::Numbering;
use crate::regression::{Check, Origin};

/// A path as the manifest has it on every system.
fn portable(path: &OsStr) -> String {
    as_text(path).replace(MAIN_SEPARATOR, "/")
}

pub(super) fn name(job: &Job, numbering: Numbering) -> String {
    portable(&job.naming.template.expand(numbering))
}

/// One input of a check.
pub(super) struct Owner<'a> {
    job: &'a Job,
    pub origin: Origin,
}

impl<'a> Owner<'a> {
    pub fn new(job: &'a Job) -> Self {
        let file = job.source.file();
        let path = file.map(|file| files::relative(&job.naming.folder, file)).unwrap_or_default();
        let origin = Origin {
            input: as_text(&job.source.stem()),
            series: name(job, Numbering::default()),
            path: portable(path.as_os_str()),
        };
        Self { job, origin }
    }

    /// An input that has only moved keeps its entries.
    pub fn owns(&self, recorded: &Origin) -> bool {
        (&recorded.input, &recorded.series) == (&self.origin.input, &self.origin.series)
            && self.namesake(recorded).is_none()
    }

    /// The file that an entry came from, if that is another with the same stem and is still there.
    fn namesake(&self, recorded: &Origin) -> Option<PathBuf> {
        let is_other = recorded.input == self.origin.input && recorded.path != self.origin.path;
        let file = is_other.then(|| self.job.naming.folder.join(&recorded.path));
        file.filter(|file| file.is_file())
    }

    /// Refuses to replace the picture of a namesake, as secret/1.in would that of sample/1.in.
    pub fn refuse_takeover(&self, check: &Check) -> Result<()> {
        for index in 0..self.job.figures.len() {
            let name = name(self.job, self.job.figures.numbering(index));
            if let Some(file) = check.origin_if_changed(&name).and_then(|old| self.namesake(old)) {
                let (theirs, ours) = (files::relative(".".as_ref(), &file), self.job.source.name());
                let (theirs, ours) = (shown(&theirs), shown(ours));
                let cause = format!("{ours} would replace {name}, which belongs to {theirs}");
                return Err(Error::option(Flag::Name, cause).with_help(
                    "keep both with --name '{dir}-{stem}-{case}.png', or only this run's with --prune",
                ));
            }
        }
        Ok(())
    }
}
