//! What an option reads: a file, or contents that a program already has.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::host::Assets;
use crate::model::Result;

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

    pub fn bytes(&self, assets: &dyn Assets) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => assets.read(path),
            Self::Memory(bytes) => Ok(bytes.to_vec()),
        }
    }

    /// The contents of a sketch or an answer, whose file may be a pipe.
    pub fn piped_bytes(&self, assets: &dyn Assets) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => assets.read_file_or_pipe(path),
            Self::Memory(bytes) => Ok(bytes.to_vec()),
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
