//! Temporary files, listed so that an interrupted program can take them with it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

const BUFFER_BYTES: usize = 64 << 10;

/// The temporary files and folders that exist now.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) fn create_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    // Our own `File::create_new` gives the usual permissions, where tempfile's are private.
    tempfile::Builder::new().prefix(".gridfig-").suffix(".tmp").make_in(folder, |name| {
        unfinished().push(name.to_owned());
        File::create_new(name).inspect_err(|_| forget(name))
    })
}

pub(super) fn keep_permissions(file: &File, permissions: fs::Permissions) {
    // Some file systems have no permissions to keep; the picture matters more.
    let _ = file.set_permissions(permissions);
}

pub(super) fn fill_file(
    file: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(BUFFER_BYTES, file);
    fill(&mut writer)?;
    writer.flush()
}

/// A signal waits while this guard lives.
pub(super) fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn forget(name: &Path) {
    unfinished().retain(|other| other != name);
}

/// Deletes the half-written files. No new one can be started while the guard lives.
#[cfg(feature = "cli")]
pub(crate) fn abandon_unfinished() -> impl Sized {
    let names = unfinished();
    // Another thread may have listed its file and not yet created it.
    std::thread::sleep(std::time::Duration::from_millis(20));
    for name in names.iter() {
        let _ = fs::remove_file(name).or_else(|_| fs::remove_dir_all(name));
    }
    names
}
