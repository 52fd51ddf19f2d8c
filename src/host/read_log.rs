//! Notes which files a run reads, so that a watcher knows which to look at.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// Some files, each as it stood before it was read.
pub(crate) type ReadLog = Vec<(PathBuf, Option<FileStamp>)>;

/// The files read since a watched run began.
static READS: Mutex<Option<ReadLog>> = Mutex::new(None);

/// What changes when a file is written or replaced.
#[derive(PartialEq)]
pub(crate) struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
    /// `cp -p` cannot set this back, nor the next.
    #[cfg(unix)]
    inode: u64,
    /// When it last changed in any way, in seconds and nanoseconds.
    #[cfg(unix)]
    changed: (i64, i64),
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        Some(Self {
            length: found.len(),
            modified: found.modified().ok(),
            created: found.created().ok(),
            #[cfg(unix)]
            inode: found.ino(),
            #[cfg(unix)]
            changed: (found.ctime(), found.ctime_nsec()),
        })
    }
}

fn reads() -> MutexGuard<'static, Option<ReadLog>> {
    READS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn log_read(path: &Path) {
    if let Some(reads) = &mut *reads() {
        reads.push((path.to_owned(), FileStamp::of(path)));
    }
}

/// Does some work, and lists the files that it read or looked for.
#[cfg(feature = "cli")]
pub(crate) fn logging_reads<T>(work: impl FnOnce() -> T) -> (T, ReadLog) {
    *reads() = Some(Vec::new());
    let result = work();
    (result, reads().take().unwrap_or_default())
}
