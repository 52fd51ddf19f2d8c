//! `--watch`: runs a command again whenever a file that it read changes.
//!
//! It looks at the files by name a few times a second. Unlike a system's notices, that also sees an
//! editor that saves by renaming, a link's target, a folder that does not exist yet and a network
//! drive.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::console;
use super::globs;
use super::outcome::Outcome;
use crate::host::{FileStamp, ReadLog, logging_reads};
use crate::model::Result;

const INTERVAL: Duration = Duration::from_millis(60);

/// The globs that the current run has expanded, if it is watched.
static GLOBS: Mutex<Option<Vec<Expanded>>> = Mutex::new(None);

#[derive(PartialEq)]
pub(super) struct Expanded {
    pub folder: PathBuf,
    pub pattern: String,
    pub matches: Vec<PathBuf>,
}

pub(super) fn note_glob(expanded: impl FnOnce() -> Expanded) {
    if let Some(globs) = &mut *GLOBS.lock().unwrap_or_else(PoisonError::into_inner) {
        globs.push(expanded());
    }
}

/// How the files and globs of a run stand.
#[derive(PartialEq)]
struct Sight {
    files: ReadLog,
    globs: Vec<Expanded>,
}

impl Sight {
    fn again(&self) -> Self {
        let expand = |Expanded { folder, pattern, .. }: &Expanded| {
            let matches = globs::matches(folder, pattern).unwrap_or_default();
            Expanded { folder: folder.clone(), pattern: pattern.clone(), matches }
        };
        let files =
            self.files.iter().map(|(path, _)| (path.clone(), FileStamp::of(path))).collect();
        Self { files, globs: self.globs.iter().map(expand).collect() }
    }
}

/// Only a signal ends it.
pub(super) fn forever(run: impl Fn() -> Result<Outcome>) -> Result<Outcome> {
    let globs = || GLOBS.lock().unwrap_or_else(PoisonError::into_inner);
    loop {
        *globs() = Some(Vec::new());
        let (result, files) = logging_reads(&run);
        let mut sight = Sight { files, globs: globs().take().unwrap_or_default() };
        if let Err(error) = result {
            console::error(&error);
        }
        console::remark("watching for changes; end with Ctrl-C");
        // A save may take several writes, so the files have to stand still once they have changed.
        let mut has_changed = false;
        loop {
            std::thread::sleep(INTERVAL);
            let now = sight.again();
            if now == sight && has_changed {
                break;
            }
            has_changed |= now != sight;
            sight = now;
        }
    }
}
