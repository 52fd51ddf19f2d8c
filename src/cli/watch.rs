//! `--watch`: runs a command again whenever a file that it read changes.
//!
//! It looks at the files by name a few times a second. Unlike a system's notices, that also sees an
//! editor that saves by renaming, a link's target, a folder that does not exist yet and a network
//! drive.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::outcome::Outcome;
use super::{console, globs};
use crate::host::{FileStamp, ReadLog, logging_reads};
use crate::model::Result;

const INTERVAL: Duration = Duration::from_millis(60);

/// The globs that the current run has expanded, if it is watched.
static GLOB_LOG: Mutex<Option<Vec<ExpandedGlob>>> = Mutex::new(None);

#[derive(PartialEq)]
struct ExpandedGlob {
    folder: PathBuf,
    pattern: String,
    matches: Vec<PathBuf>,
}

fn glob_log() -> MutexGuard<'static, Option<Vec<ExpandedGlob>>> {
    GLOB_LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Notes what a glob found, so that a new match counts as a change.
pub(super) fn log_glob(folder: &Path, pattern: &str, matches: &[PathBuf]) {
    if let Some(log) = glob_log().as_mut() {
        log.push(ExpandedGlob {
            folder: folder.to_owned(),
            pattern: pattern.to_owned(),
            matches: matches.to_vec(),
        });
    }
}

/// How the files and globs of a run stand at one moment.
#[derive(PartialEq)]
struct Snapshot {
    files: ReadLog,
    globs: Vec<ExpandedGlob>,
}

impl Snapshot {
    fn taken_again(&self) -> Self {
        let mut files = Vec::new();
        for (path, _) in &self.files {
            files.push((path.clone(), FileStamp::of(path)));
        }
        let mut globs = Vec::new();
        for ExpandedGlob { folder, pattern, .. } in &self.globs {
            let matches = globs::matches(folder, pattern).unwrap_or_default();
            globs.push(ExpandedGlob { folder: folder.clone(), pattern: pattern.clone(), matches });
        }
        Self { files, globs }
    }
}

/// Only a signal ends it.
pub(super) fn forever(mut run: impl FnMut() -> Result<Outcome>) -> ! {
    loop {
        *glob_log() = Some(Vec::new());
        let (result, files) = logging_reads(&mut run);
        let globs = glob_log().take().unwrap_or_default();
        if let Err(error) = result {
            console::error(&error);
        }
        console::remark("watching for changes; end with Ctrl-C");
        wait_for_change(Snapshot { files, globs });
    }
}

/// A save may take several writes, so the files have to stand still once they have changed.
fn wait_for_change(mut last: Snapshot) {
    let mut has_changed = false;
    loop {
        std::thread::sleep(INTERVAL);
        let now = last.taken_again();
        if now != last {
            has_changed = true;
            last = now;
        } else if has_changed {
            return;
        }
    }
}
