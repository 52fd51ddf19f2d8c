//! Where the files that options and sketches name come from.

use std::io;
use std::path::Path;

use super::read::read_file;
use super::read_log::log_read;
use crate::model::{Error, Result};

/// Every file that a figure depends on is read through this, so a front end can supply its own.
pub(crate) trait Assets: Send + Sync {
    fn read(&self, name: &Path) -> Result<Vec<u8>>;

    fn exists(&self, name: &Path) -> bool;

    /// Reads a sketch or an answer, which a front end may also take from a pipe.
    fn read_file_or_pipe(&self, name: &Path) -> Result<Vec<u8>> {
        self.read(name)
    }
}

/// The file system. On a target that has none, every file is missing.
pub(crate) struct Disk;

impl Assets for Disk {
    fn read(&self, name: &Path) -> Result<Vec<u8>> {
        if cfg!(target_os = "unknown") {
            let cause = io::Error::new(io::ErrorKind::NotFound, "no such file was given");
            return Err(Error::io("read", name, cause));
        }
        read_file(name)
    }

    fn exists(&self, name: &Path) -> bool {
        log_read(name);
        name.is_file()
    }
}
