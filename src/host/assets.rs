//! Where the files that options and sketches name come from.

use std::path::Path;

use super::read::read_file;
use super::read_log::log_read;
use crate::model::Result;

/// Every file that a figure depends on is read through this, so a front end can supply its own.
pub(crate) trait Assets: Send + Sync {
    fn read(&self, name: &Path) -> Result<Vec<u8>>;

    fn exists(&self, name: &Path) -> bool;

    /// Reads a sketch or an answer, which a front end may also take from a pipe.
    fn read_file_or_pipe(&self, name: &Path) -> Result<Vec<u8>> {
        self.read(name)
    }
}

/// The file system. On a target that has none, every read fails with an error.
pub(crate) struct Disk;

impl Assets for Disk {
    fn read(&self, name: &Path) -> Result<Vec<u8>> {
        read_file(name)
    }

    fn exists(&self, name: &Path) -> bool {
        log_read(name);
        name.is_file()
    }
}
