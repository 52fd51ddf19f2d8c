//! Writes several files so that either all change or none does.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::{TempDir, TempPath};

use super::paths::folder_of;
use super::temporary::{create_temporary, fill_file, forget, keep_permissions, unfinished};
use crate::model::{Error, Result};

const FOLDER_PREFIX: &str = ".gridfig-staging-";

/// Files that wait in a hidden folder until all are written, so that a full disk changes none.
pub(crate) struct Staging {
    folder: TempDir,
    waiting: Mutex<Vec<StagedFile>>,
}

struct StagedFile {
    file: TempPath,
    destination: PathBuf,
}

impl Staging {
    pub fn new(parent: &Path) -> Result<Self> {
        // A signal waits until the folder is listed.
        let mut unfinished = unfinished();
        let made = tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(parent);
        let folder = made.map_err(|cause| Error::io("write into", parent, cause))?;
        unfinished.push(folder.path().to_owned());
        Ok(Self { folder, waiting: Mutex::default() })
    }

    /// The folders that killed runs left. No other run may be staging in this one.
    pub fn left_in(parent: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(parent) else { return Vec::new() };
        let mut folders = Vec::new();
        for entry in entries.flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(FOLDER_PREFIX.as_bytes())
                && entry.file_type().is_ok_and(|kind| kind.is_dir())
            {
                folders.push(entry.path());
            }
        }
        folders
    }

    pub fn add(
        &self,
        destination: PathBuf,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let written = self.write(&destination, fill);
        let file = written.map_err(|cause| Error::io("write", &destination, cause))?;
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.push(StagedFile { file, destination });
        Ok(())
    }

    fn write(
        &self,
        destination: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<TempPath> {
        let file = create_temporary(self.folder.path())?;
        // The whole folder is listed already.
        forget(file.path());
        if let Ok(replaced) = fs::symlink_metadata(destination)
            && replaced.is_file()
        {
            keep_permissions(file.as_file(), replaced.permissions());
        }
        fill_file(file.as_file(), fill)?;
        Ok(file.into_temp_path())
    }

    /// Moves the files into place, in the order added. A symbolic link is replaced, never followed.
    pub fn commit(mut self) -> Result<()> {
        // A signal waits until all are moved.
        let _uninterrupted = unfinished();
        let waiting = self.waiting.get_mut().unwrap_or_else(PoisonError::into_inner);
        for StagedFile { file, destination } in waiting.drain(..) {
            let failure = |cause| Error::io("write", &destination, cause);
            fs::create_dir_all(folder_of(&destination)).map_err(failure)?;
            file.persist(&destination).map_err(|refusal| failure(refusal.error))?;
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        forget(self.folder.path());
    }
}
