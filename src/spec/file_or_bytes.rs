//! What an option reads: a file, or contents that a program already has.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::model::{Error, Result};

#[derive(Clone, serde::Deserialize)]
#[serde(from = "PathBuf")]
pub(crate) enum FileOrBytes {
    File(PathBuf),
    Memory(Arc<[u8]>),
}

impl FileOrBytes {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Memory(_) => None,
        }
    }

    /// The contents. `read` is how a file is read.
    pub fn bytes(&self, read: impl Fn(&Path) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => read(path),
            Self::Memory(bytes) => Ok(bytes.to_vec()),
        }
    }

    /// Names the file in an error about the contents.
    pub fn name_in(&self, error: Error) -> Error {
        match self {
            Self::File(path) => error.in_file(path),
            Self::Memory(_) => error,
        }
    }

    /// Makes a relative path start from a folder.
    #[cfg(feature = "cli")]
    pub fn rebase(&mut self, folder: &Path) {
        if let Self::File(path) = self {
            *path = folder.join(&path);
        }
    }
}

impl From<PathBuf> for FileOrBytes {
    fn from(path: PathBuf) -> Self {
        Self::File(path)
    }
}

impl From<OsString> for FileOrBytes {
    fn from(path: OsString) -> Self {
        Self::File(path.into())
    }
}

impl fmt::Debug for FileOrBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.fmt(f),
            Self::Memory(bytes) => write!(f, "{} bytes", bytes.len()),
        }
    }
}
